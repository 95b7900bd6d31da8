//! Rooms of eight clients in Fireball's Warlock. The clients walk and cast at random, and simulate nothing.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;
use parlor_engine::{Rng, Rules};
use parlor_fireball::Arena;
use parlor_net::Live;
use serde_json::{Value, json};
use tokio::time::{MissedTickBehavior, interval_at, sleep_until, timeout};
use tungstenite::Message;

use crate::{DEADLINE, Socket, allow_connections, connect, data_folder, process, say, usage};

/// Long enough that most of it is spent fighting.
pub(crate) const SECONDS: u32 = 20;
const MAX_ROOMS: u32 = 1200;
const SEATS: u32 = 8;
/// How far apart the rooms fill.
const ARRIVAL_GAP: Duration = Duration::from_millis(10);
const INPUT_INTERVAL: Duration = Duration::from_millis(100);
/// The server keeps up if its slowest room runs at this rate, and 99% of the log is at most this late.
const MIN_RATE: f64 = 0.99 * Arena::TICKS_PER_SECOND as f64;
const MAX_LATE_SECONDS: f64 = 0.05;

/// When a part of the log arrived, in seconds, and the tick that it reached.
type Arrival = (f64, u32);

/// Reads on to the next table.
async fn next_table(socket: &mut Socket) -> Value {
    loop {
        let message = timeout(DEADLINE, socket.next()).await.expect("the server did not answer");
        let Message::Text(text) = message.unwrap().unwrap() else { continue };
        let mut message: Value = serde_json::from_str(&text).unwrap();
        assert!(message["reason"].is_null(), "the server said {message}");
        if message["type"] == "table" {
            return message["table"].take();
        }
    }
}

/// Fills a room and plays in it, and gives what each client received between `start` and `end`.
async fn play_room(server: SocketAddr, room: u32, start: Instant, end: Instant) -> Vec<Vec<Arrival>> {
    let mut request =
        json!({"type": "create", "setup": {"mode": "warlock", "fighters": SEATS, "rounds": 15}});
    let mut sockets = Vec::new();
    for _ in 0..SEATS {
        let mut socket = connect::<Live<Arena>>(server, room, request).await;
        request = json!({"type": "join", "code": next_table(&mut socket).await["code"]});
        sockets.push(socket);
    }
    let seated = sockets.into_iter().zip(0..);
    let clients = seated.map(|(socket, seat)| tokio::spawn(play(socket, room * SEATS + seat, start, end)));
    join_all(clients).await.into_iter().map(Result::unwrap).collect()
}

