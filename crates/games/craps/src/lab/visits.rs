//! Visits to the casino with a finite bankroll.

use parlor_engine::Rng;

use super::cuts::Cuts;
use super::player::Player;
use super::strategy::Strategy;
use super::tally::Tally;
use crate::rules::{Chips, Dice, HOUSE_LIMIT, Refusal, Table};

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
    pub(crate) tally: Tally,
    pub(crate) ending: Ending,
}

/// A visit, roll by roll.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    pub(crate) start: Table,
    /// The table with its bets made, and the dice that were then thrown.
    pub(crate) rolls: Vec<(Table, Dice)>,
    pub(crate) end: Table,
    pub(crate) visit: Visit,
}

/// The settings shared by many visits, which differ only in their dice.
#[derive(Clone, Debug)]
pub(crate) struct Visits {
    start: Player,
    stop_loss: Option<Chips>,
    goal: Option<Chips>,
    max_rolls: u64,
    seed: u64,
}

impl Visits {
    /// Visits that start with `bankroll` and last `max_rolls` at most.
    /// The bankroll must cover one of the strategy's bets.
    pub(crate) fn new(
        strategy: &Strategy,
        bankroll: Chips,
        max_rolls: u64,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let start = Player::new(strategy, bankroll)?;
        match start.cheapest_bet() {
            cost if cost > bankroll => Err(Refusal::BeyondRack { cost, rack: bankroll }),
            _ => Ok(Self { start, stop_loss: strategy.stop_loss, goal: strategy.goal, max_rolls, seed }),
        }
    }

    /// Plays the visit numbered `index`. Its dice depend on that and the seed alone, so any thread may play it.
    pub(crate) fn play(&self, index: u64, cuts: &mut Cuts) -> Visit {
        self.play_with(&mut self.start.clone(), index, cuts, |_, _| {})
    }

    /// The same visit, to be watched.
    pub(crate) fn record(&self, index: u64) -> Recording {
        let mut player = self.start.clone();
        let mut rolls = Vec::new();
        let before_roll = |table: &Table, dice| rolls.push((table.clone(), dice));
        let visit = self.play_with(&mut player, index, &mut Cuts::default(), before_roll);
        Recording { start: self.start.table.clone(), rolls, end: player.table, visit }
    }

    fn play_with(
        &self,
        player: &mut Player,
        index: u64,
        cuts: &mut Cuts,
        mut before_roll: impl FnMut(&Table, Dice),
    ) -> Visit {
        let mut rng = Rng::stream(self.seed, &format!("visit {index}"));
        let bankroll = i128::from(player.table.worth());
        let cheapest_bet = player.cheapest_bet();
        let mut rolls = 0;
        loop {
            let worth = player.table.worth();
            let has_no_bets = player.table.staked() == 0;
            let net = i128::from(worth) - bankroll;
            let ending = if has_no_bets && worth < cheapest_bet {
                Ending::Ruin
            } else if self.stop_loss.is_some_and(|loss| -net >= loss.into()) {
                Ending::StopLoss
            } else if self.goal.is_some_and(|goal| net >= goal.into()) || worth > HOUSE_LIMIT {
                Ending::Goal
            } else if rolls == self.max_rolls {
                Ending::Time
            } else {
                let dice = Dice::throw(&mut rng);
                player.make_bets(cuts);
                before_roll(&player.table, dice);
                let played = player.roll(dice, drop);
                debug_assert!(played.is_ok(), "the house limit has not been passed");
                rolls += 1;
                continue;
            };
            if has_no_bets {
                return Visit { tally: Tally { rolls, wagered: player.wagered, net }, ending };
            }
            // The open bets may yet ruin the player, or undo a stop-loss or goal, so it is judged again.
            player.play_out(ending == Ending::Time, &mut rng, cuts, &mut before_roll);
        }
    }
}
