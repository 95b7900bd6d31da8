//! Reading what a game has stored.

use super::transaction::Transaction;
use super::{FileProblem, Ownership, Resource, Store, paths};
use crate::{Settings, View, settings};
use parlor_core::sealed::Format;
use parlor_core::{Log, Rules};
use parlor_runtime::Files;

/// What other windows may change, as it was at one moment.
pub(crate) struct Contents<V: View> {
    pub(crate) profile: V::Profile,
    /// The unfinished matches and their ids. The one that was played last comes last.
    pub(crate) saves: Vec<(String, Log<V::Rules>)>,
    pub(crate) ownership: Ownership,
}

impl<V: View> Contents<V> {
    pub(super) fn read(store: &mut Store) -> Self {
        let ownership = Ownership::read(store.files, V::Rules::GAME);
        let profile =
            store.load(&paths::profile(V::Rules::GAME), profile_format::<V>()).found().unwrap_or_default();
        let mut saves = Vec::new();
        for file in store.list(&paths::saves_folder(V::Rules::GAME)) {
            if let Some(id) = file.rsplit('/').next().and_then(|name| name.strip_suffix(".save"))
                && let Some(log) = read_log::<V::Rules>(store, &file)
            {
                saves.push((id.to_owned(), log));
            }
        }
        saves.sort_by_cached_key(|(id, log)| ownership.serial(&Resource::of_match::<V>(id, log.mode())));
        Self { profile, saves, ownership }
    }
}

/// All that a game has stored and needs before it starts: settings, profile and saves.
///
/// The shell loads it before the window opens. Inside a running game, pass [`Saved::load`] to
/// [`Tick::storage`](parlor_runtime::Tick::storage).
pub struct Saved<V: View> {
    pub(crate) settings: Settings,
    pub(crate) contents: Contents<V>,
    pub(crate) problems: Vec<FileProblem>,
    pub(crate) time: u64,
    pub(crate) window: u64,
}

impl<V: View> Saved<V> {
    /// Reads the files. It cannot fail: the player is told of any that is damaged or too new.
    pub fn load(files: &mut dyn Files) -> Self {
        let time = files.now();
        let window = files.window();
        let mut problems = Vec::new();
        let mut transaction = Transaction::begin(files, paths::journal(V::Rules::GAME), &mut problems);
        let mut store = Store::new(&mut transaction);
        let settings = settings::file::load(&mut store, V::Rules::GAME);
        let contents = Contents::read(&mut store);
        problems.append(&mut store.problems);
        // This finishes a commit that was cut short.
        problems.extend(transaction.commit().err());
        Self { settings, contents, problems, time, window }
    }
}

impl<V: View> std::fmt::Debug for Saved<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Saved({}, {} saves)", V::Rules::GAME, self.contents.saves.len())
    }
}

pub(super) fn profile_format<V: View>() -> Format {
    Format { name: "parlor-profile", version: V::PROFILE_VERSION }
}

pub(crate) fn read_log<R: Rules>(store: &mut Store, file: &str) -> Option<Log<R>> {
    store.open(file, Log::<R>::MAX_BYTES, Log::from_bytes).found()
}
