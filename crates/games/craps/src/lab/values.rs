//! Reads the values of a strategy file. An error says what is wrong, and the caller adds where.

use parlor_engine::fold_width;
use toml::Value;

use super::rule::{Change, MAX_STAKE, Stake, When, made_as};
use crate::rules::{Bet, BetSet, Chips, House, Number, Refusal, Totals};
use crate::text::{excerpt, normalize_keyword, parse_chips};

const MAX_RUNGS: usize = 100;

/// The items of a list that is not empty, or the one value in its place.
fn items(value: &Value) -> Result<&[Value], String> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    if items.is_empty() { Err("the list is empty".to_owned()) } else { Ok(items) }
}

/// A string's contents, or any other value as it was written.
pub(super) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| fold_width(text).to_lowercase())
}

/// One of `choices`, for the key `name`.
pub(super) fn choice<T: Copy>(value: &Value, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let typed = normalize_keyword(&text(value));
    choices.iter().find(|choice| normalize_keyword(choice.0) == typed).map(|choice| choice.1).ok_or_else(
        || {
            let words: Vec<String> = choices.iter().map(|choice| format!("{:?}", choice.0)).collect();
            format!("`{name}` is {}", words.join(" or "))
        },
    )
}

/// The bets that a rule makes. Odds without their number stand for those behind every number.
pub(super) fn bets(value: &Value, house: House) -> Result<Vec<Bet>, String> {
    let mut bets = Vec::new();
    for item in items(value)? {
        for bet in named(item, house, |bet| bet.flat().is_some())? {
            if !bet.can_be_made() {
                return Err(Refusal::OnlyTravels.to_string());
            } else if bets.contains(&bet) {
                return Err(format!("{bet} is listed twice"));
            }
            bets.push(bet);
        }
    }
    Ok(bets)
}

/// The bets that a condition looks at, a set for each name. Any kind without its number stands for all
/// of them, and a come bet counts wherever it has travelled.
pub(super) fn bet_sets(value: &Value, house: House) -> Result<Vec<BetSet>, String> {
    let set =
        |item| Ok(named(item, house, |_| true)?.into_iter().flat_map(|bet| made_as(bet).iter()).collect());
    items(value)?.iter().map(set).collect()
}

/// All of [`bet_sets`] in one.
pub(super) fn bet_set(value: &Value, house: House) -> Result<BetSet, String> {
    Ok(bet_sets(value, house)?.into_iter().flat_map(BetSet::iter).collect())
}

fn named(value: &Value, house: House, needs_no_number: fn(&Bet) -> bool) -> Result<Vec<Bet>, String> {
    let typed = text(value);
    let mut bets: Vec<Bet> = Bet::of_kind(&typed).filter(needs_no_number).collect();
    if bets.is_empty() {
        bets.push(typed.parse::<Bet>().map_err(|unknown| unknown.to_string())?);
    }
    // Those that it does not offer stay in the list, for a strategy that is taken to another house.
    if !bets.iter().any(|&bet| house.offers(bet)) {
        let refusal = if house.crapless { Refusal::NoDontSide } else { Refusal::OnlyCrapless };
        return Err(format!("there is no bet {:?} here: {refusal}", excerpt(&typed)));
    }
    Ok(bets)
}

pub(super) fn whole(value: &Value) -> Result<u64, String> {
    match value {
        Value::String(text) => parse_chips(fold_width(text).trim()),
        Value::Integer(number) => parse_chips(&number.to_string()),
        other => Err(format!("give a whole number, not {}", excerpt(&other.to_string()))),
    }
}

pub(super) fn positive(value: &Value) -> Result<Chips, String> {
    Some(whole(value)?).filter(|&chips| chips > 0).ok_or_else(|| "give at least one chip".to_owned())
}

/// A limit on how many or how often.
pub(super) fn count(value: &Value) -> Result<u64, String> {
    Some(whole(value)?).filter(|&count| count > 0).ok_or_else(|| "with 0 no bet is ever made".to_owned())
}

