//! What a shell needs to reload assets. The shell watches and reads the files.

use std::sync::{Mutex, PoisonError};
use std::{fmt, io};

use super::file::{AnyLoader, FilesRead};
use super::{__AssetSource, AssetError, AssetFile, Value};

enum Watcher {
    /// No shell watches yet. These are kept for one that will.
    Absent(Vec<WatchedAsset>),
    Present(Box<dyn Fn(WatchedAsset) + Send>),
}

static WATCHER: Mutex<Watcher> = Mutex::new(Watcher::Absent(Vec::new()));

/// An [`Asset`](crate::Asset) of a debug build that is in use, for a shell to reload.
pub struct WatchedAsset {
    pub(super) source: &'static __AssetSource,
    pub(super) package: &'static str,
    pub(super) load: Box<AnyLoader>,
    pub(super) files: FilesRead,
}

impl WatchedAsset {
    /// Hands `watch` every such asset: those in use at once, and the others at their first use. A release has none.
    pub fn subscribe(watch: impl Fn(Self) + Send + 'static) {
        let mut watcher = WATCHER.lock().unwrap_or_else(PoisonError::into_inner);
        if let Watcher::Absent(waiting) = &mut *watcher {
            waiting.drain(..).for_each(&watch);
        }
        *watcher = Watcher::Present(Box::new(watch));
    }

    pub(super) fn announce(self) {
        match &mut *WATCHER.lock().unwrap_or_else(PoisonError::into_inner) {
            Watcher::Absent(waiting) => waiting.push(self),
            Watcher::Present(watch) => watch(self),
        }
    }

    /// The folder of the package that it was built from.
    pub fn package(&self) -> &'static str {
        self.package
    }

    /// The files that its latest load asked for, whether or not that worked, as paths from the [package](Self::package).
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Decodes it again from what `read` gives for each path, unless no file has changed.
    ///
    /// After an error the asset keeps its value. Changed files and their values are never freed.
    pub fn reload(
        &mut self,
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Option<Result<ReloadedAsset, AssetError>> {
        if self.files.iter().all(|(path, known)| read(path).ok().as_deref() == *known) {
            return None;
        }
        let mut read_and_keep = |path: &str| {
            let bytes = read(path)?;
            let unchanged = self.files.get(path).copied().flatten().filter(|known| *known == bytes);
            Ok(unchanged.unwrap_or_else(|| bytes.leak()))
        };
        let (value, files) = AssetFile::load(self.source.path(), &mut read_and_keep, &self.load);
        self.files = files;
        Some(value.map(|value| ReloadedAsset { source: self.source, value }))
    }
}

/// An asset's new value, which the game does not see yet.
pub struct ReloadedAsset {
    source: &'static __AssetSource,
    value: Box<Value>,
}

impl ReloadedAsset {
    /// The asset's path, as `asset!` was given it.
    pub fn path(&self) -> &'static str {
        self.source.path()
    }

    /// Makes it the asset's value. Call it between ticks, and then draw again with nothing cached.
    pub fn apply(self) {
        *self.source.reloaded.write().unwrap_or_else(PoisonError::into_inner) = Some(Box::leak(self.value));
    }
}

impl fmt::Debug for WatchedAsset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WatchedAsset({:?})", self.source.path())
    }
}

impl fmt::Debug for ReloadedAsset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReloadedAsset({:?})", self.path())
    }
}
