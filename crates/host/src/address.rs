//! Which address reaches a server that listens on all of them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Where this computer reaches a server that listens on `bound`.
pub(crate) fn for_self(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

/// Where another computer most likely reaches it.
pub(crate) fn for_friend(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let in_use = interfaces.iter().filter(|interface| interface.is_oper_up());
    let addresses = in_use.map(if_addrs::Interface::ip).filter(|ip| ip.is_ipv4() == bound.is_ipv4());
    likeliest(addresses).map_or(for_self(bound), |ip| (ip, bound.port()).into())
}

/// Home routers hand out 192.168 and 10, whereas 172.16/12 is mostly containers' bridges.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |ip: IpAddr| match ip {
        _ if ip.is_loopback() => None,
        IpAddr::V6(ip) => (!ip.is_unicast_link_local()).then_some(2),
        IpAddr::V4(ip) => Some(match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, 16..=31, ..] => 3,
            [169, 254, ..] => 4,
            _ => 2,
        }),
    };
    addresses.filter_map(|ip| Some((rank(ip)?, ip))).min_by_key(|ranked| ranked.0).map(|ranked| ranked.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_friend_is_given_the_home_network_and_never_loopback() {
        let pick = |list: &str| likeliest(list.split(' ').map(|ip| ip.parse().unwrap()));
        assert_eq!(pick("127.0.0.1 172.17.0.1 192.168.1.5 10.8.0.2"), "192.168.1.5".parse().ok());
        assert_eq!(pick("172.17.0.1 203.0.113.9"), "203.0.113.9".parse().ok());
        assert_eq!(pick("127.0.0.1 ::1 fe80::1"), None);
    }

    #[test]
    fn a_chosen_address_is_given_as_it_is() {
        let chosen = "127.0.0.1:9".parse().unwrap();
        assert_eq!((for_self(chosen), for_friend(chosen)), (chosen, chosen));
        assert_eq!(for_self("0.0.0.0:9".parse().unwrap()), chosen);
    }
}
