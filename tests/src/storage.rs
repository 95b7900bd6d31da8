//! Settings, saves and records under the rules that keep them safe.

use std::io::ErrorKind;

use parlor_engine::embed::Setting;
use parlor_engine::{Key, MemoryFiles, Request, Settings, Switch, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Player, at_title, finish, in_match, state_hash, stored, tick};

const SETTINGS: &str = "settings.toml";
const RECORDS: &str = "fireball/records.jsonl";

fn with_file(name: &str, contents: impl Into<Vec<u8>>) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.contents.insert(name.into(), contents.into());
    files
}

fn names<'a>(files: &'a MemoryFiles, part: &str) -> Vec<&'a String> {
    files.contents.keys().filter(|name| name.contains(part)).collect()
}

fn warnings(player: &Player) -> Vec<&str> {
    player
        .requests
        .iter()
        .filter_map(|request| if let Request::Warn(text) = request { Some(text.as_str()) } else { None })
        .collect()
}

#[test]
fn continue_takes_up_a_match_exactly_where_it_was_left() {
    let mut player = in_match(MemoryFiles::default(), 3);
    player.right_click(vec2(99.0, 99.0)).run(400);
    let left_at = state_hash(&player);
    let mut player = at_title(player.exit());
    player.click_on("Continue · Classic").run(30).assert_shows("Paused");
    assert_eq!(state_hash(&player), left_at);
    assert_eq!(names(&player.files, "saves/").len(), 1);
    finish(player.click_on("Resume"));
    assert_eq!((names(&player.files, "saves/").len(), names(&player.files, "replays/").len()), (0, 1));
}

#[test]
fn a_crash_loses_at_most_five_seconds() {
    let crashed = in_match(MemoryFiles::default(), 3).run(890).files.clone();
    assert_eq!(tick(at_title(crashed).click_on("Continue · Classic")), 600);
}

#[test]
fn a_full_disk_gives_one_notice_and_play_goes_on() {
    let mut files = MemoryFiles::default();
    files.failure = Some(ErrorKind::StorageFull);
    let mut player = in_match(files, 7);
    player.run(330).assert_shows("You can play on");
    finish(&mut player).assert_shows("Play again");
    assert_eq!(warnings(&player).len(), 1);
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = [
        (SETTINGS, "version = 2\nvolume = 5\n"),
        (RECORDS, "{\"format\":\"parlor-records\",\"version\":3}\n"),
        ("fireball/saves/1.save", "{\"format\":\"parlor-log\",\"version\":3}\n"),
    ];
    for (name, contents) in newer {
        let mut player = in_match(with_file(name, contents), 7);
        finish(&mut player).click_on("Title screen").run(20).click_on("简体中文");
        assert!(warnings(&player)[0].contains("update the game"), "{name}");
        assert_eq!(player.exit().contents[name], contents.as_bytes());
    }
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let mut files = with_file(RECORDS, "{\"format\":");
    files.contents.insert(format!("{RECORDS}.damaged-1"), b"an earlier one".into());
    let mut player = at_title(files);
    player.click_on("Records").run(20).assert_shows("records.jsonl.damaged-2 (line 1");
    assert_eq!(player.files.contents[&format!("{RECORDS}.damaged-1")], b"an earlier one");
    assert_eq!(player.files.contents[&format!("{RECORDS}.damaged-2")], b"{\"format\":");
}

#[test]
fn broken_settings_are_reported_and_untouched_and_changes_hold_for_the_run() {
    for (contents, cause) in [
        (&b"volume = 10\nmuted = = true\n"[..], "line 2"),
        (
            include_bytes!("../typed/gbk-settings.toml"),
            "line 1: this is not UTF-8 text; save the file as UTF-8",
        ),
        (include_bytes!("../typed/curly-quotes-settings.toml"), "line 2: “ (U+201C) is not a straight quote"),
        (&vec![b' '; 300_000], "larger than the limit"),
    ] {
        let mut player = at_title(with_file(SETTINGS, contents));
        assert!(warnings(&player)[0].contains(cause), "{:?}", warnings(&player));
        player.click_on("Settings").run(20).click_on("Mute").run(120);
        assert!(player.game().session().settings().is_muted());
        let files = player.exit();
        assert_eq!(names(&files, SETTINGS), [SETTINGS]);
        assert_eq!(files.contents[SETTINGS], contents);
    }
}

#[test]
fn saving_a_setting_leaves_the_rest_of_the_file_as_written() {
    let mine = "\u{feff}# 我的，Mine\r\nVersion = 1\r\nVOLUME＝３０ # Low\r\nMuted = True\r\n\r\n[Keys.Fireball]\r\nArm = 'e'\r\n";
    let mut files = with_file(SETTINGS, mine);
    Settings::store(&mut files, "fireball", Setting::Volume(45)).unwrap();
    Settings::store(&mut files, "fireball", Setting::Key("blink".into(), Key::G)).unwrap();
    let expected = mine.replace("３０", "45") + "blink = \"G\"\r\n";
    assert_eq!(String::from_utf8_lossy(&files.contents[SETTINGS]), expected);
}

#[test]
fn names_with_capitals_are_kept() {
    let mut files = MemoryFiles::default();
    for on in [true, false, true] {
        Settings::store(&mut files, "MyGame", Setting::Switch("showGrid".into(), on)).unwrap();
        assert_eq!(Settings::peek(&mut files, "MyGame").is_on(Switch::new("showGrid", !on)), on);
    }
    let written = String::from_utf8_lossy(&files.contents[SETTINGS]);
    assert_eq!(written, "version = 1\n\n[switches.MyGame]\nshowGrid = true\n");
}

