//! What the screens look like, in both languages.

use parlor_engine::{Key, Language, MemoryFiles, View};
use parlor_harness::{Harness, assert_messages_complete_in};

use super::{Game, MOMENT, await_turn, click, play_to_the_end, take_the_hint};
use crate::rules::Level;
use crate::view::CardRoom;

fn start(language: Language, seed: Option<u64>) -> Game {
    Harness::launch(CardRoom::default().against(Level::Easy), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.seed = seed;
    })
}

/// Every screen is drawn, which finds a missing message or glyph. These are also held to a picture.
fn check(game: &mut Game, screen: &str) {
    const PICTURED: [&str; 5] = ["options-zh", "table-en", "hidden-en", "result-en", "review-en"];
    let name = format!("{screen}-{}", game.game().session().texts.language().code());
    // The manual shows the table.
    let (width, height) = if name == "table-en" { (1280, 720) } else { (640, 360) };
    let picture = game.resize(width, height).screenshot();
    if PICTURED.contains(&name.as_str()) {
        parlor_harness::assert_picture(&picture, format!("tests/screens/{name}.png"));
    }
}

#[test]
fn from_the_title_through_the_options_to_a_game_of_hidden() {
    for &language in Language::BUILT_IN {
        let mut game = start(language, None);
        check(game.run(600), "title");
        click(&mut game, "options");
        check(&mut game, "options");
        click(&mut game, "play-hidden");
        take_the_hint(await_turn(game.run(MOMENT)));
        check(await_turn(&mut game).settle(), "hidden");
    }
}

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete_in(
        CardRoom::MESSAGES,
        &parlor_engine::Font::from_static(CardRoom::FONTS[0]).unwrap(),
    );
}

#[test]
fn every_page_of_help_is_drawn_whole() {
    for &language in Language::BUILT_IN {
        let mut game = start(language, None);
        click(&mut game, "how-to-play");
        for page in ["goal", "plays", "turns", "choosing", "tables", "keys"] {
            let title = game.game().session().texts.get(&format!("help-{page}-title")).into_owned();
            game.assert_shows(&title).screenshot();
            game.press(Key::Enter);
        }
    }
}

#[test]
fn the_table_looks_as_it_should() {
    for &language in Language::BUILT_IN {
        let mut game = start(language, Some(4));
        game.run(MOMENT);
        for key in [Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8, Key::Digit9, Key::Left] {
            game.press(key);
        }
        check(game.settle(), "table");
    }
}

#[test]
fn a_whole_game_is_drawn_with_no_missing_word() {
    for &language in Language::BUILT_IN {
        let mut game = start(language, Some(4));
        take_the_hint(await_turn(game.run(MOMENT)));
        await_turn(&mut game).press(Key::H).press(Key::Right).run(30);
        game.screenshot();
        game.press(Key::Down);
        play_to_the_end(&mut game);
        let again = game.game().session().texts.get("deal-again").into_owned();
        check(game.assert_shows(&again), "result");
        click(&mut game, "review");
        check(game.run(20), "solving");
        if language == Language::ENGLISH {
            check(game.settle(), "review");
        }
    }
}
