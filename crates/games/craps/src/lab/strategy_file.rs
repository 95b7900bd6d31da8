//! Reads a strategy from TOML, and refuses one that could never do what it says.

use std::collections::BTreeMap;
use std::ops::Range;

use parlor_engine::TomlText;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::rule::{Change, Conditions, Rule, Stake, made_as};
use super::strategy::{ShooterLimits, Strategy};
use super::values;
use crate::rules::{Bet, BetSet, House, Refusal, Totals};
use crate::text::LineError;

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
    house: BTreeMap<String, Spanned<Value>>,
    #[serde(default)]
    shooter: Shooter,
    #[serde(default)]
    bets: Vec<Spanned<Entry>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Shooter {
    #[serde(alias = "stop_loss")]
    stop_loss: Field,
    goal: Field,
    rolls: Field,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    bet: Spanned<Value>,
    stake: Field,
    #[serde(alias = "max_stake")]
    max_stake: Field,
    ladder: Field,
    #[serde(alias = "at_top")]
    at_top: Field,
    #[serde(alias = "after_win")]
    after_win: Field,
    #[serde(alias = "after_loss")]
    after_loss: Field,
    #[serde(alias = "after_seven_out")]
    after_seven_out: Field,
    follows: Field,
    when: Field,
    points: Field,
    #[serde(alias = "except_points")]
    except_points: Field,
    #[serde(alias = "come_bets_below")]
    come_bets_below: Field,
    #[serde(alias = "if_up")]
    if_up: Field,
    #[serde(alias = "unless_up")]
    unless_up: Field,
    #[serde(alias = "fewer_than")]
    fewer_than: Field,
    among: Field,
    #[serde(default, alias = "take_down")]
    take_down: bool,
    #[serde(alias = "come_out")]
    come_out: Field,
    #[serde(alias = "bets_per_shooter")]
    bets_per_shooter: Field,
    #[serde(alias = "wins_per_shooter")]
    wins_per_shooter: Field,
}

impl File {
    fn check(self) -> Result<Strategy, SpannedError> {
        read(&self.version, |version| match values::whole(version) {
            Ok(VERSION) => Ok(()),
            _ => Err(format!("this release reads strategies of `version = {VERSION}`")),
        })?;
        let mut house = House::USUAL;
        for (key, value) in &self.house {
            house
                .set(key, &values::text(value.get_ref()))
                .map_err(|error| (value.span(), error.to_string()))?;
        }
        let entries = self.bets.iter().map(|entry| entry.get_ref().rules(entry.span(), house));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        if entries.is_empty() {
            return Err((0..0, "a strategy needs a [[bets]] table with a bet other than odds".to_owned()));
        }
        let made = bets_made(entries.iter().flatten());
        for (entry, rules) in self.bets.iter().zip(&entries) {
            entry.get_ref().check_against(made, rules, house)?;
        }
        Ok(Strategy {
            name: self.name.filter(|name| !name.trim().is_empty()),
            house,
            stop_loss: read(&self.stop_loss, values::positive)?,
            goal: read(&self.goal, values::positive)?,
            shooter: ShooterLimits {
                stop_loss: read(&self.shooter.stop_loss, values::positive)?,
                goal: read(&self.shooter.goal, values::positive)?,
                rolls: read(&self.shooter.rolls, values::count)?,
            },
            rules: entries.into_iter().flatten().filter(|rule| made.has(rule.bet)).collect(),
        })
    }
}

