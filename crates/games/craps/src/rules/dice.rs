//! Dice, and the numbers that they make.

use std::fmt;

use parlor_engine::Rng;
use serde::{Deserialize, Serialize};

/// What two dice show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Dice([u8; 2]);

impl Dice {
    /// Two faces, if both are from 1 to 6.
    pub(crate) const fn new(first: u8, second: u8) -> Option<Self> {
        if matches!((first, second), (1..=6, 1..=6)) { Some(Self([first, second])) } else { None }
    }

    /// The 36 equally likely rolls.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..36).map(Self::nth)
    }

    /// A roll that makes `number`.
    pub(crate) const fn making(number: Number) -> Self {
        let half = number.total() / 2;
        Self([half, number.total() - half])
    }

    /// The two faces.
    pub(crate) const fn faces(self) -> [u8; 2] {
        self.0
    }

    /// Their sum.
    pub(crate) const fn total(self) -> u8 {
        self.0[0] + self.0[1]
    }

    #[inline]
    pub(crate) fn throw(rng: &mut Rng) -> Self {
        Self::nth(Self::throw_nth(rng))
    }

    /// The same throw, as its place among the 36.
    #[inline]
    pub(crate) fn throw_nth(rng: &mut Rng) -> u8 {
        rng.int(0..=35) as u8
    }

    pub(crate) const fn nth(index: u8) -> Self {
        Self([index / 6 % 6 + 1, index % 6 + 1])
    }

    pub(crate) const fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// The same faces, whichever die shows which.
    pub(crate) const fn pair(self) -> Pair {
        let [first, second] = self.0;
        Pair(if first <= second { self } else { Self([second, first]) })
    }
}

impl TryFrom<[u8; 2]> for Dice {
    type Error = &'static str;

    fn try_from([first, second]: [u8; 2]) -> Result<Self, Self::Error> {
        Self::new(first, second).ok_or("a die shows 1 to 6")
    }
}

impl From<Dice> for [u8; 2] {
    fn from(dice: Dice) -> Self {
        dice.0
    }
}

/// Two faces in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair(Dice);

impl Pair {
    /// The lower face, then the higher.
    pub(crate) const fn faces(self) -> [u8; 2] {
        self.0.faces()
    }

    /// Its place among the 21 pairs: 1-1, 1-2, 2-2, 1-3 and so on.
    pub(crate) const fn index(self) -> usize {
        let [low, high] = self.faces();
        (high * (high - 1) / 2 + low - 1) as usize
    }
}

/// A total that can become the point. 2, 3, 11 and 12 can only at a crapless table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Number {
    Two,
    Three,
    Four,
    Five,
    Six,
    Eight,
    Nine,
    Ten,
    Eleven,
    Twelve,
}

impl Number {
    /// The points of Classic and of most tables, from the lowest to the highest.
    pub(crate) const USUAL: [Self; 6] =
        [Self::Four, Self::Five, Self::Six, Self::Eight, Self::Nine, Self::Ten];
    /// The points of a crapless table.
    pub(crate) const EVERY: [Self; 10] = {
        use Number::*;
        [Two, Three, Four, Five, Six, Eight, Nine, Ten, Eleven, Twelve]
    };

    /// The number with this total, if it is one at any table.
    #[inline]
    pub(crate) const fn of(total: u8) -> Option<Self> {
        match total {
            2..=6 => Some(Self::EVERY[total as usize - 2]),
            8..=12 => Some(Self::EVERY[total as usize - 3]),
            _ => None,
        }
    }

    /// As a total of two dice.
    pub(crate) const fn total(self) -> u8 {
        [2, 3, 4, 5, 6, 8, 9, 10, 11, 12][self as usize]
    }

    /// Whether it is one of [`USUAL`](Self::USUAL).
    pub(crate) const fn is_usual(self) -> bool {
        !matches!(self, Self::Two | Self::Three | Self::Eleven | Self::Twelve)
    }

    /// How many of the 36 rolls make it.
    pub(crate) const fn ways(self) -> u32 {
        6 - self.total().abs_diff(7) as u32
    }
}

impl TryFrom<u8> for Number {
    type Error = &'static str;

    fn try_from(total: u8) -> Result<Self, Self::Error> {
        Self::of(total).ok_or("the numbers are 4, 5, 6, 8, 9 and 10, and at a crapless table 2, 3, 11 and 12")
    }
}

impl From<Number> for u8 {
    fn from(number: Number) -> Self {
        number.total()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.total().fmt(f)
    }
}

/// A number that can be rolled as a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hardway {
    Four,
    Six,
    Eight,
    Ten,
}

impl Hardway {
    /// From the lowest to the highest.
    pub(crate) const ALL: [Self; 4] = [Self::Four, Self::Six, Self::Eight, Self::Ten];

    /// As a total of two dice.
    pub(crate) const fn total(self) -> u8 {
        4 + 2 * self as u8
    }
}

/// A set of totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Totals(u16);

impl Totals {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SMALL: Self = Self::of(&[2, 3, 4, 5, 6]);
    pub(crate) const TALL: Self = Self::of(&[8, 9, 10, 11, 12]);
    pub(crate) const ALL_BUT_SEVEN: Self = Self(Self::SMALL.0 | Self::TALL.0);

    const fn of(totals: &[u8]) -> Self {
        match totals {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub(crate) const fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn has(self, total: u8) -> bool {
        self.0 & 1 << total != 0
    }

    pub(crate) const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (2..=12).filter(move |&total| self.has(total))
    }
}
