//! The binary: its flags, its errors, and how it stops.

use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::process::{Process, server_command, start_server};
use crate::wire::{Wire, health, host, play_one};

#[test]
fn a_game_goes_on_after_each_of_many_kills() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, address) = start_server(folder.path(), &[]);
    let mut pair = Wire::pair(address, json!({}));
    for _ in 0..6 {
        assert!(play_one(&mut pair));
        drop(server);
        let (restarted, address) = start_server(folder.path(), &[]);
        let back = pair.each_ref().map(|wire| wire.rejoin(address));
        assert_eq!(back.each_ref().map(Wire::seen), pair.each_ref().map(Wire::seen));
        server = restarted;
        pair = back;
    }
    while play_one(&mut pair) {}
    assert!(pair[0].table().finished_match().unwrap().is_over());
}

#[test]
fn flags_set_the_limits_and_healthz_counts() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) =
        start_server(folder.path(), &["--max-tables=1", "--turn-time=0", "--rejoin-time=7"]);
    let pair = Wire::pair(address, json!({}));
    assert_eq!(pair[0].latest("welcome")["rejoin_ms"], 7000);
    assert_eq!(pair[0].table().deal.unwrap().turn_ms_left, None);
    let mut third = Wire::asking(address, json!({"type": "quick_match", "setup": {}}));
    assert_eq!(third.hear("refused")["reason"], "crowded");
    assert_eq!(health(address), json!({"status": "full", "protocol": 1, "tables": 1, "clients": 3}));
}

#[cfg(unix)]
fn send_signal(server: &Process, signal: &str) {
    let kill = format!("kill -s {signal} {}", server.0.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[cfg(unix)]
#[test]
#[ignore = "stops the server for over a minute"]
fn a_server_that_stood_still_passes_for_nobody_and_forfeits_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let (server, address) = start_server(folder.path(), &[]);
    let [mut leader, follower] = Wire::pair(address, json!({}));
    follower.socket.get_ref().shutdown(std::net::Shutdown::Both).unwrap();
    leader.hear("table");
    send_signal(&server, "STOP");
    thread::sleep(Duration::from_secs(61));
    send_signal(&server, "CONT");
    leader.reach(1, 0);
    assert!(play_one(&mut [leader, follower.rejoin(address)]));
}

#[test]
fn a_first_start_that_is_killed_does_not_stop_the_next() {
    for milliseconds in (0..40).step_by(2) {
        let folder = tempfile::tempdir().unwrap();
        let mut command = server_command(folder.path());
        command.args(["--listen=127.0.0.1:0", "--log=error"]).stdout(std::process::Stdio::null());
        let first = Process(command.spawn().unwrap());
        thread::sleep(Duration::from_millis(milliseconds));
        drop(first);
        let (_server, address) = start_server(folder.path(), &[]);
        assert_eq!(health(address)["status"], "ok");
    }
}

#[cfg(unix)]
#[test]
fn a_first_start_with_no_room_to_write_does_not_stop_the_next() {
    for blocks in [0, 8] {
        let folder = tempfile::tempdir().unwrap();
        let limited =
            format!(r#"trap "" XFSZ; ulimit -f {blocks}; exec "$0" --listen=127.0.0.1:0 --data-dir "$1""#);
        let mut command = Command::new("sh");
        command.args(["-c", &limited, env!("CARGO_BIN_EXE_parlor-server")]).arg(folder.path());
        assert_eq!(command.output().unwrap().status.code(), Some(1));
        let (_server, address) = start_server(folder.path(), &[]);
        assert!(play_one(&mut Wire::pair(address, json!({}))));
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let (mut server, address) = start_server(folder.path(), &[]);
        let mut pair = Wire::pair(address, json!({}));
        send_signal(&server, signal);
        for wire in &mut pair {
            assert_eq!(wire.hear("bye")["reason"], "shutting_down");
        }
        assert!(server.0.wait().unwrap().success());
        let (_server, address) = start_server(folder.path(), &[]);
        assert_eq!(pair[0].rejoin(address).seen(), pair[0].seen());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn closing_its_terminal_stops_it_cleanly_unless_it_runs_under_nohup() {
    let folder = tempfile::tempdir().unwrap();
    let start = |disposition| {
        let mut command = Command::new("env");
        command.args([disposition, env!("CARGO_BIN_EXE_parlor-server"), "--data-dir"]).arg(folder.path());
        // Like a terminal that has closed, this refuses every line of the log.
        command.stderr(std::fs::File::options().write(true).open("/dev/full").unwrap());
        let (server, address) = crate::process::listen(&mut command);
        send_signal(&server, "HUP");
        (server, address)
    };
    assert!(start("--default-signal=HUP").0.0.wait().unwrap().success());
    let (_server, address) = start("--ignore-signal=HUP");
    assert!(play_one(&mut Wire::pair(address, json!({}))));
}

#[test]
fn mistakes_are_explained() {
    let (busy, free) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (_server, taken) = start_server(busy.path(), &[]);
    let file = busy.path().join("tables.redb");
    for (folder, listen, status, words) in [
        (free.path(), taken.to_string().as_str(), 1, "cannot listen on 127.0.0.1"),
        (busy.path(), "127.0.0.1:0", 1, "another server is using it"),
        (file.as_path(), "127.0.0.1:0", 1, "tables.redb"),
        (free.path(), "7654", 2, "an IP address and a port"),
    ] {
        let output = server_command(folder).args(["--listen", listen]).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && complaint.contains(words), "{complaint}");
    }
}

#[test]
fn hosting_moves_to_a_free_port_and_the_default_is_loopback() {
    let first = host(|_| {});
    let second = host(|config| (config.listen, config.any_port_if_taken) = (first.address(), true));
    assert!(first.address().ip().is_loopback() && second.address() != first.address());
    assert_eq!(second.friend_url(), second.local_url());
    assert_eq!(health(second.address())["status"], "ok");
}
