//! Plays a casino table from a script of bets and dice.

use std::fmt;

use parlor_engine::{decode_text, fold_width};

use crate::lab::cuts::Cuts;
use crate::lab::player::Player;
use crate::lab::strategy::Strategy;
use crate::rules::{Bet, Chips, Dice, Number, Resolution, Settlement, Table, Working};
use crate::text::{LineError, excerpt, parse_chips};

/// The size of the largest script, in bytes.
pub const MAX_SCRIPT_BYTES: u64 = 16 << 20;
/// More words than any bet's name has.
const MAX_BET_WORDS: usize = 6;
const NO_BANKROLL: &str = "a script starts with its bankroll, such as `bankroll 1000`";
const NO_STAKE: &str = "a bet ends with its stake, such as `bet place 6 12`";

/// What each roll of a script did. It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger(Vec<Row>);

/// A roll, the bets that it decided or moved, and the point and the rack after it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    dice: Dice,
    settled: Vec<Settlement>,
    point: Option<Number>,
    rack: Chips,
}

impl Ledger {
    /// The chips in hand, not on the table, after each roll.
    pub fn racks(&self) -> Vec<u64> {
        self.0.iter().map(|roll| roll.rack).collect()
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("dice  total  point        rack")?;
        for roll in &self.0 {
            write!(f, "\n{}", describe_roll(roll))?;
        }
        Ok(())
    }
}

fn describe_roll(roll: &Row) -> String {
    let [first, second] = roll.dice.faces();
    let point = roll.point.map_or("off".to_owned(), |point| point.to_string());
    let settled = roll.settled.iter().map(describe_bet).collect::<Vec<_>>().join(", ");
    let line =
        format!("{first} {second}   {:>5}  {point:>5}  {:>10}  {settled}", roll.dice.total(), roll.rack);
    line.trim_end().to_owned()
}

fn describe_bet(settled: &Settlement) -> String {
    let Settlement { bet, stake, .. } = settled;
    match settled.resolution {
        Resolution::Wins(_) => format!("{bet} wins {}", settled.net()),
        Resolution::Loses => format!("{bet} loses {stake}"),
        Resolution::Returned => format!("{bet} is returned"),
        Resolution::Travels(to) => format!("{bet} becomes {to}"),
        Resolution::Stands => format!("{bet} stands"),
    }
}

/// Plays a script, and returns what each roll did.
///
/// ```
/// let script = b"bankroll 1000\nbet pass 10\nroll 2 4\nbet odds pass 50\nroll 3 3";
/// assert_eq!(parlor_craps::settle(script)?.racks(), [990, 1070]);
/// # Ok::<(), parlor_craps::LineError>(())
/// ```
pub fn settle(script: &[u8]) -> Result<Ledger, LineError> {
    settle_with(script, &Strategy::empty())
}

/// Like [`settle`], in the house of `strategy`, which makes its bets before each roll. Its stop-loss
/// and goal end nothing here.
pub fn settle_with(script: &[u8], strategy: &Strategy) -> Result<Ledger, LineError> {
    let mut player = None;
    let mut rolls = Vec::new();
    for (line, text) in (1..).zip(fold_width(&decode_text(script)?).lines()) {
        play_line(text, strategy, &mut player, &mut rolls).map_err(|cause| LineError::new(line, cause))?;
    }
    if player.is_some() { Ok(Ledger(rolls)) } else { Err(LineError::new(1, NO_BANKROLL)) }
}

fn play_line(
    text: &str,
    strategy: &Strategy,
    player: &mut Option<Player>,
    rolls: &mut Vec<Row>,
) -> Result<(), String> {
    let text = text.split('#').next().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    match (words.as_slice(), player.as_mut()) {
        ([], _) => {}
        (["bankroll", chips], None) => {
            *player =
                Some(Player::new(strategy, parse_chips(chips)?).map_err(|refusal| refusal.to_string())?);
        }
        (_, None) => return Err(NO_BANKROLL.to_owned()),
        (["bankroll", ..], _) => return Err("the bankroll is given once, on the first line".to_owned()),
        (["house", words @ ..], Some(player)) => house(&mut player.table, words, rolls.is_empty())?,
        (["call", words @ ..], Some(player)) => call(&mut player.table, words)?,
        (["bet", words @ ..], Some(player)) => bet(&mut player.table, words)?,
        (["roll", faces @ ..], Some(player)) => rolls.push(roll(player, faces)?),
        ([word, ..], _) => {
            return Err(format!(
                "a line starts with `house`, `call`, `bet` or `roll`, not {:?}",
                excerpt(word)
            ));
        }
    }
    Ok(())
}

