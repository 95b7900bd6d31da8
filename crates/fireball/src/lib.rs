//! Fireball, a top-down duel of circles.
//!
//! [`Fireball`] is the game for a shell to launch. [`Arena`] is its rules alone, for a server.

mod bot;
mod rules;
mod served;
#[cfg(test)]
mod tests;
mod view;

use bot::{WarlockBot, bot_for};
pub use rules::warlock::{Tuning, TuningError};
use rules::{Action, Event, Setup, Terms};
pub use rules::{Arena, Level, MOST_FIGHTERS, MOST_ONLINE};
pub use view::{Choices, ChoicesError, Fireball};
