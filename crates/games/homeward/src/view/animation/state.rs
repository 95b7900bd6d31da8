//! What the objects share, and what their hooks borrow.

use std::f32::consts::PI;

use parlor_engine::{Color, Emitter, Particle, Rng, Rules, Shared, Sound, Texts, Tick, Tween, Vec2};

use crate::rules::{Event, Standings, Turn, Walk};
use crate::setup::{Figure, MAX_WALKERS};
use crate::view::board_layout::center_of;
use crate::view::landscape::Ambience;

pub(super) const TICK_SECONDS: f32 = 1.0 / Walk::TICKS_PER_SECOND as f32;
/// The layer of the walker whose turn it is. Each of the others has that of its seat.
pub(super) const TOP_LAYER: i32 = MAX_WALKERS as i32;

/// The match as the player has seen it so far.
#[derive(Default)]
pub(super) struct Shown {
    /// The centre of each cell, in board units.
    pub(super) cells: Vec<Vec2>,
    /// By seat.
    pub(super) figures: [Figure; MAX_WALKERS],
    pub(super) ambience: Ambience,
    /// While a roll is being shown, these are the standings before it.
    pub(super) standings: Standings,
    /// The roll that is being shown.
    pub(super) turn: Option<Turn>,
    /// Goes from 0 to 1 once the last roll has been shown.
    pub(super) ending: Tween<f32>,
    pub(super) reduced_motion: bool,
    pub(super) is_phone: bool,
    pub(super) sparks: Emitter,
    rng: Rng,
}

/// What hooks borrow for one tick.
pub(super) struct AnimationTick<'a> {
    pub(super) tick: Tick<'a>,
    pub(super) walk: &'a Walk,
    pub(super) events: &'a [Event],
    pub(super) texts: &'a Texts,
    /// The die that Roll would roll.
    pub(super) chosen_die: usize,
}

impl AnimationTick<'_> {
    pub(super) fn play(&mut self, sound: Sound) {
        self.tick.play(sound);
    }
}

impl Shared for Shown {
    type Tick<'a> = AnimationTick<'a>;
}

impl Shown {
    pub(super) fn new(walk: &Walk, rng: Rng) -> Self {
        Self {
            cells: walk.setup.board.draft().path.iter().copied().map(center_of).collect(),
            figures: std::array::from_fn(|seat| walk.setup.figure(seat)),
            standings: walk.standings,
            ending: Tween::at(f32::from(walk.is_over())),
            sparks: Emitter::new(Vec2::Y * 260.0, 2.2),
            rng,
            ..Self::default()
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.ending.update(dt);
        self.sparks.update(dt);
        self.ambience.update(dt, self.reduced_motion);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.ending.is_moving() || !self.sparks.is_empty() || self.ambience.is_moving()
    }

    pub(super) fn home(&self) -> Vec2 {
        self.cells[self.cells.len() - 1]
    }

    /// Throws `count` sparks, unless motion is reduced.
    pub(super) fn burst(&mut self, position: Vec2, color: Color, count: usize, speed: f32) {
        if !self.reduced_motion {
            let mut spark = Particle::new(position, 5.5, color, 0.35 + speed / 350.0);
            spark.velocity.y = -0.3 * speed;
            self.sparks.burst(spark, count, speed, &mut self.rng);
        }
    }

    /// The height, from 0 to 1, at `progress` through a number of `hops`. With reduced motion it is 0.
    pub(super) fn hop_height(&self, progress: f32, hops: f32) -> f32 {
        if self.reduced_motion { 0.0 } else { libm::sinf(progress * hops * PI).abs() }
    }
}
