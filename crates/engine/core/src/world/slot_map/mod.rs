//! Maps handles to positions in a pool, whatever the pool's type.
//!
//! Objects move within their pool so that it stays packed. A handle therefore names a slot, which does not move
//! and holds the object's position:
//!
//! ```text
//! handle {slot 2, generation 5}
//!                  |
//! slots:    [ 0 ][ 1 ][ 2: generation 5, position 0 ]      free: [slot 1]
//!                       |  ^
//! places:   [ slot 2 ][ removed ][ slot 0 ]    the reverse map, to update a slot when its object moves
//! objects:  [   a    ][    b    ][   c    ]
//! ```
//!
//! Destroying `b` raises its slot's generation, which invalidates its handles at once, and frees the slot. The
//! object stays where it is, marked as removed and listed in `removed`, until its hook has run. At the end of the tick
//! the last object, `c`, moves into the gap.

mod stored;

use serde::{Deserialize, Serialize};

/// An untyped handle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub(super) struct Id {
    pub(super) slot: u32,
    pub(super) generation: u32,
}

impl From<(u32, u32)> for Id {
    fn from((slot, generation): (u32, u32)) -> Self {
        Self { slot, generation }
    }
}

impl From<Id> for (u32, u32) {
    fn from(id: Id) -> Self {
        (id.slot, id.generation)
    }
}

#[derive(Clone, Copy)]
struct Slot {
    generation: u32,
    position: u32,
}

/// The position of a slot that has no object.
const REMOVED: u32 = u32::MAX;

/// What is known of the object at one position.
#[derive(Clone, Copy)]
struct Place {
    id: Id,
    /// Twice the number of objects that were spawned before it, plus one once it is removed.
    order_and_removed: u64,
}

impl Place {
    #[inline]
    fn new(id: Id, spawn_order: u64) -> Self {
        Self { id, order_and_removed: spawn_order << 1 }
    }

    #[inline]
    fn spawn_order(self) -> u64 {
        self.order_and_removed >> 1
    }

    #[inline]
    fn is_removed(self) -> bool {
        self.order_and_removed & 1 == 1
    }

    #[inline]
    fn mark_removed(&mut self) {
        self.order_and_removed |= 1;
    }
}

#[derive(Clone, Default)]
pub(super) struct SlotMap {
    slots: Vec<Slot>,
    /// The next id of each free slot.
    free: Vec<Id>,
    places: Vec<Place>,
    spawned: u64,
    /// The positions of the objects removed since gaps were last closed.
    removed: Vec<u32>,
    /// One past the highest position in `removed`. Objects from there on need no check.
    removed_end: usize,
    /// How many of `removed` have had their hook.
    destroyed: usize,
}

