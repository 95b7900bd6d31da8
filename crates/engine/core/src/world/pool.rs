//! The objects of one type, packed without gaps, and the list of such pools.

use std::any::{Any, TypeId, type_name};

use serde::{Deserialize, Serialize};

use super::slot_map::SlotMap;
use super::{Context, Handle, Object, Shared};

/// The objects of one type.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pool<T> {
    started: Vec<T>,
    /// Objects that wait to start. Their positions follow on from `started`, which therefore
    /// never grows while it is walked.
    waiting: Vec<T>,
    #[serde(rename = "handles")]
    pub(super) slot_map: SlotMap,
}

impl<T> Pool<T> {
    #[inline]
    pub(super) fn spawn(&mut self, object: T) -> Handle<T> {
        self.waiting.push(object);
        Handle::new(self.slot_map.add())
    }

    /// False only for a damaged file's pool.
    pub(super) fn has_a_place_for_each_object(&self) -> bool {
        self.slot_map.len() == self.started.len() + self.waiting.len()
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.started.reserve(count);
        self.waiting.reserve(count);
        self.slot_map.reserve(count);
    }

    #[inline]
    pub(super) fn get(&self, handle: Handle<T>) -> Option<&T> {
        let position = self.slot_map.position(handle.id)?;
        self.started.get(position).or_else(|| self.waiting.get(position - self.started.len()))
    }

    #[inline]
    pub(super) fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        let position = self.slot_map.position(handle.id)?;
        let started = self.started.len();
        self.started.get_mut(position).or_else(|| self.waiting.get_mut(position - started))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let objects = self.started.iter().chain(&self.waiting).enumerate();
        objects.filter_map(|(at, object)| Some((Handle::new(self.slot_map.id_at(at)?), object)))
    }

    /// Each object with its position, and how many of its type were spawned before it.
    #[inline]
    pub fn iter_with_spawn_order(&self) -> impl Iterator<Item = (usize, u64, &T)> {
        let objects = self.started.iter().chain(&self.waiting).enumerate();
        let live = objects.filter(|(position, _)| !self.slot_map.is_removed(*position));
        live.map(|(position, object)| (position, self.slot_map.spawn_order_at(position), object))
    }

    /// The object at a position that [`iter_with_spawn_order`](Self::iter_with_spawn_order) gave.
    #[inline]
    pub fn at(&self, position: usize) -> &T {
        self.started.get(position).unwrap_or_else(|| &self.waiting[position - self.started.len()])
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (Handle<T>, &mut T)> {
        let objects = self.started.iter_mut().chain(&mut self.waiting).enumerate();
        objects.filter_map(|(at, object)| Some((Handle::new(self.slot_map.id_at(at)?), object)))
    }
}

/// Splits the object at `position` from its neighbours, so that its hook can reach them all.
#[inline(always)]
fn split_around<T>(objects: &mut [T], position: usize) -> (&mut [T], &mut T, &mut [T]) {
    let (before, rest) = objects.split_at_mut(position);
    let (object, after) = rest.split_first_mut().expect("the position is in the pool");
    (before, object, after)
}

/// A pool without its type: one dynamic call reaches all its objects.
pub(super) trait AnyPool<S: Shared>: Any + Send {
    fn update(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>, dt: f32);
    fn has_hooks_due(&self) -> bool;
    fn start_new(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>);
    fn destroy_removed(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>);
    fn close_gaps(&mut self);
    fn type_name(&self) -> &'static str;
    fn live_count(&self) -> usize;
    fn clone_box(&self) -> Box<dyn AnyPool<S>>;
}

/// A function of its own, because as an argument `objects` is known to alias nothing.
#[inline(never)]
fn update_all<S: Shared, T: Object<S>>(
    objects: &mut [T],
    waiting: &mut Vec<T>,
    slot_map: &mut SlotMap,
    others: &mut Pools<S>,
    shared: &mut S,
    tick: &mut S::Tick<'_>,
    dt: f32,
) {
    // Until one object destroys another of its type, none needs a check, and all go in one run. Around a hook that
    // never does, the compiler is left with a plain loop. There is only one call, so that it inlines larger hooks.
    let mut next = 0;
    while next < objects.len() {
        let had_victims = slot_map.has_victims();
        if had_victims && slot_map.is_removed(next) {
            next += 1;
            continue;
        }
        let run = next..objects.len();
        for position in run {
            let (before, object, after) = split_around(objects, position);
            object.update(&mut Context { shared, tick, before, after, waiting, slot_map, others }, dt);
            next = position + 1;
            if had_victims || slot_map.has_victims() {
                break;
            }
        }
    }
}

