//! A slot map through serde. It is only ever stored between ticks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Id, Slot, SlotMap, VACANT};

#[derive(Serialize, Deserialize)]
struct Stored<Generations, Free, Places, Removed> {
    /// Of each slot.
    generations: Generations,
    /// The slots that can be used again, the last one first.
    free: Free,
    /// For each position, the object's slot and how many objects were spawned before it.
    places: Places,
    /// The positions of the objects whose `destroy` is due, in that order.
    removed: Removed,
    spawned: u64,
}

type Read = Stored<Vec<u32>, Vec<u32>, Vec<(u32, u64)>, Vec<u32>>;

/// Writes an iterator without collecting it.
struct Each<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Serialize for SlotMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            generations: Each(self.slots.iter().map(|slot| slot.generation)),
            free: Each(self.free.iter().map(|id| id.slot)),
            places: Each(self.slot_at.iter().enumerate().map(|(at, slot)| (slot, self.spawn_order_at(at)))),
            removed: &self.removed,
            spawned: self.spawn_order_at(self.len()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SlotMap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        rebuild(Read::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("the handles of a pool contradict each other"))
    }
}

/// Checks all that a slot map relies on.
fn rebuild(Stored { generations, free, places, removed, spawned }: Read) -> Option<SlotMap> {
    let (slot_at, spawn_order): (Vec<u32>, Vec<u64>) = places.into_iter().unzip();
    let mut sorted = spawn_order.clone();
    sorted.sort_unstable();
    sorted.push(spawned);
    // No world has spawned that many, and the limit leaves room to count on.
    require(sorted.is_sorted_by(|a, b| a < b) && spawned < 1 << 62)?;

    let mut slots =
        Vec::from_iter(generations.into_iter().map(|generation| Slot { generation, position: VACANT }));
    let mut is_used = vec![false; slots.len()];
    for &slot in slot_at.iter().chain(&free) {
        require(slots.get(slot as usize)?.generation < u32::MAX)?;
        require(!std::mem::replace(&mut is_used[slot as usize], true))?;
    }
    for (position, &slot) in (0..).zip(&slot_at) {
        slots[slot as usize].position = position;
    }
    let free =
        free.into_iter().map(|slot| Id { slot, generation: slots[slot as usize].generation }).collect();

    let mut map = SlotMap { slots, free, slot_at, spawn_order, spawned, ..SlotMap::default() };
    for position in removed {
        require((position as usize) < map.len())?;
        map.remove(map.id_at(position as usize)?);
    }
    Some(map)
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
