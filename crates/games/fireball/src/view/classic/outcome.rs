//! The score and the result of a match.

use parlor_engine::{Outcome, Seat, Standing, Texts, Verdict};

use crate::rules::classic::{Classic, SEATS, SeatStats};
use crate::view::players::Players;
use crate::view::together;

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
    let name = |other: Seat| players.name_for(seat, other, arena.stats(other).hue, texts);
    let seats = (0..arena.seats() as u16).map(Seat);
    let standings = seats.clone().map(|other| {
        let hits = texts.with("hits-count", &[("count", arena.stats(other).hits.into())]);
        Standing::new(other, arena.place(other) as u16, name(other)).note(hits)
    });
    let outcome = if arena.people > 1 {
        let best = seats.max_by_key(|other| arena.stats(*other).hits).unwrap_or(seat);
        let SeatStats { hits, shots, .. } = arena.stats(best);
        let figures = [("name", name(best).into()), ("hits", hits.into()), ("shots", shots.into())];
        Outcome::unscored(together::verdict(arena.winner().is_some_and(|winner| winner.0 < arena.people)))
            .remark(texts.with("remark-best-shot", &figures))
    } else {
        let figures = [
            ("hits", stats.hits.into()),
            ("shots", stats.shots.into()),
            ("knockouts", stats.knockouts.into()),
        ];
        Outcome::new(Verdict::won_if(has_won), score.into())
            .board(if arena.seats() == SEATS { String::new() } else { format!("×{}", arena.seats()) })
            .remark(texts.with(if stats.shots > 0 { "remark-classic" } else { "remark-no-shot" }, &figures))
    };
    outcome.headline(headline).standings(standings)
}
