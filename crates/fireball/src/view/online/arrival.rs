//! How a game starts online.

use parlor_net::{Code, ServerUrl};

use crate::Level;

/// How a game that starts online does so. The default only shows the lobby.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Arrival {
    /// The address in the lobby. A seat that is kept there is taken back at once.
    pub server: Option<ServerUrl>,
    /// The name in the lobby.
    pub name: Option<String>,
    /// Whether the lobby is set to Classic rather than Warlock, whatever was chosen last time.
    pub classic: Option<bool>,
    /// A table to join at once.
    pub table: Option<Code>,
    /// A bot to play one match, at that table or by quick match.
    pub autopilot: Option<Autopilot>,
}

/// A bot in the player's seat.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Autopilot {
    /// How well it plays Warlock, if not as well as the table's bots.
    pub level: Option<Level>,
    /// Nobody is watching, so the program quits when it is done.
    pub is_headless: bool,
}
