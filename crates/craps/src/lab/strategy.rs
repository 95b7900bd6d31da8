//! Strategies, and the TOML files that describe them.

use std::ops::Range;

use parlor_engine::{TomlText, fold_width};
use serde::Deserialize;
use toml::{Spanned, Value};

use crate::rules::{Bet, Chips, Number, Refusal, Table, Totals};
use crate::text::{LineError, excerpt, letters, parse_chips};

const VERSION: u64 = 1;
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
    when: When,
    /// The points on which it is made, if not on any.
    points: Option<Totals>,
    come_bets_below: Option<u64>,
}

impl Rule {
    #[inline]
    pub(super) fn applies(&self, table: &Table) -> bool {
        let is_time = match self.when {
            When::Always => true,
            When::PointOn => table.point().is_some(),
            When::PointOff => table.point().is_none(),
            When::NewShooter => !table.phase().has_begun,
        };
        let come_bets = || table.bets().filter(|(bet, _)| !bet.can_be_made()).count() as u64;
        is_time
            && self.points.is_none_or(|points| table.point().is_some_and(|point| points.has(point.total())))
            && self.come_bets_below.is_none_or(|most| come_bets() < most)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum When {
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
        let (_, text) = SHIPPED.iter().find(|shipped| letters(shipped.0) == letters(name))?;
        Self::from_toml(text.as_bytes()).ok()
    }

    /// Reads a strategy file.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, LineError> {
        let file = TomlText::decode(bytes)?;
        let text = file.as_str();
        let read = toml::from_str::<File>(text)
            .map_err(|error| (error.span().unwrap_or_default(), error.message().to_owned()));
        read.and_then(File::check).map_err(|(span, cause)| {
            LineError::new(1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count(), cause)
        })
    }

    /// With `name` for reports to call it by, unless its file gave it one.
    pub fn or_named(self, name: &str) -> Self {
        Self { name: self.name.or_else(|| Some(name.to_owned())), ..self }
    }

    /// Whether it has a stop-loss or a goal, which only a visit can reach.
    pub fn has_stops(&self) -> bool {
        self.stop_loss.or(self.goal).is_some()
    }
}

/// Where in the text something is wrong, and what.
type Fault = (Range<usize>, String);
type Field = Option<Spanned<Value>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    version: Field,
    name: Option<String>,
    #[serde(alias = "stop_loss")]
    stop_loss: Field,
    goal: Field,
    #[serde(default)]
    bets: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    bet: Spanned<String>,
    stake: Spanned<Value>,
    when: Field,
    points: Field,
    #[serde(alias = "come_bets_below")]
    come_bets_below: Field,
    #[serde(default, alias = "take_down")]
    take_down: bool,
    #[serde(alias = "after_win")]
    after_win: Field,
    #[serde(alias = "after_loss")]
    after_loss: Field,
    #[serde(alias = "max_stake")]
    max_stake: Field,
}

impl File {
    fn check(self) -> Result<Strategy, Fault> {
        read(&self.version, |version| match whole(version) {
            Ok(VERSION) => Ok(()),
            _ => Err(format!("this release reads strategies of `version = {VERSION}`")),
        })?;
        let mut rules = Vec::new();
        for entry in &self.bets {
            rules.extend(entry.rules()?);
        }
        if rules.iter().all(|rule: &Rule| rule.bet.flat().is_some()) {
            return Err((0..0, "a strategy needs a [[bets]] table with a bet other than odds".to_owned()));
        }
        let (stop_loss, goal) = (read(&self.stop_loss, chips)?, read(&self.goal, chips)?);
        Ok(Strategy { name: self.name.filter(|name| !name.trim().is_empty()), stop_loss, goal, rules })
    }
}

