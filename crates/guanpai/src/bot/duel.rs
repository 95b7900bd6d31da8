//! Bots against each other.

use parlor_engine::{Bots, Match, Rng};

use super::Level;
use crate::rules::{GuanPai, Setup};

/// Plays `deals` deals, each from both seats, and counts the games that each bot won.
pub fn duel(levels: [Level; 2], setup: Setup, deals: u32, seed: u64) -> [u64; 2] {
    let (mut seeds, mut wins) = (Rng::stream(seed, "duel"), [0; 2]);
    for seed in (0..deals).map(|_| seeds.bits()) {
        for swap in [0, 1] {
            let mut game = Match::<GuanPai>::new("duel", setup, seed).expect("every setup can be dealt");
            Bots::new(&game, |seat| Some(levels[seat.index() ^ swap].bot())).play_out(&mut game, u32::MAX);
            let ending = game.state().ending().expect("bots play to the end");
            wins[ending.winner.index() ^ swap] += 1;
        }
    }
    wins
}
