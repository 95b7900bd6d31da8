//! Cards without their suits, packed into one word.

use std::fmt;

use super::{Card, CardsError, Rank};

/// The lowest bit of every rank. A *rank mask* is a subset of these bits, and stands for a set of ranks.
pub(crate) const EACH_RANK: u64 = 0x111_1111_1111_1111;

/// How many cards of each rank someone holds. Suits never matter after the lead.
///
/// Each rank has four bits, with the 3 lowest. A count needs three of them, so the fourth is spare: it
/// catches carries and borrows, which lets one addition or subtraction work on all ranks at once.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand(pub(crate) u64);

impl Hand {
    /// The ranks of `cards`. A card that is listed twice counts once.
    pub(crate) fn of(cards: &[Card]) -> Self {
        let is_new = |&(at, card): &(usize, &Card)| !cards[..at].contains(card);
        Self(cards.iter().enumerate().filter(is_new).map(|(_, card)| 1 << (4 * card.rank().0)).sum())
    }

    /// How many cards of `rank` it holds.
    pub(crate) fn count(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank.0) & 7) as usize
    }

    /// How many cards it holds.
    pub(crate) fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        (((self.0 + (self.0 >> 4)) & LOW_HALVES).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The rank of each card, low to high.
    pub(crate) fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::all().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }

    /// What is left after taking `cards` away, if it holds them all.
    pub(crate) fn without(self, cards: Self) -> Option<Self> {
        const GUARDS: u64 = EACH_RANK << 3;
        (((self.0 | GUARDS) - cards.0) & GUARDS == GUARDS).then(|| Self(self.0 - cards.0))
    }

    /// Both hands together, if one deck has that many of each rank.
    pub(crate) fn with(self, other: Self) -> Result<Self, CardsError> {
        match Rank::all().find(|&rank| self.count(rank) + other.count(rank) > rank.in_deck()) {
            Some(rank) => Err(CardsError::TooMany(rank)),
            None => Ok(Self(self.0 + other.0)),
        }
    }

    /// The mask of the ranks of which it holds at least `copies`, which is from 1 to 4.
    pub(crate) fn at_least(self, copies: u8) -> u64 {
        (self.0 + EACH_RANK * u64::from(8 - copies)) >> 3 & EACH_RANK
    }

    /// The ranks in a rank mask, low to high.
    #[inline]
    pub(crate) fn ranks_in(mut bits: u64) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let rank = (bits != 0).then(|| (bits.trailing_zeros() / 4) as u8)?;
            bits &= bits - 1;
            Some(rank)
        })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.ranks().map(Rank::letter).collect::<String>())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
