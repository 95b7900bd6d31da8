//! Sparks, bursts, scorch marks, embers and shake. None of it touches the rules.

mod objects;
mod particles;
mod trails;

use objects::Spark;
pub(super) use objects::{Burst, DamageNumber, Scorch, Streak};
use parlor_engine::{Blend, Canvas, Color, Object, Rng, Shake, Vec2, World};
use particles::{NUMBER_SIZE, Particles};

use super::art;

const RESERVED_SCORCHES: usize = 64;

#[derive(Debug)]
pub(super) struct Effects {
    world: World<Particles>,
    shake: Shake,
}

impl Default for Effects {
    fn default() -> Self {
        Self::new(Rng::default())
    }
}

impl Effects {
    pub(super) fn new(rng: Rng) -> Self {
        let mut world = World::new(Particles::new(rng));
        world.reserve::<Scorch>(RESERVED_SCORCHES);
        Self { world, shake: Shake::default() }
    }

    /// Comes before anything is added in a tick, so that new objects are first drawn as they start.
    pub(super) fn begin_tick(&mut self, dt: f32) {
        self.world.shared.trails.begin_tick();
        self.world.tick(dt);
    }

    pub(super) fn end_tick(&mut self, dt: f32) {
        self.world.shared.embers.update(dt);
        self.shake.update(dt, &mut self.world.shared.rng);
    }

    /// Adds an effect and starts it.
    pub(super) fn spawn(&mut self, effect: impl Object<Particles>) {
        self.world.spawn(effect);
        self.world.flush();
    }

    pub(super) fn throw_sparks(&mut self, at: Vec2, victim_radius: f32, color: Color) {
        for _ in 0..self.rng().int(10..=15) {
            self.spawn(Spark::new(at, victim_radius, color));
        }
    }

    pub(super) fn throw_embers(&mut self, at: Vec2, count: usize, speed: f32, color: Color) {
        self.world.shared.throw_embers(at, count, speed, color);
    }

    pub(super) fn trail(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color) {
        self.world.shared.trails.add(from, to, radius, color);
    }

    /// Makes damage numbers at least this large, in units of the field.
    pub(super) fn set_min_number_size(&mut self, size: f32) {
        self.world.shared.number_size = size.max(NUMBER_SIZE);
    }

    /// Shakes the picture, with a force of up to 1.
    pub(super) fn shake(&mut self, force: f32) {
        self.shake.knock(force);
    }

    pub(super) fn shake_offset(&self) -> Vec2 {
        self.shake.offset(art::FLOOR_OVERHANG * 0.7)
    }

    pub(super) fn rng(&mut self) -> &mut Rng {
        &mut self.world.shared.rng
    }

    pub(super) fn draw_on_floor(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(Scorch,)>(&self.world, blend);
        self.world.shared.trails.draw(canvas, blend);
    }

    pub(super) fn draw_embers(&self, canvas: &mut Canvas, blend: f32) {
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            self.world.shared.embers.draw(canvas, blend);
        });
    }

    pub(super) fn draw_on_top(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(Burst, Spark, Streak, DamageNumber)>(&self.world, blend);
    }

    pub(super) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let Particles { embers, trails, .. } = &self.world.shared;
        self.world.census().chain([("Ember", embers.len()), ("Trail mark", trails.len())])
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
