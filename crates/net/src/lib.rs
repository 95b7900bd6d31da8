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
mod mirror;
mod network;
mod online;
mod phrase;
pub mod protocol;
#[cfg(all(feature = "socket", not(target_family = "wasm")))]
mod socket;
mod strings;
mod table;
mod transport;
mod turns;
mod url;

pub use client::{Client, ClientEvent, Link, Ticket};
pub use invitation::{Invitation, NotAnInvitation};
pub use kind::{ActionOf, Kind, KindVisitor, SetupOf};
pub use live::{Live, LiveMatch, Prediction, RealTime};
pub use mirror::{Mirror, SyncEvent, Unsent};
pub use network::{Hosted, Network, OnlineStart, Progress};
pub use online::Online;
pub use phrase::Phrase;
pub use protocol::Reason;
#[cfg(all(feature = "socket", not(target_family = "wasm")))]
pub use socket::Socket;
pub use strings::{Code, Name, ParseError, Token};
pub use table::{Ending, EndingCause, Player, Presence, Table, TurnMatch};
pub use transport::{Signal, Transport};
pub use turns::Turns;
pub use url::{DEFAULT_PORT, ServerUrl, UrlError};
