//! Builds games for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::bindgen::Bindgen;
use crate::build::{cargo, output_of};
use crate::{Build, OutputFile, Page};

const TARGET: &str = "wasm32-unknown-unknown";
/// The profile `wasm`: the game's own code and the engine's hot paths are built for speed, and all else for size.
const PROFILE: [&str; 12] = [
    "inherits='release'",
    "codegen-units=1",
    "debug=false",
    // Stripping more would remove what wasm-bindgen needs.
    "strip='debuginfo'",
    "opt-level=3",
    "package.'*'.opt-level='s'",
    "package.parlor-app.opt-level='s'",
    "package.parlor-net.opt-level='s'",
    "package.parlor-web.opt-level='s'",
    "package.parlor-canvas.opt-level=3",
    "package.parlor-core.opt-level=3",
    "package.parlor-runtime.opt-level=3",
];

/// A build of one workspace's games for the browser.
#[derive(Debug)]
pub struct WebBuild {
    /// The `cargo build`, to which the caller adds what to build.
    pub command: Command,
    /// The workspace's target folder.
    pub target_folder: PathBuf,
    /// The program that a plain `cargo run` would start, if a manifest names one.
    pub default_run: Option<String>,
    workspace: PathBuf,
}

/// Games' WebAssembly, with all the scripts and style sheets of their pages.
#[derive(Debug)]
pub struct Code {
    /// Named for its contents, so that no cache can mix the code of two releases.
    pub folder: String,
    /// All inside that folder.
    pub files: Vec<OutputFile>,
}

impl WebBuild {
    /// For the package of `manifest`, or else the current folder's, with one of its own profiles or else ours.
    pub fn new(manifest: Option<&Path>, profile: Option<&str>) -> Result<Self> {
        check_target()?;
        let in_package = |mut command: Command| {
            if let Some(manifest) = manifest {
                command.arg("--manifest-path").arg(manifest);
            }
            command
        };
        let mut metadata = cargo();
        metadata.args(["metadata", "--no-deps", "--format-version=1"]);
        let metadata: Value =
            serde_json::from_str(&output_of(&mut in_package(metadata), "there is no project to build")?)?;
        let path = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).with_context(|| format!("Cargo gave no {key}"))
        };

        let mut command = in_package(Build::command());
        command.args(["--target", TARGET, "--profile", profile.unwrap_or("wasm")]);
        if profile.is_none() {
            command.args(PROFILE.map(|setting| format!("--config=profile.wasm.{setting}")));
        }
        add_compiler_flags(&mut command);
        Ok(Self {
            command,
            target_folder: path("target_directory")?,
            default_run: default_run(&metadata).map(String::from),
            workspace: path("workspace_root")?,
        })
    }

    /// Makes the `programs` of a finished build ready for a page. Each comes with the name that its files get.
    ///
    /// `files` are any further scripts and style sheets.
    pub fn bind(&self, build: &Build, programs: &[(&str, &str)], mut files: Vec<OutputFile>) -> Result<Code> {
        let version = build.version_of("parlor-web").and(build.version_of("wasm-bindgen"));
        let version =
            version.context("this is no Parlor game: it depends on neither parlor-shell nor parlor-web")?;
        let bindgen = Bindgen::build(version, &self.target_folder, &self.workspace.join("Cargo.lock"))?;
        files.extend(Page::shared_files());
        for (program, name) in programs {
            files.extend(bindgen.run(build.program(program)?, name)?);
        }
        files.sort();
        files.dedup();
        let folder = format!("code-{}", OutputFile::hash_of(&files));
        for file in &mut files {
            file.name = format!("{folder}/{}", file.name);
        }
        Ok(Code { folder, files })
    }
}

fn default_run(metadata: &Value) -> Option<&str> {
    let [id] = &metadata["workspace_default_members"].as_array()?[..] else { return None };
    metadata["packages"].as_array()?.iter().find(|package| package["id"] == *id)?["default_run"].as_str()
}

/// Without this, Cargo fails once for each dependency, and blames `core`.
fn check_target() -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let libraries = output_of(rustc.args(["--print=target-libdir", "--target", TARGET]), "rustc failed")?;
    ensure!(
        Path::new(libraries.trim_end()).is_dir(),
        "this Rust cannot build for the browser yet; run `rustup target add {TARGET}`"
    );
    Ok(())
}

fn add_compiler_flags(command: &mut Command) {
    // The drawing kernels need WebAssembly's vectors to be quick.
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages would otherwise publish the developer's home folder.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    flags.extend(cargo_home.map(|folder| format!("--remap-path-prefix={}=cargo", folder.display())));

    // Flags in the environment replace those of any configuration.
    let encoded =
        env::var("CARGO_ENCODED_RUSTFLAGS").map(|given| given.split('\x1f').map(String::from).collect());
    let plain = || env::var("RUSTFLAGS").map(|given| given.split_whitespace().map(String::from).collect());
    match encoded.or_else(|_| plain()) {
        Ok(given) => {
            let mut all: Vec<String> = [given, flags].concat();
            all.retain(|flag| !flag.is_empty());
            command.env("CARGO_ENCODED_RUSTFLAGS", all.join("\x1f"))
        }
        Err(_) => command.arg(format!("--config=target.{TARGET}.rustflags={}", json!(flags))),
    };
}

#[test]
fn the_default_program_is_that_of_the_one_package_in_hand() {
    let packages =
        json!([{"id": "game", "default_run": "night-sky"}, {"id": "library", "default_run": null}]);
    let chosen = |members: &[&str]| {
        default_run(&json!({"packages": packages, "workspace_default_members": members})).map(String::from)
    };
    assert_eq!(chosen(&["game"]).as_deref(), Some("night-sky"));
    assert_eq!((chosen(&["library"]), chosen(&["game", "library"])), (None, None));
}