#[test]
fn settings_read_the_same_however_an_editor_saved_them() {
    let plain = "language = \"zh\"\nreduced_motion = true\n[keys.fireball]\narm = \"E\"\n";
    let shouted =
        "\u{feff}\r\nLANGUAGE = 'ZH'  \r\n\r\nReduced_Motion = TRUE # Calm\r\n[Keys.Fireball]\r\nArm = \"e\"";
    let utf16: Vec<u8> = shouted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = at_title(with_file(SETTINGS, plain)).game().session().settings().clone();
    assert!(expected.reduced_motion());
    for variant in [shouted.as_bytes(), &utf16] {
        assert_eq!(*at_title(with_file(SETTINGS, variant)).game().session().settings(), expected);
    }
}

#[test]
fn only_the_first_of_very_many_bad_values_are_reported() {
    let bad: String = (0..20_000).map(|number| format!("k{number} = 1\n")).collect();
    let player = at_title(with_file(SETTINGS, format!("[keys.fireball]\n{bad}")));
    assert_eq!(warnings(&player).len(), 10);
}

#[test]
fn a_bad_value_is_named_by_its_line_and_the_rest_is_kept() {
    let mut player = at_title(with_file(
        SETTINGS,
        "# Mine\nvolume = 400\nlanguage = \"en\" # Keep\nkeys = 3\n[switches.craps]\nfast = true\n",
    ));
    assert!(warnings(&player)[0].contains("line 2: volume must be a whole number from 0 to 100"));
    player.click_on("Settings").run(20).click_on("English").click_on("准备火球").press(Key::G);
    let written = String::from_utf8(player.exit().contents[SETTINGS].clone()).unwrap();
    for part in [
        "# Mine\nvolume = 400\n",
        "language = \"zh\" # Keep\n",
        "[switches.craps]\nfast = true\n",
        "[keys.fireball]\narm = \"G\"\n",
    ] {
        assert!(written.contains(part), "{written}");
    }
}

#[test]
fn two_games_at_once_lose_nothing_of_each_others() {
    let mut later = MemoryFiles::default();
    later.time = 5;
    let (mut first, mut second) = (in_match(MemoryFiles::default(), 7), in_match(later, 8));
    finish(&mut first)
        .click_on("Play again")
        .run(9)
        .press(Key::Escape)
        .run(20)
        .click_on("Settings")
        .run(20)
        .click_on("Mute");
    second.files.contents = first.exit().contents;
    finish(&mut second)
        .click_on("Play again")
        .run(9)
        .press(Key::Escape)
        .run(20)
        .click_on("Settings")
        .run(20)
        .click_on("Reduced motion");
    let files = second.exit();
    assert_eq!(
        String::from_utf8_lossy(&files.contents[SETTINGS]),
        "version = 1\nmuted = true\nreduced_motion = true\n"
    );
    assert_eq!((names(&files, "saves/").len(), names(&files, "replays/").len()), (2, 2));
    at_title(files).click_on("Records").run(20).assert_shows("2 played");
}

#[test]
fn old_replays_go_unless_they_are_among_the_best() {
    let mut player = in_match(MemoryFiles::default(), 0);
    for _ in 0..34 {
        player.run_until(200_000, |player| {
            crate::is_out(player) || parlor_engine::Rules::is_over(player.state())
        });
        player.run(100).press(Key::Enter).run(3);
    }
    assert!((20..=30).contains(&names(&player.files, "replays/").len()));
    at_title(player.exit()).click_on("Records").run(20).assert_shows("34 played");
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_cut_or_changed_file_is_reported_and_kept(which: prop::sample::Index, at: prop::sample::Index, byte in prop::option::of(33..=126_u8)) {
        let mut files = stored::files();
        files.contents.remove(SETTINGS);
        let name = which.get(&names(&files, "fireball/")).to_string();
        let contents = files.contents.get_mut(&name).unwrap();
        let at = at.index(contents.len() - 1);
        match byte {
            Some(byte) if byte.eq_ignore_ascii_case(&contents[at]) => return Ok(()),
            Some(byte) => contents[at] = byte,
            None => contents.truncate(at),
        }
        let spoilt = contents.clone();
        let mut player = at_title(files);
        let records = player.find("Records").unwrap().center();
        let usage = allocation_counter::measure(|| _ = player.click(records).run(20));
        player.click(vec2(640.0, 235.0)).run(5);
        prop_assert!(usage.bytes_max < 1 << 22);
        prop_assert!(warnings(&player).iter().any(|warning| warning.contains(&name)), "{}: {:?}", name, player.text());
        prop_assert!(player.exit().contents.values().any(|contents| *contents == spoilt));
    }

    #[test]
    fn no_settings_file_stops_a_game(changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..4), cut: prop::sample::Index) {
        let mut contents = stored::files().contents[SETTINGS].clone();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut contents) = *byte);
        contents.truncate(if changes.is_empty() { cut.index(contents.len()) } else { contents.len() });
        let mut player = at_title(with_file(SETTINGS, contents));
        player.click(vec2(1150.0, 85.0));
        prop_assert!(!names(&player.exit(), SETTINGS).is_empty());
    }
}

#[test]
fn a_misspelt_setting_is_named() {
    let mut files = MemoryFiles::default();
    files.contents.insert("settings.toml".into(), "volume = 5\nreduced-motion = true".into());
    at_title(files).run(2).assert_shows("line 2: reduced-motion is not a setting");
}
