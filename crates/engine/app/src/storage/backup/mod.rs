//! All of a player's data as one file, to keep or to take to another machine.

mod export;
mod import;
#[cfg(test)]
mod tests;
mod undo;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use import::{ImportError, Imported};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};
pub(crate) use undo::Undo;

use super::paths;
use crate::documents::names;
use parlor_core::FormatError;
use parlor_core::sealed::{self, Format};
use parlor_runtime::{DroppedFile, Files};

const FORMAT: Format = Format { name: "parlor-backup", version: 1 };
/// Of all the files together, unpacked.
const MAX_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 20_000;
/// How many folders deep a file may lie.
const MAX_DEPTH: usize = 6;
const COMPRESSION: u8 = 6;

type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Debug, PartialEq)]
pub(crate) struct Backup {
    /// See [`View::DATA_FOLDER`](crate::View::DATA_FOLDER).
    data_folder: &'static str,
    files: Contents,
    /// In an [`Undo`], the games that had no progress.
    unplayed: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct Index {
    data_folder: String,
    /// Each name and length.
    files: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unplayed: BTreeSet<String>,
}

/// What a stored file is to a backup. A game goes by the name of its folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind<'a> {
    /// It belongs to this machine: a lock, a screenshot, a seat's token or a server's tables.
    Local,
    Settings,
    /// A profile or a save. They must match, since a save may hold chips that the profile has paid.
    Progress(&'a str),
    Records(&'a str),
    Replay,
    /// Anything else, such as a board.
    Document,
}

impl<'a> Kind<'a> {
    fn of(name: &'a str) -> Self {
        let parts: Vec<_> = name.split('/').collect();
        match parts[..] {
            _ if parts.iter().any(|part| part.starts_with('.')) => Self::Local,
            [paths::IMPORTS | "screenshots" | "server", ..]
            | [_, "seats", ..]
            | [_, "journal" | "owners.jsonl"]
            | [.., "tables.redb" | "tables.commit"] => Self::Local,
            [paths::SETTINGS | paths::LOBBY] => Self::Settings,
            [game, "profile.jsonl"] => Self::Progress(game),
            [game, "saves", file] if file.ends_with(".save") => Self::Progress(game),
            [game, "records.jsonl"] => Self::Records(game),
            [_, "replays", file] if file.ends_with(".replay") => Self::Replay,
            _ => Self::Document,
        }
    }
}

/// Whether every system can store a file of this whole name, inside the data folder.
fn is_portable(name: &str) -> bool {
    name.split('/').count() <= MAX_DEPTH + 1
        && name.split('/').all(|part| names::is_well_formed(part) && !names::is_windows_device(part))
}

/// `name` with a number before its extension, if it needs one not to be taken.
fn unused_name(name: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let file_start = name.rfind('/').map_or(0, |slash| slash + 1);
    let (stem, extension) =
        name.split_at(name.rfind('.').filter(|&dot| dot > file_start).unwrap_or(name.len()));
    let mut candidate = name.to_owned();
    let mut number = 1;
    while is_taken(&candidate) {
        number += 1;
        candidate = format!("{stem}-{number}{extension}");
    }
    candidate
}

impl Backup {
    pub(crate) const EXTENSION: &str = ".backup";
    pub(crate) const START: &[u8] = br#"{"format":"parlor-backup""#;

    fn new(data_folder: &'static str, files: Contents) -> Self {
        Self { data_folder, files, unplayed: BTreeSet::new() }
    }

    fn of_kind<'a>(&'a self, kind: Kind<'a>) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
        let prefix = if let Kind::Progress(game) = kind { format!("{game}/") } else { String::new() };
        let inside =
            self.files.range(prefix.clone()..).take_while(move |(name, _)| name.starts_with(&prefix));
        inside.filter(move |(name, _)| Kind::of(name) == kind)
    }

    /// Those for which it has progress or records.
    fn games(&self) -> BTreeSet<&str> {
        let game = |kind| match kind {
            Kind::Progress(game) | Kind::Records(game) => Some(game),
            _ => None,
        };
        self.files
            .keys()
            .map(|name| Kind::of(name))
            .filter_map(game)
            .chain(self.unplayed.iter().map(String::as_str))
            .collect()
    }

    /// Those in which it would replace the player's profile and saves.
    pub(crate) fn games_with_profiles(&self) -> Vec<&str> {
        self.games().into_iter().filter(|game| self.files.contains_key(&paths::profile(game))).collect()
    }

    /// A sealed index, a zero byte, and the files' contents end to end in one zlib stream.
    fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        let mut contents = Vec::new();
        let mut files = Vec::new();
        for (name, file) in &self.files {
            files.push((name.clone(), file.len() as u32));
            contents.extend_from_slice(file);
        }
        let mut bytes = sealed::write(
            FORMAT,
            &Index { data_folder: self.data_folder.to_owned(), files, unplayed: self.unplayed.clone() },
        )?;
        bytes.push(0);
        bytes.extend(compress_to_vec_zlib(&contents, COMPRESSION));
        match bytes.len() as u64 {
            0..=DroppedFile::MAX_BYTES => Ok(bytes),
            _ => Err(FormatError::TooLarge(DroppedFile::MAX_BYTES)),
        }
    }

    pub(crate) fn read(bytes: &[u8], data_folder: &'static str) -> Result<Self, FormatError> {
        let mut parts = bytes.splitn(2, |&byte| byte == 0);
        let index: Index = sealed::read(parts.next().unwrap_or_default(), FORMAT, |lines| lines.read())?;
        let damaged = |line, cause: String| FormatError::Damaged { line, cause };
        if index.data_folder != data_folder {
            return Err(FormatError::OtherGame { found: index.data_folder, expected: data_folder });
        }
        if index.files.len() > MAX_FILES {
            return Err(damaged(2, format!("it has more than {MAX_FILES} files")));
        }
        let mut names = index.files.iter().map(|(name, _)| name).chain(&index.unplayed);
        if let Some(name) = names.find(|name| !is_portable(name) || Kind::of(name) == Kind::Local) {
            return Err(damaged(2, format!("no backup has a file called {name:?}")));
        }
        let total: u64 = index.files.iter().map(|&(_, length)| u64::from(length)).sum();
        if total > MAX_BYTES {
            return Err(FormatError::TooLarge(MAX_BYTES));
        }
        let contents =
            decompress_to_vec_zlib_with_limit(parts.next().unwrap_or_default(), total as usize + 1)
                .ok()
                .filter(|contents| contents.len() as u64 == total)
                .ok_or_else(|| damaged(4, "its files are cut off or changed".to_owned()))?;
        let mut rest = &contents[..];
        let mut files = BTreeMap::new();
        for (name, length) in index.files {
            files.insert(name, rest.split_off(..length as usize).unwrap_or_default().to_vec());
        }
        Ok(Self { data_folder, files, unplayed: index.unplayed })
    }
}

/// Names the file and the cause.
fn failure(files: &dyn Files, name: &str, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", files.locate(name))
}
