//! The score and the result of a match.

use parlor_engine::{Outcome, Seat, Texts, Verdict};

use crate::rules::classic::{Classic, SEATS};
use crate::view::players::Players;

const POINTS_PER_HIT: u32 = 100;
const POINTS_PER_KNOCKOUT: u32 = 300;
const POINTS_PER_FOE_OUTLASTED: u32 = 200;
const POINTS_FOR_WINNING: u32 = 1000;
const POINTS_PER_SPARE_LIFE: u32 = 200;

pub(in crate::view) fn outcome(arena: &Classic, seat: Seat, players: &Players, texts: &Texts) -> Outcome {
    let stats = arena.stats(seat);
    let place = arena.place(seat);
    let has_won = arena.winner() == Some(seat);
    let spare_lives = arena.fighter(seat).map_or(0, |fighter| u32::from(fighter.lives) - 1);
    let score = stats.hits * POINTS_PER_HIT
        + stats.knockouts * POINTS_PER_KNOCKOUT
        + (arena.seats() - place) as u32 * POINTS_PER_FOE_OUTLASTED
        + if has_won { POINTS_FOR_WINNING + spare_lives * POINTS_PER_SPARE_LIFE } else { 0 };
    let headline = match arena.winner() {
        _ if has_won && arena.people == 1 => texts.get("result-last-standing").into_owned(),
        Some(winner) => texts
            .with("result-winner", &[("name", players.name(winner, arena.stats(winner).hue, texts).into())]),
        None => texts.get("result-nobody").into_owned(),
    };
    if arena.people > 1 {
        return Outcome::unscored(Verdict::Played).headline(headline);
    }
    Outcome::new(Verdict::won_if(has_won), score.into())
        .board(if arena.seats() == SEATS { String::new() } else { format!("×{}", arena.seats()) })
        .headline(headline)
        .fact(texts.get("fact-place"), format!("{place} / {}", arena.seats()))
        .fact(texts.get("fact-hits"), stats.hits)
        .fact(texts.get("fact-knockouts"), stats.knockouts)
        .fact(texts.get("fact-accuracy"), format!("{}%", 100 * stats.hits / stats.shots.max(1)))
}
