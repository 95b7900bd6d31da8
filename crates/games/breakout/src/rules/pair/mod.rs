//! The two modes for two players.

mod duel;
mod team;
#[cfg(test)]
mod tests;
mod walls;

pub(crate) use duel::{BRICKS_PER_ROW, DANGER_LINE, Duel, ROUNDS_TO_WIN, Side};
use parlor_engine::{Rng, Seat};
use serde::{Deserialize, Serialize};
pub(crate) use team::{PASSES_PER_GIFT, Team};
pub(crate) use walls::TEAM_WALLS;

use super::{Action, Court, Difficulty, Event, Phase, Refusal, SetRun, TICKS_PER_SECOND};
use crate::levels::LevelSet;

pub(crate) const SEATS: [Seat; 2] = [Seat(0), Seat(1)];
/// A ball that is held this long serves itself, so that nobody keeps the other player waiting.
const AUTO_SERVE_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// What two players choose before a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    pub(crate) difficulty: Difficulty,
    /// Whether a bot has the second seat.
    pub(crate) has_bot: bool,
}

pub(crate) fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

impl Court {
    fn of_pair(pair: Pair, set: LevelSet, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        Self::arcade(&SetRun { set, first_level: 0, difficulty: pair.difficulty }, rng, revision)
    }

    /// Neither of two players can skip a level, or the pause after it.
    fn act_in_pair(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Skip => Err(Refusal::CannotSkip),
            Action::Fire if self.phase != Phase::Playing => Ok(()),
            _ => self.act(seat, action, events),
        }
    }

    fn serve_if_due(&mut self, held_ticks: &mut u32, events: &mut Vec<Event>) {
        *held_ticks = if self.has_ball_to_launch() { *held_ticks + 1 } else { 0 };
        if *held_ticks >= AUTO_SERVE_TICKS {
            self.launch_balls(events);
        }
    }
}
