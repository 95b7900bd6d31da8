//! The data folder, which several games may use at once.

mod changes;
mod lock;
mod open_windows;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use changes::ChangeTracker;
use lock::Lock;
use open_windows::OpenWindows;
use parlor_engine::Files;
use parlor_engine::embed::InheritedFiles;

use crate::file::{read_limited, sync_folder, write_atomically};

/// Where the platform keeps programs' data folders.
pub(crate) fn platform_data_dir() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned())
}

/// One window's access to the data folder.
pub(crate) struct Disk {
    /// `None` where the platform names no home folder.
    root: Option<PathBuf>,
    lock: Lock,
    windows: OpenWindows,
    changes: ChangeTracker,
    /// The folder that all games once shared, if it is there and is not this one.
    inherited: Option<Box<Self>>,
}

impl Disk {
    /// A game's own folder in `parent`.
    pub(crate) fn named(parent: Option<&Path>, name: &str) -> Self {
        let shared = parent.map(|parent| parent.join(InheritedFiles::FOLDER));
        let inherited =
            shared.filter(|shared| !name.eq_ignore_ascii_case(InheritedFiles::FOLDER) && shared.is_dir());
        Self {
            inherited: inherited.map(|shared| Box::new(Self::at(Some(shared)))),
            ..Self::at(parent.map(|parent| parent.join(name)))
        }
    }

    pub(crate) fn at(root: Option<PathBuf>) -> Self {
        Self {
            changes: ChangeTracker::new(root.as_deref()),
            root,
            lock: Lock::default(),
            windows: OpenWindows::new(),
            inherited: None,
        }
    }

    /// Runs `work` while no other game uses the folder. If locking fails, `work` can only read.
    pub(crate) fn with_lock<T>(&mut self, work: impl FnOnce(&mut dyn Files) -> T) -> T {
        if let Some(root) = &self.root {
            self.lock.acquire(root);
        }
        let mut inherited = self.inherited.take();
        let outcome = match &mut inherited {
            Some(shared) => work(&mut InheritedFiles::new(self, &mut **shared)),
            None => work(self),
        };
        self.inherited = inherited;
        self.lock.release();
        outcome
    }

    /// Whether another window has changed a file since this was last asked.
    pub(crate) fn take_changed(&mut self) -> bool {
        self.changes.take()
    }

    /// Makes a change, if the lock is held, and notifies the other windows.
    fn change(&mut self, change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let root = self.path("")?;
        self.lock.check()?;
        self.windows.register(&root)?;
        change()?;
        self.changes.announce();
        Ok(())
    }

    /// The whole names of a folder's wanted entries, sorted. Hidden ones are left out.
    fn entries(&self, folder: &str, is_wanted: fn(&fs::DirEntry) -> bool) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if is_not_found(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let names =
            entries.flatten().filter(is_wanted).filter_map(|entry| entry.file_name().into_string().ok());
        let full_name = |name: String| if folder.is_empty() { name } else { format!("{folder}/{name}") };
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).map(full_name).collect();
        names.sort();
        Ok(names)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self
            .root
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder; name one with --data-dir"))?;
        let stays_inside =
            Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)));
        stays_inside
            .then(|| root.join(name))
            .ok_or_else(|| io::Error::other("the name leads out of the data folder"))
    }
}

fn is_not_found(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Creates a folder and those above it, so that they survive a power cut.
fn create_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    create_folder(parent)?;
    fs::create_dir_all(folder)?;
    sync_folder(parent)
}

/// In seconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

impl Files for Disk {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.path(name).and_then(|path| read_limited(&path, limit)) {
            Err(error) if is_not_found(&error) || self.root.is_none() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        self.change(|| {
            create_folder(folder_of(&path))?;
            write_atomically(&path, contents)
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.path(name)?;
        self.lock.check()?;
        if fs::symlink_metadata(&path).is_err_and(|error| is_not_found(&error)) {
            return Ok(());
        }
        self.change(|| {
            fs::remove_file(&path)?;
            sync_folder(folder_of(&path))
        })
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let from = self.path(from)?;
        let to = self.path(to)?;
        self.change(|| {
            create_folder(folder_of(&to))?;
            fs::rename(&from, &to)?;
            sync_folder(folder_of(&to))?;
            sync_folder(folder_of(&from))
        })
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.entries(folder, |entry| entry.path().is_file())
    }

    /// A link to a folder does not count, as it may lead in a circle or to what is not the games'.
    fn folders(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.entries(folder, |entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }

    fn now(&self) -> u64 {
        now()
    }

    fn window(&self) -> u64 {
        self.windows.own_id()
    }

    fn is_open(&mut self, window: u64) -> bool {
        self.root.as_ref().is_some_and(|root| self.windows.is_open(root, window))
    }
}
