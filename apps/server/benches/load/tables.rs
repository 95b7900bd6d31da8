//! Many tables of Guan Pai.
//!
//! Each table makes a legal move every second, and a rematch when a game ends. The server is then
//! killed and started again, and every table must be where its last acknowledged move left it.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use parlor_guanpai::GuanPai;
use parlor_net::protocol::ToClient;
use parlor_net::{Table, Token, TurnMatch};
use serde_json::{Value, json};
use tokio::time::{sleep_until, timeout};
use tungstenite::Message;

use crate::{DEADLINE, Socket, allow_connections, connect, data_folder, moves, process, say, usage};

const MAX_TABLES: u32 = 4000;
const MAX_MEGABYTES: f64 = 500.0;
/// How far apart the tables sit down.
const ARRIVAL_GAP: Duration = Duration::from_millis(1);

struct Player {
    household: u32,
    socket: Socket,
    token: Option<Token>,
    table: Option<Table<GuanPai>>,
}

impl Player {
    /// Connects, and waits for the table that `request` leads to.
    async fn sit(address: SocketAddr, household: u32, request: Value) -> Self {
        let socket = connect::<GuanPai>(address, household, request).await;
        let mut player = Self { household, socket, token: None, table: None };
        player.wait_for(|_| true).await;
        player
    }

    async fn say(&mut self, request: Value) {
        say(&mut self.socket, request).await;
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
    household: u32,
    arrival: Instant,
    start: Instant,
    seconds: u32,
) -> ([Player; 2], Vec<Duration>) {
    sleep_until(arrival.into()).await;
    let first = Player::sit(address, household, json!({"type": "create", "setup": {}})).await;
    let code = first.table.as_ref().unwrap().code.clone();
    let mut pair = [first, Player::sit(address, household, json!({"type": "join", "code": code})).await];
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
    let after =
        Player::sit(address, before.household, json!({"type": "rejoin", "token": before.token})).await;
    (after.deal().round, &after.deal().seen) == (before.deal().round, &before.deal().seen)
}

pub(crate) async fn run(tables: u32, seconds: u32) {
    let tables = tables.clamp(1, MAX_TABLES);
    allow_connections(tables * 2);
    let folder = data_folder();
    let (server, address) = process::start_server(folder.path(), &[]);
    let now = Instant::now();
    let start = now + ARRIVAL_GAP * tables + Duration::from_secs(2);
    let table =
        |n| play(address, n, now + ARRIVAL_GAP * n, start + Duration::from_secs(1) * n / tables, seconds);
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
