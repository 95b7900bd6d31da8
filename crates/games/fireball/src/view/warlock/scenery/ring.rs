//! The ring, and its portals.

use std::f32::consts::TAU;

use parlor_engine::{Blend, Canvas, Color, Rect, Rng, Vec2, theme};

use super::{RIM_WIDTH, hazard_color, in_steps};
use crate::rules::warlock::{ArenaKind, Portals};
use crate::view::SCALE;

const MARBLE: Color = Color::hex(0x3a3654);
const JOINT: Color = Color::hex(0x1f1b33);
/// About how long and wide a slab is.
const SLAB: f32 = 52.0;

pub(super) fn band(canvas: &mut Canvas, hole: f32, outer: f32, window: Rect) {
    if outer - hole < 1.0 {
        return;
    }
    let key = (ArenaKind::Ring, hole.to_bits());
    in_steps(canvas, key, outer, window, &|canvas, outer, window| {
        slabs(canvas, hole, outer.max(hole), window)
    });
    for (edge, outward) in [(hole, -1.0), (outer, 1.0)] {
        canvas.ring(Vec2::ZERO, edge - outward, RIM_WIDTH, JOINT);
        canvas.ring(Vec2::ZERO, edge + 1.5 * outward, 3.0, hazard_color(ArenaKind::Ring).lighten(0.45));
    }
}

fn slabs(canvas: &mut Canvas, hole: f32, outer: f32, window: Rect) {
    let middle = (hole + outer) / 2.0;
    for reach in [36.0, 26.0, 18.0, 11.0, 6.0_f32] {
        let width = outer - hole + 2.0 * reach.min(hole);
        canvas.ring(Vec2::ZERO, middle, width, hazard_color(ArenaKind::Ring).alpha(0.07));
    }
    canvas.ring(Vec2::ZERO, middle, outer - hole, MARBLE);
    let distance = window.center().length() - hole;
    let reach = window.center().distance(window.min());
    for course in
        ((distance - reach) / SLAB).max(0.0) as i32..=((outer - hole).min(distance + reach) / SLAB) as i32
    {
        let near = hole + course as f32 * SLAB;
        let far = (near + SLAB).min(outer);
        let count = (near * TAU / SLAB / 8.0).ceil() as i32 * 8;
        for index in 0..count {
            let spoke = |share: f32| {
                Vec2::from_angle((index as f32 + 0.5 * course as f32 + share) / count as f32 * TAU)
            };
            if !window.contains(spoke(0.0) * near) {
                continue;
            }
            let center = spoke(0.5) * (near + SLAB / 2.0);
            let is_light = Rng::new((course * count + index) as u64).chance(0.5);
            let stain = if is_light { Color::WHITE.alpha(0.07) } else { Color::BLACK.alpha(0.22) };
            canvas.glow(center, (far - near - SLAB / 2.0).max(0.0), stain);
            canvas.line(spoke(0.0) * near, spoke(0.0) * far, 2.0, JOINT);
            if course % 2 == 0 && far - near > 0.75 * SLAB {
                let out = spoke(0.5) * 11.0;
                let along = out.perpendicular() * 0.55;
                canvas.polygon(
                    &[center + out, center + along, center - out, center - along],
                    theme::ACCENT.alpha(0.16),
                );
            }
        }
        canvas.ring(Vec2::ZERO, near, 2.0, JOINT);
    }
}

/// The two that lead to each other are alike.
pub(in crate::view::warlock) fn portal_color(center: Vec2) -> Color {
    Color::hex(if center.x * center.y > 0.0 { 0x3fe8e0 } else { 0xffa63f })
}

pub(super) fn portals(canvas: &mut Canvas, portals: Portals, seconds: f32) {
    let radius = portals.radius * SCALE;
    if radius < 1.0 {
        return;
    }
    for (center, sides) in portals.centers().into_iter().zip([3_u8, 4, 3, 4]) {
        let color = portal_color(center);
        let center = center * SCALE;
        canvas.scope(|canvas| {
            // Motes drift toward the other end, which shows where it leads.
            for mote in 0..12_u8 {
                let share = (f32::from(mote) + (seconds * 0.8).fract()) / 12.0;
                canvas.circle(center.lerp(Vec2::ZERO, share), 1.8, color.alpha(0.5));
            }
            canvas.circle(center, radius, color.darken(0.88));
            canvas.blend(Blend::Add);
            canvas.glow(center, radius * 1.9, color.alpha(0.35));
            canvas.ring(center, radius, 3.5, color);
            for depth in 0..3_u8 {
                let size = 1.0 - (f32::from(depth) + (seconds * 0.6).fract()) / 3.0;
                let corner = |index: u8| {
                    center
                        + Vec2::from_angle(f32::from(index) / f32::from(sides) * TAU + 1.5 * size)
                            * (radius * size)
                };
                for index in 0..sides {
                    canvas.line(
                        corner(index),
                        corner(index + 1),
                        2.0,
                        color.alpha((5.0 * (1.0 - size)).min(0.8)),
                    );
                }
            }
        });
    }
}
