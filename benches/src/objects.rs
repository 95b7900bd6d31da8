//! Many small moving objects, kept in each of the ways that are compared.

pub mod interaction;

use parlor_engine::{Context, Object, Rng, STAGE, Shared, Vec2, World};

const DT: f32 = 1.0 / 60.0;
/// Gravity and a little wind.
const ACCELERATION: Vec2 = parlor_engine::vec2(0.5, 9.8);
/// With churn every body lives this many ticks, so a tenth are replaced in each.
const LIFETIME: u32 = 10;

/// 36 bytes, of which a tick writes 20.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "peers", derive(bevy_ecs::component::Component))]
pub struct Body {
    position: Vec2,
    velocity: Vec2,
    ticks_left: u32,
    /// Tells bodies apart, whatever order they are kept in.
    pub number: u32,
    radius: f32,
    color: u32,
    layer: u32,
}

impl Body {
    #[inline]
    fn advance(&mut self, dt: f32) {
        self.velocity += ACCELERATION * dt;
        self.position += self.velocity * dt;
        self.ticks_left = self.ticks_left.wrapping_sub(1);
    }

    #[inline]
    fn replacement(&self) -> Self {
        Self { ticks_left: LIFETIME, velocity: -self.velocity, ..*self }
    }
}

/// How many bodies have started and been destroyed: the work of the hooks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HookCounts {
    started: u64,
    destroyed: u64,
}

/// One way of keeping bodies.
pub trait ObjectStore {
    /// Moves every body.
    fn tick(&mut self);
    /// Every body, in any order, and the hooks' counts.
    fn state(&mut self) -> (Vec<Body>, HookCounts);
}

fn bodies(count: u32) -> Vec<Body> {
    let mut rng = Rng::new(1);
    let body = |number| {
        let position = rng.point_in(STAGE);
        let velocity = rng.direction() * 50.0;
        let ticks_left = rng.int(1..=LIFETIME as i32) as u32;
        Body { position, velocity, ticks_left, number, radius: 2.0, color: 0, layer: 0 }
    };
    (0..count).map(body).collect()
}

/// Parlor, a plain `Vec`, and with the `peers` feature the others, each with its name.
pub fn object_stores<const CHURN: bool>(count: u32) -> Vec<(&'static str, Box<dyn ObjectStore>)> {
    let bodies = bodies(count);
    let counts = HookCounts { started: count.into(), destroyed: 0 };
    let mut world = World::<HookCounts>::default();
    for body in &bodies {
        world.spawn(BodyObject::<CHURN>(*body));
    }
    world.flush();
    vec![
        ("parlor", Box::new(Parlor::<CHURN>(world))),
        #[cfg(feature = "peers")]
        ("hecs", Box::new(peers::Hecs::<CHURN>::new(&bodies, counts))),
        #[cfg(feature = "peers")]
        ("bevy_ecs", Box::new(peers::Bevy::<CHURN>::new(&bodies, counts))),
        ("vec", Box::new(PlainVec::<CHURN> { bodies, spawned: Vec::new(), counts })),
    ]
}

impl Shared for HookCounts {
    type Tick<'a> = ();
}

#[derive(Clone)]
struct BodyObject<const CHURN: bool>(Body);

impl<const CHURN: bool> Object<HookCounts> for BodyObject<CHURN> {
    fn start(&mut self, cx: &mut Context<Self, HookCounts>) {
        cx.shared.started += 1;
    }

    #[inline]
    fn update(&mut self, cx: &mut Context<Self, HookCounts>, dt: f32) {
        self.0.advance(dt);
        if CHURN && self.0.ticks_left == 0 {
            cx.destroy_self();
            cx.spawn(Self(self.0.replacement()));
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, HookCounts>) {
        cx.shared.destroyed += 1;
    }
}

struct Parlor<const CHURN: bool>(World<HookCounts>);

impl<const CHURN: bool> ObjectStore for Parlor<CHURN> {
    fn tick(&mut self) {
        self.0.tick(std::hint::black_box(DT));
    }

