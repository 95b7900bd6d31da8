//! A server's address, as people type it.

use std::fmt::{self, Display};
use std::net::{Ipv6Addr, SocketAddr};
use std::num::NonZeroU16;
use std::str::FromStr;

use http::Uri;
use parlor_core::fold_width;
use serde::{Deserialize, Serialize};

/// Where a server listens unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 7654;
const MAX_BYTES: usize = 512;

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
/// assert!(!url.is_loopback() && "[::1]:80".parse::<parlor_net::ServerUrl>().unwrap().is_loopback());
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

    /// Whether it names the computer that it is used on, and so is no good to anyone else.
    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    }

    /// The URL of its front page, which ends in a slash.
    pub fn site(&self) -> String {
        format!("{self}/").replacen("ws", "http", 1)
    }
}

fn scheme_port(secure: bool) -> u16 {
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
        // A Chinese input method types `：` and `。` where `:` and `.` are meant.
        let text = fold_width(typed.trim()).replace('。', ".");
        let (secure, default_port, rest) = match text.split_once("://") {
            None => (false, DEFAULT_PORT, text.as_str()),
            Some((scheme, rest)) => match scheme.to_ascii_lowercase().as_str() {
                "ws" | "http" => (false, scheme_port(false), rest),
                "wss" | "https" => (true, scheme_port(true), rest),
                _ => return Err(UrlError::Scheme),
            },
        };
        let rest = bracket_ipv6(rest);
        parse(&rest, secure, default_port).ok_or_else(|| diagnose(&rest))
    }
}

/// People type an IPv6 address without the brackets that a URL needs.
fn bracket_ipv6(rest: &str) -> String {
    match before_path(rest) {
        host if is_ipv6(host) => rest.replacen(host, &format!("[{host}]"), 1),
        _ => rest.to_owned(),
    }
}

/// Reads what follows the scheme: a host, and optionally a port and a path.
fn parse(rest: &str, secure: bool, default_port: u16) -> Option<ServerUrl> {
    let uri: Uri = format!("ws://{rest}").parse().ok()?;
    let host = uri.host().filter(|host| is_host(host))?;
    // `Uri` takes a bad port for a missing one.
    let port = match before_path(rest).strip_prefix(host)? {
        "" => default_port,
        port => parse_port(port.strip_prefix(':')?)?,
    };
    let mut prefix = uri.path().trim_end_matches('/');
    while let Some(shorter) = prefix.strip_suffix("/ws") {
        prefix = shorter.trim_end_matches('/');
    }
    let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_plain = !rest.contains(['?', '#']) && is_made_of(prefix, "/-._~%");
    (is_plain && host.len() + prefix.len() <= MAX_BYTES).then(|| ServerUrl {
        secure,
        host,
        port,
        prefix: prefix.to_owned(),
    })
}

/// `Uri` does not say which part is wrong. The port is to blame if it follows a good host.
fn diagnose(rest: &str) -> UrlError {
    let authority = before_path(rest);
    let mut colons = authority.match_indices(':').map(|(index, _)| index);
    match colons.find(|&colon| is_host(&authority[..colon])) {
        Some(colon) if parse_port(&authority[colon + 1..]).is_none() => UrlError::Port,
        _ => UrlError::Host,
    }
}

fn before_path(rest: &str) -> &str {
    rest.split_once('/').map_or(rest, |(authority, _)| authority)
}

fn parse_port(text: &str) -> Option<u16> {
    text.parse().ok().map(NonZeroU16::get)
}

/// Stricter than `Uri`, which takes hosts that no resolver would, such as `a,b` and `[nonsense]`.
fn is_host(text: &str) -> bool {
    match text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) {
        Some(address) => is_ipv6(address),
        None => !text.is_empty() && is_made_of(text, "-._"),
    }
}

fn is_ipv6(text: &str) -> bool {
    text.parse::<Ipv6Addr>().is_ok()
}

fn is_made_of(text: &str, punctuation: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { secure, host, port, prefix } = self;
        let scheme = if *secure { "wss" } else { "ws" };
        if host.contains(':') {
            write!(f, "{scheme}://[{host}]")?;
        } else {
            write!(f, "{scheme}://{host}")?;
        }
        if *port != scheme_port(*secure) {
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
