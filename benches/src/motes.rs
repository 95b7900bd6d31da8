//! A crowd of small moving objects, kept in each of the ways that are compared.

use parlor_engine::{Context, Object, Rng, STAGE, Vec2, World};

const DT: f32 = 1.0 / 60.0;
/// Gravity and a little wind.
const PULL: Vec2 = parlor_engine::vec2(0.5, 9.8);
/// With churn every mote lives this many ticks, so a tenth are replaced in each.
const LIFETIME: u32 = 10;

/// 36 bytes, of which a tick writes 20.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "peers", derive(bevy_ecs::component::Component))]
pub struct Mote {
    position: Vec2,
    velocity: Vec2,
    ticks_left: u32,
    /// Tells motes apart, whatever order they are kept in.
    pub number: u32,
    radius: f32,
    color: u32,
    layer: u32,
}

impl Mote {
    #[inline]
    fn fly(&mut self, dt: f32) {
        self.velocity += PULL * dt;
        self.position += self.velocity * dt;
        self.ticks_left = self.ticks_left.wrapping_sub(1);
    }

    #[inline]
    fn successor(&self) -> Self {
        Self { ticks_left: LIFETIME, velocity: -self.velocity, ..*self }
    }
}

/// How many motes have started and been destroyed: the work of the hooks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turnover {
    started: u64,
    destroyed: u64,
}

/// One way of keeping motes.
pub trait Crowd {
    /// Moves every mote.
    fn tick(&mut self);
    /// Every mote, in any order, and the hooks' counts.
    fn state(&mut self) -> (Vec<Mote>, Turnover);
}

/// Parlor, a plain `Vec`, and with the `peers` feature the others, each with its name.
pub fn crowds<const CHURN: bool>(count: u32) -> Vec<(&'static str, Box<dyn Crowd>)> {
    let mut rng = Rng::new(1);
    let mote = |number| {
        let (position, velocity, ticks_left) =
            (rng.point_in(STAGE), rng.direction() * 50.0, rng.int(1..=LIFETIME as i32) as u32);
        Mote { position, velocity, ticks_left, number, radius: 2.0, color: 0, layer: 0 }
    };
    let motes: Vec<_> = (0..count).map(mote).collect();
    let turnover = Turnover { started: count.into(), destroyed: 0 };
    let mut world = World::<Turnover>::default();
    motes.iter().for_each(|mote| _ = world.spawn(Living::<CHURN>(*mote)));
    world.tick(0.0);
    vec![
        ("parlor", Box::new(Parlor::<CHURN>(world))),
        #[cfg(feature = "peers")]
        ("hecs", Box::new(peers::Hecs::<CHURN>::new(&motes, turnover))),
        #[cfg(feature = "peers")]
        ("bevy_ecs", Box::new(peers::Bevy::<CHURN>::new(&motes, turnover))),
        ("vec", Box::new(Plain::<CHURN> { motes, born: Vec::new(), turnover })),
    ]
}

#[derive(Clone)]
struct Living<const CHURN: bool>(Mote);

impl<const CHURN: bool> Object<Turnover> for Living<CHURN> {
    fn start(&mut self, cx: &mut Context<Self, Turnover>) {
        cx.shared.started += 1;
    }

    #[inline]
    fn update(&mut self, cx: &mut Context<Self, Turnover>, dt: f32) {
        self.0.fly(dt);
        if CHURN && self.0.ticks_left == 0 {
            cx.destroy_self();
            cx.spawn(Self(self.0.successor()));
        }
    }

    fn destroy(&mut self, cx: &mut Context<Self, Turnover>) {
        cx.shared.destroyed += 1;
    }
}

struct Parlor<const CHURN: bool>(World<Turnover>);

impl<const CHURN: bool> Crowd for Parlor<CHURN> {
    fn tick(&mut self) {
        self.0.tick(std::hint::black_box(DT));
    }

    fn state(&mut self) -> (Vec<Mote>, Turnover) {
        (self.0.iter::<Living<CHURN>>().map(|(_, living)| living.0).collect(), self.0.shared)
    }
}

