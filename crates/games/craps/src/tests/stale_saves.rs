//! A save and a profile that disagree, as an earlier release could leave them.

use parlor_core::sealed::{self, Format};
use parlor_engine::{App, Key, MemoryFiles, Vec2, vec2};
use parlor_harness::Harness;

use crate::rules::{Bet, Chips, Mode};
use crate::view::Craps;

type Game = Harness<App<Craps>>;

/// A casino turn with 1,010 in the rack, 10 on place 8 and no point on.
const SAVE: &[u8] =
    include_bytes!("../../../../../tests/stored/data/craps/saves/001798200678-000001-b08f4779.save");
const SAVED_WORTH: Chips = 1020;
const PASS: Vec2 = vec2(300.0, 500.0);

fn resume(files: MemoryFiles) -> Game {
    Harness::launch(Craps::default(), files, |launch| launch.mode = Some("casino".to_owned()))
}

fn resume_with_purse(chips: Chips) -> Game {
    let format = Format { name: "parlor-profile", version: 1 };
    let profile = sealed::write(format, &serde_json::json!({ "casino": { "chips": chips } })).unwrap();
    let mut files = MemoryFiles::default();
    files.contents.insert("craps/profile.jsonl".to_owned(), profile);
    files.contents.insert("craps/saves/001798200678-000001-b08f4779.save".to_owned(), SAVE.to_vec());
    let game = resume(files);
    assert_eq!(game.state().worth(), SAVED_WORTH);
    game
}

fn stored_chips(game: &Game) -> Chips {
    Harness::launch(Craps::default(), game.files.clone(), |_| {})
        .game()
        .session()
        .profile
        .of(Mode::Casino)
        .chips
}

fn roll(game: &mut Game) {
    game.press(Key::R).press(Key::R).settle();
}

#[test]
fn the_purse_gets_only_the_gain_or_loss_and_the_next_match_starts_from_it() {
    for purse in [520, SAVED_WORTH, 5000] {
        let mut game = resume_with_purse(purse);
        game.click(PASS).settle();
        assert_eq!(stored_chips(&game), purse);

        let mut game = resume(game.exit());
        let mut expected = purse;
        let seed = game.current_match().seed();
        while game.current_match().seed() == seed {
            game.press(Key::R);
            expected = purse + game.state().keepable() - SAVED_WORTH;
            game.settle();
            assert_eq!(stored_chips(&game), expected);
        }
        assert_ne!(expected, purse, "the turn should win or lose something");
        assert_eq!(game.state().rack(), expected);
        assert_eq!(stored_chips(game.click(PASS).settle()), expected);
    }
}

#[test]
fn a_stake_larger_than_the_purse_creates_no_chips() {
    let mut game = resume_with_purse(4);
    game.click(PASS);
    while game.state().table().unwrap().point().is_none() {
        if game.state().table().unwrap().stake(Bet::Pass) == 0 {
            game.click(PASS);
        }
        roll(&mut game);
    }
    let seed = game.current_match().seed();
    let mut was_empty = false;
    loop {
        let expected = (4 + game.state().keepable()).saturating_sub(SAVED_WORTH);
        was_empty |= expected == 0;
        assert_eq!(stored_chips(&game), expected);
        roll(&mut game);
        if game.current_match().seed() != seed || game.shows("Out of chips") {
            break;
        }
    }
    assert!(was_empty);
}

#[test]
fn giving_a_stale_save_up_leaves_the_purse_alone() {
    let mut game = Harness::launch(Craps::default(), resume_with_purse(520).exit(), |launch| {
        launch.mode = Some("casino".to_owned());
        launch.seed = Some(9);
    });
    assert_eq!(game.run(20).click_on("Give up and start new").state().rack(), 520);
}
