//! `cargo parlor new`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cargo_parlor::{OutputFile, fill_template};

use crate::origin::Origin;
use crate::title_of;

/// With its suffix, a data folder's name is at most 60 characters.
const MAX_NAME_LENGTH: usize = 50;
/// Cargo keeps these for its own folders and Rust's own crates.
const RESERVED_NAMES: [&str; 8] =
    ["alloc", "build", "core", "deps", "examples", "incremental", "std", "test"];
const SOURCES: &[(&str, &str)] = &[("src/main.rs", include_str!("../examples/starter.rs"))];
const ONLINE_SOURCES: &[(&str, &str)] = &[
    ("src/main.rs", include_str!("../examples/online/main.rs")),
    ("src/rules.rs", include_str!("../examples/online/rules.rs")),
    ("src/server.rs", include_str!("../examples/online/server.rs")),
    ("src/view.rs", include_str!("../examples/online/view.rs")),
];

#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make, whose name is the game's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Start with a game for two that has menus, saves, a bot, a lobby and a server
    #[arg(long)]
    online: bool,
    /// Depend on Parlor at this URL [default: where this tool came from]
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

impl New {
    pub(crate) fn run(self) -> Result<()> {
        let folder = self.folder.display();
        let path = std::path::absolute(&self.folder).with_context(|| folder.to_string())?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        check_name(&name)?;
        let is_free = path.read_dir().map_or(!path.exists(), |mut entries| entries.next().is_none());
        ensure!(is_free, "{folder} is in use; name a new or empty folder");
        let origin =
            self.git.map_or_else(Origin::of_this_tool, |url| Ok(Origin::Git { url, reference: None }))?;
        for file in project(&name, &origin, self.online) {
            file.write_in(&path)?;
        }
        println!(
            "Started {} in {folder}. There:\n  \
             cargo run                  plays it\n  \
             cargo test                 tests it\n  \
             cargo parlor web --serve   plays it in a browser",
            title_of(&name)
        );
        if self.online {
            println!(
                "To play it online:\n  \
                 cargo parlor web\n  \
                 cargo run --bin {name}-server -- --site target/web   serves it to browsers too\n  \
                 cargo run -- --server 127.0.0.1"
            );
        }
        Ok(())
    }
}

fn check_name(name: &str) -> Result<()> {
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
            && name.len() <= MAX_NAME_LENGTH,
        "{name:?} cannot name a package: give up to {MAX_NAME_LENGTH} letters, digits, - and _, with a letter first"
    );
    ensure!(
        !RESERVED_NAMES.contains(&name) && !name.starts_with("parlor-"),
        "{name:?} cannot name a package: Rust or Parlor uses it"
    );
    Ok(())
}

fn project(name: &str, origin: &Origin, is_online: bool) -> Vec<OutputFile> {
    // Two people's games of one name must not share their data, as they would on a host with one origin for all.
    let data_folder = format!("{name}-{:06x}", RandomState::new().hash_one(name) >> 40);
    let game = name.to_lowercase().replace('_', "-");
    let mut files = vec![
        OutputFile::new("Cargo.toml", manifest(name, origin, is_online)),
        OutputFile::new(".gitignore", "/target\n"),
        OutputFile::new("assets/sprites.png", *include_bytes!("../assets/sprites.png")),
    ];
    for (path, code) in if is_online { ONLINE_SOURCES } else { SOURCES } {
        let code = code
            .replace("\"starter-game\"", &format!("{game:?}"))
            .replace("\"starter-folder\"", &format!("{data_folder:?}"))
            .replace("Starter Title", &title_of(name));
        files.push(OutputFile::new(*path, code));
    }
    files
}

fn manifest(name: &str, origin: &Origin, is_online: bool) -> String {
    let [engine, shell, harness, net, online, host] =
        ["engine", "shell", "harness", "net", "online", "host"].map(|name| origin.source(name));
    let (default_run, online) = if is_online {
        let slots = [("name", name), ("net", &net), ("online", &online), ("host", &host)];
        (format!("default-run = \"{name}\"\n"), fill_template(include_str!("../project/online.toml"), &slots))
    } else {
        Default::default()
    };
    let slots = [
        ("name", name),
        ("default_run", &default_run),
        ("engine", &engine),
        ("shell", &shell),
        ("online", &online),
        ("harness", &harness),
    ];
    fill_template(include_str!("../project/manifest.toml"), &slots)
}
