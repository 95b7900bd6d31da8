//! Strategies, and those that come with the game.

use crate::rules::{Bet, Chips, Table, Totals};
use crate::text::normalize_keyword;

/// The most that a strategy may put on one bet, which also stops every progression.
pub(super) const MAX_STAKE: Chips = 1_000_000_000;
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
    pub(super) stop_loss: Option<Chips>,
    pub(super) goal: Option<Chips>,
    pub(super) rules: Vec<Rule>,
}

/// One bet that a strategy keeps on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub(super) bet: Bet,
    /// What it starts at. Odds are cut to their limit.
    pub(super) stake: Chips,
    pub(super) max_stake: Chips,
    pub(super) after_win: Change,
    pub(super) after_loss: Change,
    /// Whether it comes down while its conditions do not hold.
    pub(super) takes_down: bool,
    pub(super) when: When,
    /// The points on which it is made, if not on any.
    pub(super) points: Option<Totals>,
    pub(super) come_bets_below: Option<u64>,
}

impl Rule {
    #[inline]
    pub(super) fn applies(&self, table: &Table) -> bool {
        let is_right_phase = match self.when {
            When::Always => true,
            When::PointOn => table.point().is_some(),
            When::PointOff => table.point().is_none(),
            When::NewShooter => !table.phase().has_begun,
        };
        let come_bets = || table.bets().filter(|(bet, _)| !bet.can_be_made()).count() as u64;
        is_right_phase
            && self.points.is_none_or(|points| table.point().is_some_and(|point| points.has(point.total())))
            && self.come_bets_below.is_none_or(|limit| come_bets() < limit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum When {
    Always,
    PointOn,
    PointOff,
    NewShooter,
}

/// A step of a progression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Keep,
    Reset,
    Times(Chips),
    Plus(Chips),
    Minus(Chips),
}

impl Strategy {
    /// The size of the largest strategy file, in bytes.
    pub const MAX_BYTES: u64 = 64 << 10;

    /// The names of the strategies that come with the game.
    pub fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED.iter().map(|shipped| shipped.0)
    }

    /// One that comes with the game.
    pub fn shipped(name: &str) -> Option<Self> {
        let (_, text) =
            SHIPPED.iter().find(|shipped| normalize_keyword(shipped.0) == normalize_keyword(name))?;
        Self::from_toml(text.as_bytes()).ok()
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
