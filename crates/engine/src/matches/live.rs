//! A match that is being played, and logs itself as it goes.

use std::collections::VecDeque;

use super::log::{Check, MOST_TICKS};
use super::{Entry, Log, Rules, Seat, StateHasher};
use crate::Rng;

/// How far back a rollback still knows which events were delivered, in ticks.
const EVENT_MEMORY_TICKS: u32 = 256;

/// Why an action was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError<Refusal> {
    /// The rules do not allow it.
    #[error("{0}")]
    Refused(Refusal),
    /// The match has no such seat.
    #[error("there is no seat {}", .0.0)]
    NoSuchSeat(Seat),
    /// The match has ended.
    #[error("the match is over")]
    Over,
}

/// Rules in play: the state, the log that leads to it, and events waiting for a view.
///
/// An action belongs to the tick that follows it. See [`Rules`] for what a game provides, and the
/// `snake` example for a whole one.
#[derive(Clone, Debug)]
pub struct Match<R: Rules> {
    state: R,
    log: Log<R>,
    events: Vec<R::Event>,
    /// Recent events and the tick that each was raised in, so that a rollback repeats none.
    raised: VecDeque<(u32, R::Event)>,
}

/// A match at one moment, in memory. Only logs are ever stored.
#[derive(Clone, Debug)]
pub struct Snapshot<R> {
    state: R,
    tick: u32,
    entries: usize,
    checks: usize,
}

impl<R> Snapshot<R> {
    /// How many ticks had run when it was taken.
    pub fn tick(&self) -> u32 {
        self.tick
    }
}

impl<R: Rules> Match<R> {
    /// Starts a match, unless the rules refuse the setup. `mode` is a label for records and output.
    pub fn new(mode: &str, setup: R::Setup, seed: u64) -> Result<Self, R::Refusal> {
        Self::start(Log::empty(mode, setup, seed))
    }

    pub(super) fn start(mut log: Log<R>) -> Result<Self, R::Refusal> {
        const { assert!(R::TICKS_PER_SECOND > 0, "rules need at least one tick a second") };
        let state = R::new(&log.setup, Rng::stream(log.seed, "rules"), log.revision)?;
        // Room for a usual match, so that its ticks do not allocate.
        log.entries.reserve(1024);
        log.checks.reserve(1024);
        Ok(Self { state, log, events: Vec::with_capacity(32), raised: VecDeque::with_capacity(128) })
    }

    /// The whole state, secrets included. Views and bots get [`Rules::seen_by`] instead.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// What the match was set up with.
    pub fn setup(&self) -> &R::Setup {
        &self.log.setup
    }

    /// The label that the match was started with.
    pub fn mode(&self) -> &str {
        &self.log.mode
    }

    /// The seed of all its chance.
    pub fn seed(&self) -> u64 {
        self.log.seed
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        self.log.ticks
    }

    /// Every action so far, in order.
    pub fn entries(&self) -> &[Entry<R::Action>] {
        &self.log.entries
    }

    /// Whether the rules have ended the match, or it has run the 2²⁴ ticks that a log can hold.
    pub fn is_over(&self) -> bool {
        self.state.is_over() || self.tick() >= MOST_TICKS
    }

    /// Whether the match was ever [rewound](Self::rewind).
    pub fn is_assisted(&self) -> bool {
        self.log.assisted
    }

    /// The hash of the state, as [`Rules::hash`] lists it.
    pub fn state_hash(&self) -> u64 {
        StateHasher::of(|hasher| self.state.hash(hasher))
    }

    /// Carries out an action now and logs it. One that is refused changes nothing.
    pub fn act(&mut self, seat: Seat, action: R::Action) -> Result<(), ActionError<R::Refusal>> {
        if self.is_over() {
            return Err(ActionError::Over);
        } else if seat.0 >= self.state.seats() {
            return Err(ActionError::NoSuchSeat(seat));
        }
        let known = self.events.len();
        if let Err(refusal) = self.state.act(seat, &action, &mut self.events) {
            self.events.truncate(known);
            return Err(ActionError::Refused(refusal));
        }
        self.remember_events(known);
        self.log.entries.push(Entry { tick: self.tick(), seat, action });
        Ok(())
    }

