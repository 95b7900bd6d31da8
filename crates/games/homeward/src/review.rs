//! Splits a match into luck and choice, and gives stars for the choices.

use crate::bot::{best_die, chance_with};
use crate::rules::{Turn, Walk};

pub(crate) const MAX_STARS: u8 = 3;
/// The most that all choices in a level may cost, for two stars and for three.
const MAX_TWO_STAR_COST: f64 = 0.15;
pub(crate) const MAX_THREE_STAR_COST: f64 = 0.03;

/// One of a player's rolls, with their chance to win around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReviewedRoll {
    pub(crate) turn: Turn,
    pub(crate) best_die: usize,
    /// With the best die.
    pub(crate) before: f64,
    /// With the die that was rolled.
    pub(crate) chosen: f64,
    /// At their next roll, or at the end.
    pub(crate) after: f64,
}

impl ReviewedRoll {
    /// How much chance the choice of die lost. It is never negative.
    pub(crate) fn cost(&self) -> f64 {
        (self.before - self.chosen).max(0.0)
    }

    pub(crate) fn luck(&self) -> f64 {
        self.after - self.chosen
    }
}

/// The opening chance, less the cost of the choices, plus the luck, is 1 for a win and 0 for a loss.
#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub(crate) rolls: Vec<ReviewedRoll>,
    pub(crate) has_won: bool,
    hints: u32,
}

impl Review {
    pub(crate) fn new(walk: &Walk, seat: usize) -> Self {
        let board = &walk.setup.board;
        let has_won = walk.standings.winner() == Some(seat);
        let mut after = f64::from(u8::from(has_won));
        let mut rolls = Vec::new();
        for &turn in walk.turns.iter().rev().filter(|turn| turn.before.turn == seat) {
            let best_die = best_die(board, &turn.before);
            let before = chance_with(board, &turn.before, best_die);
            let chosen = chance_with(board, &turn.before, turn.die);
            rolls.push(ReviewedRoll { turn, best_die, before, chosen, after });
            after = before;
        }
        rolls.reverse();
        Self { rolls, has_won, hints: walk.standings.walkers().get(seat).map_or(0, |walker| walker.hints) }
    }

    pub(crate) fn opening(&self) -> f64 {
        self.rolls.first().map_or(0.0, |roll| roll.before)
    }

    pub(crate) fn cost(&self) -> f64 {
        self.rolls.iter().map(ReviewedRoll::cost).sum()
    }

    pub(crate) fn luck(&self) -> f64 {
        self.rolls.iter().map(ReviewedRoll::luck).sum()
    }

    /// Luck earns only the first star.
    pub(crate) fn stars(&self) -> u8 {
        match self.cost() {
            _ if !self.has_won => 0,
            cost if cost <= MAX_THREE_STAR_COST && self.hints == 0 => MAX_STARS,
            cost if cost <= MAX_TWO_STAR_COST => 2,
            _ => 1,
        }
    }
}
