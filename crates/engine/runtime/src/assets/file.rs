//! What a kind of asset reads from.

use std::collections::BTreeMap;
use std::error::Error;
use std::{fmt, io};

use super::{AssetError, Value};

/// The files that a load asked for, with the contents of those that it got.
pub(super) type FilesRead = BTreeMap<String, Option<&'static [u8]>>;
pub(super) type AnyLoader = dyn Fn(&mut AssetFile) -> Result<Box<Value>, Box<dyn Error>> + Send;
type Reader<'a> = dyn FnMut(&str) -> io::Result<&'static [u8]> + 'a;

/// The file that an asset is [loaded](crate::Load) from, and the way to its neighbours.
pub struct AssetFile<'a> {
    path: &'static str,
    bytes: &'static [u8],
    read: &'a mut Reader<'a>,
    files: FilesRead,
}

impl<'a> AssetFile<'a> {
    pub(super) fn load(
        path: &'static str,
        read: &'a mut Reader<'a>,
        load: &AnyLoader,
    ) -> (Result<Box<Value>, AssetError>, FilesRead) {
        let mut file = Self { path, bytes: &[], read, files: FilesRead::new() };
        let value = file.read(&normalize(path)).map_err(Into::into).and_then(|bytes| {
            file.bytes = bytes;
            load(&mut file)
        });
        (value.map_err(|cause| AssetError { path, cause: cause.to_string() }), file.files)
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> &'static str {
        self.path.rsplit_once('/').map_or(self.path, |(_, name)| name)
    }

    /// The file's contents.
    pub fn bytes(&self) -> &'static [u8] {
        self.bytes
    }

    /// The contents of another file, by its path from this one's folder. The asset is reloaded when that changes too.
    pub fn neighbour(&mut self, path: &str) -> io::Result<&'static [u8]> {
        let path = normalize(&format!("{}/../{path}", self.path));
        self.read(&path).map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))
    }

    fn read(&mut self, path: &str) -> io::Result<&'static [u8]> {
        let known = self.files.entry(path.to_owned()).or_default();
        let bytes = known.map_or_else(|| (self.read)(path), Ok)?;
        *known = Some(bytes);
        Ok(bytes)
    }
}

impl fmt::Debug for AssetFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AssetFile({:?})", self.path)
    }
}

/// The one spelling of a relative path: `/` between folders, no `.`, and `..` only at the start.
pub(super) fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
