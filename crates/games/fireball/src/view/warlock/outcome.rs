//! The score and the result of a match.

use parlor_engine::{Outcome, Seat, Texts, Verdict};

use super::scoreboard::{ranking, side_name};
use crate::rules::warlock::Warlock;
use crate::view::players::Players;

const SCORE_PER_POINT: u32 = 500;

pub(in crate::view) fn outcome(arena: &Warlock, seat: Seat, players: &Players, texts: &Texts) -> Outcome {
    let me = &arena.fighters[seat.index()];
    let place = arena.place(seat).unwrap_or(1);
    let sides = arena.team_scores().len();
    let leader = ranking(arena)[0];
    let headline = match place {
        1 => {
            texts.get(if arena.config.teams > 0 { "result-team-won" } else { "result-champion" }).into_owned()
        }
        _ => texts.with("result-winner", &[("name", side_name(arena, leader, players, texts).into())]),
    };
    let damage = me.damage_dealt.round() as u32;
    Outcome::new(Verdict::won_if(place == 1), (me.points * SCORE_PER_POINT + damage).into())
        .board(format!("level-{}", arena.config.bots.name()))
        .headline(headline)
        .fact(texts.get("fact-place"), format!("{place} / {sides}"))
        .fact(texts.get("fact-rounds"), format!("{} / {}", me.rounds_won, arena.config.rounds))
        .fact(texts.get("fact-knockouts"), me.knockouts)
        .fact(texts.get("fact-damage"), damage)
}
