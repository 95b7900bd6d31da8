//! The data folder: the database's file, and beside it the number of the last acknowledged commit.
//!
//! A database cannot tell that it is an older copy of itself, or that it was emptied. The number can. It is
//! written after its commit and is not synced, so a power cut can leave it too low, but never too high.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

pub(super) const FILE_NAME: &str = "tables.redb";
pub(super) const NEW_FILE_NAME: &str = "tables.redb.new";
pub(super) const COMMIT_FILE_NAME: &str = "tables.commit";
pub(super) const IN_USE: &str = "another server is using it; stop that one, or choose another folder";

pub(super) struct Folder {
    path: PathBuf,
    /// Locked, so that two servers cannot both create the database.
    commit_file: File,
    /// The last commit that was acknowledged before this start, or 0 if that is not known.
    pub(super) acknowledged: u64,
}

impl Folder {
    pub(super) fn lock(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        let commit_file = open_private(&path.join(COMMIT_FILE_NAME))?;
        // Some file systems have no locks.
        if let Err(TryLockError::WouldBlock) = commit_file.try_lock() {
            return Err(io::Error::other(IN_USE));
        }
        let mut text = Vec::new();
        (&commit_file).take(64).read_to_end(&mut text)?;
        let acknowledged = str::from_utf8(&text).ok().and_then(|text| text.trim().parse().ok());
        if acknowledged.is_none() && !text.is_empty() {
            tracing::warn!("{COMMIT_FILE_NAME} is damaged, so {FILE_NAME} cannot be checked for lost moves");
            commit_file.set_len(0)?;
        }
        Ok(Self { path: path.to_owned(), commit_file, acknowledged: acknowledged.unwrap_or(0) })
    }

    /// The database's file. If there is none, `create` makes it under another name, so that a kill or a
    /// full disk leaves a whole database or none.
    pub(super) fn database(&mut self, create: impl FnOnce(File) -> io::Result<()>) -> io::Result<File> {
        let path = self.path.join(FILE_NAME);
        let place = path.display();
        match File::open(&path).and_then(is_blank) {
            Ok(false) => return open_private(&path),
            Ok(true) if self.acknowledged > 0 => {
                return Err(io::Error::other(
                    "it has been emptied; move the file away to start with no tables",
                ));
            }
            Ok(true) => tracing::warn!("{place} is empty; starting with no tables"),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) if self.acknowledged > 0 => tracing::warn!("{place} is gone; starting with no tables"),
            Err(_) => {}
        }
        self.acknowledged = 0;
        self.acknowledge(0)?;
        self.commit_file.sync_all()?;
        let new_path = self.path.join(NEW_FILE_NAME);
        let file = open_private(&new_path)?;
        file.set_len(0)?;
        create(file).and_then(|()| fs::rename(&new_path, &path)).inspect_err(|_| {
            fs::remove_file(&new_path).ok();
        })?;
        // Makes the new name durable, where a folder can be synced at all.
        File::open(&self.path).and_then(|folder| folder.sync_all()).ok();
        open_private(&path)
    }

    pub(super) fn acknowledge(&mut self, commit: u64) -> io::Result<()> {
        self.commit_file.rewind()?;
        self.commit_file.write_all(format!("{commit:020}\n").as_bytes())
    }
}

/// Whether a file holds no data: it has no length, or redb was stopped while it created the file in place,
/// as it did in the first release. It writes its magic number last.
fn is_blank(file: File) -> io::Result<bool> {
    const MAGIC_BYTES: usize = 9;
    const HEADER_BYTES: usize = 320;
    for (offset, byte) in io::BufReader::new(file).bytes().enumerate() {
        if byte? != 0 && !(MAGIC_BYTES..HEADER_BYTES).contains(&offset) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The database holds seeds and tokens, so other users of the computer must not read it.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}
