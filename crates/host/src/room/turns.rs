//! What a turn-based table does with moves, with its turn clock, and with seats that nobody plays.

use std::borrow::Borrow;
use std::time::{Duration, Instant};

use parlor_core::Seat;
use parlor_net::protocol::ToServer;
use parlor_net::{EndingCause, Online, Reason};

use super::turn_match::{GRACE, TurnRecord};
use super::{Context, Player, Room, RoomMatch, TurnMatch, millis, new_match, random_bits};
use crate::messages::{PeerId, Rejection};

/// The turn clock running out this many times in a row is taken as going away.
const MAX_TIMEOUTS: u8 = 3;

impl<R: Online> RoomMatch for TurnMatch<R> {
    type Kind = R;
    type Record = TurnRecord<R>;
    const UPDATE_INTERVAL: Duration = Duration::from_millis(100);

    fn start(setup: &R::Setup, round: u32, context: &Context) -> Result<Self, Rejection> {
        Ok(Self::new(new_match(R::mode(setup), setup, random_bits())?, round, context))
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.ended_by.is_some()
    }

    fn has_overrun(&self) -> bool {
        self.is_too_long()
    }

    fn state_for(&self, room: &Room<Self>, seat: Option<Seat>, now: Instant) -> parlor_net::TurnMatch<R> {
        let seen = self.game.state().seen_by(seat).borrow().clone();
        let mut state = parlor_net::TurnMatch::new(self.round, self.step(), seen);
        state.to_move = self.to_move();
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
        let is_deserted = room.is_deserted();
        let is_bots_turn = room.bot_to_move().is_some();
        let Some(current) = &mut room.current else { return };
        if is_bots_turn {
            // Whoever takes the seat over gets a whole turn.
            current.turn_ends = context.config.turn_time.map(|time| context.now + time);
        }
        if is_deserted {
            return current.stand_still(context.now);
        }
        if let Some(events) = current.run_due_ticks(context) {
            room.take_stock(context);
            // Ticks alone are not stored: after a restart they run again, to the same effect.
            if room.is_over() { room.publish(&events, context) } else { room.broadcast(&events, context) }
        }
        if let Some(seat) = room.bot_to_move() {
            room.play_bot(seat, context);
        } else if room.turn_time_left(context.now) == Some(Duration::ZERO) {
            room.time_out(context);
        } else if let Some(current) = &mut room.current {
            current.bots.restart(context.now);
        }
    }

    fn restart_clock(&mut self, context: &Context) {
        self.stand_still(context.now);
        self.restart_turn(context);
    }

    fn on_rejoin(&mut self, seat: Seat, context: &Context) {
        self.give_grace(seat, context);
    }

    fn on_player_left(room: &mut Room<Self>, seat: Seat, cause: EndingCause, context: &mut Context) {
        if room.match_in_play().is_none() || room.bots_play_on() {
            room.publish(&[], context);
        } else {
            room.lose(seat, cause, context);
        }
    }

    fn record(&self) -> Result<TurnRecord<R>, String> {
        Ok(self.to_record())
    }

    fn restore(record: TurnRecord<R>, setup: &R::Setup, context: &Context) -> Result<Self, String> {
        Self::replay(record, setup, context)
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
        let (Some(seat), Some(current)) = (self.seat_of(id), &mut self.current) else {
            return Err(Rejection::new(Reason::OutOfPlace, "you are not playing a match"));
        };
        if (round, step) != (current.round, current.step()) {
            let detail = format!("the table is at round {}, step {}", current.round, current.step());
            return Err(Rejection::new(Reason::Stale, detail));
        }
        let events = current.play(seat, action, EndingCause::Played, context)?;
        current.bots.finishing.take_if(|finishing| *finishing == seat);
        self.players[seat.index()].timeouts = 0;
        self.take_stock(context);
        self.publish(&events, context);
        Ok(())
    }

    /// Whether the match goes on when a player has gone.
    fn bots_play_on(&self) -> bool {
        self.has_bots && R::forfeit().is_none()
    }

