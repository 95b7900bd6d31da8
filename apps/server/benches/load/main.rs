//! Load on one real server with its default flags, on loopback.
//!
//! `cargo bench -p parlor-server` runs both parts. `-- TABLES [SECONDS]` runs only the tables of turns, and
//! `-- rooms [ROOMS [SECONDS]]` only the real-time rooms.

#[path = "../../tests/server/moves.rs"]
mod moves;
#[path = "../../tests/server/process.rs"]
mod process;
mod rooms;
mod tables;

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use futures_util::SinkExt;
use parlor_net::protocol::Hello;
use parlor_net::{Kind, Name, ServerUrl};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const MAX_SECONDS: u32 = 600;
const DEADLINE: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<TcpStream>;

/// Says hello and `request`. Each `household` has an address of its own on loopback.
async fn connect<K: Kind>(server: SocketAddr, household: u32, request: Value) -> Socket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::from_bits(0x7f01_0000 + household), 0).into()).unwrap();
    let stream = socket.connect(server).await.expect("cannot connect");
    stream.set_nodelay(true).unwrap();
    let url = ServerUrl::from(server).endpoint();
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await.unwrap();
    say(&mut socket, json!(Hello::new::<K>(Name::tidy("Load")))).await;
    say(&mut socket, request).await;
    socket
}

async fn say(socket: &mut Socket, request: Value) {
    socket.send(Message::text(request.to_string())).await.unwrap();
}

fn allow_connections(count: u32) {
    let files = u64::from(count) + 200;
    assert!(rlimit::increase_nofile_limit(files).unwrap() >= files, "this needs ulimit -n {files}");
}

/// Not in the system's temporary folder, which may be in memory and make commits free.
fn data_folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// The most memory that a process has held, in megabytes, and its processor time in seconds.
fn usage(pid: u32) -> (f64, f64) {
    const CLOCK_TICKS_PER_SECOND: f64 = 100.0;
    let read =
        |file| std::fs::read_to_string(format!("/proc/{pid}/{file}")).expect("this needs Linux's /proc");
    let kibibytes =
        read("status").split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).map(str::parse);
    let ticks: f64 =
        read("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    let kibibytes: f64 = kibibytes.unwrap().unwrap();
    (kibibytes * 1024.0 / 1e6, ticks / CLOCK_TICKS_PER_SECOND)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let has_argument = |wanted| std::env::args().any(|argument| argument == wanted);
    let mut numbers = std::env::args().skip(1).filter_map(|argument| argument.parse::<u32>().ok());
    let count = numbers.next();
    let seconds = numbers.next().map(|seconds| seconds.clamp(1, MAX_SECONDS));
    match (count, has_argument("rooms")) {
        (Some(count), false) => tables::run(count, seconds.unwrap_or(60)).await,
        (Some(count), true) => _ = rooms::run(count, seconds.unwrap_or(rooms::SECONDS)).await,
        (None, true) => rooms::find_most().await,
        (None, false) if has_argument("--bench") => {
            tables::run(2000, 60).await;
            rooms::find_most().await;
        }
        // `cargo test --benches` runs this too, without `--bench`.
        (None, false) => {
            tables::run(10, 2).await;
            rooms::run(2, 2).await;
        }
    }
}