fn house(table: &mut Table, words: &[&str], is_before_rolls: bool) -> Result<(), String> {
    if !is_before_rolls || table.staked() > 0 {
        return Err("house rules come after the bankroll, before any bet or roll".to_owned());
    }
    let [key, value @ ..] = words else {
        return Err("a house rule has a name and a value, such as `house odds 10`".to_owned());
    };
    let mut house = table.house();
    house.set(key, &value.join(" ")).map_err(|error| error.to_string())?;
    table.move_to(house).map_err(|refusal| refusal.to_string())
}

fn call(table: &mut Table, words: &[&str]) -> Result<(), String> {
    let (working, name) = match words {
        ["on", name @ ..] if !name.is_empty() => (Working::On, name),
        ["off", name @ ..] if !name.is_empty() => (Working::Off, name),
        _ => return Err("a call is on or off and names a bet, such as `call on place 6`".to_owned()),
    };
    let bet = name.join(" ").parse::<Bet>().map_err(|unknown| unknown.to_string())?;
    table.call(bet, working).map_err(|refusal| format!("{bet} cannot be called {}: {refusal}", words[0]))
}

fn bet(table: &mut Table, words: &[&str]) -> Result<(), String> {
    let (stake, name) = words.split_last().filter(|(_, name)| !name.is_empty()).ok_or(NO_STAKE)?;
    let bet = name
        .join(" ")
        .parse::<Bet>()
        .map_err(|unknown| likely_mistake(words).unwrap_or_else(|| unknown.to_string()))?;
    table.bet_pooled(bet, parse_chips(stake)?).map_err(|refusal| format!("{bet} is refused: {refusal}"))?;
    Ok(())
}

/// Explains a `bet` line that names a real bet, but does not end with its stake alone.
fn likely_mistake(words: &[&str]) -> Option<String> {
    let parse = |name: &[&str]| name.join(" ").parse::<Bet>().ok();
    if parse(words).is_some() {
        return Some(NO_STAKE.to_owned());
    }
    let (last, name) = words.split_last()?;
    if let Some((number, stake)) = last.split_once([',', '_'])
        && let Some(bet) = parse(&[name, &[number]].concat())
    {
        let Ok(stake) = parse_chips(stake) else { return Some(NO_STAKE.to_owned()) };
        return Some(format!(
            "{:?} was read as one number; put a space before the stake, as in `bet {bet} {stake}`",
            excerpt(last)
        ));
    }
    (1..words.len().min(MAX_BET_WORDS + 1)).find_map(|length| {
        let (name, [stake, stray, ..]) = words.split_at(length) else { return None };
        let bet = parse(name)?;
        let stake = parse_chips(stake).ok()?;
        // In `bet come 6 10` it is the 6 that is wrong, and the error for an unknown bet says so.
        let has_needless_number = bet.numbers().is_empty() && parse_chips(stray).is_ok();
        (!has_needless_number).then(|| format!("unexpected {:?} after `bet {bet} {stake}`", excerpt(stray)))
    })
}

fn roll(player: &mut Player, faces: &[&str]) -> Result<Row, String> {
    let faces: Vec<&str> =
        faces.iter().flat_map(|word| word.split([',', '、'])).filter(|face| !face.is_empty()).collect();
    let dice = match faces[..] {
        [first, second] => first.parse().ok().zip(second.parse().ok()).and_then(|(a, b)| Dice::new(a, b)),
        _ => None,
    };
    let dice = dice.ok_or("a roll gives two faces from 1 to 6, such as `roll 3 4`")?;
    let mut settled = Vec::new();
    player.make_bets(&mut Cuts::default());
    player.roll(dice, |bet| settled.push(bet)).map_err(|refusal| refusal.to_string())?;
    Ok(Row { dice, settled, point: player.table.point(), rack: player.table.rack() })
}
