//! Which cards make a play, and which play beats which.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Card, EACH_RANK, Hand, Rank, Refusal};

/// The fewest ranks in a run of singles, of pairs and of triples.
pub(crate) const MIN_RUN: [u8; 3] = [5, 2, 2];

/// How high a run may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Runs {
    /// `JQKA2` and `AA22` are runs, as in Classic.
    #[default]
    ToTwo,
    /// No run holds a 2, as most people play.
    ToAce,
}

impl Runs {
    /// The mask of the ranks that a run may hold.
    fn ranks(self) -> u64 {
        let top = if self == Self::ToTwo { Rank::TWO } else { Rank::ACE };
        EACH_RANK >> (4 * (Rank::BIG_JOKER.0 - top.0))
    }
}

/// The kinds of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// One card.
    Single,
    /// Two of a rank.
    Pair,
    /// Three of a rank.
    Triple,
    /// Five or more ranks in a row, one of each.
    Straight,
    /// Two or more ranks in a row, two of each.
    PairRun,
    /// Two or more ranks in a row, three of each.
    TripleRun,
    /// Four of a rank.
    Bomb,
    /// Both jokers.
    Rocket,
}

impl Kind {
    /// As commands print it, such as `pair-run`.
    pub(crate) fn name(self) -> &'static str {
        ["single", "pair", "triple", "straight", "pair-run", "triple-run", "bomb", "rocket"][self as usize]
    }

    /// Whether it beats plays of other kinds, as a bomb and the rocket do.
    pub(crate) fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }
}

/// Cards that may be played together: `copies` each of `span` consecutive ranks, from rank `low` up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Play {
    pub(crate) low: u8,
    pub(crate) span: u8,
    pub(crate) copies: u8,
}

impl Play {
    pub(crate) const ROCKET: Self = Self { low: Rank::SMALL_JOKER.0, span: 2, copies: 1 };

    /// The play that `cards` make, or why they make none.
    pub(crate) fn of(cards: Hand, runs: Runs) -> Result<Self, Refusal> {
        if cards.is_empty() {
            return Err(Refusal::NoCards);
        }
        let held = cards.at_least(1);
        let low = (held.trailing_zeros() / 4) as u8;
        let high = (held.ilog2() / 4) as u8;
        let play = Self { low, span: high - low + 1, copies: cards.count(Rank(low)) as u8 };
        if play.span == 1 || play == Self::ROCKET {
            Ok(play)
        } else if cards.0 != held * u64::from(play.copies) || play.copies == 4 {
            Err(Refusal::ExtraCards)
        } else if Rank(high).is_joker() {
            Err(Refusal::JokerInRun)
        } else if play.cards() != cards {
            Err(Refusal::NotInARow)
        } else if held & !runs.ranks() != 0 {
            Err(Refusal::TwoInRun)
        } else if play.span < MIN_RUN[usize::from(play.copies) - 1] {
            Err(Refusal::ShortStraight)
        } else {
            Ok(play)
        }
    }

    pub(crate) fn kind(self) -> Kind {
        match (self.copies, self.span) {
            (1, 1) => Kind::Single,
            (2, 1) => Kind::Pair,
            (3, 1) => Kind::Triple,
            (1, 2) => Kind::Rocket,
            (1, _) => Kind::Straight,
            (2, _) => Kind::PairRun,
            (3, _) => Kind::TripleRun,
            _ => Kind::Bomb,
        }
    }

    /// Its lowest rank.
    pub(crate) fn rank(self) -> Rank {
        Rank(self.low)
    }

    pub(crate) fn cards(self) -> Hand {
        Hand(((EACH_RANK >> (4 * (15 - self.span))) * u64::from(self.copies)) << (4 * self.low))
    }

