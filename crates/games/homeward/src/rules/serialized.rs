//! A walk as a server sends it.

use parlor_engine::{Rng, Rules};
use serde::{Deserialize, Serialize};

use super::{Refusal, Walk};
use crate::setup::{MAX_WALKERS, Setup};

/// It has the rolls so far, and not the random state that would reveal the next. Reading it replays the rolls, which
/// checks them.
#[derive(Serialize, Deserialize)]
pub(super) struct SerializedWalk {
    setup: Setup,
    /// The seat that rolled first.
    first: usize,
    /// The die and the face of each.
    rolls: Vec<(usize, u8)>,
    /// How many each walker has had.
    hints: [u16; MAX_WALKERS],
    spinning: Option<usize>,
    is_hinted: bool,
}

impl From<Walk> for SerializedWalk {
    fn from(Walk { setup, standings, spinning, is_hinted, turns, .. }: Walk) -> Self {
        Self {
            first: turns.first().map_or(standings, |first| first.before).turn,
            rolls: turns.iter().skip(setup.kept_rolls()).map(|turn| (turn.die, turn.face)).collect(),
            setup,
            hints: standings.walkers.map(|walker| walker.hints.try_into().unwrap_or(u16::MAX)),
            spinning,
            is_hinted,
        }
    }
}

impl TryFrom<SerializedWalk> for Walk {
    type Error = Refusal;

    fn try_from(serialized: SerializedWalk) -> Result<Self, Refusal> {
        let mut walk = Self::new(&serialized.setup, Rng::default(), Self::REVISION)?;
        if serialized.first >= walk.standings.count {
            return Err(Refusal::OutOfTurn);
        }
        walk.standings.turn = serialized.first;
        walk.repeat(&serialized.rolls)?;
        if serialized.spinning.is_some_and(|die| !walk.may_roll(die)) {
            return Err(Refusal::NoSuchDie);
        }
        for (walker, hints) in walk.standings.walkers.iter_mut().zip(serialized.hints) {
            walker.hints = hints.into();
        }
        Ok(Self { spinning: serialized.spinning, is_hinted: serialized.is_hinted, ..walk })
    }
}
