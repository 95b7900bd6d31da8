//! A game that hears a hostile server. Each line is a message, or `wait`, or `close`. No socket is opened.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use parlor_breakout::Breakout;
use parlor_engine::{Entry, Match, MemoryFiles, Rng, Seat, View, WithLobby};
use parlor_fireball::Fireball;
use parlor_guanpai::CardRoom;
use parlor_homeward::Homeward;
use parlor_net::{Network, OnlineStart, RealTime, ServerUrl, Signal, Ticket, Transport};
use parlor_online::OnlineView;
use serde_json::Value;

use crate::lines;
use crate::player::{Player, rng_for};

const MAX_LINES: usize = 32;
const WAIT: Duration = Duration::from_secs(5);
const WAIT_TICKS: u32 = 100;
/// A client follows a match this far, by simulating it from its start, which is too slow for a run.
const SLOW_TICKS: std::ops::RangeInclusive<u64> = 1_500..=1 << 19;

pub fn breakout(input: &[u8]) {
    in_real_time::<Breakout>(input);
}

pub fn fireball(input: &[u8]) {
    in_real_time::<Fireball>(input);
}

pub fn guanpai(input: &[u8]) {
    in_turns::<CardRoom>(input);
}

pub fn homeward(input: &[u8]) {
    in_turns::<Homeward>(input);
}

fn in_turns<V: OnlineView>(input: &[u8]) {
    let messages = lines(input).map(|text| String::from_utf8_lossy(text).into_owned());
    listen(|line| V::default().with_network(line), rng_for(input), messages);
}

fn in_real_time<V: OnlineView<Rules: RealTime>>(input: &[u8]) {
    let mut mirror = Mirror::<V::Rules> { setup: None, game: None };
    let messages = lines(input).filter_map(|text| mirror.fill_in_hash(&String::from_utf8_lossy(text)));
    listen(|line| V::default().with_network(line), rng_for(input), messages);
}

fn listen<V: View>(
    view_on: impl FnOnce(Line) -> WithLobby<V>,
    mut rng: Rng,
    messages: impl Iterator<Item = String>,
) {
    let line = Line::default();
    let mut start = OnlineStart::default();
    start.server = "127.0.0.1".parse().ok();
    start.table = "K7QMX".parse().ok();
    start.name = "Fuzz".parse().ok();
    start.autoplay = rng.chance(0.3);
    line.wire().start = Some(start);
    let mut player = Player::launch(view_on(line.clone()), MemoryFiles::default(), rng, |_| {});
    player.game.run(3);
    assert!(line.wire().was_opened, "the game did not connect");
    for message in messages.take(MAX_LINES) {
        match message.as_str() {
            "wait" => {
                line.wire().now += WAIT;
                player.watch(WAIT_TICKS);
            }
            "close" => line.wire().signals.push_back(Signal::Closed("cut".to_owned())),
            _ => line.wire().signals.push_back(Signal::Text(message)),
        }
        // Messages often come in one poll.
        if player.rng.chance(0.7) {
            line.wire().now += Duration::from_millis(50);
            let gestures = player.rng.chance(0.1).into();
            player.fidget(gestures).game.run(3);
        }
    }
    player.watch(10).fidget(8);
    player.leave();
}

/// Gets inputs past the hash check: it plays what the server streams, and puts the true hash for `"$hash"`.
struct Mirror<R: RealTime> {
    setup: Option<R::Setup>,
    game: Option<Match<R>>,
}

impl<R: RealTime> Mirror<R> {
    /// Drops a message that would only make the run slow.
    fn fill_in_hash(&mut self, text: &str) -> Option<String> {
        let message: Value = serde_json::from_str(text).unwrap_or_default();
        if message["until"].as_u64().is_some_and(|until| SLOW_TICKS.contains(&until)) {
            return None;
        }
        let hash = self.follow(&message).unwrap_or_default();
        Some(text.replace("$hash", &format!("{hash:016x}")))
    }

    fn follow(&mut self, message: &Value) -> Option<u64> {
        match message["type"].as_str()? {
            "table" => self.setup = serde_json::from_value(message["table"]["setup"].clone()).ok(),
            "begin" => {
                let seed = u64::from_str_radix(message["seed"].as_str()?, 16).ok()?;
                let setup = self.setup.clone()?;
                let mode = R::mode(&setup)?;
                self.game = Match::new(mode, setup, seed).ok();
            }
            "ticks" => {
                let until = message["until"].as_u64().filter(|until| until < SLOW_TICKS.start())? as u32;
                let entries: Vec<(u32, Seat, R::Action)> =
                    serde_json::from_value(message["entries"].clone()).ok()?;
                let game = self.game.as_mut()?;
                game.advance(
                    entries.into_iter().map(|(tick, seat, action)| Entry { tick, seat, action }),
                    until,
                );
            }
            _ => {}
        }
        self.game.as_ref().map(Match::state_hash)
    }
}

/// A network and a connection that are only a queue.
#[derive(Clone, Debug, Default)]
struct Line(Arc<Mutex<Wire>>);

#[derive(Debug, Default)]
struct Wire {
    start: Option<OnlineStart>,
    signals: VecDeque<Signal>,
    now: Duration,
    was_opened: bool,
}

impl Line {
    fn wire(&self) -> MutexGuard<'_, Wire> {
        self.0.lock().expect("nothing has panicked")
    }
}

impl Network for Line {
    fn transport(&mut self) -> Box<dyn Transport> {
        Box::new(self.clone())
    }

    fn take_start(&mut self) -> Option<OnlineStart> {
        self.wire().start.take()
    }

    fn ticket(&self) -> Option<Ticket> {
        None
    }

    fn store_ticket(&mut self, _: Option<Ticket>) {}
}

impl Transport for Line {
    fn open(&mut self, _: &ServerUrl) {
        let mut wire = self.wire();
        wire.was_opened = true;
        wire.signals.push_front(Signal::Opened);
    }

    fn send(&mut self, _: String) {}

    fn receive(&mut self) -> Option<Signal> {
        self.wire().signals.pop_front()
    }

    fn close(&mut self) {}

    fn now(&self) -> Duration {
        self.wire().now
    }
}
