//! The files under `stored/` were written by a release, and every later one must open them.

mod changed_rules;
mod climb;
mod second;

use std::path::Path;

use parlor_engine::{Language, MemoryFiles, Request};
use parlor_harness::Harness;

use crate::{at_title, state_hash, tick};

/// `stored/data`, as a player's data folder.
pub(crate) fn files() -> MemoryFiles {
    folder("stored/data")
}

fn folder(path: &str) -> MemoryFiles {
    fn add(files: &mut MemoryFiles, folder: &Path, prefix: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{prefix}{}", entry.file_name().display());
            match entry.path() {
                path if path.is_dir() => add(files, &path, &format!("{name}/")),
                path => _ = files.contents.insert(name, std::fs::read(path).unwrap()),
            }
        }
    }
    let mut files = MemoryFiles::default();
    add(&mut files, Path::new(path), "");
    files
}

#[test]
fn stored_settings_saves_records_and_replays_open() {
    let mut player = at_title(files());
    assert_eq!(player.game().session().texts.language(), Language::CHINESE);
    assert!(player.game().session().settings().reduced_motion());
    player
        .click_on("English")
        .click_on("Records")
        .run(9)
        .assert_shows("1 played")
        .click_on("▶ Watch")
        .run_until(99_999, |player| {
            player.game().session().current_match().is_some_and(parlor_engine::Match::is_over)
        });
    assert_eq!((tick(&player), state_hash(&player)), (3393, 0x7030_8b32_cd87_1c0b));
    assert!(!player.requests.iter().any(|request| matches!(request, Request::Warn(_))));

    let mut player = at_title(files());
    player.click_on("继续 · 经典");
    assert_eq!((tick(&player), state_hash(&player)), (435, 0x12e7_d2c5_0375_7572));
}

#[test]
fn stored_profiles_open_with_their_chips_and_stars() {
    let mut craps = Harness::launch(parlor_craps::Craps::default(), files(), |_| {});
    craps.click_on("English").click_on("Continue · Casino").settle().assert_shows("1,010");
    let mut homeward = Harness::launch(parlor_homeward::Homeward::default(), files(), |_| {});
    homeward.click_on("English").click_on("Journey").run(60).assert_shows("3 / 45");
    assert!(
        !craps.requests.iter().chain(&homeward.requests).any(|request| matches!(request, Request::Warn(_)))
    );
}

#[test]
fn a_stored_journal_is_carried_out_and_its_dead_owner_gives_way() {
    let mut files = folder("stored/killed");
    files.window = 7;
    let mut craps = Harness::launch(parlor_craps::Craps::default(), files, |_| {});
    craps.click_on("Continue · Casino").settle().assert_shows("990");
    assert_eq!(
        craps.current_match().state_hash(),
        0xf075_3ab6_19e1_e6a1,
        "the second roll is only in the journal"
    );
    assert!(!craps.requests.iter().any(|request| matches!(request, Request::Warn(_))));
    assert!(!craps.exit().contents.contains_key("craps/journal"));
}

#[test]
fn stored_drafts_are_saved_to_the_files_that_they_came_from() {
    let text = |files: &MemoryFiles, name: &str| String::from_utf8(files.contents[name].clone()).unwrap();
    let mut breakout = Harness::launch(parlor_breakout::Breakout::default(), folder("stored/killed"), |_| {});
    breakout.click_on("Level editor").run(30).click_on("Save").run(30);
    assert!(text(&breakout.files, "breakout/levels/MyLevels").contains("..........d..."));
    let mut homeward = Harness::launch(parlor_homeward::Homeward::default(), folder("stored/killed"), |_| {});
    homeward.click_on("Workshop").run(600).click_on("Save •").run(30);
    assert!(text(&homeward.files, "homeward/boards/board-half-done.toml").contains("RRRRRRRDDLLLLL"));
}
