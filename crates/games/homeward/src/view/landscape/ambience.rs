//! Butterflies, falling leaves and snow.

use std::f32::consts::TAU;

use parlor_engine::{Canvas, Color, Rect, Vec2, theme, vec2};

use super::props::{AUTUMN, leaf};
use super::{Landscape, scatter};
use crate::view::sprites::{HEART, draw_at};

const LINGER_SECONDS: f32 = 5.0;
const FADE_SECONDS: f32 = 0.8;
/// The area for which the numbers of things are given.
const USUAL_AREA: f32 = 880.0 * 640.0;

/// What moves in a landscape. It fades a while after it was last woken, so that an idle game can sleep.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::view) struct Ambience {
    seconds: f32,
    seconds_awake: f32,
    opacity: f32,
}

impl Ambience {
    /// As it is `seconds` into a picture that comes to rest at `end`.
    pub(in crate::view) fn at(seconds: f32, end: f32) -> Self {
        Self { seconds, seconds_awake: seconds, opacity: ((end - seconds) / FADE_SECONDS).clamp(0.0, 1.0) }
    }

    pub(in crate::view) fn wake(&mut self) {
        self.seconds_awake = 0.0;
    }

    pub(in crate::view) fn update(&mut self, dt: f32, reduced_motion: bool) {
        self.seconds_awake = if reduced_motion { LINGER_SECONDS } else { self.seconds_awake + dt };
        let change = if self.seconds_awake < LINGER_SECONDS { dt } else { -dt };
        self.opacity = (self.opacity + change / FADE_SECONDS).clamp(0.0, 1.0);
        self.seconds = if self.is_moving() { self.seconds + dt } else { 0.0 };
    }

    pub(in crate::view) fn is_moving(&self) -> bool {
        self.opacity > 0.0
    }

    pub(in crate::view) fn draw(&self, canvas: &mut Canvas, landscape: Landscape, area: Rect) {
        let usual_count = match landscape {
            Landscape::Meadow => 5.0,
            Landscape::Woods => 12.0,
            Landscape::Peaks => 44.0,
        };
        let count = ((usual_count * area.width * area.height / USUAL_AREA) as u32).max(2);
        let area = area.inset(14.0);
        for index in (0..count).filter(|_| self.is_moving()) {
            // Each keeps its own time, so that no two move alike.
            let time = self.seconds * (0.8 + 0.4 * scatter(index, 6)) + 60.0 * scatter(index, 7);
            let fallen = (time * 42.0 / area.height).fract();
            let falling = area.inset_by(16.0, 0.0).at(scatter(index, 8), fallen)
                + Vec2::X * 16.0 * libm::sinf(time * 1.3);
            let opacity = self.opacity * (8.0 * fallen.min(1.0 - fallen)).min(1.0);
            match landscape {
                Landscape::Meadow => {
                    let across = libm::sinf(time * 50.0 / area.width * 2.0 + index as f32 * 2.0);
                    let at = area.at(0.5 + 0.48 * across, 0.55 + 0.4 * libm::sinf(time * 0.17));
                    let color =
                        [theme::ACCENT, Color::hex(0x9fd8ff), HEART.lighten(0.45)][index as usize % 3];
                    canvas.scope(|canvas| {
                        canvas.opacity(self.opacity);
                        draw_at(canvas, at + Vec2::Y * 5.0 * libm::sinf(time * 4.0), 1.1, |canvas| {
                            butterfly(canvas, libm::sinf(time * 2.5 * TAU), color);
                        });
                    });
                }
                Landscape::Woods => draw_at(canvas, falling, 1.4, |canvas| {
                    leaf(canvas, Vec2::ZERO, time * 1.7, AUTUMN[index as usize % 3].alpha(opacity));
                }),
                Landscape::Peaks => {
                    canvas.circle(falling, 1.4 + 1.6 * scatter(index, 9), Color::WHITE.alpha(0.85 * opacity));
                }
            }
        }
    }
}

/// `flap` goes from -1, with the wings shut, to 1.
fn butterfly(canvas: &mut Canvas, flap: f32, color: Color) {
    let spread = 3.4 + 1.8 * flap;
    for side in [-1.0, 1.0] {
        canvas.circle(vec2(side * spread * 0.8, 3.2), 2.8, color.darken(0.15));
        canvas.circle(vec2(side * spread, -2.0), 4.0, color);
    }
    canvas.line(vec2(0.0, -4.0), vec2(0.0, 4.5), 1.8, theme::INK);
}
