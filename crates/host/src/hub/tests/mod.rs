//! The hub with a made-up clock, and a game for three so that nothing can assume Guan Pai.

mod dice;
mod live;
mod seats;

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::time::Duration;

use parlor_core::{Rng, Rules, Seat, StateHasher};
use parlor_net::{EndingCause, Online, Presence, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::requests::MAX_WRONG_CODES;
use super::*;
use crate::messages::Outgoing;
use crate::room::TurnMatch;

/// Players take 1 or 2 from a pile in turn, and whoever takes the last scores. Taking 0 gives up.
#[derive(Clone, Debug)]
struct Nim {
    seats: u16,
    pile: u32,
    turn: Seat,
    winner: Option<Seat>,
}

impl Rules for Nim {
    const GAME: &'static str = "nim";
    type Setup = u16;
    type Action = u32;
    type Event = u32;
    type Refusal = &'static str;
    type Seen = u32;

    fn new(&seats: &u16, _: Rng, _: u32) -> Result<Self, Self::Refusal> {
        (seats > 1).then_some(Self { seats, pile: 12, turn: Seat(0), winner: None }).ok_or("too few")
    }

    fn seats(&self) -> u16 {
        self.seats
    }

    fn act(&mut self, seat: Seat, &take: &u32, events: &mut Vec<u32>) -> Result<(), Self::Refusal> {
        if take > 0 && (seat != self.turn || take > self.pile.min(2)) {
            return Err("illegal");
        }
        self.pile -= take;
        self.turn = Seat((seat.0 + 1) % self.seats);
        self.winner = if take == 0 { Some(self.turn) } else { (self.pile == 0).then_some(seat) };
        events.push(take);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<u32> {
        self.pile
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.pile);
    }
}

impl Online for Nim {
    fn mode(&seats: &u16) -> Option<&'static str> {
        (seats <= 3).then_some("classic")
    }

    fn to_move(&self) -> Seat {
        self.turn
    }

    fn forfeit() -> Option<u32> {
        Some(0)
    }

    fn on_timeout(&self) -> Option<u32> {
        Some(1)
    }

    fn points(&self, seat: Seat) -> u32 {
        if self.winner == Some(seat) { 5 } else { 0 }
    }
}

/// A hub, with its clock, its database and all that each guest was told.
struct Bench<P: RoomMatch> {
    hub: Hub<P>,
    config: Config,
    now: Instant,
    records: BTreeMap<Code, String>,
    heard: BTreeMap<u64, Vec<Value>>,
}

impl Bench<TurnMatch<Nim>> {
    fn new() -> Self {
        Self::empty()
    }

    /// Guests 0, 1 and so on, playing at one table.
    fn playing(seats: u16) -> Self {
        let mut bench = Self::new();
        (0..seats).for_each(|guest| bench.quick_match(guest.into(), seats));
        bench
    }
}

impl<R: Online> Bench<TurnMatch<R>> {
    fn take(&mut self, guest: u64, action: R::Action) {
        let deal = self.table(guest).deal.unwrap();
        self.say(guest, json!({"type": "act", "round": deal.round, "step": deal.step, "action": action}));
    }

    fn cause(&self, guest: u64) -> Option<EndingCause> {
        Some(self.table(guest).deal?.ending?.cause)
    }
}

impl<P: RoomMatch> Bench<P> {
    fn empty() -> Self {
        let config = Config::default();
        let (records, heard) = Default::default();
        Self { hub: Hub::new(Guard::new(&config)), config, now: Instant::now(), records, heard }
    }

    fn with(&mut self, work: impl FnOnce(&mut Hub<P>, &mut Context)) {
        let mut out = Batch::default();
        work(&mut self.hub, &mut Context { now: self.now, config: &self.config, out: &mut out });
        for Change { code, record, .. } in out.changes {
            match record {
                Some(record) => self.records.insert(code, record),
                None => self.records.remove(&code),
            };
        }
        for (peer, outgoing) in out.messages {
            self.heard.entry(peer.id.0).or_default().push(match outgoing {
                Outgoing::Text(text) => serde_json::from_str(&text).unwrap(),
                Outgoing::Bye(rejection) => json!({"type": "bye", "reason": rejection.reason}),
            });
        }
    }

