//! The two kinds of table: of turns, and in real time.

use std::fmt::Debug;

use parlor_engine::Rules;
pub(crate) use sealed::Showing;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Bout, Deal, Live, Online, RealTime};

/// What is played at a table: any [`Online`] rules, or [`Live`] ones. Lobby, seats and connections are alike
/// for both. Nothing else can be a kind.
pub trait Kind: Clone + Debug + Send + 'static + sealed::Kind {
    /// The game's rules.
    type Rules: Rules<Setup: PartialEq + Sync>;
    /// What a [`Table`](crate::Table) shows of its match.
    type Shown: Showing + Clone + Debug + Send + Serialize + DeserializeOwned;
    /// The events that come with a table.
    type Told: Clone + Debug + Send + Serialize + DeserializeOwned;
}

/// The setup of a kind of table.
pub type SetupOf<K> = <<K as Kind>::Rules as Rules>::Setup;
/// The actions at a kind of table.
pub type ActionOf<K> = <<K as Kind>::Rules as Rules>::Action;

mod sealed {
    pub trait Kind {
        const IS_REAL_TIME: bool;
    }

    pub trait Showing {
        /// The round and step that a move must name.
        fn moment(&self) -> (u32, u32);
        fn has_ended(&self) -> bool;
        fn countdown(&mut self) -> Option<&mut u32>;
    }
}

pub(crate) const fn is_real_time<K: Kind>() -> bool {
    K::IS_REAL_TIME
}

impl<R: Online> Kind for R {
    type Rules = R;
    type Shown = Deal<R>;
    type Told = R::Event;
}

impl<R: Online> sealed::Kind for R {
    const IS_REAL_TIME: bool = false;
}

impl<R: Online> Showing for Deal<R> {
    fn moment(&self) -> (u32, u32) {
        (self.round, self.step)
    }

    fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    fn countdown(&mut self) -> Option<&mut u32> {
        self.turn_ms_left.as_mut()
    }
}

impl<R: RealTime> Kind for Live<R> {
    type Rules = R;
    type Shown = Bout;
    type Told = ();
}

impl<R: RealTime> sealed::Kind for Live<R> {
    const IS_REAL_TIME: bool = true;
}

impl Showing for Bout {
    fn moment(&self) -> (u32, u32) {
        (self.round, 0)
    }

    fn has_ended(&self) -> bool {
        self.is_over
    }

    fn countdown(&mut self) -> Option<&mut u32> {
        None
    }
}
