//! Brings a backup into the stored files.

use std::collections::BTreeSet;

use xxhash_rust::xxh64::xxh64;

use super::{Backup, Contents, Kind, MAX_BYTES, Undo, failure, unused_name};
use crate::storage::transaction::Transaction;
use crate::storage::{FileProblem, Ownership, Records, Store, paths, records};
use parlor_core::sealed;
use parlor_runtime::Files;

#[derive(Debug, PartialEq)]
pub(crate) struct Imported {
    /// For lack of room.
    pub(crate) replays_left_out: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) enum ImportError {
    /// Another window has a match or an editor open. Nothing was changed.
    InUse,
    /// This names the file and the cause. Each game is as it was or wholly imported, and trying again does no harm.
    Failed(String),
}

impl From<String> for ImportError {
    fn from(cause: String) -> Self {
        Self::Failed(cause)
    }
}

fn describe(problem: FileProblem) -> String {
    let (file, cause) = problem.file_and_cause();
    format!("{file}: {cause}")
}

/// What becomes of one game's files. `None` leaves a part as it is.
pub(super) struct GameChange<'a> {
    pub(super) game: &'a str,
    pub(super) progress: Option<Contents>,
    pub(super) records: Option<Records>,
}

impl Backup {
    /// Replaces the settings, and the progress in each game for which it has a profile. Records are merged, and all
    /// else is added. What that replaces or pushes out is kept, to [`Undo`] it.
    pub(crate) fn import(&self, files: &mut dyn Files) -> Result<Imported, ImportError> {
        let mut replaced = Self::new(self.data_folder, Contents::new());
        let mut changes = Vec::new();
        for game in self.games() {
            prepare(files, game)?;
            let progress = self.new_progress(files, game, &mut replaced)?;
            changes.push(GameChange {
                game,
                progress,
                records: self.merged_records(files, game, &mut replaced)?,
            });
        }
        for (name, contents) in self.of_kind(Kind::Settings) {
            // A missing file is kept as an empty one, which `apply` removes.
            let stored = read(files, name)?.unwrap_or_default();
            if stored != *contents {
                replaced.files.insert(name.clone(), stored);
            }
        }
        Undo::keep(files, &replaced)?;
        self.apply(files, &changes)
    }

    fn new_progress(
        &self,
        files: &mut dyn Files,
        game: &str,
        replaced: &mut Self,
    ) -> Result<Option<Contents>, String> {
        let stored = stored_progress(files, game)?;
        let mut progress = self.progress(game);
        // With no profile, the game was only opened there, which is no reason to lose what was won here.
        if !progress.contains_key(&paths::profile(game)) {
            progress = stored.clone().into_iter().chain(progress).collect();
        }
        if progress == stored {
            return Ok(None);
        }
        if stored.is_empty() {
            replaced.unplayed.insert(game.to_owned());
        }
        replaced.files.extend(stored);
        Ok(Some(progress))
    }

    fn merged_records(
        &self,
        files: &mut dyn Files,
        game: &str,
        replaced: &mut Self,
    ) -> Result<Option<Records>, String> {
        let Some(imported) = self.records(game)? else { return Ok(None) };
        let name = paths::records(game);
        let mut store = Store::new(files);
        let mut records = Records::read(&mut store, game);
        if let Some(problem @ FileProblem::LeftAlone { .. }) = store.problems.pop() {
            return Err(describe(problem));
        }
        let before = encode(&records)?;
        let dropped = records.merge(imported);
        if encode(&records)? != before {
            replaced.files.insert(name, before);
            for name in dropped.iter().map(|id| paths::replay(game, id)) {
                replaced.files.extend(read(files, &name)?.map(|replay| (name, replay)));
            }
        }
        Ok(Some(records))
    }

    pub(super) fn progress(&self, game: &str) -> Contents {
        self.of_kind(Kind::Progress(game)).map(|(name, contents)| (name.clone(), contents.clone())).collect()
    }

    pub(super) fn records(&self, game: &str) -> Result<Option<Records>, String> {
        let name = paths::records(game);
        let read = |bytes: &Vec<u8>| sealed::read(bytes, records::FORMAT, |lines| lines.read());
        self.files.get(&name).map(read).transpose().map_err(|error| format!("{name}: {error}"))
    }

