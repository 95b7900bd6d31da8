//! Chooses a move without seeing the other hand, by playing out games against sampled ones.

use parlor_engine::Rng;

use super::other_cards;
use super::plan::Planner;
use crate::rules::{Hand, Seen};
use crate::solver::{Move, Position, Solver};

const CANDIDATES: usize = 6;
const DEALS: usize = 200;
const DEALS_PER_STEP: usize = 4;
/// The weight of the network's estimate against the playout's result. The network alone plays badly
/// here, because it assumes that both hands are open from the next turn on.
const NETWORK_WEIGHT: f32 = 0.5;

/// The likeliest moves, each with its wins in the deals tried so far.
pub(super) struct Playouts {
    planner: Planner,
    scores: Vec<(Move, f32)>,
    deals: Vec<Position>,
}

impl Playouts {
    /// None if no real deal gives this view.
    pub(super) fn new(seen: &Seen, rng: &mut Rng) -> Option<Self> {
        let hand = Hand::of(&seen.hand);
        let on = seen.to_beat();
        let runs = seen.setup.runs;
        let mut planner = Planner::new(runs);
        let candidates = planner.rank(hand, on, other_cards(seen)).into_iter().take(CANDIDATES);
        let deals = (0..DEALS).map(|_| Position::new(hand, sample(seen, rng), on, runs).ok());
        Some(Self {
            scores: candidates.map(|play| (play, 0.0)).collect(),
            deals: deals.collect::<Option<_>>()?,
            planner,
        })
    }

    /// Tries a few more deals, and gives the move once it is chosen.
    pub(super) fn step(&mut self, solver: &mut Solver) -> Option<Move> {
        for deal in self.deals.drain(self.deals.len().saturating_sub(DEALS_PER_STEP)..) {
            for (play, score) in &mut self.scores {
                let won = f32::from(!mover_wins(&mut self.planner, deal.after(*play)));
                *score += won + (solver.chance_after(&deal, *play) - won) * NETWORK_WEIGHT;
            }
        }
        self.deals.is_empty().then(|| best(&self.scores))
    }
}

/// The first of the moves that score highest.
pub(super) fn best(scores: &[(Move, f32)]) -> Move {
    scores.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1))?.0
}

/// Plays the game out. Both sides follow the planner, so neither looks at the other's cards.
fn mover_wins(planner: &mut Planner, mut position: Position) -> bool {
    let mut is_movers_turn = true;
    while !position.is_over() {
        position = position.after(planner.best_in(&position));
        is_movers_turn = !is_movers_turn;
    }
    !is_movers_turn
}

/// A hand that the other player could hold, given who was dealt the lowest card.
fn sample(seen: &Seen, rng: &mut Rng) -> Hand {
    const MAX_TRIES: usize = 64;
    let played = |mine: bool| {
        seen.history
            .iter()
            .filter(move |turn| (turn.seat == seen.turn) == mine)
            .flat_map(|turn| turn.cards.iter().copied())
    };
    let my_lowest = seen.hand.iter().copied().chain(played(true)).min();
    let i_led = seen.history.first().is_none_or(|turn| turn.seat == seen.turn);
    let mut pool = seen.unseen();
    pool.retain(|card| !i_led || Some(*card) > my_lowest);
    let size = other_cards(seen).min(pool.len());
    for _ in 0..MAX_TRIES {
        rng.shuffle(&mut pool);
        if i_led || pool[..size].iter().copied().chain(played(false)).min() < my_lowest {
            break;
        }
    }
    Hand::of(&pool[..size])
}
