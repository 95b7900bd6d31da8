//! Craps as a whole: its rules, odds, readers, lab and screens.

mod daily;
mod house;
mod house_screens;
mod lab;
mod learning;
mod night;
mod odds;
mod phone;
mod properties;
mod screens;
mod scripts;
mod stale_saves;
mod strategies;
mod two_windows;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
