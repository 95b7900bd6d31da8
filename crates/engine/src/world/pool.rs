//! The objects of one type, packed without gaps, and the list of such pools.

use std::any::{Any, TypeId, type_name};

use super::ledger::{Id, Ledger};
use super::{Context, Handle, Object};
use crate::Canvas;

#[derive(Clone)]
pub(super) struct Pool<T> {
    started: Vec<T>,
    /// Objects that wait to start. Their positions follow on from `started`, which therefore
    /// never grows while it is walked.
    waiting: Vec<T>,
    pub(super) ledger: Ledger,
}

impl<T> Pool<T> {
    #[inline]
    pub(super) fn spawn(&mut self, object: T) -> Handle<T> {
        self.waiting.push(object);
        Handle::new(self.ledger.add())
    }

    pub(super) fn get(&self, handle: Handle<T>) -> Option<&T> {
        let position = self.ledger.position(handle.id)?;
        self.started.get(position).or_else(|| self.waiting.get(position - self.started.len()))
    }

    pub(super) fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        let (position, started) = (self.ledger.position(handle.id)?, self.started.len());
        self.started.get_mut(position).or_else(|| self.waiting.get_mut(position - started))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let objects = self.started.iter().chain(&self.waiting).enumerate();
        objects.filter_map(|(at, object)| Some((Handle::new(self.ledger.id_at(at)?), object)))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (Handle<T>, &mut T)> {
        let objects = self.started.iter_mut().chain(&mut self.waiting).enumerate();
        objects.filter_map(|(at, object)| Some((Handle::new(self.ledger.id_at(at)?), object)))
    }
}

/// Splits the object at `position` from its neighbours, so that its hook can reach them all.
#[inline(always)]
fn single_out<T>(objects: &mut [T], position: usize) -> (&mut [T], &mut T, &mut [T]) {
    let (before, rest) = objects.split_at_mut(position);
    let (object, after) = rest.split_first_mut().expect("the position is in the pool");
    (before, object, after)
}

/// An object's turn to be drawn. The fields are in the order that decides it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn {
    layer: i32,
    pub(super) pool: u32,
    birth: u64,
    position: usize,
}

/// A pool without its type: one dynamic call reaches all its objects.
pub(super) trait AnyPool<S>: Any + Send {
    fn update(&mut self, others: &mut Pools<S>, shared: &mut S, dt: f32);
    fn has_hooks_due(&self) -> bool;
    fn start_new(&mut self, others: &mut Pools<S>, shared: &mut S);
    fn destroy_doomed(&mut self, others: &mut Pools<S>, shared: &mut S);
    fn close_gaps(&mut self);
    fn list_turns(&self, pool: u32, turns: &mut Vec<Turn>);
    fn draw(&self, turns: &[Turn], canvas: &mut Canvas, blend: f32);
    fn census(&self) -> (&'static str, usize);
    fn duplicate(&self) -> Box<dyn AnyPool<S>>;
}

/// A function of its own, because as an argument `objects` is known to alias nothing.
#[inline(never)]
fn update_all<S: 'static, T: Object<S>>(
    objects: &mut [T],
    waiting: &mut Vec<T>,
    ledger: &mut Ledger,
    others: &mut Pools<S>,
    shared: &mut S,
    dt: f32,
) {
    for position in 0..objects.len() {
        if !ledger.is_gone(position) {
            let (before, object, after) = single_out(objects, position);
            let leaving = None;
            object.update(&mut Context { shared, before, after, waiting, ledger, others, leaving }, dt);
        }
    }
}

impl<T> Pool<T> {
    #[inline(always)]
    fn run_hook<S>(
        &mut self,
        (position, leaving): (usize, Option<Id>),
        others: &mut Pools<S>,
        shared: &mut S,
        hook: impl FnOnce(&mut T, &mut Context<T, S>),
    ) {
        let Self { started, waiting, ledger } = self;
        let (before, object, after) = single_out(started, position);
        hook(object, &mut Context { shared, before, after, waiting, ledger, others, leaving });
    }
}

impl<S: 'static, T: Object<S>> AnyPool<S> for Pool<T> {
    fn update(&mut self, others: &mut Pools<S>, shared: &mut S, dt: f32) {
        update_all(&mut self.started, &mut self.waiting, &mut self.ledger, others, shared, dt);
    }

    fn has_hooks_due(&self) -> bool {
        !self.waiting.is_empty() || self.ledger.has_hooks_due()
    }

    fn start_new(&mut self, others: &mut Pools<S>, shared: &mut S) {
        let first = self.started.len();
        self.started.append(&mut self.waiting);
        for position in first..self.started.len() {
            self.run_hook((position, None), others, shared, T::start);
        }
    }

    fn destroy_doomed(&mut self, others: &mut Pools<S>, shared: &mut S) {
        while let Some((id, position)) = self.ledger.next_to_destroy(self.started.len()) {
            self.run_hook((position, Some(id)), others, shared, T::destroy);
        }
    }

    fn close_gaps(&mut self) {
        self.ledger.close_gaps(&mut self.started);
    }

    fn list_turns(&self, pool: u32, turns: &mut Vec<Turn>) {
        let shown = self.started.iter().enumerate().filter(|(position, _)| !self.ledger.is_gone(*position));
        turns.extend(shown.map(|(position, object)| Turn {
            layer: object.layer(),
            pool,
            birth: self.ledger.birth(position),
            position,
        }));
    }

    fn draw(&self, turns: &[Turn], canvas: &mut Canvas, blend: f32) {
        turns.iter().for_each(|turn| self.started[turn.position].draw(canvas, blend));
    }

    fn census(&self) -> (&'static str, usize) {
        let path = type_name::<T>().split('<').next().unwrap_or_default();
        (path.rsplit("::").next().unwrap_or(path), self.ledger.living())
    }

    fn duplicate(&self) -> Box<dyn AnyPool<S>> {
        Box::new(self.clone())
    }
}

struct Entry<S> {
    type_id: TypeId,
    /// `None` while the pool is lent out to run its hooks.
    pool: Option<Box<dyn AnyPool<S>>>,
}

/// Every pool, in the order in which its type was first spawned.
pub(super) struct Pools<S>(Vec<Entry<S>>);

impl<S> Default for Pools<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: 'static> Clone for Pools<S> {
    fn clone(&self) -> Self {
        let duplicate = |entry: &Entry<S>| Entry {
            type_id: entry.type_id,
            pool: entry.pool.as_ref().map(|pool| pool.duplicate()),
        };
        Self(self.0.iter().map(duplicate).collect())
    }
}

impl<S: 'static> Pools<S> {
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
            let pool = Pool::<T> { started: Vec::new(), waiting: Vec::new(), ledger: Ledger::default() };
            self.0.push(Entry { type_id: TypeId::of::<T>(), pool: Some(Box::new(pool)) });
        }
        self.find_mut().expect("a lent pool is reached through its context")
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn AnyPool<S>> {
        self.0.iter().filter_map(|entry| entry.pool.as_deref())
    }

    /// Visits each pool beside all the others, those added on the way included.
    pub(super) fn lend_each(&mut self, mut visit: impl FnMut(&mut dyn AnyPool<S>, &mut Self)) {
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
