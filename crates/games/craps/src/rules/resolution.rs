//! What one roll does to one bet. The table, the odds and the lab all use this one definition.

use std::fmt;
use std::hint::select_unpredictable as select;

use serde::{Deserialize, Serialize};

use super::{Bet, Chips, Dice, Hardway, House, Number, Totals};

const WAYS_TO_SEVEN: u32 = 6;
/// The commission is one part in this many.
pub(crate) const COMMISSION_PARTS: u32 = 20;

/// What a win pays: so many chips for so many staked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Payout(pub(crate) u32, pub(crate) u32);

impl Payout {
    const EVEN: Self = Self(1, 1);

    /// The winnings on `stake`, rounded down. The house limit keeps the product in range.
    pub(crate) fn on(self, stake: Chips) -> Chips {
        match self {
            // Most bets need no division, and simulations spend their time here.
            Self(won, 1) => stake * Chips::from(won),
            Self(won, staked) => stake * Chips::from(won) / Chips::from(staked),
        }
    }

    /// Whether the winnings on `stake` are a whole number of chips.
    pub(crate) fn is_whole_on(self, stake: Chips) -> bool {
        (stake * Chips::from(self.0)).is_multiple_of(self.1.into())
    }

    /// The fair price of `number` before 7.
    pub(super) fn taking(number: Number) -> Self {
        match number.ways() {
            2 => Self(3, 1),
            3 => Self(2, 1),
            4 => Self(3, 2),
            ways => Self(WAYS_TO_SEVEN, ways),
        }
    }

    /// The fair price of 7 before `number`.
    fn laying(number: Number) -> Self {
        let Self(won, staked) = Self::taking(number);
        Self(staked, won)
    }

    fn placing(number: Number) -> Self {
        match number {
            Number::Two | Number::Twelve => Self(11, 2),
            Number::Three | Number::Eleven => Self(11, 4),
            Number::Four | Number::Ten => Self(9, 5),
            Number::Five | Number::Nine => Self(7, 5),
            Number::Six | Number::Eight => Self(7, 6),
        }
    }
}

impl fmt::Display for Payout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

/// What a roll does to a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Resolution {
    /// Nothing yet.
    Stands,
    /// It is paid, and its stake comes back unless it is a place bet.
    Wins(Payout),
    /// The house takes it.
    Loses,
    /// Its stake comes back.
    Returned,
    /// It moves to a number.
    Travels(Bet),
}

/// On which rolls a bet can win or lose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Working {
    /// Place and buy bets and come and put odds rest on a come-out, and all else works.
    #[default]
    Usual,
    /// Called on: it works on every roll.
    On,
    /// Called off: it rests on every roll.
    Off,
}

impl Working {
    /// Whether `bet` can neither win nor lose on a roll with this `point`.
    #[inline]
    pub(crate) fn rests(self, bet: Bet, point: Option<Number>) -> bool {
        match self {
            Self::Usual => {
                point.is_none()
                    && matches!(bet, Bet::Place(_) | Bet::Buy(_) | Bet::ComeOdds(_) | Bet::PutOdds(_))
            }
            Self::On => false,
            Self::Off => true,
        }
    }
}

/// What earlier rolls have established.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Phase {
    pub(crate) point: Option<Number>,
    /// Whether this shooter has rolled.
    pub(crate) has_begun: bool,
    /// The points that this shooter has made.
    pub(crate) made: Totals,
    /// The totals since the last 7.
    pub(crate) rolled: Totals,
}

impl Phase {
    /// The phase after `dice`. It is branchless, since mispredictions on random dice would slow simulations.
    #[inline]
    pub(crate) fn after(self, dice: Dice, house: House) -> Self {
        let total = dice.total();
        let is_on = self.point.is_some();
        let is_seven = total == 7;
        let is_made = self.point.map_or(0, Number::total) == total;
        let is_out = is_on & is_seven;
        Self {
            point: select(is_on, select(is_seven | is_made, None, self.point), house.point_of(total)),
            has_begun: !is_out,
            made: select(is_out, Totals::NONE, select(is_made, self.made.with(total), self.made)),
            rolled: select(is_seven, Totals::NONE, self.rolled.with(total)),
        }
    }
}

impl Bet {
    /// What `dice` do to it, thrown in `phase`.
    #[inline]
    pub(crate) fn resolve(self, house: House, phase: Phase, working: Working, dice: Dice) -> Resolution {
        match self.resolve_working(house, phase, dice) {
            resolution if !working.rests(self, phase.point) => resolution,
            // Resting odds leave with their flat bet.
            Resolution::Wins(_) | Resolution::Loses if self.flat().is_some() => Resolution::Returned,
            _ => Resolution::Stands,
        }
    }