    /// Sends a request, connecting first if need be.
    fn say(&mut self, guest: u64, request: Value) {
        self.with(|hub, context| {
            if !hub.clients.contains_key(&PeerId(guest)) {
                let mut peer = Peer::new(PeerId(guest)).0;
                peer.takes_snapshots = guest < live::OLD_CLIENT;
                let source = Source::Address([10, 0, 0, guest as u8].into());
                hub.handle_command(Command::Connected(peer, Name::tidy(""), source), context);
            }
            hub.handle_command(Command::Message(PeerId(guest), request.to_string()), context);
        });
    }

    fn quick_match(&mut self, guest: u64, seats: u16) {
        self.say(guest, json!({"type": "quick_match", "setup": seats}));
    }

    fn rejoin(&mut self, guest: u64, as_guest: u64) {
        let token =
            self.latest(as_guest, "seated").map_or(json!("0".repeat(32)), |seated| seated["token"].clone());
        self.say(guest, json!({"type": "rejoin", "token": token}));
    }

    fn cut_off(&mut self, guest: u64) {
        self.with(|hub, context| hub.handle_command(Command::Disconnected(PeerId(guest)), context));
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.with(Hub::update);
        }
    }

    fn restart(&mut self) {
        self.hub = Hub::new(Guard::new(&self.config));
        for record in self.records.clone().values() {
            self.with(|hub, context| hub.restore(record, context).unwrap());
        }
    }

    fn latest(&self, guest: u64, kind: &str) -> Option<&Value> {
        self.heard.get(&guest)?.iter().rfind(|message| message["type"] == kind)
    }

    fn table(&self, guest: u64) -> Table<P::Kind> {
        serde_json::from_value(self.latest(guest, "table").unwrap()["table"].clone()).unwrap()
    }

    /// The reason of the last message if it has one, and otherwise its type.
    fn answer(&self, guest: u64) -> &str {
        let last = self.heard[&guest].last().unwrap();
        last["reason"].as_str().or(last["type"].as_str()).unwrap()
    }

    fn scores(&self, guest: u64) -> Vec<u32> {
        self.table(guest).players.iter().map(|player| player.score).collect()
    }
}

#[test]
fn quick_match_pairs_equal_setups_and_passes_private_tables_by() {
    let mut bench = Bench::new();
    bench.say(9, json!({"type": "create", "setup": 3}));
    [(0, 3), (1, 2), (2, 3)].into_iter().for_each(|(guest, seats)| bench.quick_match(guest, seats));
    assert!(bench.table(2).deal.is_none());
    bench.quick_match(3, 3);
    assert!([0, 2, 3].iter().all(|&guest| bench.table(guest).deal.is_some()));
    assert!([1, 9].iter().all(|&guest| bench.table(guest).players.len() == 1));
    for seats in [1, 4] {
        bench.quick_match(4, seats);
        assert_eq!(bench.answer(4), "bad_setup");
    }
}

#[test]
fn a_seat_is_kept_for_forty_seconds_while_the_other_sees_a_countdown() {
    let mut bench = Bench::playing(2);
    bench.cut_off(1);
    bench.wait(1);
    assert_eq!(bench.table(0).players[1].presence, Presence::Away { ms_left: 39_000 });
    bench.wait(38);
    bench.rejoin(2, 1);
    bench.wait(2);
    assert_eq!((bench.table(2).seat, bench.table(0).players[1].presence), (Some(Seat(1)), Presence::Here));

    bench.cut_off(2);
    bench.wait(40);
    assert_eq!((bench.cause(0), bench.scores(0)), (Some(EndingCause::Dropped), vec![5, 0]));
    bench.rejoin(3, 1);
    assert_eq!(bench.answer(3), "seat_gone");
}

