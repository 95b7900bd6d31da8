//! What the result screen says of a match for one player.

mod picture;

use parlor_engine::{Outcome, Texts, Verdict};
pub(super) use picture::draw;

use super::labels::{clock, level_name, stars};
use super::{medals, worlds};
use crate::rules::{Court, Medal, SetRun, TICKS_PER_SECOND, Tour};

/// With no more bricks left than this, a loss is called close.
const CLOSE_BRICKS: u32 = 10;

pub(super) fn outcome(court: &Court, texts: &Texts) -> Outcome {
    let stats = court.stats;
    let outcome = Outcome::new(Verdict::won_if(court.is_won()), court.score.try_into().unwrap_or(i64::MAX))
        .picture()
        .fact(texts.get("fact-bricks"), stats.bricks)
        .fact(texts.get("fact-time"), clock(stats.ticks))
        .fact(texts.get("fact-combo"), stats.best_combo)
        .duration(stats.ticks);
    match (&court.tour, &court.run) {
        (Some(tour), _) => of_route(outcome, court, tour, texts),
        (None, Some(run)) => of_set(outcome, court, run, texts),
        (None, None) if court.is_won() => {
            outcome.remark(texts.with("remark-classic-won", &[("count", stats.returns.into())]))
        }
        (None, None) if stats.returns == 0 => outcome.remark(texts.get("remark-classic-missed")),
        (None, None) => outcome.remark(what_was_left(court, texts)),
    }
}

fn what_was_left(court: &Court, texts: &Texts) -> String {
    let left = court.bricks_left;
    if let Some(boss) = court.boss() {
        texts.with("remark-boss-left", &[("count", u32::from(boss.health).into())])
    } else if left <= CLOSE_BRICKS {
        texts.with("remark-close", &[("count", left.into())])
    } else {
        texts.with("remark-bricks-left", &[("gone", court.bricks_gone.into()), ("count", left.into())])
    }
}

fn of_set(
    outcome: Outcome,
    court: &Court,
    SetRun { set, difficulty, .. }: &SetRun,
    texts: &Texts,
) -> Outcome {
    let outcome = outcome.board(format!("{} {}", set.name(), stars(*difficulty)));
    if court.is_won() {
        let details = [("bricks", court.stats.bricks.into()), ("count", court.lives.into())];
        return outcome
            .headline(texts.get("result-set-done"))
            .remark(texts.with("remark-set-done", &details));
    }
    let name = court.level().map(|level| level_name(level, texts)).unwrap_or_default();
    let details = [
        ("level", (court.level_index + 1).into()),
        ("levels", set.levels().len().into()),
        ("name", name.into()),
    ];
    outcome.headline(texts.get("result-game-over")).remark(texts.with("remark-set-lost", &details))
}

fn of_route(mut outcome: Outcome, court: &Court, tour: &Tour, texts: &Texts) -> Outcome {
    let mission = tour.movers.mission;
    let is_from_map = tour.route.missions.len() == 1;
    if is_from_map {
        outcome =
            outcome.board(format!("{} {}", worlds::mission_number(mission), stars(tour.route.difficulty)));
    }
    let Some(medal) = court.medal() else {
        let outcome = outcome.headline(texts.get("result-game-over")).remark(what_was_left(court, texts));
        return outcome.again(texts.get("try-again"));
    };
    let by = clock(tour.route.par_ticks().abs_diff(court.stats.ticks).next_multiple_of(TICKS_PER_SECOND));
    let key = match medal {
        _ if tour.has_skipped => "remark-skipped",
        Medal::Gold => "remark-gold",
        Medal::Silver if tour.lives_lost == 0 => "remark-too-slow",
        Medal::Silver => "remark-life-lost",
        Medal::Bronze => "remark-bronze",
    };
    let outcome = outcome.remark(texts.with(key, &[("time", by.into())]));
    let medal_won = texts.with("result-medal", &[("medal", medals::name(medal, texts).into())]);
    match mission.next() {
        _ if !is_from_map => outcome.headline(medal_won),
        None => outcome.headline(texts.get("result-campaign-done")),
        Some(_) if mission.is_boss() => {
            let world = worlds::text(mission.world, "", texts);
            outcome
                .headline(texts.with("result-world-done", &[("world", world.into())]))
                .again(texts.get("next-world"))
        }
        Some(next) => outcome.headline(medal_won).again(texts.get(if next.is_boss() {
            "next-boss"
        } else {
            "next-level"
        })),
    }
}