    /// The cards in `held` that make this play. Any that `held` lacks are left out.
    pub(crate) fn pick(self, held: &[Card]) -> Vec<Card> {
        let of_rank = |rank| held.iter().filter(move |card| card.rank().0 == rank).take(self.copies.into());
        (self.low..self.low + self.span).flat_map(of_rank).copied().collect()
    }

    /// Whether it may be played on `other`.
    pub(crate) fn beats(self, other: Self) -> bool {
        self.check_on(other).is_ok()
    }

    /// Why it does not beat `other`, if it does not.
    pub(super) fn check_on(self, other: Self) -> Result<(), Refusal> {
        match (self.kind(), other.kind()) {
            (_, Kind::Rocket) => Err(Refusal::WrongKind(Kind::Rocket)),
            (Kind::Rocket, _) => Ok(()),
            (Kind::Bomb, theirs) if theirs != Kind::Bomb => Ok(()),
            (mine, theirs) if mine != theirs => Err(Refusal::WrongKind(theirs)),
            _ if self.span != other.span => Err(Refusal::WrongLength(other.span * other.copies)),
            _ if self.low <= other.low => Err(Refusal::TooLow),
            _ => Ok(()),
        }
    }
}

impl Hand {
    /// Every play that beats `on`, or every lead without it: by kind, then length, then rank.
    pub(crate) fn plays(self, on: Option<Play>, runs: Runs) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play(on, runs, |play| plays.push(play));
        plays.sort_by_key(|play| (play.kind(), play.span, play.low));
        plays
    }

    /// The same as [`plays`](Self::plays), in no stated order and without allocating.
    #[inline]
    pub(crate) fn each_play(self, on: Option<Play>, runs: Runs, mut visit: impl FnMut(Play)) {
        let mut visit_all = |lows: u64, span, copies| {
            for low in Self::ranks_in(lows) {
                visit(Play { low, span, copies });
            }
        };
        let above = |play: Play| !0 << (4 * (play.low + 1));
        let mut bombs = self.at_least(4);
        match on {
            Some(Play::ROCKET) => return,
            Some(on) if on.copies == 4 => bombs &= above(on),
            Some(on) => visit_all(self.starts(on.span, on.copies, runs) & above(on), on.span, on.copies),
            None => {
                for (copies, shortest) in (1..).zip(MIN_RUN) {
                    visit_all(self.at_least(copies), 1, copies);
                    let mut lows = self.starts(shortest, copies, runs);
                    let mut span = shortest;
                    while lows != 0 {
                        visit_all(lows, span, copies);
                        lows &= lows >> 4;
                        span += 1;
                    }
                }
            }
        }
        visit_all(bombs, 1, 4);
        if self.has_rocket() {
            visit(Play::ROCKET);
        }
    }

    /// The mask of the ranks at which it can start a play of `copies` each of `span` ranks.
    #[inline]
    pub(crate) fn starts(self, span: u8, copies: u8, runs: Runs) -> u64 {
        let held = self.at_least(copies);
        if span == 1 { held } else { (1..span).fold(held & runs.ranks(), |lows, _| lows & lows >> 4) }
    }

    /// The masks of the ranks that are joined to the next higher one: by a straight, and by a pair-run.
    #[inline]
    pub(crate) fn links(self, runs: Runs) -> (u64, u64) {
        let lows = self.starts(MIN_RUN[0], 1, runs);
        (lows | lows << 4 | lows << 8 | lows << 12, self.starts(MIN_RUN[1], 2, runs))
    }

    /// All four bits of each rank that a run or the rocket could take a card from.
    #[inline]
    pub(crate) fn linked(self, runs: Runs) -> u64 {
        let (straights, pair_runs) = self.links(runs);
        let links = straights | pair_runs | u64::from(self.has_rocket()) << (4 * Play::ROCKET.low);
        (links | links << 4) * 15
    }

    pub(crate) fn has_rocket(self) -> bool {
        self.0 >> (4 * Rank::SMALL_JOKER.0) == 0x11
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Play({self})")
    }
}
