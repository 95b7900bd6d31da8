//! One table: its seats, its match and its clocks. It is told the time, and touches no socket.

mod bout;
mod deal;
mod play;
mod record;
mod turns;
mod viewer;

use std::time::{Duration, Instant};

use parlor_engine::{Rules, Seat};
use parlor_net::protocol::ToClient;
use parlor_net::{Code, EndingCause, Kind, Name, Presence, Reason, SetupOf, Table, Token};

pub(crate) use self::bout::Bout;
pub(crate) use self::deal::Deal;
use self::play::opening;
pub(crate) use self::play::{Play, RulesOf};
use crate::Config;
use crate::post::{Batch, Change, Objection, Peer, PeerId};

const MOST_SPECTATORS: usize = 32;
/// A real-time table is swept in every tick, which is too often to tell of comings and goings.
const GOSSIP_GAP: Duration = Duration::from_millis(100);

/// What a room needs in order to act: the time, the limits, and somewhere to put the outcome.
pub(crate) struct Moment<'a> {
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
    whereabouts: Whereabouts,
}

#[derive(Debug)]
enum Whereabouts {
    Here(Peer),
    Away { until: Instant },
    Left,
}

impl Player {
    pub(crate) fn new(name: Name, token: Token, peer: Peer) -> Self {
        Self {
            name,
            token,
            score: 0,
            wants_rematch: false,
            timeouts: 0,
            whereabouts: Whereabouts::Here(peer),
        }
    }

    fn peer(&self) -> Option<&Peer> {
        if let Whereabouts::Here(peer) = &self.whereabouts { Some(peer) } else { None }
    }

    fn has_left(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Left)
    }
}

#[derive(Debug)]
pub(crate) struct Room<P: Play> {
    code: Code,
    private: bool,
    setup: SetupOf<P::Kind>,
    seats: usize,
    players: Vec<Player>,
    spectators: Vec<Peer>,
    deal: Option<P>,
    /// When a real-time match starts without waiting for anyone else.
    starts_at: Option<Instant>,
    /// When the table last changed.
    active_at: Instant,
    /// Whether somebody came or went since the table was last sent. That waits for the next sweep,
    /// so that coming and going cannot flood the others.
    has_gossip: bool,
    shown_at: Instant,
}

