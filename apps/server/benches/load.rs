//! Many tables on one real server, on loopback: `cargo bench -p parlor-server -- [TABLES [SECONDS]]`.
//!
//! Each table makes a legal move every second, and a rematch when a game ends. The server is then
//! killed and started again, and every table must be where its last acknowledged move left it.

#[path = "../tests/server/moves.rs"]
mod moves;
#[path = "../tests/server/process.rs"]
mod process;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use parlor_guanpai::GuanPai;
use parlor_net::protocol::{Hello, ToClient};
use parlor_net::{Name, ServerUrl, Table, Token, TurnMatch};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const MAX_TABLES: u32 = 4000;
const MAX_SECONDS: u32 = 600;
const MAX_MEGABYTES: f64 = 500.0;
const DEADLINE: Duration = Duration::from_secs(30);
/// How far apart the tables sit down.
const ARRIVAL_GAP: Duration = Duration::from_millis(1);

struct Player {
    socket: WebSocketStream<TcpStream>,
    token: Option<Token>,
    table: Option<Table<GuanPai>>,
}

impl Player {
    /// Connects, and waits for the table that `request` leads to.
    async fn sit(address: SocketAddr, request: Value) -> Self {
        let stream = TcpStream::connect(address).await.expect("cannot connect");
        stream.set_nodelay(true).unwrap();
        let (url, config) =
            (ServerUrl::from(address).endpoint(), WebSocketConfig::default().read_buffer_size(4096));
        let (socket, _) =
            tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await.unwrap();
        let mut player = Self { socket, token: None, table: None };
        let hello = serde_json::to_string(&Hello::new::<GuanPai>(Name::tidy("Load"))).unwrap();
        player.socket.send(Message::text(hello)).await.unwrap();
        player.say(request).await;
        player.wait_for(|_| true).await;
        player
    }

    async fn say(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).await.unwrap();
    }

    async fn wait_for(&mut self, is_wanted: impl Fn(&Table<GuanPai>) -> bool) {
        while !self.table.as_ref().is_some_and(&is_wanted) {
            let message = timeout(DEADLINE, self.socket.next()).await.expect("the server did not answer");
            let Message::Text(text) = message.unwrap().unwrap() else { continue };
            match serde_json::from_str(&text).unwrap() {
                ToClient::Table { table, .. } => self.table = Some(table),
                ToClient::Seated { token, .. } => self.token = Some(token),
                ToClient::Welcome { .. } => {}
                other => panic!("the server said {other:?}"),
            }
        }
    }

    fn deal(&self) -> &TurnMatch<GuanPai> {
        self.table.as_ref().and_then(|table| table.deal.as_ref()).unwrap()
    }
}

async fn both_reach(pair: &mut [Player; 2], moment: (u32, u32)) {
    for player in pair {
        player
            .wait_for(|table| table.deal.as_ref().is_some_and(|deal| (deal.round, deal.step) == moment))
            .await;
    }
}

/// Plays one table from `start`, and gives the time from when each move was due until both players had it.
async fn play(
    address: SocketAddr,
    online_start: Instant,
    start: Instant,
    seconds: u32,
) -> ([Player; 2], Vec<Duration>) {
    sleep_until(online_start.into()).await;
    let first = Player::sit(address, json!({"type": "create", "setup": {}})).await;
    let code = first.table.as_ref().unwrap().code.clone();
    let mut pair = [first, Player::sit(address, json!({"type": "join", "code": code})).await];
    both_reach(&mut pair, (1, 0)).await;
    let mut latencies = Vec::new();
    for second in 0..seconds {
        if let &TurnMatch { round, ending: Some(_), .. } = pair[0].deal() {
            join_all(pair.iter_mut().map(|player| player.say(json!({"type": "rematch"})))).await;
            both_reach(&mut pair, (round + 1, 0)).await;
        }
        // Counted from the schedule, so that a stall cannot hide the moves that it delayed.
        let due = start + Duration::from_secs(second.into());
        sleep_until(due.into()).await;
        let mover = pair.iter_mut().find(|player| moves::is_my_turn(&json!(player.deal().seen))).unwrap();
        let &TurnMatch { round, step, ref seen, .. } = mover.deal();
        let action = moves::simple_move(&json!(seen));
        mover.say(json!({"type": "act", "round": round, "step": step, "action": action})).await;
        both_reach(&mut pair, (round, step + 1)).await;
        latencies.push(due.elapsed());
    }
    (pair, latencies)
}

