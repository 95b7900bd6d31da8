//! The sky of each landscape, and what stands against it.

use parlor_engine::{Canvas, Color, Gradient, Path, Rect, Vec2, vec2};

use super::{Landscape, scatter};
use crate::view::sprites::{draw_at, oval};

/// The height of sky for which the sizes here are given.
const SKY_HEIGHT: f32 = 80.0;

fn scale_of(sky: Rect) -> f32 {
    (sky.height / SKY_HEIGHT).min(1.5)
}

impl Landscape {
    /// Fills `sky`, whose upper corners are round.
    pub(in crate::view) fn draw_sky(self, canvas: &mut Canvas, sky: Rect, corner: f32) {
        let [top, bottom] = match self {
            Self::Meadow => [0x5db4ee, 0xcdeefb],
            Self::Woods => [0x8a4f96, 0xffc069],
            Self::Peaks => [0x0f1538, 0x33478a],
        }
        .map(Color::hex);
        let scale = scale_of(sky);
        canvas.scope(|canvas| {
            canvas.clip(sky);
            let light = Gradient::linear(sky.at(0.5, 0.0), sky.at(0.5, 0.85), top, bottom);
            canvas.rounded_rect(Rect { height: sky.height + 2.0 * corner, ..sky }, corner, &light);
            match self {
                Self::Meadow => {
                    sun(canvas, sky.at(0.86, 0.38), 17.0 * scale, Color::hex(0xffe680));
                    clouds(canvas, sky, Color::WHITE);
                }
                Self::Woods => {
                    sun(canvas, sky.at(0.68, 0.62), 27.0 * scale, Color::hex(0xfff0b0));
                    clouds(canvas, sky, Color::hex(0xf5ab9a));
                }
                Self::Peaks => night(canvas, sky),
            }
        });
    }

    /// Draws hills, a forest or mountains along the lower edge of `sky`.
    pub(in crate::view) fn draw_skyline(self, canvas: &mut Canvas, sky: Rect) {
        let scale = scale_of(sky);
        let spots = |gap: f32| {
            (0..=(sky.width / (gap * scale)) as u32 + 1)
                .map(move |index| (index, vec2(sky.x + index as f32 * gap * scale, sky.bottom() + 2.0)))
        };
        canvas.scope(|canvas| {
            canvas.clip(Rect { height: sky.height + 2.0, ..sky });
            match self {
                Self::Meadow => ridge(canvas, sky, 30.0 * scale, 0.0, Color::hex(0x8ccb8a)),
                Self::Woods => {
                    for (gap, tallest, color) in [(19.0, 24.0, 0xb85f48), (27.0, 10.0, 0x7c3d2e)] {
                        for (index, foot) in spots(gap) {
                            let crown = foot - Vec2::Y * (4.0 + tallest * scatter(index, 1)) * scale;
                            canvas.line(foot, crown, (gap + 3.0) * scale, Color::hex(color));
                        }
                    }
                }
                Self::Peaks => {
                    for (index, foot) in spots(74.0) {
                        draw_at(canvas, foot, scale * (0.6 + 0.5 * scatter(index, 2)), mountain);
                    }
                }
            }
            ridge(canvas, sky, 12.0 * scale, 2.0, self.ground());
        });
    }
}

fn sun(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.glow(center, radius * 3.0, color.alpha(0.6));
    canvas.circle(center, radius, color);
}

fn clouds(canvas: &mut Canvas, sky: Rect, color: Color) {
    for (across, down, size) in [(0.12, 0.36, 1.0), (0.36, 0.26, 0.7), (0.55, 0.38, 0.85)] {
        draw_at(canvas, sky.at(across, down), size * scale_of(sky), |canvas| {
            oval(canvas, Vec2::ZERO, 66.0, 16.0, color);
            canvas.circle(vec2(-10.0, -6.0), 13.0, color);
            canvas.circle(vec2(9.0, -4.0), 10.0, color);
        });
    }
}

fn night(canvas: &mut Canvas, sky: Rect) {
    for step in 0..14 {
        let along = step as f32 / 13.0;
        let at = sky.at(0.2 + 0.45 * along, 0.42 + 0.16 * libm::sinf(along * 7.0));
        canvas.glow(at, 44.0 * scale_of(sky), Color::hex(0x4cf0b4).alpha(0.17));
    }
    for index in 0..(sky.width / 16.0) as u32 {
        let at = sky.inset_by(12.0, 4.0).at(scatter(index, 3), 0.8 * scatter(index, 4));
        canvas.circle(at, 0.6 + scatter(index, 5), Color::WHITE.alpha(0.85));
    }
    let moon = sky.at(0.85, 0.3);
    let radius = 13.0 * scale_of(sky);
    sun(canvas, moon, radius, Color::hex(0xf4f1d8));
    for (x, y, size) in [(-0.35, -0.25, 0.22), (0.3, 0.35, 0.28), (0.35, -0.4, 0.13)] {
        canvas.circle(moon + vec2(x, y) * radius, size * radius, Color::hex(0xd8d5bd));
    }
}

/// Rolling ground of up to `height` along the lower edge of `sky`.
fn ridge(canvas: &mut Canvas, sky: Rect, height: f32, phase: f32, color: Color) {
    const POINTS: u32 = 48;
    let top = (0..=POINTS).map(|index| {
        let along = index as f32 / POINTS as f32;
        let wave = 0.35 * libm::sinf(along * 11.0 + phase) + 0.15 * libm::sinf(along * 23.0);
        sky.at(along, 1.0) - Vec2::Y * height * (0.5 + wave)
    });
    let foot = [1.0, 0.0].map(|along| sky.at(along, 1.0) + Vec2::Y * 2.0);
    canvas.fill_path(&Path::through(top.chain(foot)).close(), color);
}

fn mountain(canvas: &mut Canvas) {
    let peak = vec2(0.0, -52.0);
    canvas.polygon(&[vec2(-66.0, 0.0), peak, vec2(66.0, 0.0)], Color::hex(0x566aa6));
    canvas.polygon(&[vec2(10.0, 0.0), peak, vec2(66.0, 0.0)], Color::hex(0x44568e));
    let cap =
        [peak, vec2(23.0, -34.0), vec2(11.0, -37.0), vec2(2.0, -29.0), vec2(-9.0, -37.0), vec2(-23.0, -34.0)];
    canvas.polygon(&cap, Color::hex(0xe6eeff));
}
