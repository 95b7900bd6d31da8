//! One match that runs ahead of the server's log: its rollbacks, its pace and the player's inputs.

use std::collections::VecDeque;

use parlor_core::{ActionError, Entry, Match, Seat, Snapshot};

use super::RealTime;
use super::clock::ClockOffset;
use crate::Unsent;
use crate::protocol::{ACTIONS_PER_SECOND, Input, MAX_ACTIONS_PER_INPUT, Ticks};

/// How far the client may run ahead of the server's log. Past that it waits.
const MAX_LEAD_SECONDS: f64 = 0.75;
/// The game's ticks come in bursts, so being this many off is no reason to hurry or to wait.
const SLACK_TICKS: u32 = 2;
/// A gap wider than this is closed at once rather than at double speed.
const MAX_CATCH_UP_TICKS: u32 = 30;
/// An input is sent at least this often, to measure latency and to show that the player is there.
const HEARTBEAT_TICKS: u32 = 6;
/// With this many inputs unacknowledged no more are sent, or they would arrive as a flood.
const MAX_UNACKNOWLEDGED: usize = 48;
/// The client keeps to 80% of the server's limits, since jitter bunches messages together.
const ACTION_RATE: f32 = 0.8 * ACTIONS_PER_SECOND as f32;
const INPUT_RATE: f32 = 40.0;
/// So many inputs may be sent in a row, before that rate holds them back.
const INPUT_BURST: f32 = 16.0;
/// A third of a second's worth. Later than that, an action is no longer what the player meant.
const MAX_QUEUED: usize = 32;

#[derive(Debug)]
pub(super) struct Simulation<R: RealTime> {
    pub(super) game: Match<R>,
    pub(super) round: u32,
    /// Whether the server has ended the match.
    pub(super) is_final: bool,
    /// Whether the server's log still continues from `confirmed`.
    pub(super) is_in_sync: bool,
    seat: Option<Seat>,
    /// The latest moment that the server has confirmed.
    confirmed: Snapshot<R>,
    is_rolled_back: bool,
    /// The present tick. The match's own count stops earlier if the match was predicted to end.
    tick: u32,
    /// The player's actions that the server has yet to carry out or refuse, each with its input's id.
    unconfirmed: VecDeque<(u32, Entry<R::Action>)>,
    /// The player's actions that wait for an input to carry them.
    queued: VecDeque<R::Action>,
    /// Those of this tick's input.
    unsent: Vec<R::Action>,
    /// The ids of inputs that have no receipt yet, and when each was sent.
    unacknowledged: VecDeque<(u32, f64)>,
    ticks_since_input: u32,
    /// How many actions, and how many inputs, the rate limits allow now.
    action_allowance: f32,
    input_allowance: f32,
    /// From when an input is sent to the tick at which it arrives.
    upstream: ClockOffset,
    /// From when part of the log arrives to its last tick. It is all that a spectator has.
    downstream: ClockOffset,
}

impl<R: RealTime> Simulation<R> {
    pub(super) fn new(game: Match<R>, round: u32, seat: Option<Seat>) -> Self {
        Self {
            round,
            is_final: false,
            is_in_sync: true,
            seat,
            confirmed: game.snapshot(),
            is_rolled_back: false,
            tick: game.ticks(),
            unconfirmed: VecDeque::new(),
            queued: VecDeque::new(),
            unsent: Vec::new(),
            unacknowledged: VecDeque::new(),
            ticks_since_input: HEARTBEAT_TICKS,
            action_allowance: MAX_ACTIONS_PER_INPUT as f32,
            input_allowance: INPUT_BURST,
            upstream: ClockOffset::default(),
            downstream: ClockOffset::default(),
            game,
        }
    }

    pub(super) fn lead(&self) -> u32 {
        self.tick - self.confirmed.ticks()
    }

    pub(super) fn confirmed_tick(&self) -> u32 {
        self.confirmed.ticks()
    }

    pub(super) fn queue(&mut self, action: R::Action) -> Result<(), Unsent> {
        if self.seat.is_none() || self.is_final {
            return Err(Unsent::NoSeat);
        } else if !self.is_in_sync {
            return Err(Unsent::OutOfStep);
        } else if self.queued.len() >= MAX_QUEUED {
            return Err(Unsent::TooFast);
        }
        self.queued.push_back(action);
        Ok(())
    }

