//! The ladder's opponents: one head that shows three moods, and what each wears on it.

mod looks;
mod robot;

use std::f32::consts::PI;

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Vec2, theme, vec2};

pub(in crate::view) use robot::robot;

use crate::rules::Rival;
use Shape::{Blob, Disc, Line, Mirrored, Ring};

/// The radius of the disc that a portrait is drawn on, about the origin.
const RADIUS: f32 = 50.0;
const INK: Color = Color::hex(0x2a2024);
const LIPS: Color = Color::hex(0x8f3434);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::view) enum Mood {
    Calm,
    Pleased,
    Worried,
}

type Point = (i8, i8);

/// Curves bend towards their points. One that is given twice makes a corner.
enum Shape<'a> {
    Blob(Color, &'a [Point]),
    Line(Color, f32, &'a [Point]),
    Disc(Color, Point, f32),
    Ring(Color, Point, f32),
    /// Drawn on both sides of the face.
    Mirrored(&'a [Shape<'a>]),
}

struct Look {
    backdrop: Color,
    skin: Color,
    clothes: Color,
    brows: Color,
    /// Half the width of the jaw.
    jaw: i8,
    /// Behind the shoulders.
    back: &'static [Shape<'static>],
    /// On the shoulders, under the chin.
    collar: &'static [Shape<'static>],
    /// On the face, under its features.
    front: &'static [Shape<'static>],
}

/// Without a `mood` it is a silhouette.
pub(in crate::view) fn portrait(
    canvas: &mut Canvas,
    rival: Rival,
    mood: Option<Mood>,
    center: Vec2,
    radius: f32,
) {
    canvas.scope(|canvas| {
        canvas.translate(center);
        let area = Rect::around(Vec2::ZERO, 2.0 * radius, 2.0 * radius).inset(-2.0);
        canvas.cached(("portrait", rival, mood, radius.to_bits()), area, |canvas| {
            canvas.scale(radius / RADIUS);
            draw(canvas, looks::of(rival), mood);
        });
    });
}

fn draw(canvas: &mut Canvas, look: &Look, mood: Option<Mood>) {
    let Look { skin, brows, jaw, .. } = *look;
    let shadow = mood.is_none().then_some(theme::ROOM);
    let backdrop = if mood.is_some() { look.backdrop } else { theme::RAISED.lighten(0.1) };
    let light = Gradient::radial(vec2(0.0, -12.0), 62.0, backdrop.lighten(0.25), backdrop.darken(0.12));
    canvas.circle(Vec2::ZERO, RADIUS, &light);
    draw_shapes(canvas, look.back, shadow);
    let shoulders = Path::new()
        .arc(Vec2::ZERO, RADIUS, 0.26 * PI, 0.48 * PI)
        .quad_to(vec2(-26.0, 28.0), vec2(0.0, 26.0))
        .quad_to(vec2(26.0, 28.0), Vec2::from_angle(0.26 * PI) * RADIUS);
    canvas.fill_path(&shoulders, shadow.unwrap_or(look.clothes));
    let shade = skin.mix(LIPS, 0.2);
    draw_shapes(canvas, &[Blob(shade, &[(-8, 14), (8, 14), (10, 32), (0, 37), (-10, 32)])], shadow);
    draw_shapes(canvas, look.collar, shadow);
    let head = [(-22, -30), (22, -30), (25, 2), (jaw, 21), (0, 28), (-jaw, 21), (-25, 2)];
    let ears = [Disc(skin, (23, 2), 5.0), Disc(shade, (24, 2), 2.4)];
    let cheeks = [Disc(LIPS.lighten(0.2).alpha(0.22), (14, 8), 4.6)];
    draw_shapes(canvas, &[Mirrored(&ears), Blob(skin, &head), Mirrored(&cheeks)], shadow);
    draw_shapes(canvas, look.front, shadow);
    if let Some(mood) = mood {
        draw_shapes(canvas, &[Line(skin.mix(LIPS, 0.45), 1.4, &[(-2, 7), (0, 9), (2, 7)])], None);
        draw_features(canvas, mood, brows);
    }
    canvas.ring(Vec2::ZERO, RADIUS - 0.5, 2.0, backdrop.lighten(0.45));
}

fn draw_features(canvas: &mut Canvas, mood: Mood, brows: Color) {
    const EYE: Shape = Disc(INK, (9, 0), 2.7);
    const GLINTS: [Shape; 2] = [Disc(Color::WHITE, (10, -1), 0.9), Disc(Color::WHITE, (-8, -1), 0.9)];
    let features: &[Shape] = match mood {
        Mood::Calm => &[
            Mirrored(&[EYE, Line(brows, 2.0, &[(5, -8), (9, -10), (14, -8)])]),
            Line(LIPS, 1.8, &[(-6, 14), (0, 19), (6, 14)]),
        ],
        Mood::Pleased => &[
            Mirrored(&[
                Line(INK, 2.0, &[(5, 1), (9, -4), (13, 1)]),
                Line(brows, 2.0, &[(5, -9), (9, -12), (14, -9)]),
            ]),
            Blob(LIPS, &[(-8, 13), (-8, 13), (8, 13), (8, 13), (6, 22), (-6, 22)]),
            Line(Color::WHITE, 2.0, &[(-5, 14), (5, 14)]),
        ],
        Mood::Worried => &[
            Mirrored(&[EYE, Line(brows, 2.0, &[(4, -11), (9, -8), (14, -7)])]),
            Blob(LIPS, &[(-3, 13), (3, 13), (5, 20), (-5, 20)]),
            Blob(Color::hex(0x8fd3f4), &[(20, -13), (20, -13), (25, -4), (20, -1), (15, -4)]),
        ],
    };
    draw_shapes(canvas, features, None);
    if mood != Mood::Pleased {
        draw_shapes(canvas, &GLINTS, None);
    }
}

/// With a `shadow`, all in that colour.
fn draw_shapes(canvas: &mut Canvas, shapes: &[Shape], shadow: Option<Color>) {
    for shape in shapes {
        draw_shape(canvas, shape, 1.0, shadow);
    }
}

fn draw_shape(canvas: &mut Canvas, shape: &Shape, side: f32, shadow: Option<Color>) {
    let at = |(x, y): Point| vec2(f32::from(x) * side, y.into());
    let between = |a, b| (at(a) + at(b)) * 0.5;
    match *shape {
        Blob(color, points) => {
            let mut path = Path::new().move_to(between(points[points.len() - 1], points[0]));
            for (index, &point) in points.iter().enumerate() {
                path = path.quad_to(at(point), between(point, points[(index + 1) % points.len()]));
            }
            canvas.fill_path(&path, shadow.unwrap_or(color));
        }
        Line(color, width, points) => {
            let mut path = Path::new().move_to(at(points[0]));
            for pair in points.windows(2) {
                path = path.quad_to(at(pair[0]), between(pair[0], pair[1]));
            }
            canvas.stroke_path(&path.line_to(at(points[points.len() - 1])), width, shadow.unwrap_or(color));
        }
        Disc(color, center, radius) => canvas.circle(at(center), radius, shadow.unwrap_or(color)),
        Ring(color, center, radius) => canvas.ring(at(center), radius, 1.4, shadow.unwrap_or(color)),
        Mirrored(shapes) => {
            for shape in shapes {
                draw_shape(canvas, shape, 1.0, shadow);
                draw_shape(canvas, shape, -1.0, shadow);
            }
        }
    }
}
