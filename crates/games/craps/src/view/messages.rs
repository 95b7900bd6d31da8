//! Bets, rolls and refusals, in the player's language.

use parlor_engine::figures::grouped;
use parlor_engine::{Arg, Texts};

use super::purse::LoggedRoll;
use crate::rules::classic::Call;
use crate::rules::{Bet, Commission, House, OddsLimit, Refusal};

pub(super) fn name(bet: Bet, texts: &Texts) -> String {
    of_bet("bet", bet, texts)
}

pub(super) fn about(bet: Bet, texts: &Texts) -> String {
    of_bet("about", bet, texts)
}

/// Like [`about`], where the rules of `house` may differ from the usual.
pub(super) fn about_in(house: House, bet: Bet, texts: &Texts) -> String {
    match (bet, house.odds) {
        (Bet::PassOdds | Bet::DontPassOdds, OddsLimit::Times(times)) => {
            let key = if bet.is_dont() { "times-odds-dont-pass" } else { "times-odds-pass" };
            texts.with(key, &[("times", u32::from(times).into())])
        }
        (Bet::Pass | Bet::PassOdds | Bet::Fire, _) if house.crapless => of_bet("crapless", bet, texts),
        (Bet::Buy(_) | Bet::Lay(_), _) if house.commission == Commission::OnWin => {
            of_bet("on-win", bet, texts)
        }
        (Bet::Field, _) if house.field_12 == 3 => of_bet("triple", bet, texts),
        _ => about(bet, texts),
    }
}

fn of_bet(prefix: &str, bet: Bet, texts: &Texts) -> String {
    let numbers: Vec<(&str, Arg)> =
        ["n", "m"].into_iter().zip(bet.numbers().into_iter().map(Arg::from)).collect();
    texts.with(&format!("{prefix}-{}", bet.kind().replace(' ', "-")), &numbers)
}

/// Joins two sentences, with a space if the language has one there.
pub(super) fn sentences(first: &str, second: &str, texts: &Texts) -> String {
    texts.with("sentences", &[("first", first.into()), ("second", second.into())])
}

pub(super) fn refusal(refusal: Refusal, texts: &Texts) -> String {
    let key = match refusal {
        Refusal::BeyondRack { cost, rack } => {
            return texts
                .with("refused-rack", &[("cost", grouped(cost).into()), ("rack", grouped(rack).into())]);
        }
        Refusal::BeyondOdds { limit } => {
            return texts.with("refused-odds", &[("limit", grouped(limit).into())]);
        }
        Refusal::BelowMinimum { minimum } => {
            return texts.with("refused-minimum", &[("limit", grouped(minimum).into())]);
        }
        Refusal::AboveMaximum { maximum } => {
            return texts.with("refused-maximum", &[("limit", grouped(maximum).into())]);
        }
        Refusal::AlwaysWorks => "refused-always-works",
        Refusal::PointIsOn => "refused-point-on",
        Refusal::PointIsOff => "refused-point-off",
        Refusal::NoFlatBet => "refused-no-flat",
        Refusal::ShooterHasRolled => "refused-has-rolled",
        Refusal::NotAfterSeven => "refused-not-after-seven",
        Refusal::NothingThere => "refused-nothing",
        Refusal::MustStay | Refusal::OnlyTravels => "refused-must-stay",
        Refusal::ZeroStake
        | Refusal::NotMultipleOfFour
        | Refusal::NotNow
        | Refusal::BankBroken
        | Refusal::OnlyCrapless
        | Refusal::NoDontSide
        | Refusal::BetsAreUp
        | Refusal::NoSuchHouse => "refused-other",
    };
    texts.get(key).into_owned()
}

/// What a roll of Classic did, from the messages that start with `prefix`.
pub(super) fn roll_result(roll: &LoggedRoll, prefix: &str, texts: &Texts) -> String {
    let word = match roll.call() {
        Call::Natural => "natural",
        Call::Craps => "craps",
        Call::Noted(_) => "noted",
        Call::Matched(_) => "matched",
        Call::Missed(_) => "missed",
    };
    let noted = roll.call().noted().map_or(0, u8::from);
    let chips = grouped(roll.net.unsigned_abs());
    let values = [("total", roll.dice.total().into()), ("noted", noted.into()), ("chips", chips.into())];
    texts.with(&format!("{prefix}-{word}"), &values)
}

#[cfg(test)]
mod tests {
    use parlor_engine::{Language, View};

    use super::*;

    #[test]
    fn every_bet_is_named_and_explained() {
        let texts = Texts::new(crate::view::Craps::MESSAGES, Language::ENGLISH);
        let other = House { crapless: true, field_12: 3, commission: Commission::OnWin, ..House::USUAL };
        for &bet in Bet::EVERY {
            for house in [other, House { odds: OddsLimit::Times(2), ..other }] {
                assert!(!about_in(house, bet, &texts).contains('⟦'), "{bet}");
            }
            assert!(!(name(bet, &texts) + &about(bet, &texts)).contains('⟦'), "{bet}");
        }
    }
}