pub(super) fn points(value: &Value, house: House) -> Result<Totals, String> {
    items(value)?.iter().try_fold(Totals::NONE, |points, point| {
        let total = Number::try_from(u8::try_from(whole(point)?).unwrap_or(u8::MAX))?.total();
        house.point_of(total).map(|_| points.with(total)).ok_or_else(|| Refusal::OnlyCrapless.to_string())
    })
}

pub(super) fn chips(value: &Value) -> Result<Chips, String> {
    Some(positive(value)?)
        .filter(|&chips| chips <= MAX_STAKE)
        .ok_or(format!("a stake is {MAX_STAKE} chips at most"))
}

/// Chips that `house` takes on each of `bets`.
fn chips_on(value: &Value, bets: &[Bet], house: House) -> Result<Chips, String> {
    let chips = chips(value)?;
    if bets.iter().any(|&bet| chips < house.minimum_on(bet)) {
        return Err(Refusal::BelowMinimum { minimum: house.minimum }.to_string());
    }
    match house.maximum.filter(|&maximum| chips > maximum && bets.iter().any(|bet| bet.flat().is_none())) {
        Some(maximum) => Err(Refusal::AboveMaximum { maximum }.to_string()),
        None => Ok(chips),
    }
}

pub(super) fn stake(value: &Value, bets: &[Bet], house: House) -> Result<Stake, String> {
    let typed = text(value);
    let typed = typed.trim();
    let is_odds = bets.iter().all(|bet| bet.flat().is_some());
    // Both "2x" and "max" end in x, and both are only for odds.
    match typed.strip_suffix(['x', '×']) {
        _ if value.is_array() => Err("a list of stakes is a `ladder`".to_owned()),
        _ if typed == "none" => Ok(Stake::None),
        Some(_) if !is_odds => Err(format!("only odds have a {:?}; give a number of chips", excerpt(typed))),
        _ if typed == "max" => Ok(Stake::Chips { first: MAX_STAKE, max: MAX_STAKE }),
        Some(multiple) => count(&Value::from(multiple)).map(Stake::Times),
        None => Ok(Stake::Chips { first: chips_on(value, bets, house)?, max: MAX_STAKE }),
    }
}

pub(super) fn rungs(value: &Value, bets: &[Bet], house: House) -> Result<Vec<Chips>, String> {
    let rung = |item| if whole(item)? == 0 { Ok(0) } else { chips_on(item, bets, house) };
    let rungs = items(value)?.iter().map(rung).collect::<Result<Vec<_>, _>>()?;
    if rungs.len() > MAX_RUNGS {
        Err(format!("a ladder has {MAX_RUNGS} rungs at most"))
    } else if rungs.iter().all(|&rung| rung == 0) {
        Err("a ladder needs a rung above 0".to_owned())
    } else {
        Ok(rungs)
    }
}

pub(super) fn when(value: &Value) -> Result<When, String> {
    let choices = [
        ("always", When::Always),
        ("point-on", When::PointOn),
        ("point-off", When::PointOff),
        ("new-shooter", When::NewShooter),
    ];
    choice(value, "when", &choices)
}

/// A step that `stake` can take.
pub(super) fn change(value: &Value, stake: &Stake) -> Result<Change, String> {
    let text = text(value);
    let wrong = |choices| Err(format!("{choices}, not {:?}", excerpt(&text)));
    match (text.split_whitespace().collect::<Vec<_>>().as_slice(), stake) {
        (["keep"], _) => Ok(Change::Keep),
        (_, Stake::Times(_) | Stake::None) => {
            Err("only a number of chips or a ladder can progress".to_owned())
        }
        (["reset"], _) => Ok(Change::Reset),
        (["next"], Stake::Ladder { .. }) => Ok(Change::Next),
        (["back"], Stake::Ladder { .. }) => Ok(Change::Back),
        (_, Stake::Ladder { .. }) => wrong(r#"a step on a ladder is "next", "back", "keep" or "reset""#),
        (["times", factor], _) => parse_chips(factor).map(Change::Times),
        (["plus", chips], _) => parse_chips(chips).map(Change::Plus),
        (["minus", chips], _) => parse_chips(chips).map(Change::Minus),
        _ => wrong(r#"without a ladder, a progression is "keep", "reset", "times N", "plus N" or "minus N""#),
    }
}
