//! One connection at a real-time table: the inputs that it has sent, and how much of the log it has had.

use std::collections::VecDeque;

use parlor_engine::Match;
use parlor_net::protocol::{ACTIONS_PER_SECOND, Input, MOST_ACTIONS_AN_INPUT, Receipt, Ticks};
use parlor_net::{RealTime, Reason};

use crate::post::Objection;

/// How far from the present an input's tick may be, in seconds.
const MOST_AHEAD: u32 = 1;
const MOST_BEHIND: u32 = 2;
/// A bot takes over from a player who has said nothing for this many seconds, until they speak.
const MOST_SILENCE: u32 = 3;
/// The past comes in parts of this many entries, so that no newcomer holds up a table or is flooded.
const MOST_ENTRIES_A_MESSAGE: usize = 512;
/// If fetching the match this often has not helped, it never will.
const MOST_RESYNCS: u8 = 3;
const MOST_ALLOWANCE: f32 = 2.0 * ACTIONS_PER_SECOND as f32;

#[derive(Debug)]
pub(super) struct Viewer<R: RealTime> {
    /// How many entries it has had, and up to which tick. None until it is told that the match begins.
    pub(super) told: Option<(usize, Option<u32>)>,
    /// Actions that wait for their tick: input, tick and action.
    waiting: VecDeque<(u32, u32, R::Action)>,
    latest_input: Option<u32>,
    heard_at: u32,
    allowance: f32,
    resyncs: u8,
}

impl<R: RealTime> Viewer<R> {
    pub(super) fn new(tick: u32) -> Self {
        let (told, waiting, latest_input) = Default::default();
        Self { told, waiting, latest_input, heard_at: tick, allowance: MOST_ALLOWANCE, resyncs: 0 }
    }

    pub(super) fn is_silent(&self, tick: u32) -> bool {
        tick > self.heard_at + MOST_SILENCE * R::TICKS_PER_SECOND
    }

    /// Queues an input's actions. Even one that is refused gets its receipt, so that the client stops predicting it.
    pub(super) fn take(&mut self, input: Input<R::Action>, now: u32) -> Result<(), Objection> {
        let earned = (now - self.heard_at) as f32 * ACTIONS_PER_SECOND as f32 / R::TICKS_PER_SECOND as f32;
        self.allowance = (self.allowance + earned).min(MOST_ALLOWANCE);
        (self.latest_input, self.heard_at) = (Some(input.id), now);
        let window =
            now.saturating_sub(MOST_BEHIND * R::TICKS_PER_SECOND)..=now + MOST_AHEAD * R::TICKS_PER_SECOND;
        if !window.contains(&input.tick) {
            return Err(Objection::new(
                Reason::Stale,
                format!("the match is at tick {now}, far from {}", input.tick),
            ));
        } else if input.actions.len() > MOST_ACTIONS_AN_INPUT.min(self.allowance as usize) {
            return Err(Objection::new(Reason::TooFast, "too many actions"));
        }
        self.allowance -= input.actions.len() as f32;
        self.waiting.extend(input.actions.into_iter().map(|action| (input.id, input.tick, action)));
        Ok(())
    }

    pub(super) fn next_due(&mut self, tick: u32) -> Option<R::Action> {
        self.waiting.pop_front_if(|waiting| waiting.1 <= tick).map(|waiting| waiting.2)
    }

    pub(super) fn start_again(&mut self) -> Result<(), Objection> {
        (self.told, self.resyncs) = (None, self.resyncs.saturating_add(1));
        if self.resyncs > MOST_RESYNCS {
            return Err(Objection::new(Reason::OutOfStep, "your game keeps differing from the server's"));
        }
        Ok(())
    }

    /// The next part of the log, unless it has had all there is.
    pub(super) fn news(&mut self, game: &Match<R>, hash: u64) -> Option<Ticks<R::Action>> {
        let (sent, reached) = self.told.as_mut()?;
        let unsent = &game.entries()[*sent..];
        if unsent.is_empty() && *reached == Some(game.tick()) {
            return None;
        }
        let (part, rest) = unsent.split_at(unsent.len().min(MOST_ENTRIES_A_MESSAGE));
        let until = rest.first().map_or(game.tick(), |next| next.tick);
        (*sent, *reached) = (*sent + part.len(), Some(until));
        let done = self.waiting.front().map(|first| first.0.saturating_sub(1));
        let entries = part.iter().map(|entry| (entry.tick, entry.seat, entry.action.clone()));
        let mut ticks = Ticks::new(until, entries.collect());
        ticks.hash = rest.is_empty().then_some(hash);
        ticks.receipt = self.latest_input.map(|id| Receipt::new(id, self.heard_at, done.unwrap_or(id)));
        Some(ticks)
    }
}
