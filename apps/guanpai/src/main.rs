//! Guan Pai, a card game for two, against a bot or online.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod commands;

use std::process::ExitCode;

use clap::Parser;
use parlor_guanpai::{CardRoom, Level, Runs};
use parlor_online::OnlineFlags;
use parlor_shell::{Failure, Options, exit_code, parse_arguments};

/// Guan Pai: two players, one deck. Be the first to empty your hand.
#[derive(Debug, Parser)]
#[command(version, after_help = parlor_shell::list_modes::<CardRoom>())]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten)]
    options: Options,
    /// The bot to play against, and to play for you with --autoplay: random, easy, normal or master
    #[arg(long, value_name = "BOT")]
    bot: Option<Level>,
    /// End runs at the ace rather than the 2
    #[arg(long)]
    runs_to_ace: bool,
    #[command(flatten)]
    online: OnlineFlags,
}

fn main() -> ExitCode {
    let mut arguments = parse_arguments::<Arguments>();
    exit_code(match arguments.command.take() {
        Some(command) => command.run(),
        None => play(arguments),
    })
}

fn play(arguments: Arguments) -> Result<(), Failure> {
    let mut room = CardRoom::default();
    if let Some(bot) = arguments.bot {
        room = room.against(bot);
    }
    if arguments.runs_to_ace {
        room = room.with_runs(Runs::ToAce);
    }
    arguments.online.launch(room, arguments.options)
}
