//! The launcher, as a player uses it.

use std::io::ErrorKind;
use std::process::Command;

use parlor::{Launcher, LauncherOptions};
use parlor_engine::{Event, Key, MemoryFiles, NextFrame, Pad, Request, vec2};
use parlor_harness::Harness;

const NAMES: [&str; 5] = ["Fireball", "Breakout", "Craps", "Homeward", "Guan Pai"];
const TAGLINE: &str = "Five small games";
/// Long enough for a card to open or close.
const TRANSITION_TICKS: u32 = 40;

fn start(mut files: MemoryFiles) -> Harness<Launcher> {
    let mut harness = Harness::new(Launcher::new(&mut files, LauncherOptions::default()));
    harness.files = files;
    harness
}

fn with_settings(text: &str) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.contents.insert("settings.toml".into(), text.into());
    files
}

#[test]
fn every_game_opens_and_leads_back() {
    let mut harness = start(MemoryFiles::default());
    for name in NAMES {
        harness.click_on(name).run(TRANSITION_TICKS).assert_shows("How to play");
        assert!(
            harness.requests.iter().any(|request| matches!(request, Request::Title(title) if title == name))
        );
        harness.click_on("All games").run(TRANSITION_TICKS).assert_shows(TAGLINE);
    }
    assert!(!harness.has_quit());
    assert!(harness.click_on("Quit").has_quit());
}

#[test]
fn every_preview_moves_in_silence_and_stores_nothing() {
    let mut harness = start(MemoryFiles::default());
    let (before, after) = (harness.screenshot(), harness.run(300).screenshot());
    for name in NAMES {
        let label = harness.find(name).unwrap();
        let [before, after] = [&before, &after].map(|picture| {
            picture.region(label.x as u32, label.y as u32 - 210, 340, 190).colors().collect::<Vec<_>>()
        });
        assert!(before != after, "{name} stands still");
    }
    assert!(harness.sounds.is_empty() && harness.files.contents.is_empty());
    assert!(!harness.requests.iter().any(|request| matches!(request, Request::Music(Some(_)))));
}

#[test]
fn it_sleeps_when_left_alone_and_with_reduced_motion() {
    let mut harness = start(MemoryFiles::default());
    assert_eq!(harness.run(3700).runner.next_frame(), NextFrame::OnEvent);
    assert_eq!(harness.send(Event::StorageChanged).run(2).runner.next_frame(), NextFrame::OnEvent);
    assert_eq!(harness.point_at(vec2(5.0, 5.0)).run(30).runner.next_frame(), NextFrame::Now);
    assert_eq!(start(with_settings("reduced_motion = true")).run(5).runner.next_frame(), NextFrame::OnEvent);
}

#[test]
fn the_keyboard_alone_gets_there_and_back() {
    let mut harness = start(MemoryFiles::default());
    harness.press(Key::Right).press(Key::Enter).run(TRANSITION_TICKS);
    harness.assert_shows("All games").assert_shows("Breakout");
    harness.press(Key::Tab);
    for _ in 0..4 {
        harness.press(Key::Down);
    }
    for _ in 0..3 {
        harness.press(Key::Right);
    }
    harness.press(Key::Enter).run(TRANSITION_TICKS).assert_shows(TAGLINE);
}

#[test]
fn enter_opens_the_first_game() {
    start(MemoryFiles::default())
        .press(Key::Enter)
        .run(TRANSITION_TICKS)
        .assert_shows("All games")
        .assert_shows("Fireball");
}

#[test]
fn what_it_looks_like() {
    let mut harness = start(MemoryFiles::default());
    harness.point_at(vec2(1040.0, 150.0)).run(30).assert_looks_like("tests/screens/launcher.png");
    harness.click_on("简体中文").run(30).screenshot();
}

