//! `.changed`, a random stamp that every change rewrites, so that one small read detects changes.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

type Stamp = [u8; 8];

pub(super) struct ChangeTracker {
    path: Option<PathBuf>,
    last_seen: Stamp,
    is_changed: bool,
}

impl ChangeTracker {
    pub(super) fn new(root: Option<&Path>) -> Self {
        let path = root.map(|root| root.join(".changed"));
        let mut changes = Self { path, last_seen: Stamp::default(), is_changed: false };
        changes.take();
        changes
    }

    /// Whether another window has made a change since the last call.
    pub(super) fn take(&mut self) -> bool {
        self.poll();
        std::mem::take(&mut self.is_changed)
    }

    /// Tells the other windows of a change. Call it under the lock.
    pub(super) fn announce(&mut self) {
        self.poll();
        let Some(path) = &self.path else { return };
        let stamp = crate::entropy().to_le_bytes();
        // Written in place, which needs no free space. It is only a hint, so it need not be synced or succeed.
        if super::lock::open(path).and_then(|mut file| file.write_all(&stamp)).is_ok() {
            self.last_seen = stamp;
        }
    }

    fn poll(&mut self) {
        let Some(path) = &self.path else { return };
        let mut stamp = Stamp::default();
        if File::open(path).and_then(|mut file| file.read_exact(&mut stamp)).is_ok() {
            self.is_changed |= stamp != self.last_seen;
            self.last_seen = stamp;
        }
    }
}
