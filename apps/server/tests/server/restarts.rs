//! What is there after a restart, in the three games that the binary serves.

use std::fs;
use std::net::SocketAddr;

use parlor_engine::Rules;
use parlor_fireball::Arena;
use parlor_homeward::Walk;
use parlor_host::{Config, Host};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::{Process, start_server};
use crate::wire::{Wire, health};

/// A client of the first release, which takes no snapshot.
fn asking<R: Rules>(address: SocketAddr, request: Value) -> Wire {
    let mut wire = Wire::open(address);
    wire.say(
        json!({"type": "hello", "version": 1, "game": R::GAME, "revision": R::REVISION, "name": "North"}),
    );
    wire.say(request);
    wire
}

/// Starts a race against a bot, and plays until the bot has made a move.
fn race(address: SocketAddr) -> Wire {
    let board =
        "version = 1\nname = \"Lane\"\nstart = [1, 2]\npath = \"RRRRRRRDDDDDLLLLLLL\"\nfinish = \"exact\"\n";
    let setup = json!({"board": board, "players": ["person", "person"]});
    let mut wire = asking::<Walk>(address, json!({"type": "create", "setup": setup}));
    wire.say(json!({"type": "start"}));
    let mut has_waited = false;
    loop {
        let deal = wire.hear("table")["table"]["deal"].take();
        has_waited |= deal["to_move"] == 1;
        if deal["to_move"] == 0 && has_waited {
            return wire;
        } else if deal["to_move"] == 0 {
            let action = if deal["step"] == 0 { json!({"roll": 0}) } else { json!("stop") };
            wire.say(json!({"type": "act", "round": 1, "step": deal["step"], "action": action}));
        }
    }
}

fn rejoin(wire: &Wire) -> Value {
    json!({"type": "rejoin", "token": wire.latest("seated")["token"]})
}

/// Reads the log up to a tick, and gives its entries before that tick.
fn entries_before(wire: &mut Wire, tick: u64) -> Vec<Value> {
    let mut entries = Vec::new();
    loop {
        let ticks = wire.hear("ticks");
        let is_early = |entry: &&Value| entry[0].as_u64() < Some(tick);
        entries.extend(ticks["entries"].as_array().unwrap().iter().filter(is_early).cloned());
        if ticks["until"].as_u64() >= Some(tick) {
            return entries;
        }
    }
}

#[test]
fn a_room_outlives_its_host_and_a_failed_start_but_not_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let host = |listen: &str| {
        let mut config = Config::default();
        config.listen = listen.parse().unwrap();
        config.data_dir = Some(folder.path().into());
        Host::new(config).live_game::<Arena>().start()
    };
    let server = host("127.0.0.1:0").unwrap();
    let mut first =
        asking::<Arena>(server.address(), json!({"type": "create", "setup": {"mode": "warlock"}}));
    first.say(json!({"type": "start"}));
    let past = entries_before(&mut first, 30);
    assert!(!past.is_empty());
    drop(server);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(host(&taken.local_addr().unwrap().to_string()).is_err());

    let (server, address) = start_server(folder.path(), &[]);
    let mut back = asking::<Arena>(address, rejoin(&first));
    assert_eq!(entries_before(&mut back, 30), past);
    assert_eq!(back.latest("begin"), first.latest("begin"));
    entries_before(&mut back, 60);

    drop(server);
    let (_server, address) = start_server(folder.path(), &[]);
    assert_eq!(health(address)["tables"], 0);
}

#[test]
fn a_race_against_a_bot_outlives_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let (server, address) = start_server(folder.path(), &[]);
    let before = race(address);
    drop(server);
    let (_server, address) = start_server(folder.path(), &[]);
    let after = asking::<Walk>(address, rejoin(&before)).hear("table");
    assert_eq!(after["table"]["deal"]["seen"], before.seen());
}

/// Serves a copy of a sample under `tests/stored`.
fn serve_sample(sample: &str) -> (Process, SocketAddr, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(format!("../../tests/stored/{sample}")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let (server, address) = start_server(folder.path(), &[]);
    (server, address, folder)
}

#[test]
fn the_first_releases_databases_open_with_their_tables() {
    for (sample, tables) in [("server", 2), ("online/hosted/guanpai/seats/1/host", 1)] {
        let (_server, address, _folder) = serve_sample(sample);
        assert_eq!(health(address)["tables"], tables, "{sample}");
    }
}

#[test]
fn a_stored_race_and_a_stored_room_go_on() {
    let (_server, address, _folder) = serve_sample("server-rooms");
    let rejoin = |token| json!({"type": "rejoin", "token": token});
    let mut race = asking::<Walk>(address, rejoin("253bad9094bfb79fb61732c12f2a279a"));
    assert_eq!(race.hear("table")["table"]["deal"]["step"], 2);
    let mut room = asking::<Arena>(address, rejoin("da9aef95073ac2d1bf57fdfc1875f467"));
    assert_eq!(room.hear("begin")["seed"], "0017805ff7e01ee5");
    assert!(room.hear("ticks")["until"].as_u64() >= Some(240));
}
