use parlor_engine::{DroppedFile, Event};

use super::*;

/// From a machine on which the game is in German.
fn german_backup() -> DroppedFile {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.click_on("Settings").run(20).click_on("Language").run(5);
    game.click_on("Your data").run(40).click_on("Export").run(5);
    game.saved_files.pop().unwrap()
}

#[test]
fn a_backup_dropped_on_settings_is_imported_and_undoing_brings_the_defaults_back() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.click_on("Settings").run(20).send(Event::FileDropped(german_backup())).run(40);
    game.click_on("Import").run(600).click_on("Einstellungen").run(20).click_on("Your data").run(40);
    game.click_on("Undo import").run(40).click_on("Undo import").run(20).assert_shows("Settings");
    assert!(!game.files.contents.contains_key("settings.toml"));
}

#[test]
fn an_unknown_file_dropped_on_the_settings_of_a_pause_is_refused_in_words() {
    let mut game = at_title::<PHONE>(MemoryFiles::default());
    game.click_on("Classic").run(20).press(Key::Escape).run(20).click_on("Settings").run(20);
    game.send(Event::FileDropped(DroppedFile::new("notes.txt", Ok(b"hello"[..].into())))).run(20);
    game.assert_shows("notes.txt cannot be opened").assert_shows("Reduced motion");
}
