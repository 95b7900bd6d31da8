//! A client of Fireball that asks for what the rules forbid.

use std::thread;
use std::time::Duration;

use parlor_engine::{Rules, View};
use parlor_fireball::{Arena, Fireball};
use parlor_host::Server;
use parlor_net::{Signal, Socket, Transport};
use serde_json::{Value, json};

use crate::loopback::serve;

const TICK: Duration = Duration::from_millis(16);
/// How many times to look for something before giving up.
const MAX_LOOKS: u32 = 3000;

/// A client that writes its own JSON.
struct Raw(Socket);

impl Raw {
    fn new(server: &Server) -> Self {
        let mut raw = Self(Socket::default());
        raw.0.open(&server.local_url());
        assert_eq!(raw.signal(), Signal::Opened);
        raw.say(json!({"type": "hello", "version": 1, "game": "fireball", "revision": Arena::REVISION, "name": "Raw"}));
        raw
    }

    fn signal(&mut self) -> Signal {
        (0..MAX_LOOKS)
            .find_map(|_| {
                self.0.receive().or_else(|| {
                    thread::sleep(TICK);
                    None
                })
            })
            .expect("the server speaks")
    }

    fn say(&mut self, message: Value) {
        self.0.send(message.to_string());
    }

    fn next(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let mut messages = (0..MAX_LOOKS).map(|_| match self.signal() {
            Signal::Text(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        });
        messages.find(is_it).expect("it comes")
    }

    fn next_of(&mut self, kind: &str) -> Value {
        self.next(|message| message["type"] == kind)
    }

    fn input(&mut self, seat: u16, tick: &Value, actions: Value) {
        self.say(
            json!({"type": "input", "round": 1, "id": 1, "seat": seat, "tick": tick, "actions": actions}),
        );
    }
}

#[test]
fn impossible_actions_are_refused_and_harm_nobody_else() {
    let server = serve(|_| {});
    let (mut rogue, mut honest) = (Raw::new(&server), Raw::new(&server));
    let mut retuned = json!(Fireball::default().setup("warlock", &Default::default()));
    retuned["tuning"]["gold"]["start"] = json!(99);
    for setup in [json!({"mode": "crowd", "fighters": 9}), json!({"mode": "warlock", "fighters": 1}), retuned]
    {
        rogue.say(json!({"type": "create", "setup": setup}));
        assert_eq!(rogue.next_of("refused")["reason"], "bad_setup");
    }
    for raw in [&mut rogue, &mut honest] {
        raw.say(json!({"type": "quick_match", "setup": {"mode": "warlock", "fighters": 2}}));
        raw.next_of("seated");
    }
    rogue.input(0, &json!(0), json!(["ready"]));
    honest.input(1, &json!(0), json!(["ready"]));
    // Both keep speaking through the countdown, or bots would take their seats.
    let mut now = json!(0);
    while now.as_u64() < Some(240) {
        now = honest.next_of("ticks")["until"].clone();
        rogue.input(0, &now, json!([]));
        honest.input(1, &now, json!([]));
    }
    let shot = json!({"cast": [9, 9]});
    for (seat, tick, actions, reason, detail) in [
        (0, &now, json!([{"cast": [1e39, 0]}]), "illegal", "no point near"),
        (0, &now, json!([{"spell": ["meteor", [0, 0]]}]), "illegal", "does not own"),
        (0, &now, json!([shot, shot]), "illegal", "cooling down"),
        (0, &now, json!([{"buy": "blink"}]), "illegal", "shop is closed"),
        (1, &now, json!([shot]), "out_of_place", "not your seat"),
        (0, &json!(1_000_000), json!([shot]), "stale", "far from"),
    ] {
        rogue.input(seat, tick, actions);
        let refused = rogue.next_of("refused");
        assert!(
            refused["reason"] == reason && refused["detail"].as_str().unwrap().contains(detail),
            "{refused}"
        );
    }
    // JSON has no NaN, and this is what a writer makes of one.
    rogue.input(0, &now, json!([{"walk": [f32::NAN, 0]}]));
    assert_eq!(rogue.next_of("bye")["reason"], "malformed");

    let mut entries = Vec::new();
    loop {
        let message = honest.next(|message| message["type"] == "ticks" || message["type"] == "table");
        entries.extend(
            message["entries"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|entry| entry.as_array().unwrap()[1..].to_vec()),
        );
        if entries.len() > 1 {
            break;
        }
    }
    assert_eq!(
        entries[0],
        [json!(0), json!({"cast": [9.0, 9.0]})],
        "the one fair shot is all that came of it"
    );
    assert!(
        entries[1][0] == 0 && entries[1][1].get("steer").is_some(),
        "and a bot plays on for the rogue: {entries:?}"
    );
}
