//! Builds the site and the release archive. `.cargo/config.toml` names these `cargo site` and `cargo archive`.

mod archive;
mod checkout;
mod names;
mod site;

use std::process::ExitCode;

use clap::Parser;

const GAMES: [&str; 5] = ["fireball", "breakout", "craps", "homeward", "guanpai"];

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Build the five games for the browser, as a static site
    Site(site::Site),
    /// Build the programs, and pack them with their icons and licences as their system expects
    Archive(archive::Archive),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Site(site) => site.build(),
        Command::Archive(archive) => archive.build(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
