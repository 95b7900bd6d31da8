//! The engine's promises, through its public API. One binary, because each costs a link.

mod canvas;
mod input;
mod matches;
mod particles;
mod rng;
mod runner;
mod world;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