#[test]
fn a_token_takes_the_seat_from_a_connection_that_still_has_it() {
    let mut bench = Bench::playing(2);
    bench.rejoin(2, 0);
    assert_eq!(bench.answer(0), "replaced");
    bench.cut_off(0);
    bench.take(2, 1);
    assert_eq!((bench.table(1).deal.unwrap().seen, bench.table(1).players[0].presence), (11, Presence::Here));
}

#[test]
fn the_turn_clock_plays_twice_for_an_idler_and_then_forfeits() {
    let mut bench = Bench::playing(2);
    for step in [1, 3] {
        bench.wait(59);
        assert_eq!(bench.table(1).deal.unwrap().step, step - 1);
        bench.wait(1);
        assert_eq!((bench.table(1).deal.unwrap().step, bench.cause(1)), (step, None));
        bench.take(1, 1);
    }
    bench.wait(60);
    assert_eq!((bench.cause(1), bench.scores(1)), (Some(EndingCause::OutOfTime), vec![0, 5]));
}

#[test]
fn rejoining_gives_time_to_move_but_only_once_a_turn() {
    let mut bench = Bench::playing(2);
    bench.wait(55);
    bench.cut_off(0);
    bench.wait(30);
    bench.rejoin(2, 0);
    assert_eq!(bench.table(2).deal.unwrap().turn_ms_left, Some(10_000));
    bench.cut_off(2);
    bench.wait(30);
    bench.rejoin(3, 0);
    bench.wait(1);
    assert_eq!(bench.table(1).deal.unwrap().step, 1);
}

#[test]
fn a_rematch_needs_everyone_and_scores_outlive_a_restart() {
    let mut bench = Bench::playing(2);
    bench.take(0, 0);
    bench.say(0, json!({"type": "rematch"}));
    assert_eq!(bench.table(1).deal.unwrap().round, 1);
    bench.restart();
    bench.rejoin(0, 0);
    bench.rejoin(1, 1);
    bench.say(1, json!({"type": "rematch"}));
    assert_eq!((bench.table(0).deal.unwrap().round, bench.scores(0)), (2, vec![0, 5]));

    bench.say(0, json!({"type": "leave"}));
    assert_eq!(
        (bench.answer(0), bench.cause(1), bench.scores(1)),
        ("lobby", Some(EndingCause::Left), vec![0, 10])
    );
    bench.say(1, json!({"type": "rematch"}));
    assert_eq!(bench.answer(1), "out_of_place");
    bench.say(1, json!({"type": "leave"}));
    assert!(bench.records.is_empty());
}

#[test]
fn nobody_is_paired_with_an_absentee_who_is_paired_on_coming_back() {
    let mut bench = Bench::new();
    bench.quick_match(0, 2);
    bench.cut_off(0);
    bench.quick_match(1, 2);
    assert!(bench.table(1).deal.is_none());
    bench.rejoin(2, 0);
    assert!(bench.table(1).deal.is_some() && bench.table(2).code == bench.table(1).code);
    assert_eq!(bench.records.len(), 1);
}

#[test]
fn an_idle_table_is_cleared_away_and_makes_room() {
    let mut bench = Bench::new();
    bench.config.max_tables = 1;
    bench.restart();
    bench.quick_match(0, 2);
    bench.quick_match(1, 3);
    assert_eq!(bench.answer(1), "crowded");
    bench.wait(30 * 60);
    bench.quick_match(1, 3);
    assert_eq!((bench.answer(0), bench.answer(1)), ("closed", "table"));
}

#[test]
fn spectators_are_limited_and_cannot_flood_the_players() {
    let mut bench = Bench::playing(2);
    let (watch, before) = (json!({"type": "watch", "code": bench.table(0).code}), bench.heard[&0].len());
    (10..=42).for_each(|guest| bench.say(guest, watch.clone()));
    assert_eq!((bench.answer(41), bench.answer(42)), ("table", "crowded"));
    bench.wait(1);
    assert_eq!((bench.heard[&0].len(), bench.table(0).spectators), (before + 1, 32));
    bench.take(41, 0);
    assert_eq!(bench.answer(41), "out_of_place");
}