#[test]
fn closing_the_window_in_mid_match_saves_it_and_its_card_continues_it() {
    let mut harness = start(MemoryFiles::default());
    assert!(!harness.run(5).shows("Continue"));
    harness.click_on("Fireball").run(TRANSITION_TICKS).click_on("Classic").run(240);
    harness.right_click(vec2(600.0, 300.0));
    let mut harness = start(harness.exit());
    harness
        .send(Event::Focus(true))
        .run(5)
        .assert_shows("Classic · Fighters left")
        .click_on("Continue")
        .run(TRANSITION_TICKS)
        .assert_shows("Paused");
}

#[test]
fn a_card_shows_a_match_that_was_just_left_and_a_gamepad_continues_it() {
    let mut harness = start(MemoryFiles::default());
    harness.click_on("Fireball").run(TRANSITION_TICKS).click_on("Classic").run(240);
    harness.right_click(vec2(600.0, 300.0)).press(Key::Escape).click_on("Save and leave").run(20);
    harness.click_on("All games").run(TRANSITION_TICKS).assert_shows(TAGLINE).assert_shows("Continue");
    harness.press(Pad::Down).press(Pad::South).run(TRANSITION_TICKS).assert_shows("Paused");
}

#[test]
fn the_language_goes_into_a_game_and_comes_out_of_it() {
    let mut harness = start(MemoryFiles::default());
    harness.click_on("简体中文").screenshot();
    start(harness.files.clone()).assert_shows("五款小游戏");
    harness.click_on("关牌").run(TRANSITION_TICKS).assert_shows("全部游戏");
    harness.click_on("English").click_on("All games").run(TRANSITION_TICKS).assert_shows(TAGLINE);
}

#[test]
fn the_stored_volume_and_full_screen_apply_at_once() {
    let mut harness = start(with_settings("volume = 25\nfullscreen = true"));
    assert!(harness.requests.iter().any(|request| matches!(request, Request::Volume(0.25))));
    assert!(harness.requests.iter().any(|request| matches!(request, Request::Fullscreen(true))));
    harness.send(Event::Fullscreen(false)).run(2);
    assert!(String::from_utf8_lossy(&harness.files.contents["settings.toml"]).contains("fullscreen = false"));
}

#[test]
fn trouble_with_the_settings_is_told() {
    let mut harness = start(with_settings("volume = = 3"));
    harness.click_on("Craps").run(TRANSITION_TICKS);
    assert!(
        harness
            .requests
            .iter()
            .any(|request| matches!(request, Request::Warn(text) if text.contains("line 1")))
    );

    let mut harness = start(MemoryFiles::default());
    harness.files.failure = Some(ErrorKind::StorageFull);
    harness.send(Event::Fullscreen(true)).run(3).assert_shows("There is trouble");
}

#[test]
fn online_games_can_be_hosted() {
    for name in ["Fireball", "Breakout", "Guan Pai"] {
        let mut harness = start(MemoryFiles::default());
        harness.click_on(name).run(TRANSITION_TICKS).click_on("Play online").run(TRANSITION_TICKS);
        harness.assert_shows("Host a game");
    }
}

#[test]
fn the_binary_draws_the_same_picture_for_the_same_seed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |seed: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(["--headless", "--ticks=3", "--json", "--seed", seed, "--data-dir"]).arg(folder.path());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    assert!(run("1") == run("1") && run("1") != run("2"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// Each visit finds what the ones before it stored, on a desktop or a touch screen.
#[test]
fn a_monkey_goes_in_and_out_of_the_games() {
    let mut files = MemoryFiles::default();
    for (seed, name) in (0..).zip(NAMES) {
        let mut harness = start(files);
        harness.run(5).click_on(name).run(TRANSITION_TICKS).monkey(seed, 120);
        let mut harness = start(harness.exit());
        if seed % 2 == 1 {
            harness.on_phone(844, 390);
        }
        harness.monkey(seed, 120);
        assert!(!harness.requests.iter().any(|request| matches!(request, Request::Warn(_))));
        files = harness.exit();
    }
    assert!(files.contents.keys().any(|name| name.ends_with(".save")), "the monkey never played");
}
