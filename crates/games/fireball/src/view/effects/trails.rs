//! The trail behind all that moves. It is drawn whole in every frame, from the marks of the last ticks.

use std::collections::VecDeque;

use parlor_engine::{Canvas, Color, Vec2};

use crate::view::SCALE;

/// A trail keeps this fraction of its strength each tick.
const DIMMING: f32 = 0.8;
/// By this age a mark is too faint to change a pixel.
const TICKS_UNTIL_GONE: u32 = 24;

/// Where something went in one tick, in field heights.
#[derive(Clone, Copy, Debug)]
struct Mark {
    from: Vec2,
    to: Vec2,
    radius: f32,
    color: Color,
    tick: u32,
}

#[derive(Debug)]
pub(super) struct Trails {
    /// Oldest first.
    marks: VecDeque<Mark>,
    tick: u32,
}

impl Default for Trails {
    fn default() -> Self {
        Self { marks: VecDeque::with_capacity(4096), tick: 0 }
    }
}

impl Trails {
    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        while self.marks.pop_front_if(|mark| self.tick - mark.tick >= TICKS_UNTIL_GONE).is_some() {}
    }

    pub(super) fn add(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color) {
        if from != to {
            self.marks.push_back(Mark { from, to, radius, color, tick: self.tick });
        }
    }

    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let mut strengths = [0.0; TICKS_UNTIL_GONE as usize + 1];
        let mut strength = libm::powf(DIMMING, blend.max(0.01));
        for slot in &mut strengths[..TICKS_UNTIL_GONE as usize] {
            *slot = strength;
            strength *= DIMMING;
        }
        for mark in &self.marks {
            let age = (self.tick - mark.tick) as usize;
            let step = mark.from.distance(mark.to);
            // Marks overlap, so each is only as opaque as it must be to bring the older ones under it up to its strength.
            let overlapping = (1.0 + 2.0 * mark.radius / step).min(TICKS_UNTIL_GONE as f32) as usize;
            let transparency: f32 = strengths[age..]
                .windows(2)
                .step_by(overlapping)
                .map(|pair| (1.0 - pair[0]) / (1.0 - pair[1]))
                .product();
            let to = if age == 0 { mark.from.lerp(mark.to, blend) } else { mark.to };
            let color = mark.color.alpha(1.0 - transparency);
            if step < mark.radius / 4.0 {
                canvas.circle(mark.from * SCALE, mark.radius * SCALE, color);
            } else {
                canvas.line(mark.from * SCALE, to * SCALE, 2.0 * mark.radius * SCALE, color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::vec2;

    use super::*;

    /// How bright the trail is, from 0 to 1, where the back of the moving thing was `age` ticks ago.
    fn brightness(radius: f32, step: f32, age: f32, ticks_since: u32) -> f32 {
        let mut trails = Trails::default();
        let mut canvas = Canvas::new(1280, 720);
        for tick in 0..40 + ticks_since {
            trails.begin_tick();
            if tick < 40 {
                trails.add(
                    vec2(tick as f32 * step, 0.5),
                    vec2((tick + 1) as f32 * step, 0.5),
                    radius,
                    Color::WHITE,
                );
            }
        }
        canvas.clear(Color::BLACK);
        trails.draw(&mut canvas, 1.0);
        f32::from(canvas.pixel((((40.5 - age) * step - radius) * SCALE) as u32, 360).unwrap().r) / 255.0
    }

    #[test]
    fn a_trail_dims_by_a_fifth_each_tick_for_large_and_small_alike() {
        for (radius, step) in [(0.05, 0.01), (0.01, 0.5 / 60.0), (0.002, 0.02)] {
            for age in [1, 2, 5, 9] {
                let found = brightness(radius, step, age as f32, 0);
                let expected = DIMMING.powi(age);
                assert!(
                    (found - expected).abs() < 0.07,
                    "radius {radius} at age {age}: {found} for {expected}"
                );
            }
        }
    }

    #[test]
    fn a_trail_outlasts_its_source_and_then_is_gone() {
        assert!(brightness(0.01, 0.01, 1.0, 5) > 0.15);
        assert_eq!(brightness(0.01, 0.01, 1.0, TICKS_UNTIL_GONE), 0.0);
    }
}