    /// Runs one tick, unless the match is over.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        let known = self.events.len();
        self.state.tick(1.0 / R::TICKS_PER_SECOND as f32, &mut self.events);
        self.remember_events(known);
        self.log.ticks += 1;
        if self.tick().is_multiple_of(R::TICKS_PER_SECOND) {
            let hash = self.state_hash();
            if self.log.checks.last().is_none_or(|last| last.hash != hash) {
                self.log.checks.push(Check { tick: self.tick(), hash });
            }
        }
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> impl Iterator<Item = R::Event> {
        self.events.drain(..)
    }

    /// The log so far: a save, or a replay once the match is over.
    pub fn log(&self) -> Log<R> {
        Log { final_hash: self.state_hash(), ..self.log.clone() }
    }

    /// This moment, to come back to.
    pub fn snapshot(&self) -> Snapshot<R> {
        let (entries, checks) = (self.log.entries.len(), self.log.checks.len());
        Snapshot { state: self.state.clone(), tick: self.tick(), entries, checks }
    }

    /// Goes back to an earlier moment of this match, and forgets all that came after it.
    pub fn restore(&mut self, snapshot: &Snapshot<R>) {
        self.state.clone_from(&snapshot.state);
        self.log.ticks = snapshot.tick;
        self.log.entries.truncate(snapshot.entries);
        self.log.checks.truncate(snapshot.checks);
        self.events.clear();
        self.raised.retain(|raised| raised.0 < snapshot.tick);
    }

    /// Goes back to `tick`, from a snapshot no later than that, and marks the match as assisted.
    /// It delivers no events.
    pub fn rewind(&mut self, snapshot: &Snapshot<R>, tick: u32) {
        let (entries, tick) = (self.entries_since(snapshot), tick.min(self.tick()));
        self.simulate_again(snapshot, entries.into_iter().filter(|entry| entry.tick < tick), tick);
        self.events.clear();
        self.log.assisted = true;
    }

    /// Puts `late` actions into the past, and simulates from the snapshot back to the present.
    ///
    /// Actions that the corrected past refuses are dropped. Events that were already raised are
    /// not delivered again; those that only the corrected past raises are.
    pub fn roll_back(&mut self, snapshot: &Snapshot<R>, late: impl IntoIterator<Item = Entry<R::Action>>) {
        let mut entries = self.entries_since(snapshot);
        entries.extend(late);
        entries.sort_by_key(|entry| entry.tick);
        let since = self.raised.iter().filter(|raised| raised.0 >= snapshot.tick);
        let mut known: Vec<_> = since.map(|raised| raised.1.clone()).collect();
        let mut undelivered = std::mem::take(&mut self.events);
        self.simulate_again(snapshot, entries, self.tick());
        for event in self.events.drain(..) {
            match known.iter().position(|known| *known == event) {
                Some(index) => drop(known.swap_remove(index)),
                None => undelivered.push(event),
            }
        }
        self.events = undelivered;
    }

    fn entries_since(&self, snapshot: &Snapshot<R>) -> Vec<Entry<R::Action>> {
        self.log.entries.get(snapshot.entries..).unwrap_or_default().to_vec()
    }

    fn simulate_again(
        &mut self,
        from: &Snapshot<R>,
        entries: impl IntoIterator<Item = Entry<R::Action>>,
        until: u32,
    ) {
        self.restore(from);
        for entry in entries {
            self.run_until(entry.tick.min(until));
            self.act(entry.seat, entry.action).ok();
        }
        self.run_until(until);
    }

    fn run_until(&mut self, tick: u32) {
        while self.tick() < tick && !self.is_over() {
            self.step();
        }
    }

    fn remember_events(&mut self, known: usize) {
        let tick = self.tick();
        while self.raised.pop_front_if(|raised| raised.0 + EVENT_MEMORY_TICKS < tick).is_some() {}
        self.raised.extend(self.events[known..].iter().map(|event| (tick, event.clone())));
    }

    /// Like [`restore`](Self::restore), for a replay, whose snapshots may lie ahead.
    pub(super) fn jump(&mut self, snapshot: &Snapshot<R>, whole: &Log<R>) {
        self.restore(snapshot);
        self.log.entries.extend_from_slice(&whole.entries[self.log.entries.len()..snapshot.entries]);
        let checks = whole.checks.iter().skip(self.log.checks.len());
        self.log.checks.extend(checks.take_while(|check| check.tick <= snapshot.tick));
    }
}
