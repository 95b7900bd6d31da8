//! A server that hears hostile clients. It runs in this process, on a loopback port of its own.
//!
//! A line is a digit that picks a client, and then a message, or `wait`, or `close`. What only the server
//! can know is filled in for `$code`, `$token`, `$card`, `"$round"`, `"$step"`, `"$seat"` and `"$tick"`.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::LazyLock;
use std::time::Duration;

use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_host::{Config, Host, Server};
use serde_json::Value;
use tungstenite::{Message, WebSocket};

use crate::{RulesOf, lines};

const CLIENTS: usize = 4;
/// With a ping after each, they stay within the burst that a server allows.
const MAX_LINES: usize = 48;
/// A tick of a real-time match, and one update of the tables.
const WAIT: Duration = Duration::from_millis(20);
const MAX_WAITS: usize = 2;

static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let mut config = Config::default();
    config.listen = (Ipv4Addr::LOCALHOST, 0).into();
    // Every input comes from one address, and none may slow the next.
    config.max_per_address = None;
    // Short, so that the clocks run out while fuzzing, and tables do not pile up.
    config.turn_time = Some(WAIT * 2);
    config.rejoin_time = WAIT * 3;
    config.idle_time = WAIT * 20;
    let host = Host::new(config).game::<RulesOf<CardRoom>>().live_game::<RulesOf<Fireball>>();
    host.start().expect("a server can start on loopback")
});

pub fn frames(input: &[u8]) {
    let mut clients = <[Option<Client>; CLIENTS]>::default();
    let mut waits = 0;
    let mut secrets = Secrets::default();
    for line in lines(input).take(MAX_LINES) {
        let slot = &mut clients[usize::from(line[0]) % CLIENTS];
        match line[1..].trim_ascii() {
            b"wait" if waits < MAX_WAITS => {
                waits += 1;
                std::thread::sleep(WAIT);
            }
            b"wait" => {}
            b"close" => *slot = None,
            message => {
                let client = slot.get_or_insert_with(Client::connect);
                if client.say(message, &mut secrets).is_none() {
                    *slot = None;
                }
            }
        }
    }
}

/// The latest that any client was told.
#[derive(Default)]
struct Secrets {
    code: String,
    token: String,
}

struct Client {
    socket: WebSocket<Stream>,
    table: Value,
    tick: u64,
}

impl Client {
    fn connect() -> Self {
        let stream = TcpStream::connect(SERVER.address()).expect("the server is listening");
        stream.set_nodelay(true).expect("a socket takes options");
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        let opened = tungstenite::client::client_with_config(
            SERVER.local_url().endpoint(),
            Stream(stream),
            Some(config),
        );
        Self { socket: opened.expect("the server takes a WebSocket").0, table: Value::Null, tick: 0 }
    }

    /// Sends a message and takes in all that answers it. `None` if the connection has ended.
    fn say(&mut self, message: &[u8], secrets: &mut Secrets) -> Option<()> {
        // The others' moves may have changed the table.
        if !self.table.is_null() && message.windows(5).any(|word| word == b"$step") {
            self.catch_up(secrets)?;
        }
        let message = match str::from_utf8(message) {
            Ok(text) => Message::text(self.fill_in(text, secrets)),
            Err(_) => Message::binary(message.to_vec()),
        };
        self.socket.write(message).ok()?;
        self.catch_up(secrets)
    }

    fn fill_in(&self, text: &str, secrets: &Secrets) -> String {
        let deal = &self.table["deal"];
        text.replace("$code", &secrets.code)
            .replace("$token", &secrets.token)
            .replace("$card", deal["seen"]["hand"][0].as_str().unwrap_or("3S"))
            .replace("\"$round\"", &deal["round"].as_u64().unwrap_or(1).to_string())
            .replace("\"$step\"", &deal["step"].as_u64().unwrap_or(0).to_string())
            .replace("\"$seat\"", &self.table["seat"].as_u64().unwrap_or(0).to_string())
            .replace("\"$tick\"", &self.tick.to_string())
    }

    /// A server that never answers is a finding, by the timeout.
    fn catch_up(&mut self, secrets: &mut Secrets) -> Option<()> {
        self.socket.send(Message::text(r#"{"type":"ping"}"#)).ok()?;
        loop {
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            let mut heard: Value = serde_json::from_str(&text).expect("the server speaks JSON");
            let word = |value: &Value| value.as_str().expect("the server fills in its fields").to_owned();
            match word(&heard["type"]).as_str() {
                "pong" => return Some(()),
                "bye" => return None,
                "seated" => secrets.token = word(&heard["token"]),
                "ticks" => self.tick = heard["until"].as_u64().expect("the server fills in its fields"),
                "table" => {
                    self.table = heard["table"].take();
                    secrets.code = word(&self.table["code"]);
                    self.assert_keeps_secrets();
                }
                _ => {}
            }
        }
    }

    fn assert_keeps_secrets(&self) {
        let seen = &self.table["deal"]["seen"];
        let has_cards = |field: &str| seen[field].get(0).is_some();
        assert!(!has_cards("hand") || seen["seat"] == self.table["seat"], "it shows another's hand");
        assert!(!has_cards("revealed") || !seen["ending"].is_null(), "it reveals cards before the end");
    }
}

/// A socket that waits on when libFuzzer's alarm interrupts it.
#[derive(Debug)]
struct Stream(TcpStream);

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => return read,
            }
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
