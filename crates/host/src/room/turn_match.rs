//! One turn-based match: its actions, the ticks between them, and its turn clock.

use std::time::{Duration, Instant};

use parlor_core::{Match, Seat};
use parlor_net::protocol::MAX_TICKS;
use parlor_net::{Ending, EndingCause, Online, Reason};
use serde::{Deserialize, Serialize};

use super::turn_bots::TurnBots;
use super::{Context, new_match};
use crate::messages::Rejection;

/// Someone who rejoins on their turn has at least this long to move, once per turn.
pub(super) const GRACE: Duration = Duration::from_secs(10);
/// Each action rewrites the table's record, so there must be an end to them.
const MAX_ACTIONS: usize = 4096;
/// How many actions that change nothing, such as asking for a hint, a seat may add to those.
const MAX_IDLE_ACTIONS: u16 = 256;
const MAX_CATCH_UP: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(crate) struct TurnMatch<R: Online> {
    pub(super) round: u32,
    pub(super) game: Match<R>,
    pub(super) ended_by: Option<EndingCause>,
    abandoned_by: Option<Seat>,
    /// None from a tick that changes nothing until the next action.
    next_tick_at: Option<Instant>,
    pub(super) turn_ends: Option<Instant>,
    had_grace: bool,
    idle_actions: Vec<u16>,
    pub(super) bots: TurnBots<R>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct TurnRecord<R: Online> {
    round: u32,
    seed: u64,
    actions: Vec<(Seat, R::Action)>,
    /// As [`Ending::ticks`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ticks: Vec<u32>,
    ended_by: Option<EndingCause>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    abandoned_by: Option<Seat>,
}

impl<R: Online> TurnMatch<R> {
    const TICK: Duration = Duration::from_nanos(1_000_000_000 / R::TICKS_PER_SECOND as u64);

    pub(super) fn new(game: Match<R>, round: u32, context: &Context) -> Self {
        // Tried on a copy, so that rules without a use for ticks have exactly one after each action.
        let is_moving = tick(&mut game.clone(), &mut Vec::new());
        let mut new = Self {
            round,
            ended_by: game.is_over().then_some(EndingCause::Played),
            abandoned_by: None,
            next_tick_at: is_moving.then_some(context.now),
            turn_ends: None,
            had_grace: false,
            idle_actions: vec![0; game.state().seats().into()],
            bots: TurnBots::new(context.now),
            game,
        };
        new.restart_turn(context);
        new
    }

    pub(super) fn step(&self) -> u32 {
        self.game.entries().len() as u32
    }

    /// Whose turn it is, until the match is over.
    pub(super) fn to_move(&self) -> Option<Seat> {
        self.ended_by.is_none().then(|| self.game.state().to_move())
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.game.entries().len() >= MAX_ACTIONS || self.game.ticks() >= MAX_TICKS
    }

    /// Carries out an action and the tick after it. `cause` is kept if they end the match.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: R::Action,
        cause: EndingCause,
        context: &Context,
    ) -> Result<Vec<R::Event>, Rejection> {
        if self.ended_by.is_some() {
            return Err(Rejection::new(Reason::Illegal, "the match is over"));
        }
        let hash = self.game.state_hash();
        let to_move = self.to_move();
        let is_spent = self.idle_actions.get(seat.index()) == Some(&MAX_IDLE_ACTIONS);
        let before = is_spent.then(|| self.game.snapshot());
        self.game.act(seat, action).map_err(|why| Rejection::new(Reason::Illegal, why))?;
        let mut events = Vec::from_iter(self.game.take_events());
        if self.game.is_over() || self.game.state_hash() != hash {
            self.restart_turn(context);
        } else if let Some(before) = before {
            self.game.restore(&before);
            return Err(Rejection::new(Reason::TooFast, "too many actions that change nothing"));
        } else {
            self.idle_actions[seat.index()] += 1;
        }
        self.next_tick_at = tick(&mut self.game, &mut events).then_some(context.now + Self::TICK);
        self.ended_by = self.game.is_over().then_some(cause);
        if self.to_move() != to_move {
            self.restart_turn(context);
        }
        Ok(events)
    }

    /// Runs the ticks that are due, and gives their events if they changed anything.
    pub(super) fn run_due_ticks(&mut self, context: &Context) -> Option<Vec<R::Event>> {
        let to_move = self.to_move()?;
        let earliest = context.now.checked_sub(MAX_CATCH_UP).unwrap_or(context.now);
        let mut events = Vec::new();
        let mut has_changed = false;
        while let Some(due) = self.next_tick_at.filter(|&due| due <= context.now && !self.is_too_long()) {
            let is_moving = tick(&mut self.game, &mut events);
            self.next_tick_at = is_moving.then_some(due.max(earliest) + Self::TICK);
            has_changed |= is_moving;
        }
        self.ended_by = self.game.is_over().then_some(EndingCause::Played);
        if self.to_move() != Some(to_move) {
            self.restart_turn(context);
        }
        has_changed.then_some(events)
    }

    /// Lets time pass that does not count.
    pub(super) fn stand_still(&mut self, now: Instant) {
        self.next_tick_at = self.next_tick_at.map(|_| now);
        self.bots.restart(now);
    }

    /// Ends a match that its rules have not ended.
    pub(super) fn abandon(&mut self, seat: Seat, cause: EndingCause) {
        self.ended_by = Some(cause);
        self.abandoned_by = Some(seat);
    }

    pub(super) fn restart_turn(&mut self, context: &Context) {
        self.turn_ends = context.config.turn_time.map(|time| context.now + time);
        self.had_grace = false;
        self.bots.restart(context.now);
    }

    pub(super) fn give_grace(&mut self, seat: Seat, context: &Context) {
        if self.to_move() == Some(seat) && !self.had_grace {
            let soonest = context.config.turn_time.map(|time| context.now + time.min(GRACE));
            self.turn_ends = self.turn_ends.max(soonest);
            self.had_grace = true;
        }
    }

    /// The only way by which the seed reaches a client.
    pub(super) fn ending(&self) -> Option<Ending<R>> {
        let cause = self.ended_by?;
        let TurnRecord { seed, actions, ticks, abandoned_by, .. } = self.to_record();
        let mut ending = Ending::new(cause, seed, actions);
        ending.ticks = ticks;
        ending.abandoned_by = abandoned_by;
        Some(ending)
    }

    pub(super) fn to_record(&self) -> TurnRecord<R> {
        let entries = self.game.entries();
        let mut ticks = Vec::from_iter(entries.iter().map(|entry| entry.tick).chain([self.game.ticks()]));
        // No tick follows an action that ends the match.
        let is_usual = |(&tick, index): (&u32, u32)| tick == index || (index == self.step() && tick < index);
        if ticks.iter().zip(0..).all(is_usual) {
            ticks.clear();
        }
        TurnRecord {
            round: self.round,
            seed: self.game.seed(),
            actions: entries.iter().map(|entry| (entry.seat, entry.action.clone())).collect(),
            ticks,
            ended_by: self.ended_by,
            abandoned_by: self.abandoned_by,
        }
    }

    /// Plays a record's match again.
    pub(super) fn replay(record: TurnRecord<R>, setup: &R::Setup, context: &Context) -> Result<Self, String> {
        let mut game = new_match::<R>(R::mode(setup), setup, record.seed).map_err(|why| why.detail)?;
        let tick_of =
            |index: usize| record.ticks.get(index).map_or(index as u32, |&tick| tick).min(MAX_TICKS);
        let count = record.actions.len();
        for (index, (seat, action)) in record.actions.into_iter().enumerate() {
            game.advance([], tick_of(index));
            game.act(seat, action).map_err(|why| format!("action {index} cannot have been made: {why}"))?;
        }
        game.advance([], tick_of(count));
        game.take_events().for_each(drop);
        let mut restored = Self::new(game, record.round, context);
        restored.ended_by = record.ended_by.or(restored.ended_by);
        restored.abandoned_by = record.abandoned_by;
        if restored.ended_by.is_some() && !restored.game.is_over() && restored.abandoned_by.is_none() {
            return Err("its match no longer ends where it did".to_owned());
        }
        Ok(restored)
    }
}

/// Runs one tick, and says whether it did anything.
fn tick<R: Online>(game: &mut Match<R>, events: &mut Vec<R::Event>) -> bool {
    let summary = |game: &Match<R>, events: &[R::Event]| (game.state_hash(), game.is_over(), events.len());
    let before = summary(game, events);
    game.step();
    events.extend(game.take_events());
    summary(game, events) != before
}
