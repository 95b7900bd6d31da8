//! The explosion of a bomb or the rocket.

use parlor_engine::{Canvas, Context, Draw, Ease, Emitter, Object, Particle, Vec2, theme};

use super::tabletop::Tabletop;

/// The cards land this long after they are played.
const FUSE_SECONDS: f32 = 0.2;
const SECONDS: f32 = 0.7;
const SPARKS: usize = 70;
const MAX_SHAKE: f32 = 9.0;

#[derive(Clone)]
pub(super) struct Blast {
    at: Vec2,
    /// Seconds since the cards landed.
    age: f32,
    sparks: Emitter,
}

impl Blast {
    pub(super) fn new(at: Vec2) -> Self {
        Self { at, age: -FUSE_SECONDS, sparks: Emitter::new(Vec2::Y * 300.0, 3.0) }
    }

    fn spread(&self) -> f32 {
        Ease::Out.at(self.age / SECONDS)
    }
}

impl Object<Tabletop> for Blast {
    fn start(&mut self, cx: &mut Context<Self, Tabletop>) {
        let rng = &mut cx.shared.rng;
        for _ in 0..SPARKS {
            let direction = rng.direction();
            self.sparks.emit(Particle {
                position: self.at + direction * 50.0,
                velocity: direction * rng.float(200.0..900.0),
                radius: rng.float(2.0..6.0),
                color: theme::ACCENT.mix(theme::IVORY, rng.float(0.0..0.8)),
                seconds: rng.float(0.4..1.0) * SECONDS,
            });
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Tabletop>, dt: f32) {
        self.age += dt;
        if self.age >= SECONDS {
            cx.destroy_self();
        } else if self.age > 0.0 {
            self.sparks.update(dt);
            cx.shared.shake = Vec2::from_angle(self.age * 140.0) * MAX_SHAKE * (1.0 - self.spread());
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, Tabletop>) {
        cx.shared.shake = Vec2::ZERO;
    }
}

impl Draw<Tabletop> for Blast {
    fn draw(&self, canvas: &mut Canvas, _: &Tabletop, blend: f32) {
        if self.age > 0.0 {
            let strength = 1.0 - self.spread();
            canvas.glow(self.at, 260.0, theme::ACCENT.alpha(0.6 * strength));
            canvas.ring(self.at, 60.0 + 240.0 * self.spread(), 10.0 * strength, theme::IVORY.alpha(strength));
            self.sparks.draw(canvas, blend);
        }
    }
}
