//! Stored files, as a shell provides them.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// The place where games keep things. Names are relative, with `/` between folders.
///
/// A game reaches it only inside [`Tick::storage`](crate::Tick::storage).
pub trait Files {
    /// A file's contents, or `None` if there is no such file.
    ///
    /// One larger than `limit` bytes is refused unread, with [`io::ErrorKind::FileTooLarge`].
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>>;

    /// Makes or replaces a file in one step: a crash leaves the old contents or the new.
    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// Removes a file, if it is there.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Gives a file another name.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// The whole names of the files directly in a folder, sorted. Empty if there is no such folder.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// The whole names of the folders directly in a folder, sorted. Exporting a player's data needs it.
    fn folders(&mut self, _folder: &str) -> io::Result<Vec<String>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Where a person would find the file, for messages.
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The time in seconds since 1970, to date what is stored.
    fn now(&self) -> u64;

    /// Identifies this window or tab among all that have ever shared the files.
    fn window(&self) -> u64 {
        0
    }

    /// Whether another [`window`](Self::window) is still open. One that has closed or crashed owns nothing.
    fn is_open(&mut self, _window: u64) -> bool {
        false
    }
}

/// What [`Files::folders`] answers, for a store that has only the whole `names` of files.
pub fn folders_among(names: &mut dyn Iterator<Item = &String>, folder: &str) -> Vec<String> {
    let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let found = names.filter_map(|name| Some(&name[..prefix.len() + name.strip_prefix(&prefix)?.find('/')?]));
    found.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
}

/// [`Files`] that are only in memory, for tests and headless runs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MemoryFiles {
    /// Each file's contents by name.
    pub contents: BTreeMap<String, Vec<u8>>,
    /// If set, every change fails with this, as on a full or read-only disk.
    pub failure: Option<io::ErrorKind>,
    /// If set, only this many more changes succeed, as when a disk fills or the program is killed.
    pub changes_left: Option<u32>,
    /// What [`Files::now`] answers.
    pub time: u64,
    /// What [`Files::window`] answers.
    pub window: u64,
    /// The windows that [`Files::is_open`] finds open.
    pub open_windows: BTreeSet<u64>,
}

impl MemoryFiles {
    fn writable(&mut self) -> io::Result<&mut BTreeMap<String, Vec<u8>>> {
        if let Some(left) = &mut self.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        self.failure.map_or(Ok(&mut self.contents), |kind| Err(kind.into()))
    }
}

impl Files for MemoryFiles {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.contents.get(name) {
            Some(contents) if contents.len() as u64 > limit => Err(io::ErrorKind::FileTooLarge.into()),
            contents => Ok(contents.cloned()),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.writable()?.insert(name.to_owned(), contents.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.writable()?.remove(name);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let contents = self.writable()?.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.contents.insert(to.to_owned(), contents);
        Ok(())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let is_inside = |name: &&String| name.rsplit_once('/').unwrap_or(("", name)).0 == folder;
        Ok(self.contents.keys().filter(is_inside).cloned().collect())
    }

    fn folders(&mut self, folder: &str) -> io::Result<Vec<String>> {
        Ok(folders_among(&mut self.contents.keys(), folder))
    }

    fn now(&self) -> u64 {
        self.time
    }

    fn window(&self) -> u64 {
        self.window
    }

    fn is_open(&mut self, window: u64) -> bool {
        self.open_windows.contains(&window)
    }
}
