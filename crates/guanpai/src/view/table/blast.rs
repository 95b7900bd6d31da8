//! What a bomb or the rocket does to the table.

use parlor_engine::{Canvas, Ease, Emitter, Particle, Rng, Vec2, theme};

/// The cards land this long after they are played.
const FUSE_SECONDS: f32 = 0.2;
const SECONDS: f32 = 0.7;
const SPARKS: usize = 70;
const SHAKE: f32 = 9.0;

#[derive(Debug)]
pub(super) struct Blast {
    at: Vec2,
    /// Since the cards landed.
    age: f32,
    sparks: Emitter,
}

impl Blast {
    pub(super) fn new(at: Vec2, rng: &mut Rng) -> Self {
        let mut sparks = Emitter::new(Vec2::Y * 300.0, 3.0);
        for _ in 0..SPARKS {
            let out = rng.direction();
            sparks.emit(Particle {
                position: at + out * 50.0,
                velocity: out * rng.float(200.0..900.0),
                radius: rng.float(2.0..6.0),
                color: theme::ACCENT.mix(theme::IVORY, rng.float(0.0..0.8)),
                seconds: rng.float(0.4..1.0) * SECONDS,
            });
        }
        Self { at, age: -FUSE_SECONDS, sparks }
    }

    /// False once it is over.
    pub(super) fn update(&mut self, dt: f32) -> bool {
        self.age += dt;
        if self.age > 0.0 {
            self.sparks.update(dt);
        }
        self.age < SECONDS
    }

    pub(super) fn shake(&self) -> Vec2 {
        let strength = if self.age > 0.0 { 1.0 - Ease::Out.at(self.age / SECONDS) } else { 0.0 };
        Vec2::from_angle(self.age * 140.0) * SHAKE * strength
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, blend: f32) {
        if self.age > 0.0 {
            let spread = Ease::Out.at(self.age / SECONDS);
            canvas.glow(self.at, 260.0, theme::ACCENT.alpha(0.6 * (1.0 - spread)));
            canvas.ring(
                self.at,
                60.0 + 240.0 * spread,
                10.0 * (1.0 - spread),
                theme::IVORY.alpha(1.0 - spread),
            );
            self.sparks.draw(canvas, blend);
        }
    }
}
