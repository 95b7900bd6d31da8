use std::net::Ipv4Addr;

use axum::http::{HeaderMap, HeaderValue};

use super::*;

fn address(number: u32) -> Source {
    Source::Address(Ipv4Addr::from_bits(number).into())
}

#[test]
fn only_a_trusted_proxy_is_believed_and_only_about_its_own_client() {
    let proxies = ["127.0.0.1/32".parse().unwrap(), "10.0.0.0/8".parse().unwrap()];
    for (peer, lines, expected) in [
        ("192.0.2.1", &["198.51.100.1"][..], "192.0.2.1"),
        ("::ffff:192.0.2.1", &[], "192.0.2.1"),
        ("2001:db8:1:2:3:4:5:6", &[], "2001:db8:1:2::/64"),
        ("127.0.0.1", &[], "unforwarded"),
        ("::ffff:127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", &["198.51.100.1, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", &["198.51.100.1", "长, 192.0.2.1:80 ,10.1.1.1"], "192.0.2.1"),
        ("127.0.0.1", &["[2001:db8::9]:80"], "2001:db8::/64"),
        ("127.0.0.1", &["198.51.100.1, unknown"], "unforwarded"),
    ] {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("X-Forwarded-For", HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        let source = Source::of(peer.parse().unwrap(), &proxies).forwarded(&headers, &proxies);
        assert_eq!(source.to_string(), expected, "{peer} {lines:?}");
    }
}

#[test]
fn each_source_gets_its_share_and_gets_it_back() {
    let unlimited = Config { max_per_address: None, ..Config::for_lan(None) };
    for (config, source, resource, share) in [
        (Config::default(), address(1), Resource::Socket, 416),
        (Config::default(), address(1), Resource::Client, 128),
        (Config::default(), address(1), Resource::Table, 64),
        (Config::default(), Source::Proxy, Resource::Client, 7500),
        (Config::default(), Source::Proxy, Resource::Table, 3000),
        (Config::for_lan(None), address(1), Resource::Client, 48),
        (Config::for_lan(None), address(1), Resource::Table, 12),
        (unlimited, address(1), Resource::Table, 16),
    ] {
        let guard = Guard::new(&config);
        let take = |source| guard.take(source, resource, Instant::now()).ok();
        for _ in 0..2 {
            let held = Vec::from_iter(std::iter::from_fn(|| take(source)));
            assert_eq!(held.len(), share, "{source} {resource:?}");
            assert_eq!(take(address(2)).is_none(), config.max_per_address.is_none());
            assert_eq!(guard.is_full(), config.max_per_address.is_none() || source == Source::Proxy);
        }
    }
}

#[test]
fn an_hour_of_guessing_tries_five_codes_per_minute() {
    let guard = Guard::new(&Config::default());
    let start = Instant::now();
    let mut tried = 0;
    for now in (0..36_000).map(|tenths| start + Duration::from_millis(100) * tenths) {
        if guard.ask_for_code(address(1), now).is_ok() {
            guard.count_wrong_code(address(1), now);
            tried += 1;
        }
    }
    assert_eq!(tried, 20 + 5 * 60 - 1);
}

#[test]
fn memory_is_bounded_and_what_is_held_is_never_forgotten() {
    let guard = Guard::new(&Config { max_per_address: Some(1), ..Config::default() });
    let now = Instant::now();
    let _held = guard.take(address(0), Resource::Client, now).unwrap();
    for number in 1..3 * MAX_REMEMBERED as u32 {
        guard.count_wrong_code(address(number), now);
        assert!(guard.state().usage.len() <= 2 * (MAX_REMEMBERED + 1));
    }
    guard.state().sweep(now + WRONG_CODES.interval);
    assert_eq!(guard.state().usage.len(), 1);
    assert!(guard.take(address(0), Resource::Client, now).is_err());
}

#[test]
fn the_log_names_each_address_once_a_minute_and_counts_the_rest() {
    let mut log = RefusalLog::default();
    let now = Instant::now();
    let lines = [1, 1, 1, 2].map(|number| log.admit(address(number), "full", now));
    assert_eq!(lines, [Some(0), None, None, Some(2)]);
    assert_eq!((3..1003).filter_map(|number| log.admit(address(number), "full", now)).count(), 28);
    assert_eq!(log.admit(address(1), "full", now + Duration::from_secs(60)), Some(972));
}

#[test]
fn joining_and_moving_are_limited_by_address_and_by_the_size_of_the_table() {
    let (guard, now) = (Guard::new(&Config::default()), Instant::now());
    let allowed = |activity, source, bytes| {
        (0..).take_while(|_| guard.ask_to(activity, source, bytes, now).is_ok()).count()
    };
    assert_eq!(
        [Activity::Open, Activity::Enter, Activity::Move].map(|it| allowed(it, address(1), 100)),
        [128, 256, 1024]
    );
    assert_eq!(allowed(Activity::Enter, address(2), 32 << 10), 32);
}
