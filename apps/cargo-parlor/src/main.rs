//! `cargo parlor`: starts a game, and builds it into a web page.

mod new;
mod origin;
mod serve;
mod web;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Cargo passes the subcommand's own name first.
#[derive(Parser)]
#[command(bin_name = "cargo", long_about = None, about = None)]
enum Cargo {
    /// Start a Parlor game, and build it into a web page
    #[command(subcommand, version, display_name = "cargo-parlor")]
    Parlor(Command),
}

#[derive(Subcommand)]
enum Command {
    /// Start a project with a small game in it
    New(new::New),
    /// Build a game into a folder that any web server can serve
    Web(web::Web),
}

fn main() -> ExitCode {
    let Cargo::Parlor(command) = Cargo::parse();
    let outcome = match command {
        Command::New(new) => new.run(),
        Command::Web(web) => web.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// "Star Catcher" for `star-catcher`.
fn title_of(name: &str) -> String {
    let capitalize = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    name.split(['-', '_']).filter_map(capitalize).collect::<Vec<_>>().join(" ")
}
