//! Who comes to a table, who goes, and what they say.

use std::time::Instant;

use parlor_core::Seat;
use parlor_net::protocol::ToClient;
use parlor_net::{EndingCause, Name, Phrase, Reason, Token};

use super::player::Status;
use super::{Context, Player, Room, RoomMatch};
use crate::messages::{Peer, PeerId, Rejection, json};

pub(crate) const MAX_SPECTATORS: usize = 32;

/// A token that has ended though its player did not leave.
#[derive(Debug)]
pub(crate) struct LostSeat {
    pub(crate) token: Token,
    /// The `missed` message, if the seat's match of turns has a result.
    pub(crate) missed: Option<String>,
}

impl<P: RoomMatch> Room<P> {
    /// Seats a player, and starts the match if that fills the table. A latecomer takes a bot's seat: an
    /// unused one, else one that was left, and only then one whose player could still have returned.
    pub(crate) fn sit(
        &mut self,
        mut player: Player,
        context: &mut Context,
    ) -> Result<Option<LostSeat>, Rejection> {
        let vacancy = |is_vacant: fn(&Player) -> bool| {
            self.players.iter().position(is_vacant).filter(|_| self.has_bots || P::IS_REAL_TIME)
        };
        let unused = (self.players.len() < self.seats).then_some(self.players.len());
        let Some(index) = unused.or_else(|| vacancy(Player::has_left)).or_else(|| vacancy(Player::is_gone))
        else {
            return Err(Rejection::new(Reason::Crowded, "this table is full"));
        };
        let lost = self.lost_seat(index, context.now);
        if let Some(peer) = player.peer() {
            context.out.send(peer, &ToClient::<P::Kind>::seated(player.token.clone()));
        }
        player.sat_out = self.is_over();
        match self.players.get_mut(index) {
            Some(former) => *former = player,
            None => self.players.push(player),
        }
        self.start_if_due(context);
        self.publish(&[], context);
        Ok(lost)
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
    pub(crate) fn rejoin(
        &mut self,
        token: &Token,
        peer: &Peer,
        name: Name,
        context: &mut Context,
    ) -> Option<Peer> {
        let index = self.players.iter().position(|player| player.token == *token && !player.has_left())?;
        let seat = Seat(index as u16);
        let is_in_play = self.match_in_play().is_some();
        let player = &mut self.players[index];
        let joins_in = is_in_play && std::mem::take(&mut player.sat_out);
        let replaced = player.peer().cloned();
        let was_dropped = player.is_gone();
        let is_renamed = player.name != name && player.try_talk(context.now);
        if is_renamed {
            player.name = name;
        }
        player.status = Status::Here(peer.clone());
        if let Some(current) = &mut self.current {
            if let Some(peer) = &replaced {
                current.on_disconnect(peer.id);
            }
            current.on_rejoin(seat, context);
        }
        context.out.send(peer, &ToClient::<P::Kind>::seated(token.clone()));
        if self.start_if_due(context) || is_renamed || was_dropped || joins_in {
            self.publish(&[], context);
        } else {
            self.active_at = context.now;
            self.presence_changed = true;
            self.send_table(Some(seat), peer, &[], context);
        }
        replaced
    }

    /// The connection has ended. A player's seat is kept for a while.
    pub(crate) fn disconnect(&mut self, id: PeerId, context: &mut Context) {
        if let Some(seat) = self.seat_of(id) {
            // Marked first, since how long to wait depends on who else is here.
            self.players[seat.index()].status = Status::Dropped;
            self.players[seat.index()].status = Status::Away { until: self.wait_until(context) };
            self.active_at = context.now;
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
        let token = self.players[seat?.index()].token.clone();
        self.unseat(seat?, Status::Left, EndingCause::Left, context);
        Some(token)
    }

    /// Takes a connected player from a table that has yet to start, to be seated at another.
    pub(crate) fn take_last_player(&mut self, context: &mut Context) -> Option<(Peer, Name, Token)> {
        let player = self.players.pop()?;
        self.publish(&[], context);
        Some((player.peer()?.clone(), player.name, player.token))
    }

    pub(crate) fn say(&mut self, id: PeerId, phrase: Phrase, context: &mut Context) -> Result<(), Rejection> {
        if phrase == Phrase::Other {
            return Err(Rejection::new(Reason::Unsupported, "this server knows no such phrase"));
        }
        let seat =
            self.seat_of(id).ok_or_else(|| Rejection::new(Reason::OutOfPlace, "only players can talk"))?;
        self.count_talk(seat, context.now)?;
        for (_, peer) in self.peers() {
            context.out.send(peer, &ToClient::<P::Kind>::said(seat, phrase));
        }
        Ok(())
    }

    pub(crate) fn rename(&mut self, id: PeerId, name: &Name, context: &mut Context) -> Result<(), Rejection> {
        if let Some(seat) = self.seat_of(id).filter(|seat| self.players[seat.index()].name != *name) {
            self.count_talk(seat, context.now)?;
            self.players[seat.index()].name = name.clone();
            self.publish(&[], context);
        }
        Ok(())
    }

    /// The seats that are lost if the table is closed now.
    pub(crate) fn lost_seats(&self, now: Instant) -> impl Iterator<Item = LostSeat> {
        (0..self.players.len()).filter_map(move |index| self.lost_seat(index, now))
    }

    /// Stops waiting for the player whose time ran out first, if anyone's has.
    pub(super) fn drop_overdue(&mut self, context: &mut Context) -> Option<LostSeat> {
        let absences = self.players.iter().zip(0..).filter_map(|(player, n)| match player.status {
            Status::Away { until } => Some((until, Seat(n))),
            _ => None,
        });
        let (_, seat) = absences.min().filter(|&(until, _)| context.now >= until)?;
        if self.has_bots && self.current.is_some() {
            self.unseat(seat, Status::Dropped, EndingCause::Dropped, context);
            return None;
        }
        let token = self.players[seat.index()].token.clone();
        self.unseat(seat, Status::Left, EndingCause::Dropped, context);
        Some(LostSeat { token, missed: self.missed(seat, context.now) })
    }

    /// Until when to wait for a player who is away from now on. Before the first match that is long, as for
    /// someone who sends the link from a phone, unless strangers sit there and would be held up.
    pub(super) fn wait_until(&self, context: &Context) -> Instant {
        let config = context.config;
        let holds_up_strangers = !self.private && !self.is_deserted();
        let is_patient = self.current.is_none() && !holds_up_strangers;
        context.now + if is_patient { config.idle_time.max(config.rejoin_time) } else { config.rejoin_time }
    }

    fn unseat(&mut self, seat: Seat, status: Status, cause: EndingCause, context: &mut Context) {
        self.players[seat.index()].status = status;
        self.players[seat.index()].wants_rematch = false;
        if self.current.is_none() {
            self.players.remove(seat.index());
        }
        P::on_player_left(self, seat, cause, context);
    }

    fn count_talk(&mut self, seat: Seat, now: Instant) -> Result<(), Rejection> {
        let is_allowed = self.players[seat.index()].try_talk(now);
        is_allowed
            .then_some(())
            .ok_or_else(|| Rejection::new(Reason::TooFast, "wait a little before you say more"))
    }

    fn lost_seat(&self, index: usize, now: Instant) -> Option<LostSeat> {
        let player = self.players.get(index).filter(|player| !player.has_left())?;
        Some(LostSeat { token: player.token.clone(), missed: self.missed(Seat(index as u16), now) })
    }

    fn missed(&self, seat: Seat, now: Instant) -> Option<String> {
        let has_result = !P::IS_REAL_TIME && self.is_over() && !self.players[seat.index()].sat_out;
        has_result.then(|| json(&ToClient::missed(self.table_for(Some(seat), now))))
    }
}
