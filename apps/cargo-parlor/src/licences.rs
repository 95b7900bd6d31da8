//! Gathers the licences that must go with a program.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::read_text;

const LICENCE_FILES: [&str; 6] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE", "OFL"];
/// Fonts and art have licences of their own, beside them.
const ASSET_FOLDERS: [&str; 2] = ["assets", "fonts"];

/// A list of the packages, and then each text once, under the names of those that use it.
pub(crate) fn collect(packages: &BTreeMap<String, PathBuf>) -> Result<String> {
    let mut notices = "This is built with these packages.\n\n".to_owned();
    let mut users_by_text = BTreeMap::<String, Vec<&str>>::new();
    for (package, folder) in packages {
        let manifest = read_text(&folder.join("Cargo.toml"))?;
        let licence = manifest.lines().find_map(|line| line.strip_prefix("license = "));
        let licence = licence.map(|licence| format!(": {}", licence.trim_matches('"')));
        writeln!(notices, "{package}{}", licence.unwrap_or_default())?;
        let mut files = licence_files(folder);
        // A member of a workspace has its licence at the root.
        if files.is_empty() && manifest.contains("license.workspace") {
            files = folder.ancestors().map(licence_files).find(|files| !files.is_empty()).unwrap_or_default();
        }
        files.extend(ASSET_FOLDERS.iter().flat_map(|name| licence_files(&folder.join(name))));
        for file in files {
            users_by_text.entry(read_text(&file)?).or_default().push(package);
        }
    }
    for (text, users) in users_by_text {
        write!(notices, "\n{}\n{}\n\n{text}", "=".repeat(80), users.join("\n"))?;
    }
    Ok(notices)
}

fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file() && LICENCE_FILES.iter().any(|start| name.starts_with(start))
    };
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_licence).collect()
}
