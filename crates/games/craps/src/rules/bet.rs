//! The bets of the casino table, and their names as they are typed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Dice, Hardway, Number, Pair};
use crate::text::{excerpt, normalize_keyword};

/// A place on the casino table where chips can lie. It prints and parses as scripts spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Bet {
    /// With the shooter.
    Pass,
    /// Against the shooter.
    DontPass,
    /// True odds behind a pass bet.
    PassOdds,
    /// True odds laid behind a don't pass bet.
    DontPassOdds,
    /// A come bet that has travelled to its number. It cannot be made directly.
    ComeOn(Number),
    /// A don't come bet that has travelled to its number. It cannot be made directly.
    DontComeOn(Number),
    /// A pass bet with the next roll as its own come-out.
    Come,
    /// A don't pass bet with the next roll as its own come-out.
    DontCome,
    /// True odds behind a come bet.
    ComeOdds(Number),
    /// True odds laid behind a don't come bet.
    DontComeOdds(Number),
    /// The number before 7 at even money: a come bet put straight on its number.
    Put(Number),
    /// True odds behind a put bet.
    PutOdds(Number),
    /// The number before 7, at the house's odds.
    Place(Number),
    /// The number before 7, at true odds for a commission.
    Buy(Number),
    /// 7 before the number, at true odds for a commission.
    Lay(Number),
    /// 6 before 7, at even money.
    BigSix,
    /// 8 before 7, at even money.
    BigEight,
    /// The number as a double, before 7 or the number any other way.
    Hard(Hardway),
    /// 2, 3, 4, 9, 10, 11 or 12 on the next roll.
    Field,
    /// 7 on the next roll.
    AnySeven,
    /// 2, 3 or 12 on the next roll.
    AnyCraps,
    /// 2 on the next roll.
    Two,
    /// 3 on the next roll.
    Three,
    /// 11 on the next roll.
    Eleven,
    /// 12 on the next roll.
    Twelve,
    /// Any craps and eleven, half each.
    CAndE,
    /// 2, 3, 11 and 12, a quarter each.
    Horn,
    /// The horn and any seven, a fifth each.
    World,
    /// These faces on the next roll.
    Hop(Pair),
    /// Four or more different points made in one turn.
    Fire,
    /// Each of 2 to 6 before any 7.
    Small,
    /// Each of 8 to 12 before any 7.
    Tall,
    /// Every other total before any 7.
    All,
}

pub(super) const BET_COUNT: usize = 137;

impl Bet {
    /// Every bet, in the order in which a roll settles them.
    pub(crate) const EVERY: &[Self] = &{
        use Bet::*;
        let mut every = [Pass; BET_COUNT];
        // Going through all 36 rolls meets every number, hardway and pair.
        let mut roll = 0;
        while roll < 36 {
            let n = Number::EVERY[roll % 10];
            let hard = Hardway::ALL[roll % 4];
            #[rustfmt::skip]
            let bets = [
                Pass, DontPass, PassOdds, DontPassOdds, ComeOn(n), DontComeOn(n), Come, DontCome, ComeOdds(n),
                DontComeOdds(n), Put(n), PutOdds(n), Place(n), Buy(n), Lay(n), BigSix, BigEight, Hard(hard), Field, AnySeven,
                AnyCraps, Two, Three, Eleven, Twelve, CAndE, Horn, World, Hop(Dice::nth(roll as u8).pair()), Fire, Small, Tall, All,
            ];
            let mut rest = bets.as_slice();
            while let [bet, later @ ..] = rest {
                every[bet.index()] = *bet;
                rest = later;
            }
            roll += 1;
        }
        every
    };

