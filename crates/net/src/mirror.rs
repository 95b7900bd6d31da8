//! A client's copy of the match at its table, for a view to follow.

use parlor_core::{Match, Rules};

use crate::{ActionOf, Client, Kind, Table};

type RulesOf<K> = <K as Kind>::Rules;

/// A break in a match, which a view cannot follow tick by tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyncEvent {
    /// A match has begun, or has been fetched whole. The view must start over from its state.
    Loaded,
    /// The state's hash was not the server's at this tick, so the match is being fetched again.
    Desynced(u32),
}

/// Why an action will not be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsent {
    /// The client only watches, or has no match in play.
    #[error("there is no seat to act for")]
    NoSeat,
    /// The connection is down, or the match is being fetched.
    #[error("the match is not in step with the server")]
    OutOfStep,
    /// Earlier actions have yet to be sent, answered or shown.
    #[error("actions come faster than the server takes them")]
    TooFast,
}

/// What the two kinds of match have in common on the client: [`Turns`](crate::Turns), or a
/// [`Prediction`](crate::Prediction).
///
/// In each tick, poll the client and pass on its tables. Then [`receive`](Self::receive), [`act`](Self::act) and
/// [`step`](Self::step).
#[allow(unused_variables)]
pub trait Mirror<K: Kind>: Default {
    /// Takes in a [`ClientEvent::Table`](crate::ClientEvent::Table).
    fn note_table(&mut self, table: &Table<K>, events: Vec<K::TableEvent>) {}

    /// Takes in whatever else the server has sent, and reports a break.
    fn receive(&mut self, client: &mut Client<K>) -> Option<SyncEvent>;

    /// The match as it should be shown, once one has begun.
    fn seen(&self) -> Option<&<RulesOf<K> as Rules>::Seen>;

    /// Which match of the table that is.
    fn round(&self) -> Option<u32>;

    /// How far it has come: its ticks in real time, and otherwise its moves.
    fn progress(&self) -> u32;

    /// Whether an action would be sent now.
    fn is_ready(&self) -> bool;

    /// Has the next [`step`](Self::step) send an action of the player's.
    ///
    /// # Errors
    ///
    /// If it never will be sent, which the player should be told.
    fn act(&mut self, action: ActionOf<K>) -> Result<(), Unsent>;

    /// Sends the player's actions, and moves the match on. A match of turns waits while the view `is_busy`.
    ///
    /// It returns why the rules refused any of those actions, as far as the client can tell.
    fn step(&mut self, client: &mut Client<K>, is_busy: bool) -> Vec<<RulesOf<K> as Rules>::Refusal>;

    /// Moves the events since the last call into `events`.
    fn drain_events(&mut self, events: &mut Vec<<RulesOf<K> as Rules>::Event>);

    /// Whether the server has ended the match, and all of it has been shown.
    fn is_final(&self) -> bool;

    /// The whole match with nothing hidden, once it is [final](Self::is_final).
    fn finished_match(&self, table: &Table<K>) -> Option<Match<RulesOf<K>>>;
}
