//! A hub with a made-up clock, and real clients on made-up lines.

use std::borrow::Borrow;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use parlor_core::{Bot, Decision, Rng, StateHasher};
use parlor_net::{Client, Live, Prediction, RealTime, ServerUrl, Signal, Transport};
use serde_json::Value;

use super::*;
use crate::messages::Outgoing;
use crate::room::LiveMatch;

const TICK: Duration = LiveMatch::<Race>::UPDATE_INTERVAL;
const LAST_TICK: u32 = 1200;
/// What a bot does in every tick.
const PLOD: u32 = 1;

/// Each seat adds from 1 to 9 to its total, which counts for more the later it is.
#[derive(Clone, Debug)]
pub(super) struct Race {
    tick: u32,
    totals: Vec<u32>,
}

impl Rules for Race {
    const GAME: &'static str = "race";
    type Setup = u16;
    type Action = u32;
    type Event = (Seat, u32);
    type Refusal = &'static str;
    type Seen = Self;

    fn new(&seats: &u16, _: Rng, _: u32) -> Result<Self, Self::Refusal> {
        Ok(Self { tick: 0, totals: vec![0; seats.into()] })
    }

    fn seats(&self) -> u16 {
        self.totals.len() as u16
    }

    fn act(&mut self, seat: Seat, &step: &u32, events: &mut Vec<(Seat, u32)>) -> Result<(), Self::Refusal> {
        (1..=9).contains(&step).then_some(()).ok_or("illegal")?;
        self.totals[seat.index()] += step * (1 + self.tick);
        events.push((seat, step));
        Ok(())
    }

    fn tick(&mut self, _: f32, _: &mut Vec<(Seat, u32)>) {
        self.tick += 1;
    }

    fn is_over(&self) -> bool {
        self.tick >= LAST_TICK
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.totals.iter().fold(hasher.int(self.tick), |hasher, &total| hasher.int(total));
    }
}

impl RealTime for Race {
    fn mode(seats: &u16) -> Option<&'static str> {
        (2..=4).contains(seats).then_some("classic")
    }

    fn substitute_bot(_: &u16, _: Seat) -> Box<dyn Bot<Self>> {
        Box::new(|_: &Self, _, _: &mut Rng| Decision::Act(PLOD))
    }

    fn points(&self, _: Seat) -> u32 {
        1
    }
}

/// What is on its way in each direction, with the tick at which it arrives.
#[derive(Default)]
pub(super) struct Wire {
    tick: u32,
    pub(super) delay: u32,
    connection: Option<PeerId>,
    wants_connection: bool,
    up: VecDeque<(u32, String)>,
    down: VecDeque<(u32, Signal)>,
}

#[derive(Clone, Default)]
pub(super) struct Line(Arc<Mutex<Wire>>);

impl Line {
    pub(super) fn wire(&self) -> MutexGuard<'_, Wire> {
        self.0.lock().unwrap()
    }
}

impl Transport for Line {
    fn open(&mut self, _: &ServerUrl) {
        self.wire().wants_connection = true;
    }

    fn send(&mut self, text: String) {
        let mut wire = self.wire();
        let due = wire.tick + wire.delay;
        wire.up.push_back((due, text));
    }

    fn receive(&mut self) -> Option<Signal> {
        let mut wire = self.wire();
        let tick = wire.tick;
        wire.down.pop_front_if(|signal| signal.0 <= tick).map(|signal| signal.1)
    }

    fn close(&mut self) {}

    fn now(&self) -> Duration {
        TICK * self.wire().tick
    }
}

pub(super) struct Person {
    pub(super) line: Line,
    pub(super) client: Client<Live<Race>>,
    pub(super) prediction: Prediction<Race>,
    pub(super) is_frozen: bool,
    pub(super) sync_events: Vec<SyncEvent>,
    pub(super) events: Vec<(Seat, u32)>,
    pub(super) refusals: Vec<Value>,
}

impl Person {
    /// Each action of `seat` but a bot's, as this client has it: tick and step.
    pub(super) fn actions(&self, seat: u16) -> Vec<(u32, u32)> {
        let entries = self.prediction.current_match().unwrap().entries().iter();
        entries
            .filter(|entry| entry.seat.0 == seat && entry.action != PLOD)
            .map(|e| (e.tick, e.action))
            .collect()
    }

    pub(super) fn plods(&self, seat: u16) -> usize {
        let entries = self.prediction.current_match().unwrap().entries().iter();
        entries.filter(|entry| entry.seat.0 == seat && entry.action == PLOD).count()
    }

