//! The daily board.

use std::collections::HashSet;

use parlor_engine::{Key, Rng, Rules, Seat};
use parlor_harness::Harness;

use super::Game;
use super::odds::play;
use super::play::finish;
use super::second_go::play_well;
use crate::bot::best_bot;
use crate::daily::{FAIR_CHANCE, MIN_SKILL};
use crate::playable::Board;
use crate::review::Review;
use crate::rules::{Action, Walk};
use crate::setup::Setup;
use crate::view::Homeward;

#[test]
fn a_year_of_boards_are_different_fair_and_finished_by_bots() {
    let mut boards = HashSet::new();
    let mut wins = 0;
    let mut rolls = 0;
    let mut expected_wins = 0.0;
    for day in 0..366 {
        let mut rng = Rng::stream(day, "daily");
        let setup = Setup::daily(&mut rng);
        let analysis = setup.board.analysis();
        assert!(FAIR_CHANCE.contains(&analysis.win) && analysis.win - analysis.win_random >= MIN_SKILL);
        let text = setup.board.draft().to_toml(b"");
        assert_eq!(Board::parse(text.as_bytes()).unwrap(), setup.board, "a log holds it as text");
        assert!(boards.insert(text));

        let walk = play(&setup, &[best_bot], &mut rng);
        wins += u32::from(walk.winner().is_some());
        rolls += walk.rolls(Seat(0));
        expected_wins += analysis.win;
    }
    println!("{wins} wins, of {expected_wins:.0} expected, in {rolls} rolls");
    assert!((f64::from(wins) - expected_wins).abs() < 30.0 && rolls > 366 * 10);
}

#[test]
fn the_score_is_for_choices_more_than_luck() {
    let score = |game: &Game| {
        let texts = &game.game().session().texts;
        parlor_engine::View::outcome(game.view(), game.state(), Seat(0), texts).score().unwrap()
    };
    for seed in 20_270_101..20_270_104 {
        let day = || Harness::playing(Homeward::default(), "daily", seed);
        let mut best = day();
        play_well(best.run(2).assert_shows("Today’s Road"));
        let for_home = 100 * i64::from(best.state().winner().is_some());
        assert_eq!(score(&best), 1000 + for_home);
        assert_eq!(score(play_well(day().run(2).press(Key::H).run(2))), 950 + for_home);
        let mut lazy = day();
        assert!(score(finish(lazy.run(2))) < score(&best) && lazy.state().is_over());
    }
}

/// The usual die is often the best one until late, so such a walk may deserve its praise.
#[test]
fn a_walk_that_ignores_the_spare_dice_is_praised_only_if_luck_lost_it() {
    let mut losses = Vec::new();
    for day in 0..100 {
        let setup = Setup::daily(&mut Rng::stream(day, "daily"));
        let mut walk = Walk::new(&setup, Rng::new(day), Walk::REVISION).unwrap();
        while !walk.is_over() {
            for action in [Action::Roll(0), Action::Stop] {
                walk.act(Seat(0), &action, &mut Vec::new()).unwrap();
            }
        }
        if walk.winner().is_none() {
            losses.push(Review::new(&walk, 0));
        }
    }
    let praised = Vec::from_iter(losses.iter().filter(|review| review.has_chosen_well()));
    assert!(!praised.is_empty() && praised.len() < losses.len() / 8);
    for review in praised {
        assert!(-review.luck() > 5.0 * review.cost());
        // Once little chance is left, a careless choice costs few points. None may hide there.
        let unlikely = review.rolls.iter().filter(|roll| roll.before < 0.2);
        assert!(unlikely.map(|roll| roll.cost()).sum::<f64>() < 0.005);
    }
}
