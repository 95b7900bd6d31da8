//! Splits a night's result into what the bets cost and what luck did, in exact fractions.
//!
//! An open bet carries the loss that the odds expect of it. The player's choices change that: making a bet, adding to
//! it, calling it, leaving it up after a win or taking it down. Those changes, and commission, are the cost. Luck is all
//! that the dice do: the gap between how a bet ends and what it carried, and any change in what it carries meanwhile.

use std::collections::{BTreeMap, HashMap};

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::odds::Odds;
use crate::rules::{Bet, Chips, Event, Number, Resolution, Settlement, Table, Working};

/// A closed night.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    pub(crate) buy_in: Chips,
    pub(crate) cash_out: Chips,
    /// For each bet that was made, the costliest first.
    pub(crate) entries: Vec<(Bet, Entry)>,
    /// What the same stakes would have cost on the pass line, in hundredths of a chip.
    pub(crate) pass_line_cost: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The stakes that won, lost or were returned.
    pub(crate) wagered: Chips,
    /// The chips gained, after commission. It is `luck` less `cost`.
    pub(crate) net: i64,
    pub(crate) cost: BigRational,
    pub(crate) luck: BigRational,
}

impl Account {
    pub(crate) fn total(&self) -> Entry {
        let mut total = Entry::default();
        for (_, entry) in &self.entries {
            total.wagered += entry.wagered;
            total.net += entry.net;
            total.cost += &entry.cost;
            total.luck += &entry.luck;
        }
        total
    }

    /// Each entry's cost and luck in hundredths of a chip. The running sums are what is rounded, so that the
    /// columns still add up to the [total's](Entry::hundredths).
    pub(crate) fn hundredths(&self) -> Vec<[i64; 2]> {
        let mut sum = Entry::default();
        let mut rows = Vec::new();
        for (_, entry) in &self.entries {
            let before = sum.hundredths();
            sum.cost += &entry.cost;
            sum.luck += &entry.luck;
            let after = sum.hundredths();
            rows.push([after[0] - before[0], after[1] - before[1]]);
        }
        rows
    }
}

impl Entry {
    /// Its cost and its luck.
    pub(crate) fn hundredths(&self) -> [i64; 2] {
        [hundredths(&self.cost), hundredths(&self.luck)]
    }
}

/// Halves round up whatever the sign, so that figures a whole number of chips apart stay so.
fn hundredths(amount: &BigRational) -> i64 {
    ((amount * whole(200) + whole(1)) / whole(2)).floor().to_i64().unwrap_or(i64::MAX)
}

fn whole(chips: impl Into<i128>) -> BigRational {
    BigRational::from_integer(chips.into().into())
}

/// The account of a night that is under way.
#[derive(Default)]
pub(super) struct Books {
    /// By the index of the bet as it was made.
    entries: BTreeMap<usize, Entry>,
    carried: HashMap<Bet, BigRational>,
    odds: HashMap<(Bet, Option<Number>, Working), Odds>,
}

impl Books {
    /// Enters one action, which had these `events`.
    pub(super) fn enter(&mut self, before: &Table, events: &[Event], after: &Table) {
        for &event in events {
            match event {
                Event::Settled(settled) => self.settle(settled, after),
                Event::Placed(bet, _) => {
                    let commission = before.worth() - after.worth();
                    self.entry(bet).cost += whole(commission);
                    self.entry(bet).net -= commission as i64;
                    self.choose(bet, before, after);
                }
                Event::Called(bet, _) => self.choose(bet, before, after),
                Event::TakenDown(..) => {
                    for (bet, _) in before.bets().filter(|&(bet, _)| after.stake(bet) == 0) {
                        self.choose(bet, before, after);
                    }
                }
                _ => {}
            }
        }
    }

    /// For a bare `table`.
    pub(super) fn close(self, buy_in: Chips, table: &Table) -> Account {
        let mut entries: Vec<(Bet, Entry)> =
            self.entries.into_iter().map(|(index, entry)| (Bet::EVERY[index], entry)).collect();
        entries.retain(|(_, entry)| *entry != Entry::default());
        entries.sort_by(|a, b| b.1.cost.cmp(&a.1.cost));
        let wagered: Chips = entries.iter().map(|(_, entry)| entry.wagered).sum();
        let pass_line_cost = hundredths(&(Odds::of(Bet::Pass, table.house()).edge.exact() * whole(wagered)));
        Account { buy_in, cash_out: table.worth(), entries, pass_line_cost }
    }

    fn entry(&mut self, bet: Bet) -> &mut Entry {
        self.entries.entry(bet.origin().index()).or_default()
    }

    /// The player has changed `bet`.
    fn choose(&mut self, bet: Bet, before: &Table, after: &Table) {
        let old = self.expected_loss(bet, before);
        let new = self.expected_loss(bet, after);
        let carried = self.carried.insert(bet, new.clone()).unwrap_or_default();
        let entry = self.entry(bet);
        entry.luck += carried - &old;
        entry.cost += new - old;
    }

    fn settle(&mut self, settled: Settlement, after: &Table) {
        let bet = settled.bet;
        let carried = self.carried.remove(&bet).unwrap_or_default();
        if let Resolution::Travels(to) = settled.resolution {
            *self.carried.entry(to).or_default() += carried;
            return;
        }
        let renewed = if bet.stays_up() { self.expected_loss(bet, after) } else { BigRational::zero() };
        let entry = self.entry(bet);
        entry.wagered += settled.stake;
        entry.net += settled.net();
        entry.luck += whole(settled.net()) + carried;
        entry.cost += &renewed;
        self.carried.insert(bet, renewed);
    }

    /// What the chips on `bet` will lose on average, from now until it is decided.
    fn expected_loss(&mut self, bet: Bet, table: &Table) -> BigRational {
        let stake = table.stake(bet);
        let working = table.working(bet);
        if stake == 0 || working == Working::Off {
            return BigRational::zero();
        }
        let house = table.house();
        let point = table.point();
        let odds = self
            .odds
            .entry((bet, point, working))
            .or_insert_with(|| Odds::called(bet, house, point, working));
        odds.edge_on(stake).exact() * whole(stake) - whole(house.commission_up_front(bet, stake))
    }
}
