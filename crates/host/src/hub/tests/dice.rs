//! A game of turns with no forfeit, and with bots or ticks as its setup says.

use parlor_core::{Bot, Decision, NoBot, StateFormat};
use serde::{Deserialize, Serialize};

use super::*;

const ROLLS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Skill {
    Absent,
    Rolls,
    Waits,
    Thinks,
    Cheats,
    Dithers,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Move {
    Roll,
    Hint,
    Cheat,
    Spin,
}

/// Three seats roll in turn. The setup is the bots' skill, and for how many ticks a die falls.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Dice {
    fall: u32,
    falling: u32,
    rolls: u32,
    total: i32,
    rng: Rng,
}

impl Dice {
    fn land(&mut self, events: &mut Vec<u32>) {
        self.total += self.rng.int(1..=6);
        self.rolls += 1;
        events.push(self.rolls);
    }
}

impl Rules for Dice {
    const GAME: &'static str = "dice";
    const STATE: StateFormat<Self> = StateFormat::SERDE;
    type Setup = (Skill, u32);
    type Action = Move;
    type Event = u32;
    type Refusal = &'static str;
    type Seen = Self;

    fn new(&(_, fall): &(Skill, u32), rng: Rng, _: u32) -> Result<Self, Self::Refusal> {
        Ok(Self { fall, falling: 0, rolls: 0, total: 0, rng })
    }

    fn seats(&self) -> u16 {
        3
    }

    fn act(&mut self, seat: Seat, action: &Move, events: &mut Vec<u32>) -> Result<(), Self::Refusal> {
        match action {
            _ if seat != self.to_move() || self.falling > 0 => return Err("wait"),
            Move::Cheat => return Err("no"),
            Move::Hint => {}
            Move::Spin => self.total += 1,
            Move::Roll if self.fall > 0 => self.falling = self.fall,
            Move::Roll => self.land(events),
        }
        Ok(())
    }

    fn tick(&mut self, _: f32, events: &mut Vec<u32>) {
        if self.falling == 1 {
            self.land(events);
        }
        self.falling = self.falling.saturating_sub(1);
    }

    fn is_over(&self) -> bool {
        self.rolls == ROLLS
    }

    fn seen_by(&self, _: Option<Seat>) -> impl Borrow<Self> {
        self
    }
}

impl Online for Dice {
    fn to_move(&self) -> Seat {
        Seat((self.rolls % 3) as u16)
    }

    fn substitute_bot(&(skill, _): &(Skill, u32), _: Seat) -> Box<dyn Bot<Self>> {
        let decision = match skill {
            Skill::Absent => return Box::new(NoBot),
            Skill::Rolls => Decision::Act(Move::Roll),
            Skill::Waits => Decision::Wait,
            Skill::Thinks => Decision::Thinking,
            Skill::Cheats => Decision::Act(Move::Cheat),
            Skill::Dithers => Decision::Act(Move::Hint),
        };
        Box::new(move |_: &Self, _, _: &mut Rng| decision.clone())
    }

    fn points(&self, _: Seat) -> u32 {
        1
    }
}

impl Bench<TurnMatch<Dice>> {
    /// A match with so many guests, and bots in any other seats.
    fn rolling(skill: Skill, fall: u32, guests: u64) -> Self {
        let mut bench = Self::empty();
        for guest in 0..guests {
            bench.say(guest, json!({"type": "quick_match", "setup": (skill, fall)}));
        }
        if guests < 3 {
            bench.say(0, json!({"type": "start"}));
        }
        bench
    }

    fn deal(&self, guest: u64) -> parlor_net::TurnMatch<Dice> {
        self.table(guest).deal.unwrap()
    }

    fn join(&mut self, guest: u64) -> Option<Seat> {
        self.say(guest, json!({"type": "join", "code": self.table(0).code}));
        self.table(guest).seat
    }
}

#[test]
fn the_server_ticks_as_a_replay_does_even_across_a_restart() {
    let mut bench = Bench::rolling(Skill::Absent, 90, 3);
    for roll in 0..ROLLS {
        let mover = u64::from(roll % 3);
        bench.take(mover, Move::Roll);
        assert_eq!(bench.deal(0).seen.falling, 89);
        if roll == 2 {
            bench.restart();
            for guest in 0..3 {
                bench.rejoin(guest, guest);
            }
        }
        bench.wait(1);
        assert_eq!(bench.deal(0).to_move, Some(Seat(mover as u16)));
        bench.wait(5);
        assert_eq!(bench.latest(0, "table").unwrap()["events"], json!([roll + 1]));
    }
    let deal = bench.deal(0);
    assert_eq!(deal.ending.unwrap().ticks, [0, 91, 182, 273, 364, 455, 545]);
    assert_eq!(bench.table(0).finished_match().unwrap().state().total, deal.seen.total);
    bench.restart();
    bench.rejoin(0, 0);
    assert_eq!(
        (bench.deal(0).seen.total, bench.deal(0).to_move, bench.scores(0)),
        (deal.seen.total, None, vec![1; 3])
    );
}

#[test]
fn a_stored_record_with_ticks_is_read() {
    let mut bench = Bench::<TurnMatch<Dice>>::empty();
    let record = r#"{"revision":1,"code":"K7QMX","private":true,"setup":["Rolls",90],"players":[{"name":"North",
        "token":"00000000000000000000000000000000","score":0,"wants_rematch":false,"has_left":false,"is_dropped":true}],
        "deal":{"round":1,"seed":7,"actions":[[0,"Roll"],[1,"Roll"]],"ticks":[0,91,101],"ended_by":null}}"#;
    bench.with(|hub, context| hub.restore(record, context).unwrap());
    bench.rejoin(0, 0);
    assert_eq!((bench.deal(0).seen.rolls, bench.deal(0).seen.falling), (1, 80));
}

