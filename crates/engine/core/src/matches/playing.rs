//! A match that is being played, and logs itself as it goes.

use std::convert::Infallible;

use super::events::EventQueue;
use super::log::{Check, MAX_TICKS};
use super::{Entry, Log, Rules, Seat};
use crate::{Rng, StateHasher};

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
    pub(super) state: R,
    pub(super) log: Log<R>,
    pub(super) events: EventQueue<R>,
}

impl<R: Rules> Match<R> {
    /// Starts a match, unless the rules refuse the setup. `mode` is a label for records and output.
    pub fn new(mode: &str, setup: R::Setup, seed: u64) -> Result<Self, R::Refusal> {
        Self::start(Log::empty(mode, setup, seed))
    }

    pub(super) fn start(log: Log<R>) -> Result<Self, R::Refusal> {
        let state = R::new(&log.setup, Rng::stream(log.seed, "rules"), log.revision)?;
        Ok(Self::from_parts(state, log))
    }

    pub(super) fn from_parts(state: R, mut log: Log<R>) -> Self {
        const { assert!(R::TICKS_PER_SECOND > 0, "rules need at least one tick per second") };
        // Room for a usual match, so that its ticks do not allocate.
        log.entries.reserve(1024);
        log.checks.reserve(1024);
        Self { state, log, events: EventQueue::new() }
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

    /// The seed of all its randomness.
    pub fn seed(&self) -> u64 {
        self.log.seed
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u32 {
        self.log.ticks
    }

    /// Every action so far, in order.
    pub fn entries(&self) -> &[Entry<R::Action>] {
        &self.log.entries
    }

    /// Whether the rules have ended the match, or it has run the 2²⁴ ticks that a log can hold.
    pub fn is_over(&self) -> bool {
        self.state.is_over() || self.ticks() >= MAX_TICKS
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
        let tick = self.ticks();
        let outcome = self.events.raise(tick, |events| self.state.act(seat, &action, events));
        outcome.map_err(ActionError::Refused)?;
        self.log.entries.push(Entry { tick, seat, action });
        Ok(())
    }

    /// Runs one tick, unless the match is over.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        let Ok(()) = self.events.raise::<Infallible>(self.log.ticks, |events| {
            self.state.tick(1.0 / R::TICKS_PER_SECOND as f32, events);
            Ok(())
        });
        self.log.ticks += 1;
        if self.ticks().is_multiple_of(R::TICKS_PER_SECOND) {
            let hash = self.state_hash();
            if self.log.checks.last().is_none_or(|last| last.hash != hash) {
                self.log.checks.push(Check { tick: self.ticks(), hash });
            }
        }
    }

    /// Runs up to the tick `until`, and carries out each entry at its tick on the way.
    ///
    /// An entry whose tick has passed is carried out at once, and one that the rules refuse is dropped.
    pub fn advance(&mut self, entries: impl IntoIterator<Item = Entry<R::Action>>, until: u32) {
        for entry in entries {
            self.run_until(entry.tick.min(until));
            self.act(entry.seat, entry.action).ok();
        }
        self.run_until(until);
    }

    fn run_until(&mut self, tick: u32) {
        while self.ticks() < tick && !self.is_over() {
            self.step();
        }
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> impl Iterator<Item = R::Event> {
        self.events.take()
    }

    /// The log so far: a replay, or all that a [save](Self::save) needs if the rules never change.
    pub fn log(&self) -> Log<R> {
        let mut log = Log { final_hash: self.state_hash(), ..self.log.clone() };
        // A replay's match also holds the resume points that lie ahead of it.
        log.forget_later_resume_points();
        log
    }
}
