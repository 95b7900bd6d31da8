//! The running effects, and how long each has left.

use parlor_engine::{Canvas, FILL, Rect, Texts, theme};

use super::bar;
use crate::levels::Bonus;
use crate::rules::{Court, TICKS_PER_SECOND};
use crate::view::tokens;

const EFFECT_HEIGHT: f32 = 46.0;

pub(in crate::view) fn draw_effects(court: &Court, canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let height = EFFECT_HEIGHT.min(area.height / court.effects.running().count().max(1) as f32);
    let mut rows = area.down(0.0);
    for bonus in court.effects.running() {
        let [icon, details] = Rect { height: 32.0, ..rows.take(height) }.columns_of([52.0, FILL], 0.0);
        let [name, track] = details.rows_of([FILL, 5.0], 0.0);
        tokens::draw(canvas, bonus, icon.at(0.42, 0.5), 0.78);
        bar(canvas, track, share_left(court, bonus), tokens::color(bonus));
        canvas.label(&tokens::name(bonus, texts), name, theme::CAPTION.color(theme::IVORY));
    }
}

/// In as many rows as `area` has room for.
pub(in crate::view) fn draw_effects_without_names(court: &Court, canvas: &mut Canvas, area: Rect) {
    let rows = ((area.height / 40.0) as usize).max(1);
    let columns = court.effects.running().count().div_ceil(rows).max((area.width / 56.0) as usize);
    for (index, bonus) in court.effects.running().enumerate() {
        let cell = area.row(index / columns, rows, 0.0).column(index % columns, columns, 6.0);
        let [icon, track] = cell.centered(cell.width, 36.0).rows_of([FILL, 5.0], 0.0);
        tokens::draw(canvas, bonus, icon.center(), (cell.width / 56.0).min(0.9));
        bar(canvas, track, share_left(court, bonus), tokens::color(bonus));
    }
}

fn share_left(court: &Court, bonus: Bonus) -> f32 {
    court.effects.ticks_left(bonus) as f32 / (bonus.seconds() * TICKS_PER_SECOND) as f32
}
