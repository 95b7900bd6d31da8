//! The two kinds of table: of turns, and in real time.

use std::fmt::Debug;

use parlor_engine::Rules;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Bout, Deal, Live, Online, RealTime};

/// What is played at a table: any [`Online`] rules, or [`Live`] ones. Lobby, seats and connections are alike for both.
pub trait Kind: Clone + Debug + Send + 'static {
    /// The game's rules.
    type Rules: Rules<Setup: PartialEq + Sync>;
    /// What a [`Table`](crate::Table) shows of its match.
    type Shown: Clone + Debug + Send + Serialize + DeserializeOwned;
    /// The events that come with a table.
    type Told: Clone + Debug + Send + Serialize + DeserializeOwned;

    /// The round and step that a move must name.
    #[doc(hidden)]
    fn moment(deal: &Self::Shown) -> (u32, u32);

    #[doc(hidden)]
    fn has_ended(deal: &Self::Shown) -> bool;

    #[doc(hidden)]
    fn countdown(deal: &mut Self::Shown) -> Option<&mut u32>;
}

/// The setup of a kind of table.
pub type SetupOf<K> = <<K as Kind>::Rules as Rules>::Setup;
/// The actions at a kind of table.
pub type ActionOf<K> = <<K as Kind>::Rules as Rules>::Action;

impl<R: Online> Kind for R {
    type Rules = R;
    type Shown = Deal<R>;
    type Told = R::Event;

    fn moment(deal: &Deal<R>) -> (u32, u32) {
        (deal.round, deal.step)
    }

    fn has_ended(deal: &Deal<R>) -> bool {
        deal.ending.is_some()
    }

    fn countdown(deal: &mut Deal<R>) -> Option<&mut u32> {
        deal.turn_ms_left.as_mut()
    }
}

impl<R: RealTime> Kind for Live<R> {
    type Rules = R;
    type Shown = Bout;
    type Told = ();

    fn moment(bout: &Bout) -> (u32, u32) {
        (bout.round, 0)
    }

    fn has_ended(bout: &Bout) -> bool {
        bout.is_over
    }

    fn countdown(_: &mut Bout) -> Option<&mut u32> {
        None
    }
}
