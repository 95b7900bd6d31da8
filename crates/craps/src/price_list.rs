//! Every bet's prices, chance and house edge.

use std::fmt;

use serde::Serialize;

use crate::odds::Odds;
use crate::rules::{Bet, Number};

/// Every bet's exact odds. It displays as a table, and serialises as `craps odds --json` prints it.
///
/// ```
/// assert!(parlor_craps::PriceList::work_out().to_string().contains("244/495"));
/// ```
#[derive(Debug, Serialize)]
pub struct PriceList {
    bets: Vec<Row>,
}

#[derive(Debug, Serialize)]
struct Row {
    bet: String,
    /// For odds behind the line, whose price depends on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Number>,
    pays: Vec<String>,
    chance: String,
    edge: String,
    edge_percent: f64,
}

impl Row {
    fn new(bet: String, point: Option<Number>, odds: &Odds) -> Self {
        Self {
            bet,
            point,
            pays: odds.payouts.iter().map(ToString::to_string).collect(),
            chance: odds.chance.to_string(),
            edge: odds.edge.to_string(),
            edge_percent: odds.edge.to_f64() * 100.0,
        }
    }
}

impl PriceList {
    /// Puts all 36 rolls to the rules, in each state that each bet can reach.
    pub fn work_out() -> Self {
        let mut rows = vec![Row::new("classic".to_owned(), None, &Odds::classic())];
        for &bet in Bet::EVERY.iter().filter(|bet| bet.can_be_made()) {
            let points = if bet.is_line_odds() { Number::ALL.map(Some).to_vec() } else { vec![None] };
            let row = |point| Row::new(bet.to_string(), point, &Odds::on_point(bet, point));
            rows.extend(points.into_iter().map(row));
        }
        Self { bets: rows }
    }
}

impl fmt::Display for PriceList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<26}{:<18}{:>10}  {:<10}  chance to win", "bet", "pays", "house edge", "exactly")?;
        self.bets.iter().try_for_each(|Row { bet, point, pays, chance, edge, edge_percent }| {
            let name = point.map_or(bet.clone(), |point| format!("{bet} (point {point})"));
            write!(f, "\n{name:<26}{:<18}{edge_percent:>9.3}%  {edge:<10}  {chance}", pays.join(" "))
        })
    }
}
