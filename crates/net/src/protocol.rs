//! The messages: one JSON object to a WebSocket text message, told apart by `"type"`.
//!
//! A client sends a [`Hello`] and then [`ToServer`]; the server sends [`ToClient`]. Both sides ignore
//! fields that they do not know, and a client ignores types that it does not know, so [`VERSION`]
//! goes up only when something already there changes.

use serde::{Deserialize, Serialize};

use crate::{Code, Name, Online, Table, Token};

/// The version of the protocol that this crate speaks.
pub const VERSION: u32 = 1;
/// A longer message from a client ends its connection.
pub const MOST_REQUEST_BYTES: usize = 4096;

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "hello")]
pub struct Hello {
    /// The client's [`VERSION`].
    pub version: u32,
    /// The game's [`GAME`](parlor_engine::Rules::GAME).
    pub game: String,
    /// The game's [`REVISION`](parlor_engine::Rules::REVISION).
    pub revision: u32,
    /// What the others will see.
    pub name: Name,
}

impl Hello {
    /// The greeting of a player of `R`.
    pub fn new<R: Online>(name: Name) -> Self {
        Self { version: VERSION, game: R::GAME.to_owned(), revision: R::REVISION, name }
    }
}

/// What a client asks, after its [`Hello`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
#[non_exhaustive]
pub enum ToServer<R: Online> {
    /// Sit with whoever waits for the same setup, or wait for them.
    QuickMatch {
        /// What to play.
        setup: R::Setup,
    },
    /// Open a private table.
    Create {
        /// What to play.
        setup: R::Setup,
    },
    /// Take a free seat.
    Join {
        /// At which table.
        code: Code,
    },
    /// Become a spectator.
    Watch {
        /// At which table.
        code: Code,
    },
    /// Take a seat back.
    Rejoin {
        /// What [`ToClient::Seated`] gave.
        token: Token,
    },
    /// Make a move. It names the moment that it is meant for, so it cannot be carried out twice.
    Act {
        /// The latest [`Deal::round`](crate::Deal::round).
        round: u32,
        /// The latest [`Deal::step`](crate::Deal::step).
        step: u32,
        /// The move.
        action: R::Action,
    },
    /// Ask to play again.
    Rematch,
    /// Go back to the lobby, losing any match in play.
    Leave,
    /// Ask for a [`ToClient::Pong`].
    Ping,
}

/// What a server says.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
#[non_exhaustive]
pub enum ToClient<R: Online> {
    /// The hello was accepted, and the client is in the lobby.
    Welcome {
        /// For how many milliseconds a seat is kept after its connection ends.
        rejoin_ms: u32,
    },
    /// The client has a seat. Its table follows.
    Seated {
        /// The secret for [`ToServer::Rejoin`].
        token: Token,
    },
    /// The table has changed. Every action that it counts is in the server's database.
    Table {
        /// How it is now.
        table: Table<R>,
        /// What the rules raised on the way there.
        events: Vec<R::Event>,
    },
    /// The answer to every [`ToServer::Leave`].
    Lobby,
    /// The table stood idle and was cleared away, so the client is in the lobby.
    Closed,
    /// A request was turned down, and changed nothing.
    Refused {
        /// Why, for a program.
        reason: Reason,
        /// Why, in English.
        detail: String,
    },
    /// The server is closing this connection.
    Bye {
        /// Why, for a program.
        reason: Reason,
        /// Why, in English.
        detail: String,
    },
    /// The answer to a ping.
    Pong,
    /// A message of a later release.
    #[serde(other)]
    Unknown,
}

/// Why a request was refused or a connection ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The table or the server is full.
    Crowded,
    /// No table has this code.
    NoSuchTable,
    /// The token's seat is no longer kept.
    SeatGone,
    /// The server deals no such setup.
    BadSetup,
    /// The rules do not allow the move.
    Illegal,
    /// The move was meant for another moment, as is any that is sent twice.
    Stale,
    /// The request makes no sense where the client is, such as a move from the lobby.
    OutOfPlace,
    /// The two sides differ in protocol version or rules revision.
    Version,
    /// The server does not host this game.
    NoSuchGame,
    /// A message could not be read.
    Malformed,
    /// A message was longer than [`MOST_REQUEST_BYTES`].
    TooLarge,
    /// Messages came too often.
    TooFast,
    /// The client went silent, or did not read what it was sent.
    TooSlow,
    /// Another connection took the seat with its token.
    Replaced,
    /// The server is stopping. Its tables go on when it starts again.
    ShuttingDown,
    /// The server could not be reached. Only a [`Client`](crate::Client) itself says so.
    Unreachable,
    /// A reason of a later release.
    #[serde(other)]
    Other,
}
