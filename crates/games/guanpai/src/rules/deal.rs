//! A Classic deal that is chosen in place of being shuffled.

use parlor_engine::Rng;
use serde::{Deserialize, Serialize};

use super::{Card, Setup};

/// The first seat's cards, as a bit for each. The second seat gets the rest of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
pub(crate) struct Deal(u64);

/// The error for cards that are not a [`Deal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal lists the first seat's 27 cards, each once")]
pub(crate) struct NotHalfTheDeck;

impl Deal {
    pub(crate) fn shuffled(rng: &mut Rng) -> Self {
        let mut deck = Vec::from_iter(Card::deck());
        rng.shuffle(&mut deck);
        Self(deck[..Setup::default().hand_size()].iter().map(|card| 1 << card.index()).sum())
    }

    /// Each seat's cards, low to high.
    pub(crate) fn hands(self) -> [Vec<Card>; 2] {
        [1, 0].map(|bit| Card::deck().filter(|card| self.0 >> card.index() & 1 == bit).collect())
    }
}

impl TryFrom<Vec<Card>> for Deal {
    type Error = NotHalfTheDeck;

    fn try_from(cards: Vec<Card>) -> Result<Self, NotHalfTheDeck> {
        let bits = cards.iter().fold(0u64, |bits, card| bits | 1 << card.index());
        let size = Setup::default().hand_size();
        let is_half = cards.len() == size && bits.count_ones() as usize == size;
        is_half.then_some(Self(bits)).ok_or(NotHalfTheDeck)
    }
}

impl From<Deal> for Vec<Card> {
    fn from(deal: Deal) -> Self {
        let [first, _] = deal.hands();
        first
    }
}
