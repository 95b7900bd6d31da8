//! Breakout: Classic, an arcade mode that plays LBreakout2 and LBreakoutHD level sets, and an editor.
//!
//! [`Breakout`] is the game for a shell to launch, and [`LevelSet`] reads and writes level sets.
//! [`Contest`] is its rules alone, for a server.

#![cfg_attr(
    not(feature = "view"),
    allow(dead_code, unused_imports, reason = "some of the rules serve only the view")
)]

mod bot;
mod levels;
mod rules;
mod served;
#[cfg(test)]
mod tests;
#[cfg(feature = "view")]
mod view;
mod worlds;

pub use levels::{Level, LevelSet, SetError};
pub use rules::{Contest, Difficulty};
#[cfg(feature = "view")]
pub use view::{Breakout, FoundSet};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