    #[inline]
    fn resolve_working(self, house: House, phase: Phase, dice: Dice) -> Resolution {
        use Resolution::{Loses, Returned, Stands, Travels, Wins};
        let total = dice.total();
        let race = |winner: u8, loser: u8, payout: Payout| match total {
            _ if total == winner => Wins(payout),
            _ if total == loser => Loses,
            _ => Stands,
        };
        let taking = |number: Number, payout| race(number.total(), 7, payout);
        let laying = |number: Number, payout| race(7, number.total(), payout);
        let one_roll = |hits: bool, won| if hits { Wins(Payout(won, 1)) } else { Loses };
        let is_craps = matches!(total, 2 | 3 | 12);
        match (self, phase.point) {
            (Self::Pass, Some(number)) | (Self::ComeOn(number) | Self::Put(number), _) => {
                taking(number, Payout::EVEN)
            }
            (Self::DontPass, Some(number)) | (Self::DontComeOn(number), _) => laying(number, Payout::EVEN),
            (Self::Pass | Self::Come, _) => match house.point_of(total) {
                Some(number) if self == Self::Come => Travels(Self::ComeOn(number)),
                Some(_) => Stands,
                None => one_roll(!is_craps, 1),
            },
            (Self::DontPass | Self::DontCome, _) => match house.point_of(total) {
                Some(number) if self == Self::DontCome => Travels(Self::DontComeOn(number)),
                Some(_) => Stands,
                None if total == 12 => Returned,
                None => one_roll(is_craps, 1),
            },
            (Self::PassOdds | Self::DontPassOdds, None) => Stands,
            (Self::PassOdds, Some(number))
            | (Self::ComeOdds(number) | Self::PutOdds(number) | Self::Buy(number), _) => {
                taking(number, Payout::taking(number))
            }
            (Self::DontPassOdds, Some(number)) | (Self::DontComeOdds(number) | Self::Lay(number), _) => {
                laying(number, Payout::laying(number))
            }
            (Self::Place(number), _) => taking(number, Payout::placing(number)),
            (Self::BigSix, _) => taking(Number::Six, Payout::EVEN),
            (Self::BigEight, _) => taking(Number::Eight, Payout::EVEN),
            (Self::Hard(hardway), _) if total == hardway.total() => one_roll(
                dice.is_double(),
                if matches!(hardway, Hardway::Four | Hardway::Ten) { 7 } else { 9 },
            ),
            (Self::Field, _) if total == 12 => Wins(Payout(house.field_12.into(), 1)),
            (Self::Field, _) => one_roll(!matches!(total, 5..=8), if total == 2 { 2 } else { 1 }),
            (Self::AnySeven, _) => one_roll(total == 7, 4),
            (Self::AnyCraps, _) => one_roll(is_craps, 7),
            (Self::Two, _) => one_roll(total == 2, 30),
            (Self::Three, _) => one_roll(total == 3, 15),
            (Self::Eleven, _) => one_roll(total == 11, 15),
            (Self::Twelve, _) => one_roll(total == 12, 30),
            (Self::Hop(pair), _) => one_roll(dice.pair() == pair, if dice.is_double() { 30 } else { 15 }),
            (Self::CAndE, _) => one_roll(is_craps || total == 11, if is_craps { 3 } else { 7 }),
            (Self::Horn, _) if matches!(total, 2 | 12) => Wins(Payout(27, 4)),
            (Self::Horn, _) => one_roll(matches!(total, 3 | 11), 3),
            (Self::World, _) => match total {
                2 | 12 => Wins(Payout(26, 5)),
                3 | 11 => Wins(Payout(11, 5)),
                7 => Returned,
                _ => Loses,
            },
            (Self::Fire, Some(_)) if total == 7 => fire_payout(phase.made.count()).map_or(Loses, Wins),
            (Self::Fire, _) => match phase.after(dice, house).made.count() {
                6 => fire_payout(6).map_or(Stands, Wins),
                _ => Stands,
            },
            (Self::Hard(_) | Self::Small | Self::Tall | Self::All, _) if total == 7 => Loses,
            (Self::Hard(_), _) => Stands,
            (Self::Small | Self::Tall | Self::All, _) => match self.to_collect() {
                wanted if phase.rolled.with(total).intersection(wanted) != wanted => Stands,
                _ => Wins(Payout(if self == Self::All { 150 } else { 30 }, 1)),
            },
        }
    }

    /// The totals that it needs all of.
    pub(crate) fn to_collect(self) -> Totals {
        match self {
            Self::Small => Totals::SMALL,
            Self::Tall => Totals::TALL,
            Self::All => Totals::ALL_BUT_SEVEN,
            _ => Totals::NONE,
        }
    }

    /// The share of its stake on which commission is due, if any is.
    pub(crate) fn commission_base(self) -> Option<Payout> {
        match self {
            Self::Buy(_) => Some(Payout::EVEN),
            Self::Lay(number) => Some(Payout::laying(number)),
            _ => None,
        }
    }

    /// The commission on `stake`, to the nearest chip with halves up.
    #[inline]
    pub(crate) fn commission(self, stake: Chips) -> Chips {
        let parts = Chips::from(COMMISSION_PARTS);
        self.commission_base().map_or(0, |base| (base.on(stake) + parts / 2) / parts)
    }

    /// Whether its stake stays on the table after a win.
    pub(crate) fn stays_up(self) -> bool {
        matches!(self, Self::Place(_))
    }
}

fn fire_payout(points: u32) -> Option<Payout> {
    match points {
        4 => Some(Payout(24, 1)),
        5 => Some(Payout(249, 1)),
        6 => Some(Payout(999, 1)),
        _ => None,
    }
}