impl Entry {
    fn rules(&self) -> Result<Vec<Rule>, Fault> {
        let bets = bets(&fold_width(self.bet.get_ref())).map_err(|cause| (self.bet.span(), cause))?;
        let is_odds = bets.iter().all(|bet| bet.flat().is_some());
        let stake = match self.stake.get_ref().as_str().map(letters).as_deref() {
            Some("max") if is_odds => Ok(MAX_STAKE),
            Some("max") => Err("only odds have a \"max\"; give a number of chips".to_owned()),
            _ => stake(self.stake.get_ref()),
        };
        let stake = stake.map_err(|cause| (self.stake.span(), cause))?;
        let max_stake = read(&self.max_stake, |value| match self::stake(value)? {
            most if most < stake => Err(format!("max-stake is below the stake of {stake}")),
            most => Ok(most),
        })?;
        let rule = Rule {
            bet: Bet::Pass,
            stake,
            max_stake: max_stake.unwrap_or(MAX_STAKE),
            after_win: read(&self.after_win, change)?.unwrap_or(Change::Keep),
            after_loss: read(&self.after_loss, change)?.unwrap_or(Change::Keep),
            takes_down: self.take_down,
            when: read(&self.when, when)?.unwrap_or(When::Always),
            points: read(&self.points, points)?,
            come_bets_below: read(&self.come_bets_below, whole)?,
        };
        Ok(bets.into_iter().map(|bet| Rule { bet, ..rule }).collect())
    }
}

fn read<T>(field: &Field, parse: impl Fn(&Value) -> Result<T, String>) -> Result<Option<T>, Fault> {
    field.as_ref().map(|value| parse(value.get_ref()).map_err(|cause| (value.span(), cause))).transpose()
}

/// One bet, or the odds behind every come or don't come bet.
fn bets(typed: &str) -> Result<Vec<Bet>, String> {
    let odds: Vec<Bet> = Bet::of_kind(typed).filter(|bet| bet.flat().is_some()).collect();
    match typed.parse::<Bet>() {
        _ if !odds.is_empty() => Ok(odds),
        Ok(bet) if bet.can_be_made() => Ok(vec![bet]),
        Ok(_) => Err(Refusal::OnlyTravels.to_string()),
        Err(unknown) => Err(unknown.to_string()),
    }
}

fn whole(value: &Value) -> Result<u64, String> {
    match value {
        Value::String(text) => parse_chips(fold_width(text).trim()),
        Value::Integer(number) => parse_chips(&number.to_string()),
        other => Err(format!("give a whole number, not {}", excerpt(&other.to_string()))),
    }
}

fn chips(value: &Value) -> Result<Chips, String> {
    Some(whole(value)?).filter(|&chips| chips > 0).ok_or_else(|| "give at least one chip".to_owned())
}

/// A list of points, or just one.
fn points(value: &Value) -> Result<Totals, String> {
    let listed = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    listed.iter().try_fold(Totals::NONE, |points, point| {
        let number = Number::try_from(u8::try_from(whole(point)?).unwrap_or(u8::MAX))?;
        Ok(points.with(number.total()))
    })
}

fn stake(value: &Value) -> Result<Chips, String> {
    Some(chips(value)?)
        .filter(|&chips| chips <= MAX_STAKE)
        .ok_or(format!("a stake is {MAX_STAKE} chips at most"))
}

fn when(value: &Value) -> Result<When, String> {
    match value.as_str().map(letters).as_deref() {
        Some("always") => Ok(When::Always),
        Some("pointon") => Ok(When::PointOn),
        Some("pointoff") => Ok(When::PointOff),
        Some("newshooter") => Ok(When::NewShooter),
        _ => Err(r#"`when` is "always", "point-on", "point-off" or "new-shooter""#.to_owned()),
    }
}

fn change(value: &Value) -> Result<Change, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| fold_width(text).to_lowercase());
    match text.split_whitespace().collect::<Vec<_>>().as_slice() {
        ["keep"] => Ok(Change::Keep),
        ["reset"] => Ok(Change::Reset),
        ["times", factor] => parse_chips(factor).map(Change::Times),
        ["plus", chips] => parse_chips(chips).map(Change::Plus),
        ["minus", chips] => parse_chips(chips).map(Change::Minus),
        _ => Err(format!(
            r#"a progression is "keep", "reset", "times N", "plus N" or "minus N", not {:?}"#,
            excerpt(&text)
        )),
    }
}
