//! What the review finds, against plain searches.

use parlor_engine::{Bots, Match, Rng, Rules, Seat};
use rustc_hash::FxHashMap;

use super::bots::{ask, endgame, finish, mover_wins};
use super::plain::{State, after};
use crate::rules::{Action, GuanPai, Hand, Level, Runs, Setup, opponent};
use crate::solver::{Answer, Finding, Position, Review, Solver, Strength};

pub(super) fn review(game: &Match<GuanPai>, seat: Seat) -> Review {
    let mut review = Review::new(&game.state().seen(Some(seat))).unwrap();
    let mut solver = Solver::default();
    while !review.is_complete() {
        review.step(&mut solver);
    }
    review
}

/// The review of a game's last turns alone, which are solved first.
fn review_from(first: usize, game: &Match<GuanPai>, seat: Seat) -> Review {
    let mut review = Review::new(&game.state().seen(Some(seat))).unwrap();
    let mut solver = Solver::default();
    while review.turns()[first..].iter().any(|turn| turn.is_won().is_none()) {
        review.step(&mut solver);
    }
    review
}

#[test]
fn it_marks_every_move_that_threw_away_a_win() {
    let mut marked = 0;
    for mut game in (0..30).filter_map(|seed| endgame(seed, 20)) {
        let seat = game.state().turn();
        let first = game.state().seen(None).history.len();
        let mut mistakes = Vec::new();
        let mut rng = Rng::new(1);
        while !game.is_over() {
            let seen = game.state().seen(Some(game.state().turn()));
            let was_won = mover_wins(&game);
            game.act(seen.turn, ask(&mut *Level::Random.bot(), &seen, &mut rng).0).unwrap();
            if seen.turn == seat && was_won && !game.is_over() && mover_wins(&game) {
                mistakes.push(seen);
            }
        }
        assert!(Review::new(&game.state().seen(None)).is_none());
        let review = review_from(first, &game, seat);
        let turns = Vec::from_iter(mistakes.iter().map(|seen| seen.history.len()));
        assert_eq!(Vec::from_iter(review.mistakes().filter(|&turn| turn >= first)), turns);
        for seen in &mistakes {
            assert_eq!(review.finding(), Finding::ThrewAway(turns[turns.len() - 1]));
            let turn = &review.turns()[seen.history.len()];
            assert_eq!((&turn.hands[0], turn.position.on), (&seen.hand, seen.to_beat()));
            let better = turn.winning_move().unwrap();
            assert!(turn.position.moves().contains(&better));
            assert_eq!(Solver::default().solve(&turn.position.after(better), u64::MAX), Some(Answer::Loss));
            marked += 1;
        }
    }
    assert!(marked >= 10, "only {marked} mistakes");
}

#[test]
fn it_knows_a_flawless_win_a_hopeless_loss_and_a_needless_surrender() {
    let is_an_easy_win = |game: &Match<GuanPai>| {
        let turn = game.state().turn();
        let [mover, other] = [turn, opponent(turn)].map(|seat| Hand::of(&game.state().seen(Some(seat)).hand));
        let position = Position::new(mover, other, None, Runs::ToTwo).unwrap();
        matches!(Solver::default().solve(&position, 2_000), Some(Answer::Win(_)))
    };
    let mut game = (0..).filter_map(|seed| endgame(seed, 54)).find(is_an_easy_win).unwrap();
    let leader = game.state().turn();
    let mut given_up = game.clone();
    let mut out_of_turn = game.clone();
    finish(&mut game, leader, Level::Master, Level::Normal);
    assert_eq!(review(&game, leader).finding(), Finding::Flawless);
    assert_eq!(review(&game, opponent(leader)).finding(), Finding::NeverWinning);
    given_up.act(leader, Action::Surrender).unwrap();
    assert_eq!(review(&given_up, leader).finding(), Finding::ThrewAway(0));
    out_of_turn.act(leader, game.entries()[0].action.clone()).unwrap();
    out_of_turn.act(leader, Action::Surrender).unwrap();
    assert_eq!(review(&out_of_turn, leader).finding(), Finding::GaveUp);
}

#[test]
fn before_the_end_there_is_no_review_of_hidden() {
    let mut game = Match::<GuanPai>::new("hidden", Setup { hidden: true, ..Setup::default() }, 1).unwrap();
    assert!(Review::new(&game.state().seen(Some(Seat(0)))).is_none());
    game.act(Seat(0), Action::Surrender).unwrap();
    assert_eq!(review(&game, Seat(0)).turns()[0].hands[1], game.state().seen(Some(Seat(1))).hand);
}

/// The cards that the loser is left with under best play, by plain minimax.
fn cards_left(state: State, is_loser: bool, known: &mut FxHashMap<(State, bool), usize>) -> usize {
    let (mover, other, on) = state;
    if other.is_empty() {
        return if is_loser { mover.len() } else { 0 };
    } else if let Some(&left) = known.get(&(state, is_loser)) {
        return left;
    }
    let moves = mover.plays(on, Runs::ToTwo).into_iter().map(Some).chain(on.map(|_| None));
    let results = moves.map(|play| cards_left(after(state, play), !is_loser, known));
    let left = if is_loser { results.min() } else { results.max() }.unwrap();
    known.insert((state, is_loser), left);
    left
}

#[test]
fn a_saving_holds_against_any_play_and_differs_from_the_move_made() {
    let mut checked = 0;
    for seed in 0..60 {
        let mut game = Match::<GuanPai>::new("classic", Setup::default(), seed).unwrap();
        Bots::new(&game, |_| Some(Level::Easy.bot())).play_out(&mut game, 1_000);
        let loser = opponent(game.state().ending().unwrap().winner);
        let review = review_from(game.state().seen(None).history.len() - 1, &game, loser);
        let Some(saving) = review.smaller_loss() else { continue };
        let turn = &review.turns()[saving.turn];
        let Position { mover, other, on, .. } = turn.position;
        assert!(turn.is_mine && Some(saving.cards_left) < review.lost_with());
        assert_ne!(saving.play, review.turns()[saving.turn + 1].position.on);
        if mover.len() + other.len() <= 18 {
            let state = after((mover, other, on), saving.play);
            assert!(cards_left(state, false, &mut FxHashMap::default()) <= saving.cards_left);
            checked += 1;
        }
    }
    assert!(checked >= 5, "only {checked} savings");
}

#[test]
fn a_hand_is_weighed_by_its_plays_top_cards_and_bombs() {
    let strength = |cards: &str| Strength::of(cards.parse().unwrap(), Runs::ToTwo);
    assert_eq!(strength("34567 9999 K 22 B R"), Strength { plays: 5, top_cards: 4, bombs: 2 });
    assert_eq!(strength("3344 8 R"), Strength { plays: 3, top_cards: 1, bombs: 0 });
}

#[test]
fn a_surrender_out_of_turn_is_the_loser_s() {
    let mut game = GuanPai::new(&Setup::default(), Rng::new(1), GuanPai::REVISION).unwrap();
    let leader = game.turn();
    game.act(opponent(leader), &Action::Surrender, &mut Vec::new()).unwrap();
    let has_surrendered = |seat| Review::new(&game.seen(Some(seat))).unwrap().is_players_action(0);
    assert_eq!([leader, opponent(leader)].map(has_surrendered), [false, true]);
}
