//! What an operator can choose.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use parlor_net::DEFAULT_PORT;

/// How a server runs. Start from the default, which listens on loopback and keeps nothing on disk.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 means any free one.
    pub listen: SocketAddr,
    /// Whether to take a free port when the one asked for is in use.
    pub any_port_if_taken: bool,
    /// The database's folder. Without one, tables end with the server.
    pub data_dir: Option<PathBuf>,
    /// A folder of pages to serve to anyone, such as the games for the browser.
    #[cfg(feature = "site")]
    pub site: Option<PathBuf>,
    /// How many tables there may be, of all games together.
    pub max_tables: usize,
    /// How many clients there may be, spectators and the lobby included.
    pub max_clients: u32,
    /// How many clients one IPv4 address or IPv6 /64 may have. It may open half as many tables. With none,
    /// nothing is limited by address.
    pub max_per_address: Option<u32>,
    /// The proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// How long a player has for a move, if there is a limit.
    pub turn_time: Option<Duration>,
    /// How long a seat is kept for a player who is disconnected.
    pub rejoin_time: Duration,
    /// How long a table may stand with no match in play or with nobody at it. Until its first match, its
    /// seats are kept as long.
    pub idle_time: Duration,
    /// How long a client may take to say hello, to answer a ping, or to accept a message.
    pub client_timeout: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            any_port_if_taken: false,
            data_dir: None,
            #[cfg(feature = "site")]
            site: None,
            max_tables: 4000,
            max_clients: 10_000,
            max_per_address: Some(128),
            trusted_proxies: vec![
                IpAddr::V4(Ipv4Addr::LOCALHOST).into(),
                IpAddr::V6(Ipv6Addr::LOCALHOST).into(),
            ],
            turn_time: Some(Duration::from_secs(60)),
            rejoin_time: Duration::from_secs(40),
            idle_time: Duration::from_secs(30 * 60),
            client_timeout: Duration::from_secs(12),
        }
    }
}

impl Config {
    /// For "Host a game": a few tables, open to every network that this computer is on.
    pub fn for_lan(data_dir: Option<PathBuf>) -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            any_port_if_taken: true,
            data_dir,
            max_tables: 16,
            max_clients: 64,
            trusted_proxies: Vec::new(),
            ..Self::default()
        }
    }
}
