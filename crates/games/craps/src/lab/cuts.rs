//! Where a strategy could not bet what it asked for.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::rules::{Bet, Chips};

/// What kept a stake down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    OddsLimit,
    TableLimit,
    ShortRack,
}

/// Every time that one cause cut one bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Cut {
    bet: Bet,
    cause: Cause,
    asked: StakeRange,
    played: StakeRange,
}

/// The minimum and the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct StakeRange(Chips, Chips);

impl StakeRange {
    fn widen(&mut self, other: Self) {
        *self = Self(self.0.min(other.0), self.1.max(other.1));
    }
}

/// The cuts of a simulation. They do not depend on the order in which threads add them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cuts(BTreeMap<(usize, Cause), Cut>);

impl Cuts {
    pub(super) fn record(&mut self, bet: Bet, cause: Cause, asked: Chips, played: Chips) {
        self.add(Cut { bet, cause, asked: StakeRange(asked, asked), played: StakeRange(played, played) });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for &cut in other.iter() {
            self.add(cut);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Cut> {
        self.0.values()
    }

    fn add(&mut self, cut: Cut) {
        let known = self.0.entry((cut.bet.index(), cut.cause)).or_insert(cut);
        known.asked.widen(cut.asked);
        known.played.widen(cut.played);
    }
}

impl Serialize for Cuts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.cause {
            Cause::OddsLimit => "the table's odds limit was lower",
            Cause::TableLimit => "the table's minimum or maximum was in the way",
            Cause::ShortRack => "the rack was short",
        };
        write!(f, "{}: played {} in place of {} when {cause}", self.bet, self.played, self.asked)
    }
}

impl fmt::Display for StakeRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(min, max) = self;
        if min == max { write!(f, "{min}") } else { write!(f, "{min} to {max}") }
    }
}
