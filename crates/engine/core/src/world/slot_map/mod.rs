//! Maps handles to positions in a pool, whatever the pool's type.
//!
//! Objects move within their pool so that it stays packed. A handle therefore names a slot, which does not move
//! and holds the object's position:
//!
//! ```text
//! handle {slot 2, generation 5}
//!                  |
//! slots:    [ 0 ][ 1 ][ 2: generation 5, position 0 ]
//!                       |  ^
//! slot_at:  [ 2 ][ 1 ][ 0 ]    the reverse map, to update a slot when its object moves
//! objects:  [ a ][ b ][ c ]
//! ```
//!
//! Destroying `b` only sets its bit in `removed_bits`, which hides it from lookups, and lists it in `removed`. It stays
//! where it is until its hook has run. At the end of the tick its slot gets the next generation, which invalidates its
//! handles for good, and is freed. The last object, `c`, then moves into the gap.
//!
//! Spawning and destroying leave all that they can to the end of the tick. In a hook they follow a branch that is
//! hard to predict, so each cache miss is paid in full; in the loops that close gaps, misses overlap.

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

/// The position of a slot that has no object, and the slot of a gap that is being closed.
const VACANT: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct SlotMap {
    slots: Vec<Slot>,
    /// The next id of each free slot.
    free: Vec<Id>,
    /// For each position in the pool, the slot that points at it.
    slot_at: Vec<u32>,
    /// For each position, how many objects were spawned before the one that is there. Those that were added since
    /// gaps were last closed are not in it yet: they count on from `spawned`.
    spawn_order: Vec<u64>,
    spawned: u64,
    /// The positions of the objects removed since gaps were last closed.
    removed: Vec<u32>,
    /// The same as a bit for each position. It grows when a bit is set, and missing bits are clear.
    removed_bits: Vec<u64>,
    /// Whether `removed` has an object that did not remove itself, and which an update may therefore still come to.
    has_victims: bool,
    /// How many of `removed` have had their hook.
    destroyed: usize,
}

impl SlotMap {
    /// Gives an id to the next position.
    #[inline]
    pub(super) fn add(&mut self) -> Id {
        let id = self.free.pop().unwrap_or_else(|| self.new_slot());
        self.slots[id.slot as usize].position = self.slot_at.len() as u32;
        self.slot_at.push(id.slot);
        id
    }

    #[cold]
    fn new_slot(&mut self) -> Id {
        assert!(self.slots.len() < VACANT as usize, "too many objects of one type");
        self.slots.push(Slot { generation: 0, position: VACANT });
        Id { slot: self.slots.len() as u32 - 1, generation: 0 }
    }

    #[inline]
    pub(super) fn position(&self, id: Id) -> Option<usize> {
        let Slot { generation, position } = *self.slots.get(id.slot as usize)?;
        // A free slot already has the generation of its next object, which a later state may have handed out.
        (generation == id.generation && position != VACANT && !self.is_removed(position as usize))
            .then_some(position as usize)
    }

    #[inline]
    pub(super) fn id_at(&self, position: usize) -> Option<Id> {
        (!self.is_removed(position)).then(|| self.id_including_removed(position))
    }

    /// The id at a position, even if its object was removed in this tick.
    #[inline]
    pub(super) fn id_including_removed(&self, position: usize) -> Id {
        let slot = self.slot_at[position];
        Id { slot, generation: self.slots[slot as usize].generation }
    }

    #[inline]
    pub(super) fn is_removed(&self, position: usize) -> bool {
        !self.removed.is_empty()
            && self.removed_bits.get(position / 64).is_some_and(|word| word >> (position % 64) & 1 == 1)
    }

    #[inline]
    pub(super) fn has_victims(&self) -> bool {
        self.has_victims
    }

    #[inline]
    pub(super) fn spawn_order_at(&self, position: usize) -> u64 {
        let of_new_object = || self.spawned + (position - self.spawn_order.len()) as u64;
        self.spawn_order.get(position).copied().unwrap_or_else(of_new_object)
    }

    /// How many positions there are, those of removed objects included.
    pub(super) fn len(&self) -> usize {
        self.slot_at.len()
    }

    pub(super) fn live_count(&self) -> usize {
        self.slot_at.len() - self.removed.len()
    }

