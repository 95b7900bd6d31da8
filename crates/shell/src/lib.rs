//! Runs a `parlor-engine` game: in a window or headless, with the command line that all games share.
//!
//! This is the only crate that owns a loop, reads a clock, or touches devices and files.
//!
//! ```no_run
//! use parlor_engine::{Input, World};
//!
//! fn main() -> std::process::ExitCode {
//!     parlor_shell::run("Empty room", World::<Input>::default())
//! }
//! ```

mod animation;
mod arguments;
mod disk;
mod failure;
mod file;
mod gamepads;
mod headless;
mod interrupt;
mod options;
mod outputs;
mod report;
mod services;
mod speakers;
mod system_fonts;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;

use animation::Animation;
pub use arguments::parse_arguments;
use clap::{Args, Command, FromArgMatches};
use disk::Disk;
pub use failure::{Failure, exit_code, print_line};
pub use file::{read_file, remove_drafts, write_file};
pub use options::{Options, RunOptions, parse_language};
pub use outputs::check_outputs;
use parlor_engine::embed::{Launch, LaunchError, Runner, Saved};
use parlor_engine::{App, Canvas, Files, Game, Language, Log, MemoryFiles, Rules, Texts, View};
use report::{Outputs, Report};
use window::Badge;

/// Runs any [`Game`] until it quits, with the flags that need no match, such as `--size` and `--screenshot`.
pub fn run(title: &str, game: impl Game) -> ExitCode {
    let options: RunOptions = parse(Command::new(title.to_owned()));
    exit_code(run_plain(title, &options, |_| game))
}

/// Like [`run`], for a binary with flags of its own, or a game that must read stored files before it starts.
pub fn run_with<G: Game>(
    title: &str,
    options: &RunOptions,
    make: impl FnOnce(&mut dyn Files) -> G,
) -> Result<(), Failure> {
    run_plain(title, options, |disk| read_stored(disk, make))
}

fn run_plain<G: Game>(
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
    let badge = Badge { title, id: &title.to_lowercase(), icon: parlor_assets::icons::PARLOR };
    drive(game, badge, options, disk, Drawing::EveryTick, |runner, canvas| {
        Report::of_run(title, runner.ticks(), canvas).deliver(canvas, options)
    })
}

/// The first of the system's languages that Parlor speaks, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale)).unwrap_or_default()
}

/// A number that differs from run to run, for seeds.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// A headless run neither reads nor writes what a player has stored.
fn open_disk(options: &RunOptions) -> Option<Disk> {
    (!options.headless).then(|| Disk::at(options.data_dir.clone()))
}

fn read_stored<T>(disk: &mut Option<Disk>, read: impl FnOnce(&mut dyn Files) -> T) -> T {
    match disk {
        Some(disk) => disk.with_lock(read),
        None => read(&mut MemoryFiles::default()),
    }
}

/// Runs a whole game: the view's matches inside the common screens, with the full command line.
pub fn launch<V: View>(view: V) -> ExitCode {
    let about = Texts::new(V::MESSAGES, Language::English).get("game-tagline").into_owned();
    let modes = format!("Modes: {}", V::MODES.join(", "));
    exit_code(launch_with(view, parse(Command::new(V::Rules::GAME).about(about).after_help(modes))))
}

/// Like [`launch`], for a binary with flags or commands of its own, into which it flattens [`Options`].
pub fn launch_with<V: View>(view: V, mut options: Options) -> Result<(), Failure> {
    if let Some(path) = &options.replay {
        options.run.add_input(path);
    }
    let run = &options.run;
    if run.headless && !(options.autoplay || options.replay.is_some() || run.ticks.is_some()) {
        return Err(Failure::usage(
            "--headless needs --autoplay, --replay FILE or --ticks N, or it would never end",
        ));
    }
    let mut launch = Launch::default();
    (launch.mode, launch.seed, launch.autoplay) = (options.mode.clone(), options.seed, options.autoplay);
    (launch.headless, launch.mute, launch.fullscreen, launch.language) =
        (run.headless, run.mute, run.fullscreen, options.lang);
    (launch.system_language, launch.entropy) = (system_language(), entropy());
    if let Some(path) = &options.replay {
        let log = Log::from_bytes(&read_file(path, Log::<V::Rules>::MAX_BYTES)?);
        launch.replay = Some(log.map_err(|error| Failure::in_file(path, error))?);
    }
    run.check_outputs(options.record.as_deref())?;

    let mut disk = open_disk(run);
    let saved = read_stored(&mut disk, Saved::load);
    let app = App::new(view, saved, launch).map_err(|error| match (&error, &options.replay) {
        (LaunchError::UnknownMode(_), _) => {
            Failure::usage(format!("{error}; choose from: {}", V::MODES.join(", ")))
        }
        (_, Some(path)) => Failure::in_file(path, error),
        (_, None) => Failure::new(error),
    })?;
    let title = app.session().texts.get("game-name").into_owned();
    let badge = Badge { title: &title, id: V::Rules::GAME, icon: V::ICON };
    drive(app, badge, run, disk, Drawing::LastTick, |runner, canvas| {
        let recorded = options.record.as_deref().map_or(Ok(()), |path| record(&runner.game, path));
        Failure::first_of([Report::of_app(runner, canvas).deliver(canvas, run), recorded])
    })
}

fn record<V: View>(app: &App<V>, path: &Path) -> Result<(), Failure> {
    let Some(game) = app.session().current_match() else {
        return Err(Failure::in_file(path, "no match was played, so there is nothing to record"));
    };
    write_file(path, &game.log().to_bytes().map_err(|error| Failure::in_file(path, error))?)
}

/// Which ticks a headless run draws. A game that fades its last frame needs them all.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Drawing {
    EveryTick,
    LastTick,
}

/// Runs a game to its end, in a window or, with no disk, headless. `deliver` gets it then, with its last frame.
fn drive<G: Game>(
    game: G,
    badge: Badge,
    options: &RunOptions,
    disk: Option<Disk>,
    drawing: Drawing,
    deliver: impl FnOnce(&Runner<G>, &Canvas) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut runner = Runner::new(game);
    if let Some(limit) = options.ticks {
        runner.limit_ticks(limit);
    }
    let animation = options.gif.as_deref().map(|path| Animation::start(path, options.size, &runner));
    let mut outputs = Outputs { animation, deliver: Box::new(deliver) };
    match disk {
        Some(disk) => window::run(&mut runner, badge, options, disk, drawing, outputs),
        None => {
            let canvas = headless::run(&mut runner, options, drawing, outputs.animation.as_mut());
            outputs.write(&runner, &canvas)
        }
    }
}

/// Bad usage ends the process here, with status 2.
fn parse<T: Args + FromArgMatches>(command: Command) -> T {
    let about = command.get_about().cloned();
    let mut command = T::augment_args(command)
        .about(about.unwrap_or_default())
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"));
    T::from_arg_matches(&command.get_matches_mut()).unwrap_or_else(|error| error.format(&mut command).exit())
}
