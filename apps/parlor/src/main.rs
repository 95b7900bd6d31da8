//! The launcher's command line.

#![cfg_attr(not(test), windows_subsystem = "windows")]

use std::process::ExitCode;

use clap::Parser;
use parlor::{Launcher, LauncherOptions};
use parlor_engine::{Catalog, Identity, Language};
use parlor_shell::{
    RunOptions, check_language, entropy, exit_code, parse_arguments, run_with, system_language,
};

/// Five small games in one window
#[derive(Parser)]
#[command(version, long_about = None)]
#[command(after_help = "Each game is a program too: fireball, breakout, craps, homeward, guanpai")]
struct Arguments {
    /// Use this language for this run
    #[arg(long, value_name = "en|zh", value_parser = parlor_shell::parse_language)]
    lang: Option<Language>,
    /// Deal the same previews and matches on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: RunOptions,
}

fn main() -> ExitCode {
    let Arguments { lang, seed, options } = parse_arguments();
    let mut launcher = LauncherOptions::default();
    launcher.language = lang;
    launcher.system_language = system_language(Catalog::COMMON);
    launcher.mute = options.mute;
    launcher.fullscreen = options.fullscreen;
    launcher.entropy = seed.unwrap_or_else(entropy);
    launcher.data_dir = options.data_dir().filter(|_| !options.headless);
    let identity = Identity::new("Parlor").with_data_folder(parlor_assets::DATA_FOLDER);
    let run = |()| run_with(identity, &options, |files| Launcher::new(files, launcher));
    exit_code(check_language(Catalog::COMMON, lang).and_then(run))
}
