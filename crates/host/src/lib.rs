//! Parlor's server as a library: rooms for any [`Online`](parlor_net::Online) rules, kept in a database.
//!
//! `parlor-server` is a command line around [`Host`], and a game's "Host a game" starts the same thing
//! on threads of its own:
//!
//! ```no_run
//! # fn host<MyRules: parlor_net::Online>() -> Result<(), parlor_host::HostError> {
//! use parlor_host::{Config, Host};
//!
//! let server = Host::new(Config::at_home(None)).game::<MyRules>().start()?;
//! println!("Tell a friend to connect to {}", server.friend_url());
//! # Ok(()) }
//! ```
//!
//! A message travels one way round: a task for each connection reads it, the game's hub carries it
//! out, the store commits what changed, and only then are the answers handed to the connections.
//! The tables of [`RealTime`](parlor_net::RealTime) rules share all of that but the store.

mod address;
mod config;
mod connection;
#[cfg(feature = "desktop")]
mod desktop;
mod http;
mod hub;
mod post;
mod room;
mod server;
mod site;
mod store;

pub use config::Config;
#[cfg(feature = "desktop")]
pub use desktop::{Desktop, OnlineFlags};
pub use server::{Host, HostError, Server};
