//! Sums up many visits.

use super::estimate::{Estimate, standard_error};
use super::tally::Tally;
use super::visits::{Ending, Visit};
use crate::rules::Chips;

const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

/// The results of many visits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    /// All visits together.
    pub(crate) tally: Tally,
    /// The house's edge; `None` with one visit or nothing wagered.
    pub(crate) edge: Option<Estimate>,
    /// The share of visits that ran out of chips.
    pub(crate) ruin: Estimate,
    /// The share that reached the stop-loss.
    pub(super) stop_loss: Estimate,
    /// The share that reached the goal.
    pub(crate) goal: Estimate,
    /// The share that ended with more than they brought.
    pub(crate) ahead: Estimate,
    /// The mean final bankroll; `None` with one visit.
    pub(crate) mean: Option<Estimate>,
    /// Each percentage, and that percentile of the final bankroll.
    pub(super) percentiles: Vec<(u8, Estimate)>,
    pub(super) bankroll: Chips,
    /// The final bankrolls, lowest first.
    pub(super) finals: Vec<Chips>,
}

impl Summary {
    /// There must be at least one visit.
    pub(crate) fn new(bankroll: Chips, visits: &[Visit]) -> Self {
        let tallies = visits.iter().map(|visit| visit.tally);
        let mut finals: Vec<Chips> =
            tallies.clone().map(|tally| (i128::from(bankroll) + tally.net) as Chips).collect();
        finals.sort_unstable();
        let share = |is_hit: &dyn Fn(&Visit) -> bool| {
            Estimate::share(visits.iter().filter(|visit| is_hit(visit)).count(), visits.len())
        };
        let tally = Tally::sum(tallies.clone());
        let mean = bankroll as f64 + tally.net as f64 / visits.len() as f64;
        Self {
            tally,
            edge: Estimate::edge(tallies),
            ruin: share(&|visit| visit.ending == Ending::Ruin),
            stop_loss: share(&|visit| visit.ending == Ending::StopLoss),
            goal: share(&|visit| visit.ending == Ending::Goal),
            ahead: share(&|visit| visit.tally.net > 0),
            mean: standard_error(finals.iter().map(|&chips| chips as f64 - mean))
                .map(|error| Estimate::mean(mean, error, visits.len())),
            percentiles: PERCENTILES
                .map(|percent| (percent, Estimate::percentile(&finals, percent)))
                .to_vec(),
            bankroll,
            finals,
        }
    }
}