    fn state(&mut self) -> (Vec<Body>, HookCounts) {
        (self.0.iter::<BodyObject<CHURN>>().map(|(_, object)| object.0).collect(), self.0.shared)
    }
}

struct PlainVec<const CHURN: bool> {
    bodies: Vec<Body>,
    spawned: Vec<Body>,
    counts: HookCounts,
}

impl HookCounts {
    fn add_replaced(&mut self, count: usize) {
        self.started += count as u64;
        self.destroyed += count as u64;
    }
}

impl<const CHURN: bool> ObjectStore for PlainVec<CHURN> {
    fn tick(&mut self) {
        let dt = std::hint::black_box(DT);
        if !CHURN {
            for body in &mut self.bodies {
                body.advance(dt);
            }
            return;
        }
        self.bodies.retain_mut(|body| {
            body.advance(dt);
            if body.ticks_left == 0 {
                self.spawned.push(body.replacement());
            }
            body.ticks_left != 0
        });
        self.counts.add_replaced(self.spawned.len());
        self.bodies.append(&mut self.spawned);
    }

    fn state(&mut self) -> (Vec<Body>, HookCounts) {
        (self.bodies.clone(), self.counts)
    }
}

/// Each keeps a body as one component, and spawns in batches from buffers that it reuses.
/// Queries use `for_each` where they can, since it can be faster than a `for` loop over them.
#[cfg(feature = "peers")]
mod peers {
    use bevy_ecs::prelude as bevy;

    use super::{Body, DT, HookCounts, ObjectStore};

    pub(super) struct Hecs<const CHURN: bool> {
        world: hecs::World,
        dead: Vec<hecs::Entity>,
        spawned: Vec<(Body,)>,
        counts: HookCounts,
    }

    impl<const CHURN: bool> Hecs<CHURN> {
        pub(super) fn new(bodies: &[Body], counts: HookCounts) -> Self {
            let mut world = hecs::World::new();
            world.spawn_batch(bodies.iter().map(|body| (*body,)));
            Self { world, dead: Vec::new(), spawned: Vec::new(), counts }
        }
    }

    impl<const CHURN: bool> ObjectStore for Hecs<CHURN> {
        fn tick(&mut self) {
            let dt = std::hint::black_box(DT);
            if !CHURN {
                return self.world.query_mut::<&mut Body>().into_iter().for_each(|body| body.advance(dt));
            }
            for (entity, body) in self.world.query_mut::<(hecs::Entity, &mut Body)>() {
                body.advance(dt);
                if body.ticks_left == 0 {
                    self.dead.push(entity);
                    self.spawned.push((body.replacement(),));
                }
            }
            self.counts.add_replaced(self.spawned.len());
            for entity in self.dead.drain(..) {
                _ = self.world.despawn(entity);
            }
            self.world.spawn_batch(self.spawned.drain(..));
        }

        fn state(&mut self) -> (Vec<Body>, HookCounts) {
            (self.world.query_mut::<&Body>().into_iter().copied().collect(), self.counts)
        }
    }

    pub(super) struct Bevy<const CHURN: bool> {
        world: bevy::World,
        query: bevy::QueryState<(bevy::Entity, &'static mut Body)>,
        dead: Vec<bevy::Entity>,
        spawned: Vec<Body>,
        counts: HookCounts,
    }

    impl<const CHURN: bool> Bevy<CHURN> {
        pub(super) fn new(bodies: &[Body], counts: HookCounts) -> Self {
            let mut world = bevy::World::new();
            world.spawn_batch(bodies.to_vec());
            Self { query: world.query(), world, dead: Vec::new(), spawned: Vec::new(), counts }
        }
    }

    impl<const CHURN: bool> ObjectStore for Bevy<CHURN> {
        fn tick(&mut self) {
            use bevy::DetectChangesMut;
            let dt = std::hint::black_box(DT);
            self.query.iter_mut(&mut self.world).for_each(|(entity, mut body)| {
                let body = body.bypass_change_detection();
                body.advance(dt);
                if CHURN && body.ticks_left == 0 {
                    self.dead.push(entity);
                    self.spawned.push(body.replacement());
                }
            });
            self.counts.add_replaced(self.spawned.len());
            for entity in self.dead.drain(..) {
                _ = self.world.despawn(entity);
            }
            self.world.spawn_batch(self.spawned.drain(..));
        }

        fn state(&mut self) -> (Vec<Body>, HookCounts) {
            (self.query.iter(&self.world).map(|(_, body)| *body).collect(), self.counts)
        }
    }
}