impl<T> Pool<T> {
    #[inline(always)]
    fn run_hook<S: Shared>(
        &mut self,
        position: usize,
        others: &mut Pools<S>,
        shared: &mut S,
        tick: &mut S::Tick<'_>,
        hook: impl FnOnce(&mut T, &mut Context<T, S>),
    ) {
        let Self { started, waiting, slot_map } = self;
        let (before, object, after) = split_around(started, position);
        hook(object, &mut Context { shared, tick, before, after, waiting, slot_map, others });
    }
}

impl<S: Shared, T: Object<S>> AnyPool<S> for Pool<T> {
    fn update(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>, dt: f32) {
        update_all(&mut self.started, &mut self.waiting, &mut self.slot_map, others, shared, tick, dt);
    }

    fn has_hooks_due(&self) -> bool {
        !self.waiting.is_empty() || self.slot_map.has_hooks_due()
    }

    fn start_new(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>) {
        let first = self.started.len();
        self.started.append(&mut self.waiting);
        for position in first..self.started.len() {
            self.run_hook(position, others, shared, tick, T::start);
        }
    }

    fn destroy_removed(&mut self, others: &mut Pools<S>, shared: &mut S, tick: &mut S::Tick<'_>) {
        while let Some(position) = self.slot_map.next_to_destroy(self.started.len()) {
            self.run_hook(position, others, shared, tick, T::destroy);
        }
    }

    fn close_gaps(&mut self) {
        if T::KEEPS_ORDER {
            self.slot_map.close_gaps_in_order(&mut self.started);
        } else {
            self.slot_map.close_gaps(&mut self.started);
        }
    }

    fn type_name(&self) -> &'static str {
        short_name::<T>()
    }

    fn live_count(&self) -> usize {
        self.slot_map.live_count()
    }

    fn clone_box(&self) -> Box<dyn AnyPool<S>> {
        Box::new(self.clone())
    }
}

/// A type's name without its module or parameters.
pub(super) fn short_name<T>() -> &'static str {
    let path = type_name::<T>().split('<').next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or(path)
}

struct Entry<S: Shared> {
    type_id: TypeId,
    /// `None` while the pool is lent out to run its hooks.
    pool: Option<Box<dyn AnyPool<S>>>,
}

/// Every pool, in the order in which its type was first spawned.
pub struct Pools<S: Shared>(Vec<Entry<S>>);

impl<S: Shared> Default for Pools<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Shared> Clone for Pools<S> {
    fn clone(&self) -> Self {
        let clone_box = |entry: &Entry<S>| Entry {
            type_id: entry.type_id,
            pool: entry.pool.as_ref().map(|pool| pool.clone_box()),
        };
        Self(self.0.iter().map(clone_box).collect())
    }
}

impl<S: Shared> Pools<S> {
    #[inline]
    fn index_of<T: 'static>(&self) -> Option<usize> {
        self.0.iter().position(|entry| entry.type_id == TypeId::of::<T>())
    }

    #[inline]
    pub(super) fn find<T: 'static>(&self) -> Option<&Pool<T>> {
        let pool: &dyn Any = self.0[self.index_of::<T>()?].pool.as_deref()?;
        pool.downcast_ref()
    }

    #[inline]
    pub(super) fn find_mut<T: 'static>(&mut self) -> Option<&mut Pool<T>> {
        let index = self.index_of::<T>()?;
        let pool: &mut dyn Any = self.0[index].pool.as_deref_mut()?;
        pool.downcast_mut()
    }

    #[inline]
    pub(super) fn find_or_add<T: Object<S>>(&mut self) -> &mut Pool<T> {
        if self.index_of::<T>().is_none() {
            let pool = Pool::<T> { started: Vec::new(), waiting: Vec::new(), slot_map: SlotMap::default() };
            self.0.push(Entry { type_id: TypeId::of::<T>(), pool: Some(Box::new(pool)) });
        }
        self.find_mut().expect("a lent pool is reached through its context")
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn AnyPool<S>> {
        self.0.iter().filter_map(|entry| entry.pool.as_deref())
    }

    pub(super) fn types(&self) -> impl Iterator<Item = (TypeId, &'static str)> {
        self.0.iter().map(|entry| (entry.type_id, entry.pool.as_ref().map_or("", |pool| pool.type_name())))
    }

    /// Visits each pool beside all the others, those added on the way included.
    pub(super) fn for_each_with_others(&mut self, mut visit: impl FnMut(&mut dyn AnyPool<S>, &mut Self)) {
        let mut index = 0;
        while index < self.0.len() {
            if let Some(mut pool) = self.0[index].pool.take() {
                visit(pool.as_mut(), self);
                self.0[index].pool = Some(pool);
            }
            index += 1;
        }
    }
}
