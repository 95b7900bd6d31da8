//! The lobby and all the tables of one game. One task owns them, so nothing is locked.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use parlor_engine::Rules;
use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{Code, Name, Reason, SetupOf, Token};
use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;

use crate::Config;
use crate::post::{Batch, Change, Command, Objection, Peer, PeerId, brief};
use crate::room::{Moment, Play, Player, Room, RulesOf, millis, random_bits};

/// How many commands may wait for a hub, before connections stop reading.
pub(crate) const MOST_COMMANDS: usize = 1024;
/// How many wrong codes and tokens a connection may try.
const MOST_MISSES: u8 = 20;

struct Guest {
    peer: Peer,
    name: Name,
    /// Where they sit or watch, unless they are in the lobby.
    table: Option<Code>,
    misses: u8,
}

pub(crate) struct Hub<P: Play> {
    guests: HashMap<PeerId, Guest>,
    rooms: HashMap<Code, Room<P>>,
    seats: HashMap<Token, Code>,
    /// Public tables that may still have a free seat, oldest first.
    waiting: Vec<Code>,
    /// The tables of all games together.
    table_count: Arc<AtomicUsize>,
}

impl<P: Play> Hub<P> {
    pub(crate) fn new(table_count: Arc<AtomicUsize>) -> Self {
        let (guests, rooms, seats, waiting) = Default::default();
        Self { guests, rooms, seats, waiting, table_count }
    }

