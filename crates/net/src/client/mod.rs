//! The client's side of the protocol, as a state machine that never blocks.

mod event;

use std::collections::VecDeque;
use std::time::Duration;

pub use event::{ClientEvent, Link, Ticket};
use serde::Serialize;

use crate::kind::Status;
use crate::protocol::{Hello, ToClient, ToServer};
use crate::{Code, Kind, Name, Online, Phrase, Reason, ServerUrl, SetupOf, Signal, Table, Token, Transport};

/// How long the server may say nothing before it is pinged.
const PING_AFTER: Duration = Duration::from_secs(4);
/// How long a connection or a ping may go unanswered.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_RETRY: Duration = Duration::from_secs(2);
/// How long to keep trying for a seat, until a server has said how long it keeps one.
const DEFAULT_REJOIN_TIME: Duration = Duration::from_secs(40);
/// How long a server keeps a table that has yet to start.
const WAITING_TIME: Duration = Duration::from_secs(30 * 60);
/// A server that takes connections and says nothing may be suspended, and keeps its seats for as long as that lasts.
const SILENT_SERVER_TIME: Duration = Duration::from_secs(5 * 60);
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

/// The attempts to reconnect.
struct Outage {
    began_at: Duration,
    give_up_at: Duration,
    retry_at: Option<Duration>,
    delay: Duration,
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

    fn handle_message(&mut self, message: ToClient<K>) {
        self.received_at = self.transport.now();
        self.waiting_since = None;
        match message {
            ToClient::Welcome { rejoin_ms } => {
                self.rejoin_within = Duration::from_millis(rejoin_ms.into());
                self.return_to_table();
            }
            ToClient::Bye { reason, detail } => match reason {
                Reason::ShuttingDown | Reason::TooSlow | Reason::Crowded => {
                    self.handle_disconnect(reason, detail)
                }
                _ => self.end(reason, detail),
            },
            ToClient::Lobby if self.pending_leaves > 0 => {
                self.pending_leaves -= 1;
                if self.pending_leaves == 0 {
                    self.abandoned = None;
                }
            }
            _ if self.pending_leaves > 0 => {}
            ToClient::Seated { token } => {
                self.token = Some(token);
                self.report_ticket();
            }
            ToClient::Table { table, events } => {
                if self.pending.as_ref().is_some_and(|request| is_answered(request, &table)) {
                    self.pending = None;
                }
                self.table = Some(table);
                self.counted_down_to = self.received_at;
                self.events.push_back(ClientEvent::Table(events));
                self.mark_connected();
            }
            ToClient::Begin { .. } | ToClient::Ticks(_) => {
                if K::IS_REAL_TIME {
                    self.stream.push_back(message);
                }
            }
            ToClient::Lobby | ToClient::Closed => self.enter_lobby(),
            ToClient::Said { seat, phrase } => self.events.push_back(ClientEvent::Said(seat, phrase)),
            ToClient::Missed { table } => self.events.push_back(ClientEvent::Missed(Box::new(table))),
            ToClient::Refused { reason: Reason::Stale, .. } if self.was_repeated => self.was_repeated = false,
            // The table that made the move stale has already cleared it. `pending` may be a newer move.
            ToClient::Refused { reason: Reason::Stale, detail } => {
                self.events.push_back(ClientEvent::Refused(Reason::Stale, truncate(detail)));
            }
            ToClient::Refused { reason, detail } => {
                self.pending = None;
                self.events.push_back(ClientEvent::Refused(reason, truncate(detail)));
                if self.link != Link::Up {
                    self.enter_lobby();
                    self.mark_connected();
                }
            }
            ToClient::Pong | ToClient::Unknown => {}
        }
    }

