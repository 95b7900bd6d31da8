//! Breakout: Classic, an arcade mode that plays LBreakout2 and LBreakoutHD level sets, and an editor.
//!
//! [`Breakout`] is the game for a shell to launch, and [`LevelSet`] reads and writes level sets.

mod bot;
mod levels;
mod rules;
#[cfg(test)]
mod tests;
mod view;
mod worlds;

pub use levels::{Level, LevelSet, SetError};
pub use rules::Difficulty;
pub use view::{Breakout, FoundSet};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
