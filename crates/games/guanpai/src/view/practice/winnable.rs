//! The mode that plays a deal which is proved winnable. It is apart from the running score.

use parlor_engine::{Outcome, Profile, Seat, Texts};

use crate::rules::{Level, Runs, Seen, Setup};
use crate::study::winnable_deals;
use crate::view::Preferences;

pub(in crate::view) const MODE: &str = "winnable";

/// The proof holds against any defence, so the best bot defends.
pub(in crate::view) fn setup(index: usize) -> Setup {
    Setup {
        runs: Runs::ToTwo,
        bot: Some(Level::Master),
        deal: winnable_deals().nth(index),
        ..Setup::default()
    }
}

/// The deal to play after the game `last`: the same again, unless it was won.
pub(in crate::view) fn following(last: &Seen) -> usize {
    (index_of(last).unwrap_or(0) + usize::from(is_won(last))) % winnable_deals().count()
}

/// Adapts the outcome of an ordinary game.
pub(in crate::view) fn outcome(outcome: Outcome, seen: &Seen, texts: &Texts) -> Outcome {
    outcome.board("winnable-board").again(texts.get(if is_won(seen) { "next-deal" } else { "same-deal" }))
}

pub(in crate::view) fn conclude(seen: &Seen, profile: &mut Profile<Preferences>) {
    if let Some(index) = index_of(seen).filter(|_| is_won(seen)) {
        profile.update(move |preferences| preferences.practice.win_deal(index));
    }
}

fn index_of(seen: &Seen) -> Option<usize> {
    winnable_deals().position(|deal| Some(deal) == seen.setup.deal)
}

fn is_won(seen: &Seen) -> bool {
    seen.ending.is_some_and(|ending| ending.winner == Seat(0))
}
