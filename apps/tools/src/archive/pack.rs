//! The two formats of archive.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(super) struct Entry {
    /// With `/` between folders.
    path: String,
    contents: Contents,
}

enum Contents {
    File { mode: u32, bytes: Vec<u8> },
    Link { target: String },
}

impl Entry {
    pub(super) fn file(path: String, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, contents: Contents::File { mode: 0o644, bytes: bytes.into() } }
    }

    pub(super) fn program(path: String, bytes: Vec<u8>) -> Self {
        Self { path, contents: Contents::File { mode: 0o755, bytes } }
    }

    pub(super) fn link(path: String, target: String) -> Self {
        Self { path, contents: Contents::Link { target } }
    }
}

/// Puts everything in the folder `root`.
pub(super) fn tar_gz(root: &str, entries: Vec<Entry>) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for Entry { path, contents } in entries {
        let path = format!("{root}/{path}");
        let mut header = tar::Header::new_gnu();
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        match contents {
            Contents::File { mode, bytes } => {
                header.set_mode(mode);
                header.set_size(bytes.len() as u64);
                archive.append_data(&mut header, path, bytes.as_slice())?;
            }
            Contents::Link { target } => {
                header.set_entry_type(tar::EntryType::Symlink);
                header.set_mode(0o755);
                header.set_size(0);
                archive.append_link(&mut header, path, target)?;
            }
        }
    }
    Ok(archive.into_inner()?.finish()?)
}

/// It has no root folder, since Explorer makes one.
pub(super) fn zip(entries: Vec<Entry>) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for Entry { path, contents } in entries {
        match contents {
            Contents::File { mode, bytes } => {
                archive.start_file(path, options.unix_permissions(mode))?;
                archive.write_all(&bytes)?;
            }
            Contents::Link { target } => archive.add_symlink(path, target, options)?,
        }
    }
    Ok(archive.finish()?.into_inner())
}
