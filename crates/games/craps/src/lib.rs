//! Craps: the two-roll game, a full casino table, and a strategy lab.
//!
//! [`Craps`] is the game for a shell to launch. The same rules [`settle`] a script, work out the
//! [`PriceList`], and [simulate](Strategy::simulate) a [`Strategy`].

mod bot;
mod lab;
mod night;
mod odds;
mod plot;
mod price_list;
mod rules;
mod script;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use lab::plan::{Plan, PlanError};
pub use lab::report::Report;
pub use lab::strategy::Strategy;
pub use price_list::PriceList;
pub use rules::{House, HouseError};
pub use script::{Ledger, MAX_SCRIPT_BYTES, settle, settle_with};
pub use text::LineError;
pub use view::Craps;
