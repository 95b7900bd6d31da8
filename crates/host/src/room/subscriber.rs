//! One connection at a real-time table: the inputs that it has sent, and how much of the log it was sent.

use std::collections::VecDeque;

use parlor_core::Match;
use parlor_net::protocol::{ACTIONS_PER_SECOND, Input, MAX_ACTIONS_PER_INPUT, Receipt, Ticks};
use parlor_net::{RealTime, Reason};

use crate::messages::Rejection;

/// How far from the present an input's tick may be.
const MAX_AHEAD_SECONDS: u32 = 1;
const MAX_BEHIND_SECONDS: u32 = 2;
/// A bot takes over from a player who has sent no input for this long, until they send one.
const MAX_SILENCE_SECONDS: u32 = 3;
/// The past comes in parts of this many entries, so that no newcomer holds up a table or is flooded.
const MAX_ENTRIES_PER_MESSAGE: usize = 512;
/// If fetching the match this often has not helped, it never will.
const MAX_RESYNCS: u8 = 3;
const MAX_ALLOWANCE: f32 = 2.0 * ACTIONS_PER_SECOND as f32;

#[derive(Debug)]
pub(super) struct Subscriber<R: RealTime> {
    /// None until it has been sent `begin`.
    sent: Option<Sent>,
    /// Actions that wait for their tick.
    waiting: VecDeque<QueuedAction<R::Action>>,
    latest_input: Option<u32>,
    last_input_tick: u32,
    /// How many actions the rate limit allows now.
    allowance: f32,
    resyncs: u8,
}

/// How much of the log a connection has been sent.
#[derive(Debug)]
struct Sent {
    entries: usize,
    until: Option<u32>,
}

#[derive(Debug)]
struct QueuedAction<A> {
    input_id: u32,
    tick: u32,
    action: A,
}

impl<R: RealTime> Subscriber<R> {
    pub(super) fn new(tick: u32) -> Self {
        Self {
            sent: None,
            waiting: VecDeque::new(),
            latest_input: None,
            last_input_tick: tick,
            allowance: MAX_ALLOWANCE,
            resyncs: 0,
        }
    }

    pub(super) fn is_silent(&self, tick: u32) -> bool {
        tick > self.last_input_tick + MAX_SILENCE_SECONDS * R::TICKS_PER_SECOND
    }

    /// Queues an input's actions. Even one that is refused gets its receipt, so that the client stops
    /// predicting it.
    pub(super) fn queue_input(&mut self, input: Input<R::Action>, now: u32) -> Result<(), Rejection> {
        let earned =
            (now - self.last_input_tick) as f32 * ACTIONS_PER_SECOND as f32 / R::TICKS_PER_SECOND as f32;
        self.allowance = (self.allowance + earned).min(MAX_ALLOWANCE);
        self.latest_input = Some(input.id);
        self.last_input_tick = now;
        let window = now.saturating_sub(MAX_BEHIND_SECONDS * R::TICKS_PER_SECOND)
            ..=now + MAX_AHEAD_SECONDS * R::TICKS_PER_SECOND;
        if !window.contains(&input.tick) {
            return Err(Rejection::new(
                Reason::Stale,
                format!("the match is at tick {now}, far from {}", input.tick),
            ));
        } else if input.actions.len() > MAX_ACTIONS_PER_INPUT.min(self.allowance as usize) {
            return Err(Rejection::new(Reason::TooFast, "too many actions"));
        }
        self.allowance -= input.actions.len() as f32;
        let queued = |action| QueuedAction { input_id: input.id, tick: input.tick, action };
        self.waiting.extend(input.actions.into_iter().map(queued));
        Ok(())
    }

    pub(super) fn next_due(&mut self, tick: u32) -> Option<R::Action> {
        self.waiting.pop_front_if(|waiting| waiting.tick <= tick).map(|waiting| waiting.action)
    }

    pub(super) fn resync(&mut self) -> Result<(), Rejection> {
        self.sent = None;
        self.resyncs = self.resyncs.saturating_add(1);
        if self.resyncs > MAX_RESYNCS {
            return Err(Rejection::new(Reason::OutOfStep, "your game keeps differing from the server's"));
        }
        Ok(())
    }

    pub(super) fn has_begun(&self) -> bool {
        self.sent.is_some()
    }

    /// Starts to send the log from this entry on.
    pub(super) fn begin(&mut self, entries: usize) {
        self.sent = Some(Sent { entries, until: None });
    }

    /// The log has lost its first `entries`. A connection that was not yet sent them all must begin again.
    pub(super) fn forget(&mut self, entries: usize) {
        let shorten = |sent: Sent| Some(Sent { entries: sent.entries.checked_sub(entries)?, ..sent });
        self.sent = self.sent.take().and_then(shorten);
    }

    /// The next part of the log, unless all of it has been sent.
    pub(super) fn next_ticks(
        &mut self,
        game: &Match<R>,
        hash: impl FnOnce() -> u64,
    ) -> Option<Ticks<R::Action>> {
        let sent = self.sent.as_mut()?;
        let unsent = &game.entries()[sent.entries..];
        if unsent.is_empty() && sent.until == Some(game.ticks()) {
            return None;
        }
        let (part, rest) = unsent.split_at(unsent.len().min(MAX_ENTRIES_PER_MESSAGE));
        let until = rest.first().map_or(game.ticks(), |next| next.tick);
        sent.entries += part.len();
        sent.until = Some(until);
        let done = self.waiting.front().map(|first| first.input_id.saturating_sub(1));
        let entries = part.iter().map(|entry| (entry.tick, entry.seat, entry.action.clone()));
        let mut ticks = Ticks::new(until, entries.collect());
        ticks.hash = rest.is_empty().then(hash);
        ticks.receipt =
            self.latest_input.map(|id| Receipt::new(id, self.last_input_tick, done.unwrap_or(id)));
        Some(ticks)
    }
}
