//! Builds the site and the release archive. `.cargo/config.toml` names these `cargo site` and `cargo archive`.

mod archive;
mod build;
mod names;
mod site;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

const GAMES: [&str; 5] = ["fireball", "breakout", "craps", "homeward", "guanpai"];

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Build the five games for the browser, as a static site
    Site(site::Site),
    /// Build the programs, and pack them with their licences, icons and desktop entries
    Archive(archive::Archive),
}

/// A file to be written: its name, with `/` between folders, and its contents.
type File = (String, Vec<u8>);

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Site(site) => site.build(),
        Command::Archive(archive) => archive.build(),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A path in the checkout.
fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}

/// Every file under `folder`, in order, named as if that were `prefix`.
fn read_folder(folder: &Path, prefix: &str) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        match path.is_dir() {
            true => files.extend(read_folder(&path, &format!("{name}/"))?),
            false => files.push((name, read(&path)?)),
        }
    }
    files.sort();
    Ok(files)
}