    pub(super) fn apply(
        &self,
        files: &mut dyn Files,
        changes: &[GameChange],
    ) -> Result<Imported, ImportError> {
        for change in changes {
            change.commit(files)?;
        }
        for (name, contents) in self.of_kind(Kind::Settings) {
            let stored = if contents.is_empty() { files.remove(name) } else { files.write(name, contents) };
            stored.map_err(|error| failure(files, name, error))?;
        }
        self.add_documents(files)?;
        // Last, so that a small store has room for all else.
        let mut replays_left_out = 0;
        for name in changes.iter().flat_map(GameChange::replays) {
            if let Some(contents) = self.files.get(&name)
                && matches!(files.read(&name, 0), Ok(None))
            {
                replays_left_out += usize::from(files.write(&name, contents).is_err());
            }
        }
        Ok(Imported { replays_left_out })
    }

    /// One that its folder has already, under any name, is passed over. One whose name is taken gets a number.
    fn add_documents(&self, files: &mut dyn Files) -> Result<(), String> {
        let mut folders = BTreeSet::new();
        let mut taken = BTreeSet::new();
        let mut known = BTreeSet::new();
        for (name, contents) in self.of_kind(Kind::Document) {
            let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
            if folders.insert(folder) {
                for stored in files.list(folder).map_err(|error| failure(files, folder, error))? {
                    let contents = files.read(&stored, MAX_BYTES).ok().flatten();
                    known.extend(contents.map(|contents| (folder, xxh64(&contents, 0))));
                    taken.insert(stored.to_lowercase());
                }
            }
            if !known.contains(&(folder, xxh64(contents, 0))) {
                let name = unused_name(name, &|name| taken.contains(&name.to_lowercase()));
                files.write(&name, contents).map_err(|error| failure(files, &name, error))?;
                taken.insert(name.to_lowercase());
            }
        }
        Ok(())
    }
}

impl GameChange<'_> {
    /// The names of the replays of the new records.
    fn replays(&self) -> BTreeSet<String> {
        self.records.iter().flat_map(Records::ids).map(|id| paths::replay(self.game, id)).collect()
    }

    fn commit(&self, files: &mut dyn Files) -> Result<(), String> {
        let stored = stored_progress(files, self.game)?;
        let mut transaction = Transaction::begin(files, paths::journal(self.game), &mut Vec::new());
        let mut store = Store::new(&mut transaction);
        if let Some(progress) = &self.progress {
            for name in stored.keys() {
                store.remove(name);
            }
            for (name, contents) in progress {
                store.write(name, Ok(contents.clone()));
            }
        }
        if let Some(records) = &self.records {
            let kept = self.replays();
            let old = Records::read(&mut store, self.game);
            for name in old.ids().map(|id| paths::replay(self.game, id)).filter(|name| !kept.contains(name)) {
                store.remove(&name);
            }
            store.write(&paths::records(self.game), Ok(encode(records)?));
        }
        transaction.commit().map_err(describe)
    }
}

/// Finishes a commit that was cut short, and checks that no other window is playing.
pub(super) fn prepare(files: &mut dyn Files, game: &str) -> Result<(), ImportError> {
    Transaction::begin(files, paths::journal(game), &mut Vec::new()).commit().map_err(describe)?;
    if !matches!(files.read(&paths::journal(game), 0), Ok(None)) {
        return Err(failure(files, game, "its latest progress cannot be stored").into());
    }
    if Ownership::read(files, game).is_any_elsewhere() { Err(ImportError::InUse) } else { Ok(()) }
}

fn encode(records: &Records) -> Result<Vec<u8>, String> {
    sealed::write(records::FORMAT, records).map_err(|error| error.to_string())
}

fn read(files: &mut dyn Files, name: &str) -> Result<Option<Vec<u8>>, String> {
    files.read(name, MAX_BYTES).map_err(|error| failure(files, name, error))
}

fn stored_progress(files: &mut dyn Files, game: &str) -> Result<Contents, String> {
    let folder = paths::saves_folder(game);
    let saves = files.list(&folder).map_err(|error| failure(files, &folder, error))?;
    let mut progress = Contents::new();
    for name in saves.into_iter().chain([paths::profile(game)]) {
        if Kind::of(&name) == Kind::Progress(game)
            && let Some(contents) = read(files, &name)?
        {
            progress.insert(name, contents);
        }
    }
    Ok(progress)
}
