//! The command line that all games share.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use parlor_engine::Language;

use crate::{Failure, check_outputs};

const LARGEST_SIDE: u32 = 8192;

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
    /// Use this language for this run
    #[arg(long, value_name = "en|zh", value_parser = parse_language)]
    pub lang: Option<Language>,
    /// Let a bot take your seat, and start at once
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

    /// The folder for settings, saves and records: `--data-dir`, or the platform's usual place.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.run.data_dir()
    }

    /// Names a file that the game reads or edits, so that no flag may name it as an output.
    pub fn add_input(&mut self, path: &Path) {
        self.run.add_input(path);
    }
}

/// The flags that need no match. Flatten it into a `clap` parser, and pass it to [`run_with`](crate::run_with).
#[derive(Args, Clone, Debug, Default)]
pub struct RunOptions {
    /// The size of the window or picture, in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub(crate) size: Option<(u32, u32)>,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Start without sound
    #[arg(long)]
    pub mute: bool,
    /// Keep settings, saves and records here instead of the platform's usual place
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// How frames reach the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(crate) presenter: PresenterChoice,
    /// Run with no window or sound, as fast as possible; saves and records stay untouched
    #[arg(long)]
    pub headless: bool,
    /// Exit after this many ticks at the latest
    #[arg(long, value_name = "N")]
    pub(crate) ticks: Option<u64>,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Save the run as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub(crate) gif: Option<PathBuf>,
    /// Print one line of JSON about the run on exit
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(skip)]
    inputs: Vec<PathBuf>,
}

impl RunOptions {
    /// The folder for settings, saves and records: `--data-dir`, or the platform's usual place.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(crate::disk::usual_data_dir)
    }

    /// Names a file that the game reads or edits, so that no flag may name it as an output.
    pub fn add_input(&mut self, path: &Path) {
        self.inputs.push(path.to_owned());
    }

    pub(crate) fn check_outputs(&self, record: Option<&Path>) -> Result<(), Failure> {
        let inputs: Vec<_> = self.inputs.iter().map(PathBuf::as_path).collect();
        let flags = [
            ("--record", record),
            ("--gif", self.gif.as_deref()),
            ("--screenshot", self.screenshot.as_deref()),
        ];
        let outputs: Vec<_> = flags.into_iter().filter_map(|(flag, path)| Some((flag, path?))).collect();
        check_outputs(&inputs, &outputs)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum PresenterChoice {
    /// pixels, or software where there is no hardware adapter
    #[default]
    Auto,
    /// Through the graphics card
    Pixels,
    /// Straight to the window system
    Software,
}

/// Reads the value of a `--lang` flag.
pub fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("the languages are en and zh")
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("give a width and height from 1 to {LARGEST_SIDE}, such as 1280x720"))
}
