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
    /// The objects asked to leave since gaps were last closed, with their positions.
    doomed: Vec<(Id, u32)>,
    /// How many of `doomed` have had their hook.
    destroyed: usize,
}

impl Ledger {
    /// Gives an id to the next position.
    #[inline]
    pub(super) fn add(&mut self) -> Id {
        let position = u32::try_from(self.slot_at.len()).expect("fewer than 2³² objects of a type");
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, position });
            self.slots.len() as u32 - 1
        });
        self.slot_at.push(slot);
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
        // The first test keeps a tick in which nothing dies from reading the table at all.
        !self.doomed.is_empty() && self.slot_at.get(position) == Some(&GONE)
    }

    pub(super) fn living(&self) -> usize {
        self.slot_at.len() - self.doomed.len()
    }

    /// Kills the id at once. The object keeps its position until gaps are closed.
    #[inline]
    pub(super) fn doom(&mut self, id: Id) -> bool {
        let Some(position) = self.position(id) else { return false };
        let slot = &mut self.slots[id.slot as usize];
        slot.generation += 1;
        // A slot that has used up its generations retires, so that no old handle comes back to life.
        if slot.generation < u32::MAX {
            self.free_slots.push(id.slot);
        }
        self.slot_at[position] = GONE;
        self.doomed.push((id, position as u32));
        true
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

    /// Drops the doomed from `objects` and keeps the rest in order.
    #[inline]
    pub(super) fn close_gaps<T>(&mut self, objects: &mut Vec<T>) {
        if self.doomed.is_empty() {
            return;
        }
        let (slot_at, slots) = (self.slot_at.as_mut_slice(), self.slots.as_mut_slice());
        let (mut read, mut kept) = (0, 0);
        objects.retain(|_| {
            let slot = slot_at[read];
            read += 1;
            let Some(entry) = slots.get_mut(slot as usize) else { return false };
            entry.position = kept as u32;
            slot_at[kept] = slot;
            kept += 1;
            true
        });
        self.slot_at.truncate(kept);
        self.doomed.clear();
        self.destroyed = 0;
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
