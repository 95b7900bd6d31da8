//! Starts any `Game`, in a window or headless.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Command;
use parlor_engine::embed::{Report, Runner};
use parlor_engine::{Files, Game, Identity, MemoryFiles};

use crate::arguments::parse_flags;
use crate::disk::{Disk, platform_data_dir};
use crate::gif_recorder::GifRecorder;
use crate::outputs::Outputs;
use crate::timings::Timings;
use crate::window::{self, WindowIdentity};
use crate::{Failure, RunOptions, exit_code, headless};

/// A number that differs from run to run, for seeds.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// Runs any [`Game`] until it quits, with the flags that need no match, such as `--size` and `--screenshot`.
///
/// `identity` is its title, or an [`Identity`] that also has its version, icon and data folder.
pub fn run(identity: impl Into<Identity>, game: impl Game) -> ExitCode {
    let identity = identity.into();
    let options: RunOptions = parse_flags(Command::new(identity.title.clone()), identity.version);
    exit_code(run_game(&identity, &options, |_| game))
}

/// Like [`run`], for a binary with flags of its own, or a game that must read stored files before it starts.
pub fn run_with<G: Game>(
    identity: impl Into<Identity>,
    options: &RunOptions,
    make: impl FnOnce(&mut dyn Files) -> G,
) -> Result<(), Failure> {
    run_game(&identity.into(), options, |disk| read_storage(disk, make))
}

fn run_game<G: Game>(
    identity: &Identity,
    options: &RunOptions,
    make: impl FnOnce(&mut Option<Disk>) -> G,
) -> Result<(), Failure> {
    if options.headless && options.ticks.is_none() {
        return Err(Failure::usage("--headless needs --ticks N, or it would never end"));
    }
    options.check_outputs(None)?;
    let mut disk = open_disk(identity, options)?;
    let game = make(&mut disk);
    let title = &identity.title;
    let window = WindowIdentity { title, id: &title.to_lowercase(), icon: identity.icon };
    run_to_end(game, window, options, disk, DrawPolicy::EveryTick, |runner| {
        (Report::without_match(title, runner.ticks()), Ok(()))
    })
}

/// A headless run neither reads nor writes what a player has stored.
pub(crate) fn open_disk(identity: &Identity, options: &RunOptions) -> Result<Option<Disk>, Failure> {
    let folder = identity.data_folder().map_err(Failure::new)?;
    Ok(match &options.data_dir {
        _ if options.headless => None,
        Some(given) => Some(Disk::at(Some(given.clone()))),
        None => Some(Disk::named(platform_data_dir().as_deref(), &folder)),
    })
}

pub(crate) fn read_storage<T>(disk: &mut Option<Disk>, read: impl FnOnce(&mut dyn Files) -> T) -> T {
    match disk {
        Some(disk) => disk.with_lock(read),
        None => read(&mut memory_files()),
    }
}

/// What a headless run has in place of a disk. It knows the date, for a daily challenge.
pub(crate) fn memory_files() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.time = crate::disk::now();
    files
}

/// Which ticks a headless run draws. A game that fades its last frame needs them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DrawPolicy {
    EveryTick,
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only an `App` is known not to fade"))]
    LastTick,
}

/// Runs a game in a window, or headless if there is no `disk`. Then writes its outputs.
pub(crate) fn run_to_end<G: Game>(
    game: G,
    identity: WindowIdentity,
    options: &RunOptions,
    disk: Option<Disk>,
    draw_policy: DrawPolicy,
    on_exit: impl FnOnce(&Runner<G>) -> (Report, Result<(), Failure>),
) -> Result<(), Failure> {
    let mut runner = Runner::new(game);
    if let Some(limit) = options.ticks {
        runner.limit_ticks(limit);
    }
    let gif = options.gif.as_deref().map(|path| GifRecorder::start(path, options.size, &mut runner));
    let timings = options.timings.then(Timings::default);
    let mut outputs = Outputs { options, gif, timings, on_exit: Box::new(on_exit) };
    match disk {
        Some(disk) => window::run(&mut runner, identity, options, disk, draw_policy, outputs),
        None => {
            let canvas = headless::run(&mut runner, draw_policy, &mut outputs);
            outputs.write(&runner, &canvas)
        }
    }
}
