//! What a frame pays besides moving objects: hooks that look up other objects, and a snapshot.

use std::hint::black_box;

use parlor_engine::{Context, Handle, Object, Rng, Vec2, World};

use super::{Body, DT, bodies};

/// One way of keeping prey that drifts, and as many hunters that each steer toward a random one.
pub trait Chase {
    /// Moves the prey, and then each hunter after a look at its target.
    fn tick(&mut self);
    /// Copies everything, so that the copy's handles name the same objects.
    fn snapshot(&mut self) -> Box<dyn Chase>;
    /// The hunters, in the order of their numbers.
    fn hunters(&mut self) -> Vec<Body>;
}

/// Parlor, with the `peers` feature hecs, and plain `Vec`s with indices, each with its name and `count` objects.
pub fn chases(count: u32) -> Vec<(&'static str, Box<dyn Chase>)> {
    let all = bodies(count);
    let (prey, hunters) = all.split_at(all.len() / 2);
    let mut rng = Rng::new(2);
    let aim = |body: &Body| Hunter { body: *body, target: rng.int(0..=prey.len() as i32 - 1) as u32 };
    let plain = PlainVecs { prey: prey.to_vec(), hunters: hunters.iter().map(aim).collect() };
    vec![
        ("parlor", Box::new(Parlor::new(&plain))),
        #[cfg(feature = "peers")]
        ("hecs", Box::new(peer::Hecs::new(&plain))),
        ("vec", Box::new(plain)),
    ]
}

#[derive(Clone, Copy)]
struct Hunter<Target> {
    body: Body,
    target: Target,
}

impl<Target> Hunter<Target> {
    #[inline]
    fn chase(&mut self, target: Option<Vec2>, dt: f32) {
        if let Some(target) = target {
            self.body.velocity = target - self.body.position;
        }
        self.body.advance(dt);
    }
}

#[derive(Clone)]
struct Prey(Body);

impl Object for Prey {
    #[inline]
    fn update(&mut self, _: &mut Context<Self>, dt: f32) {
        self.0.advance(dt);
    }
}

impl Object for Hunter<Handle<Prey>> {
    #[inline]
    fn update(&mut self, cx: &mut Context<Self>, dt: f32) {
        self.chase(cx.get(self.target).map(|prey| prey.0.position), dt);
    }
}

struct Parlor(World);

impl Parlor {
    fn new(plain: &PlainVecs) -> Self {
        let mut world = World::new(());
        let prey = Vec::from_iter(plain.prey.iter().map(|body| world.spawn(Prey(*body))));
        for &Hunter { body, target } in &plain.hunters {
            world.spawn(Hunter { body, target: prey[target as usize] });
        }
        world.flush();
        Self(world)
    }
}

impl Chase for Parlor {
    fn tick(&mut self) {
        self.0.tick(black_box(DT));
    }

    fn snapshot(&mut self) -> Box<dyn Chase> {
        Box::new(Self(self.0.clone()))
    }

    fn hunters(&mut self) -> Vec<Body> {
        self.0.all::<Hunter<Handle<Prey>>>().map(|hunter| hunter.body).collect()
    }
}

#[derive(Clone)]
struct PlainVecs {
    prey: Vec<Body>,
    hunters: Vec<Hunter<u32>>,
}

impl Chase for PlainVecs {
    fn tick(&mut self) {
        let dt = black_box(DT);
        for body in &mut self.prey {
            body.advance(dt);
        }
        for hunter in &mut self.hunters {
            hunter.chase(self.prey.get(hunter.target as usize).map(|prey| prey.position), dt);
        }
    }

    fn snapshot(&mut self) -> Box<dyn Chase> {
        Box::new(self.clone())
    }

    fn hunters(&mut self) -> Vec<Body> {
        self.hunters.iter().map(|hunter| hunter.body).collect()
    }
}

#[cfg(feature = "peers")]
mod peer {
    use hecs::{ColumnBatchType, Component, Entity, World};

    use super::{Body, Chase, DT, Hunter, PlainVecs, black_box};

    pub(super) struct Hecs(World);

    impl Hecs {
        pub(super) fn new(plain: &PlainVecs) -> Self {
            let mut world = World::new();
            let prey = Vec::from_iter(world.spawn_batch(plain.prey.iter().map(|body| (*body,))));
            let hunters = plain.hunters.iter();
            world.spawn_batch(
                hunters.map(|&Hunter { body, target }| (Hunter { body, target: prey[target as usize] },)),
            );
            Self(world)
        }

        /// A hecs world cannot be cloned. Its `cloning` example copies columns like this.
        fn copy_column<T: Component + Copy>(&mut self, copy: &mut World) {
            let query = self.0.query_mut::<(Entity, &T)>().into_iter();
            let mut entities = Vec::with_capacity(query.len());
            let mut batch_type = ColumnBatchType::new();
            batch_type.add::<T>();
            let batch = batch_type.into_batch(query.len() as u32);
            let mut column = batch.writer::<T>().expect("the batch has this column");
            query.for_each(|(entity, component)| {
                entities.push(entity);
                _ = column.push(*component);
            });
            drop(column);
            copy.spawn_column_batch_at(&entities, batch.build().expect("the column is full"));
        }
    }

    impl Chase for Hecs {
        fn tick(&mut self) {
            let dt = black_box(DT);
            self.0.query_mut::<&mut Body>().into_iter().for_each(|body| body.advance(dt));
            // A view is its fastest lookup: it finds the column once, not for each entity.
            let prey = self.0.view::<&Body>();
            self.0.query::<&mut Hunter<Entity>>().iter().for_each(|hunter| {
                hunter.chase(prey.get(hunter.target).map(|prey| prey.position), dt);
            });
        }

        fn snapshot(&mut self) -> Box<dyn Chase> {
            let mut copy = World::new();
            self.copy_column::<Body>(&mut copy);
            self.copy_column::<Hunter<Entity>>(&mut copy);
            Box::new(Self(copy))
        }

        fn hunters(&mut self) -> Vec<Body> {
            self.0.query_mut::<&Hunter<Entity>>().into_iter().map(|hunter| hunter.body).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chase_reaches_the_same_state_by_way_of_snapshots() {
        let states = Vec::from_iter(chases(500).into_iter().map(|(name, mut chase)| {
            for _ in 0..25 {
                chase = chase.snapshot();
                chase.tick();
            }
            (name, chase.hunters())
        }));
        assert_eq!(states[0].1.len(), 250);
        for (name, state) in &states {
            assert!(*state == states[0].1, "{name} reaches another state");
        }
    }
}
