//! Runs a whole game: a `View` inside the common screens.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};
use parlor_engine::embed::{Launch, LaunchError, Report, Saved};
use parlor_engine::{App, Catalog, Identity, Language, Log, Rules, Texts, View, WithLobby};

use crate::arguments::parse_flags;
use crate::entry::{DrawPolicy, open_disk, read_storage, run_to_end};
use crate::window::WindowIdentity;
use crate::{Failure, RunOptions, entropy, exit_code, read_file, write_file};

/// The flags of every game. Flatten it into a `clap` parser, and pass it to [`launch_with`](crate::launch_with).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Skip the title screen, and continue or start this mode
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// Skip the title screen and start a match with this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Use this language for this run, such as en or zh
    #[arg(long, global = true, value_name = "CODE", value_parser = parse_language)]
    pub lang: Option<Language>,
    /// If the game has a bot, let it take your seat, and start at once
    #[arg(long)]
    pub autoplay: bool,
    /// Write the last match's log to this file on exit
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play a log that --record wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "seed", "autoplay"])]
    pub replay: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) run: RunOptions,
}

impl Options {
    /// Whether `--headless` was given.
    pub fn is_headless(&self) -> bool {
        self.run.headless
    }

    /// `--data-dir`, or else the `parlor` folder among the player's data.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.run.data_dir()
    }

    /// `--data-dir`, or else the game's [own folder](View::DATA_FOLDER) among the player's data.
    pub fn data_dir_of<V: View>(&self) -> Option<PathBuf> {
        let own = || Identity::new(V::Rules::GAME).with_data_folder(V::DATA_FOLDER).data_folder().ok();
        self.run.data_dir.clone().or_else(|| Some(crate::disk::platform_data_dir()?.join(own()?)))
    }

    /// Names a file that the game reads or edits, so that no flag may name it as an output.
    pub fn add_input(&mut self, path: &Path) {
        self.run.inputs.push(path.to_owned());
    }
}

/// Parses the value of a `--lang` flag.
pub fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("give a language's code, such as en or zh")
}

/// Fails unless `catalog` or the common screens have the language that a `--lang` flag asks for.
pub fn check_language(catalog: Catalog, wanted: Option<Language>) -> Result<(), Failure> {
    let mut texts = Texts::new(catalog, Language::ENGLISH);
    if wanted.is_none_or(|wanted| texts.set_language(wanted)) {
        return Ok(());
    }
    let mut known: Vec<_> = texts.languages().map(|(language, _)| language.code().to_owned()).collect();
    let last = known.pop().unwrap_or_default();
    Err(Failure::usage(if known.is_empty() {
        format!("--lang: the language is {last}")
    } else {
        format!("--lang: the languages are {} and {last}", known.join(", "))
    }))
}

/// The first of the system's languages that `catalog` has, or else English.
pub fn system_language(catalog: Catalog) -> Language {
    catalog.choose(sys_locale::get_locales())
}

/// Runs a whole game: the view's matches inside the common screens, with the full command line.
pub fn launch<V: View>(view: V) -> ExitCode {
    exit_code(launch_with(view, parse_game_flags::<V, Options>()))
}

/// Parses the flags `T`, with the game's name, tagline, version and modes in `--help`. Bad usage exits with status 2.
pub fn parse_game_flags<V: View, T: Args + FromArgMatches>() -> T {
    let about = Texts::new(V::MESSAGES, Language::ENGLISH).get("game-tagline").into_owned();
    parse_flags(Command::new(V::Rules::GAME).about(about).after_help(list_modes::<V>()), V::VERSION)
}

/// The last line of `--help`, for a game that has a parser of its own.
pub fn list_modes<V: View>() -> String {
    format!("Modes: {}", Vec::from_iter(parlor_engine::embed::modes::<V>()).join(", "))
}

/// Like [`launch`], for a binary with flags or commands of its own, into which it flattens [`Options`].
pub fn launch_with<V: View>(view: impl Into<WithLobby<V>>, mut options: Options) -> Result<(), Failure> {
    if let Some(path) = &options.replay {
        options.run.inputs.push(path.clone());
    }
    let run = &options.run;
    if run.headless && !(options.autoplay || options.replay.is_some() || run.ticks.is_some()) {
        return Err(Failure::usage(
            "--headless needs --autoplay, --replay FILE or --ticks N, or it would never end",
        ));
    }
    check_language(V::MESSAGES, options.lang)?;
    let mut launch = Launch::default();
    launch.mode = options.mode.clone();
    launch.seed = options.seed;
    launch.autoplay = options.autoplay;
    launch.headless = run.headless;
    launch.mute = run.mute;
    launch.fullscreen = run.fullscreen;
    launch.language = options.lang;
    launch.system_language = system_language(V::MESSAGES);
    launch.entropy = entropy();
    if let Some(path) = &options.replay {
        let log = Log::from_bytes(&read_file(path, Log::<V::Rules>::MAX_BYTES)?);
        launch.replay = Some(log.map_err(|error| Failure::in_file(path, error))?);
    }
    run.check_outputs(options.record.as_deref())?;

    let mut disk = open_disk(&Identity::new(V::Rules::GAME).with_data_folder(V::DATA_FOLDER), run)?;
    let saved = read_storage(&mut disk, Saved::load);
    let app = App::new(view, saved, launch).map_err(|error| match (&error, &options.replay) {
        (LaunchError::UnknownMode { .. }, _) => Failure::usage(error),
        (_, Some(path)) => Failure::in_file(path, error),
        (_, None) => Failure::new(error),
    })?;
    let title = app.session().texts.get("game-name").into_owned();
    let identity = WindowIdentity { title: &title, id: V::Rules::GAME, icon: V::ICON };
    run_to_end(app, identity, run, disk, DrawPolicy::LastTick, |runner| {
        let recorded = options.record.as_deref().map_or(Ok(()), |path| record(&runner.game, path));
        let report =
            runner.game.report().unwrap_or_else(|| Report::without_match(V::Rules::GAME, runner.ticks()));
        (report, recorded)
    })
}

fn record<V: View>(app: &App<V>, path: &Path) -> Result<(), Failure> {
    let Some(game) = app.session().current_match() else {
        return Err(Failure::in_file(path, "no match was played, so there is nothing to record"));
    };
    write_file(path, &game.log().to_bytes().map_err(|error| Failure::in_file(path, error))?)
}
