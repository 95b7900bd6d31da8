//! Real-time tables as the wire shows them: stand-ins, snapshots and restarts.

use parlor_core::{Bot, Decision, Match, NoBot, StateFormat};
use parlor_net::RealTime;
use parlor_net::protocol::Ticks;
use serde::{Deserialize, Serialize};

use super::*;
use crate::room::LiveMatch;

/// A guest with this number or a higher one has a client of the first release.
pub(super) const OLD_CLIENT: u64 = 100;

/// An endless match whose bots buy and walk by turns. The setup is its seats, and whether it has bots.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Shop<const HAS_STATE: bool> {
    seats: u16,
    tick: u32,
    sum: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Deed {
    Buy,
    Walk,
}

impl<const HAS_STATE: bool> Rules for Shop<HAS_STATE> {
    const GAME: &'static str = "shop";
    const STATE: StateFormat<Self> = if HAS_STATE { StateFormat::SERDE } else { StateFormat::OPAQUE };
    type Setup = (u16, bool);
    type Action = Deed;
    type Event = ();
    type Refusal = &'static str;
    type Seen = Self;

    fn new(&(seats, _): &(u16, bool), _: Rng, _: u32) -> Result<Self, Self::Refusal> {
        Ok(Self { seats, tick: 0, sum: 0 })
    }

    fn seats(&self) -> u16 {
        self.seats
    }

    fn act(&mut self, seat: Seat, &deed: &Deed, _: &mut Vec<()>) -> Result<(), Self::Refusal> {
        self.sum += u64::from(self.tick) + u64::from(seat.0) + deed as u64;
        Ok(())
    }

    fn tick(&mut self, _: f32, _: &mut Vec<()>) {
        self.tick += 1;
    }

    fn is_over(&self) -> bool {
        false
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.tick).int(self.sum as u32);
    }
}

impl<const HAS_STATE: bool> RealTime for Shop<HAS_STATE> {
    fn substitute_bot(&(_, has_bots): &(u16, bool), _: Seat) -> Box<dyn Bot<Self>> {
        let bot =
            |shop: &Self, _, _: &mut Rng| Decision::Act([Deed::Buy, Deed::Walk][shop.tick as usize % 2]);
        if has_bots { Box::new(bot) } else { Box::new(NoBot) }
    }

    fn is_lasting(&deed: &Deed) -> bool {
        deed == Deed::Buy
    }
}

impl<const HAS_STATE: bool> Bench<LiveMatch<Shop<HAS_STATE>>> {
    /// Guest 0, who sends no input, among bots.
    fn shopping(seats: u16) -> Self {
        let mut bench = Self::empty();
        bench.say(0, json!({"type": "create", "setup": (seats, true)}));
        bench.say(0, json!({"type": "start"}));
        bench
    }

    fn run(&mut self, seconds: u32) {
        for _ in 0..seconds * 30 {
            self.now += Duration::from_secs(1) / 30;
            self.with(Hub::update);
        }
    }

    fn watch(&mut self, guest: u64) {
        self.say(guest, json!({"type": "watch", "code": self.table(0).code}));
    }

    fn stop_and_start(&mut self) {
        self.with(|hub, context| hub.store_all(context));
        self.restart();
    }

    /// The match as a guest has it from their latest `begin`. It must end at the server's hash.
    fn replay(&self, guest: u64) -> Match<Shop<HAS_STATE>> {
        let heard = &self.heard[&guest];
        let since = &heard[heard.iter().rposition(|message| message["type"] == "begin").unwrap()..];
        let setup = self.table(guest).setup;
        let from = &since[0]["from"];
        let mut game = match from["state"].as_str() {
            Some(state) => {
                Match::from_state("", setup, 0, from["tick"].as_u64().unwrap() as u32, state).unwrap()
            }
            None => Match::new("", setup, 0).unwrap(),
        };
        let mut hash = None;
        for message in since.iter().filter(|message| message["type"] == "ticks") {
            let ticks = Ticks::<Deed>::deserialize(message).unwrap();
            let entry = |(tick, seat, action)| parlor_core::Entry { tick, seat, action };
            game.advance(ticks.entries.into_iter().map(entry), ticks.until);
            hash = ticks.hash;
        }
        assert_eq!(hash, Some(game.state_hash()));
        game
    }

