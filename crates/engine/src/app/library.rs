//! Where one game's files are, and the jobs that read and write them.

use super::profile::Change;
use super::records::{Record, Records};
use super::{Settings, View, settings_file};
use crate::storage::sealed::Format;
use crate::storage::shelf::{Shelf, Trouble};
use crate::{Files, Log, Rules};

const RECORDS: Format = Format { name: "parlor-records", version: 1 };
/// Each running game keeps one save for each mode. Older ones than these wait their turn.
const MOST_SAVES_READ: usize = 8;

/// An unfinished match.
pub(super) struct Save<R: Rules> {
    pub(super) file: String,
    pub(super) log: Log<R>,
}

/// All that a game has stored and needs before it starts: settings, profile and saves.
///
/// The shell loads it before the window opens. Inside a running game, pass [`Saved::load`] to
/// [`Tick::storage`](crate::Tick::storage).
pub struct Saved<V: View> {
    pub(super) settings: Settings,
    pub(super) profile: V::Profile,
    /// Oldest first.
    pub(super) saves: Vec<Save<V::Rules>>,
    pub(super) troubles: Vec<Trouble>,
    pub(super) time: u64,
}

impl<V: View> Saved<V> {
    /// Reads the files. It cannot fail: the player is told of any that is damaged or too new.
    pub fn load(files: &mut dyn Files) -> Self {
        let mut shelf = Shelf::new(files);
        let settings = settings_file::load(&mut shelf, V::Rules::GAME);
        let profile =
            shelf.load(&path::<V::Rules>("profile.jsonl"), profile_format::<V>()).found().unwrap_or_default();
        let mut names = shelf.list(&path::<V::Rules>("saves"));
        names.retain(|name| name.ends_with(".save"));
        let newest = names.split_off(names.len().saturating_sub(MOST_SAVES_READ));
        let saves = newest
            .into_iter()
            .filter_map(|file| Some(Save { log: read_log(&mut shelf, &file)?, file }))
            .collect();
        Self { settings, profile, saves, time: shelf.files.now(), troubles: shelf.troubles }
    }
}

impl<V: View> std::fmt::Debug for Saved<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Saved({}, {} saves)", V::Rules::GAME, self.saves.len())
    }
}

fn path<R: Rules>(name: &str) -> String {
    format!("{}/{name}", R::GAME)
}

fn profile_format<V: View>() -> Format {
    Format { name: "parlor-profile", version: V::PROFILE_VERSION }
}

pub(super) fn save_file<R: Rules>(id: &str) -> String {
    path::<R>(&format!("saves/{id}.save"))
}

pub(super) fn replay_file<R: Rules>(id: &str) -> String {
    // The id may come from an edited records file, and must not lead out of the folder.
    let id: String = id.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
    path::<R>(&format!("replays/{id}.replay"))
}

pub(super) fn read_log<R: Rules>(shelf: &mut Shelf, file: &str) -> Option<Log<R>> {
    shelf.open(file, Log::<R>::MAX_BYTES, Log::from_bytes).found()
}

pub(super) fn read_records<R: Rules>(shelf: &mut Shelf) -> Records {
    shelf.load(&path::<R>("records.jsonl"), RECORDS).found().unwrap_or_default()
}

/// Stores a finished match and its replay, and tells whether it is a new best.
pub(super) fn add_record<R: Rules>(shelf: &mut Shelf, record: Record, log: &Log<R>) -> bool {
    let id = record.id.clone();
    let (mut dropped, mut is_best) = (Vec::new(), false);
    let record = Record { time: shelf.files.now(), ..record };
    let is_stored = shelf.update(&path::<R>("records.jsonl"), RECORDS, |records: &mut Records| {
        dropped = records.add(record);
        is_best = records.is_new_best(&id);
    });
    if is_stored {
        shelf.write(&replay_file::<R>(&id), log.to_bytes());
        dropped.iter().for_each(|id| shelf.remove(&replay_file::<R>(id)));
    }
    is_best
}

pub(super) fn update_profile<V: View>(shelf: &mut Shelf, changes: Vec<Change<V::Profile>>) {
    shelf.update(&path::<V::Rules>("profile.jsonl"), profile_format::<V>(), |profile| {
        changes.into_iter().for_each(|change| change(profile));
    });
}