#[test]
fn rules_that_never_tick_have_no_ticks_in_their_ending_and_show_no_generator() {
    let [mut bench, other] = [0; 2].map(|_| Bench::rolling(Skill::Absent, 0, 3));
    assert_eq!(json!(bench.deal(0).seen.rng), json!(other.deal(0).seen.rng));
    for roll in 0..ROLLS {
        bench.wait(2);
        bench.take(u64::from(roll % 3), Move::Roll);
    }
    assert!(bench.deal(0).ending.unwrap().ticks.is_empty());
    assert_eq!(bench.table(0).finished_match().unwrap().state().total, bench.deal(0).seen.total);
}

#[test]
fn with_no_forfeit_and_no_bot_a_match_is_abandoned() {
    let mut bench = Bench::rolling(Skill::Absent, 0, 2);
    assert_eq!(bench.answer(0), "out_of_place");
    bench.join(2);
    bench.say(1, json!({"type": "leave"}));
    bench.restart();
    bench.rejoin(0, 0);
    let ending = bench.deal(0).ending.unwrap();
    assert_eq!(
        (ending.cause, ending.abandoned_by, bench.scores(0)),
        (EndingCause::Left, Some(Seat(1)), vec![0; 3])
    );

    let mut bench = Bench::rolling(Skill::Absent, 0, 3);
    bench.wait(60);
    let ending = bench.deal(1).ending.unwrap();
    assert_eq!((ending.cause, ending.abandoned_by), (EndingCause::OutOfTime, Some(Seat(0))));
}

#[test]
fn bots_play_the_empty_seats_at_a_pace_and_only_while_someone_is_there() {
    let mut bench = Bench::rolling(Skill::Rolls, 0, 1);
    bench.take(0, Move::Roll);
    assert_eq!((bench.deal(0).step, bench.deal(0).turn_ms_left), (1, None));
    bench.wait(1);
    assert_eq!(bench.deal(0).step, 2);
    bench.cut_off(0);
    bench.wait(20 * 60);
    bench.restart();
    bench.rejoin(0, 0);
    assert_eq!(bench.deal(0).step, 2);
    bench.wait(1);
    assert_eq!((bench.deal(0).step, bench.deal(0).turn_ms_left), (3, Some(60_000)));
    bench.cut_off(0);
    bench.wait(5 * 60);
    bench.rejoin(0, 0);
    assert_eq!(bench.deal(0).turn_ms_left, Some(60_000));
    bench.cut_off(0);
    bench.wait(31 * 60);
    assert!(bench.records.is_empty());
}

#[test]
fn a_newcomer_takes_the_seat_that_is_least_likely_to_be_wanted() {
    let mut bench = Bench::rolling(Skill::Rolls, 0, 2);
    bench.cut_off(0);
    bench.wait(41);
    assert_eq!(bench.deal(1).step, 1, "a bot rolled for the player who dropped");
    assert_eq!(bench.join(2), Some(Seat(2)));
    bench.say(1, json!({"type": "leave"}));
    assert_eq!([bench.join(3), bench.join(4)], [Some(Seat(1)), Some(Seat(0))]);
    bench.rejoin(0, 0);
    assert_eq!(bench.answer(0), "seat_gone");
}

#[test]
fn a_bot_takes_the_turns_of_an_idler_and_a_rematch_goes_on_without_those_who_left() {
    let mut bench = Bench::rolling(Skill::Rolls, 0, 2);
    bench.say(1, json!({"type": "leave"}));
    bench.wait(2 * 63);
    assert_eq!(bench.cause(0), Some(EndingCause::Played));
    bench.join(2);
    let newcomer = bench.table(2).own_player().cloned().unwrap();
    assert!(newcomer.sat_out && newcomer.score == 0);
    for guest in [0, 2] {
        bench.say(guest, json!({"type": "rematch"}));
    }
    assert!(bench.deal(2).round == 2 && !bench.table(2).own_player().unwrap().sat_out);
}

#[test]
fn a_bot_that_never_moves_loses() {
    for skill in [Skill::Waits, Skill::Thinks, Skill::Cheats, Skill::Dithers] {
        let mut bench = Bench::rolling(skill, 0, 1);
        bench.take(0, Move::Roll);
        bench.wait(60);
        assert_eq!(bench.deal(0).ending.and_then(|ending| ending.abandoned_by), Some(Seat(1)), "{skill:?}");
    }
}

#[test]
fn hints_gain_no_time_and_have_an_end() {
    let mut bench = Bench::rolling(Skill::Absent, 0, 3);
    bench.wait(30);
    for _ in 0..=256 {
        bench.take(0, Move::Hint);
    }
    assert_eq!(bench.answer(0), "too_fast");
    assert_eq!((bench.deal(0).step, bench.deal(0).turn_ms_left), (256, Some(30_000)));
    bench.take(0, Move::Roll);
    assert_eq!((bench.deal(0).step, bench.deal(0).to_move), (257, Some(Seat(1))));
}

#[test]
fn an_endless_match_is_closed() {
    let mut bench = Bench::rolling(Skill::Absent, 0, 3);
    for record in bench.records.values_mut() {
        let mut stored: Value = serde_json::from_str(record).unwrap();
        stored["deal"]["actions"] = json!(vec![(0, Move::Spin); 4095]);
        *record = stored.to_string();
    }
    bench.restart();
    bench.rejoin(0, 0);
    bench.wait(1);
    bench.take(0, Move::Spin);
    assert_eq!(bench.deal(0).step, 4096);
    bench.wait(1);
    assert_eq!(bench.answer(0), "closed");
}
