//! Another go at a level that luck has lost.

use parlor_engine::{Key, Rng, Rules, Seat, View};
use parlor_harness::{Harness, assert_deterministic};

use super::odds::play;
use super::play::{finish, take_turn};
use super::{Game, reopen};
use crate::bot::{best_bot, best_die, random_bot};
use crate::review::Review;
use crate::rules::{Refusal, Walk};
use crate::setup::{Player, SecondGo, Setup};
use crate::shipped::{CLASSIC, JOURNEY, RACES};
use crate::view::Homeward;

/// Plays the match with the best dice, and no hints.
pub(super) fn play_well(game: &mut Game) -> &mut Game {
    while !game.state().is_over() {
        let die = best_die(&game.state().setup, &game.state().standings);
        take_turn(game.press([Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5][die]));
    }
    game.settle()
}

/// At the result of the first level that best play loses.
fn unlucky() -> Game {
    let mut game = Harness::playing(Homeward::default(), "journey", 1);
    finish(game.run(2));
    while game.state().winner().is_some() {
        play_well(game.click_on("Next level").settle());
    }
    game
}

#[test]
fn whoever_chose_well_is_told_so_and_goes_on_from_near_the_fall() {
    let mut game = unlucky();
    let lost = game.state().clone();
    game.assert_shows("Bad luck!").assert_shows("You chose well").click_on("Another go").settle();
    let kept = game.state().turns.len();
    assert!(kept > 0 && game.state().standings == lost.turns[kept].before);

    take_turn(game.assert_shows("Here is another go").press(Key::H).run(2));
    assert_deterministic(game.current_match());
    if !game.state().is_over() {
        let standings = game.state().standings;
        game = reopen(game.exit());
        assert_eq!(game.click_on("Continue · Journey").settle().state().standings, standings);
    }
    while play_well(&mut game).state().winner().is_none() {
        game.click_on("Another go").settle();
    }
    game.assert_shows("★★☆").click_on("Next level").settle();
    assert_eq!(
        (game.state().turns.len(), game.state().setup.level()),
        (0, lost.setup.level().map(|level| level + 1))
    );
}

#[test]
fn a_second_go_outlasts_closing_the_game_until_it_is_given_up() {
    let game = unlucky();
    let level = game.state().setup.level();
    let mut game = reopen(game.exit());
    game.click_on("Journey").settle().click_on("Another go").settle();
    let standings = game.state().standings;
    assert!(game.state().setup.level() == level && game.state().setup.kept_rolls() > 0);

    let mut game = Harness::launch(Homeward::default(), game.exit(), |launch| {
        launch.mode = Some("journey".into());
    });
    assert_eq!(game.settle().state().standings, standings);
    game.press(Key::Escape).settle().click_on("Start again").settle().click_on("Start again").settle();
    assert_eq!((game.state().setup.level(), game.state().turns.len()), (level, 0));
}

#[test]
fn a_stored_second_go_that_the_board_does_not_allow_starts_the_level_afresh() {
    let kept_rolls = |face: u8| {
        let profile = serde_json::json!({"second_goes": {"first-steps": {"rolls": [[0, face]], "hints": 0}}});
        Homeward::default().setup("journey", &serde_json::from_value(profile).unwrap()).kept_rolls()
    };
    assert_eq!([kept_rolls(6), kept_rolls(7)], [1, 0]);
}

#[test]
fn best_play_gets_home_on_every_level_and_poor_play_gets_no_second_go() {
    let mut rng = Rng::new(3);
    let mut goes = 0;
    let mut restarts = 0;
    let mut rolls_taken_back = 0;
    let mut refused = 0;
    for level in JOURNEY {
        let first = level.setup(vec![Player::Person]);
        for _ in 0..100 {
            let mut walk = play(&first, &[best_bot], &mut rng);
            while walk.winner().is_none() {
                let review = Review::new(&walk, 0);
                assert!(review.has_chosen_well());
                let go = review.second_go(&walk.setup);
                goes += usize::from(go.is_some());
                restarts += usize::from(go.is_none());
                rolls_taken_back += go.as_ref().map_or(0, |go| walk.turns.len() - go.kept_rolls());
                walk = play(go.as_ref().unwrap_or(&first), &[best_bot], &mut rng);
            }
            assert_eq!(Review::new(&walk, 0).stars(), 3);

            let guessed = Review::new(&play(&first, &[random_bot], &mut rng), 0);
            if guessed.cost() > 0.15 {
                assert_eq!(guessed.second_go(&first), None);
                refused += 1;
            }
        }
    }
    println!(
        "{goes} second goes took back {rolls_taken_back} rolls; {restarts} falls went back to the start"
    );
    assert!(goes > 10 * restarts && rolls_taken_back < 4 * goes && refused > 100);
}

#[test]
fn a_second_go_that_cannot_have_happened_is_refused() {
    let refusal = |setup: Setup, rolls: &[(usize, u8)]| {
        let second_go = Some(SecondGo { rolls: rolls.to_vec(), hints: 0 });
        Walk::new(&Setup { second_go, ..setup }, Rng::new(1), 1).err()
    };
    let alone = || CLASSIC.setup(vec![Player::Person]);
    assert_eq!(refusal(alone(), &[(0, 6)]), None);
    assert_eq!(refusal(alone(), &[(0, 7)]), Some(Refusal::NoSuchDie));
    assert_eq!(refusal(alone(), &[(usize::MAX, 1)]), Some(Refusal::NoSuchDie));
    assert_eq!(refusal(alone(), &[(0, 6); 4]), Some(Refusal::SecondGo));
    assert_eq!(refusal(RACES[0].setup(vec![Player::Person; 2]), &[]), Some(Refusal::SecondGo));
}

#[test]
fn a_second_go_is_told_with_each_roll_once() {
    let second_go = Some(SecondGo { rolls: vec![(0, 6)], hints: 0 });
    let walk =
        play(&Setup { second_go, ..CLASSIC.setup(vec![Player::Person]) }, &[best_bot], &mut Rng::new(1));
    let told: Walk = serde_json::from_value(serde_json::json!(walk)).unwrap();
    assert_eq!((told.standings, told.rolls(Seat(0))), (walk.standings, walk.rolls(Seat(0))));
}
