//! The strategy lab: plays strategies at the real table, and sums up how they did.

mod chart;
mod cuts;
mod plan;
mod player;
mod report;
mod strategy;
mod summary;

pub(crate) use cuts::Cuts;
use parlor_engine::Rng;
pub use plan::{Plan, PlanError};
use player::Player;
pub use report::Report;
use serde::Serialize;
pub use strategy::Strategy;
pub(crate) use summary::{Estimate, Summary};

use crate::rules::{Chips, Dice, HOUSE_LIMIT, Refusal, Table};

/// What a player with endless credit has in hand before each roll. It covers the largest stake on every bet.
const CREDIT: Chips = HOUSE_LIMIT / 2;
/// How many times a long run notes where it stands.
const CHECKPOINTS: u64 = 400;
/// How many checkpoints make one batch, for the interval of the edge.
const CHECKPOINTS_PER_BATCH: usize = 4;
/// A shorter run has batches too short to be taken as independent.
const FEWEST_ROLLS_FOR_INTERVAL: u64 = 10_000;

/// What some rolls came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    /// How many rolls, without those that only played out the last bets.
    pub(crate) rolls: u64,
    /// The stakes of the bets that won, lost or were returned.
    pub(crate) wagered: u128,
    /// The chips gained, after commission.
    pub(crate) net: i128,
}

impl Tally {
    /// The share of what was wagered that the house kept; zero if nothing was.
    pub(crate) fn edge(&self) -> f64 {
        if self.wagered == 0 { 0.0 } else { -self.net as f64 / self.wagered as f64 }
    }
}

/// One strategy played for many rolls with endless credit, and so with no stop-loss or goal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LongRun {
    /// What it came to.
    pub(crate) tally: Tally,
    /// Where it stood at even steps, from the start.
    checkpoints: Vec<Tally>,
    cuts: Cuts,
}

impl LongRun {
    /// Plays `rolls` rolls and then the bets still open, and tells `progress` how many are done from time to time.
    pub(crate) fn play(strategy: &Strategy, rolls: u64, seed: u64, progress: &mut dyn FnMut(u64)) -> Self {
        let (mut player, mut rng) = (Player::new(strategy, Table::default()), Rng::new(seed));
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
        summary::edge(batches).filter(|_| self.tally.rolls >= FEWEST_ROLLS_FOR_INTERVAL)
    }
}

/// Why a visit ended. Each holds for its final bankroll, with nothing left on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Its rolls were used up.
    #[default]
    Time,
    /// The rack could open none of the strategy's bets.
    Ruin,
    /// The loss reached the strategy's stop-loss.
    StopLoss,
    /// The gain reached the strategy's goal, or broke the bank.
    Goal,
}

/// One visit to the casino with a finite bankroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Visit {
    /// What it came to.
    pub(crate) tally: Tally,
    /// Why it ended.
    pub(crate) ending: Ending,
}

/// Many visits alike but for their dice.
#[derive(Clone, Debug)]
pub(crate) struct Visits {
    start: Player,
    stop_loss: Option<Chips>,
    goal: Option<Chips>,
    most_rolls: u64,
    seed: u64,
}

impl Visits {
    /// Visits that start with `bankroll` and last `most_rolls` at most. It must cover one of the strategy's bets.
    pub(crate) fn new(
        strategy: &Strategy,
        bankroll: Chips,
        most_rolls: u64,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let start = Player::new(strategy, Table::new(bankroll)?);
        match start.cheapest_bet() {
            cost if cost > bankroll => Err(Refusal::BeyondRack { cost, rack: bankroll }),
            _ => Ok(Self { start, stop_loss: strategy.stop_loss, goal: strategy.goal, most_rolls, seed }),
        }
    }

    /// Plays the visit numbered `index`. Its dice depend on that and the seed alone, so any thread may play it.
    pub(crate) fn play(&self, index: u64, cuts: &mut Cuts) -> Visit {
        let (mut player, mut rng) = (self.start.clone(), Rng::stream(self.seed, &format!("visit {index}")));
        let (bankroll, cheapest_bet) = (i128::from(player.table.worth()), player.cheapest_bet());
        let mut rolls = 0;
        loop {
            let (worth, is_bare) = (player.table.worth(), player.table.staked() == 0);
            let net = i128::from(worth) - bankroll;
            let ending = if is_bare && worth < cheapest_bet {
                Ending::Ruin
            } else if self.stop_loss.is_some_and(|loss| -net >= loss.into()) {
                Ending::StopLoss
            } else if self.goal.is_some_and(|goal| net >= goal.into()) || worth > HOUSE_LIMIT {
                Ending::Goal
            } else if rolls == self.most_rolls {
                Ending::Time
            } else {
                let played = player.play(Dice::throw(&mut rng), cuts);
                debug_assert!(played.is_ok(), "the house limit has not been passed");
                rolls += 1;
                continue;
            };
            if is_bare {
                return Visit { tally: Tally { rolls, wagered: player.wagered, net }, ending };
            }
            // The open bets may yet ruin the player, or undo a stop-loss or goal, so it is judged again.
            player.play_out(ending == Ending::Time, &mut rng, cuts);
        }
    }

    /// Sums up the visits played, of which there is at least one.
    pub(crate) fn summary(&self, visits: &[Visit]) -> Summary {
        Summary::new(self.start.table.worth(), visits)
    }
}
