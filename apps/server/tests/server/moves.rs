//! Guan Pai as far as a client needs it, read off the protocol's JSON.

use serde_json::{Value, json};

pub(crate) fn is_my_turn(seen: &Value) -> bool {
    seen["ending"].is_null() && seen["seat"] == seen["turn"]
}

/// The lowest single card that can be played, or a pass. The other side must play singles too.
pub(crate) fn simple_move(seen: &Value) -> Value {
    let rank = |card: &Value| "3456789TJQKA2BR".find(&card.as_str()?[..1]);
    let to_beat = seen["history"].as_array().unwrap().last().and_then(|turn| rank(&turn["cards"][0]));
    let card = seen["hand"].as_array().unwrap().iter().find(|card| rank(card) > to_beat);
    card.map_or(json!("pass"), |card| json!({ "play": [card] }))
}
