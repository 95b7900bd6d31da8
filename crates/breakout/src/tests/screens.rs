//! What Breakout's own screens look like.

use parlor_engine::{Language, MemoryFiles, Texts, View};
use parlor_harness::{Harness, assert_messages_complete};

use super::{at_level, at_title, click};
use crate::{Breakout, LevelSet};

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete(Breakout::MESSAGES);
    let texts = Texts::new(Breakout::MESSAGES, Language::English);
    for level in LevelSet::built_in().levels() {
        assert_eq!(texts.get(&format!("level-name-{}", level.name().to_lowercase())), level.name());
    }
}

#[test]
fn how_to_play_names_every_brick_and_bonus() {
    let texts = Texts::new(Breakout::MESSAGES, Language::English);
    let mut game = Harness::at_title(Breakout::default());
    click(&mut game, "how-to-play");
    let mut shown = Vec::new();
    for _ in 0..6 {
        game.screenshot();
        shown.extend(game.text());
        click(&mut game, "next");
    }
    let keys = Breakout::MESSAGES.source(Language::English).lines().filter_map(|line| line.split(' ').next());
    let names = keys
        .filter(|key| (key.starts_with("bonus-") || key.starts_with("brick-")) && !key.ends_with("-about"));
    let names = names.filter(|key| *key != "bonus-points").map(|key| texts.get(key).into_owned());
    let names: Vec<_> = names.chain(["200", "500", "1K", "2K", "5K", "10K"].map(String::from)).collect();
    assert_eq!(names.len(), 9 + 29);
    assert_eq!(names.iter().find(|name| !shown.contains(name)), None);
}

#[test]
fn classic_and_arcade() {
    for (name, mode, ticks) in [("classic-en", "classic", 30), ("arcade-en", "arcade", 1000)] {
        let mut game = Harness::launch(at_level(23), MemoryFiles::default(), |launch| {
            (launch.mode, launch.seed, launch.autoplay) = (Some(mode.into()), Some(3), mode == "arcade");
        });
        game.run(ticks).resize(640, 360).assert_looks_like(format!("tests/screens/{name}.png"));
    }
}

#[test]
fn the_browser_and_the_editor() {
    let mut game = at_title(Breakout::default(), MemoryFiles::default(), Language::ALL[1]);
    click(&mut game, "mode-arcade");
    game.resize(640, 360).assert_looks_like("tests/screens/browser-zh.png").resize(1280, 720);
    click(&mut game, "edit-set");
    game.resize(640, 360).assert_looks_like("tests/screens/editor-zh.png");
}
