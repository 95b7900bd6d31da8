//! The lobby, the waiting room and a server's table, on a phone.

use std::collections::VecDeque;
use std::time::Duration;

use parlor_engine::{Key, Language, Match, MemoryFiles, Seat};
use parlor_harness::Harness;
use parlor_net::{Network, ServerUrl, Signal, Ticket, Transport};
use parlor_online::OnlineView;
use serde_json::{Value, json};

use super::aids::{counted, counts};
use super::{Game, MOMENT};
use crate::rules::{GuanPai, Hand, Setup};
use crate::view::CardRoom;

/// A server that seats whoever connects at one table.
#[derive(Clone, Debug)]
struct Script(VecDeque<Signal>);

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
}

fn lobby(language: Language, names: &[&str], deal: Value) -> Game {
    let player = |name| json!({"name": name, "score": 0, "presence": {"is": "here"}, "wants_rematch": false});
    let table = json!({
        "code": "K7QMX", "private": true, "setup": {}, "seat": 0, "spectators": 0, "deal": deal,
        "players": Vec::from_iter(names.iter().map(player)),
    });
    let messages = [
        json!({"type": "welcome", "rejoin_ms": 40000}),
        json!({"type": "seated", "token": "0".repeat(32)}),
        json!({"type": "table", "table": table, "events": []}),
    ];
    let signals =
        [Signal::Opened].into_iter().chain(messages.map(|message| Signal::Text(message.to_string())));
    let view = CardRoom::default().with_network(Script(signals.collect()));
    let mut game = Harness::launch(view, MemoryFiles::default(), |launch| launch.language = Some(language));
    game.on_phone(390, 844).run(30).tap_on_message("online").run(30);
    game
}

#[test]
fn the_lobby_its_rules_and_the_waiting_room_fit() {
    for &language in Language::BUILT_IN {
        let mut game = lobby(language, &["South"], Value::Null);
        let rules = CardRoom::describe(&Setup::default(), &game.game().session().texts).unwrap();
        game.assert_fits_phone().tap_on(&rules).run(30).assert_fits_phone();
        game.tap_on_message("done").tap_on_message("lobby-private").run(30);
        game.assert_shows("South").assert_fits_phone();
    }
}

#[test]
fn the_table_fits_with_its_clock_and_the_speech_button() {
    let dealt = Match::<GuanPai>::new("classic", Setup::default(), 4).unwrap();
    let deal =
        json!({"round": 1, "step": 0, "turn_ms_left": 45000, "seen": dealt.state().seen(Some(Seat(0)))});
    for &language in Language::BUILT_IN {
        let mut game = lobby(language, &["South", "North by west"], deal.clone());
        game.tap_on_message("lobby-private").run(MOMENT);
        game.assert_shows("45").assert_fits_phone();
        game.tap_on_message("history-button").run(30).tap_on_message("option-counter").assert_fits_phone();
        game.press(Key::Escape).run(30).assert_shows("45").assert_fits_phone();
    }
}

#[test]
fn the_counter_answers_its_key_at_a_server_s_table() {
    let dealt = Match::<GuanPai>::new("classic", Setup::default(), 4).unwrap();
    let [mine, theirs] = [0, 1].map(|seat| dealt.state().seen(Some(Seat(seat))));
    let deal = json!({"round": 1, "step": 0, "turn_ms_left": 45000, "seen": mine});
    let mut game = lobby(Language::ENGLISH, &["South", "North"], deal);
    game.tap_on_message("lobby-private").resize(1280, 720).run(MOMENT).press(Key::C);
    assert_eq!(counted(&mut game, "Their hand: 27"), counts(Hand::of(&theirs.hand)));
}
