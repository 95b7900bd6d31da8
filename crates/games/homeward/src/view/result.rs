//! How a match went: its headline, score and figures.

use parlor_engine::{Outcome, Texts, Verdict};

use super::company::Company;
use super::labels;
use crate::review::{MAX_STARS, Review};
use crate::rules::{Fate, Walk};
use crate::shipped::JOURNEY;

const POINTS_FOR_HOME: i64 = 1000;
const POINTS_PER_STAR: i64 = 500;
const POINTS_PER_ROLL: i64 = 25;
const MIN_POINTS_FOR_HOME: i64 = 100;

/// The seat that the result is about: the winner, if they share this machine with `seat`, or else `seat`.
pub(super) fn featured_seat(walk: &Walk, seat: usize, company: &Company) -> usize {
    let is_here = |seat| company.is_here(&walk.setup, seat);
    walk.standings.winner().filter(|&winner| is_here(winner) && is_here(seat)).unwrap_or(seat)
}

pub(super) fn outcome(walk: &Walk, seat: usize, company: &Company, texts: &Texts) -> Outcome {
    let setup = &walk.setup;
    let seat = featured_seat(walk, seat, company);
    let walker = walk.standings.walkers()[seat];
    let review = Review::new(walk, seat);
    let stars = setup.level().map(|_| review.stars());
    let for_home = (POINTS_FOR_HOME - POINTS_PER_ROLL * i64::from(walker.rolls)).max(MIN_POINTS_FOR_HOME);
    let score = i64::from(review.has_won) * for_home + POINTS_PER_STAR * i64::from(stars.unwrap_or(0));
    let is_last_level = setup.level() == Some(JOURNEY.len() - 1);
    let headline = match (walk.standings.winner(), walker.fate) {
        (Some(winner), _) if walk.standings.is_race() && company.is_you(setup, winner) => {
            texts.get("result-you-first")
        }
        (Some(winner), _) if walk.standings.is_race() => {
            texts.with("result-first", &[("name", company.name(setup, winner, texts).into())]).into()
        }
        (None, _) if walk.standings.is_race() => texts.get("result-nobody"),
        (_, Some(Fate::Home)) => texts.get(if is_last_level { "result-journey-done" } else { "home" }),
        _ => texts.get("lost"),
    };
    let people = company.seats_here(setup).count();
    let outcome = match walk.standings.winner() {
        None if walk.standings.is_race() => Outcome::new(Verdict::Drawn, score),
        _ if people > 1 && review.has_won => Outcome::unscored(Verdict::Played),
        _ => Outcome::new(Verdict::won_if(review.has_won), score),
    };
    let board = setup.id.as_ref().map_or_else(|| setup.board.name().to_owned(), |id| format!("board-{id}"));
    let mut outcome = outcome.headline(headline).board(board);
    if let Some(stars) = stars {
        let row: String = (0..MAX_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect();
        outcome = outcome.fact(texts.get("fact-stars"), row);
    }
    outcome = outcome
        .fact(texts.get("fact-rolls"), walker.rolls)
        .fact(texts.get("fact-luck"), labels::points(review.luck()) + "%");
    if !setup.board.draft().spares.is_empty() {
        outcome = outcome.fact(texts.get("fact-choices"), labels::points(-review.cost()) + "%");
    }
    match (stars, review.has_won) {
        (Some(_), true) if !is_last_level => outcome.again(texts.get("next-level")),
        (Some(_), false) => outcome.again(texts.get("try-again")),
        _ => outcome,
    }
}
