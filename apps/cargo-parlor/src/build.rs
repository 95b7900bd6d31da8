//! Runs Cargo, and collects the programs that it built and the packages in them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::licences;

/// What a `cargo build` made.
#[derive(Debug, Default)]
pub struct Build {
    programs: BTreeMap<String, PathBuf>,
    /// The folder of each package, by its name and version.
    packages: BTreeMap<String, PathBuf>,
}

impl Build {
    /// A `cargo build` to add arguments to, and then to [`run`](Self::run).
    pub fn command() -> Command {
        let mut command = cargo();
        command.args(["build", "--message-format=json-render-diagnostics"]);
        command
    }

    /// Runs such a command. Its progress and errors go to standard error.
    pub fn run(command: &mut Command) -> Result<Self> {
        let printed = output_of(command, "the build failed")?;
        let mut build = Self::default();
        // A procedural macro may print lines of its own.
        for message in printed.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
            let text = |pointer| message.pointer(pointer).and_then(Value::as_str);
            if let Some((name, path)) = text("/target/name").zip(text("/executable")) {
                build.programs.insert(name.to_owned(), path.into());
            }
            let folder = text("/manifest_path").and_then(|manifest| Path::new(manifest).parent());
            if let Some((package, folder)) = text("/package_id").and_then(name_and_version).zip(folder) {
                build.packages.insert(package, folder.to_owned());
            }
        }
        Ok(build)
    }

    /// The names of the binaries and examples.
    pub fn program_names(&self) -> Vec<&str> {
        self.programs.keys().map(String::as_str).collect()
    }

    /// The file of one of those.
    pub fn program(&self, name: &str) -> Result<&Path> {
        self.programs.get(name).map(PathBuf::as_path).with_context(|| format!("Cargo built no {name}"))
    }

    /// The licences of every package in the build, and of the fonts in them.
    pub fn licences(&self) -> Result<String> {
        licences::collect(&self.packages)
    }

    pub(crate) fn version_of(&self, package: &str) -> Option<&str> {
        self.packages.keys().find_map(|known| known.strip_prefix(package)?.strip_prefix(' '))
    }
}

pub(crate) fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// What a command prints on standard output. If it fails, it has said why itself.
pub(crate) fn output_of(command: &mut Command, failure: &'static str) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), failure);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// An id is `SOURCE#NAME@VERSION`, or `SOURCE#VERSION` where the source's path ends in the name.
fn name_and_version(id: &str) -> Option<String> {
    let (source, rest) = id.rsplit_once('#')?;
    let last_in_path = source.split('?').next()?.rsplit('/').next()?;
    let (name, version) = rest.split_once('@').unwrap_or((last_in_path, rest));
    Some(format!("{name} {version}"))
}

#[test]
fn a_package_is_named_by_either_form_of_id() {
    let ids =
        ["registry+https://example.org/index#png@0.18.0", "git+https://example.org/png?branch=a/b#0.18.0"];
    assert_eq!(ids.map(|id| name_and_version(id).unwrap()), ["png 0.18.0"; 2]);
}
