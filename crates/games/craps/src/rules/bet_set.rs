//! A set of bets.

use super::Bet;
use super::bet::BET_COUNT;

const WORDS: usize = BET_COUNT.div_ceil(64);

/// A bit for each of [`Bet::EVERY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet([u64; WORDS]);

impl BetSet {
    #[inline]
    pub(crate) fn has(self, bet: Bet) -> bool {
        self.0[bet.index() / 64] >> (bet.index() % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, bet: Bet, is_in: bool) {
        let index = bet.index();
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(is_in) << (index % 64);
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// In the order of [`Bet::EVERY`].
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> {
        let mut word = 0;
        let mut bits = self.0[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let index = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Bet::EVERY[index])
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        let mut set = Self::default();
        for bet in bets {
            set.set(bet, true);
        }
        set
    }
}
