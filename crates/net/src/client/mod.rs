//! The client's side of the protocol, as a state machine that never blocks.

mod event;
mod receiving;
mod reconnecting;

use std::collections::VecDeque;
use std::time::Duration;

pub use event::{ClientEvent, Link, Ticket};
use serde::Serialize;

use self::reconnecting::Outage;
use crate::protocol::{Hello, ToClient, ToServer};
use crate::{Code, Kind, Name, Online, Phrase, Reason, ServerUrl, SetupOf, Signal, Table, Token, Transport};

/// How long to keep trying for a seat, until a server has said how long it keeps one.
const DEFAULT_REJOIN_TIME: Duration = Duration::from_secs(40);
/// So that a server that never stops talking cannot freeze the game.
const MAX_SIGNALS_PER_POLL: usize = 256;
/// A game lays out a refusal's text in every frame, and a server could send a megabyte of it.
const MAX_DETAIL_BYTES: usize = 500;

/// One player's or spectator's connection to a server.
///
/// Call [`poll`](Self::poll) until it gives nothing, many times per second. When disconnected, the client
/// connects again by itself, takes its seat back, and repeats a move that did not arrive.
pub struct Client<K: Kind> {
    transport: Box<dyn Transport>,
    server: ServerUrl,
    name: Name,
    link: Link,
    token: Option<Token>,
    table: Option<Table<K>>,
    /// The request for a table, move or rematch that has not been answered.
    pending: Option<ToServer<K>>,
    /// Whether the latest request was sent again on a new connection, so that a copy of it may be refused as stale.
    was_repeated: bool,
    /// How many `leave` requests are unanswered. Until none is, messages are about a table already left.
    pending_leaves: u32,
    /// The seat that was left, until the server has acknowledged that.
    abandoned: Option<Token>,
    /// Whether the server has welcomed the present connection.
    welcomed: bool,
    events: VecDeque<ClientEvent<K>>,
    /// The messages of a real-time match, for its [`Prediction`](crate::Prediction) to take.
    pub(crate) stream: VecDeque<ToClient<K>>,
    rejoin_within: Duration,
    outage: Option<Outage>,
    received_at: Duration,
    /// When the unanswered connection or ping was started.
    waiting_since: Option<Duration>,
    /// The time up to which the table's countdowns have run.
    counted_down_to: Duration,
}

impl<K: Kind> Client<K> {
    /// Starts to connect to the lobby of `server`.
    pub fn connect(mut transport: Box<dyn Transport>, server: ServerUrl, name: Name) -> Self {
        transport.open(&server);
        let now = transport.now();
        Self {
            transport,
            server,
            name,
            link: Link::Connecting,
            token: None,
            table: None,
            pending: None,
            was_repeated: false,
            pending_leaves: 0,
            abandoned: None,
            welcomed: false,
            events: VecDeque::new(),
            stream: VecDeque::new(),
            rejoin_within: DEFAULT_REJOIN_TIME,
            outage: None,
            received_at: now,
            waiting_since: Some(now),
            counted_down_to: now,
        }
    }

    /// Starts to take a seat back. If it is gone, [`Reason::SeatGone`] and [`ClientEvent::Lobby`] follow.
    pub fn resume(transport: Box<dyn Transport>, ticket: Ticket) -> Self {
        Self { token: Some(ticket.token), ..Self::connect(transport, ticket.server, ticket.name) }
    }

    /// The server's address.
    pub fn server(&self) -> &ServerUrl {
        &self.server
    }

    /// The state of the connection.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The table as of the last [`ClientEvent::Table`], with its countdowns kept running. None in the lobby.
    pub fn table(&self) -> Option<&Table<K>> {
        self.table.as_ref()
    }

