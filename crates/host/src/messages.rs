//! What passes between connections, hubs and the store.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_net::protocol::ToClient;
use parlor_net::{Code, Kind, Name, Reason};
use serde::Deserialize;
use tokio::sync::mpsc;

use crate::guard::Source;

/// A client that falls this many messages behind is dropped.
const MAX_UNSENT: usize = 256;
const MAX_DETAIL_CHARS: usize = 200;

/// Tells connections apart for as long as the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PeerId(pub(crate) u64);

/// What a connection tells its game's hub.
#[derive(Debug)]
pub(crate) enum Command {
    Connected(Peer, Name, Source),
    Message(PeerId, String),
    Disconnected(PeerId),
}

/// Why a request is refused or a connection closed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rejection {
    pub(crate) reason: Reason,
    pub(crate) detail: String,
}

impl Rejection {
    pub(crate) fn new(reason: Reason, detail: impl ToString) -> Self {
        Self { reason, detail: detail.to_string() }
    }
}

/// What a connection is given to send.
#[derive(Debug)]
pub(crate) enum Outgoing {
    Text(String),
    Bye(Rejection),
}

/// A handle for sending to one connection. Delivery never waits, so a slow client holds up nobody else.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    /// Whether it can begin a real-time match from a snapshot.
    pub(crate) takes_snapshots: bool,
    sender: mpsc::Sender<Outgoing>,
    overflowed: Arc<AtomicBool>,
}

/// The connection's end of a [`Peer`].
#[derive(Debug)]
pub(crate) struct Outbox {
    pub(crate) receiver: mpsc::Receiver<Outgoing>,
    overflowed: Arc<AtomicBool>,
}

impl Peer {
    pub(crate) fn new(id: PeerId) -> (Self, Outbox) {
        let (sender, receiver) = mpsc::channel(MAX_UNSENT);
        let overflowed = Arc::<AtomicBool>::default();
        let peer = Self { id, takes_snapshots: false, sender, overflowed: Arc::clone(&overflowed) };
        (peer, Outbox { receiver, overflowed })
    }

    pub(crate) fn deliver(&self, outgoing: Outgoing) {
        if let Err(mpsc::error::TrySendError::Full(_)) = self.sender.try_send(outgoing) {
            self.overflowed.store(true, Ordering::Relaxed);
        }
    }
}

impl Outbox {
    /// Whether a message has been lost, after which the connection must not go on.
    pub(crate) fn has_overflowed(&self) -> bool {
        self.overflowed.load(Ordering::Relaxed)
    }
}

/// A table's new record, or its removal.
#[derive(Debug)]
pub(crate) struct Change {
    pub(crate) game: &'static str,
    pub(crate) code: Code,
    pub(crate) record: Option<String>,
}

/// What a hub has done: changes to commit, and the messages that may go out once they are.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub(crate) changes: Vec<Change>,
    pub(crate) messages: Vec<(Peer, Outgoing)>,
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.messages.is_empty()
    }

    pub(crate) fn send<K: Kind>(&mut self, peer: &Peer, message: &ToClient<K>) {
        self.messages.push((peer.clone(), Outgoing::Text(json(message))));
    }

    /// Hands the messages to their connections. Any changes must have been committed.
    pub(crate) fn deliver(self) {
        for (peer, message) in self.messages {
            peer.deliver(message);
        }
    }

    pub(crate) fn kick(&mut self, peer: &Peer, rejection: Rejection) {
        self.messages.push((peer.clone(), Outgoing::Bye(rejection)));
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a game's setups, actions, events and views are valid JSON")
}

/// A request's `type`. The rest is only skipped, whereas to read a setup can mean to check a whole level.
pub(crate) fn request_type(text: &str) -> serde_json::Result<Cow<'_, str>> {
    #[derive(Deserialize)]
    struct Request<'a> {
        #[serde(borrow)]
        r#type: Cow<'a, str>,
    }

    serde_json::from_str(text).map(|request: Request| request.r#type)
}

/// An error may quote what the client sent, and need not quote it all.
pub(crate) fn truncate(detail: &str) -> String {
    detail.chars().take(MAX_DETAIL_CHARS).collect()
}
