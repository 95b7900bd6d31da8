//! A strategy at a table.

use std::sync::Arc;

use parlor_engine::Rng;

use super::cuts::{Cause, Cuts};
use super::rule::{MAX_STAKE, Rule, Stake};
use super::strategy::{ShooterLimits, Strategy};
use crate::rules::{Bet, Chips, Dice, HOUSE_LIMIT, Refusal, Resolution, Settlement, Table, Working};

/// The rack of a player with endless credit before each roll. It covers the largest stake on every bet.
pub(super) const CREDIT: Chips = HOUSE_LIMIT / 2;

/// Makes a strategy's bets before each roll, and follows its progressions.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) table: Table,
    /// The stakes of the bets that won, lost or were returned.
    pub(crate) wagered: u128,
    pub(super) memory: Memory,
    strategy: Arc<Strategy>,
    /// Whether a roll can change `memory`.
    has_memory: bool,
}

/// All that a player knows beyond the table. What its strategy never asks for stays zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    /// For each rule.
    progress: Vec<Progress>,
    shooter: Shooter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Progress {
    /// See [`Stake`].
    level: u64,
    /// The bets opened and won with this shooter.
    bets: u64,
    wins: u64,
}

/// How this shooter's turn has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Shooter {
    net: i128,
    rolls: u64,
    /// Whether one of the limits for a shooter has been reached.
    is_sat_out: bool,
}

impl Player {
    /// At a bare table of the strategy's house.
    pub(crate) fn new(strategy: &Strategy, rack: Chips) -> Result<Self, Refusal> {
        Ok(Self::at(strategy, Table::in_house(strategy.house, rack)?))
    }

    pub(super) fn at(strategy: &Strategy, table: Table) -> Self {
        let start = |rule: &Rule| Progress { level: rule.stake.first_level(), ..Progress::default() };
        let memory =
            Memory { progress: strategy.rules.iter().map(start).collect(), shooter: Shooter::default() };
        let counts = |rule: &Rule| rule.bets_per_shooter.or(rule.wins_per_shooter).is_some();
        let has_memory = strategy.shooter != ShooterLimits::default()
            || strategy.rules.iter().any(|rule| rule.has_progression() || counts(rule));
        Self { table, wagered: 0, memory, strategy: Arc::new(strategy.clone()), has_memory }
    }

    /// The fewest chips with which any of its bets can be opened.
    pub(crate) fn cheapest_bet(&self) -> Chips {
        let house = self.table.house();
        let cost = |rule: &Rule| {
            let stake = within_limits(rule.stake.least()?, rule.bet, &self.table);
            Some(stake + house.commission_up_front(rule.bet, stake))
        };
        let flats = self.strategy.rules.iter().filter(|rule| rule.bet.flat().is_none());
        flats.filter_map(cost).min().unwrap_or(Chips::MAX)
    }

    /// Makes the bets, then settles them against `dice`.
    #[inline]
    pub(crate) fn play(&mut self, dice: Dice, cuts: &mut Cuts) -> Result<(), Refusal> {
        self.make_bets(cuts);
        self.roll(dice, drop)
    }

    /// Brings the table to what the strategy wants on it for the next roll.
    #[inline]
    pub(crate) fn make_bets(&mut self, cuts: &mut Cuts) {
        let Self { table, memory, strategy, .. } = self;
        let before = table.worth();
        for (rule, progress) in strategy.rules.iter().zip(&mut memory.progress) {
            if !memory.shooter.is_sat_out {
                top_up(table, rule, progress, cuts);
            } else if rule.bet.can_be_called() && rule.bet.flat().is_none() {
                table.take_down(rule.bet).ok();
            }
            call(table, rule);
        }
        if strategy.shooter.counts_chips() {
            // Commission is all that betting can cost.
            memory.shooter.net -= i128::from(before - table.worth());
        }
    }

    /// Settles the bets against `dice`, and calls `on_settled` for each that did not simply stand.
    #[inline]
    pub(crate) fn roll(&mut self, dice: Dice, mut on_settled: impl FnMut(Settlement)) -> Result<(), Refusal> {
        let Self { table, wagered, memory, strategy, has_memory } = self;
        table.roll(dice, |settled| {
            if !matches!(settled.resolution, Resolution::Travels(_)) {
                *wagered += u128::from(settled.stake);
            }
            if *has_memory {
                memory.note_settlement(strategy, settled);
            }
            on_settled(settled);
        })?;
        if *has_memory {
            memory.note_roll(strategy, !table.phase().has_begun);
        }
        Ok(())
    }

    /// Opens no new bet, and rolls until none is left. If it `adds_odds`, the bets that are left get
    /// their odds as usual.
    ///
    /// An open bet is not worth its stake: pass with a point on is worth less, and don't pass more.
    pub(super) fn play_out(
        &mut self,
        adds_odds: bool,
        rng: &mut Rng,
        cuts: &mut Cuts,
        mut before_roll: impl FnMut(&Table, Dice),
    ) {
        // Chips above the credit are set aside, so that the house limit cannot refuse these rolls.
        let set_aside = self.table.rack().saturating_sub(CREDIT);
        self.table.refill(self.table.rack() - set_aside);
        // A place bet would stay up after a win, and costs nothing to take down.
        for &number in self.table.house().numbers() {
            self.table.take_down(Bet::Place(number)).ok();
        }
        while self.table.staked() > 0 {
            let Self { table, memory, strategy, .. } = self;
            for (rule, progress) in strategy.rules.iter().zip(&mut memory.progress) {
                if adds_odds && rule.bet.flat().is_some() && !memory.shooter.is_sat_out {
                    top_up(table, rule, progress, cuts);
                } else if rule.takes_down && !rule.conditions.hold(rule.bet, table) {
                    table.take_down(rule.bet).ok();
                }
                call(table, rule);
            }
            let dice = Dice::throw(rng);
            before_roll(&self.table, dice);
            let rolled = self.roll(dice, drop);
            debug_assert!(rolled.is_ok(), "credit and stakes stay below the house limit");
        }
        self.table.refill(self.table.rack() + set_aside);
    }
}

