//! Play in real time: the server runs the match and streams its log, and each client runs ahead of that.

mod clock;
mod prediction;
mod simulation;

use std::fmt::Debug;
use std::marker::PhantomData;

use parlor_core::{Bot, NoBot, Rules, Seat};
pub use prediction::Prediction;
use serde::{Deserialize, Serialize};

/// Rules that a server can run in real time. They have no secrets: every client simulates the whole match.
///
/// Everything has a default. With [`Rules::STATE`], someone who joins late gets the state in place of the past.
#[allow(unused_variables)]
pub trait RealTime: Debug + Rules<Setup: PartialEq + Sync, Seen = Self> {
    /// The earliest revision whose setups today's rules play alike. A server brings back the rooms that it stored
    /// under that one or later.
    const UNCHANGED_SINCE: u32 = Self::REVISION;

    /// The mode's name, or none for a setup that clients may not ask for.
    fn mode(setup: &Self::Setup) -> Option<&'static str> {
        Some("classic")
    }

    /// The bot for a seat that is empty, or whose player is disconnected. Without one, a match waits for a full
    /// table, and such a seat does nothing.
    fn substitute_bot(setup: &Self::Setup, seat: Seat) -> Box<dyn Bot<Self>> {
        Box::new(NoBot)
    }

    /// Whether an action is a lasting choice, such as a purchase. The bot makes none for a player who may return.
    fn is_lasting(action: &Self::Action) -> bool {
        false
    }

    /// What a finished match adds to the running score of `seat`.
    fn points(&self, seat: Seat) -> u32 {
        0
    }

    /// Whether an event that a rollback raises repeats one that was delivered, though details such as
    /// its position may differ.
    fn is_same_event(delivered: &Self::Event, again: &Self::Event) -> bool {
        delivered == again
    }
}

/// The [`Kind`](crate::Kind) of table at which `R` is played in real time, as in `Client<Live<R>>`.
#[derive(Clone, Debug)]
pub struct Live<R>(PhantomData<R>);

/// One match at a real-time table. Its play comes as [`Ticks`](crate::protocol::Ticks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LiveMatch {
    /// Counts this table's matches from 1.
    pub round: u32,
    /// Whether it has ended on the server.
    pub is_over: bool,
}

impl LiveMatch {
    /// The match of this round.
    pub fn new(round: u32, is_over: bool) -> Self {
        Self { round, is_over }
    }
}
