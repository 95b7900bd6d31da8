//! The ladder: matches of several deals, against opponents who get harder.

mod progress;
mod remarks;
mod screen;

use parlor_engine::{Outcome, Seat, Texts};
pub(super) use progress::Ladder;
pub(super) use remarks::Remark;
pub(super) use screen::LadderScreen;

use crate::rules::{Seen, Standing};

pub(super) const MODE: &str = "ladder";
const PLAYER: Seat = Seat(0);

/// How the match stands, with this deal scored once it has ended.
pub(super) fn standing(seen: &Seen) -> Option<Standing> {
    let before = seen.setup.ladder?;
    Some(seen.ending.map_or(before, |ending| before.after(ending.winner == PLAYER, ending.points.into())))
}

/// Adds the match's score to a deal's `outcome`, and says so if that ends the match.
pub(super) fn outcome(outcome: Outcome, standing: Standing, texts: &Texts) -> Outcome {
    let Standing { rival, points: [yours, theirs] } = standing;
    let label = texts.with("ladder-target", &[("points", rival.target().into())]);
    let outcome = outcome.fact(label, format!("{yours} : {theirs}"));
    let (headline, again) = match standing.is_won() {
        None => return outcome.again(texts.get("ladder-next-deal")),
        Some(false) => ("ladder-lost", "ladder-rematch"),
        Some(true) if rival.above().is_some() => ("ladder-won", "ladder-next-rival"),
        Some(true) => ("ladder-topped", "ladder-rematch"),
    };
    outcome
        .headline(texts.with(headline, &[("name", texts.get(&rival.key()).into())]))
        .again(texts.get(again))
}

/// The opponent and the score, for the button that continues a deal.
pub(super) fn progress(Standing { rival, points: [yours, theirs] }: Standing, texts: &Texts) -> String {
    format!("{} · {yours} : {theirs}", texts.get(&rival.key()))
}

/// Whether giving the deal up for `points` would also lose the match.
pub(super) fn is_match_at_stake(seen: &Seen, points: u32) -> bool {
    seen.setup.ladder.is_some_and(|standing| standing.after(false, points as u16).is_won() == Some(false))
}
