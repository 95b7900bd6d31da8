//! Splits a match into luck and choice, and gives stars for the choices.

use crate::bot::{best_die, chance_with};
use crate::rules::{Turn, Walk};
use crate::setup::{SecondGo, Setup};

pub(crate) const MAX_STARS: u8 = 3;
/// The most that all choices in a level may cost, for two stars and for three.
const MAX_TWO_STAR_COST: f64 = 0.15;
const MAX_THREE_STAR_COST: f64 = 0.03;
/// Another go begins at the last roll before which the walker had this chance.
const MIN_SECOND_GO_CHANCE: f64 = 1.0 / 3.0;
/// The daily board measures a cost against the chance that was left, or against this if that was less. Otherwise one
/// slip in a hopeless walk could take the whole score.
const MIN_DAILY_CHANCE: f64 = 0.2;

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
    pub(crate) hints: u32,
    is_daily: bool,
}

impl Review {
    pub(crate) fn new(walk: &Walk, seat: usize) -> Self {
        let setup = &walk.setup;
        let has_won = walk.standings.winner() == Some(seat);
        let mut after = f64::from(u8::from(has_won));
        let mut rolls = Vec::new();
        for &turn in walk.turns.iter().rev().filter(|turn| turn.before.turn == seat) {
            let best_die = best_die(setup, &turn.before);
            let before = chance_with(setup, &turn.before, best_die);
            let chosen = chance_with(setup, &turn.before, turn.die);
            rolls.push(ReviewedRoll { turn, best_die, before, chosen, after });
            after = before;
        }
        rolls.reverse();
        let hints = walk.standings.walkers().get(seat).map_or(0, |walker| walker.hints);
        Self { rolls, has_won, hints, is_daily: setup.is_daily() }
    }

    pub(crate) fn opening(&self) -> f64 {
        self.rolls.first().map_or(0.0, |roll| roll.before)
    }

    pub(crate) fn cost(&self) -> f64 {
        self.rolls.iter().map(ReviewedRoll::cost).sum()
    }

    /// The cost that stars and scores go by. On the daily board it is the share of the chance that was given away,
    /// since bad luck leaves little chance to lose, and would make careless choices nearly free.
    pub(crate) fn judged_cost(&self) -> f64 {
        if !self.is_daily {
            return self.cost();
        }
        let share_kept = |roll: &ReviewedRoll| 1.0 - roll.cost() / roll.before.max(MIN_DAILY_CHANCE);
        1.0 - self.rolls.iter().map(share_kept).product::<f64>()
    }

    pub(crate) fn luck(&self) -> f64 {
        self.rolls.iter().map(ReviewedRoll::luck).sum()
    }

    /// Whether the choices were worth two stars, and the last one, if it lost, was all but the best.
    pub(crate) fn has_chosen_well(&self) -> bool {
        let is_last_to_blame = self.rolls.last().is_some_and(|last| last.cost() > MAX_THREE_STAR_COST);
        self.judged_cost() <= MAX_TWO_STAR_COST && (self.has_won || !is_last_to_blame)
    }

    /// Another go at a level that was lost by luck, from shortly before the fall. None if that would be the start.
    pub(crate) fn second_go(&self, setup: &Setup) -> Option<Setup> {
        if self.has_won || !self.has_chosen_well() || setup.level().is_none() {
            return None;
        }
        let kept = self.rolls.iter().rposition(|roll| roll.before >= MIN_SECOND_GO_CHANCE)?;
        let rolls = self.rolls[..kept].iter().map(|roll| (roll.turn.die, roll.turn.face)).collect();
        let go = SecondGo { rolls, hints: self.hints.try_into().unwrap_or(u16::MAX) };
        (kept > 0).then(|| Setup { second_go: Some(go), ..setup.clone() })
    }

    /// Luck earns only the first star.
    pub(crate) fn stars(&self) -> u8 {
        match self.judged_cost() {
            _ if !self.has_won => 0,
            cost if cost <= MAX_THREE_STAR_COST && self.hints == 0 => MAX_STARS,
            cost if cost <= MAX_TWO_STAR_COST => 2,
            _ => 1,
        }
    }
}
