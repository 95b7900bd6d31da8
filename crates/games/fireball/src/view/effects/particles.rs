//! What effects share: embers and trail marks, which are too many and too plain to be objects.

use parlor_engine::{Color, Emitter, Particle, Rng, Shared, Vec2};

use super::trails::Trails;
use crate::view::SCALE;

pub(super) const NUMBER_SIZE: f32 = 22.0;

#[derive(Debug)]
pub(in crate::view) struct Particles {
    pub(super) trails: Trails,
    pub(super) embers: Emitter,
    pub(super) rng: Rng,
    /// The size of damage numbers, in units of the field.
    pub(super) number_size: f32,
}

impl Shared for Particles {
    type Tick<'a> = ();
}

impl Particles {
    pub(super) fn new(rng: Rng) -> Self {
        let mut embers = Emitter::new(Vec2::Y * -40.0, 3.5);
        embers.reserve(1024);
        Self { trails: Trails::default(), embers, rng, number_size: NUMBER_SIZE }
    }

    /// `at` is in field heights, and `speed` in stage units per second.
    pub(super) fn throw_embers(&mut self, at: Vec2, count: usize, speed: f32, color: Color) {
        let ember = Particle::new(at * SCALE, 2.2, color.lighten(self.rng.float(0.0..0.4)), 0.75);
        self.embers.burst(ember, count, speed, &mut self.rng);
    }
}
