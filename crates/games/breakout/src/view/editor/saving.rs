//! Writes a set to the data folder.

use parlor_engine::Files;
use parlor_engine::documents::{DocumentError, Stamp};

use crate::levels::LevelSet;
use crate::view::library::SETS;

/// Which file a set goes in.
pub(super) enum Target {
    /// The one with the set's name, which may be replaced only if it is this version.
    Named(Option<Stamp>),
    /// This one, which takes the set's name.
    Renamed(Stamp),
    /// A new one, whose name is numbered if need be.
    New,
}

/// How a save went.
pub(super) struct Saved {
    /// The draft's revision.
    pub(super) revision: u64,
    /// The file before and after it was renamed. The rename holds even if writing it then failed.
    pub(super) renamed: Option<(Stamp, Stamp)>,
    /// The file, and its path as it is shown.
    pub(super) outcome: Result<(Stamp, String), DocumentError>,
}

pub(super) fn write(files: &mut dyn Files, set: &LevelSet, revision: u64, target: Target) -> Saved {
    let name = set.name();
    let text = set.to_text();
    let mut renamed = None;
    let written = match target {
        Target::New => SETS.add(files, name, text.as_bytes()),
        Target::Named(opened) => SETS.save(files, name, text.as_bytes(), opened.as_ref()),
        // A file that has changed since it was opened is other work, and keeps its name.
        Target::Renamed(old) if SETS.read(files, old.name()).is_none_or(|found| found.stamp != old) => {
            SETS.save(files, name, text.as_bytes(), None)
        }
        Target::Renamed(old) => SETS.rename(files, old.name(), name).and_then(|new| {
            renamed = Some((old, new.clone()));
            SETS.save(files, name, text.as_bytes(), Some(&new))
        }),
    };
    let outcome = written.map(|file| {
        let path = files.locate(&SETS.path(file.name()));
        (file, path)
    });
    Saved { revision, renamed, outcome }
}
