//! Visits played a slice at a time, for a screen that has frames to draw in between.

use super::cuts::Cuts;
use super::strategy::Strategy;
use super::summary::Summary;
use super::visits::{Visit, Visits};
use crate::rules::{Chips, Refusal};

/// These two are also the defaults of `craps simulate`, so that it gives the same figures.
pub(crate) const VISITS: usize = 10_000;
pub(crate) const SEED: u64 = 1;
/// The work in a slice: a millisecond or two.
const SLICE: u64 = 100_000;
/// A roll counts as this much work, plus one for each of the strategy's rules.
const WORK_PER_ROLL: u64 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    visits: Visits,
    bankroll: Chips,
    work_per_roll: u64,
    played: Vec<Visit>,
}

/// How the visits so far have gone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Findings {
    /// The final bankrolls, lowest first. There is at least one.
    pub(crate) finals: Vec<Chips>,
    /// Shares of the visits.
    pub(crate) ruin: f64,
    pub(crate) ahead: f64,
    /// Averages over the visits.
    pub(crate) net: f64,
    pub(crate) wagered: f64,
}

impl Trial {
    pub(crate) fn new(strategy: &Strategy, bankroll: Chips, rolls: u64) -> Result<Self, Refusal> {
        let visits = Visits::new(strategy, bankroll, rolls, SEED)?;
        let work_per_roll = WORK_PER_ROLL + strategy.rules.len() as u64;
        Ok(Self { visits, bankroll, work_per_roll, played: Vec::with_capacity(VISITS) })
    }

    pub(crate) fn played(&self) -> usize {
        self.played.len()
    }

    /// Plays one or more further visits, if any are left.
    pub(crate) fn play_slice(&mut self) -> Findings {
        let mut work = 0;
        while work < SLICE && self.played.len() < VISITS {
            let visit = self.visits.play(self.played.len() as u64, &mut Cuts::default());
            // Setting a visit up, and playing out its last bets, take as long as some rolls.
            work += (visit.tally.rolls + 20) * self.work_per_roll;
            self.played.push(visit);
        }
        let Summary { tally, ruin, ahead, finals, .. } = Summary::new(self.bankroll, &self.played);
        let count = finals.len() as f64;
        Findings {
            finals,
            ruin: ruin.value,
            ahead: ahead.value,
            net: tally.net as f64 / count,
            wagered: tally.wagered as f64 / count,
        }
    }
}

impl Findings {
    /// The final bankroll that this share of the visits did not pass.
    pub(crate) fn quantile(&self, share: f64) -> Chips {
        let rank = (self.finals.len() as f64 * share).ceil() as usize;
        self.finals[rank.clamp(1, self.finals.len()) - 1]
    }
}
