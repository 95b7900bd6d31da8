//! The daily challenge: a short run of dice, with chips of its own and a goal.

use parlor_engine::figures::grouped;
use parlor_engine::{Arg, Outcome, Rng, Texts, Verdict};

use super::casino::{Goal, Guide, Note};
use crate::rules::{Challenge, Chips, House, Mode, OddsLimit, Setup, Turn};

const HOUSES: [House; 4] = [
    House::USUAL,
    House { odds: OddsLimit::Times(10), ..House::USUAL },
    House { odds: OddsLimit::Times(2), field_12: 3, ..House::USUAL },
    House { crapless: true, ..House::USUAL },
];

/// The maximum keeps one bet on the line from deciding the day.
pub(super) fn setup(rng: &mut Rng) -> Setup {
    let rack = 100 * rng.int(2..=5) as Chips;
    let house = House { maximum: Some(rack / 4), ..HOUSES[rng.int(0..=3) as usize] };
    let challenge = Challenge { goal: rack + rack / 2, rolls: 5 * rng.int(4..=6) as u32 };
    Setup { challenge: Some(challenge), ..Setup::new(Mode::Casino, rack).in_house(house) }
}

fn values(turn: &Turn, challenge: Challenge) -> [(&'static str, Arg<'static>); 7] {
    [
        ("start", grouped(turn.setup.rack).into()),
        ("goal", grouped(challenge.goal).into()),
        ("chips", grouped(turn.worth()).into()),
        ("gap", grouped(turn.worth().abs_diff(challenge.goal)).into()),
        ("limit", grouped(turn.setup.house.maximum.unwrap_or(turn.setup.rack)).into()),
        ("roll", turn.rolls.into()),
        ("rolls", challenge.rolls.into()),
    ]
}

/// Sets the task before the first roll. Someone who is watching has no buttons to count on, and so keeps the note.
pub(super) fn guide(turn: &Turn, challenge: Challenge, is_playing: bool, texts: &Texts) -> Guide {
    let say = |key| texts.with(key, &values(turn, challenge));
    let heading = if turn.rolls == 0 { "challenge-task" } else { "challenge-progress" };
    let note = || Note { heading: say(heading), body: say("challenge-rules") };
    Guide {
        goal: Some(Goal { chips: challenge.goal, rolls_left: challenge.rolls.saturating_sub(turn.rolls) }),
        call: (turn.rolls == 0).then(|| say("challenge-call")),
        note: (turn.rolls == 0 || !is_playing).then(note),
        is_note_new: !is_playing,
        ..Guide::default()
    }
}

pub(super) fn progress(turn: &Turn, challenge: Challenge, texts: &Texts) -> String {
    texts.with("challenge-progress", &values(turn, challenge))
}

/// The score is the chips that are left.
pub(super) fn outcome(turn: &Turn, challenge: Challenge, texts: &Texts) -> Outcome {
    let chips = turn.worth();
    let [headline, remark] = match chips {
        0 => ["result-broke", "challenge-broke"],
        _ if chips >= challenge.goal => ["challenge-made", "challenge-won"],
        _ if chips > turn.setup.rack => ["challenge-missed", "challenge-ahead"],
        _ => ["challenge-missed", "challenge-behind"],
    };
    Outcome::new(Verdict::won_if(chips >= challenge.goal), chips as i64)
        .headline(texts.get(headline))
        .remark(texts.with(remark, &values(turn, challenge)))
        .picture()
}
