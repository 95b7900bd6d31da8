//! The client's side of the protocol, as a state machine that never blocks.

mod news;

use std::collections::VecDeque;
use std::time::Duration;

pub use news::{Link, News, Ticket};
use serde::Serialize;

use crate::kind::{Showing, is_real_time};
use crate::protocol::{Hello, ToClient, ToServer};
use crate::{
    Code, Kind, Live, Name, Online, RealTime, Reason, ServerUrl, SetupOf, Signal, Table, Token, Transport,
};

/// How long the server may say nothing before it is pinged.
const QUIET: Duration = Duration::from_secs(4);
/// How long a connection or a ping may go unanswered.
const PATIENCE: Duration = Duration::from_secs(8);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(2);
/// How long to keep trying for a seat, until a server has said how long it keeps one.
const USUAL_REJOIN: Duration = Duration::from_secs(40);
/// So that a server that never stops talking cannot freeze the game.
const MOST_SIGNALS_A_POLL: usize = 256;
/// A game lays a reason out in every frame, and a server could send a megabyte of it.
const MOST_DETAIL_BYTES: usize = 500;

/// One player's or spectator's connection to a server.
///
/// Call [`poll`](Self::poll) until it gives nothing, many times a second. After a break the client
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
    /// How many leaves are unanswered. Until none is, what comes is about a table already left.
    leaving: u32,
    /// The seat that was left, until the server has heard so.
    abandoned: Option<Token>,
    /// Whether the server has welcomed the present connection.
    welcomed: bool,
    news: VecDeque<News<K>>,
    /// What has come of a real-time match, for its [`Prediction`](crate::Prediction) to take.
    pub(crate) stream: VecDeque<ToClient<K>>,
    rejoin_within: Duration,
    outage: Option<Outage>,
    heard_at: Duration,
    /// When the unanswered connection or ping was started.
    asked_at: Option<Duration>,
    /// The moment at which the table's countdowns are right.
    aged_at: Duration,
}

