//! Pillars. They are tall and all edges, where a fighter is low and round.

use parlor_engine::{Canvas, Color, Rect, Vec2, vec2};

use super::{SANDSTONE, hazard_color};
use crate::rules::warlock::ArenaKind;

/// Its foot fills the circle that stops fighters and spells.
pub(in crate::view::warlock) fn pillar(canvas: &mut Canvas, kind: ArenaKind, center: Vec2, radius: f32) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(radius);
        canvas.cached(("warlock pillar", kind), Rect::around(Vec2::ZERO, 6.0, 6.0), |canvas| {
            face(
                canvas,
                &[(-0.6, 0.7), (0.7, -0.6), (2.1, 0.6), (2.5, 1.5), (1.4, 1.6)],
                Color::BLACK.alpha(0.28),
            );
            match kind {
                ArenaKind::Ice => crystal(canvas),
                ArenaKind::Tiles => obelisk(canvas, SANDSTONE.lighten(0.3), hazard_color(kind)),
                _ => obelisk(canvas, Color::hex(0x6f7286), hazard_color(kind)),
            }
        });
    });
}

fn face(canvas: &mut Canvas, corners: &[(f32, f32)], color: Color) {
    canvas.polygon(&Vec::from_iter(corners.iter().map(|&(x, y)| vec2(x, y))), color);
}

fn obelisk(canvas: &mut Canvas, stone: Color, rune: Color) {
    face(canvas, &[(0.0, -0.95), (1.12, -0.1), (0.0, 0.75), (-1.12, -0.1)], stone.darken(0.15));
    for (side, shade) in [(-1.0, stone.lighten(0.08)), (1.0, stone.darken(0.42))] {
        face(
            canvas,
            &[(0.0, 0.75), (1.12 * side, -0.1), (1.12 * side, 0.25), (0.0, 1.1)],
            shade.darken(0.35),
        );
        face(canvas, &[(0.0, 0.45), (0.72 * side, -0.1), (0.52 * side, -1.8), (0.0, -1.42)], shade);
        face(canvas, &[(0.0, -1.42), (0.52 * side, -1.8), (0.0, -2.5)], shade.lighten(0.25));
    }
    for (from, to) in
        [((-0.32, -0.1), (-0.27, -1.3)), ((-0.47, -1.0), (-0.13, -0.72)), ((-0.5, -0.62), (-0.14, -0.34))]
    {
        canvas.line(vec2(from.0, from.1), vec2(to.0, to.1), 0.08, rune);
    }
}

fn crystal(canvas: &mut Canvas) {
    let ice = Color::hex(0x9fe0ff);
    face(
        canvas,
        &[(-0.5, -0.9), (0.6, -0.85), (1.08, 0.1), (0.55, 0.95), (-0.5, 1.0), (-1.08, 0.15)],
        ice.darken(0.45),
    );
    for (foot, tip, width) in [
        (vec2(-0.45, 0.35), vec2(-1.2, -1.25), 0.36),
        (vec2(0.5, 0.35), vec2(1.15, -1.5), 0.38),
        (vec2(0.0, 0.6), vec2(0.05, -2.5), 0.52),
        (vec2(0.3, 0.9), vec2(0.62, -0.15), 0.26),
    ] {
        for (side, color) in [(-width, ice.lighten(0.6)), (width, ice.darken(0.2))] {
            let aside = Vec2::X * side;
            canvas.polygon(
                &[foot, foot + aside * 0.8 - Vec2::Y * 0.25, foot.lerp(tip, 0.75) + aside, tip],
                color,
            );
        }
        canvas.line(foot, tip, 0.04, Color::WHITE);
    }
}