/// Whether the restarted server shows this player the very deal that they last saw.
async fn is_intact(address: SocketAddr, before: &Player) -> bool {
    let after = Player::sit(address, json!({"type": "rejoin", "token": before.token})).await;
    (after.deal().round, &after.deal().seen) == (before.deal().round, &before.deal().seen)
}

/// The most memory that a process has held, in megabytes, and its processor time in seconds.
fn usage(pid: u32) -> (f64, f64) {
    const CLOCK_TICKS_A_SECOND: f64 = 100.0;
    let read =
        |file| std::fs::read_to_string(format!("/proc/{pid}/{file}")).expect("this needs Linux's /proc");
    let kibibytes =
        read("status").split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).map(str::parse);
    let ticks: f64 =
        read("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    let kibibytes: f64 = kibibytes.unwrap().unwrap();
    (kibibytes * 1024.0 / 1e6, ticks / CLOCK_TICKS_A_SECOND)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // `cargo test --benches` runs this too, without `--bench`.
    let is_measuring = std::env::args().any(|argument| argument == "--bench");
    let mut numbers = std::env::args().skip(1).filter_map(|argument| argument.parse::<u32>().ok());
    let tables = numbers.next().unwrap_or(if is_measuring { 2000 } else { 10 }).clamp(1, MAX_TABLES);
    let seconds = numbers.next().unwrap_or(if is_measuring { 60 } else { 2 }).clamp(1, MAX_SECONDS);
    let files = u64::from(tables) * 2 + 200;
    assert!(rlimit::increase_nofile_limit(files).unwrap() >= files, "this needs ulimit -n {files}");

    // Not the system's temporary folder, which may be in memory and make commits free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, address) = process::start_server(folder.path(), &[]);
    let now = Instant::now();
    let start = now + ARRIVAL_GAP * tables + Duration::from_secs(2);
    let table =
        |n| play(address, now + ARRIVAL_GAP * n, start + Duration::from_secs(1) * n / tables, seconds);
    let played = join_all((0..tables).map(|n| tokio::spawn(table(n)))).await;
    let (pairs, latencies): (Vec<_>, Vec<_>) = played.into_iter().map(Result::unwrap).unzip();
    let (elapsed, (megabytes, cpu_seconds)) = (start.elapsed(), usage(server.0.id()));

    drop(server);
    let killed = Instant::now();
    let (_server, address) = process::start_server(folder.path(), &[]);
    let restart = killed.elapsed();
    let checks = futures_util::stream::iter(pairs.iter().flatten()).map(|player| is_intact(address, player));
    let intact = checks.buffer_unordered(64).filter(|&is_intact| async move { is_intact }).count().await;

    let mut latencies = latencies.concat();
    latencies.sort();
    let percentile = |percent: usize| latencies[(latencies.len() - 1) * percent / 100];
    println!("{tables} tables, {} moves in {elapsed:.1?}", latencies.len());
    println!(
        "latency: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    println!("server: {megabytes:.0} MB at most, {cpu_seconds:.1} s of processor time");
    println!("after kill -9: listening in {restart:.0?}, {intact} of {} seats as they were", tables * 2);
    assert_eq!(intact, tables as usize * 2, "moves were lost");
    assert!(megabytes < MAX_MEGABYTES, "the server used too much memory");
}
