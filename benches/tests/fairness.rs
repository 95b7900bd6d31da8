//! The benchmarks compare like with like.

use parlor_benches::{objects, particles, renderers, scenes};

#[test]
fn every_renderer_draws_the_same_picture() {
    for scene in scenes::all() {
        let mut renderers = renderers::all(&scene);
        let blank = renderers[0].1.rgba().to_vec();
        for (_, renderer) in &mut renderers {
            renderer.render();
        }
        let ours = renderers[0].1.rgba();
        let difference =
            |other: &[u8]| ours.iter().zip(other).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
        assert_eq!(renderers.len(), 3);
        for (name, peer) in &renderers[1..] {
            // Edges differ, most of all on tiny circles, which the peers flatten to a few corners.
            let share = difference(peer.rgba()) as f64 / difference(&blank) as f64;
            assert!(share < 0.15, "{name} differs in {} by {share:.3} of what was drawn", scene.name);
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
