//! One table: its seats, its match and its clocks. It is told the time, and touches no socket.

mod deal;
mod record;

use std::borrow::Borrow;
use std::time::{Duration, Instant};

use parlor_engine::Seat;
use parlor_net::protocol::ToClient;
use parlor_net::{Code, EndingCause, Name, Online, Presence, Reason, Table, Token};

use self::deal::Deal;
use crate::Config;
use crate::post::{Batch, Change, Objection, Peer, PeerId};

const MOST_SPECTATORS: usize = 32;
/// The turn clock running out this many times in a row is a forfeit.
const MOST_TIMEOUTS: u8 = 3;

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
pub(crate) struct Room<R: Online> {
    code: Code,
    private: bool,
    setup: R::Setup,
    seats: usize,
    players: Vec<Player>,
    spectators: Vec<Peer>,
    deal: Option<Deal<R>>,
    /// When the record last changed.
    active_at: Instant,
    /// Whether somebody came or went since the table was last sent. That waits for the next sweep,
    /// so that coming and going cannot flood the others.
    has_gossip: bool,
}

impl<R: Online> Room<R> {
    pub(crate) fn new(code: Code, private: bool, setup: R::Setup, now: Instant) -> Result<Self, Objection> {
        let seats = deal::opening::<R>(&setup, 0)?.seats().into();
        let (players, spectators) = Default::default();
        Ok(Self {
            code,
            private,
            setup,
            seats,
            players,
            spectators,
            deal: None,
            active_at: now,
            has_gossip: false,
        })
    }

    pub(crate) fn code(&self) -> &Code {
        &self.code
    }

    pub(crate) fn setup(&self) -> &R::Setup {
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
    pub(crate) fn suits(&self, setup: &R::Setup) -> bool {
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

    /// Seats a player, and deals if that fills the table.
    pub(crate) fn sit(&mut self, player: Player, at: &mut Moment) -> Result<(), Objection> {
        if self.players.len() >= self.seats {
            return Err(Objection::new(Reason::Crowded, "this table is full"));
        }
        if self.players.len() + 1 == self.seats {
            self.deal_again(at)?;
        }
        if let Some(peer) = player.peer() {
            at.out.send(peer, &ToClient::<R>::Seated { token: player.token.clone() });
        }
        self.players.push(player);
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
            deal.welcome_back(seat, at);
        }
        self.has_gossip = true;
        at.out.send(peer, &ToClient::<R>::Seated { token: token.clone() });
        self.show(Some(seat), peer, &[], at);
        replaced
    }

    pub(crate) fn act(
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

    pub(crate) fn rematch(&mut self, id: PeerId, at: &mut Moment) -> Result<(), Objection> {
        let is_over = self.deal.as_ref().is_some_and(|deal| deal.ended_by.is_some());
        let Some(seat) = self.seat_of(id).filter(|_| is_over) else {
            return Err(Objection::new(Reason::OutOfPlace, "you have not finished a match"));
        };
        if self.players.iter().any(Player::has_left) {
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
        if self.turn_time_left(at.now) == Some(Duration::ZERO) {
            self.time_out(at);
        }
        if self.has_gossip {
            self.show_all(&[], at);
        }
        None
    }

    fn seat_of(&self, id: PeerId) -> Option<Seat> {
        self.peers().find(|(_, peer)| peer.id == id)?.0
    }

    fn live_deal(&self) -> Option<&Deal<R>> {
        self.deal.as_ref().filter(|deal| deal.ended_by.is_none())
    }

    /// None while the player to move is cut off: it is then the rejoin time that counts.
    fn turn_time_left(&self, now: Instant) -> Option<Duration> {
        let deal = self.live_deal()?;
        self.players.get(deal.state.to_move().index())?.peer()?;
        Some(deal.turn_ends?.saturating_duration_since(now))
    }

    fn deal_again(&mut self, at: &Moment) -> Result<(), Objection> {
        let round = self.deal.as_ref().map_or(1, |deal| deal.round.saturating_add(1));
        self.deal = Some(Deal::new(&self.setup, round, random_bits(), at)?);
        for player in &mut self.players {
            (player.wants_rematch, player.timeouts) = (false, 0);
        }
        tracing::debug!(table = %self.code, round, "dealt");
        Ok(())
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

    fn unseat(&mut self, seat: Seat, cause: EndingCause, at: &mut Moment) -> Token {
        let token = self.players[seat.index()].token.clone();
        self.players[seat.index()].whereabouts = Whereabouts::Left;
        if self.deal.is_none() {
            self.players.remove(seat.index());
        }
        // With no match in play there is nothing to forfeit, but the others must still be told.
        if self.play(seat, R::forfeit(), cause, at).is_err() {
            self.publish(&[], at);
        }
        token
    }

    /// Stores the table and tells everyone.
    fn publish(&mut self, events: &[R::Event], at: &mut Moment) {
        self.active_at = at.now;
        at.out.changes.push(Change { game: R::GAME, code: self.code.clone(), record: Some(self.record()) });
        self.show_all(events, at);
    }

    fn show_all(&mut self, events: &[R::Event], at: &mut Moment) {
        self.has_gossip = false;
        for (seat, peer) in self.peers() {
            self.show(seat, peer, events, at);
        }
    }

    fn show(&self, seat: Option<Seat>, peer: &Peer, events: &[R::Event], at: &mut Moment) {
        let player = |player: &Player| parlor_net::Player {
            name: player.name.clone(),
            score: player.score,
            wants_rematch: player.wants_rematch,
            presence: match player.whereabouts {
                Whereabouts::Here(_) => Presence::Here,
                Whereabouts::Away { until } => {
                    Presence::Away { ms_left: millis(until.saturating_duration_since(at.now)) }
                }
                Whereabouts::Left => Presence::Left,
            },
        };
        let table = Table::<R> {
            code: self.code.clone(),
            private: self.private,
            setup: self.setup.clone(),
            seat,
            players: self.players.iter().map(player).collect(),
            spectators: self.spectators.len() as u32,
            starts_in_ms: None,
            deal: self.deal.as_ref().map(|deal| parlor_net::Deal {
                round: deal.round,
                step: deal.step(),
                seen: deal.state.seen_by(seat).borrow().clone(),
                turn_ms_left: self.turn_time_left(at.now).map(millis),
                ending: deal.ending(),
            }),
        };
        at.out.send(peer, &ToClient::Table { table, events: events.to_vec() });
    }
}

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
