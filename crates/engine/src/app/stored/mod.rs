//! One game's stored files: where they are, and how a running game's changes reach them.
//!
//! The game's thread adds [`Edit`]s to a [`StorageQueue`]. The storage thread keeps them in a backlog
//! until it can commit them all in one transaction. A change to a match or a draft carries a [`Claim`],
//! and is dropped if another window has had that match or draft since this one read it.

mod backlog;
mod owners;
mod queue;
pub(super) mod records;

pub(super) use backlog::{AddDocument, Edit, Loss};
pub(super) use owners::{Claim, Ownership, Subject};
pub(super) use queue::StorageQueue;
use records::Records;

use super::{Settings, View, settings_file};
use crate::storage::sealed::Format;
use crate::storage::shelf::{Shelf, Trouble};
use crate::storage::transaction::Transaction;
use crate::{Files, Log, Rules};

const RECORDS: Format = Format { name: "parlor-records", version: 1 };

/// What other windows may change, as it was at one moment.
pub(super) struct Contents<V: View> {
    pub(super) profile: V::Profile,
    /// The unfinished matches and their ids. The one that was played last comes last.
    pub(super) saves: Vec<(String, Log<V::Rules>)>,
    pub(super) ownership: Ownership,
}

impl<V: View> Contents<V> {
    fn read(shelf: &mut Shelf) -> Self {
        let ownership = Ownership::read(shelf.files, V::Rules::GAME);
        let profile = shelf.load(&profile_file::<V>(), profile_format::<V>()).found().unwrap_or_default();
        let mut saves = Vec::new();
        for file in shelf.list(&path::<V::Rules>("saves")) {
            if let Some(id) = file.rsplit('/').next().and_then(|name| name.strip_suffix(".save"))
                && let Some(log) = read_log::<V::Rules>(shelf, &file)
            {
                saves.push((id.to_owned(), log));
            }
        }
        saves.sort_by_cached_key(|(id, log)| ownership.serial(&Subject::of_match::<V>(id, log.mode())));
        Self { profile, saves, ownership }
    }
}

/// All that a game has stored and needs before it starts: settings, profile and saves.
///
/// The shell loads it before the window opens. Inside a running game, pass [`Saved::load`] to
/// [`Tick::storage`](crate::Tick::storage).
pub struct Saved<V: View> {
    pub(super) settings: Settings,
    pub(super) contents: Contents<V>,
    pub(super) troubles: Vec<Trouble>,
    pub(super) time: u64,
    pub(super) window: u64,
}

impl<V: View> Saved<V> {
    /// Reads the files. It cannot fail: the player is told of any that is damaged or too new.
    pub fn load(files: &mut dyn Files) -> Self {
        let (time, window) = (files.now(), files.window());
        let mut troubles = Vec::new();
        let mut transaction = begin::<V::Rules>(files, &mut troubles);
        let mut shelf = Shelf::new(&mut transaction);
        let settings = settings_file::load(&mut shelf, V::Rules::GAME);
        let contents = Contents::read(&mut shelf);
        troubles.append(&mut shelf.troubles);
        // This finishes a commit that was cut short.
        troubles.extend(transaction.commit().err());
        Self { settings, contents, troubles, time, window }
    }
}

impl<V: View> std::fmt::Debug for Saved<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Saved({}, {} saves)", V::Rules::GAME, self.contents.saves.len())
    }
}

fn begin<'a, R: Rules>(files: &'a mut dyn Files, troubles: &mut Vec<Trouble>) -> Transaction<'a> {
    Transaction::begin(files, path::<R>("journal"), troubles)
}

fn path<R: Rules>(name: &str) -> String {
    format!("{}/{name}", R::GAME)
}

fn profile_file<V: View>() -> String {
    path::<V::Rules>("profile.jsonl")
}

fn profile_format<V: View>() -> Format {
    Format { name: "parlor-profile", version: V::PROFILE_VERSION }
}

fn records_file<R: Rules>() -> String {
    path::<R>("records.jsonl")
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
    shelf.load(&records_file::<R>(), RECORDS).found().unwrap_or_default()
}
