//! The command line that all games share.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use parlor_engine::embed::InheritedFiles;

use crate::{Failure, check_outputs};

const MAX_SIDE: u32 = 8192;

/// The flags that need no match. Flatten it into a `clap` parser, and pass it to [`run_with`](crate::run_with).
#[derive(Args, Clone, Debug, Default)]
pub struct RunOptions {
    /// The size of the window or picture, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    pub(crate) size: Option<(u32, u32)>,
    /// Start in full screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Start without sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Keep settings, saves and records here instead of the platform's usual place
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// How frames reach the window
    #[arg(long, global = true, value_enum, default_value_t, ignore_case = true)]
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
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Print how long ticks and frames took on exit, and add that to --json
    #[arg(long)]
    pub(crate) timings: bool,
    /// The files that the game reads, which no output may overwrite.
    #[arg(skip)]
    pub(crate) inputs: Vec<PathBuf>,
}

impl RunOptions {
    /// `--data-dir`, or else the `parlor` folder among the player's data.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(|| Some(crate::disk::platform_data_dir()?.join(InheritedFiles::FOLDER)))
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

fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("give a width and height from 1 to {MAX_SIDE}, such as 1280x720"))
}
