//! Starts any `Game`, in a window or headless.

use std::process::ExitCode;

use clap::Command;
use parlor_engine::embed::{DEFAULT_ICON, Report, Runner};
use parlor_engine::{Canvas, Files, Game, MemoryFiles};

use crate::arguments::parse_flags;
use crate::disk::Disk;
use crate::gif_recorder::GifRecorder;
use crate::outputs::{Outputs, write_screenshot_and_report};
use crate::window::{self, WindowIdentity};
use crate::{Failure, RunOptions, exit_code, headless};

/// Runs any [`Game`] until it quits, with the flags that need no match, such as `--size` and `--screenshot`.
pub fn run(title: &str, game: impl Game) -> ExitCode {
    let options: RunOptions = parse_flags(Command::new(title.to_owned()));
    exit_code(run_game(title, &options, |_| game))
}

/// Like [`run`], for a binary with flags of its own, or a game that must read stored files before it starts.
pub fn run_with<G: Game>(
    title: &str,
    options: &RunOptions,
    make: impl FnOnce(&mut dyn Files) -> G,
) -> Result<(), Failure> {
    run_game(title, options, |disk| read_storage(disk, make))
}

fn run_game<G: Game>(
    title: &str,
    options: &RunOptions,
    make: impl FnOnce(&mut Option<Disk>) -> G,
) -> Result<(), Failure> {
    if options.headless && options.ticks.is_none() {
        return Err(Failure::usage("--headless needs --ticks N, or it would never end"));
    }
    options.check_outputs(None)?;
    let mut disk = open_disk(options);
    let game = make(&mut disk);
    let identity = WindowIdentity { title, id: &title.to_lowercase(), icon: DEFAULT_ICON };
    run_to_end(game, identity, options, disk, DrawPolicy::EveryTick, |runner, canvas| {
        write_screenshot_and_report(Report::without_match(title, runner.ticks()), canvas, options)
    })
}

/// A headless run neither reads nor writes what a player has stored.
pub(crate) fn open_disk(options: &RunOptions) -> Option<Disk> {
    (!options.headless).then(|| Disk::at(options.data_dir.clone()))
}

pub(crate) fn read_storage<T>(disk: &mut Option<Disk>, read: impl FnOnce(&mut dyn Files) -> T) -> T {
    match disk {
        Some(disk) => disk.with_lock(read),
        None => read(&mut MemoryFiles::default()),
    }
}

/// Which ticks a headless run draws. A game that fades its last frame needs them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DrawPolicy {
    EveryTick,
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only an `App` is known not to fade"))]
    LastTick,
}

/// Runs a game in a window, or headless if there is no `disk`. Then calls `on_exit` with the last frame.
pub(crate) fn run_to_end<G: Game>(
    game: G,
    identity: WindowIdentity,
    options: &RunOptions,
    disk: Option<Disk>,
    draw_policy: DrawPolicy,
    on_exit: impl FnOnce(&Runner<G>, &Canvas) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut runner = Runner::new(game);
    if let Some(limit) = options.ticks {
        runner.limit_ticks(limit);
    }
    let gif = options.gif.as_deref().map(|path| GifRecorder::start(path, options.size, &runner));
    let mut outputs = Outputs { gif, on_exit: Box::new(on_exit) };
    match disk {
        Some(disk) => window::run(&mut runner, identity, options, disk, draw_policy, outputs),
        None => {
            let canvas = headless::run(&mut runner, options, draw_policy, outputs.gif.as_mut());
            outputs.write(&runner, &canvas)
        }
    }
}