struct Plain<const CHURN: bool> {
    motes: Vec<Mote>,
    born: Vec<Mote>,
    turnover: Turnover,
}

impl Turnover {
    fn replace(&mut self, count: usize) {
        self.started += count as u64;
        self.destroyed += count as u64;
    }
}

impl<const CHURN: bool> Crowd for Plain<CHURN> {
    fn tick(&mut self) {
        let dt = std::hint::black_box(DT);
        if !CHURN {
            return self.motes.iter_mut().for_each(|mote| mote.fly(dt));
        }
        self.motes.retain_mut(|mote| {
            mote.fly(dt);
            if mote.ticks_left == 0 {
                self.born.push(mote.successor());
            }
            mote.ticks_left != 0
        });
        self.turnover.replace(self.born.len());
        self.motes.append(&mut self.born);
    }

    fn state(&mut self) -> (Vec<Mote>, Turnover) {
        (self.motes.clone(), self.turnover)
    }
}

/// Each keeps a mote as one component, and spawns in batches from buffers that it reuses.
#[cfg(feature = "peers")]
mod peers {
    use bevy_ecs::prelude as bevy;

    use super::{Crowd, DT, Mote, Turnover};

    pub(super) struct Hecs<const CHURN: bool> {
        world: hecs::World,
        dead: Vec<hecs::Entity>,
        born: Vec<(Mote,)>,
        turnover: Turnover,
    }

    impl<const CHURN: bool> Hecs<CHURN> {
        pub(super) fn new(motes: &[Mote], turnover: Turnover) -> Self {
            let mut world = hecs::World::new();
            world.spawn_batch(motes.iter().map(|mote| (*mote,)));
            Self { world, dead: Vec::new(), born: Vec::new(), turnover }
        }
    }

    impl<const CHURN: bool> Crowd for Hecs<CHURN> {
        fn tick(&mut self) {
            let dt = std::hint::black_box(DT);
            if !CHURN {
                return self.world.query_mut::<&mut Mote>().into_iter().for_each(|mote| mote.fly(dt));
            }
            for (entity, mote) in self.world.query_mut::<(hecs::Entity, &mut Mote)>() {
                mote.fly(dt);
                if mote.ticks_left == 0 {
                    self.dead.push(entity);
                    self.born.push((mote.successor(),));
                }
            }
            self.turnover.replace(self.born.len());
            self.dead.drain(..).for_each(|entity| _ = self.world.despawn(entity));
            self.world.spawn_batch(self.born.drain(..));
        }

        fn state(&mut self) -> (Vec<Mote>, Turnover) {
            (self.world.query_mut::<&Mote>().into_iter().copied().collect(), self.turnover)
        }
    }

    pub(super) struct Bevy<const CHURN: bool> {
        world: bevy::World,
        query: bevy::QueryState<(bevy::Entity, &'static mut Mote)>,
        dead: Vec<bevy::Entity>,
        born: Vec<Mote>,
        turnover: Turnover,
    }

    impl<const CHURN: bool> Bevy<CHURN> {
        pub(super) fn new(motes: &[Mote], turnover: Turnover) -> Self {
            let mut world = bevy::World::new();
            world.spawn_batch(motes.to_vec());
            Self { query: world.query(), world, dead: Vec::new(), born: Vec::new(), turnover }
        }
    }

    impl<const CHURN: bool> Crowd for Bevy<CHURN> {
        fn tick(&mut self) {
            use bevy::DetectChangesMut;
            let dt = std::hint::black_box(DT);
            self.query.iter_mut(&mut self.world).for_each(|(entity, mut mote)| {
                let mote = mote.bypass_change_detection();
                mote.fly(dt);
                if CHURN && mote.ticks_left == 0 {
                    self.dead.push(entity);
                    self.born.push(mote.successor());
                }
            });
            self.turnover.replace(self.born.len());
            self.dead.drain(..).for_each(|entity| _ = self.world.despawn(entity));
            self.world.spawn_batch(self.born.drain(..));
        }

        fn state(&mut self) -> (Vec<Mote>, Turnover) {
            (self.query.iter(&self.world).map(|(_, mote)| *mote).collect(), self.turnover)
        }
    }
}
