//! Fireball, a top-down duel of circles.
//!
//! [`Fireball`] is the game for a shell to launch. [`Arena`] is its rules alone, for a match with no view.

mod bot;
mod rules;
mod view;

pub use bot::classic_bot;
pub use rules::{Action, Arena, Event, Refusal, Setup};
pub use view::Fireball;
