//! Two systems' visits, played in the background a slice at a time.

use parlor_engine::{Pending, Tick};

use crate::Strategy;
use crate::lab::trial::{Findings, Trial, VISITS};
use crate::rules::Chips;

/// One system's side.
#[derive(Default)]
pub(super) struct Side {
    /// What is being tried: a strategy, the bankroll and the length of a visit.
    terms: Option<(Strategy, Chips, u64)>,
    /// The trial, while it has visits left and no job has it.
    trial: Option<Trial>,
    job: Option<Pending<(Trial, Findings)>>,
    pub(super) findings: Option<Findings>,
    /// The bankroll covers none of the strategy's bets.
    pub(super) is_unaffordable: bool,
}

impl Side {
    /// Starts afresh, unless these are its terms already.
    pub(super) fn set_terms(&mut self, strategy: Option<&Strategy>, bankroll: Chips, rolls: u64) {
        let terms = strategy.map(|strategy| (strategy, bankroll, rolls));
        if self.terms.as_ref().map(|terms| (&terms.0, terms.1, terms.2)) != terms {
            let trial = strategy.map(|strategy| Trial::new(strategy, bankroll, rolls));
            *self = Self {
                terms: strategy.map(|strategy| (strategy.clone(), bankroll, rolls)),
                is_unaffordable: matches!(trial, Some(Err(_))),
                trial: trial.and_then(Result::ok),
                ..Self::default()
            };
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.trial.is_some() || self.job.is_some()
    }
}

/// Takes in a finished slice, and starts one for the side that is behind. With one short job at a time, no frame
/// waits even where jobs run between frames, and all work stops when the screen is left.
pub(super) fn advance(sides: &mut [Side; 2], tick: &mut Tick) {
    for side in &mut *sides {
        if let Some((trial, findings)) = side.job.as_ref().and_then(Pending::take) {
            side.job = None;
            side.findings = Some(findings);
            side.trial = Some(trial).filter(|trial| trial.played() < VISITS);
        }
    }
    if sides.iter().all(|side| side.job.is_none())
        && let Some(side) =
            sides.iter_mut().min_by_key(|side| side.trial.as_ref().map_or(VISITS, Trial::played))
        && let Some(mut trial) = side.trial.take()
    {
        side.job = Some(tick.background(move || {
            let findings = trial.play_slice();
            (trial, findings)
        }));
    }
}
