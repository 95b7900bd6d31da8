//! Game objects, and the world that runs their hooks.

mod context;
mod handle;
mod pool;
mod slot_map;
mod stored;

pub use context::Context;
pub use handle::Handle;
use pool::{Pool, Pools};
pub use stored::WorldOf;

/// The state that all objects of a [`World`] share, such as a score or art.
///
/// It also names what each tick lends to their hooks, which may borrow: the runtime's `Tick` for input and
/// sounds, a list of events, the state of a match, or a tuple or struct of several.
///
/// ```
/// use parlor_engine::{Context, Object, Shared, World};
///
/// struct Minefield { blasts: u32 }
///
/// impl Shared for Minefield {
///     type Tick<'a> = &'a mut Vec<&'static str>;
/// }
///
/// #[derive(Clone)]
/// struct Fuse { seconds: f32 }
///
/// impl Object<Minefield> for Fuse {
///     fn start(&mut self, cx: &mut Context<Self, Minefield>) {
///         cx.tick.push("hiss");
///     }
///
///     fn update(&mut self, cx: &mut Context<Self, Minefield>, dt: f32) {
///         self.seconds -= dt;
///         if self.seconds <= 0.0 {
///             cx.destroy_self();
///         }
///     }
///
///     fn destroy(&mut self, cx: &mut Context<Self, Minefield>) {
///         cx.shared.blasts += 1;
///         cx.tick.push("bang");
///     }
/// }
///
/// let mut world = World::new(Minefield { blasts: 0 });
/// let mut events = Vec::new();
/// let fuse = world.spawn(Fuse { seconds: 1.0 });
/// for _ in 0..3 {
///     world.tick_with(0.5, &mut events);
/// }
/// assert!(world.get(fuse).is_none());
/// assert_eq!((world.shared.blasts, events), (1, vec!["hiss", "bang"]));
/// ```
pub trait Shared: 'static {
    /// What [`World::tick_with`] takes, and hooks reach as [`Context::tick`]; `()` for nothing.
    type Tick<'a>;
}

impl Shared for () {
    type Tick<'a> = ();
}

/// Something that lives in a [`World`]. Every hook has a default that does nothing.
///
/// `S` is the world's [`Shared`] state. To be seen, an object also implements the canvas's `Draw`.
#[allow(unused_variables)]
pub trait Object<S: Shared = ()>: Clone + Send + 'static {
    /// Whether objects of this type stay in the order in which they were spawned, as in a `Vec`. A tick in which
    /// one leaves then moves all that follow it. See [`World`](World#order).
    const KEEPS_ORDER: bool = false;

    /// Runs once, at the end of the first tick that sees the object. Updates begin with the next.
    fn start(&mut self, cx: &mut Context<Self, S>) {}

    /// Runs once per tick. `dt` is the timedelta in seconds.
    ///
    /// For a type with tens of thousands of objects, mark it `#[inline]`: the pool's loop is then a plain one.
    fn update(&mut self, cx: &mut Context<Self, S>, dt: f32) {}

    /// Runs once as the object leaves, at the end of a tick and always after [`start`](Self::start).
    fn destroy(&mut self, cx: &mut Context<Self, S>) {}
}

/// Holds objects, a packed pool for each type, and runs their hooks. A clone is a snapshot, and [`WorldOf`] lets
/// serde store it.
///
/// # Order
///
/// Types go in the order in which each was first spawned or [reserved](Self::reserve). Within a type, a new object
/// goes last, and at the end of a tick the last one takes the place of each that has left, unless the type
/// [keeps its order](Object::KEEPS_ORDER). Updates and iterators follow that order, which depends on nothing but
/// what was spawned and destroyed.
///
/// A tick updates every started object. Then it starts all new objects, type by type, and runs
/// `destroy` for those that leave, type by type and as they were asked for. It repeats those two
/// steps while their hooks spawn or destroy more.
pub struct World<S: Shared = ()> {
    /// The state that objects reach as [`Context::shared`].
    pub shared: S,
    pools: Pools<S>,
}

impl<S: Shared> World<S> {
    /// A world with no objects.
    pub fn new(shared: S) -> Self {
        Self { shared, pools: Pools::default() }
    }

