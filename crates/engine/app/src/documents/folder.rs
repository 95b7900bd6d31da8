//! Reading and changing the files of a folder.

use std::io;

use super::{Conflict, Document, DocumentError, Stamp, names};
use parlor_core::FormatError;
use parlor_runtime::Files;

type DocumentResult<T> = Result<T, DocumentError>;
type Retitle = fn(&[u8], &str) -> Result<Vec<u8>, String>;

/// A folder of files that each hold a `T`. Names are compared without regard to letter case, on every system.
#[derive(Debug)]
pub struct Folder<T> {
    path: &'static str,
    max_bytes: u64,
    parse: fn(&str, &[u8]) -> Result<T, String>,
    extension: &'static str,
    reserved: &'static [&'static str],
    retitle: Option<Retitle>,
}

impl<T> Clone for Folder<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Folder<T> {}

impl<T> Folder<T> {
    /// The folder at `path` among the stored files. `parse` is given a file's name and contents.
    pub const fn new(
        path: &'static str,
        max_bytes: u64,
        parse: fn(&str, &[u8]) -> Result<T, String>,
    ) -> Self {
        Self { path, max_bytes, parse, extension: "", reserved: &[], retitle: None }
    }

    /// Of only the files that end in `extension`, such as `.toml`. New files get it.
    pub const fn extension(self, extension: &'static str) -> Self {
        Self { extension, ..self }
    }

