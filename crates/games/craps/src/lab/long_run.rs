//! One long run with endless credit.

use parlor_engine::Rng;

use super::cuts::Cuts;
use super::estimate::Estimate;
use super::player::{CREDIT, Player};
use super::strategy::Strategy;
use super::tally::Tally;
use crate::rules::{Dice, Table};

/// How many times a long run records its totals.
const CHECKPOINTS: u64 = 400;
/// How many checkpoints make one batch, for the interval of the edge.
const CHECKPOINTS_PER_BATCH: usize = 4;
/// A shorter run has batches too short to be taken as independent.
const MIN_ROLLS_FOR_INTERVAL: u64 = 10_000;

/// One strategy played for many rolls with endless credit, and so with no stop-loss or goal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LongRun {
    pub(crate) tally: Tally,
    /// The totals at even steps, from the start.
    pub(super) checkpoints: Vec<Tally>,
    pub(super) cuts: Cuts,
}

impl LongRun {
    /// Plays `rolls` rolls and then the bets still open, and calls `progress` at each checkpoint.
    pub(crate) fn play(strategy: &Strategy, rolls: u64, seed: u64, progress: &mut dyn FnMut(u64)) -> Self {
        let mut player = Player::new(strategy, Table::default());
        let mut rng = Rng::new(seed);
        let mut tally = Tally::default();
        let mut cuts = Cuts::default();
        let mut checkpoints = vec![tally];
        for step in 1..=CHECKPOINTS {
            let until = (u128::from(rolls) * u128::from(step) / u128::from(CHECKPOINTS)) as u64;
            for _ in tally.rolls..until {
                player.table.refill(CREDIT);
                let before = player.table.worth();
                let played = player.play(Dice::throw(&mut rng), &mut cuts);
                debug_assert!(played.is_ok(), "credit and stakes stay below the house limit");
                tally.net += i128::from(player.table.worth()) - i128::from(before);
            }
            if step == CHECKPOINTS {
                let before = player.table.worth();
                player.play_out(true, &mut rng, &mut cuts);
                tally.net += i128::from(player.table.worth()) - i128::from(before);
            }
            tally.rolls = until;
            tally.wagered = player.wagered;
            checkpoints.push(tally);
            progress(until);
        }
        Self { tally, checkpoints, cuts }
    }

    /// The edge with its interval, by batch means; `None` for a run too short to tell.
    pub(crate) fn edge(&self) -> Option<Estimate> {
        let ends: Vec<&Tally> = self.checkpoints.iter().step_by(CHECKPOINTS_PER_BATCH).collect();
        let batches = ends.iter().zip(&ends[1..]).map(|(from, to)| Tally {
            rolls: to.rolls - from.rolls,
            wagered: to.wagered - from.wagered,
            net: to.net - from.net,
        });
        Estimate::edge(batches).filter(|_| self.tally.rolls >= MIN_ROLLS_FOR_INTERVAL)
    }
}
