//! What a table of turns does with moves and with its turn clock.

use std::borrow::Borrow;
use std::time::{Duration, Instant};

use parlor_engine::Seat;
use parlor_net::protocol::ToServer;
use parlor_net::{EndingCause, Online, Reason};

use super::{Deal, Moment, Play, Room, millis, opening, random_bits};
use crate::post::{Objection, PeerId};

/// The turn clock running out this many times in a row is a forfeit.
const MOST_TIMEOUTS: u8 = 3;

impl<R: Online> Play for Deal<R> {
    type Kind = R;
    const SWEEP_EVERY: Duration = Duration::from_millis(100);
    const IS_REAL_TIME: bool = false;

    fn seats(setup: &R::Setup) -> Result<u16, Objection> {
        Ok(opening::<R>(R::mode(setup), setup, 0)?.state().seats())
    }

    fn start(setup: &R::Setup, round: u32, at: &Moment) -> Result<Self, Objection> {
        Self::new(setup, round, random_bits(), at)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn is_over(&self) -> bool {
        self.ended_by.is_some()
    }

    fn shown(&self, room: &Room<Self>, seat: Option<Seat>, now: Instant) -> parlor_net::Deal<R> {
        let mut shown =
            parlor_net::Deal::new(self.round, self.step(), self.state.seen_by(seat).borrow().clone());
        (shown.turn_ms_left, shown.ending) = (room.turn_time_left(now).map(millis), self.ending());
        shown
    }

    fn answer(
        room: &mut Room<Self>,
        id: PeerId,
        request: ToServer<R>,
        at: &mut Moment,
    ) -> Result<(), Objection> {
        match request {
            ToServer::Act { round, step, action, .. } => room.act(id, (round, step), action, at),
            _ => Err(Objection::new(Reason::OutOfPlace, "this is a game of turns")),
        }
    }

    fn keep_time(room: &mut Room<Self>, at: &mut Moment) {
        if room.turn_time_left(at.now) == Some(Duration::ZERO) {
            room.time_out(at);
        }
    }

    fn welcome_back(&mut self, seat: Seat, at: &Moment) {
        self.give_grace(seat, at);
    }

    fn lose_player(room: &mut Room<Self>, seat: Seat, cause: EndingCause, at: &mut Moment) {
        // With no match in play there is nothing to forfeit, but the others must still be told.
        if room.play(seat, R::forfeit(), cause, at).is_err() {
            room.publish(&[], at);
        }
    }

    fn record(room: &Room<Self>) -> Option<String> {
        Some(room.record())
    }

    fn restore(record: &str, at: &Moment) -> Result<Room<Self>, String> {
        Room::restore(record, at)
    }
}

impl<R: Online> Room<Deal<R>> {
    fn act(
        &mut self,
        id: PeerId,
        (round, step): (u32, u32),
        action: R::Action,
        at: &mut Moment,
    ) -> Result<(), Objection> {
        let (Some(seat), Some(deal)) = (self.seat_of(id), &self.deal) else {
            return Err(Objection::new(Reason::OutOfPlace, "you are not playing a match"));
        };
        if (round, step) != (deal.round, deal.step()) {
            let detail = format!("the table is at round {}, step {}", deal.round, deal.step());
            return Err(Objection::new(Reason::Stale, detail));
        }
        self.play(seat, action, EndingCause::Played, at)?;
        self.players[seat.index()].timeouts = 0;
        Ok(())
    }

    /// None while the player to move is cut off: it is then the rejoin time that counts.
    fn turn_time_left(&self, now: Instant) -> Option<Duration> {
        let deal = self.live_deal()?;
        self.players.get(deal.state.to_move().index())?.peer()?;
        Some(deal.turn_ends?.saturating_duration_since(now))
    }

    /// Carries out an action, and scores the match if that ends it.
    fn play(
        &mut self,
        seat: Seat,
        action: R::Action,
        cause: EndingCause,
        at: &mut Moment,
    ) -> Result<(), Objection> {
        let Some(deal) = self.deal.as_mut().filter(|deal| deal.ended_by.is_none()) else {
            return Err(Objection::new(Reason::Illegal, "the match is over"));
        };
        let events = deal.play(seat, action, cause, at)?;
        if deal.ended_by.is_some() {
            for (player, n) in self.players.iter_mut().zip(0..) {
                player.score = player.score.saturating_add(deal.state.points(Seat(n)));
            }
            tracing::info!(table = %self.code, round = deal.round, ?cause, "a match ended");
        }
        self.publish(&events, at);
        Ok(())
    }

    fn time_out(&mut self, at: &mut Moment) {
        let Some(deal) = self.live_deal() else { return };
        let (seat, stand_in) = (deal.state.to_move(), deal.state.on_timeout());
        let timeouts = &mut self.players[seat.index()].timeouts;
        *timeouts = timeouts.saturating_add(1);
        let stand_in = stand_in.filter(|_| *timeouts < MOST_TIMEOUTS);
        if stand_in.is_none_or(|action| self.play(seat, action, EndingCause::Played, at).is_err()) {
            self.play(seat, R::forfeit(), EndingCause::OutOfTime, at).ok();
        }
    }
}
