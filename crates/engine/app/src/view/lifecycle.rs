//! What a view is told as a match begins and ends.

use super::Setup;
use crate::{Profile, View};
use parlor_core::{Rng, Seat};

/// What [`View::begin`] is told.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opening<'a, V: View> {
    /// The match's setup.
    pub setup: &'a Setup<V>,
    /// A random stream for decoration, separate from that of the rules.
    pub rng: Rng,
    /// Why the view begins.
    pub cause: Cause,
    /// Whether the match is a [daily challenge](View::DAILY).
    pub is_daily: bool,
}

/// What [`View::conclude`] is told.
#[non_exhaustive]
pub struct Closing<'a, V: View> {
    /// The match's setup.
    pub setup: &'a Setup<V>,
    /// The seat that the match was shown from.
    pub seat: Seat,
    /// The stored profile.
    pub profile: &'a mut Profile<V::Profile>,
    /// Whether it was given up before it was decided. Records leave it out unless it has a [`Forfeit`](crate::Forfeit).
    pub is_given_up: bool,
    /// Whether it was ever rewound.
    pub is_assisted: bool,
}

impl<V: View> std::fmt::Debug for Closing<'_, V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Closing({:?})", self.seat)
    }
}

/// Why a view [begins](View::begin).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A match, or its replay, is at its start.
    Start,
    /// The next match follows at once. See [`View::plays_on`].
    PlayOn,
    /// A match was resumed or rewound, or a replay has jumped. Show the state as it is, with no animation.
    Jump,
}