/// Sends ten inputs per second, three of them with an action.
async fn play(mut socket: Socket, client: u32, start: Instant, end: Instant) -> Vec<Arrival> {
    let mut rng = Rng::new(client.into());
    let mut inputs =
        interval_at((Instant::now() + INPUT_INTERVAL.mul_f32(rng.float(0.0..1.0))).into(), INPUT_INTERVAL);
    inputs.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut arrivals = Vec::new();
    let mut tick = 0;
    let mut id = 0;
    let mut may_be_shopping = true;
    while Instant::now() < end {
        tokio::select! {
            message = socket.next() => {
                let Message::Text(text) = message.unwrap().unwrap() else { continue };
                // The clients share the server's cores, so they read no more than they need.
                if let Some(rest) = text.strip_prefix(r#"{"type":"ticks","until":"#) {
                    tick = rest.split_once(',').unwrap().0.parse().unwrap();
                    let since_start = Instant::now().checked_duration_since(start);
                    arrivals.extend(since_start.map(|time| (time.as_secs_f64(), tick)));
                } else {
                    assert!(!text.contains(r#""type":"bye""#), "the server said {text}");
                    may_be_shopping |= text.contains("illegal");
                }
            }
            _ = inputs.tick() => {
                id += 1;
                let point = [rng.float(-0.2..0.2), rng.float(-0.2..0.2)];
                let actions = match id % 10 {
                    0 | 5 => json!([{"walk": point}]),
                    2 if std::mem::take(&mut may_be_shopping) => json!(["ready"]),
                    2 | 7 if rng.chance(0.5) => json!([{"cast": point}]),
                    _ => json!([]),
                };
                let seat = client % SEATS;
                let input =
                    json!({"type": "input", "round": 1, "id": id, "seat": seat, "tick": tick, "actions": actions});
                say(&mut socket, input).await;
            }
        }
    }
    arrivals
}

/// Ticks per second, and how much later than the promptest each part of the log came.
fn pace(arrivals: &[Arrival]) -> (f64, Vec<f64>) {
    let [first, .., last] = arrivals else { return (0.0, vec![f64::INFINITY]) };
    let delay = |&(time, tick): &Arrival| time - f64::from(tick) / f64::from(Arena::TICKS_PER_SECOND);
    let least = arrivals.iter().map(delay).fold(f64::INFINITY, f64::min);
    let rate = f64::from(last.1 - first.1) / (last.0 - first.0);
    (rate, arrivals.iter().map(|arrival| delay(arrival) - least).collect())
}

/// Whether the server keeps up with so many rooms.
pub(crate) async fn run(rooms: u32, seconds: u32) -> bool {
    let rooms = rooms.clamp(1, MAX_ROOMS);
    allow_connections(rooms * SEATS);
    let folder = data_folder();
    let (server, address) = process::start_server(folder.path(), &[]);
    let now = Instant::now();
    let start = now + ARRIVAL_GAP * rooms + Duration::from_secs(2);
    let end = start + Duration::from_secs(seconds.into());
    let playing = Vec::from_iter((0..rooms).map(|room| {
        tokio::spawn(async move {
            sleep_until((now + ARRIVAL_GAP * room).into()).await;
            play_room(address, room, start, end).await
        })
    }));
    sleep_until(start.into()).await;
    let cpu_seconds = || [server.0.id(), std::process::id()].map(|pid| usage(pid).1);
    let before = cpu_seconds();
    let played = join_all(playing).await;
    let after = cpu_seconds();
    let cores = [0, 1].map(|index| (after[index] - before[index]) / f64::from(seconds));
    let Ok(played) = played.into_iter().collect::<Result<Vec<_>, _>>() else {
        println!("{rooms} rooms: clients were dropped");
        return false;
    };

    let (rates, late): (Vec<_>, Vec<_>) = played.iter().flatten().map(|arrivals| pace(arrivals)).unzip();
    let slowest = rates.into_iter().fold(f64::INFINITY, f64::min);
    let mut late = late.concat();
    late.sort_by(f64::total_cmp);
    let late = late[(late.len() - 1) * 99 / 100];
    let keeps_up = slowest >= MIN_RATE && late <= MAX_LATE_SECONDS;
    println!(
        "{rooms} rooms of {SEATS}: slowest {slowest:.1} ticks per second, 99% within {:.0} ms; server {:.2} cores and \
         {:.0} MB, clients {:.2} cores: {}",
        late * 1e3,
        cores[0],
        usage(server.0.id()).0,
        cores[1],
        if keeps_up { "keeps up" } else { "falls behind" }
    );
    keeps_up
}

/// Doubles the rooms until the server falls behind, and then halves the gap to within a tenth.
pub(crate) async fn find_most() {
    const FIRST_TRY: u32 = 100;
    let mut most = 0;
    let mut too_many = MAX_ROOMS + 1;
    while too_many - most > (most / 10).max(1) {
        let rooms = (most * 2).max(FIRST_TRY).min(most.midpoint(too_many));
        if run(rooms, SECONDS).await {
            most = rooms;
        } else {
            too_many = rooms;
        }
    }
    println!(
        "the server keeps {most} rooms of {SEATS} clients at {} ticks per second",
        Arena::TICKS_PER_SECOND
    );
}
