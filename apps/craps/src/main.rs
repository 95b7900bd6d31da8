//! Craps: the game, and commands that settle, price and simulate its bets.

mod odds;
mod progress;
mod settle;
mod simulate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor_craps::Craps;
use parlor_shell::{Failure, Options, exit_code, launch_with, print_line};

/// Two dice, a full table, and the true odds of every bet
#[derive(Parser)]
#[command(name = "craps", version, long_about = None, args_conflicts_with_subcommands = true)]
#[command(after_help = "Modes: classic, casino")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Deal a casino table from a script of bets and dice
    Settle(settle::Settle),
    /// List every bet's exact house edge
    Odds(odds::ListOdds),
    /// Play a strategy for many rolls, or for many visits with a finite bankroll
    Simulate(simulate::Simulate),
}

fn main() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    exit_code(match command {
        Some(Command::Settle(command)) => command.run(),
        Some(Command::Odds(command)) => command.run(),
        Some(Command::Simulate(command)) => command.run(),
        None => launch_with(Craps::default(), options),
    })
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print_line(serde_json::to_string(value).map_err(Failure::new)?)
}
