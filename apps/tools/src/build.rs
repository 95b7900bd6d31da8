//! Runs Cargo, and collects the programs that it built and the libraries in them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::files::{OutputFile, read, read_text, workspace_path};

const LICENCE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"];

#[derive(Default)]
pub(crate) struct Build {
    programs: BTreeMap<String, PathBuf>,
    /// The folders of the packages from outside the checkout.
    libraries: BTreeSet<PathBuf>,
}

impl Build {
    pub(crate) fn run(arguments: impl IntoIterator<Item = String>) -> Result<Self> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments);
        let output = cargo
            .current_dir(workspace_path(""))
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run Cargo")?;
        ensure!(output.status.success(), "the build failed");
        let mut build = Self::default();
        for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
            let message = message?;
            let text = |pointer| message.pointer(pointer).and_then(Value::as_str);
            if let Some((name, path)) = text("/target/name").zip(text("/executable")) {
                build.programs.insert(name.to_owned(), path.into());
            }
            let is_external = text("/package_id").is_some_and(|id| !id.starts_with("path+"));
            if let Some(manifest) = text("/manifest_path").filter(|_| is_external) {
                build.libraries.extend(PathBuf::from(manifest).parent().map(PathBuf::from));
            }
        }
        Ok(build)
    }

    pub(crate) fn program(&self, name: &str) -> Result<&PathBuf> {
        self.programs.get(name).with_context(|| format!("Cargo built no {name}"))
    }

    /// Parlor's licences, the fonts', and those of every library in the build.
    pub(crate) fn licences(&self, folder: &str) -> Result<Vec<OutputFile>> {
        Ok(vec![
            OutputFile::new(format!("{folder}LICENSE-MIT.txt"), read(&workspace_path("LICENSE-MIT"))?),
            OutputFile::new(format!("{folder}LICENSE-APACHE.txt"), read(&workspace_path("LICENSE-APACHE"))?),
            OutputFile::new(format!("{folder}FONTS.txt"), read(&workspace_path("assets/fonts/OFL.txt"))?),
            OutputFile::new(format!("{folder}LIBRARIES.txt"), self.notices()?),
        ])
    }

    fn notices(&self) -> Result<String> {
        let mut notices = "Parlor is built with these libraries.\n\n".to_owned();
        let mut users_by_text = BTreeMap::<String, Vec<String>>::new();
        for folder in &self.libraries {
            let library = folder.file_name().unwrap_or_default().display().to_string();
            let manifest = read_text(&folder.join("Cargo.toml"))?;
            let licence = manifest.lines().find_map(|line| line.strip_prefix("license = "));
            writeln!(notices, "{library}: {}", licence.unwrap_or("see below").trim_matches('"'))?;
            for entry in folder.read_dir()? {
                let path = entry?.path();
                let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
                if path.is_file() && LICENCE_FILES.iter().any(|start| name.starts_with(start)) {
                    users_by_text.entry(read_text(&path)?).or_default().push(library.clone());
                }
            }
        }
        for (text, users) in users_by_text {
            write!(notices, "\n{}\n{}\n\n{text}", "=".repeat(80), users.join("\n"))?;
        }
        Ok(notices)
    }
}