    pub(super) fn tick(&self) -> u32 {
        self.prediction.current_match().unwrap().ticks()
    }
}

pub(super) struct Bench {
    pub(super) hub: Hub<LiveMatch<Race>>,
    now: Instant,
    pub(super) people: Vec<Person>,
    connections: u64,
    /// Changes what the first person is sent.
    pub(super) tamper: fn(String) -> String,
}

impl Bench {
    /// People in the lobby, each this many ticks from the server.
    pub(super) fn new(delays: &[u32]) -> Self {
        let person = |&delay| {
            let line = Line::default();
            line.wire().delay = delay;
            let client = Client::connect(Box::new(line.clone()), "host".parse().unwrap(), Name::tidy(""));
            let (prediction, sync_events, events, refusals) = Default::default();
            Person { line, client, prediction, is_frozen: false, sync_events, events, refusals }
        };
        let people = delays.iter().map(person).collect();
        Self {
            hub: Hub::new(Guard::new(&Config::default())),
            now: Instant::now(),
            people,
            connections: 0,
            tamper: |text| text,
        }
    }

    /// The first `players` of them in a match of `seats`, seated in order.
    pub(super) fn playing(delays: &[u32], players: usize, seats: u16) -> Self {
        let mut bench = Self::new(delays);
        for index in 0..players {
            bench.people[index].client.quick_match(seats);
            bench.run(70);
        }
        if players < seats.into() {
            bench.people[0].client.start();
        }
        bench.run(120);
        bench
    }

    pub(super) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now += TICK;
            self.serve();
            for person in self.people.iter_mut().filter(|person| !person.is_frozen) {
                while person.client.poll().is_some() {}
                person.sync_events.extend(person.prediction.receive(&mut person.client));
                person.prediction.step(&mut person.client);
                person.events.extend(person.prediction.take_events());
            }
        }
    }

    fn serve(&mut self) {
        let mut out = Batch::default();
        let context = &mut Context { now: self.now, config: &Config::default(), out: &mut out };
        for person in &self.people {
            let mut wire = person.line.wire();
            wire.tick += 1;
            let tick = wire.tick;
            if std::mem::take(&mut wire.wants_connection) {
                self.connections += 1;
                wire.connection = Some(PeerId(self.connections));
                wire.down.push_back((tick, Signal::Opened));
            }
            while let Some((_, text)) = wire.up.pop_front_if(|text| text.0 <= tick) {
                match wire.connection {
                    Some(id) if text.contains("hello") => self.hub.handle_command(
                        Command::Connected(Peer::new(id).0, Name::tidy(""), Source::Proxy),
                        context,
                    ),
                    Some(id) => self.hub.handle_command(Command::Message(id, text), context),
                    None => {}
                }
            }
        }
        self.hub.update(context);
        assert!(out.changes.is_empty(), "nothing is stored while the server runs");
        for (peer, outgoing) in out.messages {
            let index = self.people.iter().position(|person| person.line.wire().connection == Some(peer.id));
            let text = match outgoing {
                Outgoing::Text(text) if index == Some(0) => (self.tamper)(text),
                Outgoing::Text(text) => text,
                Outgoing::Bye(why) => json!({"type": "bye", "reason": why.reason, "detail": ""}).to_string(),
            };
            let person = &mut self.people[index.unwrap()];
            if text.contains("refused") {
                person.refusals.push(serde_json::from_str::<Value>(&text).unwrap()["reason"].clone());
            }
            let mut wire = person.line.wire();
            let due = wire.tick + wire.delay;
            wire.down.push_back((due, Signal::Text(text)));
        }
    }

    pub(super) fn cut_off(&mut self, index: usize) {
        let mut wire = self.people[index].line.wire();
        wire.up = [].into();
        wire.down = [(0, Signal::Closed("cut".into()))].into();
        let context = &mut Context { now: self.now, config: &Config::default(), out: &mut Batch::default() };
        self.hub.handle_command(Command::Disconnected(wire.connection.take().unwrap()), context);
    }

    /// Plays to the end, where all who are at the table must agree.
    pub(super) fn finish(&mut self) {
        self.run(LAST_TICK + 60);
        let hashes = self.people.iter().filter(|person| person.client.table().is_some()).map(|person| {
            assert!(person.prediction.is_final());
            person.prediction.current_match().unwrap().state_hash()
        });
        assert_eq!(BTreeSet::from_iter(hashes).len(), 1);
    }
}
