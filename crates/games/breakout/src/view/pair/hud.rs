//! What is written round two players' fields and over them.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Color, Drawing, FILL, Rect, Seat, Texts, Vec2, theme};

use super::layout::PairLayout;
use super::{PairView, field_seats, marks};
use crate::rules::pair::{BRICKS_PER_ROW, PASSES_PER_GIFT, ROUNDS_TO_WIN, SEATS, TEAM_WALLS, other};
use crate::rules::{Contest, Court, Motion, Phase};
use crate::view::hud::{draw_effects, draw_effects_without_names};
use crate::view::layout::Layout;
use crate::view::tokens;

/// A narrower field has no room for a card's second part.
const MIN_WIDTH_FOR_HINT: f32 = 380.0;

/// Whether a field shows a card: before its wall's first serve, and once that wall is done with.
pub(super) fn has_card(contest: &Contest, seat: Seat) -> bool {
    let court = contest.court_of(seat);
    match court.phase {
        Phase::Playing => court.bricks_gone == 0 && court.balls().all(|ball| ball.motion != Motion::Flying),
        Phase::Cleared { .. } => true,
        Phase::Won | Phase::Lost => matches!(contest, Contest::Against(_)),
    }
}

/// A card's heading, its colour and what follows it.
fn card(contest: &Contest, seat: Seat, texts: &Texts) -> (String, Color, String) {
    let court = contest.court_of(seat);
    let number = court.level_index + 1;
    let text = |key: &str| texts.get(key).into_owned();
    let with = |key: &str, count: u32| texts.with(key, &[("count", count.into())]);
    match (contest, court.phase) {
        (Contest::Against(_), Phase::Playing) => {
            (with("pair-round", number as u32), theme::IVORY, with("against-hint", BRICKS_PER_ROW))
        }
        (Contest::Against(_), Phase::Won) => {
            let cause = if court.bricks_left == 0 { "against-cleared" } else { "against-buried-rival" };
            (text("against-round-won"), marks::color(seat), text(cause))
        }
        (Contest::Against(duel), _) => {
            let is_outrun = duel.side(other(seat)).court.bricks_left == 0;
            (
                text("against-round-lost"),
                theme::MUTED,
                text(if is_outrun { "against-outrun" } else { "against-buried" }),
            )
        }
        (_, Phase::Playing) => {
            (wall_name(court, texts), theme::IVORY, with("together-hint", PASSES_PER_GIFT))
        }
        _ => (text("level-cleared"), theme::ACCENT, String::new()),
    }
}

pub(super) fn wall_name(court: &Court, texts: &Texts) -> String {
    texts.with("pair-wall", &[("number", (court.level_index + 1).into()), ("count", TEAM_WALLS.into())])
}

fn draw_card(contest: &Contest, seat: Seat, canvas: &mut Canvas, field: Rect, texts: &Texts) {
    let (heading, color, hint) = card(contest, seat, texts);
    let has_hint = !hint.is_empty() && field.width >= MIN_WIDTH_FOR_HINT;
    let is_serving = contest.court_of(seat).phase == Phase::Playing;
    let hint_height = match has_hint {
        true if is_serving && field.width < 540.0 => 76.0,
        true if is_serving => 54.0,
        true => 30.0,
        false => 0.0,
    };
    let height = 68.0 + hint_height;
    // At the start it leaves the wall in view, and at the end the line.
    let mut area = Rect::around(
        field.at(0.5, if is_serving { 0.7 } else { 0.35 }),
        (field.width - 32.0).min(500.0),
        height,
    );
    // It must stay clear of the ball on the bat.
    area.y = area.y.min(field.at(0.0, 0.84).y - height);
    canvas.rounded_rect(area, 16.0, theme::PANEL.alpha(0.94));
    let [top, rest] = area.inset_by(16.0, 12.0).rows_of([44.0, FILL], 0.0);
    canvas.label(&heading, top, theme::HEADING.color(color).centered());
    if has_hint {
        canvas.paragraph(&hint, rest, theme::BODY.size(18.0).centered());
    }
}

