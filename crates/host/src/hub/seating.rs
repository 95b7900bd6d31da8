//! Takes clients from the lobby to a table, and back.

use std::time::Instant;

use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{Code, Name, Reason, Token};

use super::Hub;
use crate::guard::{Activity, Source};
use crate::messages::{Outgoing, Peer, Rejection};
use crate::room::{Context, LostSeat, MAX_SPECTATORS, Player, Room, RoomMatch, random_bits};

impl<P: RoomMatch> Hub<P> {
    /// Takes a client from the lobby to the table that they ask for.
    pub(super) fn enter_table(
        &mut self,
        peer: &Peer,
        name: Name,
        source: Source,
        request: ToServer<P::Kind>,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let code = match request {
            ToServer::QuickMatch { setup, .. } => {
                let code = match self.find_waiting(&setup) {
                    Some(code) => code,
                    None => self.open(false, setup, source, context)?,
                };
                self.sit(code, peer, name, new_token(), context)?
            }
            ToServer::Create { setup, .. } => {
                let code = self.open(true, setup, source, context)?;
                self.sit(code, peer, name, new_token(), context)?
            }
            ToServer::Join { code, .. } => {
                self.try_code(&code, source, context.now)?;
                self.sit(code, peer, name, new_token(), context)?
            }
            ToServer::Watch { code, .. } => {
                self.try_code(&code, source, context.now)?;
                self.guard.ask_to_watch(
                    source,
                    self.spectators_from(source, &code),
                    MAX_SPECTATORS,
                    context.now,
                )?;
                self.room(&code)?.watch(peer, context)?;
                code
            }
            ToServer::Rejoin { token, .. } => match self.seats.get(&token) {
                Some(code) => self.rejoin(code.clone(), peer, name, token, context)?,
                None => return Err(self.refuse_token(peer, source, &token, context)),
            },
            _ => return Err(Rejection::new(Reason::OutOfPlace, "you are not at a table")),
        };
        if let Some(client) = self.clients.get_mut(&peer.id) {
            client.table = Some(code);
        }
        Ok(())
    }

    /// Checks a code that a client gave, unless their address has given too many wrong ones.
    fn try_code(&mut self, code: &Code, source: Source, now: Instant) -> Result<(), Rejection> {
        self.guard.ask_for_code(source, now)?;
        let found = self.room(code).map(|room| room.setup_bytes());
        let bytes = found.inspect_err(|_| self.guard.count_wrong_code(source, now))?;
        self.guard.ask_to(Activity::Enter, source, bytes, now)
    }

    fn spectators_from(&self, source: Source, code: &Code) -> usize {
        let peers = self.rooms.get(code).into_iter().flat_map(Room::peers);
        let spectators = peers.filter(|(seat, _)| seat.is_none());
        spectators
            .filter_map(|(_, peer)| self.clients.get(&peer.id))
            .filter(|client| client.source == source)
            .count()
    }

    pub(super) fn sit(
        &mut self,
        code: Code,
        peer: &Peer,
        name: Name,
        token: Token,
        context: &mut Context,
    ) -> Result<Code, Rejection> {
        if let Some(lost) = self.room(&code)?.sit(Player::new(name, token.clone(), peer.clone()), context)? {
            self.lose_seat(lost, context.now);
        }
        self.seats.insert(token, code.clone());
        Ok(code)
    }

    pub(super) fn lose_seat(&mut self, lost: LostSeat, now: Instant) {
        self.seats.remove(&lost.token);
        self.lost_seats.insert(lost, now);
    }

    /// Answers a token that holds no seat. One that held a seat lately is no guess.
    fn refuse_token(
        &mut self,
        peer: &Peer,
        source: Source,
        token: &Token,
        context: &mut Context,
    ) -> Rejection {
        match self.lost_seats.get(token, context.now) {
            Some(Some(missed)) => {
                context.out.messages.push((peer.clone(), Outgoing::Text(missed.to_owned())))
            }
            Some(None) => {}
            None => {
                if let Err(rejection) = self.guard.count_wrong_token(source, context.now) {
                    return rejection;
                }
            }
        }
        Rejection::new(Reason::SeatGone, "your seat is no longer kept")
    }

    fn rejoin(
        &mut self,
        code: Code,
        peer: &Peer,
        name: Name,
        token: Token,
        context: &mut Context,
    ) -> Result<Code, Rejection> {
        // A quick match that came while this player was away opened another table. Move there, or both
        // would wait for ever.
        let room = self.room(&code)?;
        if room.has_lone_waiting_player() && !room.accepts_quick_match(room.setup()) {
            let setup = room.setup().clone();
            if let Some(other) = self.find_waiting(&setup) {
                self.close(&code, context);
                return self.sit(other, peer, name, token, context);
            }
        }
        if let Some(replaced) = self.room(&code)?.rejoin(&token, peer, name, context) {
            self.clients.remove(&replaced.id);
            context.out.kick(&replaced, Rejection::new(Reason::Replaced, "your seat was taken up elsewhere"));
        }
        Ok(code)
    }

    pub(super) fn leave(&mut self, peer: &Peer, context: &mut Context) {
        if let Some(code) = self.clients.get_mut(&peer.id).and_then(|client| client.table.take())
            && let Some(room) = self.rooms.get_mut(&code)
        {
            if let Some(token) = room.leave(peer.id, context) {
                self.seats.remove(&token);
            }
            if room.is_abandoned() {
                self.close(&code, context);
            }
        }
        context.out.send(peer, &ToClient::<P::Kind>::Lobby);
    }
}

fn new_token() -> Token {
    Token::from_bits(u128::from(random_bits()) << 64 | u128::from(random_bits()))
}
