//! One table: its seats, its match and its clocks. It is given the time, and touches no socket.

mod live_match;
mod record;
mod room_match;
mod subscriber;
mod turn_match;
mod turns;

use std::time::{Duration, Instant};

use parlor_core::{Rules, Seat};
use parlor_net::protocol::ToClient;
use parlor_net::{Code, EndingCause, Kind, Name, Presence, Reason, SetupOf, Table, Token};

pub(crate) use self::live_match::LiveMatch;
use self::room_match::new_match;
pub(crate) use self::room_match::{RoomMatch, RulesOf};
pub(crate) use self::turn_match::TurnMatch;
use crate::Config;
use crate::messages::{Batch, Change, Peer, PeerId, Rejection};

pub(crate) const MAX_SPECTATORS: usize = 32;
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
pub(crate) struct Player {
    name: Name,
    token: Token,
    score: u32,
    wants_rematch: bool,
    timeouts: u8,
    status: PlayerStatus,
}

#[derive(Debug)]
enum PlayerStatus {
    Here(Peer),
    Away { until: Instant },
    Left,
}

impl Player {
    pub(crate) fn new(name: Name, token: Token, peer: Peer) -> Self {
        Self { name, token, score: 0, wants_rematch: false, timeouts: 0, status: PlayerStatus::Here(peer) }
    }

    fn peer(&self) -> Option<&Peer> {
        if let PlayerStatus::Here(peer) = &self.status { Some(peer) } else { None }
    }

    fn has_left(&self) -> bool {
        matches!(self.status, PlayerStatus::Left)
    }
}

