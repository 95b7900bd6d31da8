//! Homeward, in which a little walker rolls a die to get home.
//!
//! [`Homeward`] is the game for a shell to launch. [`Walk`] is its rules alone, for a match with no
//! view, and [`Board`] reads a board file and knows its exact odds.

mod board;
mod bot;
mod review;
mod rules;
mod shipped;
mod solver;
mod view;

pub use board::{Board, BoardError};
pub use bot::{best_bot, random_bot};
pub use rules::{Action, Event, Player, Refusal, Setup, Walk};
pub use solver::Analysis;
pub use view::{BoardFile, Homeward};
