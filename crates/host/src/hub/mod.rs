//! The lobby and all the tables of one game. One task owns them, so nothing is locked.

mod lost_seats;
mod quick_match;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parlor_core::Rules;
use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{Code, Kind, Name, Reason, SetupOf, Token};
use serde_json::Value;
use tokio::sync::{mpsc, watch};
use tokio::time::MissedTickBehavior;

use self::lost_seats::LostSeats;
use crate::Config;
use crate::guard::{Activity, Guard, Permit, Resource, Source};
use crate::messages::{Batch, Change, Command, Outgoing, Peer, PeerId, Rejection, request_type, truncate};
use crate::room::{Context, LostSeat, MAX_SPECTATORS, Player, Room, RoomMatch, RulesOf, millis, random_bits};

/// How many commands may wait for a hub, before connections stop reading.
pub(crate) const MAX_COMMANDS: usize = 1024;
/// How many wrong codes and tokens a connection may try.
const MAX_WRONG_CODES: u8 = 20;
/// A longer time between two updates means that the server was not running.
const MAX_GAP: Duration = Duration::from_secs(3);

struct ClientState {
    peer: Peer,
    name: Name,
    source: Source,
    /// Where they sit or watch, unless they are in the lobby.
    table: Option<Code>,
    wrong_codes: u8,
}

pub(crate) struct Hub<P: RoomMatch> {
    clients: HashMap<PeerId, ClientState>,
    rooms: HashMap<Code, Room<P>>,
    /// The table at which each token holds a seat.
    seats: HashMap<Token, Code>,
    lost_seats: LostSeats,
    /// Public tables that may still have a free seat, oldest first.
    waiting: Vec<Code>,
    /// Those of them that took nobody at the last update, as someone was away.
    held_up: HashSet<Code>,
    /// Counts each table against the server's limit and its opener's.
    permits: HashMap<Code, Permit>,
    guard: Arc<Guard>,
}

impl<P: RoomMatch> Hub<P> {
    pub(crate) fn new(guard: Arc<Guard>) -> Self {
        Self {
            clients: HashMap::new(),
            rooms: HashMap::new(),
            seats: HashMap::new(),
            lost_seats: LostSeats::default(),
            waiting: Vec::new(),
            held_up: HashSet::new(),
            permits: HashMap::new(),
            guard,
        }
    }

    /// Brings a stored table back, even if there are then more than the limit allows.
    pub(crate) fn restore(&mut self, record: &str, context: &mut Context) -> Result<(), String> {
        let room = Room::restore(record, context)?;
        if P::IS_REAL_TIME {
            // Its record is not kept up, so after a crash it would come back at this old state.
            Self::erase(room.code(), context);
        }
        self.add(room, self.guard.restore_table());
        Ok(())
    }

    /// Serves until it is told to stop, or the store is gone.
    pub(crate) async fn run(
        mut self,
        config: Config,
        mut queue: mpsc::Receiver<Command>,
        store: mpsc::Sender<Batch>,
        mut stop: watch::Receiver<bool>,
    ) {
        let mut updates = tokio::time::interval(P::UPDATE_INTERVAL);
        updates.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut commands = Vec::new();
        let mut awake_at = (Instant::now(), SystemTime::now());
        while !store.is_closed() {
            let is_update_due = tokio::select! {
                _ = stop.wait_for(|&stop| stop) => break,
                _ = updates.tick(), if !self.rooms.is_empty() => true,
                count = queue.recv_many(&mut commands, MAX_COMMANDS) => {
                    if count == 0 {
                        break;
                    }
                    false
                }
            };
            let mut out = Batch::default();
            let context = &mut Context { now: Instant::now(), config: &config, out: &mut out };
            // On most systems only the wall clock runs while the computer sleeps.
            let gap = awake_at.0.elapsed().max(awake_at.1.elapsed().unwrap_or_default());
            awake_at = (Instant::now(), SystemTime::now());
            if gap > MAX_GAP {
                self.restart_clocks(context);
            }
            for command in commands.drain(..) {
                self.handle_command(command, context);
            }
            if is_update_due {
                self.update(context);
            }
            if P::IS_REAL_TIME {
                // Nothing was stored, and a tick must not wait for another game's commit.
                out.deliver();
            } else if !out.is_empty() && store.send(out).await.is_err() {
                return;
            }
        }
        if P::IS_REAL_TIME && config.data_dir.is_some() {
            let mut out = Batch::default();
            self.store_all(&mut Context { now: Instant::now(), config: &config, out: &mut out });
            store.send(out).await.ok();
        }
    }

