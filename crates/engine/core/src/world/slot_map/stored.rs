//! A slot map through serde. It is only ever stored between ticks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Id, REMOVED, Slot, SlotMap};

#[derive(Serialize, Deserialize)]
struct Stored<Generations, Free, Places, Removed> {
    /// Of each slot.
    generations: Generations,
    /// The slots that can be used again, the last one first.
    free: Free,
    /// For each position, the object's id and how many objects were spawned before it.
    places: Places,
    /// The positions of the objects whose `destroy` is due, in that order.
    removed: Removed,
    spawned: u64,
}

type Read = Stored<Vec<u32>, Vec<u32>, Vec<(Id, u64)>, Vec<u32>>;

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
            places: Each(self.places.iter().map(|place| (place.id, place.spawn_order()))),
            removed: &self.removed,
            spawned: self.spawned,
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
    let mut orders = Vec::from_iter(places.iter().map(|&(_, order)| order));
    orders.sort_unstable();
    orders.push(spawned);
    // No world has spawned that many, and the limit leaves room to count on.
    require(orders.is_sorted_by(|a, b| a < b) && spawned < 1 << 62)?;

    let mut map = SlotMap {
        slots: Vec::from_iter(
            generations.into_iter().map(|generation| Slot { generation, position: REMOVED }),
        ),
        places: Vec::from_iter(places.into_iter().map(|(id, order)| super::Place::new(id, order))),
        spawned,
        ..SlotMap::default()
    };
    for &position in &removed {
        map.places.get_mut(position as usize).filter(|place| !place.is_removed())?.mark_removed();
        map.removed_end = map.removed_end.max(position as usize + 1);
    }
    map.removed = removed;

    let mut is_used = vec![false; map.slots.len()];
    let mut take_slot = |slots: &[Slot], slot: u32| {
        let generation = slots.get(slot as usize)?.generation;
        require(generation < u32::MAX && !std::mem::replace(&mut is_used[slot as usize], true))?;
        Some(Id { slot, generation })
    };
    for (position, place) in (0..).zip(&map.places).filter(|(_, place)| !place.is_removed()) {
        require(take_slot(&map.slots, place.id.slot)? == place.id)?;
        map.slots[place.id.slot as usize].position = position;
    }
    map.free = free.into_iter().map(|slot| take_slot(&map.slots, slot)).collect::<Option<_>>()?;
    Some(map)
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
