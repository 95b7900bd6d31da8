//! Online play's sockets, and the server behind "Host a game".

mod flags;
mod seat_store;

use std::cell::OnceCell;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

pub use flags::OnlineFlags;
use parlor_host::{Config, Host, Server};
use parlor_net::{
    Hosted, Network, Online, OnlineStart, Progress, RealTime, ServerUrl, Signal, Socket, Ticket, Transport,
};
use seat_store::{SeatStore, StoredSeat};

const HEADLESS_TICK: Duration = Duration::from_micros(16_667);

/// A game's [`Network`] on a desktop: real sockets, a server of its own on request, and the ticket in a file.
///
/// If an earlier run left a seat, the game starts by offering it back.
#[derive(Debug)]
pub struct Desktop {
    add_game: fn(Host) -> Host,
    /// Whether the tables that it hosts outlast the program.
    stores_tables: bool,
    seat_store: SeatStore,
    start: Option<OnlineStart>,
    listen: Option<SocketAddr>,
    is_headless: bool,
    server: Option<Server>,
    /// Why a bot in the player's seat gave up, if it did.
    failure: Rc<OnceCell<String>>,
}

impl Desktop {
    /// For a turn-based game. Without a data folder, neither tickets nor hosted tables are stored.
    pub fn for_game<R: Online>(data_dir: Option<PathBuf>) -> Self {
        Self::new(R::GAME, Host::game::<R>, true, data_dir)
    }

    /// For a real-time game.
    pub fn for_live_game<R: RealTime>(data_dir: Option<PathBuf>) -> Self {
        Self::new(R::GAME, Host::live_game::<R>, false, data_dir)
    }

    fn new(game: &str, add_game: fn(Host) -> Host, stores_tables: bool, data_dir: Option<PathBuf>) -> Self {
        let mut desktop = Self {
            add_game,
            stores_tables,
            seat_store: SeatStore::find(data_dir.map(|dir| dir.join(game))),
            start: None,
            listen: None,
            is_headless: false,
            server: None,
            failure: Rc::default(),
        };
        desktop.start = desktop.ticket().map(|_| OnlineStart::default());
        desktop
    }
}

impl Network for Desktop {
    fn take_start(&mut self) -> Option<OnlineStart> {
        self.start.take()
    }

    fn transport(&mut self) -> Box<dyn Transport> {
        if self.is_headless { Box::new(PacedSocket::default()) } else { Box::new(Socket::default()) }
    }

    fn ticket(&self) -> Option<Ticket> {
        self.seat_store
            .seat()
            .filter(|seat| self.stores_tables || !seat.is_hosted)
            .map(|seat| seat.ticket.clone())
    }

    fn store_ticket(&mut self, ticket: Option<Ticket>) -> Result<(), String> {
        let own = self.server.as_ref().map(Server::local_url);
        self.seat_store
            .save(ticket.map(|ticket| StoredSeat::new(own.as_ref() == Some(&ticket.server), ticket)))
    }

    fn ticket_is_hosted(&self) -> bool {
        self.seat_store.seat().is_some_and(|seat| seat.is_hosted)
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&mut self) -> Result<Hosted, String> {
        let server = match self.server.take() {
            Some(server) => server,
            None => {
                // With nowhere to keep its tables, it can still serve them.
                let mut config = Config::for_lan(
                    self.seat_store.folder().ok().flatten().map(|folder| folder.join("host")),
                );
                if let Some(listen) = self.listen {
                    config.listen = listen;
                    config.any_port_if_taken = false;
                }
                (self.add_game)(Host::new(config)).start().map_err(|error| error.to_string())?
            }
        };
        let server = self.server.insert(server);
        Ok(Hosted::new(server.local_url(), server.friend_url()))
    }

    fn stop_hosting(&mut self) {
        self.server = None;
    }

    fn report(&mut self, progress: Progress) {
        let line = match progress {
            Progress::Waiting => "waiting".to_owned(),
            Progress::Seated(seat) => format!("seated {seat}"),
            Progress::Moved(moves) => format!("move {moves}"),
            Progress::Reconnecting => "reconnecting".to_owned(),
            Progress::Resynchronising(tick) => format!("resynchronising at tick {tick}"),
            Progress::Over => "over".to_owned(),
            Progress::Failed(cause) => {
                self.failure.set(cause).ok();
                return;
            }
            _ => return,
        };
        writeln!(io::stderr(), "{line}").ok();
    }
}

/// A socket that sleeps for a tick when no message is waiting, so that a headless run keeps to real time.
#[derive(Default)]
struct PacedSocket(Socket);

impl Transport for PacedSocket {
    fn open(&mut self, server: &ServerUrl) {
        self.0.open(server);
    }

    fn send(&mut self, text: String) {
        self.0.send(text);
    }

    fn receive(&mut self) -> Option<Signal> {
        let signal = self.0.receive();
        if signal.is_none() {
            thread::sleep(HEADLESS_TICK);
        }
        signal
    }

    fn close(&mut self) {
        self.0.close();
    }

    fn now(&self) -> Duration {
        self.0.now()
    }
}
