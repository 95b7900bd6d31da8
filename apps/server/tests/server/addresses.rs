//! The limits by address, with default flags. Linux has all of 127.0.0.0/8 on loopback.

use std::fs::{self, File};
use std::io::Read;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;

use crate::process::{Process, listen, server_command};
use crate::wire::{DEADLINE, Wire, health, hello, host, play_one, wait_until};

/// The real binary, and its log.
pub(crate) struct Served {
    _process: Process,
    pub(crate) address: SocketAddr,
    folder: TempDir,
}

impl Served {
    pub(crate) fn with(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let (_process, address) = listen(server_command(folder.path()).args(flags).stderr(log));
        Self { _process, address, folder }
    }

    pub(crate) fn lines_with(&self, words: &[&str]) -> usize {
        let log = fs::read_to_string(self.folder.path().join("log")).unwrap();
        log.lines().filter(|line| words.iter().all(|word| line.contains(word))).count()
    }
}

/// A computer, and where it connects.
#[derive(Clone, Copy)]
pub(crate) struct Computer {
    ip: Ipv4Addr,
    to: SocketAddr,
    prefix: &'static str,
}

impl Computer {
    pub(crate) fn new(number: u8, to: SocketAddr, prefix: &'static str) -> Self {
        Self { ip: Ipv4Addr::new(127, 0, 0, number), to, prefix }
    }

    fn connect(self) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from((self.ip, 0)).into()).unwrap();
        socket.connect(&self.to.into()).unwrap();
        socket.set_read_timeout(Some(DEADLINE)).unwrap();
        socket.set_tcp_nodelay(true).unwrap();
        socket.into()
    }

    fn open(self, forwarded_for: Option<&str>) -> Wire {
        let mut request = format!("ws://{}{}/ws", self.to, self.prefix).into_client_request().unwrap();
        if let Some(claim) = forwarded_for {
            request.headers_mut().insert("X-Forwarded-For", claim.parse().unwrap());
        }
        Wire { socket: tungstenite::client(request, self.connect()).unwrap().0, heard: Vec::new() }
    }

    /// Makes one request on a new connection, and gives the answer's reason, or else its type.
    pub(crate) fn ask_as(self, forwarded_for: Option<&str>, request: Value) -> (Wire, String) {
        let mut wire = self.open(forwarded_for);
        wire.say(hello());
        wire.say(request);
        loop {
            let tungstenite::Message::Text(text) = wire.socket.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            let answer = message["reason"].as_str().or(message["type"].as_str()).unwrap().to_owned();
            wire.heard.push(message);
            if answer != "welcome" && answer != "seated" {
                return (wire, answer);
            }
        }
    }

    pub(crate) fn ask(self, request: Value) -> (Wire, String) {
        self.ask_as(None, request)
    }

    /// Asks again and again, each time claiming to be someone else, and counts the answers `wanted`.
    fn count(self, tries: u8, request: &Value, wanted: &str, kept: &mut Vec<Wire>) -> usize {
        let before = kept.len();
        for number in 0..tries {
            let (wire, answer) = self.ask_as(Some(&format!("192.0.2.{number}")), request.clone());
            kept.extend((answer == wanted).then_some(wire));
        }
        kept.len() - before
    }

    /// Seats two of its people, who make a move.
    pub(crate) fn plays(self) -> [Wire; 2] {
        let (mut first, _) = self.ask(create());
        let (second, _) = self.ask(json!({"type": "join", "code": first.table().code}));
        first.reach(1, 0);
        let mut pair = [first, second];
        assert!(play_one(&mut pair));
        pair
    }
}

pub(crate) fn ping() -> Value {
    json!({"type": "ping"})
}

fn create() -> Value {
    json!({"type": "create", "setup": {}})
}

/// No table's code has a vowel.
fn guess() -> Value {
    json!({"type": "join", "code": "AAAAA"})
}

/// Runs a test's computers straight to the server, or through a proxy.
pub(crate) type Network<'a> = &'a dyn Fn(u8) -> Computer;

fn directly(test: fn(&Served, Network)) {
    let server = Served::with(&[]);
    test(&server, &|number| Computer::new(number, server.address, ""));
}

pub(crate) fn clients_are_limited(server: &Served, computer: Network) {
    let mut idle = Vec::new();
    assert_eq!(computer(2).count(140, &ping(), "pong", &mut idle), 128);
    assert_eq!(computer(2).ask(ping()).1, "crowded");
    computer(3).plays();
    assert!(server.lines_with(&["address=127.0.0.2", "too many clients"]) == 1);
    idle.pop();
    wait_until(|| computer(2).ask(ping()).1 == "pong");
}

pub(crate) fn tables_are_limited(server: &Served, computer: Network) {
    let opened = (0..100).filter(|_| computer(4).count(1, &create(), "table", &mut Vec::new()) == 1);
    assert_eq!(opened.count(), 64);
    computer(5).plays();
    assert_eq!(server.lines_with(&["address=127.0.0.4", "too many tables"]), 1);
}

pub(crate) fn spectators_are_limited(_: &Served, computer: Network) {
    let pair = computer(6).plays();
    let watch = json!({"type": "watch", "code": pair[0].table().code});
    let mut spectators = Vec::new();
    assert_eq!(computer(7).count(32, &watch, "table", &mut spectators), 24);
    assert_eq!(computer(8).count(9, &watch, "table", &mut spectators), 8);
}

