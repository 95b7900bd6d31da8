//! `craps simulate`

mod report;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use clap::value_parser;
use parlor_craps::lab::{LongRun, Strategy, Visit, Visits};
use parlor_craps::{Chips, HOUSE_LIMIT};
use parlor_shell::{Failure, print_line, read_file, write_file};
use report::Report;

use crate::progress::Progress;

const LONG_RUN_ROLLS: u64 = 1_000_000;
const VISIT_ROLLS: u64 = 300;
const MOST_ROLLS: u64 = 1_000_000_000_000;
const VISITS: u64 = 10_000;
/// Every visit is kept until the end, for exact percentiles.
const MOST_VISITS: u64 = 2_000_000;
const BANKROLL: Chips = 1000;
const MOST_THREADS: i64 = 1024;
/// Visits are handed out in about this many lots, which keeps all threads busy to the end.
const LOTS: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = format!("Strategies: {}", shipped_names()))]
pub(crate) struct Simulate {
    /// A strategy that comes with the game, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    strategy: PathBuf,
    /// How many rolls [default: 1000000]; with visits, the most in each [default: 300]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_ROLLS))]
    rolls: Option<u64>,
    /// The same seed gives the same result
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Play this many visits, each with a fresh bankroll [default with --bankroll: 10000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_VISITS))]
    visits: Option<u64>,
    /// The chips that each visit starts with [default with --visits: 1000]
    #[arg(long, value_name = "CHIPS", value_parser = value_parser!(u64).range(1..=HOUSE_LIMIT))]
    bankroll: Option<Chips>,
    /// How many threads play the visits [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Draw the result in a PNG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let strategy = load(&self.strategy)?;
        let name = strategy.name().map_or_else(|| self.strategy.display().to_string(), str::to_owned);
        let (report, chart) = if self.visits.or(self.bankroll).is_some() {
            let (count, bankroll) = (self.visits.unwrap_or(VISITS), self.bankroll.unwrap_or(BANKROLL));
            let visits = Visits::new(&strategy, bankroll, self.rolls.unwrap_or(VISIT_ROLLS), self.seed)
                .map_err(|refusal| {
                    Failure::usage(format!("--bankroll covers none of the strategy's bets: {refusal}"))
                })?;
            let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let played = play_visits(&visits, count, self.threads.map_or(cores, usize::from))?;
            let summary =
                visits.summary(&played).ok_or_else(|| Failure::usage("--visits needs at least 1"))?;
            let chart = self.chart.as_ref().map(|_| summary.chart(&name));
            (Report::of_visits(name, self.seed, count, bankroll, &summary), chart)
        } else {
            let rolls = self.rolls.unwrap_or(LONG_RUN_ROLLS);
            let mut progress = Progress::new(rolls, "rolls");
            let run = LongRun::play(&strategy, rolls, self.seed, move |done| progress.show(done));
            if strategy.has_stops() {
                crate::progress::say(
                    "note: stop-loss and goal end visits, not a long run; add --bankroll CHIPS to use them",
                );
            }
            let chart = self.chart.as_ref().map(|_| run.chart(&name));
            (Report::of_long_run(name, self.seed, &run), chart)
        };
        // The result comes first, so that a chart that cannot be written does not cost the run.
        if self.json { crate::print_json(&report) } else { print_line(&report) }?;
        let Some((path, chart)) = self.chart.as_deref().zip(chart) else { return Ok(()) };
        write_file(path, &chart.map_err(|error| Failure::in_file(path, error))?)
    }
}

fn shipped_names() -> String {
    Strategy::shipped_names().collect::<Vec<_>>().join(", ")
}

fn load(name: &Path) -> Result<Strategy, Failure> {
    if let Some(shipped) = name.to_str().and_then(Strategy::shipped) {
        return Ok(shipped);
    }
    if !name.exists() && name.extension().is_none() && name.components().count() == 1 {
        let names = shipped_names();
        return Err(Failure::usage(format!(
            "there is no strategy {name:?}; give a TOML file or one of: {names}"
        )));
    }
    Strategy::from_toml(&read_file(name, Strategy::MAX_BYTES)?).map_err(|error| Failure::in_file(name, error))
}

/// Each visit has its own dice and its own place in the result, so the threads leave no trace in it.
fn play_visits(visits: &Visits, count: u64, threads: usize) -> Result<Vec<Visit>, Failure> {
    let mut played = vec![Visit::default(); count as usize];
    let lot_size = played.len().div_ceil(LOTS);
    let lots = Mutex::new(played.chunks_mut(lot_size).zip((0..).step_by(lot_size)));
    let next_lot = || lots.lock().ok()?.next();
    thread::scope(|scope| {
        let (finished, tidings) = mpsc::channel();
        for _ in 0..threads {
            let finished = finished.clone();
            let work = move || {
                while let Some((lot, first)) = next_lot() {
                    lot.iter_mut().zip(first..).for_each(|(visit, index)| *visit = visits.play(index));
                    finished.send(lot.len() as u64).ok();
                }
            };
            thread::Builder::new().spawn_scoped(scope, work)?;
        }
        drop(finished);
        let (mut progress, mut done) = (Progress::new(count, "visits"), 0);
        for lot in tidings {
            done += lot;
            progress.show(done);
        }
        Ok(())
    })
    .map_err(|error: std::io::Error| {
        Failure::new(format!("cannot start a thread: {error}; try fewer --threads"))
    })?;
    Ok(played)
}
