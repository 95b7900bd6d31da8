//! The lobby and all the tables of one game. One task owns them, so nothing is locked.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parlor_core::Rules;
use parlor_net::protocol::{ToClient, ToServer};
use parlor_net::{Code, Name, Reason, SetupOf, Token};
use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;

use crate::Config;
use crate::guard::{Guard, Permit, Resource, Source};
use crate::messages::{Batch, Change, Command, Peer, PeerId, Rejection, truncate};
use crate::room::{Context, MAX_SPECTATORS, Player, Room, RoomMatch, RulesOf, millis, random_bits};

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
    /// Public tables that may still have a free seat, oldest first.
    waiting: Vec<Code>,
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
            waiting: Vec::new(),
            permits: HashMap::new(),
            guard,
        }
    }

    /// Brings a stored table back, even if there are then more than the limit allows.
    pub(crate) fn restore(&mut self, record: &str, context: &Context) -> Result<(), String> {
        self.add(P::restore(record, context)?, self.guard.restore_table());
        Ok(())
    }

    /// Serves until the store or the connections are gone.
    pub(crate) async fn run(
        mut self,
        config: Config,
        mut queue: mpsc::Receiver<Command>,
        store: mpsc::Sender<Batch>,
    ) {
        let mut updates = tokio::time::interval(P::UPDATE_INTERVAL);
        updates.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut commands = Vec::new();
        let mut awake_at = (Instant::now(), SystemTime::now());
        while !store.is_closed() {
            let is_update_due = tokio::select! {
                _ = updates.tick(), if !self.rooms.is_empty() => true,
                count = queue.recv_many(&mut commands, MAX_COMMANDS) => {
                    if count == 0 {
                        return;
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
                // Real-time tables are not stored, and must not wait for another game's commit.
                out.deliver();
            } else if !out.is_empty() && store.send(out).await.is_err() {
                return;
            }
        }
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
            Command::Message(id, text) => match serde_json::from_str(&text) {
                Ok(request) => self.handle_request(id, request, context),
                Err(error) if asks_for_a_table(&text) => {
                    let refusal =
                        ToClient::<P::Kind>::refused(Reason::BadSetup, truncate(&error.to_string()));
                    if let Some(client) = self.clients.get(&id) {
                        context.out.send(&client.peer, &refusal);
                    }
                }
                Err(error) => self.kick(id, Rejection::new(Reason::Malformed, error), context),
            },
            Command::Disconnected(id) => {
                self.disconnect(id, context);
            }
        }
    }

    fn handle_request(&mut self, id: PeerId, request: ToServer<P::Kind>, context: &mut Context) {
        let Some(client) = self.clients.get(&id) else { return };
        let peer = client.peer.clone();
        let name = client.name.clone();
        let source = client.source;
        let room = client.table.as_ref().and_then(|code| self.rooms.get_mut(code));
        let outcome = match (request, room) {
            (ToServer::Ping, _) => return context.out.send(&peer, &ToClient::<P::Kind>::Pong),
            (ToServer::Unknown, _) => {
                Err(Rejection::new(Reason::Unsupported, "this server knows no such request"))
            }
            (ToServer::Leave, _) => return self.leave(&peer, context),
            (
                request @ (ToServer::Act { .. }
                | ToServer::Start
                | ToServer::Input(_)
                | ToServer::Resync { .. }),
                Some(room),
            ) => P::handle_request(room, id, request, context),
            (ToServer::Rematch, Some(room)) => room.rematch(id, context),
            (_, Some(_)) => Err(Rejection::new(Reason::OutOfPlace, "leave your table first")),
            (request, None) => self.enter_table(&peer, name, source, request, context),
        };
        let (Err(Rejection { reason, detail }), Some(client)) = (outcome, self.clients.get_mut(&id)) else {
            return;
        };
        client.wrong_codes += u8::from(matches!(reason, Reason::NoSuchTable | Reason::SeatGone));
        if client.wrong_codes > MAX_WRONG_CODES {
            self.kick(id, Rejection::new(Reason::TooFast, "too many wrong codes"), context);
        } else if reason == Reason::OutOfStep {
            self.kick(id, Rejection { reason, detail }, context);
        } else {
            context.out.send(&peer, &ToClient::<P::Kind>::refused(reason, detail));
        }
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
            ToServer::Rejoin { token, .. } => {
                if !self.seats.contains_key(&token) {
                    self.guard.count_wrong_token(source, context.now)?;
                }
                self.rejoin(peer, name, token, context)?
            }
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
        self.room(code).map(drop).inspect_err(|_| self.guard.count_wrong_code(source, now))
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
        self.room(&code)?.sit(Player::new(name, token.clone(), peer.clone()), context)?;
        self.seats.insert(token, code.clone());
        Ok(code)
    }

    fn rejoin(
        &mut self,
        peer: &Peer,
        name: Name,
        token: Token,
        context: &mut Context,
    ) -> Result<Code, Rejection> {
        let Some(code) = self.seats.get(&token).cloned() else {
            return Err(Rejection::new(Reason::SeatGone, "your seat is no longer kept"));
        };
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
        if let Some(replaced) = self.room(&code)?.rejoin(&token, peer, context) {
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
        for room in self.rooms.values_mut() {
            if let Some(token) = room.update(context) {
                self.seats.remove(&token);
            }
            if room.is_abandoned() || room.is_idle(context) || P::has_overrun(room) {
                finished.push(room.code().clone());
            }
        }
        for code in &finished {
            self.close(code, context);
        }
        self.waiting.retain(|code| self.rooms.get(code).is_some_and(Room::is_public_and_waiting));
    }

    fn room(&mut self, code: &Code) -> Result<&mut Room<P>, Rejection> {
        let missing = || Rejection::new(Reason::NoSuchTable, format!("there is no table {code}"));
        self.rooms.get_mut(code).ok_or_else(missing)
    }

    fn find_waiting(&self, setup: &SetupOf<P::Kind>) -> Option<Code> {
        self.waiting
            .iter()
            .find(|code| self.rooms.get(code).is_some_and(|room| room.accepts_quick_match(setup)))
            .cloned()
    }

    fn open(
        &mut self,
        private: bool,
        setup: SetupOf<P::Kind>,
        source: Source,
        context: &Context,
    ) -> Result<Code, Rejection> {
        self.guard.ask_for_table(source, context.now)?;
        let permit = self.guard.take(source, Resource::Table, context.now)?;
        let mut code = Code::from_bits(random_bits());
        while self.rooms.contains_key(&code) {
            code = Code::from_bits(random_bits());
        }
        self.add(Room::new(code.clone(), private, setup, context.now)?, permit);
        Ok(code)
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
        for token in room.tokens() {
            self.seats.remove(token);
        }
        for (_, peer) in room.peers() {
            if let Some(client) = self.clients.get_mut(&peer.id) {
                client.table = None;
            }
            context.out.send(peer, &ToClient::<P::Kind>::Closed);
        }
        self.permits.remove(code);
        if !P::IS_REAL_TIME {
            context.out.changes.push(Change { game: RulesOf::<P>::GAME, code: code.clone(), record: None });
        }
    }
}

fn new_token() -> Token {
    Token::from_bits(u128::from(random_bits()) << 64 | u128::from(random_bits()))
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
