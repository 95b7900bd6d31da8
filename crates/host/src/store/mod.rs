//! The database: one record per table, committed before any client is sent what is in it.

mod folder;

use std::io;
use std::path::Path;

use redb::backends::{FileBackend, InMemoryBackend};
use redb::{Database, ReadableTable, StorageBackend, TableDefinition, WriteTransaction};
use tokio::sync::mpsc;

use self::folder::{COMMIT_FILE_NAME, FILE_NAME, Folder, IN_USE};
use crate::HostError;
use crate::messages::{Batch, Change};

const FORMAT_VERSION: u32 = 1;
const CACHE_BYTES: usize = 32 << 20;
/// How many batches one commit may gather, and how many may wait for it.
pub(crate) const MAX_BATCHES: usize = 1024;

const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
/// How many commits have changed a table. The first release did not count them.
const COMMITS: TableDefinition<(), u64> = TableDefinition::new("commits");
/// From a game and a code to the table's record, as JSON.
const TABLES: TableDefinition<(&str, &str), &str> = TableDefinition::new("tables");
/// Records that could not be restored, kept for whoever wants to know why.
const SET_ASIDE: TableDefinition<(&str, &str), &str> = TableDefinition::new("set_aside");

pub(crate) struct Store {
    database: Database,
    folder: Option<Folder>,
    commits: u64,
    /// Names the database in errors.
    place: String,
}

impl Store {
    /// Opens or creates the database in `folder`, or in memory.
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self, HostError> {
        let Some(path) = folder else { return Self::on(InMemoryBackend::new(), None, "memory".to_owned()) };
        let place = path.join(FILE_NAME).display().to_string();
        let failure =
            |error: io::Error| HostError::Database { place: place.clone(), cause: error.to_string() };
        let create = |file| {
            Database::builder()
                .create_with_backend(FileBackend::new(file))
                .map(drop)
                .map_err(io::Error::other)
        };
        let mut folder = Folder::lock(path).map_err(failure)?;
        let file = folder.database(create).map_err(failure)?;
        Self::on(FileBackend::new(file), Some(folder), place)
    }

    fn on(backend: impl StorageBackend, folder: Option<Folder>, place: String) -> Result<Self, HostError> {
        /// The progress that redb reports only when it falls back to the commit before the last.
        const ROLLING_BACK: f64 = 0.3;
        let mut builder = Database::builder();
        builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true);
        // It does so only after a one-phase commit, as the first release made.
        builder.set_repair_callback(|repair| {
            if repair.progress() == ROLLING_BACK {
                tracing::warn!("the last commit in {FILE_NAME} is damaged or unfinished, and is undone");
            }
        });
        let database = builder.create_with_backend(backend).map_err(|error| {
            let cause = match error {
                redb::DatabaseError::DatabaseAlreadyOpen => IN_USE.to_owned(),
                // A full disk is no reason to give up the tables.
                redb::DatabaseError::Storage(redb::StorageError::Io(error))
                    if error.raw_os_error().is_some() =>
                {
                    error.to_string()
                }
                error => format!("{error}; move the file away to start with no tables"),
            };
            HostError::Database { place: place.clone(), cause }
        })?;
        let mut store = Self { database, folder, commits: 0, place };
        let (version, commits) = store.read_about().map_err(|error| store.failure(error))?;
        if version != FORMAT_VERSION {
            return Err(store.failure(format!(
                "it has format {version}, and this release knows only {FORMAT_VERSION}; use a newer release"
            )));
        }
        let acknowledged = store.folder.as_ref().map_or(0, |folder| folder.acknowledged);
        if commits < acknowledged {
            return Err(store.failure(format!(
                "it is damaged or an older copy: it ends at commit {commits}, and players were told of commit \
                 {acknowledged}; delete {COMMIT_FILE_NAME} to go on without their last moves"
            )));
        }
        store.commits = commits;
        store.acknowledge().map_err(|error| store.failure(error))?;
        Ok(store)
    }

    fn acknowledge(&mut self) -> io::Result<()> {
        self.folder.as_mut().map_or(Ok(()), |folder| folder.acknowledge(self.commits))
    }

    /// After a commit in one phase, redb takes damage for an unfinished write and silently undoes the commit.
    fn begin(&self) -> Result<WriteTransaction, redb::Error> {
        let mut transaction = self.database.begin_write()?;
        transaction.set_two_phase_commit(true);
        Ok(transaction)
    }

    /// Reads the format's version, which it writes if the database is new, and the count of commits.
    fn read_about(&self) -> Result<(u32, u64), redb::Error> {
        let transaction = self.begin()?;
        let version = transaction.open_table(ABOUT)?.get("version")?.map(|version| version.value());
        let commits = transaction.open_table(COMMITS)?.get(())?.map_or(0, |commits| commits.value());
        if version.is_none() {
            transaction.open_table(ABOUT)?.insert("version", FORMAT_VERSION)?;
            transaction.commit()?;
        }
        Ok((version.unwrap_or(FORMAT_VERSION), commits))
    }

    /// Offers each record of `game` to `restore`, and sets aside those that it cannot use.
    pub(crate) fn load(
        &self,
        game: &str,
        mut restore: impl FnMut(&str) -> Result<(), String>,
    ) -> Result<(), HostError> {
        let mut load = || -> Result<(), redb::Error> {
            let transaction = self.begin()?;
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
    pub(crate) fn run(mut self, mut queue: mpsc::Receiver<Batch>) -> Result<(), HostError> {
        let mut batches = Vec::new();
        while queue.blocking_recv_many(&mut batches, MAX_BATCHES) > 0 {
            self.write(std::mem::take(&mut batches))?;
        }
        Ok(())
    }

    /// Commits batches together, and then delivers their messages.
    pub(crate) fn write(&mut self, batches: Vec<Batch>) -> Result<(), HostError> {
        if batches.iter().any(|batch| !batch.changes.is_empty()) {
            let changes = batches.iter().flat_map(|batch| &batch.changes);
            self.commit(changes).map_err(|error| self.failure(error))?;
        }
        for batch in batches {
            batch.deliver();
        }
        Ok(())
    }

    fn commit<'a>(&mut self, changes: impl Iterator<Item = &'a Change>) -> Result<(), redb::Error> {
        let transaction = self.begin()?;
        self.commits += 1;
        transaction.open_table(COMMITS)?.insert((), self.commits)?;
        let mut tables = transaction.open_table(TABLES)?;
        for Change { game, code, record } in changes {
            match record {
                Some(record) => tables.insert((*game, code.as_str()), record.as_str())?,
                None => tables.remove((*game, code.as_str()))?,
            };
        }
        drop(tables);
        transaction.commit()?;
        Ok(self.acknowledge()?)
    }

    fn failure(&self, cause: impl ToString) -> HostError {
        HostError::Database { place: self.place.clone(), cause: cause.to_string() }
    }
}

#[cfg(test)]
mod tests;
