//! Dice that fly in, strike the far wall and tumble to rest.

use std::f32::consts::{FRAC_PI_2, PI};

use parlor_engine::{Canvas, Color, Ease, Rect, Rng, Transform, Vec2, theme, vec2};

use crate::rules::Dice;

pub(super) const THROW_SECONDS: f32 = 1.0;
/// With reduced motion the dice only fade in.
const CALM_SECONDS: f32 = 0.25;
/// The share of the throw that has passed when the dice reach the wall.
const WALL_TIME: f32 = 0.36;
const BOUNCES: f32 = 4.0;

/// Where a table has its dice thrown.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Alley {
    pub(super) hand: Vec2,
    pub(super) wall: Vec2,
    /// The middle of the two dice at rest.
    pub(super) rest: Vec2,
    pub(super) die_size: f32,
}

#[derive(Clone, Copy, Debug)]
struct Die {
    face: u8,
    wall: Vec2,
    rest: Vec2,
    angle: f32,
    spin: f32,
    /// How many times it tips from one face onto the next.
    tips: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Throw {
    alley: Alley,
    dice: [Die; 2],
    seconds: f32,
    age: f32,
    is_skipped: bool,
}

impl Throw {
    pub(super) fn new(dice: Dice, alley: Alley, rng: &mut Rng, is_calm: bool) -> Self {
        let size = alley.die_size;
        let dice = [(dice.faces()[0], -1.0), (dice.faces()[1], 1.0)].map(|(face, side)| Die {
            face,
            wall: alley.wall + Vec2::Y * size * side * rng.float(0.5..0.9),
            rest: alley.rest + vec2(side * rng.float(0.72..0.9), rng.float(-0.12..0.12)) * size,
            angle: rng.float(-0.3..0.3),
            spin: side * rng.float(3.0..6.0),
            tips: rng.int(8..=11) as f32,
        });
        Self {
            alley,
            dice,
            seconds: if is_calm { CALM_SECONDS } else { THROW_SECONDS },
            age: 0.0,
            is_skipped: false,
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.age = if self.is_skipped { self.seconds } else { (self.age + dt).min(self.seconds) };
    }

    /// Has the dice land in the next update.
    pub(super) fn skip(&mut self) {
        self.is_skipped = true;
    }

    pub(super) fn finish(&mut self) {
        self.age = self.seconds;
    }

    pub(super) fn is_moving(&self) -> bool {
        self.age < self.seconds
    }

    /// `ahead` is how far the frame lies past the latest tick, in seconds.
    pub(super) fn draw(&self, canvas: &mut Canvas, ahead: f32) {
        let (t, size) = (((self.age + ahead) / self.seconds).min(1.0), self.alley.die_size);
        for die in &self.dice {
            canvas.scope(|canvas| {
                if t >= 1.0 || self.seconds == CALM_SECONDS {
                    canvas.opacity(t);
                    let key = ("die at rest", die.face, die.angle.to_bits());
                    canvas.translate(die.rest);
                    return canvas.cached(key, Rect::around(Vec2::ZERO, 2.0 * size, 2.0 * size), |canvas| {
                        theme::die(canvas, Vec2::ZERO, size, die.angle, die.face);
                    });
                }
                let ground = match t < WALL_TIME {
                    true => self.alley.hand.lerp(die.wall, t / WALL_TIME),
                    false => die.wall.lerp(die.rest, Ease::Out.at((t - WALL_TIME) / (1.0 - WALL_TIME))),
                };
                let left = (1.0 - t) * (1.0 - t);
                let height = (t * BOUNCES * PI).cos().abs() * left;
                canvas.opacity((t * 12.0).min(1.0));
                canvas.glow(ground + Vec2::Y * size * 0.3, size, Color::BLACK.alpha(0.5 * height));
                let placement = Transform::scaling(1.0 + 0.4 * height, 1.0 + 0.4 * height)
                    .then(Transform::rotation(die.angle + die.spin * left))
                    .then(Transform::translation(ground - Vec2::Y * height * size * 0.7));
                tipping_cube(canvas, placement, size, die.face, die.tips * left);
            });
        }
    }
}

/// A die seen from above, `tips` quarter turns before `face` lies on top.
fn tipping_cube(canvas: &mut Canvas, placement: Transform, size: f32, face: u8, tips: f32) {
    // Opposite faces add up to 7, so these four go round the die.
    let side = if matches!(face, 1 | 6) { 2 } else { 1 };
    let ring = [face, side, 7 - face, 7 - side];
    let (sine, cosine) = (tips.fract() * FRAC_PI_2).sin_cos();
    let slab = |canvas: &mut Canvas, offset: f32, width: f32, color: Color| {
        canvas.scope(|canvas| {
            canvas.transform(placement);
            canvas.rounded_rect(Rect::around(Vec2::X * offset, size * width, size), size * 0.2, color);
        });
    };
    slab(canvas, 0.0, sine + cosine, theme::IVORY.darken(0.25));
    let mut faces = [(tips as usize, cosine, -sine), (tips as usize + 1, sine, cosine)];
    faces.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (index, width, offset) in faces.into_iter().filter(|face| face.1 > 0.05) {
        let (face, offset) = (ring[index % 4], offset * size / 2.0);
        let motion =
            Transform::scaling(width, 1.0).then(Transform::translation(Vec2::X * offset)).then(placement);
        let with_shadow = Rect::around(Vec2::Y * size * 0.14, size * 1.3, size * 1.3);
        canvas.cached_in_motion(("die", face), with_shadow, motion, |canvas| {
            theme::die(canvas, Vec2::ZERO, size, 0.0, face)
        });
        slab(canvas, offset, width, Color::BLACK.alpha(0.35 * (1.0 - width)));
    }
}
