//! How far the player has come in the gauntlet.

use std::collections::BTreeMap;

use parlor_engine::{Seat, Texts};
use serde::{Deserialize, Serialize};

use crate::rules::gauntlet::{PRACTICE, STAGES};
use crate::rules::warlock::Warlock;

pub(in crate::view) const MAX_STARS: u8 = 3;
pub(in crate::view) const LAST_STAGE: u8 = STAGES.len() as u8 - 1;

/// By the name of each stage that has been won, the most stars of one match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::view) struct Progress(BTreeMap<String, u8>);

impl Progress {
    pub(in crate::view) fn stars(&self, stage: u8) -> u8 {
        self.0.get(STAGES[usize::from(stage)].name).map_or(0, |stars| MAX_STARS.min(*stars))
    }

    pub(in crate::view) fn raise(&mut self, stage: u8, stars: u8) {
        let best = self.0.entry(STAGES[usize::from(stage)].name.to_owned()).or_default();
        *best = stars.max(*best);
    }

    /// The stage after the highest that has been won, or the last.
    pub(in crate::view) fn next(&self) -> u8 {
        (0..LAST_STAGE).rfind(|stage| self.stars(*stage) > 0).map_or(PRACTICE, |won| won + 1)
    }

    /// The practice may be skipped.
    pub(in crate::view) fn is_open(&self, stage: u8) -> bool {
        stage <= self.next().max(PRACTICE + 1)
    }

    /// `None` before anything has been won.
    pub(in crate::view) fn summary(&self, texts: &Texts) -> Option<String> {
        let beaten = (PRACTICE + 1..=LAST_STAGE).filter(|stage| self.stars(*stage) > 0).count();
        let figures = [("count", beaten.into()), ("total", u32::from(LAST_STAGE).into())];
        (self.next() > PRACTICE).then(|| texts.with("gauntlet-summary", &figures))
    }
}

/// Whether a finished stage earned each star: for the win, for every round, and for twice the rivals' damage.
pub(in crate::view) fn goals(arena: &Warlock) -> [bool; MAX_STARS as usize] {
    let me = &arena.fighters[0];
    let taken: f32 = arena.fighters[1..].iter().map(|rival| rival.damage_dealt).sum();
    let has_won = arena.is_over() && arena.place(Seat(0)) == Some(1) && arena.place(Seat(1)) != Some(1);
    [true, me.rounds_won == u32::from(arena.config.rounds), me.damage_dealt >= 2.0 * taken]
        .map(|is_met| is_met && has_won)
}

pub(in crate::view) fn stars(arena: &Warlock) -> u8 {
    goals(arena).into_iter().map(u8::from).sum()
}
