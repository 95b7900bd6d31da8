//! The files under `stored/` were written by a release, and every later one must open them.

use std::path::Path;

use parlor_engine::{Language, MemoryFiles, Request};
use parlor_harness::Harness;

use crate::{at_title, state_hash, tick};

/// `stored/data`, as a player's data folder.
pub(crate) fn files() -> MemoryFiles {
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
    add(&mut files, Path::new("stored/data"), "");
    files
}

#[test]
fn stored_settings_saves_records_and_replays_open() {
    let mut player = at_title(files());
    assert_eq!(player.game().session().texts.language, Language::Chinese);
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