struct Outage {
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
            leaving: 0,
            abandoned: None,
            welcomed: false,
            news: VecDeque::new(),
            stream: VecDeque::new(),
            rejoin_within: USUAL_REJOIN,
            outage: None,
            heard_at: now,
            asked_at: Some(now),
            aged_at: now,
        }
    }

    /// Starts to take a seat back. If it is gone, [`Reason::SeatGone`] and [`News::Lobby`] follow.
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

    /// The table as of the last [`News::Table`], with its countdowns kept running. None in the lobby.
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

    /// Asks to play again, which happens once everyone has.
    pub fn rematch(&mut self) {
        self.request(ToServer::Rematch);
    }

    /// Goes back to the lobby at once, losing any match in play. Dropping a client keeps its seat.
    pub fn leave(&mut self) {
        if self.welcomed {
            self.send_leave();
            (self.link, self.outage) = (Link::Up, None);
        }
        self.abandoned = self.token.take().or(self.abandoned.take());
        self.enter_lobby();
    }

    /// Does what is due, and gives the next thing that happened.
    pub fn poll(&mut self) -> Option<News<K>> {
        for _ in 0..MOST_SIGNALS_A_POLL {
            if !self.news.is_empty() || matches!(self.link, Link::Down { .. }) {
                break;
            }
            match self.transport.receive() {
                Some(Signal::Opened) => {
                    self.asked_at = Some(self.transport.now());
                    self.send(&Hello::new::<K>(self.name.clone()));
                }
                Some(Signal::Text(text)) => match serde_json::from_str(&text) {
                    Ok(message) => self.hear(message),
                    // Good JSON that does not fit is a later release's, such as a table with a new option.
                    Err(error) if error.is_data() => {
                        self.end(Reason::Version, format!("cannot read the server: {error}"))
                    }
                    Err(error) => self.end(Reason::Malformed, format!("cannot read the server: {error}")),
                },
                Some(Signal::Closed(cause)) => self.lose(Reason::Unreachable, cause),
                None => {
                    self.keep_time();
                    break;
                }
            }
        }
        self.news.pop_front()
    }

    pub(crate) fn request(&mut self, request: ToServer<K>) {
        if self.is_waiting() || matches!(self.link, Link::Down { .. }) {
            return;
        }
        if self.link == Link::Up {
            self.send(&request);
        }
        self.pending = Some(request);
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
        self.leaving += 1;
        self.send(&ToServer::<K>::Leave);
    }

    fn hear(&mut self, message: ToClient<K>) {
        (self.heard_at, self.asked_at) = (self.transport.now(), None);
        match message {
            ToClient::Welcome { rejoin_ms } => {
                self.rejoin_within = Duration::from_millis(rejoin_ms.into());
                self.find_place();
            }
            ToClient::Bye { reason, detail } => match reason {
                Reason::ShuttingDown | Reason::TooSlow | Reason::Crowded => self.lose(reason, detail),
                _ => self.end(reason, detail),
            },
            ToClient::Lobby if self.leaving > 0 => {
                self.leaving -= 1;
                self.abandoned.take_if(|_| self.leaving == 0);
            }
            _ if self.leaving > 0 => {}
            ToClient::Seated { token } => {
                self.token = Some(token.clone());
                let (server, name) = (self.server.clone(), self.name.clone());
                self.news.push_back(News::Seated(Ticket { server, name, token }));
            }
            ToClient::Table { table, events } => {
                self.pending.take_if(|request| is_answered(request, &table));
                (self.table, self.aged_at) = (Some(table), self.heard_at);
                self.news.push_back(News::Table(events));
                self.come_up();
            }
            ToClient::Begin { .. } | ToClient::Ticks(_) => {
                self.stream.extend(is_real_time::<K>().then_some(message))
            }
            ToClient::Lobby | ToClient::Closed => self.enter_lobby(),
            // The table that overtook the move came first, and a newer move may be on its way.
            ToClient::Refused { reason: Reason::Stale, .. } => {}
            ToClient::Refused { reason, detail } => {
                self.pending = None;
                self.news.push_back(News::Refused(reason, brief(detail)));
                if self.link != Link::Up {
                    self.enter_lobby();
                    self.come_up();
                }
            }
            ToClient::Pong | ToClient::Unknown => {}
        }
    }

    /// On a new connection, asks for whatever place the client had.
    fn find_place(&mut self) {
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
            self.come_up();
        }
    }

    fn come_up(&mut self) {
        if self.link != Link::Up {
            (self.link, self.outage) = (Link::Up, None);
            if let Some(request) = self.pending.clone() {
                self.send(&request);
            }
        }
    }

    fn enter_lobby(&mut self) {
        (self.token, self.table, self.pending) = (None, None, None);
        self.stream.clear();
        self.news.push_back(News::Lobby);
    }

    /// The connection broke. One that never worked is not tried again, unless a seat is at stake.
    fn lose(&mut self, reason: Reason, detail: String) {
        let now = self.transport.now();
        let is_hopeless = self.link == Link::Connecting && self.token.is_none();
        if is_hopeless || self.outage.as_ref().is_some_and(|outage| now >= outage.give_up_at) {
            return self.end(reason, detail);
        }
        self.transport.close();
        (self.welcomed, self.leaving, self.asked_at) = (false, 0, None);
        let give_up_at = now + self.rejoin_within;
        let outage = self.outage.get_or_insert(Outage { give_up_at, retry_at: None, delay: FIRST_RETRY });
        outage.retry_at = Some((now + outage.delay).min(outage.give_up_at));
        outage.delay = (outage.delay * 2).min(LONGEST_RETRY);
        self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
    }

    pub(crate) fn end(&mut self, reason: Reason, detail: String) {
        self.transport.close();
        (self.welcomed, self.pending, self.outage) = (false, None, None);
        self.link = Link::Down { reason, detail: brief(detail) };
    }

    fn keep_time(&mut self) {
        let now = self.transport.now();
        let passed = millis(now.saturating_sub(self.aged_at));
        self.aged_at += Duration::from_millis(passed.into());
        if let Some(outage) = &mut self.outage {
            self.link = Link::Reconnecting { ms_left: millis(outage.give_up_at.saturating_sub(now)) };
            if outage.retry_at.take_if(|at| now >= *at).is_some() {
                self.transport.open(&self.server);
                self.asked_at = Some(now);
            }
        } else if let Some(table) = &mut self.table {
            table.age(passed);
        }
        match self.asked_at {
            Some(at) if now >= at + PATIENCE => {
                self.lose(Reason::Unreachable, "the server does not answer".to_owned());
            }
            None if self.welcomed && now >= self.heard_at + QUIET => {
                self.asked_at = Some(now);
                self.send(&ToServer::<K>::Ping);
            }
            _ => {}
        }
    }
}

impl<R: Online> Client<R> {
    /// Makes a move in the deal as [`table`](Self::table) has it. Without a deal it does nothing.
    pub fn act(&mut self, action: R::Action) {
        if let Some(deal) = self.table.as_ref().and_then(|table| table.deal.as_ref()) {
            self.request(ToServer::Act { round: deal.round, step: deal.step, action });
        }
    }
}

impl<R: RealTime> Client<Live<R>> {
    /// Asks to start now, with bots in the empty seats. Only the first player who is connected may.
    pub fn start(&mut self) {
        self.request(ToServer::Start);
    }
}

/// Whether `table` shows that the request was carried out, or has been overtaken.
fn is_answered<K: Kind>(request: &ToServer<K>, table: &Table<K>) -> bool {
    let Some(deal) = &table.deal else { return true };
    match request {
        ToServer::Act { round, step, .. } => deal.moment() != (*round, *step),
        ToServer::Rematch => {
            let own = table.seat.and_then(|seat| table.players.get(seat.index()));
            !deal.has_ended() || own.is_none_or(|player| player.wants_rematch)
        }
        _ => true,
    }
}

fn brief(mut detail: String) -> String {
    detail.truncate(detail.floor_char_boundary(MOST_DETAIL_BYTES));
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
