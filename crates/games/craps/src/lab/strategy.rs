//! Strategies, and those that come with the game.

use super::rule::Rule;
use crate::rules::{Bet, BetSet, Chips, House};
use crate::text::normalize_keyword;

const SHIPPED: [(&str, &str); 6] = [
    ("pass", include_str!("../../strategies/pass.toml")),
    ("pass-odds", include_str!("../../strategies/pass-odds.toml")),
    ("dont-pass", include_str!("../../strategies/dont-pass.toml")),
    ("iron-cross", include_str!("../../strategies/iron-cross.toml")),
    ("three-point-molly", include_str!("../../strategies/three-point-molly.toml")),
    ("martingale", include_str!("../../strategies/martingale.toml")),
];

/// A way of betting: which bets to keep on the table, when, for how much, and when to stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(super) name: Option<String>,
    pub(super) house: House,
    pub(super) stop_loss: Option<Chips>,
    pub(super) goal: Option<Chips>,
    pub(super) shooter: ShooterLimits,
    pub(super) rules: Vec<Rule>,
}

/// When to sit out the rest of a shooter's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ShooterLimits {
    pub(super) stop_loss: Option<Chips>,
    pub(super) goal: Option<Chips>,
    pub(super) rolls: Option<u64>,
}

impl ShooterLimits {
    pub(super) fn counts_chips(self) -> bool {
        self.stop_loss.or(self.goal).is_some()
    }
}

impl Strategy {
    /// The size of the largest strategy file, in bytes.
    pub const MAX_BYTES: u64 = 64 << 10;

    /// The names of the strategies that come with the game.
    pub fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED.iter().map(|shipped| shipped.0)
    }

    /// Their names and their files.
    pub(crate) fn shipped_files() -> impl Iterator<Item = (&'static str, &'static str)> {
        SHIPPED.into_iter()
    }

    /// One that comes with the game.
    pub fn shipped(name: &str) -> Option<Self> {
        let (_, text) =
            SHIPPED.iter().find(|shipped| normalize_keyword(shipped.0) == normalize_keyword(name))?;
        Self::from_toml(text.as_bytes()).ok()
    }

    /// Makes no bets, in the usual house.
    pub(crate) fn empty() -> Self {
        Self {
            name: None,
            house: House::USUAL,
            stop_loss: None,
            goal: None,
            shooter: ShooterLimits::default(),
            rules: Vec::new(),
        }
    }

    /// The rules of the house where it is played.
    pub fn house(&self) -> House {
        self.house
    }

    /// The same, played in another house. Its stakes are brought within that table's limits.
    /// `None` if the house has no place for one of its bets.
    pub fn in_house(self, house: House) -> Option<Self> {
        // Odds wait for their flat bet, wherever the dice take it.
        let is_offered = |rule: &Rule| rule.bet.flat().is_some() || house.offers(rule.bet);
        let is_playable = house.check().is_ok() && self.rules.iter().all(is_offered);
        is_playable.then_some(Self { house, ..self })
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Each of its bets but the odds, once.
    pub(crate) fn flat_bets(&self) -> Vec<Bet> {
        let bets: BetSet =
            self.rules.iter().map(|rule| rule.bet).filter(|bet| bet.flat().is_none()).collect();
        bets.iter().collect()
    }

    /// Names it for reports, unless its file gave it a name.
    pub fn or_named(self, name: &str) -> Self {
        Self { name: self.name.or_else(|| Some(name.to_owned())), ..self }
    }

    /// Whether it has a stop-loss or a goal, which only a visit can reach.
    pub fn has_stops(&self) -> bool {
        self.stop_loss.or(self.goal).is_some()
    }
}