#[test]
fn guessing_codes_ends_the_connection() {
    let mut bench = Bench::new();
    for guess in 0..=MAX_WRONG_CODES {
        bench.say(0, json!({"type": "join", "code": "AAAAA"}));
        assert_eq!(bench.answer(0), if guess < MAX_WRONG_CODES { "no_such_table" } else { "too_fast" });
    }
}

#[test]
fn a_minute_in_which_the_server_stood_still_costs_nobody_a_move_or_a_seat() {
    let mut bench = Bench::playing(2);
    bench.wait(30);
    bench.cut_off(1);
    bench.now += Duration::from_secs(60);
    bench.with(Hub::restart_clocks);
    bench.wait(1);
    let table = bench.table(0);
    assert_eq!(table.players[1].presence, Presence::Away { ms_left: 39_000 });
    assert_eq!(table.deal.map(|deal| (deal.step, deal.turn_ms_left)), Some((0, Some(59_000))));
}

#[test]
fn a_record_that_makes_no_sense_is_not_restored() {
    let mut bench = Bench::playing(2);
    bench.take(0, 1);
    let record = bench.records.pop_first().unwrap().1;
    let edits = [
        ("\"revision\":1", "\"revision\":2"),
        ("\"setup\":2", "\"setup\":3"),
        ("[0,1]", "[7,0]"),
        ("[0,1]", "[0,9]"),
    ];
    for (good, bad) in edits {
        bench
            .with(|hub, context| assert!(hub.restore(&record.replace(good, bad), context).is_err(), "{bad}"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whatever_guests_do_what_they_see_is_stored_and_nothing_leaks(
        script in prop::collection::vec((0..5u64, 0..16u32, 0..3u32), 0..200),
    ) {
        let mut bench = Bench::new();
        for (guest, deed, number) in script {
            let seen = |bench: &Bench<TurnMatch<Nim>>, guest| bench.latest(guest, "table").map(|_| bench.table(guest));
            let code = seen(&bench, number.into()).map_or(Code::from_bits(0), |table| table.code);
            match deed {
                0 | 1 => bench.quick_match(guest, 2 + number as u16 / 2),
                2 => bench.say(guest, json!({"type": "create", "setup": 2})),
                3 => bench.say(guest, json!({"type": "join", "code": code})),
                4 => bench.say(guest, json!({"type": "watch", "code": code})),
                5 => bench.say(guest, json!({"type": "leave"})),
                6 => bench.say(guest, json!({"type": "rematch"})),
                7 => bench.rejoin(guest, number.into()),
                8 => bench.cut_off(guest),
                9 => bench.wait(number * 25),
                10 if number == 0 => bench.restart(),
                _ if seen(&bench, guest).is_some_and(|table| table.deal.is_some()) => bench.take(guest, number),
                _ => bench.rejoin(guest, guest),
            }
            prop_assert_eq!(bench.hub.guard.count(Resource::Table), bench.records.len());
            for (id, code) in bench.hub.clients.iter().filter_map(|(id, guest)| Some((id, guest.table.as_ref()?))) {
                let stored: Value = serde_json::from_str(&bench.records[code]).unwrap();
                let stored_steps = stored["deal"]["actions"].as_array().map(|actions| actions.len() as u32);
                prop_assert_eq!(bench.table(id.0).deal.map(|deal| deal.step), stored_steps);
            }
        }
        (0..5).for_each(|guest| bench.cut_off(guest));
        bench.wait(31 * 60);
        let Hub { clients, rooms, seats, waiting, .. } = &bench.hub;
        prop_assert_eq!([clients.len(), rooms.len(), seats.len(), waiting.len(), bench.records.len()], [0; 5]);
    }
}
