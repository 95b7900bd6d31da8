//! Real processes play through a real server, over a bad line.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use parlor_engine::{Log, Replay, Rng};
use parlor_fireball::Arena;
use parlor_host::{Config, Host};
use serde_json::Value;

/// Each way, so a round trip takes from 200 to 400 ms.
const DELAY_MS: i32 = 150;
const JITTER_MS: i32 = 50;
/// The shop and the countdown are over by then, and the round is not.
const CUT_AFTER: Duration = Duration::from_secs(8);
/// Three minutes. A client that gets this far has hung.
const MAX_TICKS: &str = "10800";

/// Passes connections on to a server, late.
struct Proxy {
    address: SocketAddr,
    /// Both ends of every connection so far.
    lines: Arc<Mutex<Vec<[TcpStream; 2]>>>,
}

impl Proxy {
    fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), lines: Arc::default() };
        let lines = Arc::clone(&proxy.lines);
        thread::spawn(move || {
            for (client, seed) in listener.incoming().zip(0..) {
                let ends = [client.unwrap(), TcpStream::connect(server).unwrap()];
                for from in 0..2 {
                    let [source, sink] = [from, 1 - from].map(|end| ends[end].try_clone().unwrap());
                    relay(source, sink, Rng::new(2 * seed + from as u64));
                }
                lines.lock().unwrap().push(ends);
            }
        });
        proxy
    }

    fn cut(&self, line: usize) {
        self.lines.lock().unwrap()[line].iter().for_each(|end| end.shutdown(Shutdown::Both).unwrap());
    }
}

/// Holds each piece back by its own delay. As in TCP, none overtakes another.
fn relay(mut source: TcpStream, mut sink: TcpStream, mut rng: Rng) {
    sink.set_nodelay(true).unwrap();
    let (queue, pieces) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            let delay = Duration::from_millis((DELAY_MS + rng.int(-JITTER_MS..=JITTER_MS)) as u64);
            queue.send((Instant::now() + delay, buffer[..length].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        for (due, piece) in pieces {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            sink.write_all(&piece).ok();
        }
        sink.shutdown(Shutdown::Write).ok();
    });
}

/// A game that is ended if the test fails first.
struct Player(Child);

impl Drop for Player {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
#[ignore = "it plays a whole match in real time, which takes about a minute"]
fn four_clients_with_lag_jitter_and_a_cut_end_with_the_same_hash() {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".parse().unwrap();
    let server = Host::new(config).live_game::<Arena>().start().unwrap();
    let (proxy, folder) = (Proxy::to(server.address()), tempfile::tempdir().unwrap());
    let record = |player: usize| folder.path().join(format!("{player}.replay"));
    let mut players = [0, 1, 2, 3].map(|player| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fireball"));
        command.args(["--headless", "--autoplay", "--json", "--bots", "3", "--ticks", MAX_TICKS]);
        command.args(["--mode", "warlock", "--rounds", "1", "--level", "hard"]);
        command.arg("--server").arg(proxy.address.to_string()).arg("--record").arg(record(player));
        Player(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    });
    let mut progress = players
        .each_mut()
        .map(|player| BufReader::new(player.0.stderr.take().unwrap()).lines().map(Result::unwrap));
    assert!(progress.iter_mut().all(|lines| lines.any(|line| line.starts_with("seated"))));
    thread::sleep(CUT_AFTER);
    proxy.cut(1);

    // After the start, all that any of them has to report is the one rejoin.
    let mut stories = progress
        .map(|lines| Vec::from_iter(lines.map(|line| line.split(' ').next().unwrap().to_owned())).join(", "));
    stories.sort();
    assert_eq!(stories, ["over", "over", "over", "reconnecting, seated, over"]);
    let reports = players
        .each_mut()
        .map(|player| serde_json::from_reader::<_, Value>(player.0.stdout.take().unwrap()).unwrap());
    for (player, report) in reports.iter().enumerate() {
        println!("{report}");
        assert!(players[player].0.wait().unwrap().success());
        assert!(report["finished"] == true && report["actions"].as_u64() > Some(0));
        assert_eq!(report["state_hash"], reports[0]["state_hash"]);
        let log = Log::<Arena>::from_bytes(&std::fs::read(record(player)).unwrap()).unwrap();
        let replayed = Replay::new(log).unwrap().finish().unwrap();
        assert_eq!(report["state_hash"], format!("{:016x}", replayed.state_hash()));
    }
}
