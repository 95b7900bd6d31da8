//! Breakout: Classic, an arcade mode that plays LBreakout2 and LBreakoutHD level sets, and an editor.
//!
//! [`Breakout`] is the game for a shell to launch. [`Court`] is its rules alone, for a match with no
//! view, and [`Aimer`] plays them. [`LevelSet`] reads and writes level sets.

mod bot;
mod levels;
mod rules;
mod view;

pub use bot::Aimer;
pub use levels::{Bonus, Brick, Level, LevelSet, SetError};
pub use rules::{Action, Campaign, Court, Difficulty, Event, Refusal, Setup};
pub use view::{Breakout, FoundSet, Progress};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
