//! What online play needs of the program around a game.

use std::fmt::Debug;

use crate::{ServerUrl, Ticket, Transport};

/// Sockets, a server to host and a place for the seat's ticket. No call may block for long.
#[allow(unused_variables)]
pub trait Network: Debug {
    /// A transport that has yet to connect.
    fn transport(&mut self) -> Box<dyn Transport>;

    /// The server that a lobby should offer first, such as the one that served the page.
    fn usual_server(&self) -> Option<ServerUrl> {
        None
    }

    /// The ticket that was last [kept](Self::keep), in this run or an earlier one.
    fn ticket(&self) -> Option<Ticket>;

    /// Stores a ticket, or forgets it. The error says why it could not.
    fn keep(&mut self, ticket: Option<Ticket>) -> Result<(), String>;

    /// Whether the kept ticket is for a game that this program hosted.
    fn ticket_is_hosted(&self) -> bool {
        false
    }

    /// Whether [`host`](Self::host) is worth offering.
    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server inside this program, unless one runs already. The error says why it could not.
    fn host(&mut self) -> Result<Hosted, String> {
        Err("this program cannot host".to_owned())
    }

    /// Stops that server, if it runs.
    fn stop_hosting(&mut self) {}

    /// Hears how a bot in the player's seat is getting on.
    fn report(&mut self, progress: Progress) {}
}

/// Where a server inside this program can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosted {
    /// From this machine.
    pub local: ServerUrl,
    /// From a friend's.
    pub friend: ServerUrl,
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