    /// Predicts as many of the queued actions as the input `input_id` can carry, and gives the refusals.
    pub(super) fn carry_out_queued(&mut self, input_id: u32) -> Vec<R::Refusal> {
        let mut refusals = Vec::new();
        let Some(seat) = self.seat else { return refusals };
        while self.has_room()
            && let Some(action) = self.queued.pop_front()
        {
            match self.game.act(seat, action.clone()) {
                Ok(()) => {
                    self.action_allowance -= 1.0;
                    self.unconfirmed
                        .push_back((input_id, Entry { tick: self.tick, seat, action: action.clone() }));
                    self.unsent.push(action);
                }
                Err(ActionError::Refused(refusal)) => refusals.push(refusal),
                Err(_) => {}
            }
        }
        refusals
    }

    fn has_room(&self) -> bool {
        self.action_allowance >= 1.0
            && self.input_allowance >= 1.0
            && self.unsent.len() < MAX_ACTIONS_PER_INPUT
            && self.unacknowledged.len() < MAX_UNACKNOWLEDGED
    }

    /// The input to send in this tick, if there are actions or a heartbeat is due.
    pub(super) fn take_input(&mut self, id: u32, now: f64) -> Option<Input<R::Action>> {
        self.ticks_since_input += 1;
        let is_due =
            self.ticks_since_input >= HEARTBEAT_TICKS && self.unacknowledged.len() < MAX_UNACKNOWLEDGED;
        let seat = self.seat.filter(|_| is_due || !self.unsent.is_empty())?;
        self.unacknowledged.push_back((id, now));
        self.ticks_since_input = 0;
        self.input_allowance -= 1.0;
        Some(Input {
            round: self.round,
            id,
            seat,
            tick: self.tick,
            actions: std::mem::take(&mut self.unsent),
        })
    }

    pub(super) fn step(&mut self, now: f64) {
        let seconds = 1.0 / R::TICKS_PER_SECOND as f32;
        self.action_allowance = (self.action_allowance + ACTION_RATE * seconds).min(ACTION_RATE);
        self.input_allowance = (self.input_allowance + INPUT_RATE * seconds).min(INPUT_BURST);
        self.tick = self.next_tick(now);
        self.game.advance([], self.tick);
    }

    fn next_tick(&self, now: f64) -> u32 {
        let upstream = self.upstream.tick_at(now).map(|tick| tick.saturating_add(SLACK_TICKS));
        let goal = upstream.or_else(|| self.downstream.tick_at(now)).unwrap_or(self.tick);
        let next = match goal.checked_sub(self.tick) {
            Some(behind) if behind > MAX_CATCH_UP_TICKS => goal,
            Some(behind) if behind > SLACK_TICKS => self.tick + 2,
            None if self.tick - goal > SLACK_TICKS => self.tick,
            _ => self.tick + 1,
        };
        let max_lead = (MAX_LEAD_SECONDS * f64::from(R::TICKS_PER_SECOND)) as u32;
        next.min(self.confirmed.ticks() + max_lead).max(self.tick)
    }

    /// Rolls back, and plays the server's log as far as it goes.
    pub(super) fn confirm(&mut self, ticks: &Ticks<R::Action>) {
        self.game.begin_rollback(&self.confirmed, R::is_same_event);
        self.game.advance(ticks.log_entries(), ticks.until);
        self.confirmed = self.game.snapshot();
        self.is_rolled_back = true;
        self.tick = self.tick.max(self.game.ticks());
        let done = ticks.receipt.map_or(0, |receipt| receipt.done);
        self.unconfirmed.retain(|(input_id, _)| *input_id > done);
    }

    /// After a rollback, plays the player's unconfirmed actions again, up to the present.
    pub(super) fn predict_again(&mut self) {
        if std::mem::take(&mut self.is_rolled_back) {
            self.game.advance(self.unconfirmed.iter().map(|(_, entry)| entry.clone()), self.tick);
        }
    }

    pub(super) fn measure_latency(&mut self, ticks: &Ticks<R::Action>, now: f64) {
        self.downstream.add_sample(ticks.until, now);
        let Some(receipt) = ticks.receipt else { return };
        while let Some((id, sent_at)) = self.unacknowledged.pop_front_if(|(id, _)| *id <= receipt.id) {
            if id == receipt.id {
                self.upstream.add_sample(receipt.arrived, sent_at);
            }
        }
    }
}
