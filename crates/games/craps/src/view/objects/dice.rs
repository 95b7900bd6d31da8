//! Dice that fly in, strike the far wall and tumble to rest.

use std::f32::consts::{FRAC_PI_2, PI};

use parlor_engine::{
    Canvas, Color, Context, Draw, Ease, Object, Rect, Rng, Transform, Tween, Vec2, theme, vec2,
};

use super::{Effects, value_in_frame};
use crate::view::purse::RollReport;
use crate::view::sounds;

const THROW_SECONDS: f32 = 1.0;
/// With reduced motion the dice only fade in.
const FADE_SECONDS: f32 = 0.25;
/// The share of the throw that has passed when the dice reach the wall.
const WALL_TIME: f32 = 0.36;
const BOUNCES: f32 = 4.0;

/// A roll in the air. The rules are a step ahead of the screen until it lands.
#[derive(Clone)]
pub(crate) struct Throw(pub(crate) RollReport);

impl Object<Effects> for Throw {
    fn start(&mut self, cx: &mut Context<Self, Effects>) {
        let seconds = if cx.shared.reduced_motion { FADE_SECONDS } else { THROW_SECONDS };
        for (_, die) in cx.iter_mut::<Die>() {
            die.flight = Tween::new(0.0, 1.0, seconds, Ease::Linear);
        }
        if !cx.shared.reduced_motion {
            cx.tick.play(sounds::THROW);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Effects>, _: f32) {
        if !cx.iter::<Die>().any(|(_, die)| die.flight.is_moving()) {
            cx.destroy_self();
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, Effects>) {
        let roll = self.0.roll;
        cx.tick.play(match roll.net {
            1.. => sounds::WIN,
            ..0 => sounds::LOSS,
            0 if roll.point.is_none() && roll.call().noted().is_some() => sounds::POINT,
            0 => sounds::NO_DECISION,
        });
        cx.shared.landed = Some(self.0.clone());
    }
}

/// Where dice are thrown from, bounce and come to rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ThrowPath {
    pub(crate) start: Vec2,
    pub(crate) wall: Vec2,
    pub(crate) rest: Vec2,
    pub(crate) die_size: f32,
}

#[derive(Clone)]
pub(crate) struct Die {
    face: u8,
    pub(crate) path: ThrowPath,
    /// How far from the path it strikes the wall and comes to rest, in its own widths.
    wall_offset: f32,
    rest_offset: Vec2,
    angle: f32,
    spin: f32,
    /// How many times it tips from one face onto the next.
    tips: f32,
    flight: Tween<f32>,
}

impl Die {
    /// A die at rest, to the left of `path` if `side` is -1 and to the right if it is 1.
    pub(crate) fn new(face: u8, side: f32, path: ThrowPath, rng: &mut Rng) -> Self {
        Self {
            face,
            path,
            wall_offset: side * rng.float(0.5..0.9),
            rest_offset: vec2(side * rng.float(0.72..0.9), rng.float(-0.12..0.12)),
            angle: rng.float(-0.3..0.3),
            spin: side * rng.float(3.0..6.0),
            tips: rng.int(8..=11) as f32,
            flight: Tween::at(1.0),
        }
    }

    pub(crate) fn land(&mut self) {
        self.flight.finish();
    }
}

impl Object<Effects> for Die {
    fn update(&mut self, _: &mut Context<Self, Effects>, dt: f32) {
        self.flight.update(dt);
    }
}

impl Draw<Effects> for Die {
    fn draw(&self, canvas: &mut Canvas, effects: &Effects, blend: f32) {
        let ThrowPath { start, wall, rest, die_size: size } = self.path;
        let wall = wall + Vec2::Y * size * self.wall_offset;
        let rest = rest + self.rest_offset * size;
        let t = value_in_frame(self.flight, blend);
        canvas.scope(|canvas| {
            if t >= 1.0 || effects.reduced_motion {
                canvas.opacity(t);
                canvas.translate(rest);
                let key = ("die at rest", self.face, self.angle.to_bits());
                return canvas.cached(key, Rect::around(Vec2::ZERO, 2.0 * size, 2.0 * size), |canvas| {
                    theme::die(canvas, Vec2::ZERO, size, self.angle, self.face);
                });
            }
            let ground = match t < WALL_TIME {
                true => start.lerp(wall, t / WALL_TIME),
                false => wall.lerp(rest, Ease::Out.at((t - WALL_TIME) / (1.0 - WALL_TIME))),
            };
            let energy = (1.0 - t) * (1.0 - t);
            let height = (t * BOUNCES * PI).cos().abs() * energy;
            canvas.opacity((t * 12.0).min(1.0));
            canvas.glow(ground + Vec2::Y * size * 0.3, size, Color::BLACK.alpha(0.5 * height));
            let placement = Transform::scaling(1.0 + 0.4 * height, 1.0 + 0.4 * height)
                .then(Transform::rotation(self.angle + self.spin * energy))
                .then(Transform::translation(ground - Vec2::Y * height * size * 0.7));
            tipping_cube(canvas, placement, size, self.face, self.tips * energy);
        });
    }
}

/// A die seen from above, `tips` quarter turns before `face` lies on top.
fn tipping_cube(canvas: &mut Canvas, placement: Transform, size: f32, face: u8, tips: f32) {
    // Opposite faces add up to 7, so these four go round the die.
    let side = if matches!(face, 1 | 6) { 2 } else { 1 };
    let ring = [face, side, 7 - face, 7 - side];
    let (sine, cosine) = (tips.fract() * FRAC_PI_2).sin_cos();
    let overlay = |canvas: &mut Canvas, offset: f32, width: f32, color: Color| {
        canvas.scope(|canvas| {
            canvas.transform(placement);
            canvas.rounded_rect(Rect::around(Vec2::X * offset, size * width, size), size * 0.2, color);
        });
    };
    overlay(canvas, 0.0, sine + cosine, theme::IVORY.darken(0.25));
    let mut faces = [(tips as usize, cosine, -sine), (tips as usize + 1, sine, cosine)];
    faces.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (index, width, offset) in faces.into_iter().filter(|face| face.1 > 0.05) {
        let face = ring[index % 4];
        let offset = offset * size / 2.0;
        let motion =
            Transform::scaling(width, 1.0).then(Transform::translation(Vec2::X * offset)).then(placement);
        let with_shadow = Rect::around(Vec2::Y * size * 0.14, size * 1.3, size * 1.3);
        canvas.cached_in_motion(("die", face), with_shadow, motion, |canvas| {
            theme::die(canvas, Vec2::ZERO, size, 0.0, face)
        });
        overlay(canvas, offset, width, Color::BLACK.alpha(0.35 * (1.0 - width)));
    }
}
