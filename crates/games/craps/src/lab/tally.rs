//! Running totals of a simulation.

use serde::Serialize;

/// The totals over some rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    /// How many rolls, without those that only played out the last bets.
    pub(crate) rolls: u64,
    /// The stakes of the bets that won, lost or were returned.
    pub(crate) wagered: u128,
    /// The chips gained, after commission.
    pub(crate) net: i128,
}

impl Tally {
    /// Counts one more roll.
    #[inline]
    pub(super) fn add(&mut self, wagered: u64, net: i64) {
        self.rolls += 1;
        self.wagered += u128::from(wagered);
        self.net += i128::from(net);
    }

    /// The share of what was wagered that the house kept; zero if nothing was.
    pub(super) fn edge(&self) -> f64 {
        if self.wagered == 0 { 0.0 } else { -self.net as f64 / self.wagered as f64 }
    }

    pub(super) fn sum(parts: impl Iterator<Item = Self>) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            rolls: sum.rolls + part.rolls,
            wagered: sum.wagered + part.wagered,
            net: sum.net + part.net,
        })
    }
}
