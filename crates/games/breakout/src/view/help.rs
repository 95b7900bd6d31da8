//! The pictures of How to play.

use parlor_engine::{Canvas, FILL, HelpPage, Rect, TextStyle, Texts, Vec2, theme, vec2};

use super::worlds::{self, scenery};
use super::{bricks, field, tokens};
use crate::levels::{Bonus, BonusKind, Brick, LevelSet};
use crate::worlds::World;

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("classic").picture(classic),
    HelpPage::new("arcade").picture(arcade),
    HelpPage::new("worlds").picture(bosses),
    HelpPage::new("together").picture(super::pair::together_picture),
    HelpPage::new("against").picture(super::pair::against_picture),
    HelpPage::new("bricks").picture(brick_legend),
    HelpPage::new("good").picture(good_bonuses),
    HelpPage::new("bad").picture(other_bonuses),
    HelpPage::new("sets").picture(thumbnails),
];

fn dotted_line(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let count = (from.distance(to) / 16.0) as u32;
    for step in 1..count {
        canvas.circle(from.lerp(to, step as f32 / count as f32), 2.0, theme::MUTED.alpha(0.6));
    }
}

fn classic(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let [wall] = area.inset(20.0).rows_of([84.0], 0.0);
    for cell in (0..42).filter(|cell| ![33, 38, 39, 40].contains(cell)) {
        let place = wall.row(cell / 6, 7, 0.0).column(cell % 6, 6, 0.0);
        bricks::draw_classic(canvas, Brick::Plain((cell * cell * 3 / 7 + cell) as u8 % 8), place, 1.0);
    }
    let bat = Rect::around(area.at(0.45, 0.9), 110.0, 22.0);
    let bounce = bat.at(0.5, -0.5);
    let ball = area.at(0.75, 0.48);
    dotted_line(canvas, area.at(0.15, 0.48), bounce);
    dotted_line(canvas, bounce, ball);
    field::draw_classic_bat(canvas, bat);
    field::draw_ball(canvas, ball, 11.0, field::CLASSIC_BALL);
}

fn bosses(canvas: &mut Canvas, area: Rect, _: &Texts) {
    for (index, world) in World::ALL.into_iter().enumerate() {
        let cell = area.inset(12.0).row(index / 2, 2, 8.0).column(index % 2, 2, 8.0);
        scenery::draw(canvas, world, cell);
        worlds::draw_portrait(canvas, world, cell.center(), 0.8 * cell.width.min(cell.height), 0.0);
    }
}

fn arcade(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let [wall] = area.centered(6.0 * bricks::SIZE.x, area.height - 50.0).rows_of([2.0 * bricks::SIZE.y], 0.0);
    for (cell, symbol) in "ij*kjihbhhbh".chars().enumerate() {
        if let Some(brick) = Brick::from_symbol(symbol) {
            bricks::draw(canvas, brick, wall.row(cell / 6, 2, 0.0).column(cell % 6, 6, 0.0));
        }
    }
    let bat = Rect::around(area.at(0.5, 0.88), 150.0, 18.0);
    for (across, shot) in [(0.08, vec2(-125.0, -85.0)), (0.53, vec2(14.0, -160.0)), (0.8, vec2(95.0, -125.0))]
    {
        let from = bat.at(across, 0.0);
        dotted_line(canvas, from, from + shot);
        field::draw_ball(canvas, from + shot, 9.0, theme::IVORY);
    }
    field::draw_arcade_bat(canvas, bat, theme::ACCENT);
    tokens::draw(canvas, Bonus::ExtraBall, area.at(0.3, 0.38), 1.0);
}

/// Whether a legend has been given a phone's area, which is taller and scrolls.
fn is_on_phone(area: Rect) -> bool {
    area.height > 404.0
}

fn note(area: Rect) -> TextStyle<'static> {
    if is_on_phone(area) { theme::CAPTION } else { theme::CAPTION.size(15.0) }
}

/// The cells of a legend, in as many columns as there is room for.
fn legend_cells(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let columns = ((area.width / 320.0) as usize).max(1);
    (0..count).map(move |index| {
        let row = area.inset(14.0).row(index / columns, count.div_ceil(columns), 0.0);
        row.column(index % columns, columns, theme::GAP)
    })
}

/// Draws the text of a legend's entry, and returns the centre of its picture.
fn draw_entry(canvas: &mut Canvas, legend: Rect, cell: Rect, name: &str, about: &str) -> Vec2 {
    let height = if is_on_phone(legend) { cell.height.min(100.0) } else { 68.0 };
    let [picture, text] = cell.centered(cell.width, height).columns_of([80.0, FILL], 0.0);
    let [heading, body] = text.rows_of([26.0, FILL], 0.0);
    canvas.label(name, heading, theme::STRONG.size(18.0));
    canvas.paragraph(about, body, note(legend));
    Rect { height: 50.0, ..picture }.center()
}

fn brick_legend(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let kinds: Vec<_> = "icvz*!#@E".chars().filter_map(Brick::from_symbol).collect();
    for (cell, brick) in legend_cells(area, kinds.len()).zip(kinds) {
        let at = draw_entry(canvas, area, cell, &bricks::name(brick, texts), &bricks::about(brick, texts));
        bricks::draw(canvas, brick, Rect::around(at, bricks::SIZE.x, bricks::SIZE.y));
    }
}

fn bonus_legend(canvas: &mut Canvas, area: Rect, texts: &Texts, is_listed: fn(Bonus) -> bool) {
    let listed: Vec<_> = Bonus::ALL.into_iter().filter(|bonus| is_listed(*bonus)).collect();
    for (cell, bonus) in legend_cells(area, listed.len()).zip(listed) {
        let at = draw_entry(canvas, area, cell, &tokens::name(bonus, texts), &tokens::about(bonus, texts));
        tokens::draw(canvas, bonus, at, 1.1);
    }
}

fn good_bonuses(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let is_narrow = area.width < 800.0;
    let [legend, points, below] = area.rows_of([FILL, 50.0, if is_narrow { 40.0 } else { 20.0 }], 0.0);
    let mut row = points.inset_by(14.0, 0.0).across(0.0);
    let spacing = (row.rest().width / 6.0).min(72.0);
    for bonus in Bonus::ALL.into_iter().filter(|bonus| bonus.points().is_some()) {
        tokens::draw(canvas, bonus, row.take(spacing).center() + Vec2::X * 4.0, 1.1);
    }
    let about = if is_narrow { below } else { row.rest() }.inset_by(16.0, 0.0);
    canvas.label(&tokens::about(Bonus::Points200, texts), about, note(area));
    bonus_legend(canvas, legend, texts, |bonus| bonus.kind() == BonusKind::Good && bonus.points().is_none());
}

fn other_bonuses(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    bonus_legend(canvas, area, texts, |bonus| bonus.kind() != BonusKind::Good);
}

fn thumbnails(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let set = LevelSet::built_in();
    let sheet = area.centered(420.0, 290.0);
    for (index, level) in set.levels().iter().step_by(2).skip(1).take(4).enumerate() {
        bricks::thumbnail(
            canvas,
            level,
            sheet.row(index / 2, 2, theme::GAP).column(index % 2, 2, theme::GAP),
        );
    }
}
