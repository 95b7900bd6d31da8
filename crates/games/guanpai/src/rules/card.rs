//! Ranks, suits and the cards that they make.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Ranks as they are typed, low to high.
const LETTERS: &[u8; 15] = b"3456789TJQKA2BR";

/// Text that does not name cards of one deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardsError {
    /// A character that is not a rank.
    #[error("{0:?} is not a rank; the ranks are 3 4 5 6 7 8 9 T J Q K A 2 B R")]
    NoSuchRank(char),
    /// Not a rank and a suit, nor a joker.
    #[error("a card is a rank and a suit, such as 3S or TH, or the joker B or R")]
    NoSuchCard,
    /// A spelling that could be either joker, or a joker and a jack.
    #[error(
        "write R or 大王 for the big joker and B or 小王 for the small one, and put a space before a jack: R J"
    )]
    UnclearJoker,
    /// A suit with no rank beside it.
    #[error("a suit goes right beside its rank, as in 3S or ♠3")]
    StraySuit,
    /// A lone hyphen, as in `3-7`, which could be a separator or a range.
    #[error("a single hyphen could mean a range; write out every card, as in 34567 or 3-4-5-6-7")]
    UnclearHyphen,
    /// The same rank and suit twice.
    #[error("a deck holds only one {0}{1}")]
    Duplicate(Rank, char),
    /// More of a rank than a deck holds.
    #[error("a deck holds only {count} of rank {0}", count = .0.in_deck())]
    TooMany(Rank),
}

/// A card's strength. Ranks compare from the 3 up to the big joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Rank(pub(crate) u8);

impl Rank {
    /// The top of a run under [`Runs::ToAce`](super::Runs::ToAce).
    pub(crate) const ACE: Self = Self(11);
    /// The highest rank that has suits.
    pub(crate) const TWO: Self = Self(12);
    /// Typed `B`.
    pub(crate) const SMALL_JOKER: Self = Self(13);
    /// Typed `R`.
    pub(crate) const BIG_JOKER: Self = Self(14);

    /// All fifteen, low to high.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::BIG_JOKER.0).map(Self)
    }

    /// From 0 for the 3 to 14 for the big joker.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// One of `3456789TJQKA2BR`.
    pub(crate) fn letter(self) -> char {
        LETTERS[self.index()].into()
    }

    /// Whether it is either joker.
    pub(crate) fn is_joker(self) -> bool {
        self > Self::TWO
    }

    /// How many cards of this rank a deck has.
    pub(crate) fn in_deck(self) -> usize {
        if self.is_joker() { 1 } else { 4 }
    }
}

impl TryFrom<char> for Rank {
    type Error = CardsError;

    fn try_from(letter: char) -> Result<Self, CardsError> {
        let upper = letter.to_ascii_uppercase();
        Self::all().find(|rank| rank.letter() == upper).ok_or(CardsError::NoSuchRank(letter))
    }
}

impl From<Rank> for char {
    fn from(rank: Rank) -> Self {
        rank.letter()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// Suits matter only in choosing who leads, where the earlier one counts as lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    fn letter(self) -> char {
        ['S', 'H', 'C', 'D'][self as usize]
    }
}

/// One of the 54 cards, written `3S`, `TH`, `QC`, `2D`, `B` or `R`. Cards sort by rank, then suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    rank: Rank,
    suit: Option<Suit>,
}

impl Card {
    /// The whole deck, low to high.
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        Rank::all().flat_map(|rank| {
            let suits = Suit::ALL.into_iter().take(rank.in_deck());
            suits.map(move |suit| Self { rank, suit: (!rank.is_joker()).then_some(suit) })
        })
    }

    pub(crate) fn rank(self) -> Rank {
        self.rank
    }

    /// Its suit. A joker has none.
    pub(crate) fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Its index in [`deck`](Self::deck), from 0 to 53.
    pub(crate) fn index(self) -> usize {
        match self.suit {
            Some(suit) => self.rank.index() * 4 + suit as usize,
            None => 52 + usize::from(self.rank == Rank::BIG_JOKER),
        }
    }
}

impl FromStr for Card {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let mut letters = text.chars();
        let rank = Rank::try_from(letters.next().ok_or(CardsError::NoSuchCard)?)?;
        let suit = letters.next().map(|letter| letter.to_ascii_uppercase());
        let card = Self::deck().find(|card| card.rank == rank && card.suit.map(Suit::letter) == suit);
        card.filter(|_| letters.next().is_none()).ok_or(CardsError::NoSuchCard)
    }
}

impl TryFrom<String> for Card {
    type Error = CardsError;

    fn try_from(text: String) -> Result<Self, CardsError> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rank)?;
        self.suit.map_or(Ok(()), |suit| write!(f, "{}", suit.letter()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
