//! Breakout: Classic, an arcade mode that plays LBreakout2 and LBreakoutHD level sets, and an editor.
//!
//! [`Breakout`] is the game for a shell to launch, and [`LevelSet`] reads and writes level sets.

mod bot;
mod levels;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use levels::{Level, LevelSet, SetError};
pub use rules::Difficulty;
pub use view::{Breakout, FoundSet};
