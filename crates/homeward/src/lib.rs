//! Homeward, in which a little walker rolls a die to get home.
//!
//! [`Homeward`] is the game for a shell to launch, and [`Board`] reads a board file and knows its exact
//! odds.

mod board;
mod bot;
mod review;
mod rules;
mod shipped;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use board::{Board, BoardError};
pub use solver::Analysis;
pub use view::{BoardFile, Homeward};
