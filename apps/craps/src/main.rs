//! Craps: the game, and commands that settle, price and simulate its bets.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod progress;
mod simulate;

use std::fmt::Display;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor_craps::{Craps, House, MAX_SCRIPT_BYTES, PriceList};
use parlor_shell::{Failure, Options, exit_code, launch_with, parse_arguments, print_line, read_file};
use serde::Serialize;

/// Two dice, a full table, and the true odds of every bet
#[derive(Parser)]
#[command(name = "craps", version, long_about = None)]
#[command(after_help = parlor_shell::list_modes::<Craps>())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Deal a casino table from a script of bets and dice
    Settle {
        /// A file of lines such as `bankroll 1000`, `bet pass 10` and `roll 3 4`
        script: PathBuf,
        /// A strategy that makes its bets before each roll
        #[arg(long, value_name = "NAME|FILE")]
        strategy: Option<PathBuf>,
        /// Print only the rack after each roll, as JSON
        #[arg(long)]
        json: bool,
    },
    /// List every bet's exact house edge
    Odds {
        /// Price this stake, rounded as at the table [default: for each bet, the least with nothing to round]
        #[arg(long, value_name = "CHIPS")]
        stake: Option<NonZeroU32>,
        /// A house rule, such as odds=10, field-12=3, commission=on-win or crapless=true; may be repeated
        #[arg(long, value_name = "KEY=VALUE")]
        house: Vec<String>,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Play a strategy for many rolls, or for many visits with a finite bankroll
    Simulate(simulate::Simulate),
}

fn main() -> ExitCode {
    let Arguments { command, options } = parse_arguments();
    exit_code(match command {
        Some(Command::Settle { script, strategy, json }) => settle(&script, strategy.as_deref(), json),
        Some(Command::Odds { stake, house, json }) => read_house(House::default(), &house)
            .and_then(|house| print(&PriceList::in_house(house, stake), json)),
        Some(Command::Simulate(command)) => command.run(),
        None => launch_with(Craps::default(), options),
    })
}

/// `house` with the rules of `--house`.
fn read_house(mut house: House, rules: &[String]) -> Result<House, Failure> {
    for rule in rules {
        let (key, value) = rule.split_once('=').unwrap_or((rule, ""));
        house.set(key, value).map_err(|error| Failure::usage(format!("--house: {error}")))?;
    }
    Ok(house)
}

fn settle(path: &Path, strategy: Option<&Path>, as_json: bool) -> Result<(), Failure> {
    let script = read_file(path, MAX_SCRIPT_BYTES)?;
    let ledger = match strategy {
        Some(name) => parlor_craps::settle_with(&script, &simulate::load(name)?),
        None => parlor_craps::settle(&script),
    };
    let ledger = ledger.map_err(|error| Failure::in_file(path, error))?;
    if as_json { print_line(serde_json::json!({ "rack": ledger.racks() })) } else { print_line(ledger) }
}

fn print(result: &(impl Display + Serialize), as_json: bool) -> Result<(), Failure> {
    if as_json {
        print_line(serde_json::to_string(result).map_err(Failure::new)?)
    } else {
        print_line(result)
    }
}
