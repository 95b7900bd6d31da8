//! How a game starts online.

use parlor_net::{Code, ServerUrl};
pub use parlor_net::{Hosted, Network, Progress};

use crate::Level;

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
