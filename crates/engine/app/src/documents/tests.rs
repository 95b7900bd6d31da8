use proptest::prelude::*;

use super::{Conflict, DocumentError, Folder, Stamp, names};
use parlor_runtime::MemoryFiles;

const NOTES: Folder<String> = Folder::new("notes", 8, |_, bytes| {
    String::from_utf8(bytes.to_vec()).map_err(|_| "it is not text".to_owned())
})
.reserving(&["Ours"]);

fn holding(contents: &[(&str, &[u8])]) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.contents.extend(contents.iter().map(|(name, bytes)| (NOTES.path(name), bytes.to_vec())));
    files
}

fn listed(files: &mut MemoryFiles) -> Vec<String> {
    let line = |found: super::Document<String>| match found.value {
        Ok(text) => format!("{}={text}", found.stamp.name()),
        Err(cause) => cause,
    };
    NOTES.list(files).unwrap().into_iter().map(line).collect()
}

#[test]
fn a_name_must_suit_every_system() {
    let refusal = |name: &str| NOTES.save(&mut MemoryFiles::default(), name, b"", None).err();
    for name in ["Castles", "第一关", "Console", "v1.2", "COM10"] {
        assert_eq!(refusal(name), None);
    }
    for name in ["", "a/b", "..", "end.", ".hidden", "end ", "a\nb", &"长".repeat(86)] {
        assert_eq!(refusal(name), Some(DocumentError::BadName));
    }
    for name in ["con", "NUL.txt", "Com1", "lpt²", "ours"] {
        assert_eq!(refusal(name), Some(DocumentError::ReservedName(name.into())));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_listed_with_its_cause_and_never_replaced() {
    let files = &mut holding(&[("Big", b"123456789"), ("a", b"\xff")]);
    let before = listed(files);
    assert_eq!(before, ["notes/a: it is not text", "notes/Big: it is larger than the limit of 0 KiB"]);
    for found in NOTES.list(files).unwrap() {
        let saved = NOTES.save(files, found.stamp.name(), b"new", Some(&found.stamp));
        assert!(matches!(saved, Err(DocumentError::Conflict(Conflict { is_readable: false, .. }))));
    }
    assert_eq!(listed(files), before);
}

#[test]
fn what_is_brought_again_is_kept_once() {
    let files = &mut MemoryFiles::default();
    for (name, contents) in
        [("Set", "one"), ("set", "two"), ("Set", "two"), ("Copy", "one"), ("Ours", "three")]
    {
        NOTES.add_if_new(files, name, contents.as_bytes()).unwrap();
    }
    assert_eq!(listed(files), ["Ours-2=three", "Set=one", "set-2=two"]);
}

#[test]
fn renaming_saving_and_deleting_spare_other_work() {
    let files = &mut holding(&[("A", b"a"), ("B", b"b")]);
    assert_eq!(NOTES.rename(files, "A", "b"), Err(DocumentError::NameTaken("B".into())));
    assert_eq!(NOTES.rename(files, "C", "D"), Err(DocumentError::Outdated("C".into())));
    let seen = NOTES.rename(files, "A", "a").unwrap();
    assert_eq!(seen, Stamp::new("a", b"a"));
    let Err(DocumentError::Conflict(conflict)) = NOTES.save(files, "b", b"new", Some(&seen)) else {
        panic!()
    };
    assert_eq!(conflict, Conflict { found: Stamp::new("B", b"b"), was_opened: false, is_readable: true });
    NOTES.save(files, "b", b"new", Some(&conflict.found)).unwrap();
    assert_eq!(NOTES.delete(files, &conflict.found), Err(DocumentError::Outdated("B".into())));
    NOTES.delete(files, &seen).unwrap();
    assert_eq!(listed(files), ["B=new"]);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_wanted_name_gives_a_new_file_that_every_system_takes(
        wanted in prop::collection::vec("(con|NUL|ours|[aA./\\\\: \n长]){0,3}|\\PC{50,90}", 1..8),
    ) {
        let files = &mut MemoryFiles::default();
        let mut given: Vec<String> = Vec::new();
        for wanted in &wanted {
            let name = NOTES.add(files, wanted, b"x").unwrap().name;
            prop_assert!(!given.iter().any(|other| names::is_same(other, &name)));
            prop_assert!(NOTES.save(&mut MemoryFiles::default(), &name, b"", None).is_ok(), "{name:?}");
            given.push(name);
        }
        prop_assert_eq!(listed(files).len(), wanted.len());
    }
}
