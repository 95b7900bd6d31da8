//! What each import has replaced, kept so that imports can be undone, the latest first.

use super::import::{GameChange, prepare};
use super::{Backup, ImportError, Imported, Kind, MAX_BYTES, failure};
use crate::storage::paths;
use parlor_runtime::Files;

#[derive(PartialEq)]
pub(crate) struct Undo {
    file: String,
    replaced: Backup,
}

impl Undo {
    /// For the latest import that has not been undone.
    pub(crate) fn latest(files: &mut dyn Files, data_folder: &'static str) -> Option<Self> {
        let file = file_name(latest_number(files));
        let replaced = Backup::read(&files.read(&file, MAX_BYTES).ok()??, data_folder).ok()?;
        Some(Self { file, replaced })
    }

    pub(super) fn keep(files: &mut dyn Files, replaced: &Backup) -> Result<(), String> {
        if replaced.files.is_empty() && replaced.unplayed.is_empty() {
            return Ok(());
        }
        let file = file_name(latest_number(files) + 1);
        let written =
            replaced.to_bytes().map_err(std::io::Error::other).and_then(|bytes| files.write(&file, &bytes));
        written.map_err(|error| failure(files, &file, error))
    }

    /// Those in which it would take back all that was played since.
    pub(crate) fn games(&self) -> Vec<&str> {
        self.replaced.games().into_iter().collect()
    }

    /// Brings back the settings, progress and records. The documents that the import added stay.
    pub(crate) fn run(&self, files: &mut dyn Files) -> Result<Imported, ImportError> {
        let replaced = &self.replaced;
        if Self::latest(files, replaced.data_folder).as_ref() != Some(self) {
            return Err(failure(files, &self.file, "another window has imported or undone since").into());
        }
        let mut changes = Vec::new();
        for game in replaced.games() {
            prepare(files, game)?;
            let has_progress =
                replaced.unplayed.contains(game) || replaced.of_kind(Kind::Progress(game)).next().is_some();
            let progress = has_progress.then(|| replaced.progress(game));
            changes.push(GameChange { game, progress, records: replaced.records(game)? });
        }
        let imported = replaced.apply(files, &changes)?;
        files.remove(&self.file).map_err(|error| failure(files, &self.file, error))?;
        Ok(imported)
    }
}

fn file_name(number: u64) -> String {
    format!("{}/{number}{}", paths::IMPORTS, Backup::EXTENSION)
}

/// 0 if there is none.
fn latest_number(files: &mut dyn Files) -> u64 {
    let number =
        |name: &String| name.rsplit('/').next()?.strip_suffix(Backup::EXTENSION)?.parse::<u32>().ok();
    files.list(paths::IMPORTS).unwrap_or_default().iter().filter_map(number).max().unwrap_or(0).into()
}
