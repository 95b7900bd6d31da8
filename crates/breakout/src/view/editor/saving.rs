//! Writes a set to the data folder.

use parlor_engine::Files;

use crate::levels::LevelSet;
use crate::view::library::FOLDER;

pub(super) enum Saving {
    Done { path: String, set: LevelSet, revision: u64 },
    NameIsTaken,
    Failed { path: String, cause: String },
}

/// The key of the message that says why a set cannot be saved as `name`, if it cannot.
pub(super) fn objection_to(name: &str) -> Option<&'static str> {
    let is_forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    if name.is_empty() || name.starts_with('.') || name.ends_with('.') || name.contains(is_forbidden) {
        return Some("notice-bad-name");
    }
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let is_windows_device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    // Records go by a set's name, so none may share ours.
    (is_windows_device || name == LevelSet::built_in().name()).then_some("notice-reserved-name")
}

pub(super) fn write(files: &mut dyn Files, set: LevelSet, revision: u64, may_overwrite: bool) -> Saving {
    let file = format!("{FOLDER}/{}", set.name());
    if !may_overwrite && files.read(&file, LevelSet::MAX_BYTES).map_or(true, |old| old.is_some()) {
        return Saving::NameIsTaken;
    }
    let path = files.locate(&file);
    match files.write(&file, set.to_text().as_bytes()) {
        Ok(()) => Saving::Done { path, set, revision },
        Err(error) => Saving::Failed { path, cause: error.to_string() },
    }
}

#[test]
fn a_name_must_suit_every_system() {
    assert_eq!(["Castles", "第一关", "Console", "v1.2"].map(objection_to), [None; 4]);
    assert_eq!(["", "a/b", "..", "end."].map(objection_to), [Some("notice-bad-name"); 4]);
    assert_eq!(["con", "NUL.txt", "Com1", "Parlor"].map(objection_to), [Some("notice-reserved-name"); 4]);
}
