//! The score and the result of a match.

use parlor_engine::{Outcome, Seat, Texts, Verdict};

use super::scoreboard::{ranking, side_name};
use crate::rules::gauntlet::Stage;
use crate::rules::warlock::{Fighter, Warlock};
use crate::view::gauntlet::progress::{self, LAST_STAGE};
use crate::view::gauntlet::words;
use crate::view::players::Players;

const SCORE_PER_POINT: u32 = 500;

pub(in crate::view) fn outcome(arena: &Warlock, seat: Seat, players: &Players, texts: &Texts) -> Outcome {
    if let Some(stage) = arena.config.stage() {
        return of_stage(arena, stage, texts);
    }
    let me = &arena.fighters[seat.index()];
    let leader = ranking(arena)[0];
    let others_won =
        texts.with("result-winner", &[("name", side_name(arena, leader, players, texts).into())]);
    if arena.config.people > 1 {
        return Outcome::unscored(Verdict::Played).headline(others_won);
    }
    let has_won = arena.place(seat) == Some(1);
    let won = if arena.config.teams > 0 { "result-team-won" } else { "result-champion" };
    Outcome::new(Verdict::won_if(has_won), score(me))
        .board(format!("level-{}", arena.config.bots.name()))
        .headline(if has_won { texts.get(won).into() } else { others_won })
        .fact(texts.get("fact-rounds"), format!("{} / {}", me.rounds_won, arena.config.rounds))
}

fn score(fighter: &Fighter) -> i64 {
    (fighter.points * SCORE_PER_POINT + fighter.damage_dealt.round() as u32).into()
}

fn of_stage(arena: &Warlock, stage: &Stage, texts: &Texts) -> Outcome {
    let has_won = progress::stars(arena) > 0;
    let is_last = arena.config.gauntlet.is_some_and(|challenge| challenge.stage == LAST_STAGE);
    let name = [("name", words(stage, "", texts).into())];
    let verdict = Verdict::won_if(has_won);
    let outcome = if arena.config.is_practice() {
        Outcome::unscored(verdict).headline(texts.get("practice-over"))
    } else {
        let headline = match (has_won, is_last) {
            (true, true) => "gauntlet-won",
            (true, false) => "gauntlet-beat",
            (false, _) => "gauntlet-lost",
        };
        Outcome::new(verdict, score(&arena.fighters[0])).headline(texts.with(headline, &name))
    };
    outcome.board(format!("rival-{}", stage.name)).again(texts.get(if has_won && !is_last {
        "gauntlet-next"
    } else {
        "gauntlet-again"
    }))
}
