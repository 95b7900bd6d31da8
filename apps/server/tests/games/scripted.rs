//! The online screen against a server that says the same each time, so that it can be pictured and shaken.

use std::collections::VecDeque;
use std::time::Duration;

use parlor_engine::{App, Bots, Key, Language, Match, View, WithLobby};
use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_harness::Harness;
use parlor_homeward::{Homeward, Walk};
use parlor_net::{Network, ServerUrl, Signal, Ticket, Transport};
use parlor_online::{Online, OnlineView};
use serde_json::{Value, json};

use crate::{click, launch, text};

/// A server that says these messages to whoever connects.
#[derive(Clone, Debug)]
struct Script(VecDeque<Signal>);

impl Script {
    fn new(messages: impl IntoIterator<Item = Value>) -> Self {
        let greeting = [
            json!({"type": "welcome", "rejoin_ms": 40000}),
            json!({"type": "seated", "token": "0".repeat(32)}),
        ];
        let texts = greeting.into_iter().chain(messages).map(|message| Signal::Text(message.to_string()));
        Self([Signal::Opened].into_iter().chain(texts).collect())
    }
}

impl Transport for Script {
    fn open(&mut self, _: &ServerUrl) {}

    fn send(&mut self, _: String) {}

    fn receive(&mut self) -> Option<Signal> {
        self.0.pop_front()
    }

    fn close(&mut self) {}

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

impl Network for Script {
    fn transport(&mut self) -> Box<dyn Transport> {
        Box::new(self.clone())
    }

    fn ticket(&self) -> Option<Ticket> {
        None
    }

    fn store_ticket(&mut self, _: Option<Ticket>) {}

