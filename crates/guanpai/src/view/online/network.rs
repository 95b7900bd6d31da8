//! What online play needs of the program around it.

use std::fmt::Debug;

use parlor_net::{Code, ServerUrl, Ticket, Transport};

use crate::Level;

/// Sockets, a server to host and a place for the seat's ticket. No call may block for long.
#[allow(unused_variables)]
pub trait Network: Debug {
    /// A transport that has yet to connect.
    fn transport(&mut self) -> Box<dyn Transport>;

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

    /// Hears how an [`Autopilot`] is getting on.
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

/// How a game that starts online does so. The default only shows the lobby.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Arrival {
    /// The address in the lobby. A seat that is kept there is taken back at once.
    pub server: Option<ServerUrl>,
    /// The name in the lobby.
    pub name: Option<String>,
    /// Whether the lobby is set to `hidden`, whatever was chosen last time.
    pub hidden: Option<bool>,
    /// A table to join at once.
    pub table: Option<Code>,
    /// A bot to play one game, at that table or by quick match.
    pub autopilot: Option<Autopilot>,
}

/// A bot in the player's seat.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Autopilot {
    /// How well it plays.
    pub level: Level,
    /// How many seconds it waits before each move.
    pub delay: f32,
    /// Nobody is watching: it waits for no animation, and the program quits when it is done.
    pub is_headless: bool,
}

/// How far an [`Autopilot`] has come.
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
    /// The game has ended.
    Over,
    /// It cannot go on, for this cause.
    Failed(String),
}
