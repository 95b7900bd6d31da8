//! The two kinds of table: turn-based and real-time.

use std::fmt::Debug;

use parlor_core::{Match, Rules, Seat};
pub(crate) use sealed::Status;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::MAX_REQUEST_BYTES;
use crate::{EndingCause, Live, LiveMatch, Mirror, Online, Prediction, RealTime, Table, TurnMatch, Turns};

/// What is played at a table: any [`Online`] rules, or [`Live`] ones. Lobby, seats and connections are alike
/// for both. Nothing else can be a kind.
pub trait Kind: Clone + Debug + Send + 'static + sealed::Kind {
    /// Whether matches run by the clock rather than turn by turn.
    const IS_REAL_TIME: bool;
    /// The longest message that a client may send, in bytes.
    const REQUEST_LIMIT: usize;

    /// The game's rules.
    type Rules: Rules<Setup: PartialEq + Sync>;
    /// What a [`Table`](crate::Table) shows of its match: a [`TurnMatch`] or a [`LiveMatch`].
    type MatchState: Status + Clone + Debug + Send + Serialize + DeserializeOwned;
    /// The events that come with a table.
    type TableEvent: Clone + Debug + Send + Serialize + DeserializeOwned;
    /// A client's copy of its match.
    type Mirror: Mirror<Self>;

    /// Calls the method of `visitor` that is for this kind.
    fn visit<T: KindVisitor>(visitor: T) -> T;

    /// The finished match of a table, if the table alone tells it.
    fn match_at(table: &Table<Self>) -> Option<Match<Self::Rules>>;

    /// The mode of a setup, or none if it is not played online.
    fn mode_of(setup: &SetupOf<Self>) -> Option<&'static str>;

    /// See [`Online::vet_setup`].
    ///
    /// # Errors
    ///
    /// If the setup should not be read.
    fn vet(_setup: &serde_json::Value) -> Result<(), String> {
        Ok(())
    }

    /// Whether bots can take the empty seats of such a table.
    fn has_bots(setup: &SetupOf<Self>) -> bool;
}

/// Lets code that knows only a [`Kind`] reach its rules as [`Online`] or [`RealTime`], as a server must.
pub trait KindVisitor {
    /// For a game of turns.
    fn turns<R: Online>(self) -> Self;

    /// For a game in real time.
    fn real_time<R: RealTime>(self) -> Self;
}

/// The setup of a kind of table.
pub type SetupOf<K> = <<K as Kind>::Rules as Rules>::Setup;
/// The actions at a kind of table.
pub type ActionOf<K> = <<K as Kind>::Rules as Rules>::Action;

mod sealed {
    use super::{EndingCause, Seat};

    pub trait Kind {}

    /// What both kinds of match have in common.
    pub trait Status {
        fn round(&self) -> u32;
        /// How many moves have been made, or 0 in real time.
        fn step(&self) -> u32;
        fn is_over(&self) -> bool;
        /// The milliseconds left on the turn clock, if one runs.
        fn countdown(&mut self) -> Option<&mut u32> {
            None
        }

        fn to_move(&self) -> Option<Seat> {
            None
        }

        fn turn_ms_left(&self) -> Option<u32> {
            None
        }

        fn cause(&self) -> Option<(EndingCause, Option<Seat>)> {
            None
        }
    }
}

impl<R: Online> Kind for R {
    const IS_REAL_TIME: bool = false;
    const REQUEST_LIMIT: usize = R::MAX_REQUEST_BYTES;

    type Rules = R;
    type MatchState = TurnMatch<R>;
    type TableEvent = R::Event;
    type Mirror = Turns<R>;

    fn visit<T: KindVisitor>(visitor: T) -> T {
        visitor.turns::<R>()
    }

    fn vet(setup: &serde_json::Value) -> Result<(), String> {
        R::vet_setup(setup)
    }

    fn match_at(table: &Table<R>) -> Option<Match<R>> {
        table.finished_match()
    }

    fn mode_of(setup: &R::Setup) -> Option<&'static str> {
        R::mode(setup)
    }

    fn has_bots(setup: &R::Setup) -> bool {
        R::substitute_bot(setup, Seat(0)).plays()
    }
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

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn turn_ms_left(&self) -> Option<u32> {
        self.turn_ms_left
    }

    fn cause(&self) -> Option<(EndingCause, Option<Seat>)> {
        let ending = self.ending.as_ref()?;
        Some((ending.cause, ending.abandoned_by.or(ending.actions.last().map(|last| last.0))))
    }
}

impl<R: RealTime> Kind for Live<R> {
    const IS_REAL_TIME: bool = true;
    const REQUEST_LIMIT: usize = MAX_REQUEST_BYTES;

    type Rules = R;
    type MatchState = LiveMatch;
    type TableEvent = ();
    type Mirror = Prediction<R>;

    fn visit<T: KindVisitor>(visitor: T) -> T {
        visitor.real_time::<R>()
    }

    fn match_at(_: &Table<Self>) -> Option<Match<R>> {
        None
    }

    fn mode_of(setup: &R::Setup) -> Option<&'static str> {
        R::mode(setup)
    }

    fn has_bots(setup: &R::Setup) -> bool {
        R::substitute_bot(setup, Seat(0)).plays()
    }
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
}
