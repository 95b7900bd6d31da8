//! Sparks, shock waves, scorch marks, embers and shake. None of it touches the rules.

use parlor_engine::{
    Blend, Canvas, Color, Context, Ease, Emitter, Object, Particle, Rng, Shake, Vec2, World, lerp,
};

use super::trails::Trails;
use super::{SCALE, art};
use crate::rules::classic::FRICTION;
use crate::rules::slide;

/// In field heights, and field heights a second.
const SPARK_SPEED: f32 = 1.5;
const SPARK_LIMIT: f32 = 0.003;
/// As shares of the victim's radius.
const LARGEST_SPARK: f32 = 0.1;
const FARTHEST_SPARK: f32 = 5.0;

#[derive(Clone, Debug)]
struct Spark {
    position: Vec2,
    previous: Vec2,
    direction: Vec2,
    speed: f32,
    range_left: f32,
    radius: f32,
    color: Color,
}

impl Object<Trails> for Spark {
    fn update(&mut self, cx: &mut Context<Self, Trails>, dt: f32) {
        let (distance, kept) = slide(FRICTION, dt);
        let step = (self.speed * distance).min(self.range_left);
        (self.previous, self.position) = (self.position, self.position + self.direction * step);
        self.speed *= kept;
        self.range_left -= step;
        cx.shared.add(self.previous, self.position, self.radius, self.color);
        if self.speed < SPARK_LIMIT || self.range_left < SPARK_LIMIT {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        canvas.circle(self.previous.lerp(self.position, blend) * SCALE, self.radius * SCALE, self.color);
    }
}

/// A flash and a ring that spread from a point, in stage units.
#[derive(Clone, Debug)]
struct Burst {
    center: Vec2,
    radius: f32,
    color: Color,
    seconds: f32,
    /// The share of its time that had passed a tick ago, and has now.
    progress: (f32, f32),
}

impl Object<Trails> for Burst {
    fn update(&mut self, cx: &mut Context<Self, Trails>, dt: f32) {
        self.progress = (self.progress.1, self.progress.1 + dt / self.seconds);
        if self.progress.0 >= 1.0 {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let progress = lerp(self.progress.0, self.progress.1, blend).min(1.0);
        let left = 1.0 - progress;
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            canvas.glow(
                self.center,
                self.radius * 1.3,
                self.color.lighten(0.3).alpha(0.8 * left * left * left),
            );
            canvas.ring(
                self.center,
                self.radius * Ease::Out.at(progress),
                0.5 + self.radius * 0.05 * left,
                self.color.alpha(0.7 * left),
            );
        });
    }
}

#[derive(Debug)]
pub(super) struct Effects {
    world: World<Trails>,
    embers: Emitter,
    /// Particles that stay where they fell.
    scorches: Emitter,
    pub(super) rng: Rng,
    shake: Shake,
}

impl Default for Effects {
    fn default() -> Self {
        Self::new(Rng::default())
    }
}

impl Effects {
    pub(super) fn new(rng: Rng) -> Self {
        let (mut embers, mut scorches) = (Emitter::new(Vec2::Y * -40.0, 3.5), Emitter::default());
        embers.reserve(1024);
        scorches.reserve(64);
        Self { world: World::default(), embers, scorches, rng, shake: Shake::default() }
    }

    /// Comes before all else in a tick.
    pub(super) fn age_trails(&mut self) {
        self.world.shared.begin_tick();
    }

    pub(super) fn trail(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color) {
        self.world.shared.add(from, to, radius, color);
    }

    pub(super) fn scorch(&mut self, at: Vec2, radius: f32) {
        self.scorches.emit(Particle::new(at * SCALE, radius, Color::BLACK, 12.0));
    }

    /// Shakes the picture, by up to 1.
    pub(super) fn jolt(&mut self, force: f32) {
        self.shake.knock(force);
    }

    pub(super) fn add(&mut self, flourish: impl Object<Trails>) {
        self.world.spawn(flourish);
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.world.tick(dt);
        self.embers.update(dt);
        self.scorches.update(dt);
        self.shake.update(dt, &mut self.rng);
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.shake.offset(art::FLOOR_OVERHANG * 0.7)
    }

    pub(super) fn draw_on_floor(&self, canvas: &mut Canvas, blend: f32) {
        for (scorch, life) in self.scorches.iter(blend) {
            canvas.glow(scorch.position, scorch.radius, scorch.color.alpha(0.6 * life));
        }
        self.world.shared.draw(canvas, blend);
    }

    pub(super) fn draw_embers(&self, canvas: &mut Canvas, blend: f32) {
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            self.embers.draw(canvas, blend);
        });
    }

    pub(super) fn draw_on_top(&self, canvas: &mut Canvas, blend: f32) {
        self.world.draw(canvas, blend);
    }

    pub(super) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.world.census().chain([("Ember", self.embers.len()), ("Trail mark", self.world.shared.len())])
    }

    pub(super) fn throw_sparks(&mut self, position: Vec2, victim_radius: f32, color: Color) {
        for _ in 0..self.rng.int(10..=15) {
            let radius = victim_radius * LARGEST_SPARK * self.rng.float(0.3..1.0);
            let range_left = victim_radius * FARTHEST_SPARK * self.rng.float(0.3..1.0);
            let direction = self.rng.direction();
            self.world.spawn(Spark {
                position,
                previous: position,
                direction,
                speed: SPARK_SPEED,
                range_left,
                radius,
                color,
            });
        }
    }

    pub(super) fn burst(&mut self, at: Vec2, radius: f32, color: Color, seconds: f32) {
        self.world.spawn(Burst { center: at * SCALE, radius, color, seconds, progress: (0.0, 0.0) });
    }

    pub(super) fn scatter(&mut self, at: Vec2, count: u32, speed: f32, color: Color) {
        let ember = Particle::new(at * SCALE, 2.2, color.lighten(self.rng.float(0.0..0.4)), 0.75);
        self.embers.burst(ember, count as usize, speed, &mut self.rng);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_throws_ten_to_fifteen_sparks_that_stay_in_range_and_go() {
        let mut counts = std::collections::BTreeSet::new();
        for seed in 0..60 {
            let mut effects = Effects::new(Rng::new(seed));
            effects.throw_sparks(Vec2::ZERO, 0.05, Color::WHITE);
            counts.insert(effects.world.count::<Spark>());
            effects.world.tick(1.0 / 60.0);
            for tick in 1..=60 {
                effects.world.tick(1.0 / 60.0);
                for (_, spark) in effects.world.iter::<Spark>() {
                    assert!(spark.radius <= 0.005 && spark.position.length() <= 0.25);
                    assert!((spark.speed - 1.5 * 0.9_f32.powi(tick)).abs() < 1e-4);
                }
            }
            assert_eq!(effects.world.count::<Spark>(), 0);
        }
        assert_eq!(Vec::from_iter(counts), [10, 11, 12, 13, 14, 15]);
    }
}
