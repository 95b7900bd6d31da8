//! Maps handles to positions in a pool, whatever the pool's type.
//!
//! Objects move within their pool so that it stays packed. A handle therefore names a slot, which does not move
//! and holds the object's position:
//!
//! ```text
//! handle {slot 2, generation 5}
//!                  |
//! slots:    [ 0 ][ 1 ][ 2: generation 5, position 0 ]      free_slots: [1]
//!                       |  ^
//! slot_at:  [ 2 ][ REMOVED ][ 0 ]    the reverse map, to update a slot when its object moves
//! objects:  [ a ][    b    ][ c ]
//! ```
//!
//! Destroying `b` raises its slot's generation, which invalidates its handles at once, and frees the slot. The
//! object stays where it is, marked `REMOVED` and listed in `removed`, until its hook has run. At the end of the tick
//! the last object, `c`, moves into the gap.

/// An untyped handle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Id {
    pub(super) slot: u32,
    pub(super) generation: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    generation: u32,
    position: u32,
}

/// Stands in `slot_at` for an object that was removed, and as the position of a free slot.
const REMOVED: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct SlotMap {
    slots: Vec<Slot>,
    free_slots: Vec<u32>,
    /// For each position in the pool, the slot that points at it.
    slot_at: Vec<u32>,
    /// For each position, how many objects were spawned before the one that is there.
    spawn_order: Vec<u64>,
    spawned: u64,
    /// The objects removed since gaps were last closed, with their positions.
    removed: Vec<(Id, u32)>,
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
        let position = u32::try_from(self.slot_at.len()).expect("fewer than 2³² objects of a type");
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, position });
            self.slots.len() as u32 - 1
        });
        self.slot_at.push(slot);
        self.spawn_order.push(self.spawned);
        self.spawned += 1;
        let entry = &mut self.slots[slot as usize];
        entry.position = position;
        Id { slot, generation: entry.generation }
    }

    #[inline]
    pub(super) fn position(&self, id: Id) -> Option<usize> {
        let slot = self.slots.get(id.slot as usize)?;
        // A free slot already has the generation of its next object, which a later state may have handed out.
        (slot.generation == id.generation && slot.position != REMOVED).then_some(slot.position as usize)
    }

    #[inline]
    pub(super) fn id_at(&self, position: usize) -> Option<Id> {
        let slot = *self.slot_at.get(position)?;
        Some(Id { slot, generation: self.slots.get(slot as usize)?.generation })
    }

    /// The id at a position, even if its object was removed in this tick.
    pub(super) fn id_including_removed(&self, position: usize) -> Id {
        let removed = || self.removed.iter().rfind(|&&(_, at)| at as usize == position);
        let id = self.id_at(position).or_else(|| removed().map(|&(id, _)| id));
        id.expect("every position is live or removed")
    }

    #[inline]
    pub(super) fn is_removed(&self, position: usize) -> bool {
        // Objects mostly destroy themselves, and then the first test saves the update loop from reading `slot_at`.
        position < self.removed_end && self.slot_at.get(position) == Some(&REMOVED)
    }

    #[inline]
    pub(super) fn spawn_order_at(&self, position: usize) -> u64 {
        self.spawn_order[position]
    }

    pub(super) fn live_count(&self) -> usize {
        self.slot_at.len() - self.removed.len()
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
        let Some(id) = self.id_at(position) else { return };
        let slot = &mut self.slots[id.slot as usize];
        slot.generation += 1;
        slot.position = REMOVED;
        // A slot that has used up its generations is never reused, so that no old handle becomes valid again.
        if slot.generation < u32::MAX {
            self.free_slots.push(id.slot);
        }
        self.slot_at[position] = REMOVED;
        self.removed_end = self.removed_end.max(position + 1);
        self.removed.push((id, position as u32));
    }

    pub(super) fn has_hooks_due(&self) -> bool {
        self.destroyed < self.removed.len()
    }

    /// The next object whose `destroy` is due, unless it still has to start.
    #[inline]
    pub(super) fn next_to_destroy(&mut self, started: usize) -> Option<(Id, usize)> {
        let &(id, position) = self.removed.get(self.destroyed)?;
        ((position as usize) < started).then(|| {
            self.destroyed += 1;
            (id, position as usize)
        })
    }

    /// Drops the removed objects from `objects`. The last live object moves into each gap, so the cost
    /// follows the number that leave, not the number that stay.
    #[inline]
    pub(super) fn close_gaps<T>(&mut self, objects: &mut Vec<T>) {
        let slot_at = &mut self.slot_at[..];
        let spawn_order = &mut self.spawn_order[..];
        let slots = &mut self.slots[..];
        let mut end = objects.len();
        for (_, gap) in self.removed.drain(..) {
            while end > 0 && slot_at[end - 1] == REMOVED {
                end -= 1;
                objects.pop();
            }
            if (gap as usize) < end {
                end -= 1;
                objects.swap_remove(gap as usize);
                slot_at[gap as usize] = slot_at[end];
                spawn_order[gap as usize] = spawn_order[end];
                slots[slot_at[end] as usize].position = gap;
            }
        }
        self.truncate(end);
    }

    /// Like [`close_gaps`](Self::close_gaps), but all objects behind the first gap move up and keep their order.
    pub(super) fn close_gaps_in_order<T>(&mut self, objects: &mut Vec<T>) {
        let Some(first_gap) = self.removed.drain(..).map(|(_, position)| position as usize).min() else {
            return;
        };
        let mut end = first_gap;
        for position in first_gap..objects.len() {
            let slot = self.slot_at[position];
            if slot != REMOVED {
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
        for position in 0..self.slot_at.len() {
            self.remove_at(position);
        }
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.slots.reserve(count);
        self.free_slots.reserve(count);
        self.slot_at.reserve(count);
        self.spawn_order.reserve(count);
        self.removed.reserve(count);
    }

    /// Ends the closing of gaps, with `end` objects left.
    #[inline]
    fn truncate(&mut self, end: usize) {
        self.slot_at.truncate(end);
        self.spawn_order.truncate(end);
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
        assert!(slot_map.remove(Id { slot: 0, generation: u32::MAX - 1 }));
        assert_eq!(slot_map.add().slot, 1);
        assert_eq!(slot_map.position(first), None);
    }
}
