//! What a roll does.

use parlor_engine::{Bot, Bots, Match, Rng, Rules, Seat};
use parlor_harness::assert_deterministic;
use proptest::prelude::*;

use super::sketch::{Sketch, sketches};
use crate::bot::{best_bot, random_bot};
use crate::playable::Board;
use crate::rules::{Action, Event, Refusal, Walk};
use crate::setup::{Player, Racer, Setup};

const ALONE: Seat = Seat(0);

/// Ten steps to home, with spare dice of one face each: die N always shows N.
pub(super) fn board(finish: &'static str, cells: &[(usize, &str)], rolls: Option<usize>) -> Board {
    let cells = cells.iter().map(|&(cell, kind)| (cell, kind.to_owned())).collect();
    let spares = (1..=8).map(|face| (vec![face], 1)).collect();
    Board::parse(Sketch { home: 10, finish, cells, rolls, spares }.file().as_bytes()).unwrap()
}

pub(super) fn start(setup: Setup) -> Walk {
    Walk::new(&setup, Rng::new(1), Walk::REVISION).unwrap()
}

pub(super) fn roll(walk: &mut Walk, faces: &[usize]) {
    for action in faces.iter().flat_map(|&face| [Action::Roll(face), Action::Stop]) {
        walk.act(walk.turn(), &action, &mut Vec::new()).unwrap();
    }
}

/// The walker's cell, and whether the match is over.
fn after(board: Board, faces: &[usize]) -> (Option<usize>, bool) {
    let mut walk = start(Setup::solo(board));
    roll(&mut walk, faces);
    (walk.cell(ALONE), walk.is_over())
}

#[test]
fn each_finish_treats_a_roll_and_a_jump_past_home_alike() {
    for (finish, expected) in [
        ("exact", (None, true)),
        ("stay", (Some(8), false)),
        ("bounce", (Some(7), false)),
        ("reach", (Some(10), true)),
    ] {
        assert_eq!(after(board(finish, &[], None), &[8, 5]), expected);
        assert_eq!(after(board(finish, &[(8, "+5")], None), &[8]), expected);
        assert_eq!(after(board(finish, &[], None), &[8, 2]), (Some(10), true));
    }
}

#[test]
fn only_one_cell_acts_and_after_any_bounce() {
    assert_eq!(after(board("exact", &[(2, "+3"), (5, "pit")], None), &[2]), (Some(5), false));
    assert_eq!(after(board("bounce", &[(7, "goto 1"), (1, "pit")], None), &[8, 5]), (Some(1), false));
    assert_eq!(after(board("bounce", &[(8, "+5"), (7, "pit")], None), &[8]), (Some(7), false));
    assert_eq!(after(board("exact", &[(2, "-5")], None), &[2]), (Some(0), false));
    assert_eq!(after(board("exact", &[(2, "goto 10")], None), &[2]), (Some(10), true));
    assert_eq!(after(board("exact", &[(2, "pit")], None), &[2]), (None, true));
}

#[test]
fn a_walker_that_stays_spends_the_roll_and_its_cell_does_not_act_again() {
    assert_eq!(after(board("stay", &[(2, "+6"), (8, "pit")], None), &[2, 5]), (Some(8), false));
    assert_eq!(after(board("stay", &[(8, "mud")], Some(4)), &[8, 5, 2]), (Some(10), true));
    assert_eq!(after(board("stay", &[], Some(2)), &[8, 5]), (None, true));
}

#[test]
fn the_last_roll_can_win_and_mud_costs_one() {
    assert_eq!(after(board("exact", &[], Some(2)), &[8, 2]), (Some(10), true));
    assert_eq!(after(board("exact", &[], Some(2)), &[8, 1]), (None, true));
    assert_eq!(after(board("exact", &[(8, "mud")], Some(2)), &[8]), (None, true));
    assert_eq!(after(board("exact", &[(8, "mud")], Some(3)), &[8]), (Some(8), false));
}

