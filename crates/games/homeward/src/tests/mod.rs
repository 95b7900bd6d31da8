//! Homeward as a whole: its files, odds, rules and screens.

mod daily;
mod editor;
mod family;
mod files;
mod odds;
mod phone;
mod play;
mod rules;
mod screens;
mod second_go;
mod served;
mod sketch;

use parlor_engine::{App, MemoryFiles, Seat};
use parlor_harness::Harness;
use proptest::test_runner::{Config, RngSeed};

use crate::playable::Board;
use crate::rules::{Fate, Walk};
use crate::shipped::{JOURNEY, RACES, Shipped};
use crate::view::Homeward;

type Game = Harness<App<Homeward>>;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn reopen(files: MemoryFiles) -> Game {
    Harness::launch(Homeward::default(), files, |_| {})
}

impl Walk {
    /// The cell that a seat's walker is on, unless it is lost.
    fn cell(&self, seat: Seat) -> Option<usize> {
        let walker = self.standings.walkers().get(seat.index())?;
        matches!(walker.fate, None | Some(Fate::Home)).then_some(walker.situation.cell)
    }

    /// How many times a seat has rolled.
    fn rolls(&self, seat: Seat) -> u32 {
        self.standings.walkers().get(seat.index()).map_or(0, |walker| walker.rolls)
    }
}

impl Board {
    fn journey() -> impl Iterator<Item = Self> {
        JOURNEY.into_iter().map(Shipped::board)
    }
    fn races() -> impl Iterator<Item = Self> {
        RACES.into_iter().map(Shipped::board)
    }
}