    fn store_all(&self, context: &mut Context) {
        for room in self.rooms.values() {
            room.store(context);
        }
    }

    fn erase(code: &Code, context: &mut Context) {
        context.out.changes.push(Change { game: RulesOf::<P>::GAME, code: code.clone(), record: None });
    }

    /// The server stood still, which was no player's fault.
    fn restart_clocks(&mut self, context: &mut Context) {
        if !self.rooms.is_empty() {
            tracing::warn!(game = RulesOf::<P>::GAME, "the server stood still; all clocks start afresh");
        }
        for room in self.rooms.values_mut() {
            room.restart_clocks(context);
        }
    }

    fn handle_command(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Connected(peer, name, source) => {
                context.out.send(&peer, &ToClient::<P::Kind>::welcome(millis(context.config.rejoin_time)));
                self.clients.insert(peer.id, ClientState { peer, name, source, table: None, wrong_codes: 0 });
            }
            Command::Message(id, text) => self.handle_message(id, &text, context),
            Command::Disconnected(id) => {
                self.disconnect(id, context);
            }
        }
    }

    fn handle_message(&mut self, id: PeerId, text: &str, context: &mut Context) {
        let Some(source) = self.clients.get(&id).map(|client| client.source) else { return };
        let outcome = self.parse(text, source, context.now);
        let outcome = outcome.and_then(|request| self.handle_request(id, request, context));
        let (Err(Rejection { reason, detail }), Some(client)) = (outcome, self.clients.get_mut(&id)) else {
            return;
        };
        client.wrong_codes += u8::from(matches!(reason, Reason::NoSuchTable | Reason::SeatGone));
        if client.wrong_codes > MAX_WRONG_CODES {
            self.kick(id, Rejection::new(Reason::TooFast, "too many wrong codes"), context);
        } else if matches!(reason, Reason::Malformed | Reason::OutOfStep) {
            self.kick(id, Rejection { reason, detail }, context);
        } else {
            context.out.send(&client.peer, &ToClient::<P::Kind>::refused(reason, truncate(&detail)));
        }
    }

    fn parse(&self, text: &str, source: Source, now: Instant) -> Result<ToServer<P::Kind>, Rejection> {
        let kind = request_type(text).map_err(|error| Rejection::new(Reason::Malformed, error))?;
        let malformed = |error| Rejection::new(Reason::Malformed, error);
        if !matches!(&*kind, "quick_match" | "create") {
            return serde_json::from_str(text).map_err(malformed);
        }
        self.guard.ask_to(Activity::Open, source, text.len(), now)?;
        // It is read from what was vetted, so that a field that comes twice cannot slip past.
        let message: Value = serde_json::from_str(text).map_err(malformed)?;
        let Some(setup) = message.get("setup") else {
            return serde_json::from_value(message).map_err(malformed);
        };
        P::Kind::vet(setup).map_err(|cause| Rejection::new(Reason::BadSetup, cause))?;
        // A setup may have an option of a later release, which is no reason to end the connection.
        serde_json::from_value(message).map_err(|error| Rejection::new(Reason::BadSetup, error))
    }

    fn handle_request(
        &mut self,
        id: PeerId,
        request: ToServer<P::Kind>,
        context: &mut Context,
    ) -> Result<(), Rejection> {
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        let peer = client.peer.clone();
        let room = client.table.as_ref().and_then(|code| self.rooms.get_mut(code));
        match (request, room) {
            (ToServer::Ping, _) => context.out.send(&peer, &ToClient::<P::Kind>::Pong),
            (ToServer::Unknown, _) => {
                return Err(Rejection::new(Reason::Unsupported, "this server knows no such request"));
            }
            (ToServer::Leave, _) => self.leave(&peer, context),
            (ToServer::Rename { name, .. }, room) => {
                if let Some(room) = room {
                    room.rename(id, &name, context)?;
                }
                client.name = name;
            }
            (request @ (ToServer::Act { .. } | ToServer::Input(_) | ToServer::Resync { .. }), Some(room)) => {
                if !P::IS_REAL_TIME {
                    self.guard.ask_to(Activity::Move, client.source, room.setup_bytes(), context.now)?;
                }
                P::handle_request(room, id, request, context)?;
            }
            (ToServer::Start, Some(room)) => room.start(id, context)?,
            (ToServer::Rematch, Some(room)) => room.rematch(id, context)?,
            (ToServer::Say { phrase, .. }, Some(room)) => room.say(id, phrase, context)?,
            (_, Some(_)) => return Err(Rejection::new(Reason::OutOfPlace, "leave your table first")),
            (request, None) => {
                let name = client.name.clone();
                let source = client.source;
                self.enter_table(&peer, name, source, request, context)?;
            }
        }
        Ok(())
    }

    /// Takes a client from the lobby to the table that they ask for.
    fn enter_table(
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

    fn sit(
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

    fn lose_seat(&mut self, lost: LostSeat, now: Instant) {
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

    fn leave(&mut self, peer: &Peer, context: &mut Context) {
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

    fn disconnect(&mut self, id: PeerId, context: &mut Context) -> Option<Peer> {
        let client = self.clients.remove(&id)?;
        if let Some(room) = client.table.and_then(|code| self.rooms.get_mut(&code)) {
            room.disconnect(id, context);
        }
        Some(client.peer)
    }

    fn kick(&mut self, id: PeerId, rejection: Rejection, context: &mut Context) {
        if let Some(peer) = self.disconnect(id, context) {
            context.out.kick(&peer, rejection);
        }
    }

    fn update(&mut self, context: &mut Context) {
        let mut finished = Vec::new();
        let mut lost_seats = Vec::new();
        for room in self.rooms.values_mut() {
            lost_seats.extend(room.update(context));
            if room.is_finished(context) {
                finished.push(room.code().clone());
            }
        }
        for lost in lost_seats {
            self.lose_seat(lost, context.now);
        }
        for code in &finished {
            self.close(code, context);
        }
        self.update_waiting(context);
    }

    fn room(&mut self, code: &Code) -> Result<&mut Room<P>, Rejection> {
        let missing = || Rejection::new(Reason::NoSuchTable, format!("there is no table {code}"));
        self.rooms.get_mut(code).ok_or_else(missing)
    }

    fn open(
        &mut self,
        private: bool,
        setup: SetupOf<P::Kind>,
        source: Source,
        context: &mut Context,
    ) -> Result<Code, Rejection> {
        let mut code = Code::from_bits(random_bits());
        while self.rooms.contains_key(&code) {
            code = Code::from_bits(random_bits());
        }
        let room = Room::new(code.clone(), private, setup, context.now)?;
        self.make_room(source, context);
        self.add(room, self.guard.take(source, Resource::Table, context.now)?);
        Ok(code)
    }

    /// If `source` could open no table, closes the one of its own that has stood empty the longest. On a full
    /// server, a table from before a restart may go instead. Another address's table never does.
    fn make_room(&mut self, source: Source, context: &mut Context) {
        let has_its_share = self.guard.has_all_its_tables(source);
        if !has_its_share && self.guard.count(Resource::Table) < context.config.max_tables {
            return;
        }
        let may_go = |permit: &Permit| permit.source().map_or(!has_its_share, |opener| opener == source);
        let codes = self.permits.iter().filter(|(_, permit)| may_go(permit)).map(|(code, _)| code);
        let spare = codes.filter_map(|code| Some((self.rooms.get(code)?.spare_since(context)?, code)));
        if let Some(code) = spare.min().map(|(_, code)| code.clone()) {
            self.close(&code, context);
        }
    }

    fn add(&mut self, room: Room<P>, permit: Permit) {
        let code = room.code().clone();
        self.permits.insert(code.clone(), permit);
        self.seats.extend(room.tokens().map(|token| (token.clone(), code.clone())));
        if room.is_public_and_waiting() {
            self.waiting.push(code.clone());
        }
        self.rooms.insert(code, room);
    }

    fn close(&mut self, code: &Code, context: &mut Context) {
        let Some(room) = self.rooms.remove(code) else { return };
        for lost in room.lost_seats(context.now) {
            self.lose_seat(lost, context.now);
        }
        for (_, peer) in room.peers() {
            if let Some(client) = self.clients.get_mut(&peer.id) {
                client.table = None;
            }
            context.out.send(peer, &ToClient::<P::Kind>::Closed);
        }
        self.permits.remove(code);
        if !P::IS_REAL_TIME {
            Self::erase(code, context);
        }
    }
}

fn new_token() -> Token {
    Token::from_bits(u128::from(random_bits()) << 64 | u128::from(random_bits()))
}

#[cfg(test)]
mod real_time_tests;
#[cfg(test)]
mod tests;
