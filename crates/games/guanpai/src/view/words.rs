//! The rules' terms in the player's language.

use parlor_engine::Texts;

use crate::rules::{Kind, Level, Refusal, Runs, Setup};

pub(super) fn kind(kind: Kind, texts: &Texts) -> String {
    texts.get(&format!("kind-{}", kind.name())).into_owned()
}

pub(super) fn level(level: Level, texts: &Texts) -> String {
    texts.get(&format!("bot-{}", level.name())).into_owned()
}

/// The name of the opponent, unless that is a person.
pub(super) fn opponent(setup: Setup, texts: &Texts) -> Option<String> {
    match setup.rival() {
        Some(rival) => Some(texts.get(&rival.key()).into_owned()),
        None => setup.bot.map(|bot| level(bot, texts)),
    }
}

pub(super) fn table_rules(setup: Setup, texts: &Texts) -> String {
    let mode = texts.get(match setup {
        Setup { daily: Some(_), .. } => "mode-daily",
        Setup { deal: Some(_), .. } => "mode-winnable",
        Setup { hidden: true, .. } => "mode-hidden",
        _ => "mode-classic",
    });
    let runs = texts.get(if setup.runs == Runs::ToAce { "runs-to-ace" } else { "runs-to-two" });
    format!("{mode} · {runs}")
}

pub(super) fn refusal(refusal: Refusal, texts: &Texts) -> String {
    let key = match refusal {
        Refusal::Over => "why-over",
        Refusal::NotYourTurn => "why-not-your-turn",
        Refusal::MustLead => "why-must-lead",
        Refusal::NotHeld | Refusal::HiddenDeal => "why-not-held",
        Refusal::NoCards => "why-no-cards",
        Refusal::ExtraCards => "why-extra-cards",
        Refusal::JokerInRun => "why-joker-in-run",
        Refusal::NotInARow => "why-not-in-a-row",
        Refusal::TwoInRun => "why-two-in-run",
        Refusal::ShortStraight => "why-short-straight",
        Refusal::TooLow => "why-too-low",
        Refusal::WrongKind(Kind::Rocket) => "why-rocket",
        Refusal::WrongKind(Kind::Bomb) => "why-bomb",
        Refusal::WrongKind(wanted) => {
            return texts.with("why-wrong-kind", &[("kind", kind(wanted, texts).to_lowercase().into())]);
        }
        Refusal::WrongLength(count) => {
            return texts.with("why-wrong-length", &[("count", u32::from(count).into())]);
        }
    };
    texts.get(key).into_owned()
}
