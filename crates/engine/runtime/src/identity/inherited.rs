//! Finds what a game stored when all games shared one folder.

use std::io;

use crate::Files;

/// The names of the inherited files that the game has removed, each ended by a zero byte.
const REMOVED: &str = ".removed";
const MAX_BYTES: u64 = 1 << 30;

/// A game's own files, laid over those of the folder that all games once shared. It is for shells.
///
/// Nobody knows which of the shared files are whose, but a game asks only for its own. So each is read from there until
/// the game replaces or removes it. The shared folder is never changed, and there is no migration to interrupt.
pub struct InheritedFiles<'a> {
    own: &'a mut dyn Files,
    shared: &'a mut dyn Files,
    /// The files that were last read from `shared`, for messages about them.
    read_from_shared: Vec<String>,
}

impl<'a> InheritedFiles<'a> {
    /// The name of the folder that was shared.
    pub const FOLDER: &'static str = "parlor";

    /// Only `own` is written to, so only it needs a lock.
    pub fn new(own: &'a mut dyn Files, shared: &'a mut dyn Files) -> Self {
        Self { own, shared, read_from_shared: Vec::new() }
    }

    fn removed(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.own.read(REMOVED, MAX_BYTES)?.unwrap_or_default())
    }

    fn is_inherited(&mut self, name: &str) -> io::Result<bool> {
        Ok(has(self.shared, name) && !is_listed(&self.removed()?, name))
    }

    /// Call it before the game's own file goes, or a crash in between would bring the older one back.
    fn disinherit(&mut self, name: &str) -> io::Result<()> {
        if self.is_inherited(name)? {
            let removed = [&self.removed()?, name.as_bytes(), b"\0"].concat();
            self.own.write(REMOVED, &removed)?;
        }
        Ok(())
    }
}

fn has(files: &mut dyn Files, name: &str) -> bool {
    files
        .read(name, 0)
        .map_or_else(|error| error.kind() == io::ErrorKind::FileTooLarge, |file| file.is_some())
}

fn is_listed(names: &[u8], name: &str) -> bool {
    names.split(|&byte| byte == 0).any(|listed| listed == name.as_bytes())
}

impl Files for InheritedFiles<'_> {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.own.read(name, limit)? {
            None if self.is_inherited(name)? => {
                self.read_from_shared.push(name.to_owned());
                self.shared.read(name, limit)
            }
            own => Ok(own),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.read_from_shared.retain(|read| read != name);
        self.own.write(name, contents)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.disinherit(name)?;
        self.own.remove(name)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        if !has(self.own, from) && self.is_inherited(from)? {
            let contents = self.shared.read(from, MAX_BYTES)?.ok_or(io::ErrorKind::NotFound)?;
            self.own.write(from, &contents)?;
        }
        self.disinherit(from)?;
        self.own.rename(from, to)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let removed = self.removed()?;
        let mut names = self.shared.list(folder).unwrap_or_default();
        names.retain(|name| !is_listed(&removed, name));
        names.extend(self.own.list(folder)?.into_iter().filter(|name| name != REMOVED));
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// The shared folder's own subfolders are left out, since most are other games'.
    fn folders(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.own.folders(folder)?;
        if !folder.is_empty() {
            names.extend(self.shared.folders(folder).unwrap_or_default());
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    fn locate(&self, name: &str) -> String {
        if self.read_from_shared.iter().any(|read| read == name) {
            self.shared.locate(name)
        } else {
            self.own.locate(name)
        }
    }

    fn now(&self) -> u64 {
        self.own.now()
    }

    fn window(&self) -> u64 {
        self.own.window()
    }

    fn is_open(&mut self, window: u64) -> bool {
        self.own.is_open(window)
    }
}

impl std::fmt::Debug for InheritedFiles<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("InheritedFiles")
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::Rng;

    use super::*;
    use crate::MemoryFiles;

    const NAMES: [&str; 4] = ["a", "b", "saves/1", "saves/2"];

    fn contents(files: &mut dyn Files) -> ([Option<Vec<u8>>; 4], [Vec<String>; 2]) {
        (
            NAMES.map(|name| files.read(name, 99).unwrap()),
            ["", "saves"].map(|folder| files.list(folder).unwrap()),
        )
    }

    #[test]
    fn it_acts_as_a_copy_would_and_a_kill_leaves_each_change_whole_or_undone() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let mut shared = MemoryFiles::default();
            for name in &NAMES[1..] {
                shared.write(name, name.as_bytes()).unwrap();
            }
            let original = shared.contents.clone();
            let mut copy = shared.clone();
            let mut own = MemoryFiles::default();
            for step in 0..12 {
                let [name, other] = [(); 2].map(|()| NAMES[rng.int(0..=3) as usize]);
                let kind = rng.int(0..=2);
                let change = |files: &mut dyn Files| match kind {
                    0 => files.write(name, &[step]),
                    1 => files.remove(name),
                    _ => files.rename(name, other),
                };
                own.changes_left = Some(rng.int(0..=4) as u32);
                let mut files = InheritedFiles::new(&mut own, &mut shared);
                if change(&mut files).is_ok() || contents(&mut files) != contents(&mut copy) {
                    change(&mut copy).unwrap();
                }
                assert_eq!(contents(&mut files), contents(&mut copy), "seed {seed}, step {step}");
            }
            assert_eq!(shared.contents, original);
        }
    }
}
