//! Estimates from many visits, each with its 95% confidence interval.

use serde::Serialize;

use super::{Ending, Tally, Visit};
use crate::rules::Chips;

/// How many standard deviations of a normal distribution hold 95% of it.
const Z: f64 = 1.959_963_984_540_054;
const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

/// A figure from a sample, and the ends of its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    /// What the sample gives.
    pub(crate) value: f64,
    /// The lower end.
    pub(crate) low: f64,
    /// The upper end.
    pub(crate) high: f64,
}

impl Estimate {
    /// For a mean of `count` values, two or more.
    fn mean(value: f64, standard_error: f64, count: usize) -> Self {
        let reach = student_t(count - 1) * standard_error;
        Self { value, low: value - reach, high: value + reach }
    }

    /// Wilson's score interval, which stays honest when nearly none or nearly all are hits.
    fn share(hits: usize, count: usize) -> Self {
        let (n, value) = (count as f64, hits as f64 / count as f64);
        let center = (value + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let reach = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self { value, low: (center - reach).clamp(0.0, value), high: (center + reach).clamp(value, 1.0) }
    }

    /// The nearest rank, between the ranks that a binomial count of lower values reaches.
    fn percentile(sorted: &[Chips], percent: u8) -> Self {
        let rank = (sorted.len() * usize::from(percent)) as f64 / 100.0;
        let reach = Z * (rank * (1.0 - f64::from(percent) / 100.0)).sqrt();
        let at = |rank: f64| sorted[(rank as usize).clamp(1, sorted.len()) - 1] as f64;
        Self {
            value: at(rank.ceil()),
            low: at((rank - reach).floor()),
            high: at((rank + reach).ceil() + 1.0),
        }
    }
}

/// How many visits went.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    /// All visits together.
    pub(crate) tally: Tally,
    /// The house's edge; `None` with one visit or nothing wagered.
    pub(crate) edge: Option<Estimate>,
    /// The share of visits that ran out of chips.
    pub(crate) ruin: Estimate,
    /// The share that reached the stop-loss.
    pub(crate) stop_loss: Estimate,
    /// The share that reached the goal.
    pub(crate) goal: Estimate,
    /// The share that ended with more than they brought.
    pub(crate) ahead: Estimate,
    /// The mean final bankroll; `None` with one visit.
    pub(crate) mean: Option<Estimate>,
    /// Percentiles of the final bankroll, each after its percentage.
    pub(crate) percentiles: Vec<(u8, Estimate)>,
    pub(super) bankroll: Chips,
    /// The final bankrolls, lowest first.
    pub(super) finals: Vec<Chips>,
}

impl Summary {
    pub(super) fn new(bankroll: Chips, visits: &[Visit]) -> Self {
        let tallies = visits.iter().map(|visit| visit.tally);
        let mut finals: Vec<Chips> =
            tallies.clone().map(|t| (i128::from(bankroll) + t.net) as Chips).collect();
        finals.sort_unstable();
        let share = |is_hit: &dyn Fn(&Visit) -> bool| {
            Estimate::share(visits.iter().filter(|visit| is_hit(visit)).count(), visits.len())
        };
        let tally = sum(tallies.clone());
        let mean = bankroll as f64 + tally.net as f64 / visits.len() as f64;
        Self {
            tally,
            edge: edge(tallies),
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

/// The edge over independent `parts`, as a ratio estimate.
pub(super) fn edge(parts: impl ExactSizeIterator<Item = Tally> + Clone) -> Option<Estimate> {
    let whole = Some(sum(parts.clone())).filter(|whole| whole.wagered > 0)?;
    let count = parts.len();
    let (edge, mean_wagered) = (whole.edge(), whole.wagered as f64 / count as f64);
    let error = standard_error(parts.map(|part| part.net as f64 + edge * part.wagered as f64))?;
    Some(Estimate::mean(edge, error / mean_wagered, count))
}

fn sum(parts: impl Iterator<Item = Tally>) -> Tally {
    parts.fold(Tally::default(), |sum, part| Tally {
        rolls: sum.rolls + part.rolls,
        wagered: sum.wagered + part.wagered,
        net: sum.net + part.net,
    })
}

/// How many standard errors hold 95% of Student's distribution, to within 0.1%.
fn student_t(degrees_of_freedom: usize) -> f64 {
    match degrees_of_freedom {
        1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        4 => 2.776,
        _ => {
            // The Cornish-Fisher expansion about the normal distribution.
            let n = degrees_of_freedom as f64;
            Z + (2.3723 + (2.8225 + (2.5558 + 1.5895 / n) / n) / n) / n
        }
    }
}

/// Of a mean, given each value's distance from it.
fn standard_error(deviations: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
    let n = Some(deviations.len() as f64).filter(|&n| n > 1.0)?;
    Some((deviations.map(|d| d * d).sum::<f64>() / (n - 1.0) / n).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let Estimate { low, high, .. } = Estimate::share(10, 100);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.0552 0.1744");
        assert_eq!(Estimate::share(0, 100).low, 0.0);
        assert_eq!([5, 10, 99].map(|n| format!("{:.2}", student_t(n))), ["2.57", "2.23", "1.98"]);
        let ranks: Vec<Chips> = (1..=100).collect();
        assert_eq!(Estimate::percentile(&ranks, 50), Estimate { value: 50.0, low: 40.0, high: 61.0 });
        assert_eq!(Estimate::percentile(&[7], 99), Estimate { value: 7.0, low: 7.0, high: 7.0 });
    }
}
