//! `craps simulate`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::value_parser;
use parlor_craps::{Plan, Strategy};
use parlor_shell::{Failure, check_outputs, read_file, write_file};

use crate::progress::{Progress, print_note};

const MAX_THREADS: i64 = 1024;

#[derive(clap::Args)]
#[command(after_help = format!("Strategies: {}", shipped_names()))]
pub(crate) struct Simulate {
    /// A strategy that comes with the game, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    strategy: PathBuf,
    /// A house rule in place of the strategy's own, such as odds=10; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    house: Vec<String>,
    /// How many rolls [default: 1000000]; with visits, the most in each [default: 300]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Plan::MAX_ROLLS))]
    rolls: Option<u64>,
    /// The same seed gives the same result
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Play this many visits, each with a fresh bankroll [default with --bankroll: 10000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Plan::MAX_VISITS))]
    visits: Option<u64>,
    /// The chips that each visit starts with [default with --visits: 1000]
    #[arg(long, value_name = "CHIPS", value_parser = value_parser!(u64).range(1..=Plan::MAX_BANKROLL))]
    bankroll: Option<u64>,
    /// How many threads play the visits [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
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
        let strategy = load(&self.strategy)?.or_named(&self.strategy.display().to_string());
        let house = crate::read_house(strategy.house(), &self.house)?;
        let strategy = strategy.in_house(house).ok_or_else(|| {
            Failure::usage("--house: that table has no place for one of the strategy's bets")
        })?;
        if let Some(chart) = &self.chart {
            let file = self.strategy.is_file().then_some(self.strategy.as_path());
            check_outputs(file.as_slice(), &[("--chart", chart)])?;
        }
        let mut plan = Plan::default();
        plan.seed = self.seed;
        plan.rolls = self.rolls;
        plan.visits = self.visits;
        plan.bankroll = self.bankroll;
        plan.threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let mut progress = Progress::new(if plan.has_visits() { "visits" } else { "rolls" });
        let report = strategy
            .simulate(&plan, move |done, total| progress.show(done, total))
            .map_err(Failure::usage)?;
        if strategy.has_stops() && !plan.has_visits() {
            print_note(
                "note: stop-loss and goal end visits, not a long run; add --bankroll CHIPS to use them",
            );
        }
        // The result comes first, so that a chart that cannot be written does not cost the run.
        crate::print(&report, self.json)?;
        let Some(path) = &self.chart else { return Ok(()) };
        write_file(path, &report.chart().map_err(|error| Failure::in_file(path, error))?)
    }
}

fn shipped_names() -> String {
    Strategy::shipped_names().collect::<Vec<_>>().join(", ")
}

pub(crate) fn load(name: &Path) -> Result<Strategy, Failure> {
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
