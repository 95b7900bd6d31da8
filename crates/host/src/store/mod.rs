//! The database: one record per table, committed before any client is sent what is in it.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

use redb::backends::{FileBackend, InMemoryBackend};
use redb::{Database, ReadableTable, TableDefinition};
use tokio::sync::mpsc;

use crate::HostError;
use crate::messages::{Batch, Change};

const FILE_NAME: &str = "tables.redb";
const FORMAT_VERSION: u32 = 1;
const CACHE_BYTES: usize = 32 << 20;
/// How many batches one commit may gather, and how many may wait for it.
pub(crate) const MAX_BATCHES: usize = 1024;

const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
/// From a game and a code to the table's record, as JSON.
const TABLES: TableDefinition<(&str, &str), &str> = TableDefinition::new("tables");
/// Records that could not be restored, kept for whoever wants to know why.
const SET_ASIDE: TableDefinition<(&str, &str), &str> = TableDefinition::new("set_aside");

pub(crate) struct Store {
    database: Database,
    /// Names the database in errors.
    place: String,
}

impl Store {
    /// Opens or creates the database in `folder`, or in memory.
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self, HostError> {
        let place = folder.map_or("memory".to_owned(), |folder| folder.join(FILE_NAME).display().to_string());
        let failure = |cause| HostError::Database { place: place.clone(), cause };
        let mut builder = Database::builder();
        builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true);
        let opened = match folder {
            None => builder.create_with_backend(InMemoryBackend::new()),
            Some(folder) => {
                let file = open_private(folder).map_err(|error| failure(error.to_string()))?;
                builder.create_with_backend(FileBackend::new(file))
            }
        };
        let database = opened.map_err(|error| match error {
            redb::DatabaseError::DatabaseAlreadyOpen => {
                failure("another server is using it; stop that one, or choose another folder".to_owned())
            }
            error => failure(format!("{error}; move the file away to start with no tables")),
        })?;
        let store = Self { database, place };
        match store.read_or_write_version() {
            Ok(FORMAT_VERSION) => Ok(store),
            Ok(found) => Err(store.failure(format!(
                "it has format {found}, and this release knows only {FORMAT_VERSION}; use a newer release"
            ))),
            Err(error) => Err(store.failure(error)),
        }
    }

    /// Reads the format's version, or writes it if the database is new.
    fn read_or_write_version(&self) -> Result<u32, redb::Error> {
        let transaction = self.database.begin_write()?;
        let found = transaction.open_table(ABOUT)?.get("version")?.map(|version| version.value());
        if found.is_none() {
            transaction.open_table(ABOUT)?.insert("version", FORMAT_VERSION)?;
            transaction.commit()?;
        }
        Ok(found.unwrap_or(FORMAT_VERSION))
    }

    /// Offers each record of `game` to `restore`, and sets aside those that it cannot use.
    pub(crate) fn load(
        &self,
        game: &str,
        mut restore: impl FnMut(&str) -> Result<(), String>,
    ) -> Result<(), HostError> {
        let mut load = || -> Result<(), redb::Error> {
            let transaction = self.database.begin_write()?;
            let mut tables = transaction.open_table(TABLES)?;
            let mut aside = transaction.open_table(SET_ASIDE)?;
            let mut unusable = Vec::new();
            for entry in tables.iter()? {
                let (key, record) = entry?;
                let (its_game, code) = key.value();
                if its_game == game
                    && let Err(cause) = restore(record.value())
                {
                    tracing::warn!(game, table = code, cause, "set a table aside: it cannot be restored");
                    aside.insert((game, code), record.value())?;
                    unusable.push(code.to_owned());
                }
            }
            for code in &unusable {
                tables.remove((game, code.as_str()))?;
            }
            drop((tables, aside));
            Ok(transaction.commit()?)
        };
        load().map_err(|error| self.failure(error))
    }

    /// Commits batches and then delivers their messages, until the hubs are gone or the disk fails.
    ///
    /// All that arrives during one commit shares the next, so a slow disk costs latency, not throughput.
    pub(crate) fn run(self, mut queue: mpsc::Receiver<Batch>) -> Result<(), HostError> {
        let mut batches = Vec::new();
        while queue.blocking_recv_many(&mut batches, MAX_BATCHES) > 0 {
            if batches.iter().any(|batch| !batch.changes.is_empty()) {
                let changes = batches.iter().flat_map(|batch| &batch.changes);
                self.commit(changes).map_err(|error| self.failure(error))?;
            }
            for batch in batches.drain(..) {
                batch.deliver();
            }
        }
        Ok(())
    }

    fn commit<'a>(&self, changes: impl Iterator<Item = &'a Change>) -> Result<(), redb::Error> {
        let transaction = self.database.begin_write()?;
        let mut tables = transaction.open_table(TABLES)?;
        for Change { game, code, record } in changes {
            match record {
                Some(record) => tables.insert((*game, code.as_str()), record.as_str())?,
                None => tables.remove((*game, code.as_str()))?,
            };
        }
        drop(tables);
        Ok(transaction.commit()?)
    }

    fn failure(&self, cause: impl ToString) -> HostError {
        HostError::Database { place: self.place.clone(), cause: cause.to_string() }
    }
}

/// The file holds seeds and tokens, so other users of the computer must not read it.
fn open_private(folder: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(folder.join(FILE_NAME))
}

#[cfg(test)]
mod tests;
