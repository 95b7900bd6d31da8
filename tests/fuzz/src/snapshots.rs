//! States that a server sends to a latecomer, or that a save holds.
//!
//! A whole state is too long for the fuzzer to work on, so an input is a list of changes to a true one. Its first
//! line has the number of that state. Each other has the number of a value in it, counted depth first, and then
//! what takes its place: JSON, or `twice`, or `gone`.

use std::sync::OnceLock;

use parlor_engine::embed::modes;
use parlor_engine::{Bots, Log, Match, Rng, View};
use serde_json::Value;

use crate::logs::show;
use crate::{RulesOf, accepted};

/// The ticks at which each mode's states are taken.
const MOMENTS: [u32; 4] = [1, 400, 1_100, 2_500];
const TICKS_PLAYED: u32 = 150;

pub fn fireball(input: &[u8]) {
    static STATES: OnceLock<Vec<Vec<u8>>> = OnceLock::new();
    check::<parlor_fireball::Fireball>(STATES.get_or_init(true_saves::<parlor_fireball::Fireball>), input);
}

fn play<V: View>(game: &mut Match<RulesOf<V>>, ticks: u32) {
    let view = V::default();
    let mut bots = Bots::new(game, |seat| Some(view.bot(game.setup(), seat)));
    for _ in 0..ticks {
        bots.step(game);
        game.take_events().for_each(drop);
    }
}

fn true_saves<V: View>() -> Vec<Vec<u8>> {
    let mut saves = Vec::new();
    for (seed, mode) in (0..).zip(modes::<V>().chain(["daily"; 3])) {
        let setup = match V::DAILY.filter(|_| mode == "daily") {
            Some(setup) => setup(&mut Rng::new(seed)),
            None => V::default().setup(mode, &Default::default()),
        };
        let mut game = Match::new(mode, setup, seed).expect("a view's own setup plays");
        for moment in MOMENTS {
            let ticks = moment - game.ticks();
            play::<V>(&mut game, ticks);
            saves.push(game.save().to_bytes().expect("a save can be written"));
        }
    }
    saves
}

fn check<V: View>(saves: &[Vec<u8>], input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.lines();
    let Some(Ok(number)) = lines.next().map(str::parse::<usize>) else { return };
    let log = Log::<V::Rules>::from_bytes(&saves[number % saves.len()]).expect("a save can be read");
    let whole = Match::resume(log).expect("a save can be resumed");
    let mut state: Value =
        serde_json::from_str(&whole.state_json().expect("it has a state")).expect("it is JSON");
    for (place, change) in lines.filter_map(|line| line.split_once(' ')) {
        if let Ok(place) = place.parse::<usize>() {
            let mut place = place % count(&state);
            apply(&mut state, &mut place, change);
        }
    }
    let (setup, state) = (whole.setup().clone(), state.to_string());
    let game = Match::from_state(whole.mode(), setup, whole.seed(), whole.ticks(), &state);
    let Some(mut game) = accepted(game) else { return };
    let save = game.save();
    play::<V>(&mut game, TICKS_PLAYED);
    show::<V>(save, input);
}

fn count(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count).sum(),
        Value::Object(fields) => fields.values().map(count).sum(),
        _ => 0,
    }
}

/// Counts `place` down on the way to its value, and returns whether that was reached.
fn apply(value: &mut Value, place: &mut usize, change: &str) -> bool {
    let Some(later) = place.checked_sub(1) else {
        match (change, &mut *value) {
            ("twice", Value::Array(items)) if items.len() < 1_000 => items.extend_from_within(..),
            ("gone", Value::Array(items)) => drop(items.pop()),
            _ => *value = serde_json::from_str(change).unwrap_or_else(|_| value.take()),
        }
        return true;
    };
    *place = later;
    match value {
        Value::Array(items) => items.iter_mut().any(|item| apply(item, place, change)),
        Value::Object(fields) => fields.values_mut().any(|field| apply(field, place, change)),
        _ => false,
    }
}
