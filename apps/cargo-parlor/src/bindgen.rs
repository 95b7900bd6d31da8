//! Runs wasm-bindgen, which writes the JavaScript that a game's WebAssembly needs.
//!
//! It must be of exactly the version that the game was built with. So none is installed or built into this tool:
//! a small program around that version of its library is built in the game's target folder, once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::build::output_of;
use crate::{Build, OutputFile, read_folder};

const NAME: &str = "parlor-bindgen";
const MANIFEST: &str = r#"[package]
name = "parlor-bindgen"
edition = "2024"

[dependencies]
wasm-bindgen-cli-support = "={version}"

[profile.dev]
debug = false

[workspace]
"#;
const MAIN: &str = r#"fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(&arguments[1]).out_name(&arguments[2]).web(true)?;
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).demangle(false).generate(&arguments[3])?)
}
"#;

#[derive(Debug)]
pub(crate) struct Bindgen(PathBuf);

impl Bindgen {
    /// Where the game's `lock_file` has one of the library's own dependencies, that version is used.
    pub(crate) fn build(version: &str, target_folder: &Path, lock_file: &Path) -> Result<Self> {
        let folder = target_folder.join(format!("{NAME}-{version}"));
        let manifest = folder.join("Cargo.toml");
        let write = || {
            fs::create_dir_all(folder.join("src"))?;
            if !manifest.exists() && lock_file.exists() {
                fs::copy(lock_file, folder.join("Cargo.lock"))?;
            }
            write_if_changed(&folder.join("src/main.rs"), MAIN)?;
            write_if_changed(&manifest, &MANIFEST.replace("{version}", version))
        };
        write().with_context(|| folder.display().to_string())?;
        let mut command = Build::command();
        command.arg("--manifest-path").arg(&manifest).arg("--target-dir").arg(folder.join("target"));
        // The game's project may name a target, and flags for it, that do not run here.
        command.arg("--target=host-tuple").env("CARGO_ENCODED_RUSTFLAGS", "").env("CARGO_INCREMENTAL", "0");
        let build =
            Build::run(&mut command).with_context(|| format!("cannot build wasm-bindgen {version}"))?;
        Ok(Self(build.program(NAME)?.to_owned()))
    }

    /// `NAME.js`, `NAME_bg.wasm`, and the modules that those import.
    pub(crate) fn run(&self, wasm: &Path, name: &str) -> Result<Vec<OutputFile>> {
        eprintln!("     Binding {name}");
        let scratch = wasm.with_extension("bound");
        if scratch.exists() {
            fs::remove_dir_all(&scratch).with_context(|| scratch.display().to_string())?;
        }
        output_of(Command::new(&self.0).arg(wasm).arg(name).arg(&scratch), "wasm-bindgen failed")?;
        read_folder(&scratch, "")
    }
}

/// Cargo would build a file again for being newer.
fn write_if_changed(path: &Path, text: &str) -> std::io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) { Ok(()) } else { fs::write(path, text) }
}
