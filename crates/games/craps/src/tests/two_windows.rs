//! Two windows on one purse, with kills and a full disk.

use parlor_engine::{Key, Log, Replay, vec2};
use parlor_harness::{Harness, Stored, shake_two_windows};

use crate::rules::{Mode, Turn};
use crate::view::Craps;

/// Each match starts with the chips that the last one left, and the purse holds what the latest leaves.
fn assert_chips_add_up(stored: &Stored<Turn>) {
    let game = Harness::launch(Craps::default(), stored.files.clone(), |_| {});
    for mode in [Mode::Classic, Mode::Casino] {
        let is_of_mode = |log: &&Log<Turn>| log.setup().mode == mode;
        assert!(stored.unfinished.values().filter(is_of_mode).count() <= 1, "two matches share a purse");
        let restocked = |chips| if mode.can_start_with(chips) { chips } else { 1000 };
        let mut chips = 1000;
        let mut rolls = 0;
        for log in stored.finished.iter().chain(stored.unfinished.values()).filter(is_of_mode) {
            assert_eq!(log.setup().rack, restocked(chips));
            let played = Replay::new(log.clone()).and_then(Replay::finish).unwrap();
            chips = played.state().keepable();
            rolls += u64::from(played.state().rolls);
        }
        let purse = game.game().session().profile.of(mode);
        assert_eq!((restocked(purse.chips), purse.rolls()), (restocked(chips), rolls));
    }
}

#[test]
fn the_chips_are_the_sum_of_the_settled_rolls() {
    let mut finished = 0;
    let mut takeovers = 0;
    for seed in 0..8 {
        let bet_and_roll = |game: &mut Harness<_>, rng: &mut parlor_engine::Rng| {
            if game.shows("Repeat") && rng.int(0..=1) == 0 {
                game.click(vec2(300.0, 500.0)).click(vec2(560.0, 400.0));
            }
            game.press(Key::R).press(Key::R).run(20);
        };
        let stored = shake_two_windows(seed, 200, Craps::default, bet_and_roll, assert_chips_add_up);
        finished += stored.finished.len();
        takeovers += stored.takeovers;
    }
    assert!(finished >= 50 && takeovers >= 20, "only {finished} matches and {takeovers} takeovers");
}
