//! Fireball, a top-down duel of circles.
//!
//! [`Fireball`] is the game for a shell to launch. [`Arena`] is its rules alone, for a server.

#![cfg_attr(
    not(feature = "view"),
    allow(dead_code, unused_imports, reason = "some of the rules serve only the view")
)]

mod bot;
mod rules;
mod served;
#[cfg(test)]
mod tests;
#[cfg(feature = "view")]
mod view;

pub use rules::warlock::{ArenaChoice, ArenaKind, Tuning, TuningError};
pub use rules::{Arena, Level, MAX_FIGHTERS, MAX_ONLINE, MAX_PEOPLE};
#[cfg(feature = "view")]
pub use view::{Choices, ChoicesError, Fireball};