impl PairView {
    pub(super) fn draw_hud(
        &self,
        contest: &Contest,
        canvas: &mut Canvas,
        layout: &PairLayout,
        drawing: &Drawing,
    ) {
        let texts = drawing.texts;
        for seat in SEATS {
            self.draw_plate(contest, seat, canvas, layout.plates[seat.index()], drawing);
        }
        for &seat in field_seats(contest) {
            let court = contest.court_of(seat);
            let place = &layout.fields[seat.index()];
            match contest {
                Contest::Together(_) if !place.is_phone() => {
                    draw_effects(court, canvas, place.effects, texts)
                }
                _ => draw_effects_without_names(court, canvas, place.effects),
            }
            let opacity = self.cards[seat.index()].value();
            if opacity > 0.0 {
                canvas.scope(|canvas| {
                    canvas.opacity(opacity);
                    draw_card(contest, seat, canvas, place.field, texts);
                });
            }
        }
        if let Contest::Together(team) = contest {
            self.draw_figures(&team.court, canvas, &layout.fields[0], texts);
        }
    }

    fn draw_plate(&self, contest: &Contest, seat: Seat, canvas: &mut Canvas, area: Rect, drawing: &Drawing) {
        let texts = drawing.texts;
        let color = marks::color(seat);
        canvas.rounded_rect(area, theme::CORNER, theme::RAISED.alpha(0.7));
        let is_own = drawing.is_playing && seat == drawing.seat && !self.is_shared();
        if is_own {
            canvas.outline(area.inset(1.0), theme::CORNER, 2.0, color);
        }
        let pips_width =
            if matches!(contest, Contest::Against(_)) { 26.0 * ROUNDS_TO_WIN as f32 } else { 0.0 };
        let [emblem, name, pips] = area.inset_by(8.0, 0.0).columns_of([30.0, FILL, pips_width], 4.0);
        marks::emblem(canvas, seat, emblem.center(), 9.0, color);
        let label = if is_own { texts.get("pair-you").into_owned() } else { self.name(seat, texts) };
        canvas.label(&label, name, theme::STRONG);
        let Contest::Against(duel) = contest else { return };
        for round in 0..ROUNDS_TO_WIN {
            let at = pips.column(round as usize, ROUNDS_TO_WIN as usize, 0.0).center();
            let star = parlor_engine::Path::star(at, 5, 12.0, 5.5);
            canvas.fill_path(
                &star,
                if round < duel.side(seat).rounds_won { color } else { theme::RAISED.lighten(0.2) },
            );
        }
        if duel.is_hurried() && !duel.side(seat).court.is_over() && area.width >= MIN_WIDTH_FOR_HINT {
            canvas.label(
                &texts.get("against-hurry"),
                name.inset_by(8.0, 0.0),
                theme::STRONG.color(theme::BAD).right(),
            );
        }
    }

    /// Together's score, lives and wall: in a row over an upright field, and otherwise in a column beside it.
    fn draw_figures(&self, court: &Court, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
        let cells = if layout.stage.is_upright() {
            layout.stats.columns_of([FILL, 90.0, 90.0], 8.0)
        } else {
            layout.stats.offset(Vec2::Y * 12.0).rows_of([64.0; 3], 22.0)
        };
        let figures = [
            ("score", grouped(self.score.value().round() as u64)),
            ("lives", court.lives.to_string()),
            ("fact-wall", format!("{} / {TEAM_WALLS}", court.level_index + 1)),
        ];
        for (cell, (key, value)) in cells.into_iter().zip(figures) {
            let [caption, mut row] = cell.rows_of([22.0, FILL], 0.0);
            canvas.label(&texts.get(key), caption, theme::CAPTION);
            if key == "lives" {
                tokens::heart(canvas, row.at(0.0, 0.5) + Vec2::X * 13.0, 13.0, theme::BAD);
                [_, row] = row.columns_of([34.0, FILL], 0.0);
            }
            canvas.label(&value, row, theme::HEADING.size(30.0).tabular());
        }
    }
}
