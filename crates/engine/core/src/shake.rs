//! Shaking the picture.

use serde::{Deserialize, Serialize};

use crate::{Rng, Vec2};

/// How long the hardest shake takes to die away.
const DECAY_SECONDS: f32 = 0.5;

/// Screen shake. Each knock adds to it, and it dies away in half a second.
///
/// It grows with the square of the knocks, so that small ones stay small. Leave it out for a player who
/// wants reduced motion.
///
/// ```
/// use parlor_engine::{Rng, Shake, Vec2};
///
/// let (mut shake, mut rng) = (Shake::default(), Rng::new(1));
/// shake.knock(0.7);
/// shake.update(0.1, &mut rng);
/// assert!((shake.offset(8.0).length() - 2.0).abs() < 0.001);
/// shake.update(0.3, &mut rng);
/// assert_eq!(shake.offset(8.0), Vec2::ZERO);
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shake {
    force: f32,
    direction: Vec2,
}

impl Shake {
    /// Adds a knock. The hardest shake is 1.
    pub fn knock(&mut self, force: f32) {
        self.force = (self.force + force.max(0.0)).min(1.0);
    }

    /// Lets a tick pass.
    pub fn update(&mut self, dt: f32, rng: &mut Rng) {
        self.force = (self.force - dt / DECAY_SECONDS).max(0.0);
        self.direction = rng.direction();
    }

    /// How far to translate the picture, if the hardest shake moves it by `max_offset`.
    pub fn offset(&self, max_offset: f32) -> Vec2 {
        self.direction * max_offset * self.force * self.force
    }
}
