//! What a turn-based table does with moves and with its turn clock.

use std::borrow::Borrow;
use std::time::{Duration, Instant};

use parlor_core::Seat;
use parlor_net::protocol::ToServer;
use parlor_net::{EndingCause, Online, Reason};

use super::{Context, Room, RoomMatch, TurnMatch, millis, new_match, random_bits};
use crate::messages::{PeerId, Rejection};

/// The turn clock running out this many times in a row is a forfeit.
const MAX_TIMEOUTS: u8 = 3;

impl<R: Online> RoomMatch for TurnMatch<R> {
    type Kind = R;
    const UPDATE_INTERVAL: Duration = Duration::from_millis(100);

    fn seats(setup: &R::Setup) -> Result<u16, Rejection> {
        Ok(new_match::<R>(R::mode(setup), setup, 0)?.state().seats())
    }

    fn start(setup: &R::Setup, round: u32, context: &Context) -> Result<Self, Rejection> {
        Self::new(setup, round, random_bits(), context)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.ended_by.is_some()
    }

    fn state_for(&self, room: &Room<Self>, seat: Option<Seat>, now: Instant) -> parlor_net::TurnMatch<R> {
        let mut state =
            parlor_net::TurnMatch::new(self.round, self.step(), self.state.seen_by(seat).borrow().clone());
        state.turn_ms_left = room.turn_time_left(now).map(millis);
        state.ending = self.ending();
        state
    }

    fn handle_request(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<R>,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        match request {
            ToServer::Act { round, step, action, .. } => room.act(id, (round, step), action, context),
            _ => Err(Rejection::new(Reason::OutOfPlace, "this is a game of turns")),
        }
    }

    fn update_clocks(room: &mut Room<Self>, context: &mut Context) {
        if room.turn_time_left(context.now) == Some(Duration::ZERO) {
            room.time_out(context);
        }
    }

    fn restart_clock(&mut self, context: &Context) {
        self.turn_ends = context.config.turn_time.map(|time| context.now + time);
    }

    fn on_rejoin(&mut self, seat: Seat, context: &Context) {
        self.give_grace(seat, context);
    }

    fn on_player_left(room: &mut Room<Self>, seat: Seat, cause: EndingCause, context: &mut Context) {
        // With no match in play there is nothing to forfeit, but the others must still be told.
        if R::forfeit().is_none_or(|action| room.play(seat, action, cause, context).is_err()) {
            room.publish(&[], context);
        }
    }

    fn record(room: &Room<Self>) -> Option<String> {
        Some(room.record())
    }

    fn restore(record: &str, context: &Context) -> Result<Room<Self>, String> {
        Room::restore(record, context)
    }
}

impl<R: Online> Room<TurnMatch<R>> {
    fn act(
        &mut self,
        id: PeerId,
        (round, step): (u32, u32),
        action: R::Action,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let (Some(seat), Some(current)) = (self.seat_of(id), &self.current) else {
            return Err(Rejection::new(Reason::OutOfPlace, "you are not playing a match"));
        };
        if (round, step) != (current.round, current.step()) {
            let detail = format!("the table is at round {}, step {}", current.round, current.step());
            return Err(Rejection::new(Reason::Stale, detail));
        }
        self.play(seat, action, EndingCause::Played, context)?;
        self.players[seat.index()].timeouts = 0;
        Ok(())
    }

    /// None while the player to move is disconnected: it is then the rejoin time that counts.
    fn turn_time_left(&self, now: Instant) -> Option<Duration> {
        let current = self.match_in_play()?;
        self.players.get(current.state.to_move().index())?.peer()?;
        Some(current.turn_ends?.saturating_duration_since(now))
    }

    /// Carries out an action, and scores the match if that ends it.
    fn play(
        &mut self,
        seat: Seat,
        action: R::Action,
        cause: EndingCause,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let Some(current) = self.current.as_mut().filter(|current| current.ended_by.is_none()) else {
            return Err(Rejection::new(Reason::Illegal, "the match is over"));
        };
        let events = current.play(seat, action, cause, context)?;
        if current.ended_by.is_some() {
            for (player, n) in self.players.iter_mut().zip(0..) {
                player.score = player.score.saturating_add(current.state.points(Seat(n)));
            }
            tracing::info!(table = %self.code, round = current.round, ?cause, "a match ended");
        }
        self.publish(&events, context);
        Ok(())
    }

    fn time_out(&mut self, context: &mut Context) {
        let Some(current) = self.match_in_play() else { return };
        let seat = current.state.to_move();
        let default_move = current.state.on_timeout();
        let timeouts = &mut self.players[seat.index()].timeouts;
        *timeouts = timeouts.saturating_add(1);
        let default_move = default_move.filter(|_| *timeouts < MAX_TIMEOUTS);
        if default_move.is_none_or(|action| self.play(seat, action, EndingCause::Played, context).is_err())
            && let Some(forfeit) = R::forfeit()
        {
            self.play(seat, forfeit, EndingCause::OutOfTime, context).ok();
        }
    }
}