#[derive(Debug)]
pub(crate) struct Room<P: RoomMatch> {
    code: Code,
    private: bool,
    setup: SetupOf<P::Kind>,
    seats: usize,
    players: Vec<Player>,
    spectators: Vec<Peer>,
    /// The latest match, which may be over.
    current: Option<P>,
    /// When a real-time match starts without waiting for anyone else.
    starts_at: Option<Instant>,
    /// When the table last changed.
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
        let seats = P::seats(&setup)?.into();
        Ok(Self {
            code,
            private,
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
        let are_all_here = self.players.iter().all(|player| player.peer().is_some());
        self.is_public_and_waiting() && self.setup == *setup && are_all_here
    }

    /// Whether its one player waits for a quick match, and could as well wait elsewhere.
    pub(crate) fn has_lone_waiting_player(&self) -> bool {
        self.is_public_and_waiting() && self.players.len() == 1
    }

    pub(crate) fn is_abandoned(&self) -> bool {
        self.players.iter().all(Player::has_left)
    }

    pub(crate) fn is_idle(&self, context: &Context) -> bool {
        self.match_in_play().is_none() && context.now >= self.active_at + context.config.idle_time
    }

    /// Seats a player, and starts the match if that fills the table. In real time, a latecomer takes a
    /// bot's seat.
    pub(crate) fn sit(&mut self, player: Player, context: &mut Context) -> Result<(), Rejection> {
        let vacancy = self.players.iter().position(|player| P::IS_REAL_TIME && player.has_left());
        if vacancy.is_none() && self.players.len() >= self.seats {
            return Err(Rejection::new(Reason::Crowded, "this table is full"));
        }
        if self.current.is_none() && self.players.len() + 1 == self.seats {
            self.start_match(context)?;
        }
        if let Some(peer) = player.peer() {
            context.out.send(peer, &ToClient::<P::Kind>::seated(player.token.clone()));
        }
        match vacancy {
            Some(index) => self.players[index] = player,
            None => self.players.push(player),
        }
        self.publish(&[], context);
        Ok(())
    }

    pub(crate) fn watch(&mut self, peer: &Peer, context: &mut Context) -> Result<(), Rejection> {
        if self.spectators.len() >= MAX_SPECTATORS {
            return Err(Rejection::new(
                Reason::Crowded,
                "this table has all the spectators that it can take",
            ));
        }
        self.spectators.push(peer.clone());
        self.presence_changed = true;
        self.send_table(None, peer, &[], context);
        Ok(())
    }

    /// Gives the token's seat to `peer`, and returns whichever connection had it until now.
    pub(crate) fn rejoin(&mut self, token: &Token, peer: &Peer, context: &mut Context) -> Option<Peer> {
        let index = self.players.iter().position(|player| player.token == *token)?;
        let seat = Seat(index as u16);
        let replaced = self.players[index].peer().cloned();
        self.players[index].status = PlayerStatus::Here(peer.clone());
        if let Some(current) = &mut self.current {
            if let Some(peer) = &replaced {
                current.on_disconnect(peer.id);
            }
            current.on_rejoin(seat, context);
        }
        self.presence_changed = true;
        context.out.send(peer, &ToClient::<P::Kind>::seated(token.clone()));
        self.send_table(Some(seat), peer, &[], context);
        replaced
    }

    pub(crate) fn rematch(&mut self, id: PeerId, context: &mut Context) -> Result<(), Rejection> {
        let is_over = self.current.as_ref().is_some_and(P::is_over);
        let Some(seat) = self.seat_of(id).filter(|_| is_over) else {
            return Err(Rejection::new(Reason::OutOfPlace, "you have not finished a match"));
        };
        if !P::IS_REAL_TIME && self.players.iter().any(Player::has_left) {
            return Err(Rejection::new(Reason::OutOfPlace, "a player has left"));
        }
        if std::mem::replace(&mut self.players[seat.index()].wants_rematch, true) {
            return Err(Rejection::new(Reason::Stale, "you have asked already"));
        }
        if self.players.iter().all(|player| player.wants_rematch) {
            self.start_match(context)?;
        }
        self.publish(&[], context);
        Ok(())
    }

    /// The connection has ended. A player's seat is kept for a while.
    pub(crate) fn disconnect(&mut self, id: PeerId, context: &mut Context) {
        if let Some(seat) = self.seat_of(id) {
            self.players[seat.index()].status =
                PlayerStatus::Away { until: context.now + context.config.rejoin_time };
        }
        if let Some(current) = &mut self.current {
            current.on_disconnect(id);
        }
        self.spectators.retain(|peer| peer.id != id);
        self.presence_changed = true;
    }

    /// Lets a player or spectator go for good, and returns the token that no longer holds a seat.
    pub(crate) fn leave(&mut self, id: PeerId, context: &mut Context) -> Option<Token> {
        let seat = self.seat_of(id);
        self.disconnect(id, context);
        Some(self.unseat(seat?, EndingCause::Left, context))
    }

    /// Acts on whichever timers have run out, and returns a token that no longer holds a seat, if any.
    pub(crate) fn update(&mut self, context: &mut Context) -> Option<Token> {
        let absences = self.players.iter().zip(0..).filter_map(|(player, n)| match player.status {
            PlayerStatus::Away { until } => Some((until, Seat(n))),
            PlayerStatus::Here(_) | PlayerStatus::Left => None,
        });
        if let Some((_, seat)) = absences.min().filter(|&(until, _)| context.now >= until) {
            return Some(self.unseat(seat, EndingCause::Dropped, context));
        }
        P::update_clocks(self, context);
        if self.presence_changed && (!P::IS_REAL_TIME || context.now >= self.broadcast_at + PRESENCE_INTERVAL)
        {
            self.broadcast(&[], context);
        }
        None
    }

    /// Gives every countdown its whole time again.
    pub(crate) fn restart_clocks(&mut self, context: &Context) {
        for player in &mut self.players {
            if let PlayerStatus::Away { until } = &mut player.status {
                *until = context.now + context.config.rejoin_time;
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

    fn start_match(&mut self, context: &Context) -> Result<(), Rejection> {
        let round = self.current.as_ref().map_or(1, |current| current.round().saturating_add(1));
        self.current = Some(P::start(&self.setup, round, context)?);
        self.starts_at = None;
        for player in &mut self.players {
            player.wants_rematch = false;
            player.timeouts = 0;
        }
        tracing::debug!(table = %self.code, round, "dealt");
        Ok(())
    }

    fn unseat(&mut self, seat: Seat, cause: EndingCause, context: &mut Context) -> Token {
        let token = self.players[seat.index()].token.clone();
        self.players[seat.index()].status = PlayerStatus::Left;
        if self.current.is_none() {
            self.players.remove(seat.index());
        }
        P::on_player_left(self, seat, cause, context);
        token
    }

    /// Stores the table and sends it to everyone.
    fn publish(&mut self, events: &[<P::Kind as Kind>::TableEvent], context: &mut Context) {
        self.active_at = context.now;
        if let Some(record) = P::record(self) {
            context.out.changes.push(Change {
                game: RulesOf::<P>::GAME,
                code: self.code.clone(),
                record: Some(record),
            });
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
        let player = |player: &Player| {
            let mut public = parlor_net::Player::new(player.name.clone());
            public.score = player.score;
            public.wants_rematch = player.wants_rematch;
            public.presence = match player.status {
                PlayerStatus::Here(_) => Presence::Here,
                PlayerStatus::Away { until } => {
                    Presence::Away { ms_left: millis(until.saturating_duration_since(context.now)) }
                }
                PlayerStatus::Left => Presence::Left,
            };
            public
        };
        let mut table = Table::<P::Kind>::new(self.code.clone(), self.setup.clone());
        table.private = self.private;
        table.seat = seat;
        table.spectators = self.spectators.len() as u32;
        table.players = self.players.iter().map(player).collect();
        table.deal = self.current.as_ref().map(|current| current.state_for(self, seat, context.now));
        table.starts_in_ms = self.starts_at.map(|start| millis(start.saturating_duration_since(context.now)));
        context.out.send(peer, &ToClient::table(table, events.to_vec()));
    }
}

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
