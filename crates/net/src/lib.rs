//! Parlor's wire protocol, and the client's side of it.
//!
//! A game implements [`Online`] and polls a [`Client`], which keeps its [`Table`] up to date and gets
//! its seat back after a break. The client reaches the server through a [`Transport`]; the `socket`
//! feature adds the desktop's. The messages themselves are in [`protocol`].

mod client;
mod invitation;
mod online;
pub mod protocol;
#[cfg(feature = "socket")]
mod socket;
mod table;
mod transport;
mod url;
mod words;

pub use client::{Client, Link, News, Ticket};
pub use invitation::{Invitation, NotAnInvitation};
pub use online::Online;
pub use protocol::Reason;
#[cfg(feature = "socket")]
pub use socket::Socket;
pub use table::{Deal, Ending, EndingCause, Player, Presence, Table};
pub use transport::{Signal, Transport};
pub use url::{DEFAULT_PORT, ServerUrl, UrlError};
pub use words::{Code, Name, Token, WordError};