    /// On a new connection, goes back to the table at which the client sat or watched, if any.
    fn return_to_table(&mut self) {
        self.welcomed = true;
        if let Some(token) = self.token.clone() {
            self.send(&ToServer::<K>::Rejoin { token });
        } else if let Some(table) = &self.table {
            self.send(&ToServer::<K>::Watch { code: table.code.clone() });
        } else {
            if let Some(token) = self.abandoned.clone() {
                self.send(&ToServer::<K>::Rejoin { token });
                self.send_leave();
            }
            self.mark_connected();
        }
    }

    fn mark_connected(&mut self) {
        if self.link != Link::Up {
            self.link = Link::Up;
            self.outage = None;
            if let Some(request) = self.pending.clone() {
                self.was_repeated = self.table.is_some();
                self.send(&request);
            }
        }
    }

    fn enter_lobby(&mut self) {
        self.token = None;
        self.table = None;
        self.pending = None;
        self.stream.clear();
        self.events.push_back(ClientEvent::Lobby);
    }

    /// The connection broke. One that never worked is not tried again, unless a seat is at stake.
    fn handle_disconnect(&mut self, reason: Reason, detail: String) {
        let now = self.transport.now();
        let never_connected = self.link == Link::Connecting && self.token.is_none();
        if never_connected || self.outage.as_ref().is_some_and(|outage| now >= outage.give_up_at) {
            return self.end(reason, detail);
        }
        self.transport.close();
        self.welcomed = false;
        self.pending_leaves = 0;
        self.waiting_since = None;
        let is_waiting =
            self.token.is_some() && self.table.as_ref().is_some_and(|table| table.deal.is_none());
        let give_up_at = now + if is_waiting { WAITING_TIME } else { self.rejoin_within };
        let outage = self.outage.get_or_insert(Outage {
            began_at: now,
            give_up_at,
            retry_at: None,
            delay: FIRST_RETRY,
        });
        outage.retry_at = Some((now + outage.delay).min(outage.give_up_at));
        outage.delay = (outage.delay * 2).min(MAX_RETRY);
        self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
    }

    pub(crate) fn end(&mut self, reason: Reason, detail: String) {
        self.transport.close();
        self.welcomed = false;
        self.pending = None;
        self.outage = None;
        self.link = Link::Down { reason, detail: truncate(detail) };
    }

    fn update_timers(&mut self) {
        let now = self.transport.now();
        let passed = millis(now.saturating_sub(self.counted_down_to));
        self.counted_down_to += Duration::from_millis(passed.into());
        if let Some(outage) = &mut self.outage {
            self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
            if outage.retry_at.take_if(|at| now >= *at).is_some() {
                self.transport.open(&self.server);
                self.waiting_since = Some(now);
            }
        } else if let Some(table) = &mut self.table {
            table.count_down(passed);
        }
        match self.waiting_since {
            Some(at) if now >= at + RESPONSE_TIMEOUT => {
                if let Some(outage) = self.outage.as_mut().filter(|_| self.table.is_some()) {
                    outage.give_up_at = outage.give_up_at.max(outage.began_at + SILENT_SERVER_TIME);
                }
                self.handle_disconnect(Reason::Unreachable, "the server does not answer".to_owned());
            }
            None if self.welcomed && now >= self.received_at + PING_AFTER => {
                self.waiting_since = Some(now);
                self.send(&ToServer::<K>::Ping);
            }
            _ => {}
        }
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

/// Whether `table` shows that the request was carried out, or has become stale.
fn is_answered<K: Kind>(request: &ToServer<K>, table: &Table<K>) -> bool {
    let Some(deal) = &table.deal else { return true };
    match request {
        ToServer::Act { round, step, .. } => deal.round() != *round || deal.step() != *step,
        ToServer::Rematch => !deal.is_over() || table.own_player().is_none_or(|player| player.wants_rematch),
        _ => true,
    }
}

fn truncate(mut detail: String) -> String {
    detail.truncate(detail.floor_char_boundary(MAX_DETAIL_BYTES));
    detail
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl<K: Kind> std::fmt::Debug for Client<K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut client = f.debug_struct("Client");
        client.field("link", &self.link).field("table", &self.table).finish_non_exhaustive()
    }
}