    fn has_done(&self, guest: u64, seat: u16, deed: Deed) -> bool {
        self.replay(guest).entries().iter().any(|entry| (entry.seat.0, entry.action) == (seat, deed))
    }
}

type WithState = Bench<LiveMatch<Shop<true>>>;
type Opaque = Bench<LiveMatch<Shop<false>>>;

#[test]
fn a_stand_in_buys_nothing_while_its_player_may_return_and_the_token_outlasts_that() {
    let mut bench = WithState::shopping(3);
    bench.say(1, json!({"type": "join", "code": bench.table(0).code}));
    bench.run(5);
    bench.cut_off(1);
    bench.run(39);
    assert_eq!([0, 1, 2].map(|seat| bench.has_done(0, seat, Deed::Walk)), [true; 3]);
    assert_eq!([0, 1, 2].map(|seat| bench.has_done(0, seat, Deed::Buy)), [false, false, true]);
    bench.run(2);
    assert!(bench.has_done(0, 1, Deed::Buy));
    bench.rejoin(1, 1);
    assert_eq!(bench.table(0).players[1].presence, Presence::Here);
}

#[test]
fn without_bots_a_match_waits_for_a_full_table() {
    let mut bench = WithState::empty();
    let quick_match = json!({"type": "quick_match", "setup": (3, false)});
    for guest in 0..2 {
        bench.say(guest, quick_match.clone());
    }
    bench.run(25);
    bench.say(0, json!({"type": "start"}));
    assert!(bench.answer(0) == "out_of_place" && bench.table(0).deal.is_none());
    bench.say(2, quick_match);
    bench.run(5);
    assert!(bench.replay(0).entries().is_empty());
}

#[test]
fn a_latecomer_gets_a_snapshot_if_the_rules_and_the_client_can_do_with_one() {
    fn first_ticks<const HAS_STATE: bool>() -> [u32; 3] {
        let mut bench = Bench::<LiveMatch<Shop<HAS_STATE>>>::shopping(2);
        bench.run(15);
        bench.watch(1);
        bench.run(15);
        bench.watch(2);
        bench.watch(OLD_CLIENT);
        bench.run(1);
        [1, 2, OLD_CLIENT].map(|guest| bench.replay(guest).entries()[0].tick / 60)
    }
    assert_eq!(first_ticks::<true>(), [0, 30, 0]);
    assert_eq!(first_ticks::<false>(), [0; 3]);
}

#[test]
fn a_room_goes_on_after_a_stop_but_never_from_an_old_state() {
    fn check<const HAS_STATE: bool>() {
        let mut bench = Bench::<LiveMatch<Shop<HAS_STATE>>>::shopping(2);
        bench.run(5);
        assert!(bench.records.is_empty());
        let before = bench.replay(0);
        bench.stop_and_start();
        assert!(bench.records.is_empty(), "a crash now brings nothing back");
        bench.wait(10 * 60);
        bench.rejoin(0, 0);
        bench.run(1);
        let after = bench.replay(0);
        assert!(
            (60..=62).contains(&(after.ticks() - before.ticks())),
            "{} {}",
            before.ticks(),
            after.ticks()
        );
        assert!(after.entries().starts_with(before.entries()));
    }
    check::<true>();
    check::<false>();
}

#[test]
fn a_long_log_drops_its_past_unnoticed_by_those_who_have_it() {
    let mut bench = WithState::shopping(200);
    bench.run(12);
    assert!(bench.replay(0).entries().len() > 1 << 17);
    bench.stop_and_start();
    bench.rejoin(0, 0);
    bench.watch(OLD_CLIENT);
    bench.run(1);
    assert!(bench.replay(0).ticks() > 12 * 60 && bench.answer(OLD_CLIENT) == "version");
}

#[test]
fn a_log_that_cannot_drop_its_past_ends_its_table() {
    let mut bench = Opaque::shopping(10_000);
    bench.run(2);
    assert_eq!(bench.answer(0), "closed");
}