impl Entry {
    fn rules(&self, span: Range<usize>, house: House) -> Result<Vec<Rule>, SpannedError> {
        let bets = values::bets(self.bet.get_ref(), house).map_err(|cause| (self.bet.span(), cause))?;
        let stake = self.stake(span, &bets, house)?;
        let change = |field| read(field, |value| values::change(value, &stake));
        let [usual_after_win, usual_after_loss] =
            if self.ladder.is_some() { [Change::Next, Change::Reset] } else { [Change::Keep; 2] };
        let follows = read(&self.follows, |value| values::bet_set(value, house))?;
        let rule = Rule {
            // Each of the entry's bets gets its own copy below, with these two filled in.
            bet: Bet::Pass,
            follows: BetSet::default(),
            after_win: change(&self.after_win)?.unwrap_or(usual_after_win),
            after_loss: change(&self.after_loss)?.unwrap_or(usual_after_loss),
            after_seven_out: change(&self.after_seven_out)?.unwrap_or(Change::Keep),
            conditions: self.conditions(&bets, house)?,
            takes_down: self.take_down,
            works_on_come_out: read(&self.come_out, |value| {
                match bets.iter().find(|bet| !bet.can_be_called()) {
                    Some(bet) => Err(format!("{bet} cannot be called: {}", Refusal::AlwaysWorks)),
                    None => values::choice(value, "come-out", &[("on", true), ("off", false)]),
                }
            })?,
            bets_per_shooter: read(&self.bets_per_shooter, values::count)?,
            wins_per_shooter: read(&self.wins_per_shooter, values::count)?,
            stake,
        };
        if !rule.has_progression() && rule.wins_per_shooter.is_none() {
            forbid(&self.follows, "`follows` needs a ladder, a progression or `wins-per-shooter` to act on")?;
        }
        let rule_of = |bet| Rule { bet, follows: follows.unwrap_or_else(|| made_as(bet)), ..rule.clone() };
        Ok(bets.into_iter().map(rule_of).collect())
    }

    fn stake(&self, span: Range<usize>, bets: &[Bet], house: House) -> Result<Stake, SpannedError> {
        if let Some(rungs) = read(&self.ladder, |value| values::rungs(value, bets, house))? {
            forbid(&self.stake, "give a `stake` or a `ladder`, not both")?;
            forbid(&self.max_stake, "a ladder has no `max-stake`: its rungs are all that it bets")?;
            let at_top =
                |value: &Value| values::choice(value, "at-top", &[("stay", false), ("restart", true)]);
            return Ok(Stake::Ladder { rungs, restarts: read(&self.at_top, at_top)?.unwrap_or(false) });
        }
        forbid(&self.at_top, "`at-top` needs a `ladder`")?;
        let stake = read(&self.stake, |value| values::stake(value, bets, house))?;
        let stake =
            stake.ok_or_else(|| (span, "missing field `stake`, or a `ladder` in its place".to_owned()))?;
        let limited = read(&self.max_stake, |value| match (&stake, values::chips(value)?) {
            (&Stake::Chips { first, .. }, max) if max < first => {
                Err(format!("max-stake is below the stake of {first}"))
            }
            (&Stake::Chips { first, .. }, max) => Ok(Stake::Chips { first, max }),
            _ => Err("`max-stake` needs a stake in chips".to_owned()),
        })?;
        Ok(limited.unwrap_or(stake))
    }

    fn conditions(&self, bets: &[Bet], house: House) -> Result<Conditions, SpannedError> {
        let points = |field| read(field, |value| values::points(value, house));
        let bet_set = |field| read(field, |value| values::bet_set(value, house));
        let fewer_than = read(&self.fewer_than, values::count)?.zip(bet_set(&self.among)?);
        if fewer_than.is_none() {
            for field in [&self.fewer_than, &self.among] {
                forbid(field, "`fewer-than` and `among` go together")?;
            }
        }
        let conditions = Conditions {
            when: read(&self.when, values::when)?.unwrap_or_default(),
            points: points(&self.points)?,
            except_points: points(&self.except_points)?.unwrap_or(Totals::NONE),
            come_bets_below: read(&self.come_bets_below, values::count)?,
            if_up: read(&self.if_up, |value| values::bet_sets(value, house))?.unwrap_or_default(),
            unless_up: bet_set(&self.unless_up)?.unwrap_or_default(),
            fewer_than,
        };
        if conditions.if_up.iter().any(|&bets| bets.intersection(conditions.unless_up) == bets) {
            forbid(&self.unless_up, "`if-up` and `unless-up` rule each other out")?;
        }
        let mut moments = house.numbers().iter().copied().map(Some).chain([None]).collect::<Vec<_>>();
        moments.retain(|&point| conditions.allow(point, point.is_none()));
        let phase_key = [&self.except_points, &self.points, &self.when].into_iter().flatten().next();
        let span = phase_key.unwrap_or(&self.bet).span();
        if moments.is_empty() {
            return Err((span, "these conditions on the point never hold together".to_owned()));
        }
        for &bet in bets {
            if let Some(needs_point) = bet.needs_point()
                && moments.iter().all(|point| point.is_some() != needs_point)
            {
                let refusal = if needs_point { Refusal::PointIsOff } else { Refusal::PointIsOn };
                return Err((span, format!("{bet} would never be made: {refusal}")));
            }
        }
        Ok(conditions)
    }

