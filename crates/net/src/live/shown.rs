//! Lets each event through once, however often a rollback raises it again.

use super::RealTime;

/// A corrected past may move an event by this many ticks, and it is still the same event.
const MOST_SHIFT: u32 = 30;

#[derive(Debug)]
struct Memory<E> {
    event: E,
    tick: u32,
    /// Whether the past as it now stands has raised it.
    stands: bool,
}

#[derive(Debug)]
pub(super) struct Shown<R: RealTime> {
    recent: Vec<Memory<R::Event>>,
    pub(super) fresh: Vec<R::Event>,
}

impl<R: RealTime> Shown<R> {
    pub(super) fn new() -> Self {
        Self { recent: Vec::new(), fresh: Vec::new() }
    }

    /// All from `tick` on is about to be simulated again.
    pub(super) fn go_back_to(&mut self, tick: u32) {
        self.recent
            .retain(|memory| memory.tick >= tick || (!memory.stands && memory.tick + MOST_SHIFT >= tick));
        self.recent.iter_mut().for_each(|memory| memory.stands = false);
    }

    pub(super) fn raise(&mut self, event: R::Event, tick: u32) {
        let is_it = |memory: &&mut Memory<R::Event>| {
            !memory.stands && memory.tick.abs_diff(tick) <= MOST_SHIFT && R::is_same(&memory.event, &event)
        };
        match self.recent.iter_mut().find(is_it) {
            Some(memory) => (memory.tick, memory.stands) = (tick, true),
            None => {
                self.fresh.push(event.clone());
                self.recent.push(Memory { event, tick, stands: true });
            }
        }
    }
}
