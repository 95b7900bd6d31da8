//! The floor of tiles, and how they crack and fall.

use std::array::from_fn;
use std::f32::consts::TAU;

use parlor_engine::{Canvas, Color, Gradient, Rect, Rng, Vec2, vec2};

use crate::rules::warlock::{Tile, Warlock};
use crate::view::SCALE;

pub(in crate::view::warlock) const SANDSTONE: Color = Color::hex(0x6a5b48);
const MOSS: Color = Color::hex(0x4f7030);
const WARNING: Color = Color::hex(0xd8492a);
/// A tile turns red and shakes for this long before it falls, and drops away in the last of that.
const WARNING_SECONDS: f32 = 1.5;
const DROP_SECONDS: f32 = 0.18;
const RISE_SECONDS: f32 = 0.5;
/// The stages of wear, of which the last is crumbling.
const STAGES: u8 = 4;
const VARIANTS: i32 = 7;

pub(super) fn floor(canvas: &mut Canvas, arena: &Warlock, window: Rect, seconds: f32) {
    let width = arena.tuning().arenas().tiles.width;
    let side = width * SCALE;
    let seen = Tile::within(window.center() / SCALE, window.center().distance(window.min()) / SCALE, width);
    for tile in seen.filter(|tile| window.contains(tile.center(width) * SCALE)) {
        let state = arena.tile_state(tile);
        let variant =
            (i32::from(tile.column) * 3 + i32::from(tile.row) * i32::from(tile.row) * 5).rem_euclid(VARIANTS);
        let mut center = tile.center(width) * SCALE;
        let (stage, size) = match state.rises_in {
            Some(left) => (0, 1.0 - left / RISE_SECONDS),
            None if state.wear >= 1.0 || state.seconds_left < WARNING_SECONDS => {
                center.x += 1.6 * libm::sinf(seconds * 55.0 + variant as f32);
                (STAGES, state.seconds_left / DROP_SECONDS)
            }
            None => ((state.wear * f32::from(STAGES)) as u8, 1.0),
        };
        if size >= 1.0 {
            let area = Rect::around(center, 1.1 * side, 1.5 * side);
            canvas.cached(("warlock tile", variant, stage), area, |canvas| {
                slab(canvas, center, side, variant, stage)
            });
        } else if size > 0.0 {
            canvas.scope(|canvas| {
                canvas.opacity(size);
                slab(
                    canvas,
                    center + Vec2::Y * 10.0 * (1.0 - size),
                    side * (0.6 + 0.4 * size),
                    variant,
                    stage,
                );
            });
        }
    }
}

fn slab(canvas: &mut Canvas, center: Vec2, width: f32, variant: i32, stage: u8) {
    let mut rng = Rng::new(variant as u64);
    let radius = width * 0.555;
    let spoke = |index: usize| Vec2::from_angle((index as f32 + 0.5) / 6.0 * TAU);
    let hexagon = |center: Vec2, radius: f32| from_fn::<_, 6, _>(|index| center + spoke(index) * radius);
    let stone = SANDSTONE.darken(rng.float(0.0..0.16));
    let stone =
        if stage == STAGES { stone.mix(WARNING, 0.55) } else { stone.darken(0.05 * f32::from(stage)) };
    canvas.polygon(&hexagon(center + Vec2::Y * 0.1 * width, radius * 1.03), stone.darken(0.62));
    let slant = vec2(0.4, 1.0) * radius;
    canvas.polygon(
        &hexagon(center, radius),
        &Gradient::linear(center - slant, center + slant, stone.lighten(0.22), stone.darken(0.25)),
    );
    canvas.polygon(&hexagon(center, radius * 0.9), stone);
    canvas.glow(center + rng.direction() * (0.4 * radius), 0.5 * radius, MOSS.alpha(rng.float(0.0..0.9)));
    let carving = hexagon(center, radius * 0.56);
    for index in (0..6).filter(|_| variant % 3 == 0) {
        canvas.line(carving[index], carving[(index + 1) % 6], 2.0, stone.darken(0.2));
    }
    for _ in 0..8 {
        canvas.circle(center + rng.direction() * rng.float(0.0..0.75 * radius), 1.2, stone.darken(0.22));
    }
    let origin = center + rng.direction() * (0.12 * radius);
    let ink = if stage == STAGES { Color::hex(0xffd890) } else { stone.darken(0.65) };
    for index in [0, 3, 1, 4, 2, 5].into_iter().take([0, 2, 3, 5, 6][usize::from(stage)]) {
        let end = center
            + spoke(index) * (radius * (0.3 + 0.15 * f32::from(stage)))
            + rng.direction() * (0.08 * radius);
        let bend = origin.lerp(end, 0.5) + rng.direction() * (0.12 * radius);
        canvas.line(origin, bend, 2.2, ink);
        canvas.line(bend, end, 1.4, ink);
    }
}
