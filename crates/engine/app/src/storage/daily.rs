//! How each day's challenge went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Verdict;
use crate::date::Date;

/// Stored among a game's records.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct DailyResults(BTreeMap<Date, DayResult>);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct DayResult {
    /// Those that were given up count too, since they show what is coming.
    pub(crate) tries: u32,
    /// Of the tries that were finished.
    pub(crate) best: Option<Finish>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) verdict: Verdict,
    pub(crate) score: Option<i64>,
    pub(crate) assisted: bool,
}

impl DayResult {
    /// A finish without rewind beats any with it. Then a win counts, and then the score.
    fn keep_best(&mut self, finish: Option<Finish>) {
        let merit = |finish: &Finish| (!finish.assisted, finish.verdict == Verdict::Won, finish.score);
        self.best = self.best.into_iter().chain(finish).max_by_key(merit);
    }
}

impl DailyResults {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn on(&self, date: Date) -> DayResult {
        self.0.get(&date).copied().unwrap_or_default()
    }

    /// Adds a try, which has no `finish` if it was given up.
    pub(crate) fn add(&mut self, date: Date, finish: Option<Finish>) {
        let day = self.0.entry(date).or_default();
        day.tries = day.tries.saturating_add(1);
        day.keep_best(finish);
    }

    /// Takes in those of another machine. Doing so again changes nothing.
    pub(super) fn merge(&mut self, other: &Self) {
        for (&date, theirs) in &other.0 {
            let day = self.0.entry(date).or_default();
            day.tries = day.tries.max(theirs.tries);
            day.keep_best(theirs.best);
        }
    }

    /// How many days in a row were finished, up to `today`. Today's can still be played, so it breaks no streak.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let is_finished = |date: &Date| self.on(*date).best.is_some();
        let first = u32::from(!is_finished(&today));
        (first..).map_while(|days| today.days_before(days).filter(is_finished)).count()
    }
}
