//! Addresses, codes and names as people type them.

use parlor_net::{Code, Name, ServerUrl, Token, UrlError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn addresses_are_read_as_they_are_meant() {
    for (typed, endpoint) in [
        ("Example.ORG", "ws://example.org:7654/ws"),
        (" 192.168.1.5:80\r\n", "ws://192.168.1.5/ws"),
        ("１９２。168。1。5：9000", "ws://192.168.1.5:9000/ws"),
        ("WS://example.org:9000/ws", "ws://example.org:9000/ws"),
        ("https://example.org/Games/", "wss://example.org/Games/ws"),
        ("wss://[::1]:8443", "wss://[::1]:8443/ws"),
        ("wss://FE80::1/games", "wss://[fe80::1]/games/ws"),
        ("::1", "ws://[::1]:7654/ws"),
    ] {
        assert_eq!(typed.parse::<ServerUrl>().unwrap().endpoint(), endpoint);
    }
    for (typed, error) in [
        ("", UrlError::Host),
        ("ws://", UrlError::Host),
        ("two words", UrlError::Host),
        ("me@example.org", UrlError::Host),
        ("example.org/a\r\nb", UrlError::Host),
        ("[nonsense]:1", UrlError::Host),
        ("ftp://example.org", UrlError::Scheme),
        ("example.org/guanpai/?table=K", UrlError::Host),
        ("example.org/#top", UrlError::Host),
        ("example.org:", UrlError::Port),
        ("example.org: 80", UrlError::Port),
        ("[::1]:80:80", UrlError::Port),
        ("example.org:0", UrlError::Port),
        ("example.org:65536", UrlError::Port),
    ] {
        assert_eq!(typed.parse::<ServerUrl>(), Err(error), "{typed}");
    }
}

#[test]
fn codes_ignore_case_and_spacing() {
    assert_eq!(" k7-ｑm x".parse::<Code>().unwrap().as_str(), "K7QMX");
    assert!(["", "K7QM", "K7QMXX", "K7QM!", "关牌"].iter().all(|typed| typed.parse::<Code>().is_err()));
}

#[test]
fn names_are_plain_text() {
    assert_eq!(" <b>小明</b> ".parse::<Name>().unwrap().as_str(), "<b>小明</b>");
    for bad in ["", "  ", "a\nb", "\u{1b}[31mred", "a\u{202e}b", "\u{3164}", "seventeen letters"] {
        assert!(serde_json::from_value::<Name>(bad.into()).is_err(), "{bad:?}");
    }
    assert_eq!(Name::tidy("\u{202e} An\n").as_str(), "An");
}

#[test]
fn a_token_stays_out_of_logs() {
    let token = Token::from_bits(0xabcdef);
    assert_eq!(token.as_str().parse(), Ok(token.clone()));
    assert!(!format!("{token:?}").contains("abcdef"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn what_is_accepted_reads_back_the_same(
        text in r"(?s).{0,24}|(wss?://)?(a|ws|[.:/\[\]]|::1|80|443|：){0,8}",
        bits: u64,
    ) {
        if let Ok(url) = text.parse::<ServerUrl>() {
            prop_assert_eq!(url.to_string().parse(), Ok(url));
        }
        prop_assert_eq!(Name::tidy(&text).as_str().parse(), Ok(Name::tidy(&text)));
        prop_assert_eq!(Code::from_bits(bits).as_str().parse(), Ok(Code::from_bits(bits)));
    }
}
