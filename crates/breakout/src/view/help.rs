//! The pictures of How to play, and the names of the bricks.

use parlor_engine::{Canvas, HelpPage, Rect, Texts, Vec2, theme, vec2};

use super::{bricks, field, tokens};
use crate::levels::{Bonus, Brick, Omen};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage::new("classic").picture(classic),
    HelpPage::new("arcade").picture(arcade),
    HelpPage::new("bricks").picture(brick_legend),
    HelpPage::new("good").picture(good_bonuses),
    HelpPage::new("bad").picture(other_bonuses),
    HelpPage::new("sets").picture(thumbnails),
];

/// The key of the message that names a brick. Another, with `-about` added, explains it.
pub(super) fn brick_key(brick: Brick) -> &'static str {
    match brick {
        Brick::Plain(_) | Brick::Grown(_) => "brick-plain",
        Brick::Strong(_) => "brick-strong",
        Brick::Invisible => "brick-invisible",
        Brick::Healing(_) => "brick-healing",
        Brick::Explosive => "brick-explosive",
        Brick::Growing => "brick-growing",
        Brick::Wall => "brick-wall",
        Brick::Chaotic => "brick-chaotic",
        Brick::Indestructible => "brick-indestructible",
    }
}

fn dotted(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let count = (from.distance(to) / 16.0) as u32;
    for step in 1..count {
        canvas.circle(from.lerp(to, step as f32 / count as f32), 2.0, theme::MUTED.alpha(0.6));
    }
}

fn classic(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let wall = area.inset(20.0).cut_top(84.0);
    for cell in (0..42).filter(|cell| ![33, 38, 39, 40].contains(cell)) {
        let slat = wall.row(cell / 6, 7, 0.0).column(cell % 6, 6, 0.0);
        bricks::draw_slat(canvas, Brick::Plain((cell * cell * 3 / 7 + cell) as u8 % 8), slat, 1.0);
    }
    let bat = Rect::around(area.at(0.45, 0.9), 110.0, 22.0);
    let (bounce, ball) = (bat.at(0.5, -0.5), area.at(0.75, 0.48));
    dotted(canvas, area.at(0.15, 0.48), bounce);
    dotted(canvas, bounce, ball);
    field::classic_bat(canvas, bat);
    field::ball(canvas, ball, 11.0, field::CLASSIC_BALL);
}

fn arcade(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let wall = area.centered(6.0 * bricks::SIZE.x, area.height - 50.0).cut_top(2.0 * bricks::SIZE.y);
    for (cell, symbol) in "ij*kjihbhhbh".chars().enumerate() {
        if let Some(brick) = Brick::from_symbol(symbol) {
            bricks::draw(canvas, brick, wall.row(cell / 6, 2, 0.0).column(cell % 6, 6, 0.0));
        }
    }
    let bat = Rect::around(area.at(0.5, 0.88), 150.0, 18.0);
    for (across, shot) in [(0.08, vec2(-125.0, -85.0)), (0.53, vec2(14.0, -160.0)), (0.8, vec2(95.0, -125.0))]
    {
        let from = bat.at(across, 0.0);
        dotted(canvas, from, from + shot);
        field::ball(canvas, from + shot, 9.0, theme::IVORY);
    }
    field::arcade_bat(canvas, bat, theme::ACCENT);
    tokens::draw(canvas, Bonus::ExtraBall, area.at(0.3, 0.38), 1.0);
}

/// Writes entry `index` of a legend of three columns, and gives the place for its picture.
fn entry(canvas: &mut Canvas, area: Rect, (index, count): (usize, usize), name: &str, about: &str) -> Vec2 {
    let cell = area.inset(14.0).row(index / 3, count.div_ceil(3), 0.0).column(index % 3, 3, theme::GAP);
    let mut cell = cell.centered(cell.width, 68.0);
    let picture = cell.cut_left(80.0).cut_top(50.0).center();
    canvas.label(name, cell.cut_top(26.0), theme::STRONG.size(18.0));
    canvas.paragraph(about, cell, theme::CAPTION.size(15.0));
    picture
}

fn brick_legend(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    let kinds: Vec<_> = "icvz*!#@E".chars().filter_map(Brick::from_symbol).collect();
    for (index, &brick) in kinds.iter().enumerate() {
        let (name, about) = (texts.get(brick_key(brick)), format!("{}-about", brick_key(brick)));
        let at = entry(canvas, area, (index, kinds.len()), &name, &texts.get(&about));
        bricks::draw(canvas, brick, Rect::around(at, bricks::SIZE.x, bricks::SIZE.y));
    }
}

fn bonus_legend(canvas: &mut Canvas, area: Rect, texts: &Texts, is_listed: fn(Bonus) -> bool) {
    let listed: Vec<_> = Bonus::ALL.into_iter().filter(|bonus| is_listed(*bonus)).collect();
    for (index, &bonus) in listed.iter().enumerate() {
        let at = entry(
            canvas,
            area,
            (index, listed.len()),
            &tokens::name(bonus, texts),
            &tokens::about(bonus, texts),
        );
        tokens::draw(canvas, bonus, at, 1.1);
    }
}

fn good_bonuses(canvas: &mut Canvas, mut area: Rect, texts: &Texts) {
    let mut row = area.cut_bottom(70.0).inset_by(14.0, 0.0).cut_top(50.0);
    for bonus in Bonus::ALL.into_iter().filter(|bonus| bonus.points().is_some()) {
        tokens::draw(canvas, bonus, row.cut_left(72.0).center() + Vec2::X * 4.0, 1.1);
    }
    canvas.label(&tokens::about(Bonus::Points200, texts), row.inset_by(16.0, 0.0), theme::CAPTION.size(15.0));
    bonus_legend(canvas, area, texts, |bonus| bonus.omen() == Omen::Good && bonus.points().is_none());
}

fn other_bonuses(canvas: &mut Canvas, area: Rect, texts: &Texts) {
    bonus_legend(canvas, area, texts, |bonus| bonus.omen() != Omen::Good);
}

fn thumbnails(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let (set, sheet) = (crate::LevelSet::built_in(), area.centered(420.0, 290.0));
    for (index, level) in set.levels().iter().step_by(2).skip(1).take(4).enumerate() {
        bricks::thumbnail(
            canvas,
            level,
            sheet.row(index / 2, 2, theme::GAP).column(index % 2, 2, theme::GAP),
        );
    }
}
