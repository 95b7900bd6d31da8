//! Which handle names which position of a pool, whatever the pool's type.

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

/// Stands in `slot_at` for an object that was asked to leave.
const GONE: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct Ledger {
    slots: Vec<Slot>,
    free_slots: Vec<u32>,
    /// For each position in the pool, the slot that points at it.
    slot_at: Vec<u32>,
    /// For each position, how many objects were spawned before the one that is there.
    births: Vec<u64>,
    spawned: u64,
    /// The objects asked to leave since gaps were last closed, with their positions.
    doomed: Vec<(Id, u32)>,
    /// No doomed position is this high.
    doomed_end: usize,
    /// How many of `doomed` have had their hook.
    destroyed: usize,
}

impl Ledger {
    /// Gives an id to the next position.
    // This and `doom_at` stay out of line, so that a hook that calls them is small enough to inline.
    #[inline(never)]
    pub(super) fn add(&mut self) -> Id {
        let position = u32::try_from(self.slot_at.len()).expect("fewer than 2³² objects of a type");
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, position });
            self.slots.len() as u32 - 1
        });
        self.slot_at.push(slot);
        self.births.push(self.spawned);
        self.spawned += 1;
        let entry = &mut self.slots[slot as usize];
        entry.position = position;
        Id { slot, generation: entry.generation }
    }

    #[inline]
    pub(super) fn position(&self, id: Id) -> Option<usize> {
        let slot = self.slots.get(id.slot as usize)?;
        (slot.generation == id.generation).then_some(slot.position as usize)
    }

    #[inline]
    pub(super) fn id_at(&self, position: usize) -> Option<Id> {
        let slot = *self.slot_at.get(position)?;
        Some(Id { slot, generation: self.slots.get(slot as usize)?.generation })
    }

    /// The id of a position that may be leaving.
    pub(super) fn last_id_at(&self, position: usize) -> Id {
        let leaving = || self.doomed.iter().rfind(|doomed| doomed.1 as usize == position);
        let id = self.id_at(position).or_else(|| leaving().map(|doomed| doomed.0));
        id.expect("every position is living or doomed")
    }

    #[inline]
    pub(super) fn is_gone(&self, position: usize) -> bool {
        // Objects mostly destroy themselves, and then the first test spares the walk this table.
        position < self.doomed_end && self.slot_at.get(position) == Some(&GONE)
    }

    #[inline]
    pub(super) fn birth(&self, position: usize) -> u64 {
        self.births[position]
    }

    pub(super) fn living(&self) -> usize {
        self.slot_at.len() - self.doomed.len()
    }

    /// Kills the id at once. The object keeps its position until gaps are closed.
    #[inline]
    pub(super) fn doom(&mut self, id: Id) -> bool {
        self.position(id).map(|position| self.doom_at(position)).is_some()
    }

    #[inline(never)]
    pub(super) fn doom_at(&mut self, position: usize) {
        let Some(id) = self.id_at(position) else { return };
        let slot = &mut self.slots[id.slot as usize];
        slot.generation += 1;
        // A slot that has used up its generations retires, so that no old handle comes back to life.
        if slot.generation < u32::MAX {
            self.free_slots.push(id.slot);
        }
        self.slot_at[position] = GONE;
        self.doomed_end = self.doomed_end.max(position + 1);
        self.doomed.push((id, position as u32));
    }

    pub(super) fn has_hooks_due(&self) -> bool {
        self.destroyed < self.doomed.len()
    }

    /// The next object whose `destroy` is due, unless it still has to start.
    #[inline]
    pub(super) fn next_to_destroy(&mut self, started: usize) -> Option<(Id, usize)> {
        let &(id, position) = self.doomed.get(self.destroyed)?;
        ((position as usize) < started).then(|| {
            self.destroyed += 1;
            (id, position as usize)
        })
    }

    /// Drops the doomed from `objects`. The last living object moves into each gap, so the cost
    /// follows the number that leave, not the number that stay.
    #[inline]
    pub(super) fn close_gaps<T>(&mut self, objects: &mut Vec<T>) {
        let (slot_at, births, slots) = (&mut self.slot_at[..], &mut self.births[..], &mut self.slots[..]);
        let mut end = objects.len();
        for (_, gap) in self.doomed.drain(..) {
            while end > 0 && slot_at[end - 1] == GONE {
                end -= 1;
                objects.pop();
            }
            if (gap as usize) < end {
                end -= 1;
                objects.swap_remove(gap as usize);
                (slot_at[gap as usize], births[gap as usize]) = (slot_at[end], births[end]);
                slots[slot_at[end] as usize].position = gap;
            }
        }
        self.slot_at.truncate(end);
        self.births.truncate(end);
        (self.doomed_end, self.destroyed) = (0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_out_of_generations_is_never_reused() {
        let mut ledger = Ledger::default();
        let first = ledger.add();
        ledger.slots[0].generation = u32::MAX - 1;
        assert!(ledger.doom(Id { slot: 0, generation: u32::MAX - 1 }));
        assert_eq!(ledger.add().slot, 1);
        assert_eq!(ledger.position(first), None);
    }
}
