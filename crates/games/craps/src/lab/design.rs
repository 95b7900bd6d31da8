//! A system as it is built on the felt, and the strategy file that says the same.

use std::fmt::Write;

use toml::Value;

use crate::rules::{Bet, Chips, Dice, Number, Table};

/// The chips that there are to lay a system out with.
const RACK: Chips = 100_000;
/// The stake of odds that are at the table's limit, whatever the point.
const MAX_ODDS: Chips = Chips::MAX;
/// The choices of odds behind come bets, in times the flat bet.
pub(crate) const COME_ODDS: [Chips; 4] = [0, 1, 2, MAX_ODDS];
pub(crate) const MAX_COME_BETS: usize = 6;
/// The point that stands for any. It takes the most odds.
const SAMPLE_POINT: Number = Number::Six;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Design {
    pub(crate) name: String,
    /// The stakes of each [`Moment`].
    stakes: [Vec<(Bet, Chips)>; 2],
    progressions: Vec<(Bet, Progression)>,
    /// How many come bets may travel beside the first.
    pub(crate) more_come_bets: usize,
    /// An index into [`COME_ODDS`].
    pub(crate) come_odds: usize,
    pub(crate) stop_loss: Option<Chips>,
    pub(crate) goal: Option<Chips>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    ComeOut,
    PointOn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progression {
    #[default]
    Flat,
    /// One more first stake after a win, and back to it after a loss.
    Press,
    /// Double after a loss, and back after a win.
    Martingale,
    /// One more after a loss, and one less after a win.
    DAlembert,
}

impl Progression {
    pub(crate) const ALL: [Self; 4] = [Self::Flat, Self::Press, Self::Martingale, Self::DAlembert];

    /// Its `after-win` and `after-loss`.
    fn steps(self, stake: Chips) -> Option<[String; 2]> {
        match self {
            Self::Flat => None,
            Self::Press => Some([format!("plus {stake}"), "reset".to_owned()]),
            Self::Martingale => Some(["reset", "times 2"].map(str::to_owned)),
            Self::DAlembert => Some([format!("minus {stake}"), format!("plus {stake}")]),
        }
    }
}

fn is_line(bet: Bet) -> bool {
    matches!(bet, Bet::Pass | Bet::DontPass)
}

fn is_come(bet: Bet) -> bool {
    matches!(bet, Bet::Come | Bet::DontCome)
}

impl Design {
    /// The felt at `moment`. With a point on, it has the come-out's line bets too.
    pub(crate) fn table(&self, moment: Moment) -> Table {
        let mut table = Table::default();
        table.refill(RACK);
        let place = |table: &mut Table, &(bet, stake): &(Bet, Chips)| {
            // Odds whose flat bet has gone are refused, and so drop out.
            table.bet(bet, stake.min(table.limit(bet).unwrap_or(0))).ok();
        };
        for stake in self.stakes[0].iter().filter(|stake| moment == Moment::ComeOut || is_line(stake.0)) {
            place(&mut table, stake);
        }
        if moment == Moment::PointOn {
            table.roll(Dice::making(SAMPLE_POINT), drop).ok();
            for stake in &self.stakes[1] {
                place(&mut table, stake);
            }
        }
        table
    }

    /// Takes the bets of `moment` from the felt.
    pub(crate) fn set(&mut self, moment: Moment, table: &Table) {
        let is_max = |bet: Bet, stake| bet.flat().is_some() && table.limit(bet) == Ok(stake);
        let bets = table.bets().filter(|&(bet, _)| moment == Moment::ComeOut || !is_line(bet));
        self.stakes[moment as usize] =
            bets.map(|(bet, stake)| (bet, if is_max(bet, stake) { MAX_ODDS } else { stake })).collect();
    }

    /// Each bet but the odds, once.
    pub(crate) fn flat_bets(&self) -> Vec<Bet> {
        let mut bets: Vec<Bet> = self.stakes.iter().flatten().map(|stake| stake.0).collect();
        bets.retain(|bet| bet.flat().is_none());
        bets.sort_by_key(|bet| bet.index());
        bets.dedup();
        bets
    }

    pub(crate) fn has_come_bets(&self) -> bool {
        self.stakes[1].iter().any(|stake| is_come(stake.0))
    }

    pub(crate) fn progression(&self, bet: Bet) -> Progression {
        self.progressions.iter().find(|known| known.0 == bet).map_or(Progression::Flat, |known| known.1)
    }

    pub(crate) fn set_progression(&mut self, bet: Bet, progression: Progression) {
        self.progressions.retain(|known| known.0 != bet);
        self.progressions.push((bet, progression));
    }

    /// The strategy file.
    pub(crate) fn to_toml(&self) -> String {
        let mut file = format!("version = 1\nname = {}\n", Value::from(self.name.trim()));
        let mut add = |line: std::fmt::Arguments| _ = writeln!(file, "{line}");
        for (key, chips) in [("stop-loss", self.stop_loss), ("goal", self.goal)] {
            if let Some(chips) = chips {
                add(format_args!("{key} = {chips}"));
            }
        }
        let opening = |bet: &dyn std::fmt::Display, stake: Chips| match stake {
            MAX_ODDS => format!("\n[[bets]]\nbet = \"{bet}\"\nstake = \"max\""),
            _ => format!("\n[[bets]]\nbet = \"{bet}\"\nstake = {stake}"),
        };
        for (stakes, when) in self.stakes.iter().zip(["point-off", "point-on"]) {
            for &(bet, stake) in stakes {
                let is_in_both = self.stakes.iter().all(|stakes| stakes.contains(&(bet, stake)));
                if is_in_both && when == "point-on" {
                    continue;
                }
                add(format_args!("{}", opening(&bet, stake)));
                if !is_in_both && !is_line(bet) && !is_come(bet) && bet.flat().is_none() {
                    add(format_args!("when = \"{when}\""));
                    let is_in_other =
                        self.stakes.iter().all(|stakes| stakes.iter().any(|other| other.0 == bet));
                    // Otherwise it would stay up on the felt that does not have it.
                    if bet.can_be_called() && !is_in_other {
                        add(format_args!("take-down = true"));
                    }
                }
                if let Some([after_win, after_loss]) = self.progression(bet).steps(stake) {
                    add(format_args!("after-win = \"{after_win}\"\nafter-loss = \"{after_loss}\""));
                }
                if is_come(bet) {
                    add(format_args!("come-bets-below = {}", self.more_come_bets + 1));
                    if self.come_odds > 0 {
                        let odds = COME_ODDS[self.come_odds].saturating_mul(stake);
                        add(format_args!("{}", opening(&format_args!("odds {bet}"), odds)));
                    }
                }
            }
        }
        file
    }

    /// Reads a file that [`to_toml`](Self::to_toml) wrote. Any other may say more than the felt can show.
    pub(crate) fn from_toml(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?;
        let file: Value = toml::from_str(text).ok()?;
        let whole = |table: &Value, key: &str| Chips::try_from(table.get(key)?.as_integer()?).ok();
        let mut design = Self {
            name: file.get("name")?.as_str()?.to_owned(),
            stop_loss: whole(&file, "stop-loss"),
            goal: whole(&file, "goal"),
            ..Self::default()
        };
        for entry in file.get("bets")?.as_array()? {
            let word = |key: &str| entry.get(key).and_then(Value::as_str);
            let stake = whole(entry, "stake").unwrap_or(MAX_ODDS);
            let Ok(bet) = word("bet")?.parse::<Bet>() else {
                // The odds behind every come bet follow that bet.
                let flat = design.stakes[1].last()?.1;
                design.come_odds = COME_ODDS.iter().position(|times| times.saturating_mul(flat) == stake)?;
                continue;
            };
            let moments: &[Moment] = match word("when") {
                Some("point-off") => &[Moment::ComeOut],
                Some(_) => &[Moment::PointOn],
                None if is_line(bet) => &[Moment::ComeOut],
                None if is_come(bet) || bet.flat().is_some() => &[Moment::PointOn],
                None => &[Moment::ComeOut, Moment::PointOn],
            };
            for &moment in moments {
                design.stakes[moment as usize].push((bet, stake));
            }
            let is_it = |progression: &Progression| {
                progression.steps(stake).is_some_and(|steps| word("after-win") == Some(&steps[0]))
            };
            if let Some(progression) = Progression::ALL.into_iter().find(is_it) {
                design.set_progression(bet, progression);
            }
            if let Some(count) = whole(entry, "come-bets-below") {
                design.more_come_bets = (count as usize).clamp(1, MAX_COME_BETS) - 1;
            }
        }
        // What the felt cannot hold drops out here, and the file then differs.
        for moment in [Moment::ComeOut, Moment::PointOn] {
            design.set(moment, &design.table(moment));
        }
        (design.to_toml() == text).then_some(design)
    }
}
