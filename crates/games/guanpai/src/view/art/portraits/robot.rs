//! The face of a bot that has no name.

use parlor_engine::{Canvas, Color, Gradient, Rect, Vec2, theme, vec2};

use super::Shape::{Disc, Line, Mirrored};
use super::{INK, Mood, RADIUS, Shape, draw_shapes};
use crate::rules::Level;

const STEEL: Color = Color::hex(0xc3cad6);
const LIGHT: Color = Color::hex(0x8ff0e0);
/// For each level.
const BACKDROPS: [Color; 4] =
    [Color::hex(0x7a8294), Color::hex(0x4f9a72), Color::hex(0x4a7fc1), Color::hex(0x8a55b8)];

pub(in crate::view) fn robot(canvas: &mut Canvas, level: Level, mood: Mood, center: Vec2, radius: f32) {
    let backdrop = BACKDROPS[level as usize];
    let features: &[Shape] = match mood {
        Mood::Pleased => &[
            Mirrored(&[Line(LIGHT, 3.0, &[(6, 0), (11, -8), (16, 0)])]),
            Line(LIGHT, 2.6, &[(-9, 9), (0, 17), (9, 9)]),
        ],
        Mood::Calm | Mood::Worried => &[
            Mirrored(&[Disc(LIGHT, (11, 0), 3.6), Line(LIGHT, 2.0, &[(6, -9), (16, -6)])]),
            Line(LIGHT, 2.6, &[(-7, 14), (0, 8), (7, 14)]),
        ],
    };
    canvas.scope(|canvas| {
        canvas.translate(center);
        canvas.scale(radius / RADIUS);
        let light = Gradient::radial(vec2(0.0, -12.0), 62.0, backdrop.lighten(0.25), backdrop.darken(0.12));
        canvas.circle(Vec2::ZERO, RADIUS, &light);
        let fittings = [
            Line(STEEL, 2.5, &[(0, -20), (0, -34)]),
            Disc(theme::ACCENT, (0, -36), 4.5),
            Mirrored(&[Disc(STEEL.darken(0.25), (31, 4), 7.0)]),
        ];
        draw_shapes(canvas, &fittings, None);
        let head = Rect::around(vec2(0.0, 4.0), 62.0, 54.0);
        canvas.rounded_rect(head, 15.0, STEEL);
        canvas.rounded_rect(head.inset(6.0), 10.0, INK);
        draw_shapes(canvas, features, None);
        canvas.ring(Vec2::ZERO, RADIUS - 0.5, 2.0, backdrop.lighten(0.45));
    });
}
