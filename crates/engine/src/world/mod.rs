//! Game objects, and the world that runs their hooks.

mod context;
mod handle;
mod ledger;
mod pool;

use std::cell::Cell;

pub use context::Context;
pub use handle::Handle;
use pool::{Pools, Turn};

use crate::Canvas;

/// Something that lives in a [`World`]. Every hook has a default that does nothing.
///
/// `S` is the state that all objects of the world share, such as a score or the input.
///
/// ```
/// use parlor_engine::{Context, Object, World};
///
/// #[derive(Clone)]
/// struct Fuse { seconds: f32 }
///
/// impl Object<u32> for Fuse {
///     fn update(&mut self, cx: &mut Context<Self, u32>, dt: f32) {
///         self.seconds -= dt;
///         if self.seconds <= 0.0 {
///             cx.destroy_self();
///         }
///     }
///
///     fn destroy(&mut self, cx: &mut Context<Self, u32>) {
///         *cx.shared += 1;
///     }
/// }
///
/// let mut world = World::new(0);
/// let fuse = world.spawn(Fuse { seconds: 1.0 });
/// for _ in 0..3 {
///     world.tick(0.5);
/// }
/// assert!(world.get(fuse).is_none());
/// assert_eq!(world.shared, 1);
/// ```
#[allow(unused_variables)]
pub trait Object<S = ()>: Clone + Send + 'static {
    /// Runs once, at the end of the first tick that sees the object. Updates begin with the next.
    fn start(&mut self, cx: &mut Context<Self, S>) {}

    /// Runs once a tick. `dt` is the timedelta in seconds.
    ///
    /// For a type with tens of thousands of objects, mark it `#[inline]`: the pool's loop is then a plain one.
    fn update(&mut self, cx: &mut Context<Self, S>, dt: f32) {}

    /// Runs once as the object leaves, at the end of a tick and always after [`start`](Self::start).
    fn destroy(&mut self, cx: &mut Context<Self, S>) {}

    /// Draws the object. `blend`, from 0 to 1, is how far the frame is from the tick before the
    /// latest to the latest: draw at `previous.lerp(position, blend)` to be smooth at any frame rate.
    fn draw(&self, canvas: &mut Canvas, blend: f32) {}

    /// Higher layers are drawn over lower ones.
    fn layer(&self) -> i32 {
        0
    }
}

/// Holds objects, a packed pool for each type, and runs their hooks. A clone is a snapshot.
///
/// # Order
///
/// Types go in the order in which each was first spawned. Within a type, a new object goes last,
/// and at the end of a tick the last one takes the place of each that has left. Updates and
/// iterators follow that order, which depends on nothing but what was spawned and destroyed.
///
/// A tick updates every started object. Then it starts all new objects, type by type, and runs
/// `destroy` for those that leave, type by type and as they were asked for. It repeats those two
/// steps while their hooks spawn or destroy more.
///
/// Drawing goes by layer, then by type, then from oldest to newest, so two objects never swap
/// depth because a third has left.
pub struct World<S = ()> {
    /// The state that objects reach as [`Context::shared`].
    pub shared: S,
    pools: Pools<S>,
    /// Kept between frames so that drawing allocates nothing.
    draw_order: Cell<Vec<Turn>>,
}

impl<S: 'static> World<S> {
    /// A world with no objects.
    pub fn new(shared: S) -> Self {
        Self { shared, pools: Pools::default(), draw_order: Cell::default() }
    }

    /// Adds an object. Lookups find it at once, and it starts in the next tick.
    #[inline]
    pub fn spawn<T: Object<S>>(&mut self, object: T) -> Handle<T> {
        self.pools.find_or_add::<T>().spawn(object)
    }

    /// Asks an object to leave, and tells whether it was still there. Its hook runs in the next tick.
    pub fn destroy<T: Object<S>>(&mut self, handle: Handle<T>) -> bool {
        self.pools.find_mut::<T>().is_some_and(|pool| pool.ledger.doom(handle.id))
    }

    /// The object, unless it was destroyed.
    pub fn get<T: Object<S>>(&self, handle: Handle<T>) -> Option<&T> {
        self.pools.find::<T>()?.get(handle)
    }

    /// The object, to change it, unless it was destroyed.
    pub fn get_mut<T: Object<S>>(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.pools.find_mut::<T>()?.get_mut(handle)
    }

    /// Every object of a type.
    pub fn iter<T: Object<S>>(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        self.pools.find::<T>().into_iter().flat_map(|pool| pool.iter())
    }

    /// Every object of a type, to change them.
    pub fn iter_mut<T: Object<S>>(&mut self) -> impl Iterator<Item = (Handle<T>, &mut T)> {
        self.pools.find_mut::<T>().into_iter().flat_map(|pool| pool.iter_mut())
    }

    /// How many objects of a type there are.
    pub fn count<T: Object<S>>(&self) -> usize {
        self.pools.find::<T>().map_or(0, |pool| pool.ledger.living())
    }

    /// The name of each type that was ever spawned, and how many of it there are.
    pub fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.pools.iter().map(|pool| pool.census())
    }

    /// Advances the world by `dt` seconds.
    pub fn tick(&mut self, dt: f32) {
        let Self { shared, pools, .. } = self;
        pools.lend_each(|pool, others| pool.update(others, shared, dt));
        while pools.iter().any(|pool| pool.has_hooks_due()) {
            pools.lend_each(|pool, others| pool.start_new(others, shared));
            pools.lend_each(|pool, others| pool.destroy_doomed(others, shared));
        }
        pools.lend_each(|pool, _| pool.close_gaps());
    }

    /// Draws every object that has started and is not leaving.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let mut turns = self.draw_order.take();
        turns.clear();
        (0..).zip(self.pools.iter()).for_each(|(index, pool)| pool.list_turns(index, &mut turns));
        turns.sort_unstable();
        for run in turns.chunk_by(|a, b| a.pool == b.pool) {
            if let Some(pool) = self.pools.iter().nth(run[0].pool as usize) {
                pool.draw(run, canvas, blend);
            }
        }
        self.draw_order.set(turns);
    }
}

impl<S: Default + 'static> Default for World<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: Clone + 'static> Clone for World<S> {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), pools: self.pools.clone(), draw_order: Cell::default() }
    }
}

impl<S: 'static> std::fmt::Debug for World<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.census()).finish()
    }
}
