//! Delivers each event once, however often rollbacks raise it again.
//!
//! A new event goes into both `undelivered` and `history`. A rollback moves the events of the ticks that
//! it undoes from `history` to `undone`. When the simulation raises an event that matches one in
//! `undone`, that one moves back to `history` and nothing is delivered. One that is never matched was a
//! misprediction, and is forgotten once no later rollback could raise it again.

use std::collections::VecDeque;

use super::Rules;

/// How far back a rollback still knows which events were delivered, in ticks. It is never less than a second.
const HISTORY_TICKS: u32 = 256;

/// When an event that is raised after a rollback counts as a repeat of an undone one.
#[derive(Clone, Debug)]
pub(super) struct RepeatTest<E> {
    pub(super) is_same: fn(&E, &E) -> bool,
    /// How many ticks apart the two may be.
    pub(super) max_shift: u32,
}

impl<E: PartialEq> RepeatTest<E> {
    /// An equal event, at any tick.
    pub(super) const EQUAL: Self = Self { is_same: E::eq, max_shift: u32::MAX };
}

#[derive(Clone, Debug)]
struct Raised<E> {
    tick: u32,
    event: E,
}

#[derive(Clone, Debug)]
pub(super) struct EventQueue<R: Rules> {
    undelivered: Vec<R::Event>,
    /// Oldest first, as is `undone`.
    history: VecDeque<Raised<R::Event>>,
    undone: VecDeque<Raised<R::Event>>,
    repeat_test: RepeatTest<R::Event>,
}

impl<R: Rules> EventQueue<R> {
    pub(super) fn new() -> Self {
        Self {
            // Room for a usual match, so that its ticks do not allocate.
            undelivered: Vec::with_capacity(32),
            history: VecDeque::with_capacity(128),
            undone: VecDeque::new(),
            repeat_test: RepeatTest::EQUAL,
        }
    }

    /// Queues the events that `rules` push in `tick`, except for repeats. If they fail, it queues none.
    pub(super) fn raise<E>(
        &mut self,
        tick: u32,
        rules: impl FnOnce(&mut Vec<R::Event>) -> Result<(), E>,
    ) -> Result<(), E> {
        let first = self.undelivered.len();
        rules(&mut self.undelivered).inspect_err(|_| self.undelivered.truncate(first))?;
        let oldest = tick.saturating_sub(HISTORY_TICKS.max(R::TICKS_PER_SECOND));
        while self.history.pop_front_if(|raised| raised.tick < oldest).is_some() {}
        let raised = self.undelivered[first..].iter().map(|event| Raised { tick, event: event.clone() });
        self.history.extend(raised);
        if !self.undone.is_empty() {
            self.drop_repeats(first, tick);
        }
        Ok(())
    }

    fn drop_repeats(&mut self, first: usize, tick: u32) {
        let RepeatTest { is_same, max_shift } = self.repeat_test;
        let repeats = self.undelivered.extract_if(first.., |event| {
            let is_original =
                |undone: &Raised<_>| undone.tick.abs_diff(tick) <= max_shift && is_same(&undone.event, event);
            self.undone.iter().position(is_original).and_then(|index| self.undone.remove(index)).is_some()
        });
        repeats.for_each(drop);
    }

    pub(super) fn take(&mut self) -> impl Iterator<Item = R::Event> {
        self.undelivered.drain(..)
    }

    /// Prepares for everything from `tick` on to be simulated again.
    pub(super) fn undo_from(&mut self, tick: u32, repeat_test: RepeatTest<R::Event>) {
        self.undone.retain(|undone| undone.tick.saturating_add(repeat_test.max_shift) >= tick);
        let kept = self.history.partition_point(|raised| raised.tick < tick);
        self.undone.extend(self.history.drain(kept..));
        self.undone.make_contiguous().sort_by_key(|undone| undone.tick);
        self.repeat_test = repeat_test;
    }

    /// Ends a rollback: whatever is raised from now on is new.
    pub(super) fn forget_undone(&mut self) {
        self.undone.clear();
    }

    /// Drops all that is undelivered, and forgets that anything was raised from `tick` on.
    pub(super) fn reset_to(&mut self, tick: u32) {
        self.undelivered.clear();
        self.undone.clear();
        self.history.retain(|raised| raised.tick < tick);
    }
}
