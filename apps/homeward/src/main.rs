//! Homeward: the game, its editor and its solver on the command line.

#![cfg_attr(not(test), windows_subsystem = "windows")]

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand, value_parser};
use parlor_homeward::{Board, BoardFile, Homeward};
use parlor_online::OnlineFlags;
use parlor_shell::{Failure, Options, exit_code, parse_arguments, print_line, read_file, write_file};

/// One little walker, one die, and a long way home.
#[derive(Parser)]
#[command(version, after_help = parlor_shell::list_modes::<Homeward>())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play this board, alone or with --mode race; alone, it is reloaded when the file changes
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    board: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    online: OnlineFlags,
    /// How many race at a new table
    #[arg(long, value_name = "2..4", default_value_t = 2, requires = "server", help_heading = "Online")]
    #[arg(value_parser = value_parser!(u8).range(2..=4))]
    racers: u8,
}

#[derive(Subcommand)]
enum Command {
    /// Work out a board's exact odds
    Analyze {
        /// The board [default: Classic]
        file: Option<PathBuf>,
        /// Print one line of JSON with win, rolls and win_random
        #[arg(long)]
        json: bool,
    },
    /// Open a board in the editor, or start a new one that is saved under this name
    Edit {
        /// The board
        #[arg(conflicts_with_all = ["mode", "seed", "autoplay", "replay"])]
        file: PathBuf,
        #[command(flatten)]
        options: Box<Options>,
    },
}

struct DiskFile(PathBuf);

impl BoardFile for DiskFile {
    fn name(&self) -> String {
        self.0.display().to_string()
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        match self.0.try_exists() {
            Ok(false) => Ok(Vec::new()),
            _ => read_file(&self.0, Board::MAX_BYTES).map_err(|failure| failure.to_string()),
        }
    }

    fn write(&self, contents: &[u8]) -> Result<(), String> {
        write_file(&self.0, contents).map_err(|failure| failure.to_string())
    }
}

fn main() -> ExitCode {
    let Arguments { command, board, mut options, online, racers } = parse_arguments();
    exit_code(match (command, board) {
        (Some(Command::Analyze { file, json }), _) => analyze(file.as_deref(), json),
        (Some(Command::Edit { file, options }), _) => edit(&file, *options),
        (None, board) => board
            .map_or(Ok(Homeward::default()), |file| open_board(&file, &mut options, &online))
            .and_then(|view| online.launch(view.with_racers(racers.into()), options)),
    })
}

fn open_board(path: &Path, options: &mut Options, online: &OnlineFlags) -> Result<Homeward, Failure> {
    match options.mode.as_deref().map(str::to_ascii_lowercase).as_deref() {
        Some("journey") => {
            return Err(Failure::usage("Journey has its own boards; leave out --board or --mode"));
        }
        Some("daily") => {
            return Err(Failure::usage("the daily challenge has its own board; leave out --board or --mode"));
        }
        None | Some("classic") if online.server().is_none() => options.mode = Some("custom".to_owned()),
        _ => {}
    }
    options.add_input(path);
    let contents = read_file(path, Board::MAX_BYTES)?;
    // A pipe can be read only once.
    let view = if path.is_file() {
        Homeward::with_file(DiskFile(path.to_owned()), contents)
    } else {
        Board::parse(&contents).map(Homeward::with_board)
    };
    view.map_err(|error| Failure::in_file(path, error))
}

fn edit(path: &Path, mut options: Options) -> Result<(), Failure> {
    options.add_input(path);
    let contents = match path.try_exists() {
        Ok(false) => Vec::new(),
        Ok(true) if !path.is_file() => return Err(Failure::in_file(path, "it is not a plain file")),
        _ => read_file(path, Board::MAX_BYTES)?,
    };
    let view = Homeward::editing(DiskFile(path.to_owned()), contents);
    OnlineFlags::default().launch(view.map_err(|error| Failure::in_file(path, error))?, options)
}

fn analyze(path: Option<&Path>, json: bool) -> Result<(), Failure> {
    let board = match path {
        Some(path) => Board::parse(&read_file(path, Board::MAX_BYTES)?)
            .map_err(|error| Failure::in_file(path, error))?,
        None => Board::classic(),
    };
    let analysis = board.analysis();
    if let Some(path) = path.filter(|_| !analysis.rolls.is_finite()) {
        let cause = "play all but never ends: the mean number of rolls is too large to write; open a way on, or set `rolls`";
        return Err(Failure::in_file(path, cause));
    }
    if json {
        return print_line(serde_json::to_string(&analysis).map_err(Failure::new)?);
    }
    if !board.name().is_empty() {
        print_line(board.name())?;
    }
    print_line(format_args!("Chance to get home, best play:      {:.6}", analysis.win))?;
    print_line(format_args!("Chance to get home, random choice:  {:.6}", analysis.win_random))?;
    print_line(format_args!("Rolls on average, best play:        {:.6}", analysis.rolls))
}
