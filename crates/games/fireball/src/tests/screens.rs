//! What Fireball's screens look like, in both languages.

use parlor_engine::{Key, Language, MemoryFiles, Rules, View, vec2};
use parlor_harness::{Harness, assert_messages_complete_in};

use super::{Game, click};
use crate::view::Fireball;

fn start(language: Language, seed: Option<u64>) -> Game {
    Harness::launch(Fireball::default(), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.seed = seed;
    })
}

/// Every screen is drawn, which finds a missing message or glyph. These are also held to a picture.
const PICTURED: [&str; 6] = ["title-en", "play-en", "result-en", "settings-en", "help-cast-zh", "records-zh"];

fn check(harness: &mut Game, screen: &str) {
    let name = format!("{screen}-{}", harness.game().session().texts.language().code());
    let picture = harness.screenshot();
    if PICTURED.contains(&name.as_str()) {
        parlor_harness::assert_picture(&picture, format!("tests/screens/{name}.png"));
    }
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
        check(harness.run(500), "title");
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
            check(&mut harness, page);
            click(&mut harness, "next");
        }
        check(&mut harness, "help-keys");
        click(&mut harness, "done");
        click(&mut harness, "settings");
        check(harness.press(Key::Tab).run(20), "settings");
    }
}

#[test]
fn a_match_from_countdown_to_records() {
    for &language in Language::BUILT_IN {
        let mut harness = start(language, Some(7));
        check(harness.right_click(vec2(300.0, 420.0)).run(130), "countdown");
        harness
            .run(260)
            .press(Key::Q)
            .click(vec2(900.0, 300.0))
            .run(20)
            .press(Key::Q)
            .point_at(vec2(820.0, 470.0));
        harness.run_until(9000, |harness| harness.sounds.len() > 17);
        check(harness.run(5), "play");
        check(harness.press(Key::Escape).run(20), "pause");
        harness
            .press(Key::Escape)
            .run_until(60_000, |harness| harness.state().position(parlor_engine::Seat(0)).is_none());
        check(harness.run(80), "out");
        harness.run_until(60_000, |harness| harness.state().is_over()).settle();
        check(&mut harness, "result");
        click(&mut harness, "watch-replay");
        check(harness.run(900).point_at(vec2(640.0, 400.0)), "replay");
        harness.press(Key::Escape).run(20);
        click(&mut harness, "records");
        check(&mut harness, "records");
    }
}