#[test]
fn what_is_refused() {
    let mut walk = start(Setup::solo(board("exact", &[(3, "crow")], None)));
    let act = |walk: &mut Walk, action| walk.act(ALONE, &action, &mut Vec::new());
    assert_eq!(act(&mut walk, Action::Stop), Err(Refusal::NotSpinning));
    assert_eq!(act(&mut walk, Action::Roll(usize::MAX)), Err(Refusal::NoSuchDie));
    roll(&mut walk, &[1]);
    assert_eq!(act(&mut walk, Action::Roll(1)), Err(Refusal::NoSuchDie));
    roll(&mut walk, &[2]);
    assert_eq!(act(&mut walk, Action::Roll(5)), Err(Refusal::NoSuchDie), "the crow has it");
    assert_eq!(act(&mut walk, Action::Roll(0)), Ok(()));
    assert_eq!(act(&mut walk, Action::Roll(0)), Err(Refusal::Spinning));

    let mut won = start(Setup::solo(board("exact", &[], None)));
    roll(&mut won, &[8, 2]);
    assert_eq!(act(&mut won, Action::Roll(0)), Err(Refusal::OutOfTurn));
    for count in [0, 5] {
        let setup = Setup::race(Board::classic(), vec![Player::Person; count]);
        assert_eq!(Walk::new(&setup, Rng::new(1), 1).err(), Some(Refusal::Players));
    }
}

#[test]
fn a_race_passes_over_the_stuck_and_the_lost() {
    let mut walk =
        start(Setup::race(board("exact", &[(1, "mud"), (2, "pit")], None), vec![Player::Person; 3]));
    let seat = |after: u16, first: Seat| Seat((first.0 + after) % 3);
    let first = walk.turn();
    assert_eq!(walk.act(seat(1, first), &Action::Roll(0), &mut Vec::new()), Err(Refusal::OutOfTurn));
    roll(&mut walk, &[1, 2, 3]);
    assert_eq!(walk.turn(), seat(2, first));
    roll(&mut walk, &[1]);
    assert_eq!(walk.turn(), first);
    roll(&mut walk, &[3, 6]);
    assert_eq!((walk.winner(), walk.is_over()), (Some(seat(2, first)), true));
}

#[test]
fn the_die_is_fair_however_the_stop_is_timed() {
    let face = |seed, wait| {
        let mut game = Match::<Walk>::new("classic", Setup::solo(Board::classic()), seed).unwrap();
        game.act(ALONE, Action::Roll(0)).unwrap();
        for _ in 0..wait {
            game.step();
        }
        game.act(ALONE, Action::Stop).unwrap();
        game.take_events()
            .find_map(|event| if let Event::Settled(face) = event { Some(face) } else { None })
            .unwrap()
    };
    let mut counts = [0.0f64; 6];
    for seed in 0..1200 {
        let shown = face(seed, 0);
        assert_eq!(shown, face(seed, 1 + seed % 40));
        counts[usize::from(shown) - 1] += 1.0;
    }
    // The 99.9th percentile of chi-squared with five degrees of freedom.
    assert!(counts.iter().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>() < 20.5, "{counts:?}");
}

proptest! {
    #![proptest_config(super::seeded(40))]

    #[test]
    fn any_match_ends_and_replays(sketch in sketches(), players in 1..=4usize, seed in 0..1000u64, has_bumping: bool, head_start in 0..9u8) {
        let board = Board::parse(sketch.file().as_bytes());
        prop_assume!(board.is_ok());
        let mut racers = vec![Racer::default(); players];
        racers[0].head_start = head_start;
        let setup = Setup { has_bumping, racers, ..Setup::race(board.unwrap(), vec![Player::BestBot; players]) };
        let mut game = Match::<Walk>::new("race", setup, seed).unwrap();
        let bot = |seat: Seat| -> Option<Box<dyn Bot<Walk>>> {
            Some(if seat.0.is_multiple_of(2) { Box::new(best_bot) } else { Box::new(random_bot) })
        };
        Bots::new(&game, bot).play_out(&mut game, 20_000);
        prop_assert!(game.is_over());
        assert_deterministic(&game);
    }
}