impl<P: Play> Room<P> {
    pub(crate) fn new(
        code: Code,
        private: bool,
        setup: SetupOf<P::Kind>,
        now: Instant,
    ) -> Result<Self, Objection> {
        let seats = P::seats(&setup)?.into();
        let (players, spectators) = Default::default();
        Ok(Self {
            code,
            private,
            setup,
            seats,
            players,
            spectators,
            deal: None,
            starts_at: None,
            active_at: now,
            has_gossip: false,
            shown_at: now,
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
        !self.private && self.deal.is_none()
    }

    /// Whether a quick match for `setup` belongs here. Nobody is paired with someone who is cut off.
    pub(crate) fn suits(&self, setup: &SetupOf<P::Kind>) -> bool {
        let are_all_here = self.players.iter().all(|player| player.peer().is_some());
        self.is_public_and_waiting() && self.setup == *setup && are_all_here
    }

    /// Whether its one player waits for a quick match, and could as well wait elsewhere.
    pub(crate) fn is_lonely(&self) -> bool {
        self.is_public_and_waiting() && self.players.len() == 1
    }

    pub(crate) fn is_deserted(&self) -> bool {
        self.players.iter().all(Player::has_left)
    }

    pub(crate) fn is_idle(&self, at: &Moment) -> bool {
        self.live_deal().is_none() && at.now >= self.active_at + at.config.idle_time
    }

    /// Seats a player, and deals if that fills the table. In real time, a latecomer takes a bot's seat.
    pub(crate) fn sit(&mut self, player: Player, at: &mut Moment) -> Result<(), Objection> {
        let vacancy = self.players.iter().position(|player| P::IS_REAL_TIME && player.has_left());
        if vacancy.is_none() && self.players.len() >= self.seats {
            return Err(Objection::new(Reason::Crowded, "this table is full"));
        }
        if self.deal.is_none() && self.players.len() + 1 == self.seats {
            self.deal_again(at)?;
        }
        if let Some(peer) = player.peer() {
            at.out.send(peer, &ToClient::<P::Kind>::seated(player.token.clone()));
        }
        match vacancy {
            Some(index) => self.players[index] = player,
            None => self.players.push(player),
        }
        self.publish(&[], at);
        Ok(())
    }

    pub(crate) fn watch(&mut self, peer: &Peer, at: &mut Moment) -> Result<(), Objection> {
        if self.spectators.len() >= MOST_SPECTATORS {
            return Err(Objection::new(
                Reason::Crowded,
                "this table has all the spectators that it can take",
            ));
        }
        self.spectators.push(peer.clone());
        self.has_gossip = true;
        self.show(None, peer, &[], at);
        Ok(())
    }

    /// Gives the token's seat to `peer`, and returns whichever connection had it until now.
    pub(crate) fn rejoin(&mut self, token: &Token, peer: &Peer, at: &mut Moment) -> Option<Peer> {
        let index = self.players.iter().position(|player| player.token == *token)?;
        let seat = Seat(index as u16);
        let replaced = self.players[index].peer().cloned();
        self.players[index].whereabouts = Whereabouts::Here(peer.clone());
        if let Some(deal) = &mut self.deal {
            replaced.iter().for_each(|peer| deal.forget(peer.id));
            deal.welcome_back(seat, at);
        }
        self.has_gossip = true;
        at.out.send(peer, &ToClient::<P::Kind>::seated(token.clone()));
        self.show(Some(seat), peer, &[], at);
        replaced
    }

    pub(crate) fn rematch(&mut self, id: PeerId, at: &mut Moment) -> Result<(), Objection> {
        let is_over = self.deal.as_ref().is_some_and(P::is_over);
        let Some(seat) = self.seat_of(id).filter(|_| is_over) else {
            return Err(Objection::new(Reason::OutOfPlace, "you have not finished a match"));
        };
        if !P::IS_REAL_TIME && self.players.iter().any(Player::has_left) {
            return Err(Objection::new(Reason::OutOfPlace, "a player has left"));
        }
        if std::mem::replace(&mut self.players[seat.index()].wants_rematch, true) {
            return Err(Objection::new(Reason::Stale, "you have asked already"));
        }
        if self.players.iter().all(|player| player.wants_rematch) {
            self.deal_again(at)?;
        }
        self.publish(&[], at);
        Ok(())
    }

    /// The connection has ended. A player's seat is kept for a while.
    pub(crate) fn disconnect(&mut self, id: PeerId, at: &mut Moment) {
        if let Some(seat) = self.seat_of(id) {
            self.players[seat.index()].whereabouts =
                Whereabouts::Away { until: at.now + at.config.rejoin_time };
        }
        self.deal.iter_mut().for_each(|deal| deal.forget(id));
        self.spectators.retain(|peer| peer.id != id);
        self.has_gossip = true;
    }

    /// Lets a player or spectator go for good, and returns the token that no longer holds a seat.
    pub(crate) fn leave(&mut self, id: PeerId, at: &mut Moment) -> Option<Token> {
        let seat = self.seat_of(id);
        self.disconnect(id, at);
        Some(self.unseat(seat?, EndingCause::Left, at))
    }

    /// Does what the clocks say, and returns a token that no longer holds a seat, if any.
    pub(crate) fn sweep(&mut self, at: &mut Moment) -> Option<Token> {
        let absences = self.players.iter().zip(0..).filter_map(|(player, n)| match player.whereabouts {
            Whereabouts::Away { until } => Some((until, Seat(n))),
            Whereabouts::Here(_) | Whereabouts::Left => None,
        });
        if let Some((_, seat)) = absences.min().filter(|&(until, _)| at.now >= until) {
            return Some(self.unseat(seat, EndingCause::Dropped, at));
        }
        P::keep_time(self, at);
        if self.has_gossip && (!P::IS_REAL_TIME || at.now >= self.shown_at + GOSSIP_GAP) {
            self.show_all(&[], at);
        }
        None
    }

    fn seat_of(&self, id: PeerId) -> Option<Seat> {
        self.peers().find(|(_, peer)| peer.id == id)?.0
    }

    fn live_deal(&self) -> Option<&P> {
        self.deal.as_ref().filter(|deal| !deal.is_over())
    }

    fn deal_again(&mut self, at: &Moment) -> Result<(), Objection> {
        let round = self.deal.as_ref().map_or(1, |deal| deal.round().saturating_add(1));
        (self.deal, self.starts_at) = (Some(P::start(&self.setup, round, at)?), None);
        for player in &mut self.players {
            (player.wants_rematch, player.timeouts) = (false, 0);
        }
        tracing::debug!(table = %self.code, round, "dealt");
        Ok(())
    }

    fn unseat(&mut self, seat: Seat, cause: EndingCause, at: &mut Moment) -> Token {
        let token = self.players[seat.index()].token.clone();
        self.players[seat.index()].whereabouts = Whereabouts::Left;
        if self.deal.is_none() {
            self.players.remove(seat.index());
        }
        P::lose_player(self, seat, cause, at);
        token
    }

    /// Stores the table and tells everyone.
    fn publish(&mut self, events: &[<P::Kind as Kind>::Told], at: &mut Moment) {
        self.active_at = at.now;
        if let Some(record) = P::record(self) {
            at.out.changes.push(Change {
                game: RulesOf::<P>::GAME,
                code: self.code.clone(),
                record: Some(record),
            });
        }
        self.show_all(events, at);
    }

    fn show_all(&mut self, events: &[<P::Kind as Kind>::Told], at: &mut Moment) {
        (self.has_gossip, self.shown_at) = (false, at.now);
        for (seat, peer) in self.peers() {
            self.show(seat, peer, events, at);
        }
    }

    fn show(&self, seat: Option<Seat>, peer: &Peer, events: &[<P::Kind as Kind>::Told], at: &mut Moment) {
        let player = |player: &Player| {
            let mut shown = parlor_net::Player::new(player.name.clone());
            (shown.score, shown.wants_rematch) = (player.score, player.wants_rematch);
            shown.presence = match player.whereabouts {
                Whereabouts::Here(_) => Presence::Here,
                Whereabouts::Away { until } => {
                    Presence::Away { ms_left: millis(until.saturating_duration_since(at.now)) }
                }
                Whereabouts::Left => Presence::Left,
            };
            shown
        };
        let mut table = Table::<P::Kind>::new(self.code.clone(), self.setup.clone());
        (table.private, table.seat, table.spectators) = (self.private, seat, self.spectators.len() as u32);
        table.players = self.players.iter().map(player).collect();
        table.deal = self.deal.as_ref().map(|deal| deal.shown(self, seat, at.now));
        table.starts_in_ms = self.starts_at.map(|start| millis(start.saturating_duration_since(at.now)));
        at.out.send(peer, &ToClient::table(table, events.to_vec()));
    }
}

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
