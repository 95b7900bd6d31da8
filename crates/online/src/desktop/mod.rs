//! Online play's sockets, and the server behind "Host a game".

mod flags;
mod seat_store;
mod worker;

use std::cell::OnceCell;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::task::Poll;
use std::thread;
use std::time::Duration;

pub use flags::{OnlineFlags, launch};
use parlor_engine::{Pending, Rules};
use parlor_host::Host;
use parlor_net::{
    Hosted, Kind, KindVisitor, Network, Online, OnlineStart, Progress, RealTime, ServerUrl, Signal, Socket,
    Ticket, Transport,
};
use seat_store::{SeatStore, StoredSeat};
use worker::Worker;

const HEADLESS_TICK: Duration = Duration::from_micros(16_667);

#[derive(Debug)]
enum Hosting {
    Off,
    Starting(Pending<Result<Hosted, String>>),
    On(Hosted),
}

/// A game's [`Network`] on a desktop: real sockets, a server of its own on request, and the ticket in a file.
///
/// If an earlier run left a seat, the game starts by offering it back.
#[derive(Debug)]
pub struct Desktop {
    worker: Worker,
    seat: Option<StoredSeat>,
    hosting: Hosting,
    start: Option<OnlineStart>,
    listen: Option<SocketAddr>,
    is_headless: bool,
    /// Why a bot in the player's seat gave up, if it did.
    failure: Rc<OnceCell<String>>,
}

impl Desktop {
    /// For a kind of table. Without a data folder, neither tickets nor hosted tables are stored.
    pub fn new<K: Kind>(data_dir: Option<PathBuf>) -> Self {
        let seat_store = SeatStore::find(data_dir.map(|dir| dir.join(K::Rules::GAME)));
        let seat = seat_store.seat().cloned();
        Self {
            worker: Worker::new(seat_store, |host| K::visit(AddGame(host)).0),
            start: seat.as_ref().filter(|seat| !seat.ticket.is_settled).map(|_| OnlineStart::default()),
            seat,
            hosting: Hosting::Off,
            listen: None,
            is_headless: false,
            failure: Rc::default(),
        }
    }
}

struct AddGame(Host);

impl KindVisitor for AddGame {
    fn turns<R: Online>(self) -> Self {
        Self(self.0.game::<R>())
    }

    fn real_time<R: RealTime>(self) -> Self {
        Self(self.0.live_game::<R>())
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
        self.seat.as_ref().map(|seat| seat.ticket.clone())
    }

    fn store_ticket(&mut self, ticket: Option<Ticket>) {
        let is_own =
            |ticket: &Ticket| matches!(&self.hosting, Hosting::On(hosted) if hosted.local == ticket.server);
        self.seat = ticket.map(|ticket| StoredSeat::new(is_own(&ticket), ticket));
        self.worker.save(self.seat.clone());
    }

    fn take_ticket_error(&mut self) -> Option<String> {
        self.worker.take_error()
    }

    fn ticket_is_hosted(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.is_hosted)
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&mut self) -> Poll<Result<Hosted, String>> {
        match &self.hosting {
            Hosting::Off => self.hosting = Hosting::Starting(self.worker.start_server(self.listen)),
            Hosting::Starting(answer) => {
                if let Some(started) = answer.take() {
                    self.hosting = started.clone().map_or(Hosting::Off, Hosting::On);
                    return Poll::Ready(started);
                }
            }
            Hosting::On(hosted) => return Poll::Ready(Ok(hosted.clone())),
        }
        Poll::Pending
    }

    fn stop_hosting(&mut self) {
        if !matches!(std::mem::replace(&mut self.hosting, Hosting::Off), Hosting::Off) {
            self.worker.stop_server();
        }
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
