//! Homeward, in which a little walker rolls a die to get home.
//!
//! [`Homeward`] is the game for a shell to launch, and [`Board`] reads a board file and knows its exact
//! odds.

// Each module uses only those before it in this order: board, solver, playable, rules, shipped, bot, review, view.

mod board;
mod bot;
mod playable;
mod review;
mod rules;
mod shipped;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use board::BoardError;
pub use playable::Board;
pub use solver::Analysis;
pub use view::{BoardFile, Homeward};
