//! Where level sets come from.

use std::fmt::Display;
use std::sync::Arc;

use parlor_engine::documents::{Document, DocumentError, Folder, Stamp};
use parlor_engine::{DroppedFile, Next, Pending, Scene, Session, Tick, Ui};

use super::Breakout;
use super::browser::Browser;
use super::editor::Source;
use crate::levels::LevelSet;

/// The player's own sets. Records go by a set's name, so none may share the name of ours.
pub(super) const SETS: Folder<LevelSet> =
    Folder::new("breakout/levels", LevelSet::MAX_BYTES, read).reserving(&["Parlor"]);

type Step = Next<Session<Breakout>>;

fn read(name: &str, bytes: &[u8]) -> Result<LevelSet, String> {
    LevelSet::read(name, bytes).map_err(|error| error.to_string())
}

/// A file that should hold a level set.
#[derive(Clone, Debug)]
pub struct FoundSet {
    pub(super) name: String,
    pub(super) set: Result<LevelSet, String>,
    /// There if it is one of the player's own.
    pub(super) file: Option<Stamp>,
}

impl FoundSet {
    /// From the file's name without its folder, and either its set or what is wrong with it.
    pub fn new(name: String, set: Result<LevelSet, impl Display>) -> Self {
        Self { name, set: set.map_err(|cause| cause.to_string()), file: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    BuiltIn,
    /// Named on the command line, or dropped on the window when it could not be kept.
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
    /// The sets opened in this run that are not kept, newest first.
    opened: Vec<LevelSet>,
    /// The name of a set that was just made, brought or renamed, for the list to choose.
    pub(super) newest: Option<String>,
    /// A set that was dropped on the editor, for it to take up.
    pub(super) to_edit: Option<Source>,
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
        let at_hand =
            |set: &LevelSet| FoundSet { name: set.name().to_owned(), set: Ok(set.clone()), file: None };
        let kept = |found: &Document<LevelSet>| FoundSet {
            name: found.stamp.name().to_owned(),
            set: found.value.clone(),
            file: Some(found.stamp.clone()),
        };
        let mut sets = vec![(Origin::BuiltIn, at_hand(&LevelSet::built_in()))];
        sets.extend(self.opened.iter().map(|set| (Origin::Opened, at_hand(set))));
        sets.extend(own.iter().map(|found| (Origin::DataFolder, kept(found))));
        sets.extend(installed.iter().map(|found| (Origin::Installed, found.clone())));
        sets
    }

    pub(super) fn search_installed(&self, tick: &mut Tick) -> Option<Pending<Vec<FoundSet>>> {
        self.find_installed.clone().map(|find| tick.background(move || find()))
    }
}

/// The player's own sets, and where a person would find their folder.
pub(super) type OwnSets = (Result<Vec<Document<LevelSet>>, DocumentError>, String);

pub(super) fn search_own(tick: &mut Tick) -> Pending<OwnSets> {
    tick.storage(|files| (SETS.list(files), files.locate(SETS.directory())))
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.opened.iter().map(LevelSet::name)).finish()
    }
}

/// Keeps a dropped set and goes where `then` says, or tells the player what is wrong with it.
pub(super) fn take_in(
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
    let is_ours = set == LevelSet::built_in();
    let arrive = move |session: &mut Session<Breakout>, file: Option<Stamp>| {
        let set = file.as_ref().map_or_else(|| set.clone(), |file| set.renamed(file.name()));
        let library = &mut session.view.library;
        match file {
            Some(_) => library.opened.retain(|known| *known != set),
            None => library.remember(set.clone()),
        }
        library.newest = Some(set.name().to_owned());
        then(session, Source { set, level: 0, file })
    };
    if is_ours { arrive(session, None) } else { Next::push(SETS.import(&file.name, &bytes, arrive)) }
}

/// Takes a file that was dropped in mid-match to the list of sets, from which Back returns to the match.
pub(super) struct Delivery(pub(super) DroppedFile);

impl Scene<Session<Breakout>> for Delivery {
    fn update(
        &mut self,
        session: &mut Session<Breakout>,
        _: &mut Ui,
        _: &mut Tick,
    ) -> Next<Session<Breakout>> {
        match take_in(session, &self.0, |session, _| Next::push(Browser::new(session))) {
            Next::Push(scene) => Next::Replace(scene),
            _ => Next::Pop,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