    /// The seat to move, if a bot plays it.
    fn bot_to_move(&self) -> Option<Seat> {
        let current = self.current.as_ref()?;
        let seat = current.to_move()?;
        let is_vacant = self.players.get(seat.index()).is_none_or(Player::is_gone);
        (is_vacant || current.bots.finishing == Some(seat)).then_some(seat)
    }

    /// None while a bot is to move, or a player who is disconnected: it is then the rejoin time that counts.
    fn turn_time_left(&self, now: Instant) -> Option<Duration> {
        let current = self.current.as_ref().filter(|_| self.bot_to_move().is_none())?;
        self.players.get(current.to_move()?.index())?.peer()?;
        Some(current.turn_ends?.saturating_duration_since(now))
    }

    /// Carries out an action that the server makes for a seat, and says whether the rules took it.
    fn play_for(&mut self, seat: Seat, action: R::Action, context: &mut Context) -> bool {
        let Some(current) = &mut self.current else { return false };
        let Ok(events) = current.play(seat, action, EndingCause::Played, context) else { return false };
        self.take_stock(context);
        self.publish(&events, context);
        true
    }

    fn play_bot(&mut self, seat: Seat, context: &mut Context) {
        let Some(current) = &mut self.current else { return };
        if current.bots.is_stuck(context.now) {
            tracing::warn!(game = R::GAME, table = %self.code, seat = seat.0, "a bot makes no move, and loses");
            self.lose(seat, EndingCause::OutOfTime, context);
        } else if let Some(action) = current.bots.decide(&current.game, seat, context.now) {
            self.play_for(seat, action, context);
        }
    }

    fn time_out(&mut self, context: &mut Context) {
        let bots_play_on = self.bots_play_on();
        let Some(current) = &mut self.current else { return };
        let Some(seat) = current.to_move() else { return };
        let timeouts = &mut self.players[seat.index()].timeouts;
        *timeouts = timeouts.saturating_add(1);
        let has_gone = *timeouts >= MAX_TIMEOUTS;
        let default_move = current.game.state().on_timeout().filter(|_| !has_gone);
        current.restart_turn(context);
        if default_move.is_some_and(|action| self.play_for(seat, action, context)) {
            return;
        }
        let bot_plays = if has_gone { bots_play_on } else { self.has_bots };
        match &mut self.current {
            Some(current) if bot_plays => {
                current.bots.finishing = Some(seat);
                self.presence_changed = true;
            }
            _ => self.lose(seat, EndingCause::OutOfTime, context),
        }
    }

    /// Ends the match against `seat`: by the rules' forfeit, or else by abandoning it.
    fn lose(&mut self, seat: Seat, cause: EndingCause, context: &mut Context) {
        let Some(current) = &mut self.current else { return };
        let events = R::forfeit().and_then(|action| current.play(seat, action, cause, context).ok());
        if current.ended_by.is_none() {
            current.abandon(seat, cause);
        }
        self.take_stock(context);
        self.publish(&events.unwrap_or_default(), context);
    }

    /// After a change to a match that was in play, scores it if it is over, and else sees to its turn.
    fn take_stock(&mut self, context: &Context) {
        let Some(current) = &mut self.current else { return };
        let to_move = current.to_move();
        current.bots.finishing.take_if(|finishing| Some(*finishing) != to_move);
        let mover = to_move.and_then(|seat| self.players.get(seat.index()));
        if mover.is_some_and(|player| player.timeouts >= MAX_TIMEOUTS) {
            // The others need not wait whole turns for someone who has gone, who can yet break in.
            current.turn_ends = current.turn_ends.min(Some(context.now + GRACE));
        }
        if current.game.is_over() {
            for (player, n) in self.players.iter_mut().zip(0..).filter(|(player, _)| !player.sat_out) {
                player.score = player.score.saturating_add(current.game.state().points(Seat(n)));
            }
        }
        if let Some(cause) = current.ended_by {
            tracing::info!(table = %self.code, round = current.round, ?cause, "a match ended");
        }
    }
}
