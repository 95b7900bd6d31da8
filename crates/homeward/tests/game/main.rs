//! Homeward, tested through what it exports.

mod editor;
mod files;
mod odds;
mod play;
mod rules;
mod sketch;

use parlor_engine::{App, MemoryFiles};
use parlor_harness::Harness;
use parlor_homeward::Homeward;
use proptest::test_runner::{Config, RngSeed};

type Game = Harness<App<Homeward>>;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn reopen(files: MemoryFiles) -> Game {
    Harness::launch(Homeward::default(), files, |_| {})
}
