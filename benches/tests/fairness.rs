//! The benchmarks compare like with like.

use parlor_benches::{motes, painters, scenes, sparks};

#[test]
fn every_renderer_draws_the_same_picture() {
    for scene in scenes::all() {
        let mut painters = painters::all(&scene);
        let blank = painters[0].1.rgba().to_vec();
        painters.iter_mut().for_each(|(_, painter)| painter.paint());
        let ours = painters[0].1.rgba();
        let difference =
            |other: &[u8]| ours.iter().zip(other).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
        assert_eq!(painters.len(), 3);
        for (name, peer) in &painters[1..] {
            // Edges differ, most of all on tiny circles, which the peers flatten to a few corners.
            let share = difference(peer.rgba()) as f64 / difference(&blank) as f64;
            assert!(share < 0.15, "{name} differs in {} by {share:.3} of what was drawn", scene.name);
        }
    }
}

fn assert_crowds_agree<const CHURN: bool>() {
    let states = motes::crowds::<CHURN>(500).into_iter().map(|(name, mut crowd)| {
        (0..25).for_each(|_| crowd.tick());
        let (mut motes, turnover) = crowd.state();
        motes.sort_by_key(|mote| mote.number);
        (name, (motes, turnover))
    });
    let states: Vec<_> = states.collect();
    assert_eq!((states.len(), states[0].1.0.len()), (4, 500));
    states.iter().for_each(|(name, state)| assert!(*state == states[0].1, "{name} reaches another state"));
}

#[test]
fn every_crowd_reaches_the_same_state() {
    assert_crowds_agree::<false>();
    assert_crowds_agree::<true>();
}

#[test]
fn every_fountain_reaches_the_same_state() {
    for churn in [false, true] {
        let states = sparks::fountains(500, churn).into_iter().map(|(_, mut fountain)| {
            (0..100).for_each(|_| fountain.tick());
            let mut positions = fountain.positions();
            positions.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
            positions
        });
        let [ours, theirs] = &states.collect::<Vec<_>>()[..] else { panic!("there are two fountains") };
        assert_eq!((ours.len(), ours), (500, theirs));
    }
}
