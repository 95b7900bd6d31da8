//! The picture over the result: a medal, a cup of bricks, or what was left standing.

use std::f32::consts::TAU;

use parlor_engine::{
    Canvas, Color, Ease, Ending, FILL, Gradient, Icon, Path, Rect, Transform, Vec2, theme, vec2,
};

use crate::levels::Brick;
use crate::rules::{Court, Medal, Tour};
use crate::view::labels::clock;
use crate::view::worlds::{self, scenery};
use crate::view::{bricks, field, medals};

pub(in crate::view) fn draw(court: &Court, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    canvas.clip(area);
    match court.world() {
        Some(world) => canvas.cached(("ending", world), area, |canvas| scenery::draw(canvas, world, area)),
        None => canvas.rounded_rect(area, theme::CORNER, bricks::FIELD_COLOR),
    }
    match (&court.tour, court.medal(), court.boss()) {
        (Some(tour), Some(medal), _) => draw_award(court, tour, medal, canvas, area, ending),
        (_, _, Some(boss)) => {
            let size = 0.8 * area.height.min(area.width) * eased(ending, 0.0, 0.6, Ease::Back);
            worlds::draw_portrait(canvas, boss.world, area.center(), size.max(1.0), ending.seconds);
        }
        _ if court.is_won() => draw_cup(canvas, area, ending),
        _ => draw_remains(court, canvas, area, ending),
    }
}

/// From 0 to 1, for something that begins at `start` and lasts `seconds`.
fn eased(ending: &Ending, start: f32, seconds: f32, ease: Ease) -> f32 {
    ease.at(((ending.seconds - start) / seconds).clamp(0.0, 1.0))
}

fn draw_rays(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color, ending: &Ending) {
    let turn = eased(ending, 0.0, Ending::SECONDS, Ease::Out);
    let fading = Gradient::radial(center, radius, color.alpha(0.3), color.alpha(0.0));
    for ray in 0..12 {
        let [from, to] = [0.0, 0.24].map(|width| Vec2::from_angle(turn + width + TAU * ray as f32 / 12.0));
        canvas.polygon(&[center, center + from * radius, center + to * radius], &fading);
    }
}

/// The goals are ticked off one by one, beside the medal.
fn draw_award(court: &Court, tour: &Tour, medal: Medal, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    let texts = ending.texts;
    // A narrow picture has a button over its corner.
    let area = area.offset(Vec2::Y * if area.width < 560.0 { 16.0 } else { 0.0 });
    let [left, right] = area.centered((area.width - 24.0).min(560.0), 138.0).columns_of([FILL, 270.0], 0.0);
    let radius = (0.36 * left.width).min(0.28 * area.height);
    let center = left.center() - Vec2::Y * 0.2 * radius;
    draw_rays(canvas, center, 3.2 * radius, medals::color(medal), ending);
    medals::draw(
        canvas,
        medal,
        center - Vec2::Y * area.height * (1.0 - eased(ending, 0.0, 0.9, Ease::Bounce)),
        radius,
    );
    let goals = [
        (texts.get("goal-finish").into_owned(), true),
        (texts.get("goal-no-loss").into_owned(), tour.lives_lost == 0),
        (texts.with("goal-par", &[("time", clock(tour.route.par_ticks()).into())]), court.is_within_par()),
    ];
    for (index, (goal, is_met)) in goals.into_iter().enumerate() {
        let shown = eased(ending, 0.4 + 0.3 * index as f32, 0.35, Ease::Out);
        let row = right.row(index, 3, 6.0).offset(Vec2::X * 30.0 * (1.0 - shown));
        let [mark, text] = row.inset_by(6.0, 0.0).columns_of([36.0, FILL], 4.0);
        let is_met = is_met && (index == 0 || !tour.has_skipped);
        canvas.scope(|canvas| {
            canvas.opacity(shown);
            canvas.rounded_rect(row, theme::CORNER, theme::ROOM.alpha(0.75));
            if is_met {
                canvas.fill_path(&Path::star(mark.center(), 5, 13.0, 6.0), medals::color(Medal::Gold));
            } else {
                Icon::Close.draw(canvas, mark.center(), theme::MUTED);
            }
            canvas.label(
                &goal,
                text,
                theme::BODY.size(19.0).color(if is_met { theme::IVORY } else { theme::MUTED }),
            );
        });
    }
}

/// It is laid a brick at a time.
fn draw_cup(canvas: &mut Canvas, area: Rect, ending: &Ending) {
    const ROWS: [&str; 8] =
        ["fffffff", "f.fff.f", "f.fff.f", ".fffff.", "..fff..", "...e...", "...e...", "..bbb.."];
    draw_rays(canvas, area.center(), 1.2 * area.height, theme::ACCENT, ending);
    let width = (area.height / 5.0).min(area.width / 9.0);
    let cup = area.centered(7.0 * width, 4.0 * width);
    for (row, symbols) in ROWS.into_iter().enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            let scale = eased(ending, 0.14 * (7 - row) as f32 + 0.03 * column as f32, 0.3, Ease::Back);
            if let Some(brick) = Brick::from_symbol(symbol).filter(|_| scale > 0.0) {
                bricks::draw_scaled(canvas, brick, None, cup.row(row, 8, 0.0).column(column, 7, 0.0), scale);
            }
        }
    }
}

/// The bricks that are left, and the ball as it rolls to rest beside the bat.
fn draw_remains(court: &Court, canvas: &mut Canvas, area: Rect, ending: &Ending) {
    let standing = || court.grid.bricks().filter(|(_, brick)| *brick != Brick::Invisible);
    let lowest =
        standing().map(|(cell, _)| court.grid.area(cell).bottom()).fold(court.field.y + 100.0, f32::max);
    let [wall, floor] = area.inset(16.0).rows_of([FILL, 56.0], 0.0);
    canvas.scope(|canvas| {
        canvas.transform(Transform::fitting(Rect { height: lowest - court.field.y, ..court.field }, wall));
        for (cell, brick) in standing() {
            canvas.rounded_rect(
                court.grid.area(cell).inset(1.0),
                2.5,
                bricks::color_in(brick, court.world()),
            );
        }
    });
    let bat = Rect::around(floor.at(0.5, 1.0) - vec2(50.0, 9.0), 110.0, 18.0);
    let fallen = vec2(
        90.0 * eased(ending, 0.0, 2.2, Ease::Out),
        -60.0 * (1.0 - eased(ending, 0.0, 1.4, Ease::Bounce)),
    );
    let ball = bat.at(1.0, 0.5) + Vec2::X * 14.0 + fallen;
    if court.is_classic() {
        field::draw_classic_bat(canvas, bat);
    } else {
        field::draw_arcade_bat(canvas, bat, theme::ACCENT);
    }
    field::draw_ball(canvas, ball, 9.0, field::ball_color(court));
}
