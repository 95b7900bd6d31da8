//! Files on disk: the data folder, and those that the command line names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use parlor_engine::{Files, FormatError};

use crate::Failure;

/// A game that was stopped while it held the lock must not freeze the others for good.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(5);

pub(crate) fn usual_data_dir() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|dirs| dirs.data_dir().join("parlor"))
}

/// The data folder.
pub(crate) struct Disk {
    /// `None` where the platform names no home folder.
    root: Option<PathBuf>,
    is_locked: bool,
}

impl Disk {
    pub(crate) fn at(data_dir: Option<PathBuf>) -> Self {
        Self { root: data_dir.or_else(usual_data_dir), is_locked: false }
    }

    /// Runs `work` while no other game uses the folder. One that cannot be locked can still be read.
    pub(crate) fn with_lock<T>(&mut self, work: impl FnOnce(&mut dyn Files) -> T) -> T {
        let lock = self.lock();
        self.is_locked = lock.is_ok();
        work(self)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        let (file, began) =
            (File::options().create(true).append(true).open(self.path(".lock")?)?, Instant::now());
        loop {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) if began.elapsed() < LONGEST_LOCK_WAIT => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                outcome => return outcome.map(|()| file).map_err(io::Error::from),
            }
        }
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

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

impl Files for Disk {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.path(name).and_then(|path| read_limited(&path, limit)) {
            Err(error) if is_absent(&error) || self.root.is_none() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn write(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        // Under the lock one name serves every write, so crashes leave no growing litter.
        replace(&path, &if self.is_locked { ".writing".to_owned() } else { own_draft_name() }, contents)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let names = entries
            .flatten()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok());
        let whole = |name: String| if folder.is_empty() { name } else { format!("{folder}/{name}") };
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).map(whole).collect();
        names.sort();
        Ok(names)
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }

    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
    }
}

/// Reads a file that a person named. One larger than `limit` bytes is refused at once.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Failure> {
    read_limited(path, limit).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Failure::in_file(path, FormatError::TooLarge(limit)),
        _ => Failure::in_file(path, format!("cannot read it: {error}")),
    })
}

/// Writes a file that a person named, in one step: a crash leaves the old contents or the new.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    replace(path, &own_draft_name(), contents).map_err(|error| cannot_write(path, &error))
}

/// Finds out before a run, not after it, that its output has nowhere to go.
pub(crate) fn check_writable(path: &Path) -> Result<(), Failure> {
    let draft = path.with_file_name(own_draft_name());
    let outcome = match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => File::create(&draft).and_then(|_| fs::remove_file(&draft)),
    };
    outcome.map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(path, format!("cannot write it: {error}"))
}

fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (file, mut contents) = (File::open(path)?, Vec::new());
    // A pipe or device has no length to check beforehand.
    let fits = file.metadata()?.len() <= limit
        && file.take(limit.saturating_add(1)).read_to_end(&mut contents)? as u64 <= limit;
    if fits { Ok(contents) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

fn own_draft_name() -> String {
    format!(".writing-{}", std::process::id())
}

fn replace(path: &Path, draft_name: &str, contents: &[u8]) -> io::Result<()> {
    // A rename would put a plain file in the place of a device, a pipe or a link.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, contents);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(draft_name);
    let written =
        File::create(&draft).and_then(|mut file| file.write_all(contents).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_written_listed_limited_and_removed() {
        let folder = tempfile::tempdir().unwrap();
        Disk::at(Some(folder.path().join("new"))).with_lock(|files| {
            assert_eq!(files.read("game/b", 9).unwrap(), None);
            files.write("game/b", b"four").unwrap();
            files.write("game/a", b"").unwrap();
            assert_eq!(files.list("game").unwrap(), ["game/a", "game/b"]);
            assert_eq!(files.read("game/b", 4).unwrap().unwrap(), b"four");
            assert_eq!(files.read("game/b", 3).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
            files.remove("game/a").unwrap();
            files.remove("game/a").unwrap();
            assert_eq!(files.list("game").unwrap(), ["game/b"]);
            assert!(files.write("../outside", b"").is_err());
        });
    }

    #[test]
    fn games_that_update_one_file_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let append = |files: &mut dyn Files| {
            let contents = files.read("tally", 999).unwrap().unwrap_or_default();
            files.write("tally", &[&contents[..], b"|"].concat()).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..20).for_each(|_| Disk::at(Some(folder.path().into())).with_lock(append)));
            }
        });
        assert_eq!(fs::read(folder.path().join("tally")).unwrap().len(), 80);
    }

    /// The other half of the test below, which runs it as a process of its own.
    fn write_for_ever(folder: PathBuf) -> ! {
        let mut disk = Disk::at(Some(folder));
        loop {
            for byte in [b'a', b'b'] {
                disk.with_lock(|files| files.write("save", &vec![byte; 1 << 20])).unwrap();
            }
        }
    }

    #[test]
    fn a_killed_writer_leaves_the_old_file_or_the_new() {
        if let Some(folder) = std::env::var_os("PARLOR_TEST_WRITER") {
            write_for_ever(folder.into());
        }
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("save");
        for round in 0..25 {
            let mut command = std::process::Command::new(std::env::current_exe().unwrap());
            command
                .arg("a_killed_writer")
                .env("PARLOR_TEST_WRITER", folder.path())
                .stdout(std::process::Stdio::null());
            let mut writer = command.spawn().unwrap();
            while !save.exists() && writer.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            std::thread::sleep(Duration::from_micros(round * 900));
            writer.kill().unwrap();
            writer.wait().unwrap();
            let contents = fs::read(&save).unwrap();
            assert!(
                contents == vec![b'a'; 1 << 20] || contents == vec![b'b'; 1 << 20],
                "torn in round {round}"
            );
        }
        assert!(
            fs::read_dir(folder.path()).unwrap().count() <= 3,
            "the save, the lock and at most one draft"
        );
    }
}
