//! A strategy at a table.

use parlor_engine::Rng;

use super::cuts::{Cause, Cuts};
use super::strategy::{Change, MAX_STAKE, Rule, Strategy};
use crate::rules::{Bet, Chips, Dice, HOUSE_LIMIT, Number, Refusal, Resolution, Table};

/// The rack of a player with endless credit before each roll. It covers the largest stake on every bet.
pub(super) const CREDIT: Chips = HOUSE_LIMIT / 2;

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

    /// Makes the bets, then settles them against `dice`.
    #[inline]
    pub(super) fn play(&mut self, dice: Dice, cuts: &mut Cuts) -> Result<(), Refusal> {
        for (rule, wanted) in &self.rules {
            top_up(&mut self.table, rule, *wanted, cuts);
        }
        self.roll(dice)
    }

    /// Opens no new bet, and rolls until none is left. If it `adds_odds`, the bets that are left get
    /// their odds as usual.
    ///
    /// An open bet is not worth its stake: pass with a point on is worth less, and don't pass more.
    pub(super) fn play_out(&mut self, adds_odds: bool, rng: &mut Rng, cuts: &mut Cuts) {
        // Chips above the credit are set aside, so that the house limit cannot refuse these rolls.
        let set_aside = self.table.rack().saturating_sub(CREDIT);
        self.table.refill(self.table.rack() - set_aside);
        // A place bet would stay up after a win, and costs nothing to take down.
        for number in Number::USUAL {
            self.table.take_down(Bet::Place(number)).ok();
        }
        while self.table.staked() > 0 {
            for (rule, wanted) in &self.rules {
                if adds_odds && rule.bet.flat().is_some() {
                    top_up(&mut self.table, rule, *wanted, cuts);
                } else if rule.takes_down && !rule.applies(&self.table) {
                    self.table.take_down(rule.bet).ok();
                }
            }
            let rolled = self.roll(Dice::throw(rng));
            debug_assert!(rolled.is_ok(), "credit and stakes stay below the house limit");
        }
        self.table.refill(self.table.rack() + set_aside);
    }

    #[inline(always)]
    fn roll(&mut self, dice: Dice) -> Result<(), Refusal> {
        let Self { table, wagered, rules, has_progressions } = self;
        table.roll(dice, |settled| {
            if !matches!(settled.resolution, Resolution::Travels(_)) {
                *wagered += u128::from(settled.stake);
            }
            if *has_progressions {
                for (rule, wanted) in rules.iter_mut().filter(|(rule, _)| rule.bet == settled.bet.origin()) {
                    *wanted = next_stake(rule, *wanted, settled.resolution);
                }
            }
        })
    }
}

/// Brings a bet to the `wanted` stake, as far as the rules and the rack allow.
#[inline(always)]
fn top_up(table: &mut Table, rule: &Rule, wanted: Chips, cuts: &mut Cuts) {
    // Fast path: most rolls leave a bet at its wanted stake.
    if table.stake(rule.bet) == wanted && !rule.takes_down {
        return;
    }
    let bet = rule.bet;
    let applies = rule.applies(table);
    let has_progressed_down = rule.after_win != Change::Keep && bet.stays_up() && table.stake(bet) > wanted;
    if (applies && has_progressed_down) || (!applies && rule.takes_down) {
        // The table refuses this for a bet that has to stay.
        table.take_down(bet).ok();
    }
    if !applies {
        return;
    }
    let Ok(limit) = table.limit(bet) else { return };
    let before = table.stake(bet);
    let allowed = wanted.min(limit);
    if before >= allowed {
        return;
    }
    if table.bet(bet, allowed - before).is_err() {
        bet_what_is_left(table, rule, allowed, cuts);
    }
    // A stake of "max" asks for the limit, whatever that is.
    if table.stake(bet) == limit && wanted > limit && rule.stake != MAX_STAKE {
        cuts.record(bet, Cause::OddsLimit, wanted, limit);
    }
}

/// With a short rack, odds and raised stakes take what there is, but no bet opens below its first stake.
#[cold]
fn bet_what_is_left(table: &mut Table, rule: &Rule, wanted: Chips, cuts: &mut Cuts) {
    let bet = rule.bet;
    let before = table.stake(rule.bet);
    let affordable =
        table.rack().saturating_sub(bet.commission(before + table.rack()) - bet.commission(before));
    if bet.flat().is_some() || before + affordable >= rule.stake {
        table.bet(bet, affordable).ok();
    } else {
        table.bet(bet, rule.stake.saturating_sub(before)).ok();
    }
    // Past the house limit every bet is refused, however full the rack.
    if table.worth() <= HOUSE_LIMIT {
        cuts.record(bet, Cause::ShortRack, wanted, table.stake(bet));
    }
}

fn next_stake(rule: &Rule, stake: Chips, resolution: Resolution) -> Chips {
    let change = match resolution {
        Resolution::Wins(_) => rule.after_win,
        Resolution::Loses => rule.after_loss,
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
