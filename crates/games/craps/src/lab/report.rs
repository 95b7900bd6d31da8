//! What a simulation found, for programs and for people.

use std::fmt;

use parlor_engine::ImageError;
use serde::Serialize;

use super::cuts::Cuts;
use super::estimate::Estimate;
use super::long_run::LongRun;
use super::summary::Summary;
use super::tally::Tally;
use crate::rules::Chips;

/// What a simulation found. It displays as a table, and serialises as `craps simulate --json` prints it.
#[derive(Debug, Serialize)]
pub struct Report {
    strategy: String,
    seed: u64,
    #[serde(flatten)]
    tally: Tally,
    edge: f64,
    edge_interval: Option<[f64; 2]>,
    cut_stakes: Cuts,
    #[serde(flatten)]
    visits: Option<VisitsReport>,
    #[serde(skip)]
    played: Played,
}

#[derive(Debug)]
enum Played {
    LongRun(LongRun),
    Visits(Box<Summary>),
}

#[derive(Debug, Serialize)]
struct VisitsReport {
    visits: u64,
    bankroll: Chips,
    risk_of_ruin: Estimate,
    reached_stop_loss: Estimate,
    reached_goal: Estimate,
    ended_ahead: Estimate,
    mean_bankroll: Option<Estimate>,
    percentiles: Vec<Percentile>,
}

#[derive(Debug, Serialize)]
struct Percentile {
    percent: u8,
    #[serde(flatten)]
    bankroll: Estimate,
}

impl Report {
    /// A PNG of the net over a long run, or of the visits' final bankrolls.
    pub fn chart(&self) -> Result<Vec<u8>, ImageError> {
        match &self.played {
            Played::LongRun(run) => run.chart(&self.strategy),
            Played::Visits(summary) => summary.chart(&self.strategy),
        }
    }

    pub(super) fn of_long_run(strategy: String, seed: u64, run: LongRun) -> Self {
        Self::new(strategy, seed, run.tally, run.edge(), run.cuts.clone(), Played::LongRun(run))
    }

    pub(super) fn of_visits(strategy: String, seed: u64, summary: Summary, cuts: Cuts) -> Self {
        let percentiles =
            summary.percentiles.iter().map(|&(percent, bankroll)| Percentile { percent, bankroll });
        let visits = VisitsReport {
            visits: summary.finals.len() as u64,
            bankroll: summary.bankroll,
            risk_of_ruin: summary.ruin,
            reached_stop_loss: summary.stop_loss,
            reached_goal: summary.goal,
            ended_ahead: summary.ahead,
            mean_bankroll: summary.mean,
            percentiles: percentiles.collect(),
        };
        let report =
            Self::new(strategy, seed, summary.tally, summary.edge, cuts, Played::Visits(Box::new(summary)));
        Self { visits: Some(visits), ..report }
    }

    fn new(
        strategy: String,
        seed: u64,
        tally: Tally,
        edge: Option<Estimate>,
        cut_stakes: Cuts,
        played: Played,
    ) -> Self {
        let edge_interval = edge.map(|edge| [edge.low, edge.high]);
        Self { strategy, seed, tally, edge: tally.edge(), edge_interval, cut_stakes, visits: None, played }
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, seed {}\n\n{:38}95% interval", self.strategy, self.seed, "")?;
        let mut row = |label: &str, value: String, interval: Option<[String; 2]>| {
            write!(f, "\n{label:<18}{value:>16}")?;
            interval.map_or(Ok(()), |[low, high]| write!(f, "    {low} to {high}"))
        };
        let percent: fn(f64) -> String = |share| format!("{:.3}%", share * 100.0);
        row("rolls", self.tally.rolls.to_string(), None)?;
        row("wagered", self.tally.wagered.to_string(), None)?;
        row("net", self.tally.net.to_string(), None)?;
        row("edge", percent(self.edge), self.edge_interval.map(|ends| ends.map(percent)))?;
        let Some(visits) = &self.visits else { return Ok(()) };
        row("visits", visits.visits.to_string(), None)?;
        row("bankroll", visits.bankroll.to_string(), None)?;
        let mut estimate = |label: &str, of: Estimate, show: fn(f64) -> String| {
            row(label, show(of.value), Some([of.low, of.high].map(show)))
        };
        estimate("risk of ruin", visits.risk_of_ruin, percent)?;
        estimate("reached stop-loss", visits.reached_stop_loss, percent)?;
        estimate("reached goal", visits.reached_goal, percent)?;
        estimate("ended ahead", visits.ended_ahead, percent)?;
        if let Some(mean) = visits.mean_bankroll {
            estimate("mean bankroll", mean, |chips| format!("{chips:.1}"))?;
        }
        for Percentile { percent, bankroll } in &visits.percentiles {
            estimate(&format!("percentile {percent}"), *bankroll, |chips| chips.to_string())?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_figures(f)?;
        for (index, cut) in self.cut_stakes.iter().enumerate() {
            let heading = if index == 0 { "\n\nStakes that were cut" } else { "" };
            write!(f, "{heading}\n  {cut}")?;
        }
        Ok(())
    }
}