    /// Brings a stored table back, even if there are then more than the limit allows.
    pub(crate) fn restore(&mut self, record: &str, at: &Moment) -> Result<(), String> {
        self.add(P::restore(record, at)?);
        self.table_count.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// Serves until the store or the connections are gone.
    pub(crate) async fn run(
        mut self,
        config: Config,
        mut queue: mpsc::Receiver<Command>,
        store: mpsc::Sender<Batch>,
    ) {
        let mut sweeps = tokio::time::interval(P::SWEEP_EVERY);
        sweeps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut commands = Vec::new();
        while !store.is_closed() {
            let is_sweep_due = tokio::select! {
                _ = sweeps.tick(), if !self.rooms.is_empty() => true,
                count = queue.recv_many(&mut commands, MOST_COMMANDS) => if count == 0 { return } else { false },
            };
            let mut out = Batch::default();
            let at = &mut Moment { now: Instant::now(), config: &config, out: &mut out };
            commands.drain(..).for_each(|command| self.obey(command, at));
            if is_sweep_due {
                self.sweep(at);
            }
            if P::IS_REAL_TIME {
                // Nothing of it is stored, and another game's commit must not hold it up.
                out.deliver();
            } else if !out.is_empty() && store.send(out).await.is_err() {
                return;
            }
        }
    }

    fn obey(&mut self, command: Command, at: &mut Moment) {
        match command {
            Command::Arrive(peer, name) => {
                at.out.send(&peer, &ToClient::<P::Kind>::welcome(millis(at.config.rejoin_time)));
                self.guests.insert(peer.id, Guest { peer, name, table: None, misses: 0 });
            }
            Command::Say(id, text) => match serde_json::from_str(&text) {
                Ok(request) => self.answer(id, request, at),
                Err(error) if asks_for_a_table(&text) => {
                    let refusal = ToClient::<P::Kind>::refused(Reason::BadSetup, brief(&error.to_string()));
                    self.guests.get(&id).into_iter().for_each(|guest| at.out.send(&guest.peer, &refusal));
                }
                Err(error) => self.dismiss(id, Objection::new(Reason::Malformed, error), at),
            },
            Command::Depart(id) => drop(self.disconnect(id, at)),
        }
    }

    fn answer(&mut self, id: PeerId, request: ToServer<P::Kind>, at: &mut Moment) {
        let Some(guest) = self.guests.get(&id) else { return };
        let (peer, name) = (guest.peer.clone(), guest.name.clone());
        let room = guest.table.as_ref().and_then(|code| self.rooms.get_mut(code));
        let outcome = match (request, room) {
            (ToServer::Ping, _) => return at.out.send(&peer, &ToClient::<P::Kind>::Pong),
            (ToServer::Unknown, _) => {
                Err(Objection::new(Reason::Unsupported, "this server knows no such request"))
            }
            (ToServer::Leave, _) => return self.leave(&peer, at),
            (
                request @ (ToServer::Act { .. }
                | ToServer::Start
                | ToServer::Input(_)
                | ToServer::Resync { .. }),
                Some(room),
            ) => P::answer(room, id, request, at),
            (ToServer::Rematch, Some(room)) => room.rematch(id, at),
            (_, Some(_)) => Err(Objection::new(Reason::OutOfPlace, "leave your table first")),
            (request, None) => self.admit(&peer, name, request, at).map(|code| {
                self.guests.entry(id).and_modify(|guest| guest.table = Some(code));
            }),
        };
        let (Err(Objection { reason, detail }), Some(guest)) = (outcome, self.guests.get_mut(&id)) else {
            return;
        };
        guest.misses += u8::from(matches!(reason, Reason::NoSuchTable | Reason::SeatGone));
        if guest.misses > MOST_MISSES {
            self.dismiss(id, Objection::new(Reason::TooFast, "too many wrong codes"), at);
        } else if reason == Reason::OutOfStep {
            self.dismiss(id, Objection { reason, detail }, at);
        } else {
            at.out.send(&peer, &ToClient::<P::Kind>::refused(reason, detail));
        }
    }

    /// Takes a guest from the lobby to the table that they ask for.
    fn admit(
        &mut self,
        peer: &Peer,
        name: Name,
        request: ToServer<P::Kind>,
        at: &mut Moment,
    ) -> Result<Code, Objection> {
        let code = match request {
            ToServer::QuickMatch { setup, .. } => match self.find_waiting(&setup) {
                Some(code) => code,
                None => self.open(false, setup, at)?,
            },
            ToServer::Create { setup, .. } => self.open(true, setup, at)?,
            ToServer::Join { code, .. } => code,
            ToServer::Watch { code, .. } => return self.room(&code)?.watch(peer, at).map(|()| code),
            ToServer::Rejoin { token, .. } => return self.rejoin(peer, name, token, at),
            _ => return Err(Objection::new(Reason::OutOfPlace, "you are not at a table")),
        };
        let token = Token::from_bits(u128::from(random_bits()) << 64 | u128::from(random_bits()));
        self.sit(code, peer, name, token, at)
    }

    fn sit(
        &mut self,
        code: Code,
        peer: &Peer,
        name: Name,
        token: Token,
        at: &mut Moment,
    ) -> Result<Code, Objection> {
        self.room(&code)?.sit(Player::new(name, token.clone(), peer.clone()), at)?;
        self.seats.insert(token, code.clone());
        Ok(code)
    }

    fn rejoin(&mut self, peer: &Peer, name: Name, token: Token, at: &mut Moment) -> Result<Code, Objection> {
        let Some(code) = self.seats.get(&token).cloned() else {
            return Err(Objection::new(Reason::SeatGone, "your seat is no longer kept"));
        };
        // Whoever came meanwhile opened another table, and the two would wait side by side for ever.
        let room = self.room(&code)?;
        if room.is_lonely() && !room.suits(room.setup()) {
            let setup = room.setup().clone();
            if let Some(other) = self.find_waiting(&setup) {
                self.close(&code, at);
                return self.sit(other, peer, name, token, at);
            }
        }
        if let Some(replaced) = self.room(&code)?.rejoin(&token, peer, at) {
            self.guests.remove(&replaced.id);
            at.out.dismiss(&replaced, Objection::new(Reason::Replaced, "your seat was taken up elsewhere"));
        }
        Ok(code)
    }

    fn leave(&mut self, peer: &Peer, at: &mut Moment) {
        if let Some(code) = self.guests.get_mut(&peer.id).and_then(|guest| guest.table.take())
            && let Some(room) = self.rooms.get_mut(&code)
        {
            if let Some(token) = room.leave(peer.id, at) {
                self.seats.remove(&token);
            }
            if room.is_deserted() {
                self.close(&code, at);
            }
        }
        at.out.send(peer, &ToClient::<P::Kind>::Lobby);
    }

    fn disconnect(&mut self, id: PeerId, at: &mut Moment) -> Option<Peer> {
        let guest = self.guests.remove(&id)?;
        if let Some(room) = guest.table.and_then(|code| self.rooms.get_mut(&code)) {
            room.disconnect(id, at);
        }
        Some(guest.peer)
    }

    fn dismiss(&mut self, id: PeerId, objection: Objection, at: &mut Moment) {
        if let Some(peer) = self.disconnect(id, at) {
            at.out.dismiss(&peer, objection);
        }
    }

    fn sweep(&mut self, at: &mut Moment) {
        let mut finished = Vec::new();
        for room in self.rooms.values_mut() {
            if let Some(token) = room.sweep(at) {
                self.seats.remove(&token);
            }
            if room.is_deserted() || room.is_idle(at) || P::has_overrun(room) {
                finished.push(room.code().clone());
            }
        }
        finished.iter().for_each(|code| self.close(code, at));
        self.waiting.retain(|code| self.rooms.get(code).is_some_and(Room::is_public_and_waiting));
    }

    fn room(&mut self, code: &Code) -> Result<&mut Room<P>, Objection> {
        let missing = || Objection::new(Reason::NoSuchTable, format!("there is no table {code}"));
        self.rooms.get_mut(code).ok_or_else(missing)
    }

    fn find_waiting(&self, setup: &SetupOf<P::Kind>) -> Option<Code> {
        self.waiting.iter().find(|code| self.rooms.get(code).is_some_and(|room| room.suits(setup))).cloned()
    }

    fn open(&mut self, private: bool, setup: SetupOf<P::Kind>, at: &Moment) -> Result<Code, Objection> {
        let mut code = Code::from_bits(random_bits());
        while self.rooms.contains_key(&code) {
            code = Code::from_bits(random_bits());
        }
        let room = Room::new(code.clone(), private, setup, at.now)?;
        let one_more = |count| (count < at.config.max_tables).then_some(count + 1);
        if self.table_count.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_err() {
            return Err(Objection::new(Reason::Crowded, "the server has no free table"));
        }
        self.add(room);
        Ok(code)
    }

    fn add(&mut self, room: Room<P>) {
        let code = room.code().clone();
        self.seats.extend(room.tokens().map(|token| (token.clone(), code.clone())));
        if room.is_public_and_waiting() {
            self.waiting.push(code.clone());
        }
        self.rooms.insert(code, room);
    }

    fn close(&mut self, code: &Code, at: &mut Moment) {
        let Some(room) = self.rooms.remove(code) else { return };
        for token in room.tokens() {
            self.seats.remove(token);
        }
        for (_, peer) in room.peers() {
            self.guests.entry(peer.id).and_modify(|guest| guest.table = None);
            at.out.send(peer, &ToClient::<P::Kind>::Closed);
        }
        self.table_count.fetch_sub(1, Ordering::Relaxed);
        if !P::IS_REAL_TIME {
            at.out.changes.push(Change { game: RulesOf::<P>::GAME, code: code.clone(), record: None });
        }
    }
}

/// Whether all that is wrong with a message is its setup, which may have an option of a later release.
fn asks_for_a_table(text: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(text).is_ok_and(|message| {
        matches!(message["type"].as_str(), Some("quick_match" | "create")) && message.get("setup").is_some()
    })
}

#[cfg(test)]
mod real_time_tests;
#[cfg(test)]
mod tests;
