//! Deals a casino table from a script of bets and dice.

use std::fmt;

use parlor_engine::{decode_text, fold_width};

use crate::rules::{Bet, Chips, Dice, Fate, Number, Settlement, Table};
use crate::text::{LineError, excerpt, parse_chips};

/// The size of the largest script, in bytes.
pub const MAX_SCRIPT_BYTES: u64 = 16 << 20;

/// What each roll of a script did. It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger(Vec<Dealt>);

/// A roll, the bets that it decided or moved, and the point and the rack after it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealt {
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
        self.0.iter().try_for_each(|roll| write!(f, "\n{}", describe_roll(roll)))
    }
}

fn describe_roll(roll: &Dealt) -> String {
    let [first, second] = roll.dice.faces();
    let point = roll.point.map_or("off".to_owned(), |point| point.to_string());
    let settled = roll.settled.iter().map(describe_bet).collect::<Vec<_>>().join(", ");
    let line =
        format!("{first} {second}   {:>5}  {point:>5}  {:>10}  {settled}", roll.dice.total(), roll.rack);
    line.trim_end().to_owned()
}

fn describe_bet(settled: &Settlement) -> String {
    let Settlement { bet, stake, .. } = settled;
    match settled.fate {
        Fate::Wins(_) => format!("{bet} wins {}", settled.net()),
        Fate::Loses => format!("{bet} loses {stake}"),
        Fate::Returned => format!("{bet} is returned"),
        Fate::Travels(to) => format!("{bet} becomes {to}"),
        Fate::Stands => format!("{bet} stands"),
    }
}

/// Plays a script, and tells of each roll.
///
/// ```
/// let script = b"bankroll 1000\nbet pass 10\nroll 2 4\nbet odds pass 50\nroll 3 3";
/// assert_eq!(parlor_craps::settle(script)?.racks(), [990, 1070]);
/// # Ok::<(), parlor_craps::LineError>(())
/// ```
pub fn settle(script: &[u8]) -> Result<Ledger, LineError> {
    const OPENING: &str = "a script starts with its bankroll, such as `bankroll 1000`";
    let (mut table, mut rolls) = (None, Vec::new());
    for (line, text) in (1..).zip(fold_width(&decode_text(script)?).lines()) {
        let text = text.split('#').next().unwrap_or_default().to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let done = match (words.as_slice(), &mut table) {
            ([], _) => Ok(()),
            (["bankroll", chips], None) => open(chips).map(|opened| table = Some(opened)),
            (_, None) => Err(OPENING.to_owned()),
            (["bankroll", ..], _) => Err("the bankroll is given once, on the first line".to_owned()),
            (["bet", words @ ..], Some(table)) => bet(table, words),
            (["roll", faces @ ..], Some(table)) => roll(table, faces).map(|dealt| rolls.push(dealt)),
            ([word, ..], _) => Err(format!("a line starts with `bet` or `roll`, not {:?}", excerpt(word))),
        };
        done.map_err(|cause| LineError::new(line, cause))?;
    }
    table.map(|_| Ledger(rolls)).ok_or_else(|| LineError::new(1, OPENING))
}

fn open(chips: &str) -> Result<Table, String> {
    Table::new(parse_chips(chips)?).map_err(|refusal| refusal.to_string())
}

fn bet(table: &mut Table, words: &[&str]) -> Result<(), String> {
    const NO_STAKE: &str = "a bet ends with its stake, such as `bet place 6 12`";
    let (stake, name) = words.split_last().filter(|(_, name)| !name.is_empty()).ok_or(NO_STAKE)?;
    let bet = name.join(" ").parse::<Bet>().map_err(|unknown| match words.join(" ").parse::<Bet>() {
        Ok(_) => NO_STAKE.to_owned(),
        Err(_) => unknown.to_string(),
    })?;
    let made = table.bet(bet, parse_chips(stake)?);
    made.map(drop).map_err(|refusal| format!("{bet} is refused: {refusal}"))
}

fn roll(table: &mut Table, faces: &[&str]) -> Result<Dealt, String> {
    let faces: Vec<&str> =
        faces.iter().flat_map(|word| word.split([',', '、'])).filter(|face| !face.is_empty()).collect();
    let dice = match faces[..] {
        [first, second] => first.parse().ok().zip(second.parse().ok()).and_then(|(a, b)| Dice::new(a, b)),
        _ => None,
    };
    let dice = dice.ok_or("a roll gives two faces from 1 to 6, such as `roll 3 4`")?;
    let mut settled = Vec::new();
    table.roll(dice, |bet| settled.push(bet)).map_err(|refusal| refusal.to_string())?;
    Ok(Dealt { dice, settled, point: table.point(), rack: table.rack() })
}
