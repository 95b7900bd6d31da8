//! What passes between connections, hubs and the store.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_net::protocol::ToClient;
use parlor_net::{Code, Kind, Name, Reason};
use tokio::sync::mpsc;

/// A client that falls this many messages behind is dropped.
const MOST_UNSENT: usize = 256;
const MOST_DETAIL_CHARS: usize = 200;

/// Tells connections apart for as long as the server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PeerId(pub(crate) u64);

/// What a connection tells its game's hub.
#[derive(Debug)]
pub(crate) enum Command {
    Arrive(Peer, Name),
    Say(PeerId, String),
    Depart(PeerId),
}

/// Why a request is turned down or a connection closed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Objection {
    pub(crate) reason: Reason,
    pub(crate) detail: String,
}

impl Objection {
    pub(crate) fn new(reason: Reason, detail: impl ToString) -> Self {
        Self { reason, detail: detail.to_string() }
    }
}

/// What a connection is given to send.
#[derive(Debug)]
pub(crate) enum Mail {
    Text(String),
    Bye(Objection),
}

/// The way to one connection. Delivery never waits, so a slow client holds up nobody else.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    mail: mpsc::Sender<Mail>,
    overflowed: Arc<AtomicBool>,
}

/// The connection's end of a [`Peer`].
#[derive(Debug)]
pub(crate) struct Mailbox {
    pub(crate) mail: mpsc::Receiver<Mail>,
    overflowed: Arc<AtomicBool>,
}

impl Peer {
    pub(crate) fn new(id: PeerId) -> (Self, Mailbox) {
        let (sender, receiver) = mpsc::channel(MOST_UNSENT);
        let overflowed = Arc::<AtomicBool>::default();
        (
            Self { id, mail: sender, overflowed: Arc::clone(&overflowed) },
            Mailbox { mail: receiver, overflowed },
        )
    }

    pub(crate) fn deliver(&self, mail: Mail) {
        if let Err(mpsc::error::TrySendError::Full(_)) = self.mail.try_send(mail) {
            self.overflowed.store(true, Ordering::Relaxed);
        }
    }
}

impl Mailbox {
    /// Whether mail has been lost, after which the connection must not go on.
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

/// What a hub has done: changes to commit, and the mail that may go out once they are.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub(crate) changes: Vec<Change>,
    pub(crate) mail: Vec<(Peer, Mail)>,
}

impl Batch {
    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.mail.is_empty()
    }

    pub(crate) fn send<K: Kind>(&mut self, peer: &Peer, message: &ToClient<K>) {
        self.mail.push((peer.clone(), Mail::Text(json(message))));
    }

    /// Hands the mail to its connections. Any changes must have been committed.
    pub(crate) fn deliver(self) {
        self.mail.into_iter().for_each(|(peer, mail)| peer.deliver(mail));
    }

    pub(crate) fn dismiss(&mut self, peer: &Peer, objection: Objection) {
        self.mail.push((peer.clone(), Mail::Bye(objection)));
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a game's setups, actions, events and views are valid JSON")
}

/// An error may quote what the client sent, and need not quote it all.
pub(crate) fn brief(detail: &str) -> String {
    detail.chars().take(MOST_DETAIL_CHARS).collect()
}
