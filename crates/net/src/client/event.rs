//! What a client tells its game.

use parlor_core::Seat;
use serde::{Deserialize, Serialize};

use crate::{Kind, Name, Phrase, Reason, ServerUrl, Table, Token};

/// All that a restarted client needs to get its seat back. Store it where only the player can read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ticket {
    /// Where the seat is.
    pub server: ServerUrl,
    /// Whose it is.
    pub name: Name,
    /// The secret.
    pub token: Token,
    /// Whether its match has ended and been shown, with no other asked for. Nothing is then lost with the seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_settled: bool,
}

impl Ticket {
    /// A ticket, as a client makes one when it is seated.
    pub fn new(server: ServerUrl, name: Name, token: Token) -> Self {
        Self { server, name, token, is_settled: false }
    }
}

/// The state of the connection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The first attempt is under way. A request for a table waits for it.
    Connecting,
    /// Connected.
    Up,
    /// Disconnected, and trying again. The table stays as it last was.
    #[non_exhaustive]
    Reconnecting {
        /// How long until the client gives up, in milliseconds.
        ms_left: u32,
    },
    /// Ended for good. Make a new client to try again.
    #[non_exhaustive]
    Down {
        /// Why, for a program.
        reason: Reason,
        /// Why, in English.
        detail: String,
    },
}

/// Something for the game to act on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ClientEvent<K: Kind> {
    /// The client has a seat. Store this, for [`Client::resume`](super::Client::resume).
    Seated(Ticket),
    /// [`Client::table`](super::Client::table) has changed, by these events of the rules if there are any.
    Table(Vec<K::TableEvent>),
    /// A player has said something.
    Said(Seat, Phrase),
    /// The seat is no longer kept, and this is how its match ended.
    Missed(Box<Table<K>>),
    /// The client is at no table any more. Forget the stored ticket.
    Lobby,
    /// The server refused a request, with a reason and an explanation in English.
    Refused(Reason, String),
}