pub(crate) fn guesses_are_limited(server: &Served, computer: Network) {
    let pair = computer(9).plays();
    let watch = json!({"type": "watch", "code": pair[0].table().code});
    let stale = json!({"type": "rejoin", "token": "0".repeat(32)});
    // A slow machine may earn a few more while it tries.
    assert!((20..25).contains(&computer(9).count(60, &guess(), "no_such_table", &mut Vec::new())));
    assert!((64..69).contains(&computer(9).count(100, &stale, "seat_gone", &mut Vec::new())));
    assert!(computer(9).count(10, &guess(), "too_fast", &mut Vec::new()) > 5);
    assert!(server.lines_with(&["address=127.0.0.9", "wrong codes"]) == 1);

    let rejoin = json!({"type": "rejoin", "token": pair[0].latest("seated")["token"]});
    assert_eq!(computer(9).ask(rejoin).0.seen(), pair[0].seen());
    assert_eq!(computer(9).ask(create()).1, "table");
    assert_eq!(computer(10).ask(watch).1, "table");
}

pub(crate) fn a_class_plays(_: &Served, computer: Network) {
    let tables = Vec::from_iter((0..30).map(|_| computer(11).plays()));
    assert!(tables.iter().all(|pair| pair[1].table().moves() == Some(1)));
}

#[test]
fn idle_clients_of_one_address_leave_room_for_others() {
    directly(clients_are_limited);
}

#[test]
fn tables_opened_and_dropped_leave_room_for_others() {
    directly(tables_are_limited);
}

#[test]
fn spectators_of_one_address_leave_room_for_others() {
    directly(spectators_are_limited);
}

#[test]
fn guessing_is_slow_across_reconnections_and_costs_a_neighbour_no_seat() {
    directly(guesses_are_limited);
}

#[test]
fn a_class_of_sixty_plays_from_one_address() {
    directly(a_class_plays);
}

#[test]
fn wrong_codes_in_one_game_count_in_another_and_hold_up_even_the_right_code() {
    let server = Served::with(&[]);
    let computer = Computer::new(2, server.address, "");
    let (host, _) = computer.ask(create());
    let mut fireball = computer.open(None);
    let name = parlor_net::Name::tidy("");
    fireball.say(json!(parlor_net::protocol::Hello::new::<parlor_net::Live<parlor_fireball::Arena>>(name)));
    for _ in 0..20 {
        fireball.say(guess());
        assert_eq!(fireball.hear("refused")["reason"], "no_such_table");
    }
    let (refused, reason) = computer.ask(json!({"type": "join", "code": host.table().code}));
    assert_eq!(reason, "too_fast");
    assert!(refused.latest("refused")["detail"].as_str().unwrap().contains("try again in"));
}

#[test]
fn connections_that_say_nothing_leave_room_for_others() {
    let server = host(|config| config.client_timeout = DEADLINE);
    let computer = |number| Computer::new(number, server.address(), "");
    let mut silent = Vec::from_iter((0..416).map(|_| computer(2).connect()));
    assert_eq!(computer(2).connect().read(&mut [0]).unwrap(), 0);
    computer(3).plays();
    silent[415].set_nonblocking(true).unwrap();
    assert!(silent[415].read(&mut [0]).is_err(), "it is still open");
}

#[test]
fn opening_and_leaving_tables_is_limited_in_rate() {
    let server = Served::with(&[]);
    let computer = Computer::new(2, server.address, "");
    let is_refused = |_| {
        let (mut wire, answer) = computer.ask(create());
        wire.say(json!({"type": "leave"}));
        wire.hear("lobby");
        answer == "too_fast"
    };
    assert!((0..1000).position(is_refused).is_some_and(|opened| opened >= 128));
}

#[test]
fn a_hosted_game_has_room_for_a_second_computer() {
    let server = host(|config| {
        let listen = config.listen;
        *config = parlor_host::Config::for_lan(None);
        config.listen = listen;
    });
    let computer = |number| Computer::new(number, server.address(), "");
    let mut wires = Vec::new();
    assert_eq!(computer(1).count(16, &create(), "table", &mut wires), 12);
    assert!(computer(1).count(64, &ping(), "pong", &mut wires) <= 48 - 12);
    assert_eq!(health(server.address())["status"], "ok");
    computer(2).plays();
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy_and_a_64_counts_as_one() {
    let server = Served::with(&["--max-per-address=1", "--trusted-proxy=127.0.0.8/30,::1"]);
    let mut kept = Vec::new();
    for (number, forwarded_for, expected) in [
        (8, "2001:db8::1", "pong"),
        (9, "2001:db8::2", "crowded"),
        (9, "2001:db8:0:1::2", "pong"),
        (8, "192.0.2.1, 2001:db8::3", "crowded"),
        (1, "192.0.2.1", "pong"),
        (1, "192.0.2.2", "crowded"),
    ] {
        let (wire, answer) = Computer::new(number, server.address, "").ask_as(Some(forwarded_for), ping());
        assert_eq!(answer, expected, "{forwarded_for} from {number}");
        kept.push(wire);
    }
}

#[test]
fn a_proxy_that_forwards_no_address_is_slowed_by_guesses_but_never_locked_out() {
    let server = host(|config| config.client_timeout = Duration::from_secs(2));
    let proxy = Computer::new(1, server.address(), "");
    for _ in 0..21 {
        assert_eq!(proxy.ask(guess()).1, "no_such_table");
    }
    let started = Instant::now();
    proxy.plays();
    assert!(started.elapsed() >= Duration::from_secs(1));
}