    /// Adds an object. Lookups and drawing find it at once, and it starts in the next tick or flush.
    #[inline]
    pub fn spawn<T: Object<S>>(&mut self, object: T) -> Handle<T> {
        self.pools.find_or_add::<T>().spawn(object)
    }

    /// Asks an object to leave, and tells whether it was still there. Its hook runs in the next tick or flush.
    pub fn destroy<T: Object<S>>(&mut self, handle: Handle<T>) -> bool {
        self.pools.find_mut::<T>().is_some_and(|pool| pool.slot_map.remove(handle.id))
    }

    /// Asks every object of a type to leave.
    pub fn destroy_all<T: Object<S>>(&mut self) {
        if let Some(pool) = self.pools.find_mut::<T>() {
            pool.slot_map.remove_all();
        }
    }

    /// Makes room for `count` more objects of a type, so that spawning them allocates nothing. It also gives a new
    /// type its place in the [order](Self#order).
    pub fn reserve<T: Object<S>>(&mut self, count: usize) {
        self.pools.find_or_add::<T>().reserve(count);
    }

    /// The object, unless it was destroyed.
    #[inline]
    pub fn get<T: Object<S>>(&self, handle: Handle<T>) -> Option<&T> {
        self.pools.find::<T>()?.get(handle)
    }

    /// The object, to change it, unless it was destroyed.
    #[inline]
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
        self.pools.find::<T>().map_or(0, |pool| pool.slot_map.live_count())
    }

    /// Every object of a type, without its handle.
    pub fn all<T: Object<S>>(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, object)| object)
    }

    /// Every object of a type, without its handle, to change them.
    pub fn all_mut<T: Object<S>>(&mut self) -> impl Iterator<Item = &mut T> {
        self.iter_mut().map(|(_, object)| object)
    }

    /// Whether there are no objects of any type, as when all that moved has come to rest and left.
    pub fn is_empty(&self) -> bool {
        self.pools.iter().all(|pool| pool.live_count() == 0)
    }

    /// The name of each type that was ever spawned, and how many of it there are.
    pub fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.pools.iter().map(|pool| (pool.type_name(), pool.live_count()))
    }

    /// Advances the world by `dt` seconds, and lends `tick` to the hooks.
    pub fn tick_with(&mut self, dt: f32, mut tick: S::Tick<'_>) {
        let Self { shared, pools } = self;
        pools.for_each_with_others(|pool, others| pool.update(others, shared, &mut tick, dt));
        self.flush_with(tick);
    }

    /// Runs the `start` and `destroy` hooks that are due, without updating anything. Objects that were
    /// spawned since the last tick are then updated in the next.
    pub fn flush_with(&mut self, mut tick: S::Tick<'_>) {
        let Self { shared, pools } = self;
        let mut has_run_hooks = false;
        while pools.iter().any(|pool| pool.has_hooks_due()) {
            has_run_hooks = true;
            pools.for_each_with_others(|pool, others| pool.start_new(others, shared, &mut tick));
            pools.for_each_with_others(|pool, others| pool.destroy_removed(others, shared, &mut tick));
        }
        if has_run_hooks {
            pools.for_each_with_others(|pool, _| pool.close_gaps());
        }
    }

    /// For the canvas, which draws objects by age.
    #[doc(hidden)]
    pub fn pool<T: Object<S>>(&self) -> Option<&Pool<T>> {
        self.pools.find()
    }
}

impl<S: for<'a> Shared<Tick<'a> = ()>> World<S> {
    /// [`tick_with`](Self::tick_with), for a world whose hooks borrow nothing.
    pub fn tick(&mut self, dt: f32) {
        self.tick_with(dt, ());
    }

    /// [`flush_with`](Self::flush_with), for a world whose hooks borrow nothing.
    pub fn flush(&mut self) {
        self.flush_with(());
    }
}

impl<S: Shared + Default> Default for World<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: Shared + Clone> Clone for World<S> {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), pools: self.pools.clone() }
    }
}

impl<S: Shared> std::fmt::Debug for World<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.census()).finish()
    }
}
