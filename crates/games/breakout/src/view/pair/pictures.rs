//! A picture of each mode, for choosing it and for How to play.

use parlor_engine::{Canvas, Rect, Seat, Texts, Transform, Vec2, theme, vec2};

use super::marks;
use crate::levels::Brick;
use crate::rules::pair::SEATS;
use crate::view::{bricks, field};

/// Both are drawn in this, and then fitted.
const SHEET: Rect = Rect::new(0.0, 0.0, 440.0, 260.0);
const BRICK: Vec2 = vec2(40.0, 20.0);

/// Spaces separate the rows of `wall`.
fn draw_wall(canvas: &mut Canvas, corner: Vec2, wall: &str) {
    for (row, symbols) in wall.split(' ').enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            let at = corner + vec2(BRICK.x * column as f32, BRICK.y * row as f32);
            if let Some(brick) = Brick::from_symbol(symbol) {
                bricks::draw(canvas, brick, Rect::spanning(at, at + BRICK));
            }
        }
    }
}

pub(super) fn draw_bat(canvas: &mut Canvas, seat: Seat, center: Vec2, width: f32) {
    let area = Rect::around(center, width, 16.0);
    field::draw_arcade_bat(canvas, area, marks::color(seat));
    marks::mark_bat(canvas, seat, area);
}

fn draw_path(canvas: &mut Canvas, from: Vec2, to: Vec2, seat: Seat) {
    let count = (from.distance(to) / 15.0) as u32;
    for step in 1..count {
        canvas.circle(from.lerp(to, step as f32 / count as f32), 2.2, marks::color(seat).alpha(0.7));
    }
}

pub(in crate::view) fn together(canvas: &mut Canvas, area: Rect, _: &Texts) {
    canvas.scope(|canvas| {
        canvas.transform(Transform::fitting(SHEET, area.inset_by(14.0, 0.0)));
        marks::draw_frame(canvas, SHEET.inset(6.0), bricks::hue(6));
        draw_wall(canvas, vec2(20.0, 22.0), "jjjj**jjjj .iiiiiiii. .hhh..hhh. ..gg..gg..");
        let [left, top, ball] = [vec2(120.0, 220.0), vec2(220.0, 68.0), vec2(296.0, 184.0)];
        draw_path(canvas, left, top, Seat(0));
        draw_path(canvas, top, ball, Seat(1));
        marks::emblem(canvas, Seat(1), ball, 10.0, marks::color(Seat(1)));
        marks::emblem(canvas, Seat(1), ball, 4.5, theme::IVORY);
        draw_bat(canvas, Seat(0), vec2(105.0, 230.0), 96.0);
        draw_bat(canvas, Seat(1), vec2(330.0, 230.0), 96.0);
    });
}

pub(in crate::view) fn against(canvas: &mut Canvas, area: Rect, _: &Texts) {
    let walls = ["ddddd e*.ee f...f", "aa.aa .aaa. a.*.a ddddd ee*ee ff.ff .g..g"];
    canvas.scope(|canvas| {
        canvas.transform(Transform::fitting(SHEET, area.inset_by(14.0, 0.0)));
        for ((seat, half), wall) in SEATS.into_iter().zip(SHEET.columns::<2>(16.0)).zip(walls) {
            let half = half.inset(6.0);
            marks::draw_frame(canvas, half, marks::color(seat));
            draw_wall(canvas, half.min() + Vec2::Y * 2.0, wall);
            marks::draw_line(canvas, half.at(0.0, 0.7), half.width, theme::BAD);
            let (bat, ball) =
                if seat == Seat(0) { (0.35, half.at(0.55, 0.24)) } else { (0.6, half.at(0.3, 0.79)) };
            if seat == Seat(0) {
                draw_path(canvas, half.at(0.4, 0.87), ball, seat);
            }
            field::draw_ball(canvas, ball, 7.0, theme::IVORY);
            draw_bat(canvas, seat, half.at(bat, 0.91), 80.0);
        }
    });
}
