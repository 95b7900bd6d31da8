//! One table: its seats, its match and its clocks. It is given the time, and touches no socket.

mod live_match;
mod player;
mod record;
mod room_match;
mod seats;
mod starting;
mod subscriber;
mod turn_bots;
mod turn_match;
mod turns;

use std::time::{Duration, Instant};

use parlor_core::{Rules, Seat};
use parlor_net::protocol::ToClient;
use parlor_net::{Code, Kind, SetupOf, Table, Token};

pub(crate) use self::live_match::LiveMatch;
pub(crate) use self::player::Player;
use self::player::Status;
use self::room_match::new_match;
pub(crate) use self::room_match::{RoomMatch, RulesOf};
pub(crate) use self::seats::{LostSeat, MAX_SPECTATORS};
pub(crate) use self::turn_match::TurnMatch;
use crate::Config;
use crate::messages::{Batch, Peer, PeerId, Rejection, json};

/// A real-time table is updated in every tick, which is too often to broadcast changes of presence.
const PRESENCE_INTERVAL: Duration = Duration::from_millis(100);

/// What a room needs in order to act: the time, the limits, and somewhere to put the outcome.
pub(crate) struct Context<'a> {
    pub(crate) now: Instant,
    pub(crate) config: &'a Config,
    pub(crate) out: &'a mut Batch,
}

/// Bits from the system's generator.
pub(crate) fn random_bits() -> u64 {
    getrandom::u64().expect("the system's random generator worked when the server started")
}

#[derive(Debug)]
pub(crate) struct Room<P: RoomMatch> {
    code: Code,
    private: bool,
    setup: SetupOf<P::Kind>,
    /// The length of its JSON, which every record and every message of the table holds.
    setup_bytes: usize,
    seats: usize,
    has_bots: bool,
    /// By seat. With bots there may be fewer than seats.
    players: Vec<Player>,
    spectators: Vec<Peer>,
    /// The latest match, which may be over.
    current: Option<P>,
    /// When a real-time match starts without waiting for anyone else.
    starts_at: Option<Instant>,
    /// When the table last changed, or a player came or went.
    active_at: Instant,
    /// Whether presence or the start time changed since the table was last sent. The broadcast waits
    /// for the next update, so that a client cannot flood the others by reconnecting.
    presence_changed: bool,
    broadcast_at: Instant,
}

impl<P: RoomMatch> Room<P> {
    pub(crate) fn new(
        code: Code,
        private: bool,
        setup: SetupOf<P::Kind>,
        now: Instant,
    ) -> Result<Self, Rejection> {
        let seats = new_match::<RulesOf<P>>(P::Kind::mode_of(&setup), &setup, 0)?.state().seats().into();
        Ok(Self {
            code,
            private,
            has_bots: P::Kind::has_bots(&setup),
            setup_bytes: json(&setup).len(),
            setup,
            seats,
            players: Vec::new(),
            spectators: Vec::new(),
            current: None,
            starts_at: None,
            active_at: now,
            presence_changed: false,
            broadcast_at: now,
        })
    }

    pub(crate) fn code(&self) -> &Code {
        &self.code
    }

    pub(crate) fn setup(&self) -> &SetupOf<P::Kind> {
        &self.setup
    }

    pub(crate) fn setup_bytes(&self) -> usize {
        self.setup_bytes
    }

    pub(crate) fn is_anyone_away(&self) -> bool {
        self.players.iter().any(Player::is_away)
    }

