//! Tells luck from choice in a match, and gives stars for the choices.

use crate::bot::{best_die, chance_with};
use crate::rules::{Turn, Walk};

pub(crate) const MOST_STARS: u8 = 3;
/// The most chance that choices may give away in a level, for two stars and for three.
pub(crate) const TWO_STAR_SLACK: f64 = 0.15;
pub(crate) const THREE_STAR_SLACK: f64 = 0.03;

/// One of a player's rolls, with their chance to win around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) turn: Turn,
    pub(crate) best_die: usize,
    /// With the best die.
    pub(crate) before: f64,
    /// With the die that was rolled.
    pub(crate) chosen: f64,
    /// At their next roll, or at the end.
    pub(crate) after: f64,
}

impl Moment {
    /// What the choice of die gave away. It is never negative.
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
    pub(crate) moments: Vec<Moment>,
    pub(crate) has_won: bool,
    hints: u32,
}

impl Review {
    pub(crate) fn new(walk: &Walk, seat: usize) -> Self {
        let (board, has_won) = (&walk.setup.board, walk.field.winner() == Some(seat));
        let mut after = f64::from(u8::from(has_won));
        let mut moments = Vec::new();
        for &turn in walk.turns.iter().rev().filter(|turn| turn.before.turn == seat) {
            let best_die = best_die(board, &turn.before);
            let [before, chosen] = [best_die, turn.die].map(|die| chance_with(board, &turn.before, die));
            moments.push(Moment { turn, best_die, before, chosen, after });
            after = before;
        }
        moments.reverse();
        Self { moments, has_won, hints: walk.field.walkers().get(seat).map_or(0, |walker| walker.hints) }
    }

    pub(crate) fn opening(&self) -> f64 {
        self.moments.first().map_or(0.0, |moment| moment.before)
    }

    pub(crate) fn cost(&self) -> f64 {
        self.moments.iter().map(Moment::cost).sum()
    }

    pub(crate) fn luck(&self) -> f64 {
        self.moments.iter().map(Moment::luck).sum()
    }

    /// Luck earns only the first star.
    pub(crate) fn stars(&self) -> u8 {
        match self.cost() {
            _ if !self.has_won => 0,
            cost if cost <= THREE_STAR_SLACK && self.hints == 0 => MOST_STARS,
            cost if cost <= TWO_STAR_SLACK => 2,
            _ => 1,
        }
    }
}
