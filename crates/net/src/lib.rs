//! Parlor's wire protocol, and the client's side of it.
//!
//! A game implements [`Online`] and polls a [`Client`], which keeps its [`Table`] up to date and gets
//! its seat back after a break. The client reaches the server through a [`Transport`]; the `socket`
//! feature adds the desktop's. The messages themselves are in [`protocol`].
//!
//! A game in real time implements [`RealTime`] instead, and keeps a [`Prediction`] beside its client.
//!
//! [`OnlineScreen`] is the lobby, the wait and the menu around either kind, so that a game with a `View`
//! writes only its table: a [`Sitting`].

mod client;
mod hex;
mod invitation;
mod kind;
mod live;
mod network;
mod online;
pub mod protocol;
mod screen;
#[cfg(feature = "socket")]
mod socket;
mod table;
mod transport;
mod url;
mod words;

pub use client::{Client, Link, News, Ticket};
pub use invitation::{Invitation, NotAnInvitation};
pub use kind::{ActionOf, Kind, SetupOf};
pub use live::{Bout, Live, Prediction, RealTime, Upset};
pub use network::{Arrival, Hosted, Network, Progress};
pub use online::Online;
pub use protocol::Reason;
pub use screen::{Attention, Habits, OnlineScreen, SessionOf, Sitting, Stage};
#[cfg(feature = "socket")]
pub use socket::Socket;
pub use table::{Deal, Ending, EndingCause, Player, Presence, Table};
pub use transport::{Signal, Transport};
pub use url::{DEFAULT_PORT, ServerUrl, UrlError};
pub use words::{Code, Name, Token, WordError};
