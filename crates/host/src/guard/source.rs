//! Whose connection it is.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// What the limits by address count against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// An IPv4 address, or the first of an IPv6 /64, which is what one subscriber is given.
    Address(IpAddr),
    /// A trusted proxy that names no client. It may stand for one person or for everyone.
    Proxy,
}

impl Source {
    /// The source of a connection from `ip`, until its headers say more.
    pub(crate) fn of(ip: IpAddr, proxies: &[IpNet]) -> Self {
        match ip.to_canonical() {
            ip if proxies.iter().any(|proxy| proxy.contains(&ip)) => Self::Proxy,
            IpAddr::V6(ip) => Self::Address(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            ip => Self::Address(ip),
        }
    }

    /// Follows `X-Forwarded-For` back through the trusted proxies. Each adds its client on the right, so
    /// whatever is left of the first stranger is only that stranger's word.
    pub(crate) fn forwarded(mut self, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while self == Self::Proxy
            && let Some(ip) = hops.next().and_then(parse_hop)
        {
            self = Self::of(ip, proxies);
        }
        self
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Address(IpAddr::V4(ip)) => write!(f, "{ip}"),
            Self::Address(IpAddr::V6(ip)) => write!(f, "{ip}/64"),
            Self::Proxy => f.write_str("unforwarded"),
        }
    }
}
