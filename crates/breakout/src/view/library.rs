//! Where level sets come from.

use std::fmt::Display;
use std::sync::Arc;

use parlor_engine::{DroppedFile, Files, Next, Pending, Scene, Session, Tick, Ui};

use super::Breakout;
use super::browser::Browser;
use crate::levels::LevelSet;

/// Inside the data folder.
pub(super) const FOLDER: &str = "breakout/levels";

/// A file that should hold a level set.
#[derive(Clone, Debug)]
pub struct FoundSet {
    pub(super) name: String,
    pub(super) set: Result<LevelSet, String>,
}

impl FoundSet {
    /// From the file's name without its folder, and either its set or what is wrong with it.
    pub fn new(name: String, set: Result<LevelSet, impl Display>) -> Self {
        Self { name, set: set.map_err(|cause| cause.to_string()) }
    }
}

/// In the order that they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    BuiltIn,
    /// Dropped on the window, or named on the command line.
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
    /// The sets opened in this run, newest first.
    opened: Vec<LevelSet>,
    pub(super) find_installed: Option<Arc<dyn Fn() -> Vec<FoundSet> + Send + Sync>>,
}

impl Library {
    pub(super) fn remember(&mut self, set: LevelSet) {
        if set != LevelSet::built_in() {
            self.opened.retain(|known| known.name() != set.name());
            self.opened.insert(0, set);
        }
    }

    /// The sets that need no looking for.
    pub(super) fn at_hand(&self) -> Listing {
        let found = |set: &LevelSet| FoundSet { name: set.name().to_owned(), set: Ok(set.clone()) };
        let opened = self.opened.iter().map(|set| (Origin::Opened, found(set)));
        [(Origin::BuiltIn, found(&LevelSet::built_in()))].into_iter().chain(opened).collect()
    }

    /// Starts looking for the others.
    pub(super) fn search(&self, tick: &mut Tick) -> Vec<Pending<Listing>> {
        let installed = self.find_installed.clone().map(|find| {
            tick.background(move || find().into_iter().map(|found| (Origin::Installed, found)).collect())
        });
        [tick.storage(read_folder)].into_iter().chain(installed).collect()
    }
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.opened.iter().map(LevelSet::name)).finish()
    }
}

fn read_folder(files: &mut dyn Files) -> Listing {
    let name_of = |path: &str| path.rsplit('/').next().unwrap_or(path).to_owned();
    let sets = match files.list(FOLDER) {
        Ok(paths) => paths.into_iter().map(|path| (read_set(files, &path, &name_of(&path)), path)).collect(),
        Err(error) => vec![(Err(error.to_string()), FOLDER.to_owned())],
    };
    let found = |(set, path): (Result<LevelSet, String>, String)| FoundSet {
        name: name_of(&path),
        set: set.map_err(|cause| format!("{}: {cause}", files.locate(&path))),
    };
    sets.into_iter().map(|set| (Origin::DataFolder, found(set))).collect()
}

fn read_set(files: &mut dyn Files, path: &str, name: &str) -> Result<LevelSet, String> {
    let bytes = files.read(path, LevelSet::MAX_BYTES).map_err(|error| error.to_string())?;
    LevelSet::read(name, &bytes.unwrap_or_default()).map_err(|error| error.to_string())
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
        match Breakout::take_in(session, &self.0) {
            Some(set) => Next::replace(Browser::new(session).wanting(set.name())),
            None => Next::Pop,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