impl Memory {
    fn note_settlement(&mut self, strategy: &Strategy, settled: Settlement) {
        if strategy.shooter.counts_chips() {
            self.shooter.net += i128::from(settled.net());
        }
        let has_won = match settled.resolution {
            Resolution::Wins(_) => true,
            Resolution::Loses => false,
            _ => return,
        };
        for (rule, progress) in strategy.rules.iter().zip(&mut self.progress) {
            if rule.follows.has(settled.bet) {
                let change = if has_won { rule.after_win } else { rule.after_loss };
                progress.level = rule.stake.level_after(progress.level, change);
                progress.wins +=
                    u64::from(has_won && rule.wins_per_shooter.is_some_and(|max| progress.wins < max));
            }
        }
    }

    fn note_roll(&mut self, strategy: &Strategy, is_seven_out: bool) {
        if is_seven_out {
            self.shooter = Shooter::default();
            for (rule, progress) in strategy.rules.iter().zip(&mut self.progress) {
                let level = rule.stake.level_after(progress.level, rule.after_seven_out);
                *progress = Progress { level, ..Progress::default() };
            }
            return;
        }
        let ShooterLimits { stop_loss, goal, rolls } = strategy.shooter;
        let shooter = &mut self.shooter;
        shooter.rolls += u64::from(rolls.is_some());
        if shooter.is_sat_out
            || stop_loss.is_some_and(|loss| -shooter.net >= loss.into())
            || goal.is_some_and(|goal| shooter.net >= goal.into())
            || rolls.is_some_and(|rolls| shooter.rolls >= rolls)
        {
            *shooter = Shooter { is_sat_out: true, ..Shooter::default() };
        }
    }
}

/// Brings a bet to the stake that its rule has reached, as far as the table and the rack allow.
#[inline]
fn top_up(table: &mut Table, rule: &Rule, progress: &mut Progress, cuts: &mut Cuts) {
    let bet = rule.bet;
    let is_up = table.stake(bet) > 0;
    let wanted = rule.wanted(progress.level, table);
    if rule.wins_per_shooter == Some(progress.wins) {
        table.take_down(bet).ok();
        return;
    }
    // Fast path: most rolls leave a bet at its wanted stake.
    if table.stake(bet) == wanted && !rule.takes_down {
        return;
    }
    if !rule.conditions.hold(bet, table) {
        if rule.takes_down {
            // The table refuses this for a bet that has to stay.
            table.take_down(bet).ok();
            return;
        }
        // A bet that stays up after a win is pressed or regressed as it is paid.
        if !(is_up && bet.stays_up() && matches!(rule.stake, Stake::Ladder { .. })) {
            return;
        }
    }
    if wanted == 0 {
        if rule.regresses() {
            table.take_down(bet).ok();
        }
        return;
    }
    if table.limit(bet).is_err() || (!is_up && rule.bets_per_shooter == Some(progress.bets)) {
        return;
    }
    let allowed = within_limits(wanted, bet, table);
    if table.stake(bet) > allowed && rule.regresses() {
        table.take_down(bet).ok();
    }
    let before = table.stake(bet);
    if before < allowed && table.bet(bet, allowed - before).is_err() {
        bet_what_is_left(table, rule, allowed, cuts);
    }
    progress.bets += u64::from(!is_up && table.stake(bet) > 0 && rule.bets_per_shooter.is_some());
    // A stake of "max" asks for the limit, whatever that is.
    if allowed != wanted && table.stake(bet) == allowed && rule.stake.first_level() != MAX_STAKE {
        cuts.record(
            bet,
            if bet.flat().is_some() { Cause::OddsLimit } else { Cause::TableLimit },
            wanted,
            allowed,
        );
    }
}

/// The stake nearest to `wanted` that the house takes.
#[inline]
fn within_limits(wanted: Chips, bet: Bet, table: &Table) -> Chips {
    let house = table.house();
    let limit = if bet.flat().is_some() { table.limit(bet).ok() } else { house.maximum };
    wanted.max(house.minimum_on(bet)).min(limit.unwrap_or(Chips::MAX))
}

/// With a short rack, odds and raised stakes take what there is, but no bet opens below its least stake.
#[cold]
fn bet_what_is_left(table: &mut Table, rule: &Rule, wanted: Chips, cuts: &mut Cuts) {
    let bet = rule.bet;
    let before = table.stake(bet);
    let due = |stake| table.house().commission_up_front(bet, stake);
    let affordable = table.rack().saturating_sub(due(before + table.rack()) - due(before));
    let least = within_limits(rule.stake.least().unwrap_or(1), bet, table);
    if bet.flat().is_some() || before + affordable >= least {
        table.bet(bet, affordable).ok();
    } else {
        table.bet(bet, least - before).ok();
    }
    // Past the house limit every bet is refused, however full the rack.
    if table.worth() <= HOUSE_LIMIT {
        cuts.record(bet, Cause::ShortRack, wanted, table.stake(bet));
    }
}

#[inline]
fn call(table: &mut Table, rule: &Rule) {
    let working = match rule.works_on_come_out {
        None => return,
        Some(true) => Working::On,
        Some(false) if table.point().is_none() => Working::Off,
        Some(false) => Working::Usual,
    };
    // This is refused while the bet is not up.
    table.call(rule.bet, working).ok();
}
