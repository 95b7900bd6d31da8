//! The benchmarks compare like with like.

use parlor_benches::renderers::Renderers;
use parlor_benches::{objects, particles, renderers, scenes, sprites, variants};

/// Unoptimised, the peers would take minutes over whole scenes.
const MAX_ITEMS: usize = 100;

/// Each peer's frame differs from Parlor's by a small share of how much that differs from `blank`.
fn assert_pictures_agree(scene: &str, renderers: &Renderers, blank: &[u8]) {
    let ours = renderers[0].1.rgba();
    let difference =
        |other: &[u8]| ours.iter().zip(other).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
    for (name, peer) in &renderers[1..] {
        // Edges differ, most of all on tiny circles and thin curves, which the peers flatten coarsely.
        let share = difference(peer.rgba()) as f64 / difference(blank) as f64;
        assert!(share < 0.08, "{name} differs in {scene} by {share:.3} of what was drawn");
    }
}

/// Renders once with each, and returns what Parlor's frame held before.
fn render(renderers: &mut Renderers) -> Vec<u8> {
    let blank = renderers[0].1.rgba().to_vec();
    for (_, renderer) in renderers {
        renderer.render();
    }
    blank
}

#[test]
fn every_renderer_draws_the_same_picture() {
    for mut scene in scenes::all() {
        scene.thin_out(MAX_ITEMS);
        let mut renderers = renderers::all(&scene);
        let blank = render(&mut renderers);
        assert_eq!(renderers.len(), 3);
        assert_pictures_agree(scene.name, &renderers, &blank);
    }
}

#[test]
fn every_engine_moves_and_draws_the_same_sprites() {
    let mut engines = sprites::engines(MAX_ITEMS);
    let blank = render(&mut engines);
    render(&mut engines);
    assert_eq!(engines.len(), 2);
    assert_pictures_agree("moving sprites", &engines, &blank);
}

#[test]
fn every_variant_draws_something() {
    for (group, variants) in variants::all() {
        for (name, mut variant) in variants.into_iter().filter(|(name, _)| *name != "fill") {
            let blank = variant.rgba().to_vec();
            variant.render();
            assert!(variant.rgba() != blank, "{group}/{name} draws nothing");
        }
    }
}

fn assert_stores_agree<const CHURN: bool>() {
    let states = objects::object_stores::<CHURN>(500).into_iter().map(|(name, mut store)| {
        for _ in 0..25 {
            store.tick();
        }
        let (mut bodies, counts) = store.state();
        bodies.sort_by_key(|body| body.number);
        (name, (bodies, counts))
    });
    let states: Vec<_> = states.collect();
    assert_eq!((states.len(), states[0].1.0.len()), (4, 500));
    for (name, state) in &states {
        assert!(*state == states[0].1, "{name} reaches another state");
    }
}

#[test]
fn every_object_store_reaches_the_same_state() {
    assert_stores_agree::<false>();
    assert_stores_agree::<true>();
}

#[test]
fn every_particle_system_reaches_the_same_state() {
    for churn in [false, true] {
        let states = particles::particle_systems(500, churn).into_iter().map(|(_, mut system)| {
            for _ in 0..100 {
                system.tick();
            }
            let mut positions = system.positions();
            positions.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
            positions
        });
        let [ours, theirs] = &states.collect::<Vec<_>>()[..] else {
            panic!("there are two particle systems")
        };
        assert_eq!((ours.len(), ours), (500, theirs));
    }
}
