use proptest::prelude::*;

use super::*;
use crate::Verdict;
use crate::storage::transaction::Transaction;
use crate::storage::{Record, Records, Store, records};
use parlor_runtime::MemoryFiles;

fn stored(files: &[(&str, &str)]) -> MemoryFiles {
    let mut stored = MemoryFiles::default();
    stored.contents =
        files.iter().map(|(name, text)| ((*name).to_owned(), text.as_bytes().to_vec())).collect();
    stored
}

fn backup_of(files: &mut MemoryFiles) -> Backup {
    Backup::read(&Backup::export(files, "parlor", "a").unwrap().unwrap().1, "parlor").unwrap()
}

fn add_record(files: &mut MemoryFiles, id: &str, time: u64) {
    let (mode, board) = Default::default();
    let record = Record {
        id: id.to_owned(),
        time,
        mode,
        board,
        verdict: Verdict::Won,
        score: None,
        ticks: 1,
        assisted: false,
    };
    Store::new(files)
        .update("a/records.jsonl", records::FORMAT, |all: &mut Records| drop(all.add(record)))
        .unwrap();
    files.write(&paths::replay("a", id), id.as_bytes()).unwrap();
}

const HERE: &[(&str, &str)] = &[
    ("settings.toml", "here"),
    ("a/profile.jsonl", "here"),
    ("a/saves/1.save", "here"),
    ("a/boards/Hill.toml", "here"),
    ("b/profile.jsonl", "here"),
    ("c/profile.jsonl", "only here"),
];
const THERE: &[(&str, &str)] = &[
    ("settings.toml", "there"),
    ("a/profile.jsonl", "there"),
    ("a/saves/2.save", "there"),
    ("a/boards/hill.toml", "there"),
    ("b/profile.jsonl", "there"),
];

#[test]
fn a_backup_has_every_game_and_nothing_that_belongs_to_the_machine() {
    let local = [
        "a/seats/1/ticket.json",
        "a/owners.jsonl",
        "server/x",
        "tables.redb",
        "screenshots/1.png",
        ".lock",
        "old.backup",
    ];
    let mut files = stored(&[HERE, &local.map(|name| (name, "secret"))].concat());
    assert_eq!(backup_of(&mut files).files, stored(HERE).contents);
}

#[test]
fn a_backup_sees_through_the_journal_of_a_game_that_was_killed() {
    let mut files = stored(HERE);
    files.changes_left = Some(1);
    let mut commit = Transaction::begin(&mut files, paths::journal("b"), &mut Vec::new());
    commit.write("b/profile.jsonl", b"new").unwrap();
    commit.write("b/saves/9.save", b"new").unwrap();
    commit.commit().unwrap();
    let backup = backup_of(&mut files);
    assert_eq!([&backup.files["b/profile.jsonl"], &backup.files["b/saves/9.save"]], [b"new"; 2]);
}

#[test]
fn a_name_that_windows_refuses_is_changed_and_replaces_no_other() {
    let backup = backup_of(&mut stored(&[("a/sets/x-y", "1"), ("a/sets/x:y", "2"), ("a/sets/con", "3")]));
    assert_eq!(
        backup.files,
        stored(&[("a/sets/x-y", "1"), ("a/sets/x-y-2", "2"), ("a/sets/_con", "3")]).contents
    );
}

#[test]
fn an_import_that_fails_anywhere_can_be_repeated_and_then_undone() {
    let backup = backup_of(&mut stored(THERE));
    let boards = [("a/boards/Hill.toml", "here"), ("a/boards/hill-2.toml", "there")];
    let mut failures = 0;
    for writes in 0..16 {
        let mut files = stored(HERE);
        files.changes_left = Some(writes);
        failures += usize::from(backup.import(&mut files).is_err());
        files.changes_left = None;
        backup.import(&mut files).unwrap();
        let imported = [&THERE[..3], &THERE[4..], &HERE[5..], &boards].concat();
        assert_eq!(backup_of(&mut files).files, stored(&imported).contents, "after {writes} writes");
        while let Some(undo) = Undo::latest(&mut files, "parlor") {
            undo.run(&mut files).unwrap();
        }
        assert_eq!(
            backup_of(&mut files).files,
            stored(&[HERE, &boards].concat()).contents,
            "after {writes} writes"
        );
    }
    assert!((5..16).contains(&failures));
}

