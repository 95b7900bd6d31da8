//! Estimates from a sample, each with its 95% confidence interval.

use serde::Serialize;

use super::tally::Tally;
use crate::rules::Chips;

/// How many standard deviations of a normal distribution hold 95% of it.
const Z: f64 = 1.959_963_984_540_054;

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
    pub(super) fn mean(value: f64, standard_error: f64, count: usize) -> Self {
        let margin = student_t(count - 1) * standard_error;
        Self { value, low: value - margin, high: value + margin }
    }

    /// Wilson's score interval, which stays accurate when nearly none or nearly all are hits.
    pub(super) fn share(hits: usize, count: usize) -> Self {
        let n = count as f64;
        let value = hits as f64 / count as f64;
        let center = (value + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let margin = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self { value, low: (center - margin).clamp(0.0, value), high: (center + margin).clamp(value, 1.0) }
    }

    /// The nearest-rank percentile. Its interval comes from the binomial distribution of that rank.
    pub(super) fn percentile(sorted: &[Chips], percent: u8) -> Self {
        let rank = (sorted.len() * usize::from(percent)) as f64 / 100.0;
        let margin = Z * (rank * (1.0 - f64::from(percent) / 100.0)).sqrt();
        let at = |rank: f64| sorted[(rank as usize).clamp(1, sorted.len()) - 1] as f64;
        Self {
            value: at(rank.ceil()),
            low: at((rank - margin).floor()),
            high: at((rank + margin).ceil() + 1.0),
        }
    }

    /// The edge over independent `parts`, as a ratio estimate.
    pub(super) fn edge(parts: impl ExactSizeIterator<Item = Tally> + Clone) -> Option<Self> {
        let whole = Some(Tally::sum(parts.clone())).filter(|whole| whole.wagered > 0)?;
        let count = parts.len();
        let edge = whole.edge();
        let mean_wagered = whole.wagered as f64 / count as f64;
        let error = standard_error(parts.map(|part| part.net as f64 + edge * part.wagered as f64))?;
        Some(Self::mean(edge, error / mean_wagered, count))
    }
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

/// The standard error of a mean, given each value's distance from it.
pub(super) fn standard_error(deviations: impl ExactSizeIterator<Item = f64>) -> Option<f64> {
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
