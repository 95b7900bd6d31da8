//! What online play needs of the program around a game.

use std::fmt::Debug;
use std::task::Poll;
use std::time::Duration;

use crate::{Code, Name, ServerUrl, Ticket, Transport};

/// Sockets, a server to host and a place for the seat's ticket. No call may block.
#[allow(unused_variables)]
pub trait Network: Debug {
    /// A transport that has yet to connect.
    fn transport(&mut self) -> Box<dyn Transport>;

    /// Where the game should start, if that is online. It is asked once.
    fn take_start(&mut self) -> Option<OnlineStart> {
        None
    }

    /// The server that a lobby should offer first, such as the one that served the page.
    fn default_server(&self) -> Option<ServerUrl> {
        None
    }

    /// The ticket that was last [stored](Self::store_ticket), in this run or an earlier one.
    fn ticket(&self) -> Option<Ticket>;

    /// Stores a ticket, or forgets it.
    fn store_ticket(&mut self, ticket: Option<Ticket>);

    /// Why a ticket could not be stored, once for each failure.
    fn take_ticket_error(&mut self) -> Option<String> {
        None
    }

    /// Whether the stored ticket is for a game that this program hosted.
    fn ticket_is_hosted(&self) -> bool {
        false
    }

    /// Whether [`host`](Self::host) is worth offering.
    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server inside this program, unless one runs already. Call it until it is ready.
    fn host(&mut self) -> Poll<Result<Hosted, String>> {
        Poll::Ready(Err("this program cannot host".to_owned()))
    }

    /// Stops that server, if it runs.
    fn stop_hosting(&mut self) {}

    /// Reports the progress of a bot in the player's seat.
    fn report(&mut self, progress: Progress) {}
}

/// How a game that starts online does so. The default shows the lobby, and offers to rejoin any stored seat.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OnlineStart {
    /// The address in the lobby. A stored seat on this server is rejoined at once.
    pub server: Option<ServerUrl>,
    /// The name in the lobby.
    pub name: Option<Name>,
    /// The mode in the lobby, whatever was chosen last time.
    pub mode: Option<String>,
    /// A table to join at once.
    pub table: Option<Code>,
    /// The game was opened by a link whose code is cut off or changed.
    pub has_damaged_link: bool,
    /// Whether a bot plays one match, at that table or by quick match.
    pub autoplay: bool,
    /// How long that bot waits before each move in a game of turns.
    pub move_delay: Duration,
    /// Nobody is watching, so the program quits when the bot is done.
    pub is_headless: bool,
}

/// Where a server inside this program can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hosted {
    /// From this machine.
    pub local: ServerUrl,
    /// From a friend's.
    pub friend: ServerUrl,
}

impl Hosted {
    /// A server at these addresses.
    pub fn new(local: ServerUrl, friend: ServerUrl) -> Self {
        Self { local, friend }
    }
}

/// How far a bot in the player's seat has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It has a table, and no opponent yet.
    Waiting,
    /// It has this seat in a game.
    Seated(u16),
    /// The server has confirmed this many moves of the game.
    Moved(u32),
    /// The connection broke, and it is trying again.
    Reconnecting,
    /// Its state differed from the server's at this tick, and is being fetched again.
    Resynchronising(u32),
    /// The game has ended.
    Over,
    /// It cannot go on, for this cause.
    Failed(String),
}
