//! Reads the files that go into the site and the archive.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A file of the site or the archive.
#[derive(Hash, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OutputFile {
    /// Its path, with `/` between folders.
    pub(crate) name: String,
    pub(crate) contents: Vec<u8>,
}

impl OutputFile {
    pub(crate) fn new(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), contents: contents.into() }
    }
}

/// A path in the checkout.
pub(crate) fn workspace_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| path.display().to_string())
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}

/// Every file under `folder`, in order, named as if that were `prefix`.
pub(crate) fn read_folder(folder: &Path, prefix: &str) -> Result<Vec<OutputFile>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().display());
        if path.is_dir() {
            files.extend(read_folder(&path, &format!("{name}/"))?);
        } else {
            files.push(OutputFile::new(name, read(&path)?));
        }
    }
    files.sort();
    Ok(files)
}
