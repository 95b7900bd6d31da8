//! Going back in a match: snapshots, rewind and rollback.

use super::events::RepeatTest;
use super::{Entry, Log, Match, Rules};

/// A resimulation may move an event by this many ticks, and it still counts as the same event.
const MAX_EVENT_SHIFT: u32 = 30;

/// A match at one moment, in memory.
#[derive(Clone, Debug)]
pub struct Snapshot<R> {
    state: R,
    tick: u32,
    entries: usize,
    checks: usize,
}

impl<R> Snapshot<R> {
    /// How many ticks had run when it was taken.
    pub fn ticks(&self) -> u32 {
        self.tick
    }
}

impl<R: Rules> Match<R> {
    /// This moment, to come back to.
    pub fn snapshot(&self) -> Snapshot<R> {
        Snapshot {
            state: self.state.clone(),
            tick: self.ticks(),
            entries: self.log.entries.len(),
            checks: self.log.checks.len(),
        }
    }

    /// Goes back to an earlier moment of this match, and forgets all that came after it.
    pub fn restore(&mut self, snapshot: &Snapshot<R>) {
        self.load(snapshot);
        self.events.reset_to(snapshot.tick);
    }

    /// Goes back to `tick`, from a snapshot no later than that, and marks the match as assisted.
    /// It delivers no events.
    pub fn rewind(&mut self, snapshot: &Snapshot<R>, tick: u32) {
        let tick = tick.min(self.ticks());
        let entries = self.entries_since(snapshot);
        self.restore(snapshot);
        self.advance(entries.into_iter().filter(|entry| entry.tick < tick), tick);
        self.take_events().for_each(drop);
        self.log.assisted = true;
    }

    /// Puts `late` actions into the past, and simulates from the snapshot back to the present.
    ///
    /// Actions that the corrected past refuses are dropped. Events that were already raised are
    /// not delivered again; those that only the corrected past raises are.
    pub fn roll_back(&mut self, snapshot: &Snapshot<R>, late: impl IntoIterator<Item = Entry<R::Action>>) {
        let now = self.ticks();
        let mut entries = self.entries_since(snapshot);
        entries.extend(late);
        entries.sort_by_key(|entry| entry.tick);
        self.undo(snapshot, RepeatTest::EQUAL);
        self.advance(entries, now);
        self.events.forget_undone();
    }

    /// The first half of [`roll_back`](Self::roll_back), for a client whose guesses a server's log replaces.
    ///
    /// It goes back to the snapshot, and the caller then [advances](Self::advance) with the true actions.
    /// An event is not delivered if `is_same` says that it repeats one of the undone ticks, at most 30
    /// ticks earlier or later.
    pub fn begin_rollback(&mut self, snapshot: &Snapshot<R>, is_same: fn(&R::Event, &R::Event) -> bool) {
        self.undo(snapshot, RepeatTest { is_same, max_shift: MAX_EVENT_SHIFT });
    }

    /// Like [`restore`](Self::restore), for a replay, whose snapshots may lie ahead.
    pub(super) fn jump(&mut self, snapshot: &Snapshot<R>, whole: &Log<R>) {
        self.restore(snapshot);
        self.log.entries.extend_from_slice(&whole.entries[self.log.entries.len()..snapshot.entries]);
        let checks = whole.checks.iter().skip(self.log.checks.len());
        self.log.checks.extend(checks.take_while(|check| check.tick <= snapshot.tick));
        self.log.resume_points.clone_from(&whole.resume_points);
    }

    fn undo(&mut self, snapshot: &Snapshot<R>, repeat_test: RepeatTest<R::Event>) {
        self.load(snapshot);
        self.events.undo_from(snapshot.tick, repeat_test);
    }

    fn load(&mut self, snapshot: &Snapshot<R>) {
        self.state.clone_from(&snapshot.state);
        self.log.ticks = snapshot.tick;
        self.log.entries.truncate(snapshot.entries);
        self.log.checks.truncate(snapshot.checks);
        self.log.forget_later_resume_points();
    }

    fn entries_since(&self, snapshot: &Snapshot<R>) -> Vec<Entry<R::Action>> {
        self.log.entries.get(snapshot.entries..).unwrap_or_default().to_vec()
    }
}
