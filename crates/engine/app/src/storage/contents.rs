//! Reading what a game has stored.

use super::read_only::ReadOnly;
use super::transaction::Transaction;
use super::{DailyResults, FileProblem, Ownership, Records, Resource, Store, paths};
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
    pub(crate) daily: DailyResults,
    /// In seconds since 1970.
    pub(crate) time: u64,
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
        let daily = V::DAILY.map(|_| Records::read(store, V::Rules::GAME).daily).unwrap_or_default();
        Self { profile, saves, ownership, daily, time: store.files.now() }
    }

    /// Reads them without setting aside a damaged file or finishing a commit.
    pub(crate) fn peek(files: &mut dyn Files) -> Self {
        let mut untouched = ReadOnly(files);
        let mut transaction =
            Transaction::begin(&mut untouched, paths::journal(V::Rules::GAME), &mut Vec::new());
        Self::read(&mut Store::new(&mut transaction))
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
    pub(crate) window: u64,
}

impl<V: View> Saved<V> {
    /// Reads the files. It cannot fail: the player is told of any that is damaged or too new.
    pub fn load(files: &mut dyn Files) -> Self {
        let window = files.window();
        let mut problems = Vec::new();
        let mut transaction = Transaction::begin(files, paths::journal(V::Rules::GAME), &mut problems);
        let mut store = Store::new(&mut transaction);
        let settings = settings::file::load(&mut store, V::Rules::GAME);
        let contents = Contents::read(&mut store);
        problems.append(&mut store.problems);
        // This finishes a commit that was cut short.
        problems.extend(transaction.commit().err());
        Self { settings, contents, problems, window }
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
