//! A server's address, as people type it.

use std::fmt::{self, Display};
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::half_width;

/// Where a server listens unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 7654;
const MOST_BYTES: usize = 512;

/// Why some text is not a server's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UrlError {
    /// It starts with something other than `ws`, `wss`, `http` or `https`.
    #[error("an address starts with ws:// or wss://")]
    Scheme,
    /// The host or the path is missing, or is not one.
    #[error("an address looks like 192.168.1.5:{DEFAULT_PORT} or wss://example.org")]
    Host,
    /// What follows the colon is no port.
    #[error("a port is a number from 1 to 65535")]
    Port,
}

/// The address of a server.
///
/// A bare host means `ws` on [`DEFAULT_PORT`]. With a scheme, the port defaults as in any URL.
///
/// ```
/// let url: parlor_net::ServerUrl = " 192.168.1.5 ".parse().unwrap();
/// assert_eq!(url.to_string(), "ws://192.168.1.5:7654");
/// assert_eq!(url.endpoint(), "ws://192.168.1.5:7654/ws");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl {
    pub(crate) secure: bool,
    /// Without brackets, if it is an IPv6 address.
    pub(crate) host: String,
    pub(crate) port: u16,
    /// Where a proxy has put the server: empty, or like `/parlor`.
    prefix: String,
}

impl ServerUrl {
    /// The URL that a WebSocket opens.
    pub fn endpoint(&self) -> String {
        format!("{self}/ws")
    }

    /// The URL of its front page, which ends in a slash.
    pub fn site(&self) -> String {
        format!("{self}/").replacen("ws", "http", 1)
    }
}

fn usual_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self { secure: false, host: address.ip().to_string(), port: address.port(), prefix: String::new() }
    }
}

impl FromStr for ServerUrl {
    type Err = UrlError;

    fn from_str(typed: &str) -> Result<Self, UrlError> {
        let text: String = typed.trim().chars().map(half_width).collect();
        let (secure, default_port, rest) = match text.split_once("://") {
            None => (false, DEFAULT_PORT, text.as_str()),
            Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
                "ws" | "http" => (false, usual_port(false), rest),
                "wss" | "https" => (true, usual_port(true), rest),
                _ => return Err(UrlError::Scheme),
            },
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = split_port(authority)?;
        let port = match port {
            None => default_port,
            Some(port) => port.parse().ok().filter(|&port| port != 0).ok_or(UrlError::Port)?,
        };
        let mut prefix = path.trim_end_matches('/');
        while let Some(shorter) = prefix.strip_suffix("/ws") {
            prefix = shorter.trim_end_matches('/');
        }
        if host.len() + prefix.len() > MOST_BYTES || !is_made_of(prefix, "/-._~%") {
            return Err(UrlError::Host);
        }
        Ok(Self { secure, host: host.to_ascii_lowercase(), port, prefix: prefix.to_owned() })
    }
}

fn split_port(authority: &str) -> Result<(&str, Option<&str>), UrlError> {
    let is_ipv6 = |host: &str| host.parse::<Ipv6Addr>().is_ok();
    if is_ipv6(authority) {
        return Ok((authority, None));
    }
    if let Some((host, rest)) = authority.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        let fits = is_ipv6(host) && (rest.is_empty() || rest.starts_with(':'));
        return fits.then(|| (host, rest.strip_prefix(':'))).ok_or(UrlError::Host);
    }
    let (host, port) = authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)));
    (!host.is_empty() && is_made_of(host, "-._")).then_some((host, port)).ok_or(UrlError::Host)
}

fn is_made_of(text: &str, punctuation: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secure, host, port, prefix } = self;
        let scheme = if *secure { "wss" } else { "ws" };
        let (open, close) = if host.contains(':') { ("[", "]") } else { ("", "") };
        write!(f, "{scheme}://{open}{host}{close}")?;
        if *port != usual_port(*secure) {
            write!(f, ":{port}")?;
        }
        f.write_str(prefix)
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = UrlError;

    fn try_from(text: String) -> Result<Self, UrlError> {
        text.parse()
    }
}

impl From<ServerUrl> for String {
    fn from(url: ServerUrl) -> Self {
        url.to_string()
    }
}
