//! Where level sets come from.

use std::fmt::Display;
use std::sync::Arc;

use parlor_engine::documents::{Document, DocumentError, Folder, Share, Stamp};
use parlor_engine::{DroppedFile, Next, Pending, Session, Tick};

use super::Breakout;
use super::labels::{level_name, shortened};
use crate::levels::LevelSet;

/// The player's own sets. Records are keyed by a set's name, so the built-in set's is reserved.
pub(super) const SETS: Folder<LevelSet> =
    Folder::new("breakout/levels", LevelSet::MAX_BYTES, read).reserving(&["Parlor"]);

/// Where a screen goes next.
pub(super) type Step = Next<Session<Breakout>>;

fn read(name: &str, bytes: &[u8]) -> Result<LevelSet, String> {
    LevelSet::read(name, bytes).map_err(|error| error.to_string())
}

/// A file that should hold a level set.
#[derive(Clone, Debug)]
pub struct FoundSet {
    pub(super) name: String,
    pub(super) set: Result<LevelSet, String>,
    /// Only if it is one of the player's own.
    pub(super) file: Option<Stamp>,
}

impl FoundSet {
    /// From the file's name without its folder, and either its set or what is wrong with it.
    pub fn new(name: String, set: Result<LevelSet, impl Display>) -> Self {
        Self { name, set: set.map_err(|cause| cause.to_string()), file: None }
    }
}

/// A set to play or edit.
pub(super) struct Source {
    pub(super) set: LevelSet,
    /// The level to show first.
    pub(super) level: usize,
    /// Its file, if it is one of the player's own.
    pub(super) file: Option<Stamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    BuiltIn,
    /// Named on the command line, or dropped on the window when it could not be stored.
    Opened,
    DataFolder,
    Installed,
}

impl Origin {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::BuiltIn => "origin-built-in",
            Self::Opened => "origin-opened",
            Self::DataFolder => "origin-yours",
            Self::Installed => "origin-installed",
        }
    }
}

pub(super) type Listing = Vec<(Origin, FoundSet)>;

#[derive(Default)]
pub(super) struct Library {
    /// The sets opened in this run that are not stored, newest first.
    opened: Vec<LevelSet>,
    /// The name of a set that was just saved, imported or renamed, for the browser to select.
    pub(super) newest: Option<String>,
    /// A set that the editor has yet to open.
    pub(super) to_edit: Option<Source>,
    /// The file name of the set in the editor, to reopen when this window takes the editor back from another.
    pub(super) in_editor: Option<String>,
    pub(super) find_installed: Option<Arc<dyn Fn() -> Vec<FoundSet> + Send + Sync>>,
}

impl Library {
    pub(super) fn remember(&mut self, set: LevelSet) {
        if set != LevelSet::built_in() {
            self.opened.retain(|known| known.name() != set.name());
            self.opened.insert(0, set);
        }
    }

    /// Every set, in the order of the list.
    pub(super) fn listing(&self, own: &[Document<LevelSet>], installed: &[FoundSet]) -> Listing {
        let in_memory =
            |set: &LevelSet| FoundSet { name: set.name().to_owned(), set: Ok(set.clone()), file: None };
        let stored = |found: &Document<LevelSet>| FoundSet {
            name: found.stamp.name().to_owned(),
            set: found.value.clone(),
            file: Some(found.stamp.clone()),
        };
        let mut sets = vec![(Origin::BuiltIn, in_memory(&LevelSet::built_in()))];
        sets.extend(self.opened.iter().map(|set| (Origin::Opened, in_memory(set))));
        sets.extend(own.iter().map(|found| (Origin::DataFolder, stored(found))));
        sets.extend(installed.iter().map(|found| (Origin::Installed, found.clone())));
        sets
    }

    pub(super) fn search_installed(&self, tick: &mut Tick) -> Option<Pending<Vec<FoundSet>>> {
        self.find_installed.clone().map(|find| tick.background(move || find()))
    }
}

/// The player's own sets, and their folder's path as it is shown.
pub(super) type OwnSets = (Result<Vec<Document<LevelSet>>, DocumentError>, String);

pub(super) fn search_own(tick: &mut Tick) -> Pending<OwnSets> {
    tick.storage(|files| (SETS.list(files), files.locate(SETS.directory())))
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.opened.iter().map(LevelSet::name)).finish()
    }
}

/// Offers one level as a link, and its whole set as a file.
pub(super) fn share(session: &Session<Breakout>, set: &LevelSet, index: usize) -> Step {
    let level = &set.levels()[index];
    let Some(alone) = LevelSet::new(set.name(), [level.clone()]) else { return Next::Stay };
    let title =
        if level.name().is_empty() { shortened(set.name()) } else { level_name(level, &session.texts) };
    let share = Share::new(&title, &title, alone.to_text());
    session.share(match set.levels().len() {
        1 => share,
        count => share.with_file(
            set.name(),
            set.to_text(),
            &session.texts.with("share-set", &[("count", count.into())]),
        ),
    })
}

/// Stores a dropped set and calls `then` with it, or tells the player what is wrong with it.
pub(super) fn import(
    session: &mut Session<Breakout>,
    file: &DroppedFile,
    then: fn(&mut Session<Breakout>, Source) -> Step,
) -> Step {
    let (set, bytes) = match file.contents.clone().and_then(|bytes| Ok((read(&file.name, &bytes)?, bytes))) {
        Ok(read) => read,
        Err(cause) => {
            let details = [("file", file.name.as_str().into()), ("cause", cause.into())];
            session.notify(session.texts.with("notice-bad-set", &details));
            return Next::Stay;
        }
    };
    let is_built_in = set == LevelSet::built_in();
    let on_imported = move |session: &mut Session<Breakout>, file: Option<Stamp>| {
        let set = file.as_ref().map_or_else(|| set.clone(), |file| set.renamed(file.name()));
        let library = &mut session.view.library;
        match file {
            Some(_) => library.opened.retain(|known| *known != set),
            None => library.remember(set.clone()),
        }
        library.newest = Some(set.name().to_owned());
        then(session, Source { set, level: 0, file })
    };
    if is_built_in {
        on_imported(session, None)
    } else {
        Next::push(SETS.import(&file.name, &bytes, on_imported))
    }
}
