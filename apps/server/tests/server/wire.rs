//! A client that speaks the protocol by hand, and a relay that can be cut.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use parlor_engine::Rules;
use parlor_guanpai::GuanPai;
use parlor_host::{Config, Host, Server};
use parlor_net::Table;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::moves::{is_my_turn, simple_move};

/// Only a failing test waits this long.
pub(crate) const DEADLINE: Duration = Duration::from_secs(60);

pub(crate) fn host(adjust: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::default();
    config.listen.set_port(0);
    adjust(&mut config);
    Host::new(config).game::<GuanPai>().start().unwrap()
}

#[track_caller]
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < DEADLINE, "waited in vain");
        thread::sleep(Duration::from_millis(2));
    }
}

pub(crate) fn health(address: SocketAddr) -> Value {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    assert!(response.starts_with("HTTP/1.0 200"), "{response}");
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

pub(crate) fn hello() -> Value {
    json!({"type": "hello", "version": 1, "game": GuanPai::GAME, "revision": GuanPai::REVISION, "name": "小明"})
}

pub(crate) struct Wire {
    pub(crate) socket: WebSocket<TcpStream>,
    /// Every message so far.
    pub(crate) heard: Vec<Value>,
}

impl Wire {
    pub(crate) fn open(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            socket: tungstenite::client(format!("ws://{address}/ws"), stream).unwrap().0,
            heard: Vec::new(),
        }
    }

    /// Says hello and then `request`.
    pub(crate) fn asking(address: SocketAddr, request: Value) -> Self {
        let mut wire = Self::open(address);
        wire.say(hello());
        wire.hear("welcome");
        wire.say(request);
        wire
    }

    /// Two players of a fresh deal: the leader, then the follower.
    pub(crate) fn pair(address: SocketAddr, setup: Value) -> [Self; 2] {
        let mut first = Self::asking(address, json!({"type": "create", "setup": setup}));
        let code = first.hear("table")["table"]["code"].take();
        let mut pair = [first, Self::asking(address, json!({"type": "join", "code": code}))];
        pair.iter_mut().for_each(|wire| wire.reach(1, 0));
        pair.sort_by_key(|wire| !is_my_turn(&wire.seen()));
        pair
    }

    pub(crate) fn say(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Reads on to the next message of this type. A refusal or goodbye on the way is a failure.
    #[track_caller]
    pub(crate) fn hear(&mut self, kind: &str) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                self.heard.push(message.clone());
                if message["type"] == kind {
                    return message;
                }
                assert!(message["reason"].is_null(), "wanted {kind}, got {message}");
            }
        }
    }

    /// Reads on until the table is at this step of this round.
    pub(crate) fn reach(&mut self, round: u32, step: u32) {
        loop {
            let deal = &self.hear("table")["table"]["deal"];
            if deal["round"] == round && deal["step"] == step {
                return;
            }
        }
    }

    pub(crate) fn latest(&self, kind: &str) -> &Value {
        self.heard.iter().rfind(|message| message["type"] == kind).unwrap()
    }

    pub(crate) fn table(&self) -> Table<GuanPai> {
        serde_json::from_value(self.latest("table")["table"].clone()).unwrap()
    }

    pub(crate) fn seen(&self) -> Value {
        self.latest("table")["table"]["deal"]["seen"].clone()
    }

    /// Sends a move for the table as last heard, and gives the message.
    pub(crate) fn act(&mut self, action: Value) -> Value {
        let deal = self.table().deal.unwrap();
        let message = json!({"type": "act", "round": deal.round, "step": deal.step, "action": action});
        self.say(message.clone());
        message
    }

    /// A new connection with this one's token.
    pub(crate) fn rejoin(&self, address: SocketAddr) -> Self {
        let mut wire =
            Self::asking(address, json!({"type": "rejoin", "token": self.latest("seated")["token"]}));
        wire.hear("table");
        wire
    }
}

/// Makes one move, and waits until all have heard of it. False if the game was over already.
pub(crate) fn play_one(wires: &mut [Wire]) -> bool {
    let Some(mover) = wires.iter_mut().find(|wire| is_my_turn(&wire.seen())) else { return false };
    let deal = mover.table().deal.unwrap();
    mover.act(simple_move(&mover.seen()));
    wires.iter_mut().for_each(|wire| wire.reach(deal.round, deal.step + 1));
    true
}

/// A fixed address on loopback in front of a server, which may then come back on any free port.
pub(crate) struct Relay {
    pub(crate) address: SocketAddr,
    target: Arc<Mutex<Option<SocketAddr>>>,
}

impl Relay {
    pub(crate) fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay =
            Self { address: listener.local_addr().unwrap(), target: Arc::new(Mutex::new(Some(server))) };
        let target = Arc::clone(&relay.target);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(Ok(far)) = target.lock().unwrap().map(TcpStream::connect) else { continue };
                for (mut from, mut to) in [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)]
                {
                    to.set_nodelay(true).ok();
                    thread::spawn(move || {
                        io::copy(&mut from, &mut to).ok();
                        to.shutdown(Shutdown::Both).ok();
                    });
                }
            }
        });
        relay
    }

    /// Where new connections go. With no server they are closed at once.
    pub(crate) fn point_at(&self, server: Option<SocketAddr>) {
        *self.target.lock().unwrap() = server;
    }
}
