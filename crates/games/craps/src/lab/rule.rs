//! One bet of a strategy: how much, when, and how its stake moves.

use crate::rules::{Bet, BetSet, Chips, Number, Table, Totals};

/// The most that a strategy may put on one bet, which also stops every progression.
pub(super) const MAX_STAKE: Chips = 1_000_000_000;

/// One bet that a strategy keeps on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub(super) bet: Bet,
    pub(super) stake: Stake,
    pub(super) after_win: Change,
    pub(super) after_loss: Change,
    pub(super) after_seven_out: Change,
    /// The bets whose wins and losses count as its own.
    pub(super) follows: BetSet,
    pub(super) conditions: Conditions,
    /// Whether it comes down while its conditions do not hold.
    pub(super) takes_down: bool,
    /// Whether it works on a come-out, if it is called either way.
    pub(super) works_on_come_out: Option<bool>,
    /// How often it is opened for one shooter.
    pub(super) bets_per_shooter: Option<u64>,
    /// After this many wins it comes down until the next shooter.
    pub(super) wins_per_shooter: Option<u64>,
}

/// How much a rule bets. Where that moves, a *level* says how far it has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stake {
    /// The level is the number of chips.
    Chips { first: Chips, max: Chips },
    /// The level is the index of the rung. A rung of 0 is no bet.
    Ladder { rungs: Vec<Chips>, restarts: bool },
    /// Odds of so many times their flat bet.
    Times(Chips),
    /// The bet comes down.
    None,
}

/// A step of a progression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Keep,
    Reset,
    Times(Chips),
    Plus(Chips),
    Minus(Chips),
    /// One rung on.
    Next,
    /// One rung back.
    Back,
}

/// What must all hold for a bet to be made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Conditions {
    pub(super) when: When,
    /// The points on which it is made, if not on any.
    pub(super) points: Option<Totals>,
    pub(super) except_points: Totals,
    pub(super) come_bets_below: Option<u64>,
    /// A bet of each set must be up.
    pub(super) if_up: Vec<BetSet>,
    pub(super) unless_up: BetSet,
    /// Fewer than this many of these bets are up, not counting the rule's own.
    pub(super) fewer_than: Option<(u64, BetSet)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum When {
    #[default]
    Always,
    PointOn,
    PointOff,
    NewShooter,
}

impl Rule {
    pub(super) fn has_progression(&self) -> bool {
        [self.after_win, self.after_loss, self.after_seven_out] != [Change::Keep; 3]
    }

    /// The chips that it asks for at `level`.
    #[inline]
    pub(super) fn wanted(&self, level: u64, table: &Table) -> Chips {
        match &self.stake {
            Stake::Chips { .. } => level,
            Stake::Ladder { rungs, .. } => rungs[level as usize],
            Stake::Times(multiple) => {
                self.bet.flat().map_or(0, |flat| table.stake(flat)).saturating_mul(*multiple).min(MAX_STAKE)
            }
            Stake::None => 0,
        }
    }

    /// Whether it takes chips back from a bet that holds more than it asks for. Otherwise it leaves
    /// them, as another rule may have put them there.
    pub(super) fn regresses(&self) -> bool {
        let outlasts_a_step = || self.bet.stays_up() || self.follows != made_as(self.bet);
        self.stake == Stake::None || (self.has_progression() && outlasts_a_step())
    }
}

impl Stake {
    pub(super) fn first_level(&self) -> u64 {
        if let Self::Chips { first, .. } = self { *first } else { 0 }
    }

    /// The fewest chips that it opens a bet with, if that is a fixed number.
    pub(super) fn least(&self) -> Option<Chips> {
        match self {
            Self::Chips { first, .. } => Some(*first),
            Self::Ladder { rungs, .. } => rungs.iter().copied().filter(|&rung| rung > 0).min(),
            Self::Times(_) | Self::None => None,
        }
    }

    pub(super) fn level_after(&self, level: u64, change: Change) -> u64 {
        let next = match change {
            Change::Keep => level,
            Change::Reset => self.first_level(),
            Change::Times(factor) => level.saturating_mul(factor),
            Change::Plus(chips) => level.saturating_add(chips),
            Change::Minus(chips) => level.saturating_sub(chips),
            Change::Next => level + 1,
            Change::Back => level.saturating_sub(1),
        };
        match self {
            Self::Chips { first, max } => next.clamp(*first, *max),
            Self::Ladder { rungs, restarts: true } => next % rungs.len() as u64,
            Self::Ladder { rungs, .. } => next.min(rungs.len() as u64 - 1),
            Self::Times(_) | Self::None => 0,
        }
    }
}

impl Conditions {
    /// Whether they hold for the rule of `bet`.
    #[inline]
    pub(super) fn hold(&self, bet: Bet, table: &Table) -> bool {
        let up = |bets: BetSet| bets.intersection(table.occupied());
        let come_bets = || table.bets().filter(|(bet, _)| !bet.can_be_made()).count() as u64;
        self.allow(table.point(), !table.phase().has_begun)
            && self.come_bets_below.is_none_or(|limit| come_bets() < limit)
            && self.if_up.iter().all(|&bets| !up(bets).is_empty())
            && up(self.unless_up).is_empty()
            && self.fewer_than.is_none_or(|(limit, mut bets)| {
                bets.set(bet, false);
                u64::from(up(bets).count()) < limit
            })
    }

    /// Whether those on the point and the shooter hold.
    #[inline]
    pub(super) fn allow(&self, point: Option<Number>, is_new_shooter: bool) -> bool {
        let is_among = |points: Totals| point.is_some_and(|point| points.has(point.total()));
        let is_right_phase = match self.when {
            When::Always => true,
            When::PointOn => point.is_some(),
            When::PointOff => point.is_none(),
            When::NewShooter => is_new_shooter,
        };
        is_right_phase && self.points.is_none_or(is_among) && !is_among(self.except_points)
    }
}

/// A bet, and those that it can travel to.
pub(super) fn made_as(bet: Bet) -> BetSet {
    let travelled =
        Number::EVERY.into_iter().flat_map(|number| [Bet::ComeOn(number), Bet::DontComeOn(number)]);
    travelled.filter(|other| other.origin() == bet).chain([bet]).collect()
}
