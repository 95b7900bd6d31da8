//! How a match went: its headline, score and figures.

use parlor_engine::{Outcome, Seat, Standing, Texts, Verdict};

use super::players::Players;
use crate::review::{MAX_STARS, Review};
use crate::rules::{Fate, Walk};
use crate::setup::Setup;
use crate::shipped::JOURNEY;

const POINTS_FOR_HOME: i64 = 1000;
const POINTS_PER_STAR: i64 = 500;
const POINTS_PER_ROLL: i64 = 25;
const MIN_POINTS_FOR_HOME: i64 = 100;
/// The daily board scores choices far more than luck.
const DAILY_POINTS_FOR_CHOICES: f64 = 1000.0;
const DAILY_POINTS_PER_HINT: f64 = 50.0;
const DAILY_POINTS_FOR_HOME: i64 = 100;

/// The seat that the result is about: the winner, if they share this machine with `seat`, or else `seat`.
pub(super) fn featured_seat(walk: &Walk, seat: usize, players: &Players) -> usize {
    let is_here = |seat| players.is_here(&walk.setup, seat);
    walk.standings.winner().filter(|&winner| is_here(winner) && is_here(seat)).unwrap_or(seat)
}

/// The message that says whether it was luck or choice.
pub(super) fn verdict_message(review: &Review, setup: &Setup) -> &'static str {
    match (review.has_won, review.has_chosen_well()) {
        _ if setup.board.draft().spares.is_empty() => "review-no-choice",
        (true, true) => "review-won-well",
        (true, false) => "review-won-by-luck",
        (false, true) => "review-lost-by-luck",
        (false, false) => "review-lost-by-choice",
    }
}

/// The stars of a walk that is played for them.
pub(super) fn stars(review: &Review, setup: &Setup) -> Option<u8> {
    (setup.level().is_some() || setup.is_daily()).then(|| review.stars())
}

fn score(review: &Review, setup: &Setup) -> i64 {
    if setup.is_daily() {
        let earned = DAILY_POINTS_FOR_CHOICES * (1.0 - review.judged_cost());
        let for_choices = (earned - DAILY_POINTS_PER_HINT * f64::from(review.hints)).max(0.0).round() as i64;
        return for_choices + i64::from(review.has_won) * DAILY_POINTS_FOR_HOME;
    }
    let for_home = match setup.second_go {
        _ if !review.has_won => 0,
        Some(_) => MIN_POINTS_FOR_HOME,
        None => (POINTS_FOR_HOME - POINTS_PER_ROLL * review.rolls.len() as i64).max(MIN_POINTS_FOR_HOME),
    };
    for_home + POINTS_PER_STAR * i64::from(stars(review, setup).unwrap_or(0))
}

pub(super) fn outcome(walk: &Walk, seat: usize, players: &Players, texts: &Texts) -> Outcome {
    let setup = &walk.setup;
    let review = Review::new(walk, featured_seat(walk, seat, players));
    let outcome = if walk.standings.is_race() {
        race_outcome(walk, &review, players, texts)
    } else {
        solo_outcome(setup, &review, texts)
    };
    outcome.board(setup.id.as_ref().map_or_else(|| setup.board.name().to_owned(), |id| format!("board-{id}")))
}

fn solo_outcome(setup: &Setup, review: &Review, texts: &Texts) -> Outcome {
    let is_last_level = setup.level() == Some(JOURNEY.len() - 1);
    let stars = stars(review, setup);
    let has_second_go = review.second_go(setup).is_some();
    let headline = match review.has_won {
        true if is_last_level => "result-journey-done",
        true => "home",
        false if stars.is_some() && review.has_chosen_well() => "result-unlucky",
        false => "lost",
    };
    let remark = match (setup.board.draft().spares.is_empty(), review.has_won) {
        _ if has_second_go => "result-second-go",
        (true, true) => "result-kind-die",
        (true, false) => "result-unkind-die",
        (false, _) => verdict_message(review, setup),
    };
    let outcome = if setup.level().is_some() && !review.has_won {
        Outcome::unscored(Verdict::Lost)
    } else {
        Outcome::new(Verdict::won_if(review.has_won), score(review, setup))
    };
    let mut outcome = outcome.headline(texts.get(headline)).remark(texts.get(remark)).picture();
    if let Some(stars) = stars.filter(|_| review.has_won) {
        let row: String = (0..MAX_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect();
        outcome = outcome.fact(texts.get("fact-stars"), row);
    }
    if outcome.score().is_some() {
        outcome = outcome.fact(texts.get("fact-rolls"), review.rolls.len());
    }
    match (setup.level(), review.has_won) {
        (Some(_), true) if !is_last_level => outcome.again(texts.get("next-level")),
        (Some(_), false) => outcome.again(texts.get(if has_second_go { "another-go" } else { "try-again" })),
        _ => outcome,
    }
}

fn race_outcome(walk: &Walk, review: &Review, players: &Players, texts: &Texts) -> Outcome {
    let setup = &walk.setup;
    let seats = 0..setup.players.len();
    let winner = walk.standings.winner();
    let headline = match winner {
        Some(winner) if players.is_you(setup, winner) => texts.get("result-you-first").into_owned(),
        Some(winner) => texts.with("result-first", &[("name", players.name(setup, winner, texts).into())]),
        None => texts.get("result-nobody").into_owned(),
    };
    let is_shared = players.seats_here(setup).count() > 1;
    let verdict = match winner {
        None => Verdict::Drawn,
        Some(_) if is_shared && review.has_won => Verdict::Played,
        Some(_) => Verdict::won_if(review.has_won),
    };
    // A shorter way home would top the records.
    let has_head_start = seats.clone().any(|seat| setup.first_cell(seat) > 0);
    let outcome = if is_shared || has_head_start {
        Outcome::unscored(verdict)
    } else {
        Outcome::new(verdict, score(review, setup))
    };
    let standing = |seat: usize| {
        let walker = walk.standings.walkers()[seat];
        let to_go = setup.board.draft().home() - walker.situation.cell;
        let note = match walker.fate {
            Some(Fate::Home) => texts.get("home").into_owned(),
            Some(Fate::PastHome | Fate::InPit) => texts.get("lost").into_owned(),
            Some(Fate::OutOfRolls) | None => texts.with("standing-to-go", &[("count", to_go.into())]),
        };
        // The top step is for getting home.
        let place = 1 + walk.standings.place(seat) + usize::from(winner.is_none());
        Standing::new(Seat(seat as u16), place as u16, players.name(setup, seat, texts)).note(note)
    };
    outcome.headline(headline).standings(seats.map(standing))
}