    /// With names that no new file may have.
    pub const fn reserving(self, reserved: &'static [&'static str]) -> Self {
        Self { reserved, ..self }
    }

    /// For documents that hold their own name. Renaming one stores what `retitle` makes of its contents
    /// and the new name, and leaves the file's name as it is.
    pub const fn named_inside(self, retitle: Retitle) -> Self {
        Self { retitle: Some(retitle), ..self }
    }

    /// Where it is among the stored files.
    pub fn directory(&self) -> &'static str {
        self.path
    }

    /// Where the file `name` is among the stored files.
    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.path)
    }

    /// The file name nearest to `wanted` that every system takes, with the extension.
    pub fn file_name(&self, wanted: &str) -> String {
        names::well_formed(wanted) + self.extension
    }

    /// Every file, readable or not, in the order of their names.
    pub fn list(&self, files: &mut dyn Files) -> DocumentResult<Vec<Document<T>>> {
        Ok(self.names(files)?.iter().filter_map(|name| self.read(files, name)).collect())
    }

    /// The file `name`, if there is one.
    pub fn read(&self, files: &mut dyn Files, name: &str) -> Option<Document<T>> {
        let path = self.path(name);
        let (value, bytes) = match files.read(&path, self.max_bytes).transpose()? {
            Ok(bytes) => ((self.parse)(name, &bytes), bytes),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                (Err(FormatError::TooLarge(self.max_bytes).to_string()), Vec::new())
            }
            Err(error) => (Err(error.to_string()), Vec::new()),
        };
        let value = value.map_err(|cause| format!("{}: {cause}", files.locate(&path)));
        Some(Document { stamp: Stamp::new(name, &bytes), bytes, value })
    }

    /// The [file name](Self::file_name) for `wanted`, numbered if that is in use.
    pub fn unused_name(&self, files: &mut dyn Files, wanted: &str) -> DocumentResult<String> {
        let taken = self.names(files)?;
        let stem = names::well_formed(wanted);
        let mut name = self.file_name(wanted);
        let mut number = 1;
        // The file system may treat yet more spellings as the same name, as macOS does with accents.
        while self.is_reserved(&name)
            || taken.iter().any(|other| names::is_same(other, &name))
            || self.read(files, &name).is_some_and(|found| !found.bytes.is_empty())
        {
            number += 1;
            name = format!("{stem}-{number}{}", self.extension);
        }
        Ok(name)
    }

    /// Stores a new file under an [unused name](Self::unused_name).
    pub fn add(&self, files: &mut dyn Files, wanted: &str, contents: &[u8]) -> DocumentResult<Stamp> {
        let name = self.unused_name(files, wanted)?;
        self.write(files, &name, contents)
    }

    /// Stores the file `name`. It replaces only the version `opened`: any other is a
    /// [conflict](DocumentError::Conflict). A file that has gone is made anew.
    pub fn save(
        &self,
        files: &mut dyn Files,
        name: &str,
        contents: &[u8],
        opened: Option<&Stamp>,
    ) -> DocumentResult<Stamp> {
        let Some(found) = self.find(files, name)? else {
            self.check_name(name)?;
            return self.write(files, name, contents);
        };
        let is_readable = found.value.is_ok();
        if is_readable && (Some(&found.stamp) == opened || found.bytes == contents) {
            return self.write(files, found.stamp.name(), contents);
        }
        let was_opened = opened.is_some_and(|opened| opened.name == found.stamp.name);
        Err(DocumentError::Conflict(Conflict { found: found.stamp, was_opened, is_readable }))
    }

    /// Gives the document in the file `from` the name `to`. It replaces no other.
    pub fn rename(&self, files: &mut dyn Files, from: &str, to: &str) -> DocumentResult<Stamp> {
        let document = self.read(files, from).ok_or_else(|| DocumentError::Outdated(from.to_owned()))?;
        if let Some(retitle) = self.retitle {
            let contents = document.value.and_then(|_| retitle(&document.bytes, to));
            return self.write(files, from, &contents.map_err(DocumentError::Failed)?);
        }
        self.check_name(to)?;
        let to = format!("{to}{}", self.extension);
        if let Some(other) = self.find(files, &to)?.filter(|other| other.stamp.name != from) {
            return Err(DocumentError::NameTaken(other.stamp.name));
        }
        if to != from {
            let path = self.path(from);
            files.rename(&path, &self.path(&to)).map_err(|error| failure(files, &path, error))?;
        }
        Ok(Stamp { name: to, ..document.stamp })
    }

    /// Removes a file, unless it has changed since the player saw it.
    pub(super) fn delete(&self, files: &mut dyn Files, seen: &Stamp) -> DocumentResult<()> {
        if self.read(files, seen.name()).is_none_or(|found| found.stamp != *seen) {
            return Err(DocumentError::Outdated(seen.name.clone()));
        }
        let path = self.path(seen.name());
        files.remove(&path).map_err(|error| failure(files, &path, error))
    }

    /// Like [`add`](Self::add), unless a file already holds exactly `contents`. Also returns whether it is new.
    pub(super) fn add_if_new(
        &self,
        files: &mut dyn Files,
        wanted: &str,
        contents: &[u8],
    ) -> DocumentResult<(Stamp, bool)> {
        for name in self.names(files)? {
            if files
                .read(&self.path(&name), self.max_bytes)
                .is_ok_and(|found| found.as_deref() == Some(contents))
            {
                return Ok((Stamp::new(&name, contents), false));
            }
        }
        Ok((self.add(files, wanted, contents)?, true))
    }

    fn names(&self, files: &mut dyn Files) -> DocumentResult<Vec<String>> {
        let paths = files.list(self.path).map_err(|error| failure(files, self.path, error))?;
        let mut names: Vec<_> = paths.iter().filter_map(|path| path.rsplit('/').next()).collect();
        names.retain(|name| name.to_lowercase().ends_with(self.extension));
        names.sort_by_cached_key(|name| name.to_lowercase().trim_end_matches(self.extension).to_owned());
        Ok(names.into_iter().map(str::to_owned).collect())
    }

    /// The file that `name` would be on any system.
    fn find(&self, files: &mut dyn Files, name: &str) -> DocumentResult<Option<Document<T>>> {
        let taken = self.names(files)?;
        let alike = taken.iter().filter(|other| names::is_same(other, name));
        Ok(match alike.min_by_key(|other| *other != name) {
            Some(listed) => self.read(files, listed),
            None if self.check_name(name).is_ok() => {
                self.read(files, name).filter(|found| !found.bytes.is_empty())
            }
            None => None,
        })
    }

    fn is_reserved(&self, name: &str) -> bool {
        names::is_windows_device(name) || self.reserved.iter().any(|reserved| names::is_same(reserved, name))
    }

    fn check_name(&self, name: &str) -> DocumentResult<()> {
        if !names::is_well_formed(name) {
            Err(DocumentError::BadName)
        } else if self.is_reserved(name) {
            Err(DocumentError::ReservedName(name.to_owned()))
        } else {
            Ok(())
        }
    }

    fn write(&self, files: &mut dyn Files, name: &str, contents: &[u8]) -> DocumentResult<Stamp> {
        let path = self.path(name);
        if contents.len() as u64 > self.max_bytes {
            return Err(failure(files, &path, FormatError::TooLarge(self.max_bytes)));
        }
        files.write(&path, contents).map_err(|error| failure(files, &path, error))?;
        Ok(Stamp::new(name, contents))
    }
}

fn failure(files: &dyn Files, path: &str, cause: impl std::fmt::Display) -> DocumentError {
    DocumentError::Failed(format!("{}: {cause}", files.locate(path)))
}
