//! The system that an archive is for.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum System {
    /// And the BSDs, which have the same desktops.
    Linux,
    Macos,
    Windows,
}

pub(super) struct Target {
    pub(super) system: System,
    pub(super) cpu: String,
    pub(super) os: String,
}

impl Target {
    /// Asks the compiler about a target, or else about this machine.
    pub(super) fn find(triple: Option<&str>) -> Result<Self> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--print=target-libdir", "--print=cfg"]);
        rustc.args(triple.map(|triple| format!("--target={triple}")));
        let output = rustc.stderr(Stdio::inherit()).output().context("cannot run rustc")?;
        let triple = triple.unwrap_or("this system");
        ensure!(output.status.success(), "rustc cannot describe {triple}");
        let printed = String::from_utf8_lossy(&output.stdout);
        let value = |key: &str| {
            let found = printed.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='));
            found.unwrap_or_default().trim_matches('"').to_owned()
        };
        let os = value("target_os");
        let system = match os.as_str() {
            "macos" => System::Macos,
            "windows" => System::Windows,
            _ => System::Linux,
        };
        ensure!(
            system != System::Linux || os == "linux" || os.ends_with("bsd"),
            "an archive is for Linux, Windows or macOS, not {triple}; for the browser, run `cargo site`"
        );
        ensure!(
            printed.lines().next().is_some_and(|libraries| Path::new(libraries).is_dir()),
            "this Rust cannot build for {triple} yet; run `rustup target add {triple}`"
        );
        Ok(Self { system, cpu: value("target_arch"), os })
    }
}
