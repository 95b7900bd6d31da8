//! One turn-based match at a table, and its turn clock.

use std::time::{Duration, Instant};

use parlor_core::Seat;
use parlor_net::{Ending, EndingCause, Online, Reason};

use super::{Context, new_match};
use crate::messages::Rejection;

/// Someone who rejoins on their turn has at least this long to move, once per turn.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) struct TurnMatch<R: Online> {
    pub(super) round: u32,
    pub(super) seed: u64,
    pub(super) state: R,
    pub(super) actions: Vec<(Seat, R::Action)>,
    pub(super) ended_by: Option<EndingCause>,
    pub(super) turn_ends: Option<Instant>,
    had_grace: bool,
}

impl<R: Online> TurnMatch<R> {
    pub(super) fn new(setup: &R::Setup, round: u32, seed: u64, context: &Context) -> Result<Self, Rejection> {
        let state = new_match::<R>(R::mode(setup), setup, seed)?.state().clone();
        let turn_ends = end_of_turn(context);
        Ok(Self { round, seed, state, actions: Vec::new(), ended_by: None, turn_ends, had_grace: false })
    }

    pub(super) fn step(&self) -> u32 {
        self.actions.len() as u32
    }

    /// Carries out an action. `cause` is kept if it ends the match.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: R::Action,
        cause: EndingCause,
        context: &Context,
    ) -> Result<Vec<R::Event>, Rejection> {
        let mut events = Vec::new();
        self.state.act(seat, &action, &mut events).map_err(|why| Rejection::new(Reason::Illegal, why))?;
        self.actions.push((seat, action));
        self.ended_by = self.state.is_over().then_some(cause);
        self.turn_ends = end_of_turn(context);
        self.had_grace = false;
        Ok(events)
    }

    pub(super) fn give_grace(&mut self, seat: Seat, context: &Context) {
        if self.ended_by.is_none() && self.state.to_move() == seat && !self.had_grace {
            let soonest = context.config.turn_time.map(|time| context.now + time.min(GRACE));
            self.turn_ends = self.turn_ends.max(soonest);
            self.had_grace = true;
        }
    }

    /// The only way by which the seed reaches a client.
    pub(super) fn ending(&self) -> Option<Ending<R>> {
        self.ended_by.map(|cause| Ending::new(cause, self.seed, self.actions.clone()))
    }
}

fn end_of_turn(context: &Context) -> Option<Instant> {
    context.config.turn_time.map(|time| context.now + time)
}
