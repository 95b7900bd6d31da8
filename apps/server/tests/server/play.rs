//! Whole games, secrets and refused moves.

use std::borrow::Borrow;

use parlor_engine::Rules;
use serde_json::{Value, json};

use crate::moves::simple_move;
use crate::wire::{Wire, host, play_one};

fn cards_in(message: &Value) -> Vec<String> {
    match message {
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        Value::String(text) if matches!(text.as_bytes(), [b'B' | b'R'] | [_, b'S' | b'H' | b'C' | b'D']) => {
            vec![text.clone()]
        }
        _ => Vec::new(),
    }
}

fn hand(wire: &Wire) -> Vec<String> {
    cards_in(&wire.seen()["hand"])
}

#[test]
fn nobody_is_sent_a_secret_before_the_end_and_a_rematch_deals_afresh() {
    let server = host(|_| {});
    let mut wires = Vec::from(Wire::pair(server.address(), json!({"hidden": true})));
    wires.push(Wire::asking(server.address(), json!({"type": "watch", "code": wires[0].table().code})));
    wires[2].reach(1, 0);
    let hands: Vec<_> = wires.iter().map(hand).collect();
    assert_eq!(hands.iter().map(Vec::len).collect::<Vec<_>>(), [18, 18, 0]);
    while play_one(&mut wires) {}

    let game = wires[2].table().finished_match().unwrap();
    let seen_by = |seat| json!(game.state().seen_by(seat).borrow());
    let history = Vec::from_iter(seen_by(None)["history"].as_array().unwrap().iter().map(cards_in));
    let tokens = [0, 1].map(|player| wires[player].latest("seated")["token"].to_string());
    for (index, wire) in wires.iter().enumerate() {
        assert_eq!(seen_by(wire.table().seat), wire.seen());
        for message in wire.heard.iter().filter(|message| message["table"]["deal"]["ending"].is_null()) {
            let step = message["table"]["deal"]["step"].as_u64().unwrap_or(0) as usize;
            let was_played = |card| history[..step].iter().any(|turn| turn.contains(card));
            let (cards, text) = (cards_in(message), message.to_string());
            assert!(cards.iter().all(|card| hands[index].contains(card) || was_played(card)), "{text}");
            assert!(step == 0 || !cards.is_empty());
            assert!(
                !text.contains(&format!("{:x}", game.seed())) && !text.contains(&game.seed().to_string())
            );
            assert!(message["type"] == "seated" || !tokens.iter().any(|token| text.contains(token)));
        }
    }

    let ending = seen_by(None)["ending"].take();
    wires[..2].iter_mut().for_each(|wire| wire.say(json!({"type": "rematch"})));
    wires.iter_mut().for_each(|wire| wire.reach(2, 0));
    assert_eq!(wires[2].table().players[ending["winner"].as_u64().unwrap() as usize].score, ending["points"]);
    assert_ne!(hand(&wires[0]), hands[0]);
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    let server = host(|_| {});
    let [mut leader, mut follower] = Wire::pair(server.address(), json!({}));
    let (before, mine, theirs) = (leader.seen(), hand(&leader), hand(&follower));
    let refusal = |wire: &mut Wire, action| {
        wire.act(action);
        wire.hear("refused")["reason"].take()
    };
    assert_eq!(refusal(&mut follower, json!({"play": [theirs[0]]})), "illegal");
    for cards in [json!([theirs[0]]), json!([mine[0], mine[0]]), json!([mine[0], mine[26]]), json!([])] {
        assert_eq!(refusal(&mut leader, json!({"play": cards})), "illegal");
    }
    assert_eq!(refusal(&mut leader, json!("pass")), "illegal");
    let mut leader = leader.rejoin(server.address());
    assert_eq!(leader.seen(), before);

    leader.act(simple_move(&before));
    follower.reach(1, 1);
    let pass = follower.act(json!("pass"));
    leader.reach(1, 2);
    leader.act(simple_move(&leader.seen()));
    follower.reach(1, 3);
    // A pass would be legal again now, but this one has been made.
    follower.say(pass);
    assert_eq!(follower.hear("refused")["reason"], "stale");
    assert_eq!(follower.rejoin(server.address()).seen(), follower.seen());
}

#[test]
fn whoever_leaves_loses_as_if_by_surrender() {
    let server = host(|_| {});
    let [mut leader, mut follower] = Wire::pair(server.address(), json!({}));
    follower.say(json!({"type": "leave"}));
    follower.hear("lobby");
    leader.reach(1, 1);
    let mut scores: Vec<_> = leader.table().players.iter().map(|player| player.score).collect();
    assert_eq!((scores.remove(leader.table().seat.unwrap().index()), scores[0]), (54, 0));
    assert_eq!(leader.latest("table")["table"]["deal"]["ending"]["cause"], "left");
}

#[test]
fn the_turn_clock_leads_low_then_passes() {
    let server = host(|config| config.turn_time = Some(std::time::Duration::from_millis(100)));
    let [mut leader, _follower] = Wire::pair(server.address(), json!({}));
    leader.reach(1, 5);
    let played: Vec<_> =
        leader.seen()["history"].as_array().unwrap().iter().map(|turn| cards_in(turn).len()).collect();
    assert_eq!(played, [1, 0, 1, 0]);
    assert_eq!(leader.latest("table")["table"]["deal"]["ending"]["cause"], "out_of_time");
}

/// The example in the manual is what a server really says, but for what is left to chance.
#[test]
fn the_documented_exchange_is_true() {
    fn shape(message: &Value) -> Value {
        match message {
            Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), shape(value))).collect(),
            Value::Array(items) => items.iter().map(shape).collect(),
            Value::String(_) => json!("text"),
            other => other.clone(),
        }
    }
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.md")).unwrap();
    let server = host(|_| {});
    let mut wire = Wire::open(server.address());
    // The later example is of real time, where what comes depends on the clock.
    let (exchange, _) = manual.split_once("## From the client").unwrap();
    for (arrow, text) in exchange.lines().filter_map(|line| line.split_once(" {")) {
        let message = || serde_json::from_str::<Value>(&format!("{{{text}")).unwrap();
        match arrow {
            "→" => wire.say(message()),
            "←" => assert_eq!(shape(&wire.hear(message()["type"].as_str().unwrap())), shape(&message())),
            _ => {}
        }
    }
    assert!(wire.heard.len() >= 4);
}
