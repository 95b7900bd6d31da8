//! Reads a strategy from TOML.

use std::ops::Range;

use parlor_engine::{TomlText, fold_width};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::strategy::{Change, MAX_STAKE, Rule, Strategy, When};
use crate::rules::{Bet, Chips, Number, Refusal, Totals};
use crate::text::{LineError, excerpt, normalize_keyword, parse_chips};

const VERSION: u64 = 1;

impl Strategy {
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
}

/// Where in the text something is wrong, and what.
type SpannedError = (Range<usize>, String);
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
    fn check(self) -> Result<Strategy, SpannedError> {
        read(&self.version, |version| match parse_whole(version) {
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
        let stop_loss = read(&self.stop_loss, parse_positive)?;
        let goal = read(&self.goal, parse_positive)?;
        Ok(Strategy { name: self.name.filter(|name| !name.trim().is_empty()), stop_loss, goal, rules })
    }
}

impl Entry {
    fn rules(&self) -> Result<Vec<Rule>, SpannedError> {
        let bets = parse_bets(&fold_width(self.bet.get_ref())).map_err(|cause| (self.bet.span(), cause))?;
        let is_odds = bets.iter().all(|bet| bet.flat().is_some());
        let stake = match self.stake.get_ref().as_str().map(normalize_keyword).as_deref() {
            Some("max") if is_odds => Ok(MAX_STAKE),
            Some("max") => Err("only odds have a \"max\"; give a number of chips".to_owned()),
            _ => parse_stake(self.stake.get_ref()),
        };
        let stake = stake.map_err(|cause| (self.stake.span(), cause))?;
        let max_stake = read(&self.max_stake, |value| match parse_stake(value)? {
            max if max < stake => Err(format!("max-stake is below the stake of {stake}")),
            max => Ok(max),
        })?;
        let rule = Rule {
            bet: Bet::Pass,
            stake,
            max_stake: max_stake.unwrap_or(MAX_STAKE),
            after_win: read(&self.after_win, parse_change)?.unwrap_or(Change::Keep),
            after_loss: read(&self.after_loss, parse_change)?.unwrap_or(Change::Keep),
            takes_down: self.take_down,
            when: read(&self.when, parse_when)?.unwrap_or(When::Always),
            points: read(&self.points, parse_points)?,
            come_bets_below: read(&self.come_bets_below, parse_whole)?,
        };
        Ok(bets.into_iter().map(|bet| Rule { bet, ..rule }).collect())
    }
}

fn read<T>(field: &Field, parse: impl Fn(&Value) -> Result<T, String>) -> Result<Option<T>, SpannedError> {
    field.as_ref().map(|value| parse(value.get_ref()).map_err(|cause| (value.span(), cause))).transpose()
}

/// One bet, or the odds behind every come or don't come bet.
fn parse_bets(typed: &str) -> Result<Vec<Bet>, String> {
    let odds: Vec<Bet> = Bet::of_kind(typed).filter(|bet| bet.flat().is_some()).collect();
    match typed.parse::<Bet>() {
        _ if !odds.is_empty() => Ok(odds),
        Ok(bet) if bet.can_be_made() => Ok(vec![bet]),
        Ok(_) => Err(Refusal::OnlyTravels.to_string()),
        Err(unknown) => Err(unknown.to_string()),
    }
}

fn parse_whole(value: &Value) -> Result<u64, String> {
    match value {
        Value::String(text) => parse_chips(fold_width(text).trim()),
        Value::Integer(number) => parse_chips(&number.to_string()),
        other => Err(format!("give a whole number, not {}", excerpt(&other.to_string()))),
    }
}

fn parse_positive(value: &Value) -> Result<Chips, String> {
    Some(parse_whole(value)?).filter(|&chips| chips > 0).ok_or_else(|| "give at least one chip".to_owned())
}

/// A list of points, or just one.
fn parse_points(value: &Value) -> Result<Totals, String> {
    let listed = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    listed.iter().try_fold(Totals::NONE, |points, point| {
        let number = Number::try_from(u8::try_from(parse_whole(point)?).unwrap_or(u8::MAX))?;
        Ok(points.with(number.total()))
    })
}

fn parse_stake(value: &Value) -> Result<Chips, String> {
    Some(parse_positive(value)?)
        .filter(|&chips| chips <= MAX_STAKE)
        .ok_or(format!("a stake is {MAX_STAKE} chips at most"))
}

fn parse_when(value: &Value) -> Result<When, String> {
    match value.as_str().map(normalize_keyword).as_deref() {
        Some("always") => Ok(When::Always),
        Some("pointon") => Ok(When::PointOn),
        Some("pointoff") => Ok(When::PointOff),
        Some("newshooter") => Ok(When::NewShooter),
        _ => Err(r#"`when` is "always", "point-on", "point-off" or "new-shooter""#.to_owned()),
    }
}

fn parse_change(value: &Value) -> Result<Change, String> {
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
