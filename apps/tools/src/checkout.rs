//! What the site and the archive take from the checkout.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_parlor::{Build, OutputFile, read};

pub(crate) fn workspace_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Parlor's licences, the fonts', and those of every library in the build.
pub(crate) fn licences(build: &Build, folder: &str) -> Result<Vec<OutputFile>> {
    Ok(vec![
        OutputFile::new(format!("{folder}LICENSE-MIT.txt"), read(&workspace_path("LICENSE-MIT"))?),
        OutputFile::new(format!("{folder}LICENSE-APACHE.txt"), read(&workspace_path("LICENSE-APACHE"))?),
        OutputFile::new(format!("{folder}FONTS.txt"), read(&workspace_path("assets/fonts/OFL.txt"))?),
        OutputFile::new(format!("{folder}LIBRARIES.txt"), build.licences()?),
    ])
}
