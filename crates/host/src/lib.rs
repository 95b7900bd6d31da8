//! Parlor's server as a library: rooms for any [`Online`](parlor_net::Online) rules, kept in a database.
//!
//! `parlor-server` runs a [`Host`] as a program, and a game's "Host a game" starts one on threads of its own:
//!
//! ```no_run
//! # fn host<MyRules: parlor_net::Online>() -> Result<(), parlor_host::HostError> {
//! use parlor_host::{Config, Host};
//!
//! let server = Host::new(Config::for_lan(None)).game::<MyRules>().start()?;
//! println!("Tell a friend to connect to {}", server.friend_url());
//! # Ok(()) }
//! ```
//!
//! Messages flow in one direction: a task for each connection reads it, the game's hub carries it
//! out, the store commits what changed, and only then are the answers handed to the connections.
//! The tables of [`RealTime`](parlor_net::RealTime) rules are stored only when the server stops.
//!
//! The `site` feature adds `Config::site`, a folder of pages to serve. The `command-line` feature adds `run`,
//! which is all that a game's server program needs.

mod address;
#[cfg(feature = "command-line")]
mod command_line;
mod config;
mod connection;
mod guard;
mod http;
mod hub;
mod messages;
mod room;
mod server;
#[cfg(feature = "site")]
mod site;
mod store;

#[cfg(feature = "command-line")]
pub use command_line::run;
pub use config::Config;
pub use ipnet::IpNet;
pub use server::{Host, HostError, Server};
