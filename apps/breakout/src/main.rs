//! Breakout, with LBreakout level sets and a level editor.

#![cfg_attr(not(test), windows_subsystem = "windows")]

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};
use parlor_breakout::{Difficulty, Level, LevelSet};
use parlor_lbreakout::read_set;
use parlor_online::OnlineFlags;
use parlor_shell::{Failure, Options, exit_code, parse_arguments, print_line};
use serde_json::json;

const ARCADE: &str = "arcade";

/// Breakout, with LBreakout level sets and a level editor
#[derive(Debug, Parser)]
#[command(name = "breakout", version)]
#[command(after_help = parlor_shell::list_modes::<parlor_breakout::Breakout>())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play this LBreakout2 or LBreakoutHD level set in Arcade
    #[arg(long, value_name = "FILE", conflicts_with_all = ["replay", "server"])]
    levels: Option<PathBuf>,
    /// Start Arcade at this level; the first is 1
    #[arg(long, value_name = "N", conflicts_with_all = ["replay", "server"])]
    level: Option<usize>,
    /// Play Arcade at this difficulty [default: medium]
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["replay", "server"])]
    difficulty: Option<DifficultyName>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    online: OnlineFlags,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Read a level set and list its levels, or say what is wrong with it
    Check {
        /// The level set
        file: PathBuf,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
}

fn main() -> ExitCode {
    let arguments = parse_arguments::<Arguments>();
    exit_code(match &arguments.command {
        Some(Command::Check { file, json }) => check(file, *json),
        None => play(arguments),
    })
}

fn check(path: &Path, as_json: bool) -> Result<(), Failure> {
    let set = read_set(path)?;
    if as_json {
        let levels: Vec<_> = set.levels().iter().map(level_json).collect();
        return print_line(format!(r#"{{"levels":[{}]}}"#, levels.join(",")));
    }
    print_line("Level  Bricks  Bonuses  Name (author)")?;
    for (level, number) in set.levels().iter().zip(1..) {
        let names = format!("{} ({})", level.name(), level.author()).replace(char::is_control, " ");
        print_line(format!("{number:>5}  {:>6}  {:>7}  {names}", level.brick_count(), level.bonus_count()))?;
    }
    Ok(())
}

/// Formatted directly, since `json!` would sort the keys.
fn level_json(level: &Level) -> String {
    let name = json!(level.name());
    let author = json!(level.author());
    let bricks = level.brick_count();
    let bonuses = level.bonus_count();
    format!(r#"{{"name":{name},"author":{author},"bricks":{bricks},"bonuses":{bonuses}}}"#)
}

fn play(Arguments { levels, level, difficulty, mut options, online, .. }: Arguments) -> Result<(), Failure> {
    let game = parlor_lbreakout::game();
    if levels.is_none() && level.is_none() && difficulty.is_none() {
        return online.launch(game, options);
    }
    if !options.mode.get_or_insert_with(|| ARCADE.to_owned()).eq_ignore_ascii_case(ARCADE) {
        return Err(Failure::usage("--levels, --level and --difficulty are for Arcade; leave out --mode"));
    }
    if let Some(path) = &levels {
        options.add_input(path);
    }
    let set = levels.as_deref().map_or_else(|| Ok(LevelSet::built_in()), read_set)?;
    let number = level.unwrap_or(1);
    let last = set.levels().len();
    if !(1..=last).contains(&number) {
        return Err(Failure::usage(format!(
            "the set {:?} has no level {number}; choose from 1 to {last}",
            set.name()
        )));
    }
    let difficulty = match difficulty {
        Some(DifficultyName::Easy) => Difficulty::Easy,
        Some(DifficultyName::Medium) | None => Difficulty::Medium,
        Some(DifficultyName::Hard) => Difficulty::Hard,
    };
    online.launch(game.playing(set, number - 1, difficulty), options)
}
