//! The two kinds of table: turn-based and real-time.

use std::fmt::Debug;

use parlor_core::Rules;
pub(crate) use sealed::Status;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Live, LiveMatch, Online, RealTime, TurnMatch};

/// What is played at a table: any [`Online`] rules, or [`Live`] ones. Lobby, seats and connections are alike
/// for both. Nothing else can be a kind.
pub trait Kind: Clone + Debug + Send + 'static + sealed::Kind {
    /// Whether matches run by the clock, with bots in the empty seats, rather than turn by turn.
    const IS_REAL_TIME: bool;

    /// The game's rules.
    type Rules: Rules<Setup: PartialEq + Sync>;
    /// What a [`Table`](crate::Table) shows of its match: a [`TurnMatch`] or a [`LiveMatch`].
    type MatchState: Status + Clone + Debug + Send + Serialize + DeserializeOwned;
    /// The events that come with a table.
    type TableEvent: Clone + Debug + Send + Serialize + DeserializeOwned;
}

/// The setup of a kind of table.
pub type SetupOf<K> = <<K as Kind>::Rules as Rules>::Setup;
/// The actions at a kind of table.
pub type ActionOf<K> = <<K as Kind>::Rules as Rules>::Action;

mod sealed {
    pub trait Kind {}

    /// What both kinds of match have in common.
    pub trait Status {
        fn round(&self) -> u32;
        /// How many moves have been made, or 0 in real time.
        fn step(&self) -> u32;
        fn is_over(&self) -> bool;
        /// The milliseconds left on the turn clock, if one runs.
        fn countdown(&mut self) -> Option<&mut u32>;
    }
}

impl<R: Online> Kind for R {
    const IS_REAL_TIME: bool = false;

    type Rules = R;
    type MatchState = TurnMatch<R>;
    type TableEvent = R::Event;
}

impl<R: Online> sealed::Kind for R {}

impl<R: Online> Status for TurnMatch<R> {
    fn round(&self) -> u32 {
        self.round
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn countdown(&mut self) -> Option<&mut u32> {
        self.turn_ms_left.as_mut()
    }
}

impl<R: RealTime> Kind for Live<R> {
    const IS_REAL_TIME: bool = true;

    type Rules = R;
    type MatchState = LiveMatch;
    type TableEvent = ();
}

impl<R: RealTime> sealed::Kind for Live<R> {}

impl Status for LiveMatch {
    fn round(&self) -> u32 {
        self.round
    }

    fn step(&self) -> u32 {
        0
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn countdown(&mut self) -> Option<&mut u32> {
        None
    }
}
