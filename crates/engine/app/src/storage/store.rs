//! Reading and writing under the rules that keep a player's files safe.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use parlor_core::FormatError;
use parlor_core::sealed::{self, Format};
use parlor_runtime::Files;

/// A problem with a stored file that the player should be told of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileProblem {
    /// It was damaged, and has been renamed.
    SetAside {
        file: String,
        cause: String,
    },
    /// It cannot be used, and will not be overwritten.
    LeftAlone {
        file: String,
        cause: String,
    },
    /// A save that the game's rules no longer play. The cause is empty unless there is more to say.
    Outdated {
        file: String,
        cause: String,
    },
    /// One value in it was skipped.
    Ignored {
        file: String,
        cause: String,
    },
    NotWritten {
        file: String,
        cause: String,
    },
}

impl FileProblem {
    pub(crate) fn file_and_cause(&self) -> (&str, &str) {
        let (Self::SetAside { file, cause }
        | Self::LeftAlone { file, cause }
        | Self::Outdated { file, cause }
        | Self::Ignored { file, cause }
        | Self::NotWritten { file, cause }) = self;
        (file, cause)
    }
}

pub(crate) enum Opened<T> {
    Found(T),
    /// There is no such file, or no longer one.
    Absent,
    /// The file is there and cannot be used, so nothing may be written over it.
    Blocked,
}

impl<T> Opened<T> {
    pub(crate) fn found(self) -> Option<T> {
        if let Self::Found(value) = self { Some(value) } else { None }
    }
}

/// [`Files`], and the problems met so far.
pub(crate) struct Store<'a> {
    pub(crate) files: &'a mut dyn Files,
    pub(crate) problems: Vec<FileProblem>,
}

impl<'a> Store<'a> {
    pub(crate) fn new(files: &'a mut dyn Files) -> Self {
        Self { files, problems: Vec::new() }
    }

    /// Reads a file. A damaged one is set aside, and one from another release is left alone.
    pub(crate) fn open<T>(
        &mut self,
        name: &str,
        limit: u64,
        parse: impl FnOnce(&[u8]) -> Result<T, FormatError>,
    ) -> Opened<T> {
        let parsed = match self.files.read(name, limit) {
            Ok(None) => return Opened::Absent,
            Ok(Some(bytes)) => parse(&bytes),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(FormatError::TooLarge(limit)),
            Err(error) => return self.leave_alone(name, error.to_string()),
        };
        match parsed {
            Ok(value) => Opened::Found(value),
            Err(error @ (FormatError::Newer { .. } | FormatError::Outdated { .. })) => {
                self.leave_alone(name, error.to_string())
            }
            Err(error) => self.set_aside(name, error.to_string()),
        }
    }

    /// Reports a save that the rules no longer play. With `is_replaced` it is renamed, so that it is not offered again.
    pub(crate) fn keep_outdated(&mut self, name: &str, cause: String, is_replaced: bool) {
        let aside = is_replaced.then(|| self.rename_aside(name, "outdated")).flatten();
        let file = self.files.locate(aside.as_deref().unwrap_or(name));
        self.problems.push(FileProblem::Outdated { file, cause });
    }

    /// Returns the file's new name, which no other had.
    fn rename_aside(&mut self, name: &str, label: &str) -> Option<String> {
        let taken = self.list(name.rsplit_once('/').map_or("", |(folder, _)| folder));
        let free =
            (1..).map(|number| format!("{name}.{label}-{number}")).find(|aside| !taken.contains(aside));
        free.filter(|aside| self.files.rename(name, aside).is_ok())
    }

    pub(crate) fn set_aside<T>(&mut self, name: &str, cause: String) -> Opened<T> {
        match self.rename_aside(name, "damaged") {
            Some(aside) => {
                self.problems.push(FileProblem::SetAside { file: self.files.locate(&aside), cause });
                Opened::Absent
            }
            None => self.leave_alone(name, cause),
        }
    }

    /// Returns whether it worked.
    pub(crate) fn write(&mut self, name: &str, contents: Result<Vec<u8>, FormatError>) -> bool {
        let written =
            contents.map_err(io::Error::other).and_then(|contents| self.files.write(name, &contents));
        self.record_failure(name, written)
    }

    pub(crate) fn remove(&mut self, name: &str) {
        let removed = self.files.remove(name);
        self.record_failure(name, removed);
    }

    pub(crate) fn list(&mut self, folder: &str) -> Vec<String> {
        self.files.list(folder).unwrap_or_default()
    }

    pub(crate) fn load<T: DeserializeOwned>(&mut self, name: &str, format: Format) -> Opened<T> {
        self.open(name, sealed::MAX_BYTES, |bytes| sealed::read(bytes, format, |lines| lines.read()))
    }

    /// Changes what is stored now, not what this run once read, so that two games lose nothing of each other's.
    pub(crate) fn update<T: Serialize + DeserializeOwned + Default>(
        &mut self,
        name: &str,
        format: Format,
        change: impl FnOnce(&mut T),
    ) -> Result<(), FileProblem> {
        let mut value = match self.load(name, format) {
            Opened::Found(value) => value,
            Opened::Absent => T::default(),
            Opened::Blocked => return self.latest_problem(),
        };
        change(&mut value);
        if self.write(name, sealed::write(format, &value)) { Ok(()) } else { self.latest_problem() }
    }

    fn latest_problem(&self) -> Result<(), FileProblem> {
        self.problems.last().cloned().map_or(Ok(()), Err)
    }

    fn leave_alone<T>(&mut self, name: &str, cause: String) -> Opened<T> {
        self.problems.push(FileProblem::LeftAlone { file: self.files.locate(name), cause });
        Opened::Blocked
    }

    fn record_failure(&mut self, name: &str, outcome: io::Result<()>) -> bool {
        if let Err(error) = &outcome {
            self.problems
                .push(FileProblem::NotWritten { file: self.files.locate(name), cause: error.to_string() });
        }
        outcome.is_ok()
    }
}