impl SlotMap {
    /// Gives an id to the next position.
    // This and `remove_at` stay out of line, so that a hook that calls them is small enough to inline.
    #[inline(never)]
    pub(super) fn add(&mut self) -> Id {
        let position = u32::try_from(self.places.len()).expect("fewer than 2³² objects of a type");
        let id = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, position });
            Id { slot: self.slots.len() as u32 - 1, generation: 0 }
        });
        self.slots[id.slot as usize].position = position;
        self.places.push(Place::new(id, self.spawned));
        self.spawned += 1;
        id
    }

    #[inline]
    pub(super) fn position(&self, id: Id) -> Option<usize> {
        let slot = self.slots.get(id.slot as usize)?;
        // A free slot already has the generation of its next object, which a later state may have handed out.
        (slot.generation == id.generation && slot.position != REMOVED).then_some(slot.position as usize)
    }

    #[inline]
    pub(super) fn id_at(&self, position: usize) -> Option<Id> {
        self.places.get(position).filter(|place| !place.is_removed()).map(|place| place.id)
    }

    /// The id at a position, even if its object was removed in this tick.
    #[inline]
    pub(super) fn id_including_removed(&self, position: usize) -> Id {
        self.places[position].id
    }

    #[inline]
    pub(super) fn is_removed(&self, position: usize) -> bool {
        // Objects mostly destroy themselves, and then the first test saves the update loop from reading `places`.
        position < self.removed_end && self.places.get(position).is_some_and(|place| place.is_removed())
    }

    #[inline]
    pub(super) fn spawn_order_at(&self, position: usize) -> u64 {
        self.places[position].spawn_order()
    }

    /// How many positions there are, those of removed objects included.
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn live_count(&self) -> usize {
        self.places.len() - self.removed.len()
    }

    /// Invalidates the id at once. The object keeps its position until gaps are closed.
    #[inline]
    pub(super) fn remove(&mut self, id: Id) -> bool {
        let Some(position) = self.position(id) else { return false };
        self.remove_at(position);
        true
    }

    #[inline(never)]
    pub(super) fn remove_at(&mut self, position: usize) {
        let Some(place) = self.places.get_mut(position).filter(|place| !place.is_removed()) else { return };
        place.mark_removed();
        let next = Id { slot: place.id.slot, generation: place.id.generation + 1 };
        self.slots[next.slot as usize] = Slot { generation: next.generation, position: REMOVED };
        // A slot that has used up its generations is never reused, so that no old handle becomes valid again.
        if next.generation < u32::MAX {
            self.free.push(next);
        }
        self.removed_end = self.removed_end.max(position + 1);
        self.removed.push(position as u32);
    }

    pub(super) fn has_hooks_due(&self) -> bool {
        self.destroyed < self.removed.len()
    }

    /// The position of the next object whose `destroy` is due, unless it still has to start.
    #[inline]
    pub(super) fn next_to_destroy(&mut self, started: usize) -> Option<usize> {
        let position = *self.removed.get(self.destroyed)? as usize;
        (position < started).then(|| {
            self.destroyed += 1;
            position
        })
    }

    /// Drops the removed objects from `objects`. The last live object moves into each gap, so the cost
    /// follows the number that leave, not the number that stay.
    #[inline]
    pub(super) fn close_gaps<T>(&mut self, objects: &mut Vec<T>) {
        let places = &mut self.places[..];
        let slots = &mut self.slots[..];
        let mut end = objects.len();
        for &gap in &self.removed {
            while end > 0 && places[end - 1].is_removed() {
                end -= 1;
                objects.pop();
            }
            if (gap as usize) < end {
                end -= 1;
                objects.swap_remove(gap as usize);
                let place = places[end];
                places[gap as usize] = place;
                slots[place.id.slot as usize].position = gap;
            }
        }
        self.truncate(end);
    }

    /// Like [`close_gaps`](Self::close_gaps), but all objects behind the first gap move up and keep their order.
    pub(super) fn close_gaps_in_order<T>(&mut self, objects: &mut Vec<T>) {
        let Some(&first_gap) = self.removed.iter().min() else { return };
        let mut end = first_gap as usize;
        for position in first_gap as usize..objects.len() {
            let place = self.places[position];
            if !place.is_removed() {
                objects.swap(end, position);
                self.places[end] = place;
                self.slots[place.id.slot as usize].position = end as u32;
                end += 1;
            }
        }
        objects.truncate(end);
        self.truncate(end);
    }

    pub(super) fn remove_all(&mut self) {
        for position in 0..self.places.len() {
            self.remove_at(position);
        }
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.slots.reserve(count);
        self.free.reserve(count);
        self.places.reserve(count);
        self.removed.reserve(count);
    }

    /// Ends the closing of gaps, with `end` objects left.
    #[inline]
    fn truncate(&mut self, end: usize) {
        self.places.truncate(end);
        self.removed.clear();
        self.removed_end = 0;
        self.destroyed = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_out_of_generations_is_never_reused() {
        let mut slot_map = SlotMap::default();
        let first = slot_map.add();
        slot_map.slots[0].generation = u32::MAX - 1;
        slot_map.places[0].id.generation = u32::MAX - 1;
        assert!(slot_map.remove(Id { slot: 0, generation: u32::MAX - 1 }));
        assert_eq!(slot_map.add().slot, 1);
        assert_eq!(slot_map.position(first), None);
    }
}
