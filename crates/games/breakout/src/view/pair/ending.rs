//! How a match of two went.

use parlor_engine::{Canvas, Ease, Ending, Outcome, Rect, Seat, Standing, Texts, Vec2, Verdict, theme, vec2};

use super::{PairView, hud, marks, pictures};
use crate::levels::Brick;
use crate::rules::Contest;
use crate::rules::pair::{Duel, SEATS, TEAM_WALLS, Team, other};
use crate::view::labels::{clock, stars};
use crate::view::{bricks, field};

const BRICK: Vec2 = vec2(48.0, 24.0);

pub(in crate::view) fn progress(contest: &Contest, texts: &Texts) -> String {
    match contest {
        Contest::Against(duel) => {
            format!(
                "{} · {}",
                texts.with("pair-round", &[("count", duel.round().into())]),
                rounds(duel, Seat(0))
            )
        }
        _ => hud::wall_name(contest.court(), texts),
    }
}

fn rounds(duel: &Duel, first: Seat) -> String {
    format!("{}–{}", duel.side(first).rounds_won, duel.side(other(first)).rounds_won)
}

impl PairView {
    /// `None` in the modes for one.
    pub(in crate::view) fn outcome(&self, contest: &Contest, seat: Seat, texts: &Texts) -> Option<Outcome> {
        match contest {
            Contest::Solo(_) => None,
            Contest::Together(team) => Some(self.team_outcome(team, texts)),
            Contest::Against(duel) => Some(self.duel_outcome(duel, seat, texts)),
        }
    }

    fn team_outcome(&self, team: &Team, texts: &Texts) -> Outcome {
        let court = &team.court;
        let is_won = court.is_won();
        let details = [
            ("passes", team.pass_count().into()),
            ("lives", court.lives.into()),
            ("wall", (court.level_index + 1).into()),
            ("walls", TEAM_WALLS.into()),
            ("bricks", court.bricks_left.into()),
        ];
        let standing = |seat: Seat| {
            let note = texts.with("together-returns", &[("count", court.bat_of(seat).returns.into())]);
            Standing::new(seat, 1, self.name(seat, texts)).note(note)
        };
        let people = if team.pair.has_bot { 1 } else { 2 };
        let outcome = Outcome::new(Verdict::won_if(is_won), court.score.try_into().unwrap_or(i64::MAX))
            .headline(texts.get(if is_won { "together-won" } else { "together-lost" }))
            .remark(texts.with(if is_won { "together-won-remark" } else { "together-lost-remark" }, &details))
            .fact(texts.get("fact-bricks"), court.stats.bricks)
            .fact(texts.get("fact-time"), clock(court.stats.ticks))
            .duration(court.stats.ticks)
            .board(format!("{people}P {}", stars(team.pair.difficulty)));
        if is_won { outcome.standings(SEATS.map(standing)) } else { outcome.picture() }
    }

    fn duel_outcome(&self, duel: &Duel, seat: Seat, texts: &Texts) -> Outcome {
        let standing = |seat: Seat| {
            let place = if duel.winner() == Some(other(seat)) { 2 } else { 1 };
            let note = texts.with("against-rows-sent", &[("count", duel.side(seat).rows_sent.into())]);
            Standing::new(seat, place, self.name(seat, texts)).note(note)
        };
        let is_shared = !duel.pair.has_bot && self.table.is_none();
        let outcome = match duel.winner() {
            None => Outcome::unscored(Verdict::Drawn).remark(texts.get("against-drawn")),
            Some(winner) => {
                let is_swept = duel.side(other(winner)).rounds_won == 0;
                let key = match (is_shared || winner == seat, is_swept) {
                    (true, true) => "against-swept",
                    (true, false) => "against-edged",
                    (false, true) => "against-was-swept",
                    (false, false) => "against-was-edged",
                };
                let outcome = if is_shared {
                    let name = self.name(winner, texts);
                    Outcome::unscored(Verdict::Played)
                        .headline(texts.with("against-winner", &[("name", name.into())]))
                } else {
                    Outcome::unscored(Verdict::won_if(winner == seat))
                };
                outcome.remark(texts.get(key))
            }
        };
        outcome
            .standings(SEATS.map(standing))
            .fact(texts.get("fact-rounds"), rounds(duel, duel.winner().filter(|_| is_shared).unwrap_or(seat)))
            .fact(texts.get("fact-time"), clock(duel.ticks))
            .duration(duel.ticks)
            .board(stars(duel.pair.difficulty))
    }
}

/// A wall, which falls away from its middle unless it has beaten both players.
pub(in crate::view) fn draw_ending(contest: &Contest, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    let stands = matches!(contest, Contest::Together(team) if !team.court.is_won());
    let reach = (area.width / BRICK.x / 2.0) as i32 + 1;
    for row in 0..4 {
        for column in -reach..=reach {
            let offset = vec2(column as f32 + (row % 2) as f32 / 2.0, row as f32 + 0.5);
            let mut at = area.at(0.5, 0.0) + vec2(offset.x * BRICK.x, offset.y * BRICK.y);
            let side = offset.x.abs() / reach as f32;
            if stands {
                at.y -= 4.0 * BRICK.y * (1.0 - Ease::Out.at((ending.seconds / 0.8).min(1.0)));
            } else if side < 0.45 + 0.14 * row as f32 {
                let falling = (ending.seconds - 0.2 - side - 0.07 * (3 - row) as f32).max(0.0);
                at += vec2(14.0 * offset.x * falling, 600.0 * falling * falling);
            }
            if at.y < area.bottom() + BRICK.y {
                bricks::draw(canvas, Brick::Plain(row as u8), Rect::around(at, BRICK.x, BRICK.y));
            }
        }
    }
    if stands {
        // The two bats, and the ball that went between them.
        for (seat, x) in SEATS.into_iter().zip([-90.0, 90.0]) {
            pictures::draw_bat(canvas, seat, area.at(0.5, 0.8) + Vec2::X * x, 110.0);
        }
        let fall = Ease::Out.at((ending.seconds / 1.6).min(1.0));
        field::draw_ball(canvas, area.at(0.5, 0.5).lerp(area.at(0.5, 0.92), fall), 9.0, theme::IVORY);
    }
}

/// A bat. A winner's keeps a ball up, and a loser's has a brick on it.
pub(in crate::view) fn draw_figure(
    contest: &Contest,
    seat: Seat,
    canvas: &mut Canvas,
    area: Rect,
    ending: &Ending,
) {
    let bat = area.at(0.5, 1.0) - Vec2::Y * 13.0;
    let above = |height: f32| bat - Vec2::Y * height;
    if matches!(contest, Contest::Against(duel) if duel.winner() == Some(other(seat))) {
        let drop = (1.0 - (ending.seconds / 1.2).min(1.0).powi(2)) * 260.0;
        bricks::draw(canvas, Brick::Strong(1), Rect::around(above(24.0 + drop), BRICK.x, BRICK.y));
    } else {
        // It comes to rest at the top of a bounce.
        let phase = (1.3 * (Ending::SECONDS - ending.seconds) + 0.5).fract();
        let at = above(20.0 + (area.height - 50.0).max(0.0) * 4.0 * phase * (1.0 - phase));
        field::draw_ball(canvas, at, 9.0, marks::color(seat).lighten(0.5));
    }
    pictures::draw_bat(canvas, seat, bat, area.width.max(70.0));
}
