//! The stored profile: chips, score and history.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::learning::Progress;
use crate::rules::classic::Call;
use crate::rules::{Bet, Chips, Dice, House, Mode, Number};

pub(super) const STARTING_CHIPS: Chips = 1000;
const FIRST_STAKE: Chips = 20;
/// How many rolls the log and the bankroll's plot go back.
const MAX_LOGGED_ROLLS: usize = 500;

/// What is stored between runs: each mode's purse, the house rules and the progress in learning.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    house: House,
    classic: Purse,
    casino: Purse,
    pub(crate) learning: Progress,
}

impl Profile {
    /// The house rules that were last chosen.
    pub(crate) fn house(&self) -> House {
        self.house.check().unwrap_or_default()
    }

    pub(super) fn set_house(&mut self, house: House) {
        self.house = house;
    }

    pub(crate) fn of(&self, mode: Mode) -> &Purse {
        if mode == Mode::Classic { &self.classic } else { &self.casino }
    }

    pub(super) fn of_mut(&mut self, mode: Mode) -> &mut Purse {
        if mode == Mode::Classic { &mut self.classic } else { &mut self.casino }
    }
}

/// One mode's chips, score and history.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Purse {
    /// Not counting bets that have to stay on the table.
    pub(crate) chips: Chips,
    /// Rounds in Classic, bets in the casino.
    pub(super) wins: u64,
    pub(super) losses: u64,
    /// Wins in a row, or losses if below zero.
    pub(super) streak: i64,
    pub(super) most_chips: Chips,
    pub(super) fresh_starts: u64,
    /// How often each of 2 to 12 has been rolled.
    pub(super) totals: [u64; 11],
    /// Oldest first.
    pub(super) log: VecDeque<LoggedRoll>,
    /// Classic's latest stake.
    pub(super) stake: Chips,
    /// The casino's latest bets.
    pub(super) last_bets: Vec<(Bet, Chips)>,
}

impl Default for Purse {
    fn default() -> Self {
        Self {
            chips: STARTING_CHIPS,
            wins: 0,
            losses: 0,
            streak: 0,
            most_chips: STARTING_CHIPS,
            fresh_starts: 0,
            totals: [0; 11],
            log: VecDeque::new(),
            stake: FIRST_STAKE,
            last_bets: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LoggedRoll {
    pub(super) dice: Dice,
    /// The noted total or the point, before the roll.
    pub(super) point: Option<Number>,
    /// The chips that it won or lost.
    pub(super) net: i64,
    /// The rack and the open bets, after it.
    pub(super) worth: Chips,
}

impl LoggedRoll {
    /// What it meant in Classic.
    pub(super) fn call(&self) -> Call {
        Call::of(self.point, self.dice)
    }
}

/// All that a roll adds to a purse.
#[derive(Clone, Debug)]
pub(super) struct RollReport {
    pub(super) roll: LoggedRoll,
    /// For each round or bet that it decided, whether that was won.
    pub(super) results: Vec<bool>,
    /// Classic's stake.
    pub(super) stake: Option<Chips>,
    /// The casino's bets before it.
    pub(super) bets: Vec<(Bet, Chips)>,
}

impl Purse {
    /// The chips that the next match starts with: a fresh start, if they have run out.
    pub(super) fn opening_chips(&self, mode: Mode) -> Chips {
        if mode.can_start_with(self.chips) { self.chips } else { STARTING_CHIPS }
    }

    /// Gives a fresh start if the chips have run out. That also resets the stake, which lost everything.
    pub(super) fn close_match(&mut self, mode: Mode, is_round_given_up: bool) {
        if is_round_given_up {
            self.count_result(false);
        }
        if !mode.can_start_with(self.chips) {
            self.chips = STARTING_CHIPS;
            self.stake = FIRST_STAKE;
            self.streak = 0;
            self.fresh_starts = self.fresh_starts.saturating_add(1);
        }
    }

    pub(super) fn add_roll(&mut self, report: &RollReport) {
        let times = &mut self.totals[usize::from(report.roll.dice.total()) - 2];
        *times = times.saturating_add(1);
        self.most_chips = self.most_chips.max(report.roll.worth);
        self.stake = report.stake.unwrap_or(self.stake);
        for &has_won in &report.results {
            self.count_result(has_won);
        }
        if !report.bets.is_empty() {
            self.last_bets.clone_from(&report.bets);
        }
        self.log.push_back(report.roll);
        self.log.drain(..self.log.len().saturating_sub(MAX_LOGGED_ROLLS));
    }

    pub(crate) fn rolls(&self) -> u64 {
        self.totals.iter().fold(0, |sum, &times| sum.saturating_add(times))
    }

    fn count_result(&mut self, has_won: bool) {
        if has_won {
            self.wins = self.wins.saturating_add(1);
            self.streak = self.streak.max(0).saturating_add(1);
        } else {
            self.losses = self.losses.saturating_add(1);
            self.streak = self.streak.min(0).saturating_sub(1);
        }
    }
}
