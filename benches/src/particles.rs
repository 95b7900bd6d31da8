//! Particles that fly under gravity and drag, in the emitter and in hecs.

use parlor_engine::{Color, Emitter, Particle, Rng, STAGE, Vec2, vec2};

/// A power of two, so that lifetimes run out exactly.
const DT: f32 = 1.0 / 64.0;
const GRAVITY: Vec2 = vec2(20.0, 400.0);
const DRAG: f32 = 0.5;
/// With churn a particle lives for one second, and another takes its place.
const SHORT_LIFE_TICKS: i32 = 64;
const ENDLESS_SECONDS: f32 = 1e9;

/// One way of keeping particles.
pub trait ParticleSystem {
    /// Moves every particle, and replaces those whose time is up.
    fn tick(&mut self);
    /// Where the particles are, in any order.
    fn positions(&mut self) -> Vec<Vec2>;
}

/// Parlor's emitter, and with the `peers` feature hecs, each with its name.
pub fn particle_systems(count: usize, churn: bool) -> Vec<(&'static str, Box<dyn ParticleSystem>)> {
    let mut rng = Rng::new(1);
    let particle = |_| {
        let seconds = if churn { rng.int(1..=SHORT_LIFE_TICKS) as f32 * DT } else { ENDLESS_SECONDS };
        Particle {
            position: rng.point_in(STAGE),
            velocity: rng.direction() * 200.0,
            seconds,
            ..replacement()
        }
    };
    let particles: Vec<_> = (0..count).map(particle).collect();
    let mut emitter = Emitter::new(GRAVITY, DRAG);
    for particle in &particles {
        emitter.emit(*particle);
    }
    vec![
        ("parlor", Box::new(Parlor { emitter, count })),
        #[cfg(feature = "peers")]
        ("hecs", Box::new(peer::Hecs::new(&particles))),
    ]
}

fn replacement() -> Particle {
    let position = STAGE.center();
    let velocity = vec2(30.0, -300.0);
    Particle { position, velocity, radius: 2.0, color: Color::WHITE, seconds: SHORT_LIFE_TICKS as f32 * DT }
}

struct Parlor {
    emitter: Emitter,
    count: usize,
}

impl ParticleSystem for Parlor {
    fn tick(&mut self) {
        self.emitter.update(std::hint::black_box(DT));
        for _ in self.emitter.len()..self.count {
            self.emitter.emit(replacement());
        }
    }

    fn positions(&mut self) -> Vec<Vec2> {
        self.emitter.iter(1.0).map(|(particle, _)| particle.position).collect()
    }
}

/// A component for each field that a tick touches, so that it too walks packed arrays.
#[cfg(feature = "peers")]
mod peer {
    use super::{Color, DRAG, DT, GRAVITY, Particle, ParticleSystem, Vec2, replacement};

    struct Position(Vec2);
    struct Velocity(Vec2);
    struct SecondsLeft(f32);
    type Appearance = (f32, Color, f32);

    pub(super) struct Hecs {
        world: hecs::World,
        dead: Vec<hecs::Entity>,
    }

    fn bundle(particle: &Particle) -> (Position, Velocity, SecondsLeft, Appearance) {
        let Particle { position, velocity, radius, color, seconds } = *particle;
        (Position(position), Velocity(velocity), SecondsLeft(seconds), (radius, color, seconds))
    }

    impl Hecs {
        pub(super) fn new(particles: &[Particle]) -> Self {
            let mut world = hecs::World::new();
            world.spawn_batch(particles.iter().map(bundle));
            Self { world, dead: Vec::new() }
        }
    }

    impl ParticleSystem for Hecs {
        fn tick(&mut self) {
            let dt = std::hint::black_box(DT);
            let damping = libm::expf(-DRAG * dt);
            let gravity = GRAVITY * dt;
            let mut any_expired = false;
            // Loops over whole columns are vectorised, which a query that also lists the dead is not.
            for archetype in self.world.archetypes() {
                let Some(mut positions) = archetype.get::<&mut Position>() else { continue };
                let Some(mut velocities) = archetype.get::<&mut Velocity>() else { continue };
                let Some(mut lives) = archetype.get::<&mut SecondsLeft>() else { continue };
                for (position, velocity) in positions.iter_mut().zip(velocities.iter_mut()) {
                    velocity.0 = velocity.0 * damping + gravity;
                    position.0 += velocity.0 * dt;
                }
                for left in lives.iter_mut() {
                    left.0 -= dt;
                    any_expired |= left.0 <= 0.0;
                }
            }
            if !any_expired {
                return;
            }
            let lives = self.world.query_mut::<(hecs::Entity, &SecondsLeft)>().into_iter();
            self.dead.extend(lives.filter(|(_, left)| left.0 <= 0.0).map(|(entity, _)| entity));
            let spawned = std::iter::repeat_with(|| bundle(&replacement())).take(self.dead.len());
            for entity in self.dead.drain(..) {
                _ = self.world.despawn(entity);
            }
            self.world.spawn_batch(spawned);
        }

        fn positions(&mut self) -> Vec<Vec2> {
            self.world.query_mut::<&Position>().into_iter().map(|position| position.0).collect()
        }
    }
}
