//! The solver against known figures, another method, and games played through the rules.

use parlor_engine::{Decision, Rng, Rules, Seat};
use proptest::prelude::*;

use super::sketch::{Sketch, sketches};
use crate::bot::{best_bot, random_bot};
use crate::playable::Board;
use crate::rules::{Action, Walk};
use crate::setup::{Player, Setup};

pub(super) type Chooser = fn(&Walk, Seat, &mut Rng) -> Decision<Action>;

pub(super) fn play(setup: &Setup, bots: &[Chooser], rng: &mut Rng) -> Walk {
    let mut walk = Walk::new(setup, Rng::new(rng.bits()), Walk::REVISION).unwrap();
    let mut events = Vec::new();
    while !walk.is_over() {
        let seat = walk.turn();
        let Decision::Act(action) = bots[seat.index()](&walk, seat, rng) else { panic!("the bot must act") };
        walk.act(seat, &action, &mut events).unwrap();
        events.clear();
    }
    walk
}

/// Each figure must be within four standard errors of what `games` games give.
fn assert_games_agree(games: u32) {
    let mut furthest = 0.0f64;
    for board in [Board::classic()].into_iter().chain(Board::journey()).chain(Board::races()) {
        let setup = Setup::solo(board.clone());
        let analysis = board.analysis();
        let mut rng = Rng::stream(1, board.name());
        let mut sums = [(0.0, 0.0); 3];
        for _ in 0..games {
            let best = play(&setup, &[best_bot], &mut rng);
            let random = play(&setup, &[random_bot], &mut rng);
            let won = |walk: &Walk| f64::from(walk.winner().is_some());
            for (sum, value) in sums.iter_mut().zip([won(&best), best.rolls(Seat(0)).into(), won(&random)]) {
                *sum = (sum.0 + value, sum.1 + value * value);
            }
        }
        for ((sum, squares), exact) in
            sums.into_iter().zip([analysis.win, analysis.rolls, analysis.win_random])
        {
            let count = f64::from(games);
            let mean = sum / count;
            let error = ((squares / count - mean * mean) / count).sqrt().max(1e-12);
            furthest = furthest.max((mean - exact).abs() / error);
            assert!(furthest < 4.0, "{}: played {mean}, solved {exact}", board.name());
        }
    }
    println!("the furthest figure is {furthest:.2} standard errors out");
}

#[test]
fn classic_has_its_known_odds() {
    let analysis = Board::classic().analysis();
    assert!((analysis.win - 691981387540393.0 / 2372553432170496.0).abs() < 1e-15);
    assert!((analysis.rolls - 7.168381).abs() < 5e-7);
    assert_eq!(analysis.win, analysis.win_random);
}

#[test]
fn journey_can_be_won_and_rewards_thought() {
    assert!(Board::journey().count() >= 12);
    for (level, board) in Board::journey().enumerate() {
        let analysis = board.analysis();
        assert!(analysis.win >= 0.6, "{board:?}: {analysis:?}");
        assert!(level < 2 || analysis.win - analysis.win_random >= 0.15, "{board:?}: {analysis:?}");
    }
}

#[test]
fn a_few_thousand_games_agree_on_every_shipped_board() {
    assert_games_agree(3000);
}

#[test]
#[ignore = "plays 38 million games"]
fn a_million_games_agree_on_every_shipped_board() {
    assert_games_agree(1_000_000);
}

#[test]
fn ties_go_to_the_usual_die_and_then_to_the_file() {
    let rolls = |finish, rolls, spares| {
        let sketch = Sketch { home: 12, finish, cells: Default::default(), rolls, spares };
        Board::parse(sketch.file().as_bytes()).unwrap().analysis().rolls
    };
    // Every die wins in the end, so the one that would win at once stays in the pocket.
    assert!((rolls("reach", None, vec![(vec![12], 1)]) - rolls("reach", None, vec![])).abs() < 1e-12);
    assert!((rolls("bounce", None, vec![(vec![12], 1)]) - rolls("bounce", None, vec![])).abs() < 1e-12);
    // Both spares are sure to win in time, and the usual die is not.
    assert_eq!(rolls("exact", Some(2), vec![(vec![6], 2), (vec![12], 1)]), 2.0);
    assert_eq!(rolls("exact", Some(2), vec![(vec![12], 1), (vec![6], 2)]), 1.0);
}

#[test]
fn a_walker_who_goes_round_for_ages_loses_no_digits() {
    // Only a six gets on, twenty times running; all else leads back to the start.
    let cells = (1..120).filter(|cell| cell % 6 != 0).map(|cell| (cell, "goto 0".to_owned())).collect();
    let sketch = Sketch { home: 120, finish: "reach", cells, rolls: None, spares: Vec::new() };
    let analysis = Board::parse(sketch.file().as_bytes()).unwrap().analysis();
    let expected: f64 = (1..=20).map(|run| 6f64.powi(run)).sum();
    assert!(
        (analysis.win - 1.0).abs() < 1e-12 && (analysis.rolls / expected - 1.0).abs() < 1e-12,
        "{analysis:?}"
    );
}

#[test]
fn the_best_bot_outruns_the_random_one() {
    const RACES: usize = 600;
    for board in Board::races() {
        let setup = Setup::race(board, vec![Player::BestBot, Player::RandomBot]);
        let mut rng = Rng::new(2);
        let wins = (0..RACES)
            .filter(|_| play(&setup, &[best_bot, random_bot], &mut rng).winner() == Some(Seat(0)))
            .count();
        println!("{setup:?}: {wins} of {RACES}");
        assert!(wins * 100 > RACES * 56, "{setup:?}: {wins} of {RACES}");
    }
}

proptest! {
    #![proptest_config(super::seeded(400))]

    #[test]
    fn value_iteration_agrees_on_any_board(sketch in sketches()) {
        match (Board::parse(sketch.file().as_bytes()), sketch.iterate()) {
            (Ok(board), Some([win, rolls, random])) => {
                let found = board.analysis();
                prop_assert!(win > 0.0);
                prop_assert!((found.win - win).abs() < 1e-9 && (found.win_random - random).abs() < 1e-9, "{found:?}");
                prop_assert!((found.rolls - rolls).abs() < 1e-6, "{found:?}, not {rolls}");
            }
            (Err(error), Some([win, ..])) => prop_assert!(win == 0.0 || error.cause.contains("trap"), "{error}"),
            (Err(error), None) => prop_assert!(error.cause.contains("trap"), "{error}"),
            (Ok(board), None) => prop_assert!(false, "{:?} never settled", board.analysis()),
        }
    }
}