    /// Its place in [`EVERY`](Self::EVERY). Come bets on numbers settle before new ones travel there.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Pass => 0,
            Self::DontPass => 1,
            Self::PassOdds => 2,
            Self::DontPassOdds => 3,
            Self::ComeOn(number) => 4 + number as usize,
            Self::DontComeOn(number) => 14 + number as usize,
            Self::Come => 24,
            Self::DontCome => 25,
            Self::ComeOdds(number) => 26 + number as usize,
            Self::DontComeOdds(number) => 36 + number as usize,
            Self::Put(number) => 46 + number as usize,
            Self::PutOdds(number) => 56 + number as usize,
            Self::Place(number) => 66 + number as usize,
            Self::Buy(number) => 76 + number as usize,
            Self::Lay(number) => 86 + number as usize,
            Self::BigSix => 96,
            Self::BigEight => 97,
            Self::Hard(hardway) => 98 + hardway as usize,
            Self::Field => 102,
            Self::AnySeven => 103,
            Self::AnyCraps => 104,
            Self::Two => 105,
            Self::Three => 106,
            Self::Eleven => 107,
            Self::Twelve => 108,
            Self::CAndE => 109,
            Self::Horn => 110,
            Self::World => 111,
            Self::Hop(pair) => 112 + pair.index(),
            Self::Fire => 133,
            Self::Small => 134,
            Self::Tall => 135,
            Self::All => 136,
        }
    }

    /// Whether chips can be put on it, rather than only travel there.
    pub(crate) fn can_be_made(self) -> bool {
        self.origin() == self
    }

    /// The bet that it was made as.
    pub(crate) fn origin(self) -> Self {
        match self {
            Self::ComeOn(_) => Self::Come,
            Self::DontComeOn(_) => Self::DontCome,
            other => other,
        }
    }

    /// Whether it is odds behind pass or don't pass, whose price depends on the point.
    pub(crate) fn is_line_odds(self) -> bool {
        matches!(self, Self::PassOdds | Self::DontPassOdds)
    }

    /// For odds, the bet that they stand behind.
    pub(crate) fn flat(self) -> Option<Self> {
        match self {
            Self::PassOdds => Some(Self::Pass),
            Self::DontPassOdds => Some(Self::DontPass),
            Self::ComeOdds(number) => Some(Self::ComeOn(number)),
            Self::DontComeOdds(number) => Some(Self::DontComeOn(number)),
            Self::PutOdds(number) => Some(Self::Put(number)),
            _ => None,
        }
    }

    /// For a bet that belongs to one of the numbers, that number.
    #[inline]
    pub(crate) fn number(self) -> Option<Number> {
        use Bet::*;
        match self {
            ComeOn(n) | DontComeOn(n) | ComeOdds(n) | DontComeOdds(n) => Some(n),
            Put(n) | PutOdds(n) | Place(n) | Buy(n) | Lay(n) => Some(n),
            _ => None,
        }
    }

    /// Whether it is don't pass or don't come, or their odds.
    #[inline]
    pub(crate) fn is_dont(self) -> bool {
        use Bet::*;
        matches!(self, DontPass | DontPassOdds | DontCome | DontComeOn(_) | DontComeOdds(_))
    }

    /// Whether it lies in the middle of the table, where one chip is enough whatever the minimum.
    #[inline]
    pub(crate) fn is_in_center(self) -> bool {
        self != Self::Field && self.index() >= Self::Hard(Hardway::Four).index()
    }

    /// Whether it can be made only while a point is on, or only while none is, if either.
    pub(crate) fn needs_point(self) -> Option<bool> {
        use Bet::*;
        match self {
            Pass | DontPass | Fire | Small | Tall | All => Some(false),
            Come | DontCome | Put(_) | PassOdds | DontPassOdds => Some(true),
            _ => None,
        }
    }

    /// Whether it may be called on or off: it is the same race on every roll, so resting it gains nothing.
    pub(crate) fn can_be_called(self) -> bool {
        use Bet::*;
        self.flat().is_some()
            || matches!(self, Put(_) | Place(_) | Buy(_) | Lay(_) | BigSix | BigEight | Hard(_))
    }

    /// Its name without its numbers.
    pub(crate) fn kind(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::DontPass => "dont-pass",
            Self::PassOdds => "odds pass",
            Self::DontPassOdds => "odds dont-pass",
            Self::ComeOn(_) => "come on",
            Self::DontComeOn(_) => "dont-come on",
            Self::Come => "come",
            Self::DontCome => "dont-come",
            Self::ComeOdds(_) => "odds come",
            Self::DontComeOdds(_) => "odds dont-come",
            Self::Put(_) => "put",
            Self::PutOdds(_) => "odds put",
            Self::Place(_) => "place",
            Self::Buy(_) => "buy",
            Self::Lay(_) => "lay",
            Self::BigSix | Self::BigEight => "big",
            Self::Hard(_) => "hard",
            Self::Field => "field",
            Self::AnySeven => "any-seven",
            Self::AnyCraps => "any-craps",
            Self::Two => "two",
            Self::Three => "three",
            Self::Eleven => "eleven",
            Self::Twelve => "twelve",
            Self::CAndE => "c-and-e",
            Self::Horn => "horn",
            Self::World => "world",
            Self::Hop(_) => "hop",
            Self::Fire => "fire",
            Self::Small => "small",
            Self::Tall => "tall",
            Self::All => "all",
        }
    }

    /// The numbers that follow its [kind](Self::kind).
    pub(crate) fn numbers(self) -> Vec<u8> {
        use Bet::*;
        match self {
            BigSix => vec![6],
            BigEight => vec![8],
            Hard(hardway) => vec![hardway.total()],
            Hop(pair) => pair.faces().to_vec(),
            _ => self.number().map(Number::total).into_iter().collect(),
        }
    }

    /// The bets whose kind is spelled `name`, whatever its letter case, spaces, hyphens and apostrophes.
    pub(crate) fn of_kind(name: &str) -> impl Iterator<Item = Self> {
        let name = normalize_keyword(name);
        let is_named =
            move |bet: &Self| bet.kind().chars().filter(char::is_ascii_alphabetic).eq(name.chars());
        Self::EVERY.iter().copied().filter(is_named)
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind())?;
        for number in self.numbers() {
            write!(f, " {number}")?;
        }
        Ok(())
    }
}

