//! What a hook can reach.

use std::any::{Any, TypeId};

use super::pool::Pools;
use super::slot_map::SlotMap;
use super::{Handle, Object, Shared};

/// What an object of type `T` can reach from a hook: every *other* object, the shared state, and what the
/// tick lends.
///
/// The object itself is the hook's `self`, so lookups here do not find it.
pub struct Context<'a, 'tick, T, S: Shared = ()> {
    /// The world's [`shared`](super::World::shared) state.
    pub shared: &'a mut S,
    /// What this tick lends. See [`Shared::Tick`].
    pub tick: &'a mut S::Tick<'tick>,
    pub(super) before: &'a mut [T],
    pub(super) after: &'a mut [T],
    pub(super) waiting: &'a mut Vec<T>,
    pub(super) slot_map: &'a mut SlotMap,
    pub(super) others: &'a mut Pools<S>,
}

// Each method tells the object's own type from the others by a test that is settled at compile time.
impl<T: Object<S>, S: Shared> Context<'_, '_, T, S> {
    /// The handle of the object whose hook this is.
    pub fn handle(&self) -> Handle<T> {
        Handle::new(self.slot_map.id_including_removed(self.before.len()))
    }

    /// Adds an object. Lookups find it at once, and it starts at the end of this tick.
    #[inline]
    pub fn spawn<U: Object<S>>(&mut self, object: U) -> Handle<U> {
        match (self.waiting as &mut dyn Any).downcast_mut::<Vec<U>>() {
            Some(waiting) => {
                waiting.push(object);
                Handle::new(self.slot_map.add())
            }
            None => self.others.find_or_add::<U>().spawn(object),
        }
    }

    /// Asks an object to leave, and tells whether it was still there.
    ///
    /// From now on lookups do not find it and it is not updated. Its hook runs at the end of the tick.
    #[inline]
    pub fn destroy<U: Object<S>>(&mut self, handle: Handle<U>) -> bool {
        if is_same::<T, U>() {
            return self.slot_map.remove(handle.id);
        }
        self.others.find_mut::<U>().is_some_and(|pool| pool.slot_map.remove(handle.id))
    }

    /// Asks the object whose hook this is to leave.
    #[inline]
    pub fn destroy_self(&mut self) {
        self.slot_map.remove_at(self.before.len());
    }

    /// Another object, unless it was destroyed.
    #[inline]
    pub fn get<U: Object<S>>(&self, handle: Handle<U>) -> Option<&U> {
        if !is_same::<T, U>() {
            return self.others.find::<U>()?.get(handle);
        }
        let position = self.slot_map.position(handle.id)?;
        let sibling = self.before.get(position).or_else(|| {
            let past = position.checked_sub(self.before.len() + 1)?;
            self.after.get(past).or_else(|| self.waiting.get(past - self.after.len()))
        })?;
        (sibling as &dyn Any).downcast_ref()
    }

    /// Another object, to change it, unless it was destroyed.
    #[inline]
    pub fn get_mut<U: Object<S>>(&mut self, handle: Handle<U>) -> Option<&mut U> {
        if !is_same::<T, U>() {
            return self.others.find_mut::<U>()?.get_mut(handle);
        }
        let position = self.slot_map.position(handle.id)?;
        let before = self.before.len();
        let after = self.after.len();
        let sibling = self.before.get_mut(position).or_else(|| {
            let past = position.checked_sub(before + 1)?;
            self.after.get_mut(past).or_else(|| self.waiting.get_mut(past - after))
        })?;
        (sibling as &mut dyn Any).downcast_mut()
    }

    /// Every other object of a type.
    pub fn iter<U: Object<S>>(&self) -> impl Iterator<Item = (Handle<U>, &U)> {
        let siblings = is_same::<T, U>().then(|| {
            let after = (self.before.len() + 1..).zip(self.after.iter().chain(self.waiting.iter()));
            self.before.iter().enumerate().chain(after).filter_map(|(at, sibling)| {
                Some((Handle::new(self.slot_map.id_at(at)?), (sibling as &dyn Any).downcast_ref()?))
            })
        });
        let other_pool = self.others.find::<U>().map(|pool| pool.iter());
        siblings.into_iter().flatten().chain(other_pool.into_iter().flatten())
    }

    /// Every other object of a type, to change them.
    pub fn iter_mut<U: Object<S>>(&mut self) -> impl Iterator<Item = (Handle<U>, &mut U)> {
        let Self { before, after, waiting, slot_map, others, .. } = self;
        let siblings = is_same::<T, U>().then(|| {
            let after = (before.len() + 1..).zip(after.iter_mut().chain(waiting.iter_mut()));
            before.iter_mut().enumerate().chain(after).filter_map(|(at, sibling)| {
                Some((Handle::new(slot_map.id_at(at)?), (sibling as &mut dyn Any).downcast_mut()?))
            })
        });
        let other_pool = others.find_mut::<U>().map(|pool| pool.iter_mut());
        siblings.into_iter().flatten().chain(other_pool.into_iter().flatten())
    }
}

#[inline(always)]
fn is_same<T: 'static, U: 'static>() -> bool {
    TypeId::of::<T>() == TypeId::of::<U>()
}
