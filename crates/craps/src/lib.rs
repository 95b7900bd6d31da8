//! Craps: the two-roll game, a full casino table, and a strategy lab.
//!
//! [`Craps`] is the game for a shell to launch, and [`Turn`] its rules alone. One [`Table`] settles
//! the bets in play, in a script given to [`settle`] and in the [`lab`], and [`Odds`] are worked out
//! from the same rules.

mod bot;
pub mod lab;
mod odds;
mod plot;
mod rules;
mod script;
mod text;
mod view;

pub use bot::steady_bot;
pub use odds::{Fraction, Odds};
pub use rules::{
    Action, Bet, Chips, Dice, Event, Fate, HOUSE_LIMIT, Hardway, Mode, Number, Pair, Payout, Refusal,
    Settlement, Setup, Table, Turn, UnknownBet,
};
pub use script::{Dealt, MAX_SCRIPT_BYTES, settle};
pub use text::LineError;
pub use view::{Craps, Purses};
