//! What Fireball's screens look like, in both languages.

use parlor_engine::{Key, Language, MemoryFiles, Rules, View, vec2};
use parlor_harness::{Harness, assert_messages_complete_in};

use super::{Game, click, look};
use crate::view::Fireball;

fn start(language: Language, seed: Option<u64>) -> Game {
    Harness::launch(Fireball::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.seed = seed;
    })
}

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete_in(
        Fireball::MESSAGES,
        &parlor_engine::Font::from_static(Fireball::FONTS[0]).unwrap(),
    );
}

#[test]
fn the_menus() {
    for &language in Language::BUILT_IN {
        let mut harness = start(language, None);
        look(harness.run(500), "title");
        click(&mut harness, "how-to-play");
        for page in [
            "help-move",
            "help-cast",
            "help-hits",
            "help-warlock",
            "help-spells",
            "help-spell-list",
            "help-arenas",
            "help-together",
            "help-online",
        ] {
            look(&mut harness, page);
            click(&mut harness, "next");
        }
        look(&mut harness, "help-keys");
        click(&mut harness, "done");
        click(&mut harness, "settings");
        look(harness.press(Key::Tab).run(20), "settings");
    }
}

#[test]
fn a_match_from_countdown_to_records() {
    for &language in Language::BUILT_IN {
        let mut harness = start(language, Some(7));
        look(harness.right_click(vec2(300.0, 420.0)).run(130), "countdown");
        harness
            .run(260)
            .press(Key::Q)
            .click(vec2(900.0, 300.0))
            .run(20)
            .press(Key::Q)
            .point_at(vec2(820.0, 470.0));
        harness.run_until(9000, |harness| harness.sounds.len() > 17);
        look(harness.run(5), "play");
        look(harness.press(Key::Escape).run(20), "pause");
        harness
            .press(Key::Escape)
            .run_until(60_000, |harness| harness.state().position(parlor_engine::Seat(0)).is_none());
        look(harness.run(80), "out");
        harness.run_until(60_000, |harness| harness.state().is_over()).settle();
        look(&mut harness, "result");
        click(&mut harness, "watch-replay");
        look(harness.run(900).point_at(vec2(640.0, 400.0)), "replay");
        harness.press(Key::Escape).run(20);
        click(&mut harness, "records");
        look(&mut harness, "records");
    }
}