#[test]
fn records_are_merged_once_and_keep_their_replays() {
    let [mut here, mut there] = [(); 2].map(|()| MemoryFiles::default());
    for time in 0..15 {
        add_record(&mut here, &format!("here-{time}"), 2 * time);
        add_record(&mut there, &format!("there-{time}"), 2 * time + 1);
    }
    let (backup, before) = (backup_of(&mut there), here.contents.clone());
    for _ in 0..2 {
        assert_eq!(backup.import(&mut here), Ok(Imported { replays_left_out: 0 }));
        let records = Records::read(&mut Store::new(&mut here), "a");
        assert_eq!((records.played, records.won), (30, 30));
        assert!(records.recent().map(|record| record.time).eq((10..30).rev()));
        let replays = std::collections::BTreeSet::from_iter(records.ids().map(|id| paths::replay("a", id)));
        assert_eq!(here.list("a/replays").unwrap(), Vec::from_iter(replays));
    }
    undo(&mut here);
    assert_eq!(here.contents, before);
}

fn undo(files: &mut MemoryFiles) {
    Undo::latest(files, "parlor").unwrap().run(files).unwrap();
}

#[test]
fn imports_are_undone_one_at_a_time_and_each_in_its_own_games() {
    let mut files = stored(&[("a/profile.jsonl", "mine")]);
    for file in [("a/profile.jsonl", "one"), ("a/profile.jsonl", "two"), ("b/profile.jsonl", "new")] {
        backup_of(&mut stored(&[file])).import(&mut files).unwrap();
    }
    for expected in ["two", "one", "mine"] {
        undo(&mut files);
        assert_eq!(backup_of(&mut files).files, stored(&[("a/profile.jsonl", expected)]).contents);
    }
    assert!(Undo::latest(&mut files, "parlor").is_none());
}

#[test]
fn undoing_removes_settings_where_there_were_none() {
    let mut files = MemoryFiles::default();
    let settings = stored(&[("settings.toml", "there"), ("lobby.jsonl", "there")]);
    backup_of(&mut settings.clone()).import(&mut files).unwrap();
    assert_eq!(backup_of(&mut files).files, settings.contents);
    undo(&mut files);
    assert!(files.contents.is_empty());
}

#[test]
fn an_import_that_another_window_has_undone_is_not_undone_again() {
    let mut files = stored(HERE);
    backup_of(&mut stored(THERE)).import(&mut files).unwrap();
    let stale = Undo::latest(&mut files, "parlor").unwrap();
    undo(&mut files);
    files.write("a/profile.jsonl", b"played since").unwrap();
    assert!(stale.run(&mut files).is_err());
    assert_eq!(files.contents["a/profile.jsonl"], b"played since");
}

#[test]
fn a_game_that_was_only_opened_there_replaces_nothing() {
    let mut files = stored(HERE);
    let opened = [("a/saves/2.save", "there")];
    backup_of(&mut stored(&opened)).import(&mut files).unwrap();
    assert_eq!(backup_of(&mut files).files, stored(&[HERE, &opened].concat()).contents);
    assert_eq!(Backup::export(&mut MemoryFiles::default(), "parlor", "a"), Ok(None));
}

#[test]
fn a_file_with_a_name_that_no_backup_has_is_refused() {
    for name in ["../x", "/x", "a//x", "a\\x", "a/.x", "a/journal", "a/seats/1/ticket.json", "a/nul", "c:/x"]
    {
        let bytes = Backup::new("parlor", stored(&[(name, "")]).contents).to_bytes().unwrap();
        assert!(Backup::read(&bytes, "parlor").unwrap_err().to_string().contains("no backup has"), "{name}");
    }
    let (_, bytes) = Backup::export(&mut stored(HERE), "snake", "a").unwrap().unwrap();
    assert!(matches!(Backup::read(&bytes, "parlor"), Err(FormatError::OtherGame { .. })));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_cut_or_changed_backup_is_never_misread(at: prop::sample::Index, byte: u8) {
        let (_, mut bytes) = Backup::export(&mut stored(HERE), "parlor", "a").unwrap().unwrap();
        let at = at.index(bytes.len());
        prop_assert!(Backup::read(&bytes[..at], "parlor").is_err());
        bytes[at] = byte;
        prop_assert!(Backup::read(&bytes, "parlor").ok().is_none_or(|read| read.files == stored(HERE).contents));
    }
}
