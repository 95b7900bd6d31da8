//! Fireball, a top-down duel of circles.
//!
//! [`Fireball`] is the game for a shell to launch. [`Arena`] is its rules alone, for a match with no view
//! or for a server.

mod bot;
mod rules;
mod served;
mod view;

pub use bot::{WarlockBot, bot_for};
pub use rules::warlock::{Happening, Spell, Tuning, TuningError};
pub use rules::{Action, Arena, Event, Level, MOST_FIGHTERS, MOST_ONLINE, Refusal, Setup, Terms};
pub use view::{Arrival, Autopilot, Choices, Fireball, Preferences};
