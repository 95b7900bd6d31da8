//! Parlor's wire protocol, and the client's side of it.
//!
//! A game implements [`Online`] and polls a [`Client`], which keeps its [`Table`] up to date and gets
//! its seat back after a disconnection. The client reaches the server through a [`Transport`]; the `socket`
//! feature adds the desktop's. The messages themselves are in [`protocol`].
//!
//! A game in real time implements [`RealTime`] instead, and keeps a [`Prediction`] beside its client.
//!
//! `parlor-online` has the screens around either kind.

mod client;
mod hex;
mod invitation;
mod kind;
mod live;
mod network;
mod online;
pub mod protocol;
#[cfg(feature = "socket")]
mod socket;
mod strings;
mod table;
mod transport;
mod url;

pub use client::{Client, ClientEvent, Link, Ticket};
pub use invitation::{Invitation, NotAnInvitation};
pub use kind::{ActionOf, Kind, SetupOf};
pub use live::{Live, LiveMatch, Prediction, RealTime, SyncEvent};
pub use network::{Hosted, Network, OnlineStart, Progress};
pub use online::Online;
pub use protocol::Reason;
#[cfg(feature = "socket")]
pub use socket::Socket;
pub use strings::{Code, Name, ParseError, Token};
pub use table::{Ending, EndingCause, Player, Presence, Table, TurnMatch};
pub use transport::{Signal, Transport};
pub use url::{DEFAULT_PORT, ServerUrl, UrlError};
