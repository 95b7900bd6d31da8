//! Gathers the stored files into a backup.

use std::collections::BTreeMap;
use std::io;

use super::{Backup, Kind, MAX_BYTES, MAX_DEPTH, MAX_FILES, failure, is_portable, unused_name};
use crate::date::Date;
use crate::documents::names;
use crate::storage::paths;
use crate::storage::transaction::Transaction;
use parlor_core::FormatError;
use parlor_runtime::Files;

impl Backup {
    /// A name and contents for the backup of all games in the data folder, unless it is empty.
    /// `files` must show `own_game`'s journal.
    pub(crate) fn export(
        files: &mut dyn Files,
        data_folder: &'static str,
        own_game: &str,
    ) -> Result<Option<(String, Vec<u8>)>, String> {
        let mut found = Found { files: BTreeMap::new(), bytes_left: MAX_BYTES };
        found.add_files(files, "")?;
        found.add_folder(files, own_game)?;
        for game in files.folders("").map_err(|error| failure(files, "", error))? {
            if game != own_game {
                // Another game may have been killed half-way through a commit.
                found.add_folder(
                    &mut Transaction::begin(files, paths::journal(&game), &mut Vec::new()),
                    &game,
                )?;
            }
        }
        if found.files.is_empty() {
            return Ok(None);
        }
        let backup = Self::new(data_folder, found.files);
        let name =
            format!("{}-{}{}", names::well_formed(data_folder), Date::at(files.now()), Self::EXTENSION);
        Ok(Some((name, backup.to_bytes().map_err(|error| error.to_string())?)))
    }
}

struct Found {
    files: BTreeMap<String, Vec<u8>>,
    bytes_left: u64,
}

impl Found {
    fn add_folder(&mut self, files: &mut dyn Files, folder: &str) -> Result<(), String> {
        if Kind::of(folder) == Kind::Local {
            return Ok(());
        }
        if folder.split('/').count() > MAX_DEPTH {
            return Err(failure(files, folder, format_args!("it lies more than {MAX_DEPTH} folders deep")));
        }
        self.add_files(files, folder)?;
        for inner in files.folders(folder).map_err(|error| failure(files, folder, error))? {
            self.add_folder(files, &inner)?;
        }
        Ok(())
    }

    fn add_files(&mut self, files: &mut dyn Files, folder: &str) -> Result<(), String> {
        for name in files.list(folder).map_err(|error| failure(files, folder, error))? {
            // A backup that was saved into the data folder would otherwise be in every later one.
            if Kind::of(&name) == Kind::Local || name.ends_with(Backup::EXTENSION) {
                continue;
            }
            let contents = match files.read(&name, self.bytes_left) {
                Ok(_) if self.files.len() == MAX_FILES => {
                    return Err(failure(files, "", format_args!("it has more than {MAX_FILES} files")));
                }
                Ok(Some(contents)) => contents,
                Ok(None) => continue,
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                    return Err(failure(files, "", FormatError::TooLarge(MAX_BYTES)));
                }
                Err(error) => return Err(failure(files, &name, error)),
            };
            self.bytes_left -= contents.len() as u64;
            let name = if is_portable(&name) {
                name
            } else {
                Vec::from_iter(name.split('/').map(names::well_formed)).join("/")
            };
            self.files.insert(unused_name(&name, &|name| self.files.contains_key(name)), contents);
        }
        Ok(())
    }
}
