//! The lobby and all the tables of one game. One task owns them, so nothing is locked.

mod lost_seats;
mod quick_match;
mod requests;
mod seating;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parlor_core::Rules;
use parlor_net::protocol::ToClient;
use parlor_net::{Code, Name, Reason, SetupOf, Token};
use tokio::sync::{mpsc, watch};
use tokio::time::MissedTickBehavior;

use self::lost_seats::LostSeats;
use crate::Config;
use crate::guard::{Guard, Permit, Resource, Source};
use crate::messages::{Batch, Change, Command, Peer, PeerId, Rejection};
use crate::room::{Context, Room, RoomMatch, RulesOf, random_bits};

/// How many commands may wait for a hub, before connections stop reading.
pub(crate) const MAX_COMMANDS: usize = 1024;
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
        let mut woke_at = Instant::now();
        let mut woke_at_by_wall_clock = SystemTime::now();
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
            let gap = woke_at.elapsed().max(woke_at_by_wall_clock.elapsed().unwrap_or_default());
            woke_at = Instant::now();
            woke_at_by_wall_clock = SystemTime::now();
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
        self.close_spare_table(source, context);
        self.add(room, self.guard.take(source, Resource::Table, context.now)?);
        Ok(code)
    }

    /// If `source` could open no table, closes the one of its own that has stood empty the longest. On a full
    /// server, a table from before a restart may go instead. Another address's table never does.
    fn close_spare_table(&mut self, source: Source, context: &mut Context) {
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

#[cfg(test)]
mod real_time_tests;
#[cfg(test)]
mod tests;
