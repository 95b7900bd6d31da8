//! Brings a backup into the stored files, and keeps what that replaces.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh64::xxh64;

use super::{Backup, Kind, MAX_BYTES, failure, unused_name};
use crate::storage::transaction::Transaction;
use crate::storage::{FileProblem, Ownership, Records, Store, paths, records};
use parlor_core::sealed;
use parlor_runtime::Files;

type Contents = BTreeMap<String, Vec<u8>>;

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

impl Backup {
    /// Its settings, and its progress in each game that it has any for, replace what is stored. What they replace is
    /// [kept](Self::replaced). Records are merged, and replays and documents are added.
    pub(crate) fn import(&self, files: &mut dyn Files) -> Result<Imported, ImportError> {
        let games = self.games();
        let mut all_records = BTreeMap::new();
        for &game in &games {
            // This finishes a commit that was cut short.
            Transaction::begin(files, paths::journal(game), &mut Vec::new()).commit().map_err(describe)?;
            if Ownership::read(files, game).is_any_elsewhere() {
                return Err(ImportError::InUse);
            }
            let name = paths::records(game);
            let read =
                |bytes: &Vec<u8>| sealed::read(bytes, records::FORMAT, |lines| lines.read::<Records>());
            let records = self.files.get(&name).map(read).transpose();
            all_records.insert(game, records.map_err(|error| format!("{name}: {error}"))?);
        }
        self.keep_replaced(files, &games)?;
        let mut replays = Vec::new();
        for (game, records) in all_records {
            replays.extend(self.import_game(files, game, records)?);
        }
        for (name, contents) in self.of_kind(Kind::Settings) {
            files.write(name, contents).map_err(|error| failure(files, name, error))?;
        }
        self.add_documents(files)?;
        // Last, so that a small store has room for all else.
        let mut replays_left_out = 0;
        for name in replays {
            if let Some(contents) = self.files.get(&name)
                && matches!(files.read(&name, 0), Ok(None))
            {
                replays_left_out += usize::from(files.write(&name, contents).is_err());
            }
        }
        Ok(Imported { replays_left_out })
    }

    fn games(&self) -> BTreeSet<&str> {
        let game = |kind| match kind {
            Kind::Progress(game) | Kind::Records(game) => Some(game),
            _ => None,
        };
        self.files.keys().map(|name| Kind::of(name)).filter_map(game).collect()
    }

    fn of_kind<'a>(&'a self, kind: Kind<'a>) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
        let prefix = if let Kind::Progress(game) = kind { format!("{game}/") } else { String::new() };
        let inside =
            self.files.range(prefix.clone()..).take_while(move |(name, _)| name.starts_with(&prefix));
        inside.filter(move |(name, _)| Kind::of(name) == kind)
    }

    /// Whether it has progress in `game` that is not the `stored` one.
    fn replaces(&self, game: &str, stored: &Contents) -> bool {
        let own = || self.of_kind(Kind::Progress(game));
        own().next().is_some() && !own().eq(stored)
    }

    /// Adds to what earlier imports have replaced, so that a second try after a failure loses none of it.
    fn keep_replaced(&self, files: &mut dyn Files, games: &BTreeSet<&str>) -> Result<(), String> {
        let mut kept = Self::replaced(files, self.data_folder).map(|backup| backup.files).unwrap_or_default();
        let mut replaced = Contents::new();
        let mut replaced_games = BTreeSet::new();
        for &game in games {
            let mut stored = stored_progress(files, game)?;
            if self.replaces(game, &stored) && !stored.is_empty() {
                replaced_games.insert(game);
                replaced.append(&mut stored);
            }
        }
        for (name, contents) in self.of_kind(Kind::Settings) {
            let stored = read(files, name)?.filter(|stored| stored != contents);
            replaced.extend(stored.map(|stored| (name.clone(), stored)));
        }
        if replaced.is_empty() {
            return Ok(());
        }
        kept.retain(
            |name, _| !matches!(Kind::of(name), Kind::Progress(game) if replaced_games.contains(game)),
        );
        kept.append(&mut replaced);
        let bytes =
            Self { data_folder: self.data_folder, files: kept }.to_bytes().map_err(std::io::Error::other);
        let written = bytes.and_then(|bytes| files.write(paths::BEFORE_IMPORT, &bytes));
        written.map_err(|error| failure(files, paths::BEFORE_IMPORT, error))
    }

    /// In one commit. Returns the names of the replays that the records now have.
    fn import_game(
        &self,
        files: &mut dyn Files,
        game: &str,
        imported: Option<Records>,
    ) -> Result<Vec<String>, String> {
        let stored = stored_progress(files, game)?;
        let mut transaction = Transaction::begin(files, paths::journal(game), &mut Vec::new());
        let mut store = Store::new(&mut transaction);
        if self.replaces(game, &stored) {
            for name in stored.keys() {
                store.remove(name);
            }
            for (name, contents) in self.of_kind(Kind::Progress(game)) {
                store.write(name, Ok(contents.clone()));
            }
        }
        let (mut dropped, mut replays) = (Vec::new(), Vec::new());
        if let Some(imported) = imported {
            let merge = |records: &mut Records| {
                dropped = records.merge(imported);
                replays.extend(records.ids().map(|id| paths::replay(game, id)));
            };
            store.update(&paths::records(game), records::FORMAT, merge).map_err(describe)?;
        }
        for id in dropped {
            store.remove(&paths::replay(game, &id));
        }
        transaction.commit().map_err(describe)?;
        Ok(replays)
    }

    /// One that its folder has already, under any name, is passed over. One whose name is taken gets a number.
    fn add_documents(&self, files: &mut dyn Files) -> Result<(), String> {
        let mut folders = BTreeSet::new();
        let (mut taken, mut known) = (BTreeSet::new(), BTreeSet::new());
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
