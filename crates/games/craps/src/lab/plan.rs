//! What to simulate, and on how many threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use super::cuts::Cuts;
use super::long_run::LongRun;
use super::report::Report;
use super::strategy::Strategy;
use super::summary::Summary;
use super::visits::{Visit, Visits};
use crate::rules::{Chips, HOUSE_LIMIT, Refusal};

const DEFAULT_LONG_RUN_ROLLS: u64 = 1_000_000;
const DEFAULT_VISIT_ROLLS: u64 = 300;
const DEFAULT_VISITS: u64 = 10_000;
const DEFAULT_BANKROLL: Chips = 1000;
/// Visits are handed out in about this many chunks, which keeps all threads busy to the end.
const CHUNKS: usize = 2000;

/// How a [`Strategy`] is simulated: in one long run with endless credit, or in many visits with a
/// finite bankroll if `visits` or `bankroll` is given.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The same seed gives the same report.
    pub seed: u64,
    /// The length of a long run (a million by default), or the most rolls in a visit (300).
    pub rolls: Option<u64>,
    /// How many visits (10,000 by default).
    pub visits: Option<u64>,
    /// The chips that each visit starts with (1,000 by default).
    pub bankroll: Option<u64>,
    /// How many threads play the visits (one per core by default). It never changes the report.
    pub threads: Option<NonZeroUsize>,
}

/// Why a [`Plan`] cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PlanError(PlanErrorKind);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum PlanErrorKind {
    #[error("{name} must be from 1 to {max}")]
    OutOfRange { name: &'static str, max: u64 },
    #[error("the bankroll covers none of the strategy's bets: {0}")]
    NoBet(Refusal),
}

impl Plan {
    /// The limit of `rolls`.
    pub const MAX_ROLLS: u64 = 1_000_000_000_000;
    /// The limit of `visits`. Each is kept until the end, for exact percentiles.
    pub const MAX_VISITS: u64 = 2_000_000;
    /// The limit of `bankroll`.
    pub const MAX_BANKROLL: u64 = HOUSE_LIMIT;

    /// Whether it plays visits rather than a long run.
    pub fn has_visits(&self) -> bool {
        self.visits.or(self.bankroll).is_some()
    }
}

impl Strategy {
    /// Plays it by `plan`, and tells `progress` from time to time how many rolls or visits are done, of
    /// how many.
    ///
    /// ```
    /// use parlor_craps::{Plan, Strategy};
    ///
    /// let mut plan = Plan::default();
    /// plan.rolls = Some(10_000);
    /// let report = Strategy::shipped("pass").unwrap().simulate(&plan, |_, _| {})?;
    /// assert!(report.to_string().starts_with("Pass line, seed 0"));
    /// # Ok::<(), parlor_craps::PlanError>(())
    /// ```
    pub fn simulate(&self, plan: &Plan, mut progress: impl FnMut(u64, u64)) -> Result<Report, PlanError> {
        let name = self.name.clone().unwrap_or_default();
        if !plan.has_visits() {
            let rolls = check_range("rolls", plan.rolls.unwrap_or(DEFAULT_LONG_RUN_ROLLS), Plan::MAX_ROLLS)?;
            let run = LongRun::play(self, rolls, plan.seed, &mut |done| progress(done, rolls));
            return Ok(Report::of_long_run(name, plan.seed, run));
        }
        let rolls = check_range("rolls", plan.rolls.unwrap_or(DEFAULT_VISIT_ROLLS), Plan::MAX_ROLLS)?;
        let count = check_range("visits", plan.visits.unwrap_or(DEFAULT_VISITS), Plan::MAX_VISITS)?;
        let bankroll =
            check_range("the bankroll", plan.bankroll.unwrap_or(DEFAULT_BANKROLL), Plan::MAX_BANKROLL)?;
        let visits = Visits::new(self, bankroll, rolls, plan.seed)
            .map_err(|why| PlanError(PlanErrorKind::NoBet(why)))?;
        let threads = plan.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        let (played, cuts) = play_visits(&visits, count, threads, &mut |done| progress(done, count));
        Ok(Report::of_visits(name, plan.seed, Summary::new(bankroll, &played), cuts))
    }
}

fn check_range(name: &'static str, value: u64, max: u64) -> Result<u64, PlanError> {
    if (1..=max).contains(&value) {
        Ok(value)
    } else {
        Err(PlanError(PlanErrorKind::OutOfRange { name, max }))
    }
}

/// Each visit has its own dice and its own place in the result, so the number of threads cannot change it.
fn play_visits(
    visits: &Visits,
    count: u64,
    threads: usize,
    progress: &mut dyn FnMut(u64),
) -> (Vec<Visit>, Cuts) {
    let mut played = vec![Visit::default(); count as usize];
    let chunk_size = played.len().div_ceil(CHUNKS);
    let chunks = Mutex::new(played.chunks_mut(chunk_size).zip((0..).step_by(chunk_size)));
    let all_cuts = Mutex::new(Cuts::default());
    let play_chunk = || {
        let (chunk, first) = chunks.lock().ok()?.next()?;
        let mut cuts = Cuts::default();
        for (visit, index) in chunk.iter_mut().zip(first..) {
            *visit = visits.play(index, &mut cuts);
        }
        all_cuts.lock().ok()?.merge(&cuts);
        Some(chunk.len() as u64)
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 1..threads.min(CHUNKS) {
            let sender = sender.clone();
            let work = move || {
                while let Some(size) = play_chunk() {
                    sender.send(size).ok();
                }
            };
            // This thread plays too, so a system that has no more threads only takes longer.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        let mut done = 0;
        while let Some(size) = play_chunk() {
            done += size + receiver.try_iter().sum::<u64>();
            progress(done);
        }
    });
    (played, all_cuts.into_inner().unwrap_or_else(PoisonError::into_inner))
}
