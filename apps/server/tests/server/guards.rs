//! A client that misbehaves loses its own connection, and the table beside it plays on.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use parlor_homeward::Walk;
use parlor_net::Name;
use parlor_net::protocol::Hello;
use serde_json::{Value, json};
use tungstenite::Message;

use crate::process::start_server;
use crate::wire::{DEADLINE, Wire, health, hello, host, play_one, wait_until};

fn ping() -> Value {
    json!({"type": "ping"})
}

#[test]
fn bad_messages_cost_only_their_own_connection() {
    let server = host(|_| {});
    let mut bystanders = Wire::pair(server.address(), json!({}));
    let padded = |bytes| Message::text(format!("{:bytes$}", ping().to_string()));
    for (message, reason) in [
        (Message::text("not json"), "malformed"),
        (Message::text("[".repeat(4000)), "malformed"),
        (Message::text(r#"["join","AAAAA"]"#), "malformed"),
        (Message::text(r#"{"type":"create"}"#), "malformed"),
        (Message::text(r#"{"type":"act","round":1,"step":-1,"action":"pass"}"#), "malformed"),
        (Message::text(r#"{"type":"act","round":1,"step":0,"action":{"play":["1X"]}}"#), "malformed"),
        (Message::binary(ping().to_string()), "malformed"),
        (padded(4097), "too_large"),
    ] {
        let mut wire = Wire::asking(server.address(), ping());
        wire.hear("pong");
        wire.socket.send(padded(4096)).unwrap();
        wire.hear("pong");
        wire.socket.send(message).unwrap();
        assert_eq!(wire.hear("bye")["reason"], reason);
        assert!(wire.socket.read().unwrap().is_close());
        assert!(play_one(&mut bystanders));
    }
}

#[test]
fn only_a_game_that_asks_for_it_takes_long_messages() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) = start_server(folder.path(), &[]);
    let padded = |bytes| Message::text(format!("{:bytes$}", ping().to_string()));
    for (hello, limit) in [(hello(), 4096), (json!(Hello::new::<Walk>(Name::tidy(""))), 32 << 10)] {
        let mut wire = Wire::open(address);
        wire.say(hello);
        wire.socket.send(padded(limit)).unwrap();
        wire.hear("pong");
        wire.socket.send(padded(limit + 1)).unwrap();
        assert_eq!(wire.hear("bye")["reason"], "too_large");
    }
}

#[test]
fn what_a_later_client_asks_is_refused_and_costs_nothing() {
    let server = host(|_| {});
    let mut wire = Wire::asking(server.address(), json!({"type": "ping", "sent_at": 7}));
    wire.hear("pong");
    for (request, reason) in [
        (json!({"type": "chat", "text": "hi"}), "unsupported"),
        (hello(), "unsupported"),
        (json!({"type": "create", "setup": {"decks": 2}}), "bad_setup"),
        (json!({"type": "quick_match", "setup": {"runs": "to-joker"}}), "bad_setup"),
    ] {
        wire.say(request);
        assert_eq!(wire.hear("refused")["reason"], reason);
    }
    wire.say(json!({"type": "create", "setup": {}, "colour": "red"}));
    wire.hear("seated");
}

#[test]
fn a_bad_hello_is_told_why() {
    let server = host(|_| {});
    for (field, value, reason) in [
        ("version", json!(2), "version"),
        ("revision", json!(99), "version"),
        ("game", json!("chess"), "no_such_game"),
        ("name", json!("\u{1b}[2J"), "malformed"),
        ("name", json!("x".repeat(17)), "malformed"),
        ("type", json!("ping"), "malformed"),
    ] {
        let (mut wire, mut hello) = (Wire::open(server.address()), hello());
        hello[field] = value;
        wire.say(hello);
        assert_eq!(wire.hear("bye")["reason"], reason, "{field}");
    }
}

#[test]
fn a_flood_ends_the_connection_but_keeps_the_seat() {
    let server = host(|_| {});
    let mut pair = Wire::pair(server.address(), json!({}));
    for _ in 0..1000 {
        pair[0].socket.write(Message::text(ping().to_string())).unwrap();
    }
    pair[0].socket.flush().unwrap();
    assert_eq!(pair[0].hear("bye")["reason"], "too_fast");
    pair[0] = pair[0].rejoin(server.address());
    assert!(play_one(&mut pair));
}

#[test]
fn clients_that_never_read_or_never_speak_are_dropped() {
    let server = host(|config| config.client_timeout = Duration::from_secs(2));
    let [mut deaf, mut other] = Wire::pair(server.address(), json!({}));
    let mut mute = Wire::open(server.address());
    let mut unfinished = TcpStream::connect(server.address()).unwrap();
    unfinished.write_all(b"GET /ws HTTP/1.1\r\nHost:").unwrap();
    unfinished.set_read_timeout(Some(DEADLINE)).unwrap();

    wait_until(|| {
        deaf.socket.send(Message::text(ping().to_string())).ok();
        other.say(ping());
        other.hear("pong");
        std::thread::sleep(Duration::from_millis(100));
        other.latest("table").to_string().contains("away")
    });
    assert_eq!(mute.hear("bye")["reason"], "too_slow");
    assert_eq!(unfinished.read(&mut [0; 1]).unwrap(), 0);
}

#[test]
fn a_full_table_or_server_says_that_it_is_crowded() {
    let server = host(|config| config.max_clients = 3);
    let pair = Wire::pair(server.address(), json!({}));
    let mut third = Wire::asking(server.address(), json!({"type": "join", "code": pair[0].table().code}));
    assert_eq!(third.hear("refused")["reason"], "crowded");
    assert_eq!(Wire::open(server.address()).hear("bye")["reason"], "crowded");
    drop(third);
    wait_until(|| health(server.address())["clients"] == 2);
    Wire::asking(server.address(), ping()).hear("pong");
}