    /// Whether a request is still unanswered. Until it is, any other but leaving is ignored.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_some() || (self.token.is_some() && self.table.is_none())
    }

    /// Asks to sit with whoever wants the same setup.
    pub fn quick_match(&mut self, setup: SetupOf<K>) {
        self.request(ToServer::QuickMatch { setup });
    }

    /// Asks for a private table.
    pub fn create(&mut self, setup: SetupOf<K>) {
        self.request(ToServer::Create { setup });
    }

    /// Asks for a seat at a table.
    pub fn join(&mut self, code: Code) {
        self.request(ToServer::Join { code });
    }

    /// Asks to watch a table.
    pub fn watch(&mut self, code: Code) {
        self.request(ToServer::Watch { code });
    }

    /// Asks to start now, with bots in the empty seats. The server refuses unless [`Table::may_start`].
    pub fn start(&mut self) {
        self.request(ToServer::Start);
    }

    /// Says something to the table, if the connection is up. The server [limits](Phrase::BURST) how often.
    pub fn say(&mut self, phrase: Phrase) {
        if self.link == Link::Up {
            self.send(&ToServer::<K>::Say { phrase });
        }
    }

    /// Goes by another name from now on. It counts towards the same limit.
    pub fn rename(&mut self, name: Name) {
        self.name = name.clone();
        if self.welcomed {
            self.send(&ToServer::<K>::Rename { name });
        }
        self.report_ticket();
    }

    /// Asks to play again, which happens once everyone has.
    pub fn rematch(&mut self) {
        self.request(ToServer::Rematch);
    }

    /// Goes back to the lobby at once, losing any match in play. Dropping a client keeps its seat.
    pub fn leave(&mut self) {
        if self.welcomed {
            self.send_leave();
            self.link = Link::Up;
            self.outage = None;
        }
        self.abandoned = self.token.take().or(self.abandoned.take());
        self.enter_lobby();
    }

    /// Does what is due, and gives the next thing that happened.
    pub fn poll(&mut self) -> Option<ClientEvent<K>> {
        for _ in 0..MAX_SIGNALS_PER_POLL {
            if !self.events.is_empty() || matches!(self.link, Link::Down { .. }) {
                break;
            }
            match self.transport.receive() {
                Some(Signal::Opened) => {
                    self.waiting_since = Some(self.transport.now());
                    self.send(&Hello::new::<K>(self.name.clone()));
                }
                Some(Signal::Text(text)) => match serde_json::from_str(&text) {
                    Ok(message) => self.handle_message(message),
                    // Valid JSON of the wrong shape comes from a later release, such as a table with a
                    // new option.
                    Err(error) if error.is_data() => {
                        self.end(Reason::Version, format!("cannot read the server: {error}"))
                    }
                    Err(error) => self.end(Reason::Malformed, format!("cannot read the server: {error}")),
                },
                Some(Signal::Closed(cause)) => self.handle_disconnect(Reason::Unreachable, cause),
                None => {
                    self.update_timers();
                    break;
                }
            }
        }
        self.events.pop_front()
    }

    fn request(&mut self, request: ToServer<K>) {
        if self.is_waiting() || matches!(self.link, Link::Down { .. }) {
            return;
        }
        let size = serde_json::to_string(&request).map_or(0, |text| text.len());
        if size > K::REQUEST_LIMIT {
            let detail = format!("it takes {size} bytes, and a server accepts {}", K::REQUEST_LIMIT);
            return self.events.push_back(ClientEvent::Refused(Reason::TooLarge, detail));
        }
        if self.link == Link::Up {
            self.send(&request);
        }
        self.was_repeated = false;
        self.pending = Some(request);
    }

    fn report_ticket(&mut self) {
        if let Some(token) = self.token.clone() {
            let ticket = Ticket::new(self.server.clone(), self.name.clone(), token);
            self.events.push_back(ClientEvent::Seated(ticket));
        }
    }

    pub(crate) fn now(&self) -> Duration {
        self.transport.now()
    }

    pub(crate) fn send(&mut self, message: &impl Serialize) {
        match serde_json::to_string(message) {
            Ok(text) => self.transport.send(text),
            Err(error) => self.end(Reason::Malformed, format!("cannot write a request: {error}")),
        }
    }

    fn send_leave(&mut self) {
        self.pending_leaves += 1;
        self.send(&ToServer::<K>::Leave);
    }

    fn enter_lobby(&mut self) {
        self.token = None;
        self.table = None;
        self.pending = None;
        self.stream.clear();
        self.events.push_back(ClientEvent::Lobby);
    }

    pub(crate) fn end(&mut self, reason: Reason, detail: String) {
        self.transport.close();
        self.welcomed = false;
        self.pending = None;
        self.outage = None;
        self.link = Link::Down { reason, detail: truncate(detail) };
    }
}

impl<R: Online> Client<R> {
    /// Makes a move in the match as [`table`](Self::table) has it. Without a match it does nothing.
    pub fn act(&mut self, action: R::Action) {
        if let Some(deal) = self.table.as_ref().and_then(|table| table.deal.as_ref()) {
            self.request(ToServer::Act { round: deal.round, step: deal.step, action });
        }
    }
}

fn truncate(mut detail: String) -> String {
    detail.truncate(detail.floor_char_boundary(MAX_DETAIL_BYTES));
    detail
}

impl<K: Kind> std::fmt::Debug for Client<K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut client = f.debug_struct("Client");
        client.field("link", &self.link).field("table", &self.table).finish_non_exhaustive()
    }
}