    /// Refuses an entry that looks at, or stands behind, a bet that is not among those `made`.
    fn check_against(&self, made: BetSet, rules: &[Rule], house: House) -> Result<(), SpannedError> {
        for field in [&self.if_up, &self.unless_up, &self.among, &self.follows] {
            read(field, |value| {
                let is_made = |bets: &BetSet| !bets.intersection(made).is_empty();
                match values::bet_sets(value, house)?.iter().position(|bets| !is_made(bets)) {
                    Some(index) => {
                        Err(format!("this strategy never gets to bet {}", value.get(index).unwrap_or(value)))
                    }
                    None => Ok(()),
                }
            })?;
        }
        let acts =
            |rule: &Rule| if rule.stake == Stake::None { made.has(rule.bet) } else { can_open(rule, made) };
        match rules.first().filter(|_| !rules.iter().any(acts)) {
            None => Ok(()),
            Some(Rule { stake: Stake::None, bet, .. }) => {
                Err((self.bet.span(), format!("this strategy never gets to bet {bet}")))
            }
            Some(Rule { bet, .. }) if bet.flat().is_some() && self.ladder.is_none() => Err((
                self.bet.span(),
                format!("{} needs a [[bets]] table with a bet to stand behind", bet.kind()),
            )),
            Some(_) => {
                let span = self.ladder.as_ref().unwrap_or(&self.bet).span();
                Err((span, "nothing moves this ladder to a rung that can be bet".to_owned()))
            }
        }
    }
}

/// The bets that can come to be up, starting from a bare table.
fn bets_made<'a>(rules: impl Iterator<Item = &'a Rule> + Clone) -> BetSet {
    let mut made = BetSet::default();
    loop {
        let more = rules
            .clone()
            .filter(|rule| can_open(rule, made))
            .flat_map(|rule| made_as(rule.bet).iter())
            .collect();
        if more == made {
            return made;
        }
        made = more;
    }
}

/// Whether a rule can open its bet, if those `made` can be up.
fn can_open(rule: &Rule, made: BetSet) -> bool {
    let is_made = |bets: &BetSet| !bets.intersection(made).is_empty();
    let has_stake = match &rule.stake {
        Stake::None => false,
        Stake::Ladder { rungs, .. } if rungs[0] == 0 => {
            rule.after_seven_out == Change::Next
                || (is_made(&rule.follows) && [rule.after_win, rule.after_loss].contains(&Change::Next))
        }
        _ => true,
    };
    has_stake
        && rule.bet.flat().is_none_or(|flat| made.has(flat))
        && rule.conditions.if_up.iter().all(is_made)
}

fn read<T>(field: &Field, parse: impl Fn(&Value) -> Result<T, String>) -> Result<Option<T>, SpannedError> {
    field.as_ref().map(|value| parse(value.get_ref()).map_err(|cause| (value.span(), cause))).transpose()
}

/// Refuses a key that is given.
fn forbid(field: &Field, cause: &str) -> Result<(), SpannedError> {
    field.as_ref().map_or(Ok(()), |value| Err((value.span(), cause.to_owned())))
}
