//! The messages: one JSON object to a WebSocket text message, told apart by `"type"`.
//!
//! A client sends a [`Hello`] and then [`ToServer`]; the server sends [`ToClient`]. Both sides ignore
//! fields that they do not know. A client ignores types and events that it does not know, and a server
//! refuses them, so [`VERSION`] goes up only when something already there changes.

use parlor_core::{Entry, Match, Rules, Seat};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{ActionOf, Code, Kind, Name, Phrase, SetupOf, Table, Token, hex};

/// The version of the protocol that this crate speaks.
pub const VERSION: u32 = 1;
/// A longer message from a client ends its connection, unless its game [allows more](crate::Online::MAX_REQUEST_BYTES).
pub const MAX_REQUEST_BYTES: usize = 4096;
/// No match lasts longer, since a client would freeze in simulating more.
pub const MAX_TICKS: u32 = 1 << 19;
/// An [`Input`] with more actions than this is refused.
pub const MAX_ACTIONS_PER_INPUT: usize = 8;
/// How many actions a seat may make per second in real time, on average. Two seconds' worth may come at once.
pub const ACTIONS_PER_SECOND: u32 = 120;

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "hello")]
#[non_exhaustive]
pub struct Hello {
    /// The client's [`VERSION`].
    pub version: u32,
    /// The game's [`GAME`](Rules::GAME).
    pub game: String,
    /// The game's [`REVISION`](Rules::REVISION).
    pub revision: u32,
    /// What the others will see.
    pub name: Name,
    /// Whether the client can begin a real-time match from a [`Snapshot`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub snapshots: bool,
}

impl Hello {
    /// The greeting of a player of `K`.
    pub fn new<K: Kind>(name: Name) -> Self {
        let game = K::Rules::GAME.to_owned();
        Self { version: VERSION, game, revision: K::Rules::REVISION, name, snapshots: K::IS_REAL_TIME }
    }
}

/// What a client asks, after its [`Hello`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
#[non_exhaustive]
pub enum ToServer<K: Kind> {
    /// Sit with whoever waits for the same setup, or wait for them.
    #[non_exhaustive]
    QuickMatch {
        /// What to play.
        setup: SetupOf<K>,
    },
    /// Open a private table.
    #[non_exhaustive]
    Create {
        /// What to play.
        setup: SetupOf<K>,
    },
    /// Take a free seat.
    #[non_exhaustive]
    Join {
        /// At which table.
        code: Code,
    },
    /// Become a spectator.
    #[non_exhaustive]
    Watch {
        /// At which table.
        code: Code,
    },
    /// Take a seat back.
    #[non_exhaustive]
    Rejoin {
        /// What [`ToClient::Seated`] gave.
        token: Token,
    },
    /// Make a move. It names its round and step, so it cannot be carried out twice.
    #[non_exhaustive]
    Act {
        /// The latest [`TurnMatch::round`](crate::TurnMatch::round).
        round: u32,
        /// The latest [`TurnMatch::step`](crate::TurnMatch::step).
        step: u32,
        /// The move.
        action: ActionOf<K>,
    },
    /// Start the first match now, with bots in the empty seats. Only the first player may.
    Start,
    /// Act in a real-time match.
    Input(Input<ActionOf<K>>),
    /// Ask for a real-time match again, because the client's state is not the server's.
    #[non_exhaustive]
    Resync {
        /// The match's [`round`](crate::LiveMatch::round).
        round: u32,
        /// Where the hashes differed.
        tick: u32,
    },
    /// Ask to play again.
    Rematch,
    /// Say something to the table.
    #[non_exhaustive]
    Say {
        /// What.
        phrase: Phrase,
    },
    /// Go by another name.
    #[non_exhaustive]
    Rename {
        /// What the others will see.
        name: Name,
    },
    /// Go back to the lobby, losing any match in play.
    Leave,
    /// Ask for a [`ToClient::Pong`].
    Ping,
    /// A request of a later release.
    #[serde(other)]
    Unknown,
}

/// What a server says.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", bound = "")]
#[non_exhaustive]
pub enum ToClient<K: Kind> {
    /// The hello was accepted, and the client is in the lobby.
    #[non_exhaustive]
    Welcome {
        /// For how many milliseconds a seat is kept after its connection ends.
        rejoin_ms: u32,
    },
    /// The client has a seat. Its table follows.
    #[non_exhaustive]
    Seated {
        /// The secret for [`ToServer::Rejoin`].
        token: Token,
    },
    /// The table has changed. Every action that it counts is in the server's database.
    #[non_exhaustive]
    Table {
        /// How it is now.
        table: Table<K>,
        /// What the rules raised on the way there.
        #[serde(deserialize_with = "known_events")]
        events: Vec<K::TableEvent>,
    },
    /// A real-time match, set up as its table is, follows.
    #[non_exhaustive]
    Begin {
        /// Its [`round`](crate::LiveMatch::round).
        round: u32,
        /// Its seed.
        #[serde(with = "hex")]
        seed: u64,
        /// Where it is taken up, if not at its first tick.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Snapshot>,
    },
    /// More of that match.
    Ticks(Ticks<ActionOf<K>>),
    /// A player has said something.
    #[non_exhaustive]
    Said {
        /// Who.
        seat: Seat,
        /// What.
        phrase: Phrase,
    },
    /// How the match ended at a seat that is no longer kept. The refusal of the [`ToServer::Rejoin`] follows.
    #[non_exhaustive]
    Missed {
        /// The table at that end.
        table: Table<K>,
    },
    /// The answer to every [`ToServer::Leave`].
    Lobby,
    /// The table stood idle and was closed, so the client is in the lobby.
    Closed,
    /// A request was turned down, and changed nothing.
    #[non_exhaustive]
    Refused {
        /// Why, for a program.
        reason: Reason,
        /// Why, in English.
        detail: String,
    },
    /// The server is closing this connection.
    #[non_exhaustive]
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

impl<K: Kind> ToClient<K> {
    /// A [`Welcome`](Self::Welcome).
    pub fn welcome(rejoin_ms: u32) -> Self {
        Self::Welcome { rejoin_ms }
    }

