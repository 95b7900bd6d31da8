//! Many small things that only fly and fade.

use fearless_simd::{Level, dispatch};

use crate::{Canvas, Color};
use parlor_core::{Rng, Vec2, vec2};

/// One particle, as it is [emitted](Emitter::emit).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Where it starts.
    pub position: Vec2,
    /// In units per second.
    pub velocity: Vec2,
    /// Its radius at the start.
    pub radius: f32,
    /// Its colour at the start.
    pub color: Color,
    /// How many seconds it lasts.
    pub seconds: f32,
}

impl Particle {
    /// A particle that starts at rest.
    pub const fn new(position: Vec2, radius: f32, color: Color, seconds: f32) -> Self {
        Self { position, velocity: Vec2::ZERO, radius, color, seconds }
    }
}

/// Particles, stored one array per field so that the CPU moves many at once.
///
/// ```
/// use parlor_engine::{Color, Emitter, Particle, Rng, Vec2};
///
/// let (mut sparks, mut rng) = (Emitter::new(Vec2::Y * 400.0, 2.0), Rng::new(1));
/// sparks.burst(Particle::new(Vec2::ZERO, 3.0, Color::WHITE, 0.5), 100, 200.0, &mut rng);
/// sparks.update(0.2);
/// assert_eq!(sparks.len(), 100);
/// sparks.update(0.4);
/// assert!(sparks.is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Emitter {
    gravity: Vec2,
    drag: f32,
    latest_dt: f32,
    /// Particles whose time is up. They stay in the arrays until there are enough to be worth a sweep.
    expired: usize,
    x: Vec<f32>,
    y: Vec<f32>,
    velocity_x: Vec<f32>,
    velocity_y: Vec<f32>,
    seconds_left: Vec<f32>,
    appearances: Vec<Appearance>,
}

/// What only drawing reads.
#[derive(Clone, Copy, Debug)]
struct Appearance {
    radius: f32,
    color: Color,
    seconds: f32,
}

impl Emitter {
    /// `gravity` is in units per second squared. `drag` is the rate per second at which speed decays.
    pub fn new(gravity: Vec2, drag: f32) -> Self {
        Self { gravity, drag, ..Self::default() }
    }

    /// Makes room for this many more particles, so that emitting them allocates nothing.
    pub fn reserve(&mut self, count: usize) {
        for field in self.motion() {
            field.reserve(count);
        }
        self.appearances.reserve(count);
    }

    /// Adds a particle.
    #[inline]
    pub fn emit(&mut self, Particle { position, velocity, radius, color, seconds }: Particle) {
        if seconds > 0.0 {
            if self.expired > 0 && self.appearances.len() == self.appearances.capacity() {
                self.sweep();
            }
            for (field, value) in
                self.motion().into_iter().zip([position.x, position.y, velocity.x, velocity.y, seconds])
            {
                field.push(value);
            }
            self.appearances.push(Appearance { radius, color, seconds });
        }
    }

    /// Adds `count` particles like `model`, which also fly apart at up to `speed`.
    ///
    /// Each has from half to all of the model's radius and seconds.
    pub fn burst(&mut self, model: Particle, count: usize, speed: f32, rng: &mut Rng) {
        for _ in 0..count {
            let velocity = model.velocity + rng.direction() * speed * rng.float(0.25..1.0);
            let [radius, seconds] = [model.radius, model.seconds].map(|max| max * rng.float(0.5..1.0));
            self.emit(Particle { velocity, radius, seconds, ..model });
        }
    }

    /// How many particles there are.
    pub fn len(&self) -> usize {
        self.appearances.len() - self.expired
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes every particle.
    pub fn clear(&mut self) {
        for field in self.motion() {
            field.clear();
        }
        self.appearances.clear();
        self.expired = 0;
    }

    /// Moves every particle, and removes those whose time is up. The rest keep their order.
    pub fn update(&mut self, dt: f32) {
        self.latest_dt = dt;
        let damping = libm::expf(-self.drag * dt);
        let pull = self.gravity * dt;
        let [x, y, velocity_x, velocity_y, seconds_left] = self.motion();
        self.expired = dispatch!(Level::new(), _simd => {
            integrate(x, velocity_x, damping, pull.x, dt);
            integrate(y, velocity_y, damping, pull.y, dt);
            age(seconds_left, dt)
        });
        if self.expired > self.appearances.len() / 4 {
            self.sweep();
        }
    }

    /// Each particle as it is at `blend` between two ticks, and the share of its life that is left.
    pub fn iter(&self, blend: f32) -> impl Iterator<Item = (Particle, f32)> {
        let behind = self.latest_dt * (1.0 - blend);
        let living = self.appearances.iter().enumerate().filter(|(index, _)| self.seconds_left[*index] > 0.0);
        living.map(move |(index, &Appearance { radius, color, seconds })| {
            let velocity = vec2(self.velocity_x[index], self.velocity_y[index]);
            let left = self.seconds_left[index];
            let position = vec2(self.x[index], self.y[index]) - velocity * behind.min(seconds - left);
            (Particle { position, velocity, radius, color, seconds }, left / seconds)
        })
    }

    /// Draws each particle as a circle that shrinks and fades.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        for (particle, life) in self.iter(blend) {
            canvas.circle(
                particle.position,
                particle.radius * (0.4 + 0.6 * life),
                particle.color.alpha((2.0 * life).min(1.0)),
            );
        }
    }

    fn sweep(&mut self) {
        let Self { x, y, velocity_x, velocity_y, seconds_left, appearances, .. } = self;
        for field in [x, y, velocity_x, velocity_y] {
            retain_live(field, seconds_left);
        }
        retain_live(appearances, seconds_left);
        seconds_left.retain(|seconds| *seconds > 0.0);
        self.expired = 0;
    }

    #[inline]
    fn motion(&mut self) -> [&mut Vec<f32>; 5] {
        [&mut self.x, &mut self.y, &mut self.velocity_x, &mut self.velocity_y, &mut self.seconds_left]
    }
}

#[inline(always)]
fn integrate(positions: &mut [f32], speeds: &mut [f32], damping: f32, pull: f32, dt: f32) {
    for (position, speed) in positions.iter_mut().zip(speeds) {
        *speed = *speed * damping + pull;
        *position += *speed * dt;
    }
}

/// Gives the number of particles whose time is up.
#[inline(always)]
fn age(seconds_left: &mut [f32], dt: f32) -> usize {
    // A count as wide as the values takes half the vector registers that `usize` would.
    let mut living = 0_u32;
    for seconds in &mut *seconds_left {
        *seconds -= dt;
        living += u32::from(*seconds > 0.0);
    }
    seconds_left.len() - living as usize
}

fn retain_live<T: Copy>(field: &mut Vec<T>, seconds_left: &[f32]) {
    let mut kept = 0;
    for (index, seconds) in seconds_left.iter().enumerate() {
        // No branch: which particles die is as good as random.
        field[kept] = field[index];
        kept += usize::from(*seconds > 0.0);
    }
    field.truncate(kept);
}
