//! `.lock`, which a game holds during each storage job.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// A game that was stopped while it held the lock must not freeze the others.
const MAX_WAIT: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(super) struct Lock {
    held: Option<File>,
    /// Why the last attempt failed.
    failure: Option<io::Error>,
}

impl Lock {
    pub(super) fn acquire(&mut self, root: &Path) {
        // After one timeout, do not wait again until the holder has let go.
        let is_stuck = self.failure.take().is_some_and(|error| error.kind() == io::ErrorKind::ResourceBusy);
        let path = root.join(".lock");
        let timeout = if is_stuck { Duration::ZERO } else { MAX_WAIT };
        match super::create_folder(root).and_then(|()| lock(&path, timeout)) {
            Ok(file) => self.held = Some(file),
            Err(error) => {
                let cause = format!("cannot lock {}: {error}", path.display());
                self.failure = Some(io::Error::new(error.kind(), cause));
            }
        }
    }

    pub(super) fn release(&mut self) {
        // Windows may take its time to unlock a file that is only closed.
        if let Some(file) = self.held.take() {
            file.unlock().ok();
        }
    }

    /// Fails with the cause unless the lock is held.
    pub(super) fn check(&self) -> io::Result<()> {
        match (&self.held, &self.failure) {
            (Some(_), _) => Ok(()),
            (None, Some(error)) => Err(io::Error::new(error.kind(), error.to_string())),
            (None, None) => Err(io::Error::other("the data folder is not locked")),
        }
    }
}

/// Opens with write access, since Windows will not lock a file that is open only for appending.
pub(super) fn open(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path)
}

fn lock(path: &Path, timeout: Duration) -> io::Result<File> {
    let file = open(path)?;
    let started_at = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if started_at.elapsed() < timeout => {
                std::thread::sleep(RETRY_INTERVAL)
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::new(io::ErrorKind::ResourceBusy, "another program holds it"));
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}