    /// Hides an object at once, and tells whether it was there. It keeps its position until gaps are closed.
    #[inline]
    pub(super) fn remove(&mut self, id: Id) -> bool {
        let Some(position) = self.position(id) else { return false };
        self.has_victims = true;
        self.remove_at(position);
        true
    }

    /// Like [`remove`](Self::remove), for the object whose hook is running.
    #[inline]
    pub(super) fn remove_at(&mut self, position: usize) {
        let word = match self.removed_bits.get_mut(position / 64) {
            Some(word) => word,
            None => self.new_word(position / 64),
        };
        let bit = 1 << (position % 64);
        if *word & bit == 0 {
            *word |= bit;
            self.removed.push(position as u32);
        }
    }

    #[cold]
    fn new_word(&mut self, index: usize) -> &mut u64 {
        self.removed_bits.resize(self.slot_at.capacity().div_ceil(64), 0);
        &mut self.removed_bits[index]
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
        self.prepare_to_close();
        let slot_at = &mut self.slot_at[..];
        let spawn_order = &mut self.spawn_order[..slot_at.len()];
        let slots = &mut self.slots[..];
        let mut end = objects.len();
        for &gap in &self.removed {
            while end > 0 && slot_at[end - 1] == VACANT {
                end -= 1;
                objects.pop();
            }
            if (gap as usize) < end {
                end -= 1;
                objects.swap_remove(gap as usize);
                let slot = slot_at[end];
                slot_at[gap as usize] = slot;
                spawn_order[gap as usize] = spawn_order[end];
                slots[slot as usize].position = gap;
            }
        }
        self.truncate(end);
    }

    /// Like [`close_gaps`](Self::close_gaps), but all objects behind the first gap move up and keep their order.
    pub(super) fn close_gaps_in_order<T>(&mut self, objects: &mut Vec<T>) {
        self.prepare_to_close();
        let Some(&first_gap) = self.removed.iter().min() else { return };
        let mut end = first_gap as usize;
        for position in first_gap as usize..objects.len() {
            let slot = self.slot_at[position];
            if slot != VACANT {
                objects.swap(end, position);
                self.slot_at[end] = slot;
                self.spawn_order[end] = self.spawn_order[position];
                self.slots[slot as usize].position = end as u32;
                end += 1;
            }
        }
        objects.truncate(end);
        self.truncate(end);
    }

    pub(super) fn remove_all(&mut self) {
        self.has_victims = true;
        for position in 0..self.slot_at.len() {
            self.remove_at(position);
        }
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.slots.reserve(count);
        self.free.reserve(count);
        self.slot_at.reserve(count);
        self.spawn_order.reserve(count);
        self.removed.reserve(count);
        self.removed_bits.resize(self.removed_bits.len().max(self.slot_at.capacity().div_ceil(64)), 0);
    }

    /// Does in bulk what `add` and `remove_at` have put off: it numbers the new objects, and frees the slots of the
    /// removed ones, whose entries in `slot_at` become [`VACANT`].
    fn prepare_to_close(&mut self) {
        let first = self.spawned;
        self.spawned += (self.slot_at.len() - self.spawn_order.len()) as u64;
        self.spawn_order.extend(first..self.spawned);

        let slot_at = &mut self.slot_at[..];
        let slots = &mut self.slots[..];
        let bits = &mut self.removed_bits[..];
        let mut has_spent_slot = false;
        self.free.extend(self.removed.iter().map(|&position| {
            bits[position as usize / 64] = 0;
            let slot = std::mem::replace(&mut slot_at[position as usize], VACANT);
            let generation = slots[slot as usize].generation + 1;
            slots[slot as usize] = Slot { generation, position: VACANT };
            has_spent_slot |= generation == u32::MAX;
            Id { slot, generation }
        }));
        // A slot that has used up its generations is never reused, so that no old handle becomes valid again.
        if has_spent_slot {
            self.free.retain(|id| id.generation < u32::MAX);
        }
    }

    /// Ends the closing of gaps, with `end` objects left.
    fn truncate(&mut self, end: usize) {
        self.slot_at.truncate(end);
        self.spawn_order.truncate(end);
        self.removed.clear();
        self.has_victims = false;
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
        assert!(slot_map.remove(Id { slot: 0, generation: u32::MAX - 1 }));
        slot_map.close_gaps(&mut vec![()]);
        assert_eq!(slot_map.add().slot, 1);
        assert_eq!(slot_map.position(first), None);
    }
}
