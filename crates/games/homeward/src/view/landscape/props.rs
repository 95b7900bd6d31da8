//! What grows, stands and grazes beside the path. Each is drawn around the origin, in board units.

use std::f32::consts::{PI, TAU};

use parlor_engine::{Canvas, Color, Path, Rect, Vec2, theme, vec2};

use super::Landscape;
use crate::view::sprites::{HEART, SHADE, WOOD, oval};

const LEAF: Color = Color::hex(0x27753f);
pub(super) const AUTUMN: [Color; 3] = [Color::hex(0xf08a2c), Color::hex(0xd9482f), Color::hex(0xf2bd3a)];
const SNOW: Color = Color::hex(0xf0f5ff);
const COAL: Color = Color::hex(0x2e2c36);

impl Landscape {
    /// What is on a square beside the path, if anything. `seed` decides what it is and where it stands.
    pub(in crate::view) fn draw_prop(self, canvas: &mut Canvas, seed: u32) {
        canvas.translate(vec2(((seed >> 8) % 17) as f32 - 8.0, ((seed >> 16) % 11) as f32 - 5.0));
        let kind = seed % 23;
        match (self, kind) {
            (Self::Meadow, 0 | 1) => tree(canvas, LEAF, kind == 0),
            (Self::Meadow, 2 | 3) => sheep(canvas),
            (Self::Meadow, 4..=7) => flowers(canvas, [theme::IVORY, HEART.lighten(0.5)][kind as usize % 2]),
            (Self::Meadow, 8..=12) => grass(canvas, Color::hex(0x8fd46f)),
            (Self::Woods, 0..=4) => tree(canvas, AUTUMN[kind as usize % 3], false),
            (Self::Woods, 5 | 6) => toadstools(canvas),
            (Self::Woods, 7) => hedgehog(canvas),
            (Self::Woods, 8) => duck_pond(canvas),
            (Self::Woods, 9..=13) => fallen_leaves(canvas),
            (Self::Peaks, 0..=4) => fir(canvas),
            (Self::Peaks, 5) => snowman(canvas),
            (Self::Peaks, 6) => owl(canvas),
            (Self::Peaks, 7) => lantern(canvas),
            (Self::Peaks, 8..=11) => drift(canvas),
            _ => {}
        }
    }
}

fn tree(canvas: &mut Canvas, color: Color, has_apples: bool) {
    oval(canvas, vec2(0.0, 20.0), 32.0, 9.0, SHADE);
    canvas.line(vec2(0.0, 4.0), vec2(0.0, 18.0), 6.0, WOOD.darken(0.55));
    for (x, y, radius, light) in [(-9.0, 0.0, 11.0, 0.0), (9.0, 0.0, 11.0, 0.0), (0.0, -9.0, 13.0, 0.1)] {
        canvas.circle(vec2(x, y), radius, color.lighten(light));
    }
    if has_apples {
        for at in [vec2(-9.0, 2.0), vec2(8.0, -1.0), vec2(-1.0, -12.0)] {
            canvas.circle(at, 2.3, theme::BAD);
        }
    }
}

fn flowers(canvas: &mut Canvas, petal: Color) {
    for at in [vec2(-8.0, 5.0), vec2(8.0, -4.0)] {
        for index in 0..5 {
            canvas.circle(at + Vec2::from_angle(index as f32 * TAU / 5.0) * 3.4, 2.4, petal);
        }
        canvas.circle(at, 2.0, theme::ACCENT);
    }
}

fn grass(canvas: &mut Canvas, color: Color) {
    for x in [-5.0, 0.0, 5.0] {
        canvas.line(vec2(x * 0.5, 6.0), vec2(x, x.abs() * 0.5 - 3.0), 1.8, color.alpha(0.7));
    }
}

fn sheep(canvas: &mut Canvas) {
    oval(canvas, vec2(0.0, 15.0), 32.0, 7.0, SHADE);
    for x in [-6.0, 7.0] {
        canvas.line(vec2(x, 6.0), vec2(x, 14.0), 3.0, COAL);
    }
    for (x, y) in [(-7.0, 2.0), (0.0, 4.0), (8.0, 2.0), (5.0, -4.0), (-3.0, -4.0)] {
        canvas.circle(vec2(x, y), 7.0, Color::WHITE);
    }
    canvas.line(vec2(-13.0, -3.0), vec2(-15.0, 1.0), 9.0, COAL);
    canvas.line(vec2(-11.0, -5.0), vec2(-7.0, -3.0), 3.0, COAL);
    canvas.circle(vec2(-14.5, -2.5), 1.2, Color::WHITE);
}

fn toadstools(canvas: &mut Canvas) {
    for (at, size) in [(vec2(-6.0, 2.0), 10.0), (vec2(10.0, 7.0), 6.5)] {
        canvas.line(at, at + Vec2::Y * size * 0.8, size * 0.6, theme::IVORY);
        canvas.fill_path(&Path::new().arc(at, size, PI, PI).close(), AUTUMN[1].lighten(0.08));
        for (x, y) in [(-0.5, -0.3), (0.05, -0.65), (0.5, -0.3)] {
            canvas.circle(at + vec2(x, y) * size, size * 0.14, Color::WHITE);
        }
    }
}

fn hedgehog(canvas: &mut Canvas) {
    const SNOUT: Color = Color::hex(0xf0d2a4);
    oval(canvas, vec2(0.0, 13.0), 34.0, 7.0, SHADE);
    canvas.fill_path(&Path::star(vec2(3.0, 1.0), 15, 14.0, 10.0), WOOD.darken(0.68));
    canvas.polygon(&[vec2(-6.0, -2.0), vec2(-19.0, 8.0), vec2(-3.0, 12.0)], SNOUT);
    canvas.circle(vec2(-19.0, 8.0), 1.9, COAL);
    canvas.circle(vec2(-9.0, 4.5), 1.3, COAL);
    canvas.circle(vec2(6.0, -11.0), 4.0, theme::BAD);
}

