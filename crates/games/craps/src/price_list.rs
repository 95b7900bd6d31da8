//! Every bet's prices, chance and house edge.

use std::fmt;
use std::num::NonZeroU32;

use serde::Serialize;

use crate::odds::{Odds, edge_with_full_odds};
use crate::rules::classic::STAKE_STEP;
use crate::rules::{Bet, Chips, House, Number};

/// Every bet's exact odds. It displays as a table, and serialises as `craps odds --json` prints it.
///
/// ```
/// use parlor_craps::{House, PriceList};
///
/// assert!(PriceList::in_house(House::default(), None).to_string().contains("244/495"));
/// ```
#[derive(Debug, Serialize)]
pub struct PriceList {
    bets: Vec<Row>,
    with_full_odds: Vec<LineRow>,
}

/// A line bet and all the odds that the house takes behind it, over all that is wagered on both.
#[derive(Debug, Serialize)]
struct LineRow {
    bet: Bet,
    odds: String,
    edge: String,
    edge_percent: f64,
}

#[derive(Debug, Serialize)]
struct Row {
    bet: String,
    /// For odds behind the line, whose price depends on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Number>,
    pays: Vec<String>,
    /// The stake that the edge is for.
    stake: Chips,
    /// The least stake from that one up of which no win is rounded down.
    pays_in_full: Chips,
    chance: String,
    edge: String,
    edge_percent: f64,
}

impl Row {
    fn new(bet: String, point: Option<Number>, odds: &Odds, stake: Option<Chips>) -> Self {
        let stake = stake.unwrap_or_else(|| odds.exact_stake());
        let edge = odds.edge_on(stake);
        Self {
            bet,
            point,
            pays: odds.payouts.iter().map(ToString::to_string).collect(),
            stake,
            pays_in_full: odds.full_stake(stake),
            chance: odds.chance.to_string(),
            edge: edge.to_string(),
            edge_percent: edge.to_f64() * 100.0,
        }
    }
}

impl PriceList {
    /// Prices the bets that `house` offers, whatever its minimum and maximum, by applying the rules to all 36 rolls
    /// in each state that a bet can reach.
    ///
    /// A `stake` has its wins and commission rounded as at the table, and Classic is listed only if it takes that
    /// stake. Without one, each bet is priced at the least stake that leaves nothing to round.
    pub fn in_house(house: House, stake: Option<NonZeroU32>) -> Self {
        let stake = stake.map(|stake| Chips::from(stake.get()));
        let mut rows = Vec::new();
        if stake.is_none_or(|stake| stake.is_multiple_of(STAKE_STEP)) {
            rows.push(Row::new("classic".to_owned(), None, &Odds::classic(), stake));
        }
        for bet in house.bets().filter(|bet| bet.can_be_made()) {
            let points = if bet.is_line_odds() {
                house.numbers().iter().copied().map(Some).collect()
            } else {
                vec![None]
            };
            let row = |point| Row::new(bet.to_string(), point, &Odds::on_point(bet, house, point), stake);
            rows.extend(points.into_iter().map(row));
        }
        let lines = [(Bet::Pass, Bet::PassOdds), (Bet::DontPass, Bet::DontPassOdds)];
        let with_full_odds = lines.into_iter().filter(|line| house.offers(line.0)).map(|(bet, odds)| {
            let edge = edge_with_full_odds(odds, house, stake);
            LineRow {
                bet,
                odds: house.odds.to_string(),
                edge: edge.to_string(),
                edge_percent: edge.to_f64() * 100.0,
            }
        });
        Self { bets: rows, with_full_odds: with_full_odds.collect() }
    }
}

impl fmt::Display for PriceList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<26}{:<18}{:>10}{:>12}", "bet", "pays", "on stake", "in full on")?;
        write!(f, "{:>12}  {:<10}  chance to win", "house edge", "exactly")?;
        for Row { bet, point, pays, stake, pays_in_full, chance, edge, edge_percent } in &self.bets {
            let name = point.map_or(bet.clone(), |point| format!("{bet} (point {point})"));
            write!(f, "\n{name:<26}{:<18}{stake:>10}{pays_in_full:>12}", pays.join(" "))?;
            write!(f, "{edge_percent:>11.3}%  {edge:<10}  {chance}")?;
        }
        writeln!(f)?;
        for LineRow { bet, odds, edge, edge_percent } in &self.with_full_odds {
            write!(f, "\n{bet} with {odds} odds: {edge_percent:.3}% of all that is wagered, exactly {edge}")?;
        }
        Ok(())
    }
}
