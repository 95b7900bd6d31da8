//! What the screens look like, in both languages.

use parlor_engine::{Key, Language, MemoryFiles, View};
use parlor_guanpai::{CardRoom, Level};
use parlor_harness::{Harness, assert_messages_complete};

use crate::{Game, MOMENT, await_turn, click, play_to_the_end, take_the_hint};

fn start(language: Language, seed: Option<u64>) -> Game {
    Harness::launch(CardRoom::default().against(Level::Easy), MemoryFiles::default(), |launch| {
        (launch.language, launch.seed) = (Some(language), seed)
    })
}

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete(CardRoom::MESSAGES);
}

#[test]
fn every_page_of_help_is_drawn_whole() {
    for &language in Language::ALL {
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
    for &language in Language::ALL {
        let mut game = start(language, Some(4));
        game.run(MOMENT);
        for key in [Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8, Key::Digit9, Key::Left] {
            game.press(key);
        }
        game.settle()
            .resize(640, 360)
            .assert_looks_like(format!("tests/screens/table-{}.png", language.code()));
    }
}

#[test]
fn a_whole_game_is_drawn_with_no_missing_word() {
    for &language in Language::ALL {
        let mut game = start(language, Some(4));
        take_the_hint(await_turn(game.run(MOMENT)));
        await_turn(&mut game).press(Key::H).press(Key::Right).run(30);
        game.screenshot();
        game.press(Key::Down);
        play_to_the_end(&mut game);
        let again = game.game().session().texts.get("deal-again").into_owned();
        game.assert_shows(&again).screenshot();
        click(&mut game, "review");
        game.run(20).screenshot();
    }
}
