//! Homeward, in which a little walker rolls a die to get home.
//!
//! [`Homeward`] is the game for a shell to launch, and [`Walk`] its rules alone, for a server. [`Board`] reads a board
//! file and knows its exact odds.

#![cfg_attr(
    not(feature = "view"),
    allow(dead_code, unused_imports, reason = "some of the rules serve only the view")
)]

// Each module uses only those before it in this order: board, solver, playable, setup, rules, shipped,
// daily, served, bot, review, view.

mod board;
mod bot;
mod daily;
mod playable;
mod review;
mod rules;
mod served;
mod setup;
mod shipped;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "view")]
mod view;

pub use board::BoardError;
pub use playable::Board;
pub use rules::Walk;
pub use solver::Analysis;
#[cfg(feature = "view")]
pub use view::{BoardFile, Homeward};
