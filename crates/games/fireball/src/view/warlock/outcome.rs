//! The score and the result of a match.

use parlor_engine::{Outcome, Seat, Standing, Texts, Verdict};

use super::scoreboard::{hue, ranking, side_name};
use crate::rules::gauntlet::Stage;
use crate::rules::warlock::{Fighter, Warlock};
use crate::view::gauntlet::progress::{self, LAST_STAGE};
use crate::view::gauntlet::words;
use crate::view::players::Players;
use crate::view::together;

const SCORE_PER_POINT: u32 = 500;

pub(in crate::view) fn outcome(arena: &Warlock, seat: Seat, players: &Players, texts: &Texts) -> Outcome {
    let name = |fighter: &Fighter| players.name_for(seat, fighter.seat, hue(arena, fighter.seat), texts);
    let ranking = ranking(arena);
    let scores = arena.team_scores();
    let standing = |fighter: &&Fighter| {
        let own = scores[usize::from(fighter.team)];
        let place = 1 + scores.iter().filter(|score| **score > own).count();
        Standing::new(fighter.seat, place as u16, name(fighter))
            .note(texts.with("points-count", &[("count", own.0.into())]))
    };
    let winner =
        texts.with("result-winner", &[("name", side_name(arena, ranking[0], players, texts).into())]);
    let me = &arena.fighters[seat.index()];
    let outcome = if let Some(stage) = arena.config.stage() {
        of_stage(arena, stage, texts)
    } else if arena.config.people > 1 {
        let fiercest =
            arena.fighters.iter().max_by(|a, b| a.damage_dealt.total_cmp(&b.damage_dealt)).unwrap_or(me);
        let figures = [("name", name(fiercest).into()), ("damage", damage(fiercest).into())];
        Outcome::unscored(together::verdict(ranking[0].seat.0 < arena.config.people))
            .headline(winner)
            .remark(texts.with("remark-fiercest", &figures))
    } else {
        let has_won = arena.place(seat) == Some(1);
        let won = if arena.config.teams > 0 { "result-team-won" } else { "result-champion" };
        let figures = [
            ("won", me.rounds_won.into()),
            ("rounds", arena.config.rounds.into()),
            ("knockouts", me.knockouts.into()),
            ("damage", damage(me).into()),
        ];
        Outcome::new(Verdict::won_if(has_won), score(me))
            .board(format!("level-{}", arena.config.bots.name()))
            .headline(if has_won { texts.get(won).into() } else { winner })
            .remark(texts.with("remark-warlock", &figures))
    };
    outcome.standings(ranking.iter().map(standing))
}

fn damage(fighter: &Fighter) -> u32 {
    fighter.damage_dealt.round() as u32
}

fn score(fighter: &Fighter) -> i64 {
    i64::from(fighter.points * SCORE_PER_POINT) + i64::from(damage(fighter))
}

/// After a win, the rival has the last word and the next star is named. After a loss, there is a tip.
fn of_stage(arena: &Warlock, stage: &Stage, texts: &Texts) -> Outcome {
    let [has_won, has_every_round, has_damage] = progress::goals(arena);
    let is_last = arena.config.gauntlet.is_some_and(|challenge| challenge.stage == LAST_STAGE);
    let verdict = Verdict::won_if(has_won);
    let last_word = words(stage, "-beaten", texts);
    let outcome = if arena.config.is_practice() {
        Outcome::unscored(verdict).headline(texts.get("practice-over")).remark(last_word)
    } else {
        let headline = match (has_won, is_last) {
            (true, true) => "gauntlet-won",
            (true, false) => "gauntlet-beat",
            (false, _) => "gauntlet-lost",
        };
        let remark = match (has_won, has_every_round, has_damage) {
            (false, ..) => words(stage, "-tip", texts),
            (_, false, _) => format!("{last_word}\n{}", texts.get("star-for-rounds")),
            (.., false) => format!("{last_word}\n{}", texts.get("star-for-damage")),
            _ => format!("{last_word}\n{}", texts.get("stars-all")),
        };
        Outcome::new(verdict, score(&arena.fighters[0]))
            .headline(texts.with(headline, &[("name", words(stage, "", texts).into())]))
            .remark(remark)
    };
    outcome.board(format!("rival-{}", stage.name)).again(texts.get(if has_won && !is_last {
        "gauntlet-next"
    } else {
        "gauntlet-again"
    }))
}
