//! `.windows/`, in which each window locks a file named by its id. The system releases the lock when the
//! process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

const FOLDER: &str = ".windows";
/// Ids fit in an `f64`, so that JavaScript and other JSON readers keep them exact.
const ID_BITS: u32 = 53;

pub(super) struct OpenWindows {
    id: u64,
    own_file: Option<(PathBuf, File)>,
}

impl OpenWindows {
    pub(super) fn new() -> Self {
        Self { id: crate::entropy() >> (u64::BITS - ID_BITS), own_file: None }
    }

    pub(super) fn own_id(&self) -> u64 {
        self.id
    }

    /// Marks this window as open, and removes the files of dead ones.
    ///
    /// Only the holder of the data folder's lock may do so, or a file could be removed before it is locked.
    pub(super) fn register(&mut self, root: &Path) -> io::Result<()> {
        if self.own_file.as_ref().is_some_and(|(path, _)| path.exists()) {
            return Ok(());
        }
        let folder = root.join(FOLDER);
        fs::create_dir_all(&folder)?;
        for entry in fs::read_dir(&folder)?.flatten() {
            if !is_locked(&entry.path()) {
                fs::remove_file(entry.path()).ok();
            }
        }
        let path = folder.join(self.id.to_string());
        let file = super::lock::open(&path)?;
        file.try_lock()?;
        self.own_file = Some((path, file));
        Ok(())
    }

    pub(super) fn is_open(&self, root: &Path, id: u64) -> bool {
        id == self.id || is_locked(&root.join(FOLDER).join(id.to_string()))
    }
}

impl Drop for OpenWindows {
    fn drop(&mut self) {
        if let Some((path, file)) = self.own_file.take() {
            drop(file);
            fs::remove_file(path).ok();
        }
    }
}

/// The probe is a shared lock, so that two probes do not mistake each other for the window.
fn is_locked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
