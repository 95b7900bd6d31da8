//! The `duel` example, through a real server and a scripted one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use parlor_engine::{Key, Match, Replay, Seat};
use parlor_net::{Client, Live, Name, Prediction, ServerUrl, Signal, SyncEvent, Transport, Unsent};
use serde_json::{Value, json};

use crate::machine::Machine;
use crate::rules::{Action, Duel};
use crate::view::DuelView;
use crate::{Game, PATIENCE, click, count, records, serve, wait_for};

/// Runs the games by the clock until the first is as wanted.
#[track_caller]
fn play_until(games: &mut [&mut Game<DuelView>], mut is_done: impl FnMut(&mut Game<DuelView>) -> bool) {
    for _ in 0..PATIENCE / 8 {
        for _ in 0..8 {
            games.iter_mut().for_each(|game| _ = game.run(1));
            thread::sleep(Duration::from_millis(14));
        }
        if is_done(games[0]) {
            return;
        }
    }
    panic!("still waiting, at {:?}", games[0].text());
}

#[test]
fn the_example_is_short_and_going_online_is_a_small_part_of_it() {
    let folder = std::fs::read_dir("examples/duel").unwrap();
    let files = Vec::from_iter(folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
    assert!(files.len() == 4 && files.concat().lines().count() <= 200);
    let server = std::fs::read_to_string("examples/duel/server.rs").unwrap();
    assert!(server.lines().count() <= 10);
}

#[test]
fn a_rematch_that_a_bot_played_for_an_absent_player_is_not_theirs() {
    let (server, mut machine, other) = (serve(|_| {}), Machine::new(), Machine::new());
    let mut games = [machine.lobby::<DuelView>(&server, "North"), other.lobby(&server, "South")];
    games.iter_mut().for_each(|game| _ = click(game, "Quick match"));
    let [mut north, mut south] = games;
    play_until(&mut [&mut north, &mut south], |north| north.press(Key::Space).shows("You win!"));
    machine.close(north);
    play_until(&mut [&mut south], |south| south.shows("North is cut off"));
    click(&mut south, "Rematch");
    play_until(&mut [&mut south], |south| !south.shows("Rematch"));
    play_until(&mut [&mut south], |south| south.shows("Rematch"));

    let mut north = machine.lobby::<DuelView>(&server, "North");
    wait_for(&mut north, "Waiting for the next match").run(120);
    assert_eq!(count(&records(click(&mut north, "Leave")), "Online"), 1);
}

#[test]
fn two_people_duel_and_someone_who_comes_at_the_end_waits_for_the_next_match() {
    let server = serve(|_| {});
    let machines = [(); 3].map(|()| Machine::new());
    let [mut north, mut south] =
        [(0, "North"), (1, "South")].map(|(n, name)| machines[n].lobby::<DuelView>(&server, name));
    click(&mut north, "Private table");
    let link = click(&mut north, "Copy link").clipboard.clone();
    south.click_on("Code").type_text(&link);
    play_until(&mut [&mut north, &mut south], |north| north.press(Key::Space).shows("You win!"));
    north.press(Key::Space);
    play_until(&mut [&mut south, &mut north], |south| south.shows("You lose"));
    assert!(!south.run(30).shows("✓"), "the key that was firing asks for no rematch");
    assert_eq!(north.current_match().state_hash(), south.current_match().state_hash());
    assert_eq!(count(&records(click(&mut south, "Lobby")), "Online"), 1);

    let mut west = machines[2].lobby::<DuelView>(&server, "West");
    west.click_on("Code").type_text(&link);
    wait_for(&mut west, "Waiting for the next match").run(200);
    assert!(!west.shows("You lose") && !west.shows("You win"));
    click(&mut west, "Ready");
    click(&mut north, "Rematch");
    play_until(&mut [&mut west, &mut north], |west| west.shows("You") && !west.shows("Waiting"));
    west.press(Key::Escape);
    assert_eq!(
        count(&records(click(&mut west, "Leave")), "Online"),
        0,
        "a bot has the seat, and nothing was lost"
    );
}

/// A server that says what the test queues, and keeps what it is sent.
#[derive(Clone, Default)]
struct Script(Arc<Mutex<(VecDeque<Signal>, Vec<Value>)>>);

impl Script {
    fn say(&self, message: Value) {
        self.0.lock().unwrap().0.push_back(Signal::Text(message.to_string()));
    }

    fn inputs(&self) -> Vec<Value> {
        self.0.lock().unwrap().1.iter().filter(|message| message["type"] == "input").cloned().collect()
    }

    /// A client with a seat in a match that begins as `begin` says.
    fn seat(begin: Value) -> (Self, Client<Live<Duel>>) {
        let script = Self::default();
        let player = json!({"name": "North", "score": 0, "presence": {"is": "here"}, "wants_rematch": false});
        let table = json!({"code": "K7QMX", "private": true, "setup": null, "seat": 0, "players": [player],
            "spectators": 0, "deal": {"round": 1, "is_over": false}});
        script.say(json!({"type": "welcome", "rejoin_ms": 40000}));
        script.say(json!({"type": "table", "table": table, "events": []}));
        script.say(begin);
        (
            script.clone(),
            Client::connect(Box::new(script), "127.0.0.1:1".parse().unwrap(), Name::tidy("North")),
        )
    }

    fn confirm(&self, game: &Match<Duel>, receipt: Value) {
        let hash = format!("{:016x}", game.state_hash());
        self.say(
            json!({"type": "ticks", "until": game.ticks(), "entries": [], "hash": hash, "receipt": receipt}),
        );
    }
}

impl Transport for Script {
    fn open(&mut self, _: &ServerUrl) {}

    fn send(&mut self, text: String) {
        self.0.lock().unwrap().1.push(serde_json::from_str(&text).unwrap());
    }

    fn receive(&mut self) -> Option<Signal> {
        self.0.lock().unwrap().0.pop_front()
    }

    fn close(&mut self) {}

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

fn receive(prediction: &mut Prediction<Duel>, client: &mut Client<Live<Duel>>) -> Option<SyncEvent> {
    while client.poll().is_some() {}
    prediction.receive(client)
}

fn from_the_start() -> Value {
    json!({"type": "begin", "round": 1, "seed": "0000000000000007"})
}

fn idle_for(ticks: u32) -> Match<Duel> {
    let mut game = Match::new("classic", (), 7).unwrap();
    game.advance([], ticks);
    game
}

#[test]
fn an_action_in_every_tick_and_more_are_all_sent_in_order_within_the_servers_limits() {
    let (script, mut client) = Script::seat(from_the_start());
    let mut prediction = Prediction::default();
    let mut made = Vec::new();
    for tick in 0..640_u32 {
        let last = script.inputs().last().map(|input| input["id"].clone());
        script.confirm(
            &idle_for(tick),
            last.map_or(Value::Null, |id| json!({"id": id, "arrived": tick, "done": id})),
        );
        receive(&mut prediction, &mut client);
        for _ in (0..1 + tick % 2).filter(|_| tick < 600) {
            made.push(Action::Slide(made.len() as i8));
            prediction.act(made[made.len() - 1]).unwrap();
        }
        prediction.step(&mut client);
    }
    let inputs = script.inputs();
    let sent = inputs.iter().flat_map(|input| input["actions"].as_array().unwrap());
    assert_eq!(json!(Vec::from_iter(sent)), json!(made));
    assert!(inputs.len() < 50 * 640 / 60, "a server takes fifty messages per second");
    let flood = (0..100).map(|_| prediction.act(Action::Fire)).find(Result::is_err);
    assert_eq!(flood, Some(Err(Unsent::TooFast)));
}

#[test]
fn a_long_stretch_of_the_log_is_simulated_a_part_at_a_time() {
    let (script, mut client) = Script::seat(from_the_start());
    let mut prediction = Prediction::default();
    script.confirm(&idle_for(3000), Value::Null);
    let calls = (1..100).find(|_| receive(&mut prediction, &mut client) == Some(SyncEvent::Loaded));
    assert!(calls.is_some_and(|calls| calls >= 10), "{calls:?}");

    script.confirm(&idle_for(1 << 19), Value::Null);
    assert_eq!(receive(&mut prediction, &mut client), None);
    assert_eq!(prediction.current_match().unwrap().ticks(), 3300);
}

#[test]
fn a_latecomer_starts_from_a_snapshot_at_once_and_its_replay_starts_there() {
    let mut game = idle_for(0);
    game.act(Seat(1), Action::Slide(-1)).unwrap();
    game.advance([], 108_000);
    let mut begin = from_the_start();
    begin["from"] = json!({"tick": game.ticks(), "state": game.state_json()});
    let (script, mut client) = Script::seat(begin);
    script.confirm(&game, Value::Null);
    let mut prediction = Prediction::default();
    assert_eq!(receive(&mut prediction, &mut client), Some(SyncEvent::Loaded));

    let mut joined = prediction.current_match().unwrap().clone();
    assert_eq!(joined.state_hash(), game.state_hash());
    joined.act(Seat(0), Action::Fire).unwrap();
    joined.advance([], 108_200);
    let replay = Replay::new(joined.log()).unwrap();
    assert_eq!(replay.first_tick(), 108_000);
    assert_eq!(replay.finish().unwrap().state_hash(), joined.state_hash());
}
