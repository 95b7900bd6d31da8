//! The floe.

use parlor_engine::{Canvas, Color, Gradient, Rect, Rng, Vec2, vec2};

use super::{HALO_WIDTH, RIM_WIDTH, in_steps};
use crate::rules::warlock::ArenaKind;

/// It is dark for ice, so that a white fighter and the light of spells show on it.
const DEEP: Color = Color::hex(0x27587c);
const SHALLOW: Color = Color::hex(0x4f8fb3);
const SNOW: Color = Color::hex(0xe4f5ff);
/// Each square of this side has a crack, a glint and some frost.
const CELL: f32 = 88.0;

pub(super) fn floe(canvas: &mut Canvas, radius: f32, window: Rect) {
    if radius < RIM_WIDTH {
        return;
    }
    in_steps(canvas, (ArenaKind::Ice, 0), radius, window, &sheet);
    canvas.ring(Vec2::ZERO, radius - 1.0, 1.5 * RIM_WIDTH, SNOW);
}

fn sheet(canvas: &mut Canvas, radius: f32, window: Rect) {
    let outer = radius + HALO_WIDTH;
    let shallows = Gradient::radial(Vec2::ZERO, outer, Color::TRANSPARENT, SHALLOW.alpha(0.0))
        .stop(radius / outer, Color::hex(0x2fb4d8).alpha(0.45));
    canvas.ring(Vec2::ZERO, radius + HALO_WIDTH / 2.0, HALO_WIDTH, &shallows);
    canvas.ring(Vec2::ZERO, radius + 12.0, 1.5, SNOW.alpha(0.3));
    canvas.circle(
        Vec2::ZERO,
        radius,
        &Gradient::radial(Vec2::ZERO, radius, DEEP, SHALLOW).stop(0.7, DEEP.mix(SHALLOW, 0.4)),
    );
    let span = |from: f32, to: f32| (from / CELL).floor() as i32..=(to / CELL).floor() as i32;
    for row in span(window.y, window.bottom()) {
        for column in span(window.x, window.right()) {
            let cell = Rect::new(column as f32 * CELL, row as f32 * CELL, CELL, CELL);
            markings(canvas, cell, radius, Rng::new((i64::from(column) * 7919 + i64::from(row)) as u64));
        }
    }
    for (width, opacity) in [(34.0, 0.06), (20.0, 0.1), (11.0, 0.22)] {
        canvas.ring(Vec2::ZERO, radius - radius.min(width) / 2.0, radius.min(width), SNOW.alpha(opacity));
    }
}

fn markings(canvas: &mut Canvas, cell: Rect, radius: f32, mut rng: Rng) {
    let frost = rng.point_in(cell);
    let room = radius - frost.length();
    if room > 0.0 {
        canvas.glow(frost, room.min(CELL), SNOW.alpha(0.13));
    }
    let mut stroke = |from: Vec2, to: Vec2, width: f32, color: Color| {
        if from.length().max(to.length()) < radius - width {
            canvas.line(from, to, width, color);
        }
    };
    let glint = rng.point_in(cell);
    let slant = vec2(1.0, -0.8) * rng.float(12.0..26.0);
    stroke(glint - slant, glint + slant, 5.0, SNOW.alpha(0.07));
    stroke(
        glint + vec2(11.0, 2.0) - slant * 0.5,
        glint + vec2(11.0, 2.0) + slant * 0.5,
        2.0,
        SNOW.alpha(0.1),
    );
    let mut from = rng.point_in(cell);
    let heading = rng.direction();
    for width in [1.8, 1.5, 1.1, 0.8] {
        let to = from + heading * 20.0 + rng.direction() * 11.0;
        stroke(from + Vec2::Y * 2.5, to + Vec2::Y * 2.5, 2.0 * width, DEEP.darken(0.4).alpha(0.25));
        stroke(from, to, width, SNOW.alpha(0.3));
        stroke(to, to + rng.direction() * 13.0, 0.8, SNOW.alpha(0.2));
        from = to;
    }
}