    fn can_host(&self) -> bool {
        true
    }
}

fn table(setup: Value, names: &[&str]) -> Value {
    let player = |name| json!({"name": name, "score": 0, "presence": {"is": "here"}, "wants_rematch": false});
    let players = Vec::from_iter(names.iter().map(player));
    let table = json!({"code": "K7QMX", "private": true, "setup": setup, "seat": 0, "players": players, "spectators": 0});
    json!({"type": "table", "table": table, "events": []})
}

fn lobby<V: View>(view: WithLobby<V>, language: Language) -> Harness<App<V>> {
    let mut game = launch(view, language);
    click(game.resize(1280, 720).run(30), "online");
    game
}

#[test]
fn fireballs_lobby_and_waiting_room() {
    let script =
        Script::new([table(json!({"mode": "warlock", "fighters": 6, "teams": 2}), &["North", "South"])]);
    let mut game = lobby(Fireball::default().with_network(script), Language::ENGLISH);
    game.resize(640, 360).assert_looks_like("tests/screens/fireball-lobby-en.png");
    click(&mut game, "lobby-private");
    game.resize(1280, 720).assert_looks_like("tests/screens/fireball-waiting-en.png");
}

#[test]
fn fireballs_lobby_and_waiting_room_fit_a_phone() {
    for &language in Language::BUILT_IN {
        let setup = json!({"mode": "warlock", "fighters": 8, "teams": 2});
        let script = Script::new([table(setup, &["North by west", "South"])]);
        let mut game = lobby(Fireball::default().with_network(script), language);
        game.assert_fits_phone();
        click(&mut game, "lobby-private");
        game.assert_shows("South").assert_fits_phone();
    }
}

#[test]
fn guan_pais_lobby_and_waiting_room() {
    let mut game = lobby(
        CardRoom::default().with_network(Script::new([table(json!({}), &["玩家"])])),
        Language::CHINESE,
    );
    game.resize(640, 360).assert_looks_like("tests/screens/guanpai-lobby-zh.png");
    click(&mut game, "lobby-private");
    game.resize(640, 360).assert_looks_like("tests/screens/guanpai-waiting-zh.png");
}

/// The table of a race between bots on the first shipped board, after so many moves.
fn race(moves: usize) -> Value {
    let setup = Homeward::default().with_racers(3).table_setup("race", &Default::default());
    let mut game = Match::<Walk>::new("race", setup.clone(), 3).unwrap();
    let mut bots = Bots::new(&game, |seat| Some(Walk::substitute_bot(&setup, seat)));
    while game.entries().len() < moves && !game.is_over() {
        bots.step(&mut game);
    }
    let mut message = table(json!(setup), &["North", "South", "玩家"]);
    let actions = Vec::from_iter(game.entries().iter().map(|entry| json!([entry.seat, entry.action])));
    let ending =
        game.is_over().then(|| json!({"cause": "played", "seed": "0000000000000003", "actions": actions}));
    message["table"]["deal"] =
        json!({"round": 1, "step": actions.len(), "seen": game.state(), "ending": ending});
    message
}

#[test]
fn homewards_race_its_phrases_and_its_result() {
    let said = |seat, phrase| json!({"type": "said", "seat": seat, "phrase": phrase});
    let script = Script::new([race(10), said(1, "good_luck"), said(2, "laugh")]);
    let mut game = lobby(Homeward::default().with_network(script), Language::ENGLISH);
    click(&mut game, "lobby-private");
    game.resize(640, 360).assert_looks_like("tests/screens/homeward-race-en.png");

    let mut ended = race(usize::MAX);
    ended["table"]["players"][1]["wants_rematch"] = json!(true);
    ended["table"]["players"][1]["score"] = json!(2);
    let mut game = lobby(Homeward::default().with_network(Script::new([ended])), Language::CHINESE);
    click(&mut game, "lobby-private");
    game.run(120).resize(640, 360).assert_looks_like("tests/screens/homeward-result-zh.png");
}

#[test]
fn a_monkey_breaks_nothing_in_homeward() {
    for (seed, moves) in [0, 7, 20, usize::MAX].into_iter().enumerate() {
        let mut game = launch(
            Homeward::default().with_network(Script::new([race(moves)])),
            Language::BUILT_IN[seed % 2],
        );
        click(&mut game, "online");
        click(&mut game, "lobby-private");
        game.run(120).monkey(seed as u64, 150);
    }
}

#[test]
fn a_later_servers_messages_fields_and_events_are_passed_over() {
    let mut later = table(json!({}), &["North", "South"]);
    later["table"]["players"][1]["presence"] = json!({"is": "dozing", "since_ms": 9});
    later["table"]["players"][1]["rating"] = json!(1500);
    later["table"]["deal"] = json!({"round": 1, "step": 0, "wager": 5, "turn_ms_left": 45000, "seen": {
        "setup": {}, "seat": 0, "hand": ["3S", "7H", "7D", "KC", "R"], "counts": [5, 5], "turn": 0, "history": [],
        "revealed": [], "mood": "calm",
    }});
    later["events"] = json!([{"winked": {"seat": 1}}]);
    let script =
        Script::new([json!({"type": "chat", "text": "hi"}), json!({"type": "pong", "at": 1}), later]);
    let mut game = lobby(CardRoom::default().with_network(script), Language::ENGLISH);
    click(&mut game, "lobby-private");
    game.run(180).assert_shows("Hint").assert_shows("South");
    game.press(Key::Escape).run(20).resize(640, 360).assert_looks_like("tests/screens/guanpai-menu-en.png");
}

#[test]
fn a_table_with_a_later_option_is_said_to_be_another_version() {
    let script = Script::new([table(json!({"decks": 2}), &["North"])]);
    let mut game = lobby(CardRoom::default().with_network(script), Language::ENGLISH);
    click(&mut game, "lobby-private");
    game.assert_shows("different versions");
}

/// Leaves a monkey after every `stride` messages of a stored transcript: at its tables, and in its matches.
fn shake<V: View>(transcript: &str, stride: usize, view: impl Fn(Script) -> WithLobby<V>) {
    let path = format!("../../tests/stored/online/{transcript}.transcript");
    let transcript = std::fs::read_to_string(path).unwrap();
    let replies =
        transcript.lines().filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix('←')?).ok());
    let play = Vec::from_iter(
        replies.filter(|reply| matches!(reply["type"].as_str(), Some("table" | "begin" | "ticks"))),
    );
    assert!(play.len() > 8);
    for heard in (1..=play.len()).step_by(stride) {
        let mut game = launch(view(Script::new(play[..heard].to_vec())), Language::BUILT_IN[heard % 2]);
        click(&mut game, "online");
        click(&mut game, "lobby-private");
        let host = text(&game, "lobby-host");
        assert!(!game.shows(&host), "it is at a table");
        if let Some(&(width, height)) = [(390, 844), (844, 390)].get(heard % 4) {
            game.on_phone(width, height);
        }
        game.monkey(heard as u64, 150);
    }
}

#[test]
fn a_monkey_breaks_nothing_in_fireball() {
    shake("fireball", 1, |script| Fireball::default().with_network(script));
}

#[test]
fn a_monkey_breaks_nothing_in_guan_pai() {
    shake("guanpai", 1, |script| CardRoom::default().with_network(script));
}

#[test]
fn a_monkey_breaks_nothing_in_breakout() {
    shake("breakout", 13, |script| parlor_breakout::Breakout::default().with_network(script));
}
