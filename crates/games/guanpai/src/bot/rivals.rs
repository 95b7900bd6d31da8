//! How each opponent on the ladder plays.

use std::cmp::Reverse;

use parlor_engine::{Bot, Decision, Rng, Seat};

use super::master::Master;
use super::plan::Planner;
use super::playouts::best;
use super::{action, deduce_position, easy, normal, other_cards, planned, quick};
use crate::rules::{GuanPai, Play, Rank, Rival, Seen};
use crate::solver::{Move, Position, Solver};

/// The miser spends his best cards once either hand is this small.
const MISER_SPENDS_AT: usize = 8;
/// How many of the planner's best leads the sprinter picks the longest from.
const SPRINTER_LEADS: usize = 3;
/// The closer searches once both hands together are this small.
const CLOSER_SEARCHES_AT: usize = 28;
/// The solver is used only for its network, so its tables can be tiny.
const INSTINCT_MEMORY_BYTES: usize = 1 << 16;

impl Rival {
    pub(crate) fn bot(self) -> Box<dyn Bot<GuanPai>> {
        match self {
            Self::Doudou => quick(show_off),
            Self::Qian => quick(miser),
            Self::Mei => quick(easy),
            Self::Lin => quick(normal),
            Self::Fei => quick(sprinter),
            Self::Zhou => closer(),
            Self::Xiaoman => instinct(),
            Self::Yu => Box::new(Master::playing_for_points()),
        }
    }
}

/// Leads as many cards as he can, and answers with the best that he has.
fn show_off(seen: &Seen, _: &mut Rng) -> Move {
    let plays = seen.legal_plays().into_iter();
    match seen.to_beat() {
        Some(_) => plays.max_by_key(|play| (play.kind(), play.rank())),
        None => plays.max_by_key(|play| (play.cards().len(), play.rank())),
    }
}

/// Plans his hand, but passes rather than answer with a king or better until the end is near.
fn miser(seen: &Seen, rng: &mut Rng) -> Move {
    let is_high = |play: &Play| play.kind().is_bomb() || play.low + play.span >= Rank::ACE.0;
    let is_saving = seen.to_beat().is_some() && seen.hand.len().min(other_cards(seen)) > MISER_SPENDS_AT;
    normal(seen, rng).filter(|play| !(is_saving && is_high(play)))
}

/// Leads long plays first, and never passes if he can help it.
fn sprinter(seen: &Seen, _: &mut Rng) -> Move {
    sprint(planned(seen), seen.to_beat().is_none())
}

/// The sprinter's choice among moves in the planner's order.
pub(super) fn sprint(planned: Vec<Move>, leads: bool) -> Move {
    let choices = if leads { SPRINTER_LEADS } else { 1 };
    planned.into_iter().flatten().take(choices).min_by_key(|play| Reverse(play.cards().len()))
}

/// Plans his hand at first, and solves the endgame.
fn closer() -> Box<dyn Bot<GuanPai>> {
    let mut opening = quick(normal);
    let mut endgame = Master::default();
    Box::new(move |seen: &Seen, seat: Seat, rng: &mut Rng| {
        if seen.hand.len() + other_cards(seen) > CLOSER_SEARCHES_AT {
            opening.decide(seen, seat, rng)
        } else {
            endgame.decide(seen, seat, rng)
        }
    })
}

/// Counts cards, and makes the move that the solver's network likes best, with no search.
fn instinct() -> Box<dyn Bot<GuanPai>> {
    let mut solver = Solver::with_memory(INSTINCT_MEMORY_BYTES);
    Box::new(move |seen: &Seen, _: Seat, rng: &mut Rng| {
        if !seen.is_my_turn() {
            return Decision::Wait;
        }
        let Some(position) = deduce_position(seen) else {
            return Decision::Act(action(seen, normal(seen, rng)));
        };
        Decision::Act(action(seen, likeliest_win(&position, &mut Planner::new(position.runs), &mut solver)))
    })
}

/// The planner's order breaks ties, so that a lost hand is still played sensibly.
pub(super) fn likeliest_win(position: &Position, planner: &mut Planner, solver: &mut Solver) -> Move {
    let moves = planner.rank_in(position);
    best(&Vec::from_iter(moves.into_iter().map(|play| (play, solver.chance_after(position, play)))))
}