    /// The tokens that still hold a seat.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.players.iter().filter(|player| !player.has_left()).map(|player| &player.token)
    }

    /// Everyone who is connected, and their seat.
    pub(crate) fn peers(&self) -> impl Iterator<Item = (Option<Seat>, &Peer)> {
        let seated =
            self.players.iter().zip(0..).filter_map(|(player, n)| Some((Some(Seat(n)), player.peer()?)));
        seated.chain(self.spectators.iter().map(|peer| (None, peer)))
    }

    pub(crate) fn is_public_and_waiting(&self) -> bool {
        !self.private && self.current.is_none()
    }

    /// Whether a quick match for `setup` belongs here. Nobody is paired with someone who is disconnected.
    pub(crate) fn accepts_quick_match(&self, setup: &SetupOf<P::Kind>) -> bool {
        self.is_public_and_waiting() && self.players.iter().all(Player::is_here) && self.setup == *setup
    }

    /// Whether its one player waits for a quick match, and could as well wait elsewhere.
    pub(crate) fn has_lone_waiting_player(&self) -> bool {
        self.is_public_and_waiting() && self.players.len() == 1
    }

    pub(crate) fn is_abandoned(&self) -> bool {
        self.players.iter().all(Player::has_left)
    }

    /// Whether it is time to clear the table away.
    pub(crate) fn is_finished(&self, context: &Context) -> bool {
        let is_idle = match self.match_in_play() {
            Some(current) if current.has_overrun() => return true,
            Some(_) => self.players.iter().all(Player::is_gone),
            None => true,
        };
        self.is_abandoned() || (is_idle && context.now >= self.active_at + context.config.idle_time)
    }

    /// Since when nobody has been there, if that is longer than the rejoin time. Such a table is kept only
    /// while there is room for it.
    pub(crate) fn spare_since(&self, context: &Context) -> Option<Instant> {
        let is_spare = self.is_deserted() && context.now >= self.active_at + context.config.rejoin_time;
        is_spare.then_some(self.active_at)
    }

    /// Acts on whichever timers have run out, and returns a seat that was lost by that, if any.
    pub(crate) fn update(&mut self, context: &mut Context) -> Option<LostSeat> {
        let lost = self.drop_overdue(context);
        if self.start_if_due(context) {
            self.publish(&[], context);
        }
        P::update_clocks(self, context);
        if self.presence_changed && (!P::IS_REAL_TIME || context.now >= self.broadcast_at + PRESENCE_INTERVAL)
        {
            self.broadcast(&[], context);
        }
        lost
    }

    /// Gives every countdown its whole time again.
    pub(crate) fn restart_clocks(&mut self, context: &Context) {
        let afresh = self.wait_until(context);
        for player in &mut self.players {
            if let Status::Away { until } = &mut player.status {
                *until = afresh.max(*until);
            }
        }
        if let Some(current) = &mut self.current {
            current.restart_clock(context);
        }
        self.starts_at = None;
        self.active_at = context.now;
        self.presence_changed = true;
    }

    fn seat_of(&self, id: PeerId) -> Option<Seat> {
        self.peers().find(|(_, peer)| peer.id == id)?.0
    }

    fn match_in_play(&self) -> Option<&P> {
        self.current.as_ref().filter(|current| !current.is_over())
    }

    fn is_over(&self) -> bool {
        self.current.as_ref().is_some_and(P::is_over)
    }

    /// Whether no player is connected.
    fn is_deserted(&self) -> bool {
        !self.players.iter().any(Player::is_here)
    }

    /// Stores a table of turns, and sends any table to everyone.
    fn publish(&mut self, events: &[<P::Kind as Kind>::TableEvent], context: &mut Context) {
        self.active_at = context.now;
        if !P::IS_REAL_TIME {
            self.store(context);
        }
        self.broadcast(events, context);
    }

    fn broadcast(&mut self, events: &[<P::Kind as Kind>::TableEvent], context: &mut Context) {
        self.presence_changed = false;
        self.broadcast_at = context.now;
        for (seat, peer) in self.peers() {
            self.send_table(seat, peer, events, context);
        }
    }

    fn send_table(
        &self,
        seat: Option<Seat>,
        peer: &Peer,
        events: &[<P::Kind as Kind>::TableEvent],
        context: &mut Context,
    ) {
        context.out.send(peer, &ToClient::table(self.table_for(seat, context.now), events.to_vec()));
    }

    fn table_for(&self, seat: Option<Seat>, now: Instant) -> Table<P::Kind> {
        let mut table = Table::new(self.code.clone(), self.setup.clone());
        table.private = self.private;
        table.seat = seat;
        table.spectators = self.spectators.len() as u32;
        table.players = self.players.iter().map(|player| player.public(now)).collect();
        table.deal = self.current.as_ref().map(|current| current.state_for(self, seat, now));
        table.starts_in_ms = self.starts_at.map(|start| millis(start.saturating_duration_since(now)));
        table
    }
}

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
