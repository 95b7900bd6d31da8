//! A strategy at a table.

use super::strategy::{Change, Rule, Strategy};
use crate::rules::{Chips, Dice, Fate, Refusal, Table};

/// Makes a strategy's bets before each roll, and follows its progressions.
#[derive(Clone, Debug)]
pub(super) struct Player {
    pub(super) table: Table,
    /// The stakes of the bets that won, lost or were returned.
    pub(super) wagered: u128,
    /// Each rule, with the stake that its progression has reached.
    rules: Vec<(Rule, Chips)>,
    has_progressions: bool,
}

impl Player {
    pub(super) fn new(strategy: &Strategy, table: Table) -> Self {
        let is_flat = |rule: &Rule| (rule.after_win, rule.after_loss) == (Change::Keep, Change::Keep);
        let rules = strategy.rules.iter().map(|rule| (*rule, rule.stake)).collect();
        Self { table, wagered: 0, rules, has_progressions: !strategy.rules.iter().all(is_flat) }
    }

    /// The fewest chips with which any of its bets can be opened.
    pub(super) fn cheapest_bet(&self) -> Chips {
        let flats = self.rules.iter().filter(|(rule, _)| rule.bet.flat().is_none());
        flats.map(|(rule, _)| rule.stake + rule.bet.commission(rule.stake)).min().unwrap_or(Chips::MAX)
    }

    /// Bets, then has `dice` settled.
    #[inline]
    pub(super) fn play(&mut self, dice: Dice) -> Result<(), Refusal> {
        let Self { table, wagered, rules, has_progressions } = self;
        for (rule, wanted) in rules.iter() {
            keep_up(table, rule, *wanted);
        }
        table.roll(dice, |settled| {
            if !matches!(settled.fate, Fate::Travels(_)) {
                *wagered += u128::from(settled.stake);
            }
            if *has_progressions {
                for (rule, wanted) in rules.iter_mut().filter(|(rule, _)| rule.bet == settled.bet.origin()) {
                    *wanted = progress(rule, *wanted, settled.fate);
                }
            }
        })
    }
}

/// Brings a bet to the `wanted` stake, as far as the rules and the rack allow.
#[inline]
fn keep_up(table: &mut Table, rule: &Rule, wanted: Chips) {
    // Most rolls leave a bet as it is wanted.
    if table.stake(rule.bet) == wanted && !rule.takes_down {
        return;
    }
    let (bet, applies) = (rule.bet, rule.applies(table));
    let has_progressed_down = rule.after_win != Change::Keep && bet.stays_up() && table.stake(bet) > wanted;
    if (applies && has_progressed_down) || (!applies && rule.takes_down) {
        // A bet that has to stay, stays.
        table.take_down(bet).ok();
    }
    let (true, Ok(limit)) = (applies, table.limit(bet)) else { return };
    let (before, wanted) = (table.stake(bet), wanted.min(limit));
    if before >= wanted || table.bet(bet, wanted - before).is_ok() {
        return;
    }
    // The rack is short. Odds and raised stakes take what there is, but no bet opens below its first stake.
    let affordable =
        table.rack().saturating_sub(bet.commission(before + table.rack()) - bet.commission(before));
    if bet.flat().is_some() || before + affordable >= rule.stake {
        table.bet(bet, affordable).ok();
    } else {
        table.bet(bet, rule.stake.saturating_sub(before)).ok();
    }
}

fn progress(rule: &Rule, stake: Chips, fate: Fate) -> Chips {
    let change = match fate {
        Fate::Wins(_) => rule.after_win,
        Fate::Loses => rule.after_loss,
        _ => Change::Keep,
    };
    let next = match change {
        Change::Keep => stake,
        Change::Reset => rule.stake,
        Change::Times(factor) => stake.saturating_mul(factor),
        Change::Plus(chips) => stake.saturating_add(chips),
        Change::Minus(chips) => stake.saturating_sub(chips),
    };
    next.clamp(rule.stake, rule.max_stake)
}
