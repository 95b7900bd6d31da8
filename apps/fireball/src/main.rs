//! Fireball, an arena game against bots or online.

#![cfg_attr(not(test), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, value_parser};
use parlor_fireball::{ArenaChoice, Choices, Fireball, Level, MAX_FIGHTERS, MAX_ONLINE, MAX_PEOPLE, Tuning};
use parlor_online::OnlineFlags;
use parlor_shell::{Failure, Options, exit_code, parse_arguments, print_line, read_file};

/// Fireball: aim ahead, keep moving, and be the last one lit.
#[derive(Debug, Parser)]
#[command(version, after_help = parlor_shell::list_modes::<Fireball>())]
struct Arguments {
    #[command(flatten)]
    options: Options,
    /// How many bots fight, up to 1000; more than 7 start scattered, on a field that grows with them
    #[arg(long, value_name = "N", conflicts_with = "replay", value_parser = value_parser!(u16).range(0..=i64::from(MAX_FIGHTERS) - 1))]
    bots: Option<u16>,
    /// How many people play at this machine, up to 4, each with half of the keyboard or a gamepad
    #[arg(long, value_name = "N", conflicts_with_all = ["replay", "server"], value_parser = value_parser!(u16).range(1..=i64::from(MAX_PEOPLE)))]
    people: Option<u16>,
    #[command(flatten)]
    warlock: WarlockFlags,
    #[command(flatten)]
    online: OnlineFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Warlock")]
#[group(multiple = true, conflicts_with = "replay")]
struct WarlockFlags {
    /// How well the bots play, and the one that plays for you with --autoplay: easy, normal or hard
    #[arg(long, value_name = "LEVEL")]
    level: Option<Level>,
    /// How many teams there are: 2 to 4, or 0 for none
    #[arg(long, value_name = "N")]
    teams: Option<u16>,
    /// How many rounds are played, up to 15
    #[arg(long, value_name = "N")]
    rounds: Option<u16>,
    /// Where it is fought: disc, ice, ring or tiles, or rotation for the next in each round
    #[arg(long, value_name = "ARENA")]
    arena: Option<ArenaChoice>,
    /// Play with the values in this file in place of the standard ones
    #[arg(long, value_name = "FILE", conflicts_with = "server")]
    tuning: Option<PathBuf>,
    /// Print the standard values as a file for --tuning, and exit
    #[arg(long, exclusive = true)]
    print_tuning: bool,
}

fn main() -> ExitCode {
    let arguments = parse_arguments::<Arguments>();
    exit_code(if arguments.warlock.print_tuning {
        print_line(Tuning::STANDARD_FILE.trim_end())
    } else {
        play(arguments)
    })
}

fn play(mut arguments: Arguments) -> Result<(), Failure> {
    if let Some(path) = &arguments.warlock.tuning {
        arguments.options.add_input(path);
    }
    let game = Fireball::default().choosing(choices(&arguments)?);
    arguments.online.launch(game, arguments.options)
}

fn choices(Arguments { bots, people, warlock, online, .. }: &Arguments) -> Result<Choices, Failure> {
    if online.server().is_some() && bots.is_some_and(|bots| bots >= MAX_ONLINE) {
        let max_bots = MAX_ONLINE - 1;
        return Err(Failure::usage(format!(
            "at most {MAX_ONLINE} play online, so --bots is at most {max_bots}"
        )));
    }
    let mut choices = Choices::default();
    choices.fighters = bots.map(|bots| bots + people.unwrap_or(1));
    choices.people = *people;
    choices.bots = warlock.level;
    choices.teams = warlock.teams;
    choices.rounds = warlock.rounds;
    choices.arena = warlock.arena;
    if let Some(path) = &warlock.tuning {
        let tuning = Tuning::from_bytes(&read_file(path, Tuning::MAX_BYTES)?);
        choices.tuning = Some(tuning.map_err(|error| Failure::in_file(path, error))?);
    }
    choices.check().map_err(Failure::usage)?;
    Ok(choices)
}