fn duck_pond(canvas: &mut Canvas) {
    oval(canvas, vec2(0.0, 6.0), 46.0, 24.0, Color::hex(0x4f8fae));
    canvas.line(vec2(-12.0, 12.0), vec2(10.0, 12.0), 1.4, Color::WHITE.alpha(0.4));
    oval(canvas, vec2(2.0, 5.0), 19.0, 10.0, Color::WHITE);
    canvas.line(vec2(-8.0, -2.0), vec2(-12.0, -1.5), 2.8, theme::ACCENT);
    canvas.circle(vec2(-4.5, -3.0), 4.6, Color::WHITE);
    canvas.circle(vec2(-5.5, -4.0), 1.0, COAL);
}

fn fallen_leaves(canvas: &mut Canvas) {
    let leaves = [(vec2(-9.0, 4.0), 0.5), (vec2(5.0, -5.0), 2.4), (vec2(9.0, 8.0), 1.2)];
    for ((at, angle), color) in leaves.into_iter().zip(AUTUMN) {
        leaf(canvas, at, angle, color.alpha(0.7));
    }
}

pub(super) fn leaf(canvas: &mut Canvas, at: Vec2, angle: f32, color: Color) {
    let along = Vec2::from_angle(angle) * 6.0;
    let across = along.perpendicular();
    let outline =
        Path::new().move_to(at - along).quad_to(at + across, at + along).quad_to(at - across, at - along);
    canvas.fill_path(&outline.close(), color);
}

fn fir(canvas: &mut Canvas) {
    oval(canvas, vec2(0.0, 20.0), 30.0, 8.0, SHADE);
    canvas.line(vec2(0.0, 8.0), vec2(0.0, 18.0), 5.0, WOOD.darken(0.55));
    for (top, half) in [(-7.0, 18.0), (-16.0, 14.5), (-25.0, 11.0)] {
        for (share, color) in [(1.0, Color::hex(0x1f5058)), (0.55, SNOW)] {
            let foot = top + 21.0 * share;
            canvas.polygon(&[vec2(0.0, top), vec2(half * share, foot), vec2(-half * share, foot)], color);
        }
    }
}

fn snowman(canvas: &mut Canvas) {
    oval(canvas, vec2(0.0, 19.0), 28.0, 8.0, SHADE);
    for side in [-1.0, 1.0] {
        canvas.line(vec2(side * 8.0, 4.0), vec2(side * 18.0, -3.0), 1.6, WOOD.darken(0.5));
    }
    canvas.circle(vec2(0.0, 9.0), 11.0, SNOW);
    canvas.circle(vec2(0.0, -7.0), 8.0, SNOW);
    canvas.line(vec2(-6.0, 0.0), vec2(6.0, 0.0), 3.4, theme::BAD);
    canvas.rect(Rect::new(-5.0, -22.0, 10.0, 9.0), COAL);
    canvas.line(vec2(-8.0, -13.0), vec2(8.0, -13.0), 2.2, COAL);
    for (x, y) in [(-3.0, -8.5), (3.0, -8.5), (0.0, 7.0), (0.0, 12.0)] {
        canvas.circle(vec2(x, y), 1.2, COAL);
    }
    canvas.polygon(&[vec2(0.0, -7.0), vec2(8.0, -4.5), vec2(0.0, -4.0)], AUTUMN[0]);
}

fn owl(canvas: &mut Canvas) {
    const FEATHERS: Color = Color::hex(0x9a7452);
    oval(canvas, vec2(0.0, 20.0), 24.0, 7.0, SHADE);
    canvas.rounded_rect(Rect::new(-8.0, 8.0, 16.0, 13.0), 2.0, WOOD.darken(0.55));
    canvas.rounded_rect(Rect::new(-10.0, -15.0, 20.0, 25.0), 9.0, FEATHERS);
    canvas.circle(vec2(0.0, 3.0), 6.0, FEATHERS.lighten(0.5));
    for side in [-1.0, 1.0] {
        canvas
            .polygon(&[vec2(side * 3.0, -14.0), vec2(side * 10.0, -19.0), vec2(side * 9.5, -8.0)], FEATHERS);
        canvas.circle(vec2(side * 4.4, -7.5), 4.2, Color::hex(0xffe08a));
        canvas.circle(vec2(side * 4.4, -7.5), 1.9, COAL);
    }
    canvas.polygon(&[vec2(-2.0, -4.5), vec2(2.0, -4.5), vec2(0.0, -0.5)], AUTUMN[0]);
}

fn lantern(canvas: &mut Canvas) {
    const FLAME: Color = Color::hex(0xffd76a);
    canvas.glow(vec2(0.0, -8.0), 36.0, FLAME.alpha(0.55));
    canvas.line(vec2(0.0, -4.0), vec2(0.0, 19.0), 3.0, COAL);
    canvas.rounded_rect(Rect::around(vec2(0.0, -9.0), 11.0, 13.0), 2.0, FLAME);
    canvas.polygon(&[vec2(-9.0, -15.0), vec2(0.0, -22.0), vec2(9.0, -15.0)], COAL);
}

fn drift(canvas: &mut Canvas) {
    let mound = Path::new()
        .move_to(vec2(-20.0, 8.0))
        .quad_to(vec2(-7.0, -8.0), vec2(3.0, 3.0))
        .quad_to(vec2(11.0, -2.0), vec2(20.0, 8.0));
    canvas.fill_path(&mound.close(), SNOW.alpha(0.45));
}
