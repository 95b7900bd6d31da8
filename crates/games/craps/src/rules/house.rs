//! The rules that differ from one casino to the next.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bet, Chips, Number, Payout, Refusal};
use crate::text::{excerpt, normalize_keyword, parse_chips};

/// The most times a flat bet that any house takes in odds. The house limit times this, laid, fits in [`Chips`].
const MAX_ODDS_MULTIPLE: u16 = 1000;
/// The highest minimum or maximum.
const MAX_TABLE_LIMIT: Chips = 1_000_000_000;

/// A casino's own rules. The default has 3-4-5× odds, a field that pays double on 12, commission up
/// front, the usual six points and no limits.
///
/// ```
/// let mut house = parlor_craps::House::default();
/// house.set("odds", "10")?;
/// assert!(house.set("field-12", "4").is_err());
/// # Ok::<(), parlor_craps::HouseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct House {
    pub(crate) odds: OddsLimit,
    /// What the field pays on 12, to one.
    pub(crate) field_12: u8,
    pub(crate) commission: Commission,
    /// Whether 2, 3, 11 and 12 are points too, and there is no don't side.
    pub(crate) crapless: bool,
    /// The least on a bet, other than odds and the bets in the centre.
    pub(crate) minimum: Chips,
    /// The most on a bet, other than odds.
    pub(crate) maximum: Option<Chips>,
}

/// How much may be put behind a flat bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OddsLimit {
    /// As many times the flat bet as there are ways to roll its number.
    ThreeFourFive,
    Times(u16),
}

/// When the commission on buy and lay bets is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Commission {
    UpFront,
    OnWin,
}

/// Why a house rule cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct HouseError(String);

impl Default for House {
    fn default() -> Self {
        Self::USUAL
    }
}

impl House {
    pub(crate) const USUAL: Self = Self {
        odds: OddsLimit::ThreeFourFive,
        field_12: 2,
        commission: Commission::UpFront,
        crapless: false,
        minimum: 1,
        maximum: None,
    };

