//! What Breakout's own screens look like.

use parlor_engine::{Language, MemoryFiles, Rules, Texts, View, vec2};
use parlor_harness::{Harness, assert_messages_complete_in};

use super::{Game, at_level, at_title, click, miss_in_classic, open_sets, small_set};
use crate::levels::LevelSet;
use crate::view::Breakout;

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete_in(
        Breakout::MESSAGES,
        &parlor_engine::Font::from_static(Breakout::FONTS[0]).unwrap(),
    );
    let texts = Texts::new(Breakout::MESSAGES, Language::ENGLISH);
    for level in LevelSet::built_in().levels() {
        assert_eq!(texts.get(&format!("level-name-{}", level.name().to_lowercase())), level.name());
    }
}

#[test]
fn how_to_play_names_every_brick_and_bonus() {
    let texts = Texts::new(Breakout::MESSAGES, Language::ENGLISH);
    let mut game = Harness::at_title(Breakout::default());
    click(&mut game, "how-to-play");
    let mut shown = Vec::new();
    for _ in 0..Breakout::HELP.len() {
        game.screenshot();
        shown.extend(game.text());
        click(&mut game, "next");
    }
    let keys = parlor_assets::BREAKOUT.en.lines().filter_map(|line| line.split(' ').next());
    let names = keys
        .filter(|key| (key.starts_with("bonus-") || key.starts_with("brick-")) && !key.ends_with("-about"));
    let names = names.filter(|key| *key != "bonus-points").map(|key| texts.get(key).into_owned());
    let names: Vec<_> = names.chain(["200", "500", "1K", "2K", "5K", "10K"].map(String::from)).collect();
    assert_eq!(names.len(), 9 + 29);
    assert_eq!(names.iter().find(|name| !shown.contains(name)), None);
}

fn check(game: &mut Game, name: &str) {
    game.resize(640, 360).assert_looks_like(format!("tests/screens/{name}.png"));
    game.resize(1280, 720);
}

#[test]
fn the_title_and_both_modes() {
    Harness::at_title(Breakout::default()).run(240).screenshot();
    let mut game = Harness::playing(Breakout::default(), "classic", 3);
    check(game.run(30), "classic");
    check(miss_in_classic(&mut game).run_until(600, |game| game.state().is_over()).run(180), "result");
    let mut game = Harness::launch(at_level(23), MemoryFiles::default(), |launch| {
        launch.mode = Some("arcade".into());
        launch.seed = Some(3);
        launch.autoplay = true;
    });
    check(game.run(1000), "arcade");
}

#[test]
fn the_browser_and_the_editor() {
    for &language in Language::BUILT_IN {
        let look = |game: &mut Game, name| {
            if language == Language::ENGLISH {
                check(game, name);
            } else {
                game.screenshot();
            }
        };
        let mut files = MemoryFiles::default();
        files.contents.insert("breakout/levels/Mine".into(), small_set("One row").into());
        let mut game = at_title(Breakout::default(), files, language);
        open_sets(&mut game);
        look(game.click(vec2(900.0, 320.0)).run(20), "browser");
        click(&mut game, "edit-set");
        click(&mut game, "mirror");
        look(&mut game, "editor");
    }
}
