//! `craps odds`

use parlor_craps::{Bet, Number, Odds};
use parlor_shell::{Failure, print_line};
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct ListOdds {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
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

impl ListOdds {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let mut rows = vec![Row::new("classic".to_owned(), None, &Odds::classic())];
        for &bet in Bet::EVERY.iter().filter(|bet| bet.can_be_made()) {
            let is_on_line = matches!(bet, Bet::PassOdds | Bet::DontPassOdds);
            let points = if is_on_line { Number::ALL.map(Some).to_vec() } else { vec![None] };
            let row = |point| Row::new(bet.to_string(), point, &Odds::on_point(bet, point));
            rows.extend(points.into_iter().map(row));
        }
        if self.json {
            return crate::print_json(&serde_json::json!({ "bets": rows }));
        }
        print_line(format!(
            "{:<26}{:<18}{:>10}  {:<10}  chance to win",
            "bet", "pays", "house edge", "exactly"
        ))?;
        rows.iter().try_for_each(|Row { bet, point, pays, chance, edge, edge_percent }| {
            let name = point.map_or(bet.clone(), |point| format!("{bet} (point {point})"));
            print_line(format!("{name:<26}{:<18}{edge_percent:>9.3}%  {edge:<10}  {chance}", pays.join(" ")))
        })
    }
}