    /// A [`Seated`](Self::Seated).
    pub fn seated(token: Token) -> Self {
        Self::Seated { token }
    }

    /// A [`Table`](Self::Table).
    pub fn table(table: Table<K>, events: Vec<K::TableEvent>) -> Self {
        Self::Table { table, events }
    }

    /// A [`Begin`](Self::Begin).
    pub fn begin(round: u32, seed: u64, from: Option<Snapshot>) -> Self {
        Self::Begin { round, seed, from }
    }

    /// A [`Said`](Self::Said).
    pub fn said(seat: Seat, phrase: Phrase) -> Self {
        Self::Said { seat, phrase }
    }

    /// A [`Missed`](Self::Missed).
    pub fn missed(table: Table<K>) -> Self {
        Self::Missed { table }
    }

    /// A [`Refused`](Self::Refused).
    pub fn refused(reason: Reason, detail: String) -> Self {
        Self::Refused { reason, detail }
    }
}

/// Leaves out the events of a later release. The table that comes with them is whole without them.
fn known_events<'de, D: Deserializer<'de>, E: DeserializeOwned>(from: D) -> Result<Vec<E>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Parsed<E> {
        Known(E),
        Unknown(IgnoredAny),
    }

    let known = |parsed| if let Parsed::Known(event) = parsed { Some(event) } else { None };
    Ok(Vec::deserialize(from)?.into_iter().filter_map(known).collect())
}

/// A real-time match at one moment, in place of all its past.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// How many ticks had run.
    pub tick: u32,
    /// The state, as JSON in a string.
    pub state: String,
}

impl Snapshot {
    /// The match as it is now. None unless its rules [store their state](Rules::STATE).
    pub fn of<R: Rules>(game: &Match<R>) -> Option<Self> {
        Some(Self { tick: game.ticks(), state: game.state_json()? })
    }
}

/// What a player wants to do in one tick of a real-time match. With no actions, it only shows that they
/// are there.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input<A> {
    /// The match's [`round`](crate::LiveMatch::round).
    pub round: u32,
    /// Counts the client's inputs from 1.
    pub id: u32,
    /// The client's own seat.
    pub seat: Seat,
    /// The tick that it is meant for. If that has passed, it takes the next.
    pub tick: u32,
    /// What to do.
    pub actions: Vec<A>,
}

/// The next part of a real-time match's log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ticks<A> {
    /// How many ticks have run by its end.
    pub until: u32,
    /// The tick, seat and action of each entry, in order.
    pub entries: Vec<(u32, Seat, A)>,
    /// The state's hash by its end, or none while more of the past is to come.
    #[serde(default, with = "hex::optional")]
    pub hash: Option<u64>,
    /// The acknowledgement of the client's inputs, if it has sent any.
    pub receipt: Option<Receipt>,
}

impl<A> Ticks<A> {
    /// A part with no hash or receipt.
    pub fn new(until: u32, entries: Vec<(u32, Seat, A)>) -> Self {
        Self { until, entries, hash: None, receipt: None }
    }

    /// Takes off the part that runs up to `tick`.
    pub(crate) fn split_before(&mut self, tick: u32) -> Self {
        let count = self.entries.iter().take_while(|entry| entry.0 < tick).count();
        Self::new(tick, self.entries.drain(..count).collect())
    }

    pub(crate) fn log_entries(&self) -> impl Iterator<Item = Entry<A>>
    where
        A: Clone,
    {
        self.entries.iter().cloned().map(|(tick, seat, action)| Entry { tick, seat, action })
    }
}

/// Acknowledges one client's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    /// The latest [`Input::id`].
    pub id: u32,
    /// The match's tick when that came.
    pub arrived: u32,
    /// Each input up to this id has been carried out or refused.
    pub done: u32,
}

impl Receipt {
    /// The receipt for the input `id`.
    pub fn new(id: u32, arrived: u32, done: u32) -> Self {
        Self { id, arrived, done }
    }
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
    /// The server does not host this setup.
    BadSetup,
    /// The rules do not allow the move.
    Illegal,
    /// The move was meant for another round or step, as is any that is sent twice.
    Stale,
    /// The request makes no sense where the client is, such as a move from the lobby.
    OutOfPlace,
    /// The server does not know the request, which may be of a later release.
    Unsupported,
    /// The two sides differ in protocol version or rules revision.
    Version,
    /// The server does not host this game.
    NoSuchGame,
    /// A message could not be read.
    Malformed,
    /// A message was longer than [`MAX_REQUEST_BYTES`].
    TooLarge,
    /// Messages came too often.
    TooFast,
    /// The client went silent, or did not read what it was sent.
    TooSlow,
    /// The client's state differed from the server's again and again.
    OutOfStep,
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
