//! `craps settle`

use std::path::PathBuf;

use parlor_craps::{Dealt, Fate, MAX_SCRIPT_BYTES, Settlement, settle};
use parlor_shell::{Failure, print_line, read_file};

#[derive(clap::Args)]
pub(crate) struct Settle {
    /// A file of lines such as `bankroll 1000`, `bet pass 10` and `roll 3 4`
    script: PathBuf,
    /// Print only the rack after each roll, as JSON
    #[arg(long)]
    json: bool,
}

impl Settle {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let script = read_file(&self.script, MAX_SCRIPT_BYTES)?;
        let rolls = settle(&script).map_err(|error| Failure::in_file(&self.script, error))?;
        if self.json {
            let racks: Vec<_> = rolls.iter().map(|roll| roll.rack).collect();
            return crate::print_json(&serde_json::json!({ "rack": racks }));
        }
        print_line("dice  total  point        rack")?;
        rolls.iter().map(describe_roll).try_for_each(print_line)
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