/// Why some words name no bet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bet {typed:?}; {hint}")]
pub struct UnknownBet {
    typed: String,
    hint: String,
}

impl FromStr for Bet {
    type Err = UnknownBet;

    fn from_str(typed: &str) -> Result<Self, UnknownBet> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        let digits_from = words.iter().position(|word| word.contains(char::is_numeric));
        let (name, numbers) = words.split_at(digits_from.unwrap_or(words.len()));
        let mut numbers: Vec<Option<u8>> = numbers.iter().map(|word| word.parse().ok()).collect();
        numbers.sort_unstable();
        let same_kind: Vec<Self> = Self::of_kind(&name.concat()).collect();
        let found =
            same_kind.iter().find(|bet| bet.numbers().into_iter().map(Some).eq(numbers.iter().copied()));
        found.copied().ok_or_else(|| {
            let hint = match same_kind.as_slice() {
                [] => "`craps odds` lists the bets".to_owned(),
                [Self::Hop(_), ..] => "hop takes two faces from 1 to 6".to_owned(),
                [only] => format!("{only} takes no number"),
                [first, ..] if first.number().is_some() => {
                    let more = if first.is_dont() { "" } else { ", or at a crapless table 2, 3, 11, 12" };
                    format!("{} takes one of 4, 5, 6, 8, 9, 10{more}", first.kind())
                }
                [first, ..] => {
                    let choices: Vec<_> =
                        same_kind.iter().flat_map(|bet| bet.numbers()).map(|n| n.to_string()).collect();
                    format!("{} takes one of {}", first.kind(), choices.join(", "))
                }
            };
            UnknownBet { typed: excerpt(&words.join(" ")), hint }
        })
    }
}

impl TryFrom<String> for Bet {
    type Error = UnknownBet;

    fn try_from(typed: String) -> Result<Self, UnknownBet> {
        typed.parse()
    }
}

impl From<Bet> for String {
    fn from(bet: Bet) -> Self {
        bet.to_string()
    }
}