    /// Sets one rule as a script or a strategy spells it: `odds`, `field-12`, `commission`, `crapless`,
    /// `minimum` or `maximum`.
    ///
    /// # Errors
    /// If there is no such rule or value, or the minimum would pass the maximum. Nothing is changed then.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), HouseError> {
        let word = normalize_keyword(value);
        let wrong = |choices: &str| HouseError(format!("{choices}, not {:?}", excerpt(value)));
        let limit = |name: &str| {
            let chips = parse_chips(value.trim()).ok().filter(|chips| (1..=MAX_TABLE_LIMIT).contains(chips));
            chips.ok_or_else(|| wrong(&format!("the {name} is from 1 to {MAX_TABLE_LIMIT} chips")))
        };
        let mut house = *self;
        match (normalize_keyword(key).as_str(), word.as_str()) {
            ("odds", _) => {
                let choices = format!("odds are 3-4-5, or from 1 to {MAX_ODDS_MULTIPLE} times");
                house.odds = OddsLimit::parse(value).ok_or_else(|| wrong(&choices))?;
            }
            ("field12", _) if value.trim() == "2" => house.field_12 = 2,
            ("field12", _) if value.trim() == "3" => house.field_12 = 3,
            ("field12", _) => return Err(wrong("field-12 is 2 or 3")),
            ("commission", "upfront") => house.commission = Commission::UpFront,
            ("commission", "onwin") => house.commission = Commission::OnWin,
            ("commission", _) => return Err(wrong("commission is up-front or on-win")),
            ("crapless", "true" | "false") => house.crapless = word == "true",
            ("crapless", _) => return Err(wrong("crapless is true or false")),
            ("minimum" | "min", _) => house.minimum = limit("minimum")?,
            ("maximum" | "max", "none") => house.maximum = None,
            ("maximum" | "max", _) => house.maximum = Some(limit("maximum")?),
            _ => {
                return Err(HouseError(format!(
                    "there is no house rule {:?}; they are odds, field-12, commission, crapless, minimum and maximum",
                    excerpt(key)
                )));
            }
        }
        if let Some(maximum) = house.maximum.filter(|&maximum| maximum < house.minimum) {
            return Err(HouseError(format!(
                "the minimum of {} is above the maximum of {maximum}",
                house.minimum
            )));
        }
        *self = house;
        Ok(())
    }

    /// Refuses rules that [`set`](Self::set) would not give, as a stored file may hold.
    pub(crate) fn check(self) -> Result<Self, Refusal> {
        let is_valid =
            matches!(self.odds, OddsLimit::ThreeFourFive | OddsLimit::Times(1..=MAX_ODDS_MULTIPLE))
                && matches!(self.field_12, 2 | 3)
                && (1..=MAX_TABLE_LIMIT).contains(&self.minimum)
                && self.maximum.is_none_or(|maximum| (self.minimum..=MAX_TABLE_LIMIT).contains(&maximum));
        if is_valid { Ok(self) } else { Err(Refusal::NoSuchHouse) }
    }

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }

    /// The totals that can become the point, from the lowest.
    pub(crate) fn numbers(self) -> &'static [Number] {
        if self.crapless { &Number::EVERY } else { &Number::USUAL }
    }

    /// The point that `total` sets on a come-out.
    #[inline]
    pub(crate) fn point_of(self, total: u8) -> Option<Number> {
        Number::of(total).filter(|number| self.crapless || number.is_usual())
    }

    /// Whether its table has a place for a bet.
    #[inline]
    pub(crate) fn offers(self, bet: Bet) -> bool {
        if self.crapless { !bet.is_dont() } else { bet.number().is_none_or(Number::is_usual) }
    }

    /// The bets that its table has a place for.
    pub(crate) fn bets(self) -> impl Iterator<Item = Bet> + Clone {
        Bet::EVERY.iter().copied().filter(move |&bet| self.offers(bet))
    }

    /// The least that may lie on a bet.
    #[inline]
    pub(crate) fn minimum_on(self, bet: Bet) -> Chips {
        if bet.flat().is_some() || bet.is_in_center() { 1 } else { self.minimum }
    }

    /// The most that may lie on the odds `bet`, behind `flat` chips on `number`. The don't side may lay
    /// enough to win what the other side may take.
    pub(crate) fn odds_limit(self, bet: Bet, number: Number, flat: Chips) -> Chips {
        let taken = flat
            * match self.odds {
                OddsLimit::ThreeFourFive => Chips::from(number.ways()),
                OddsLimit::Times(multiple) => Chips::from(multiple),
            };
        let Payout(won, staked) = Payout::taking(number);
        if bet.is_dont() { (taken * Chips::from(won)).div_ceil(staked.into()) } else { taken }
    }

    /// The commission that is paid with `stake`.
    #[inline]
    pub(crate) fn commission_up_front(self, bet: Bet, stake: Chips) -> Chips {
        if self.commission == Commission::UpFront { bet.commission(stake) } else { 0 }
    }

    /// The commission that is kept from a win on `stake`.
    #[inline]
    pub(crate) fn commission_on_win(self, bet: Bet, stake: Chips) -> Chips {
        if self.commission == Commission::OnWin { bet.commission(stake) } else { 0 }
    }
}

impl OddsLimit {
    fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().trim_end_matches(['x', 'X', '×']);
        if typed == "3-4-5" {
            return Some(Self::ThreeFourFive);
        }
        let multiple = u16::try_from(parse_chips(typed).ok()?).ok()?;
        (1..=MAX_ODDS_MULTIPLE).contains(&multiple).then_some(Self::Times(multiple))
    }
}

impl fmt::Display for OddsLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ThreeFourFive => f.write_str("3-4-5×"),
            Self::Times(multiple) => write!(f, "{multiple}×"),
        }
    }
}
