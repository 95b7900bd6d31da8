//! Seats that are hard to lose, and what their players say.

use super::*;
use crate::hub::lost_seats::MAX_BYTES;
use crate::room::LostSeat;

fn create() -> Value {
    json!({"type": "create", "setup": 2})
}

#[test]
fn a_waiting_table_waits_half_an_hour_for_its_host_and_starts_when_they_are_back() {
    let mut bench = Bench::new();
    bench.say(0, create());
    bench.wait(20 * 60);
    bench.cut_off(0);
    bench.wait(29 * 60);
    bench.say(1, json!({"type": "join", "code": bench.table(0).code}));
    assert_eq!(bench.table(1).players[0].presence, Presence::Away { ms_left: 60_000 });
    bench.restart();
    bench.rejoin(1, 1);
    bench.wait(29 * 60);
    assert!(bench.table(1).deal.is_none());
    bench.rejoin(0, 0);
    assert!([0, 1].iter().all(|&guest| bench.table(guest).moves() == Some(0)));
}

#[test]
fn a_waiting_table_ends_after_that_half_hour() {
    let mut bench = Bench::new();
    bench.say(0, create());
    bench.cut_off(0);
    bench.wait(30 * 60);
    bench.rejoin(0, 0);
    assert!(bench.answer(0) == "seat_gone" && bench.records.is_empty());
}

#[test]
fn a_stranger_who_drops_holds_up_a_quick_match_only_for_the_rejoin_time() {
    let mut bench = Bench::new();
    bench.quick_match(0, 3);
    bench.quick_match(1, 3);
    bench.cut_off(0);
    bench.wait(40);
    bench.quick_match(2, 3);
    bench.quick_match(3, 3);
    assert!(bench.table(1).deal.is_some());
}

#[test]
fn empty_tables_make_room_for_their_own_address_and_for_no_other() {
    let mut bench = Bench::new();
    bench.config.max_tables = 2;
    bench.config.max_per_address = Some(2);
    bench.restart();
    for guest in [0, 1] {
        bench.say(guest, create());
        bench.cut_off(guest);
    }
    bench.say(0, create());
    assert_eq!(bench.answer(0), "crowded");
    bench.wait(40);
    bench.say(2, create());
    bench.say(0, create());
    bench.rejoin(1, 1);
    assert_eq!([0, 1, 2].map(|guest| bench.answer(guest)), ["table", "table", "crowded"]);

    bench.restart();
    bench.wait(40);
    bench.say(2, create());
    assert_eq!((bench.answer(2), bench.records.len()), ("table", 2));
}

#[test]
fn a_rematch_waits_for_someone_who_asked_and_dropped() {
    let mut bench = Bench::playing(2);
    bench.take(0, 0);
    bench.say(0, json!({"type": "rematch"}));
    bench.cut_off(0);
    bench.say(1, json!({"type": "rematch"}));
    bench.wait(30);
    assert_eq!(bench.table(1).finished_round(), Some(1));
    bench.rejoin(0, 0);
    assert_eq!((bench.table(1).round(), bench.scores(1)), (Some(2), vec![0, 5]));
}

#[test]
fn for_a_day_whoever_was_dropped_learns_the_result_and_is_not_taken_for_a_guesser() {
    let mut bench = Bench::playing(2);
    bench.cut_off(0);
    bench.wait(40);
    bench.say(1, json!({"type": "leave"}));
    for _ in 0..100 {
        bench.rejoin(0, 0);
        assert_eq!(bench.answer(0), "seat_gone");
        bench.cut_off(0);
    }
    let missed: Table<Nim> =
        serde_json::from_value(bench.latest(0, "missed").unwrap()["table"].clone()).unwrap();
    assert_eq!((missed.seat, missed.players[1].score), (Some(Seat(0)), 5));
    assert_eq!(missed.deal.unwrap().ending.unwrap().cause, EndingCause::Dropped);

    bench.rejoin(1, 1);
    bench.now += Duration::from_secs(24 * 60 * 60);
    bench.rejoin(2, 0);
    assert!([1, 2].iter().all(|&guest| bench.latest(guest, "missed").is_none()));
}

#[test]
fn lost_seats_take_bounded_memory_and_the_oldest_go_first() {
    let mut lost = LostSeats::default();
    let now = Instant::now();
    for number in 0..100 {
        lost.insert(
            LostSeat { token: Token::from_bits(number), missed: Some("x".repeat(MAX_BYTES / 10)) },
            now,
        );
    }
    let kept = (0..100).filter(|&number| lost.get(&Token::from_bits(number), now).is_some());
    assert!(kept.eq(91..100));
}

#[test]
fn phrases_and_names_share_a_limit_that_reconnecting_does_not_reset() {
    let mut bench = Bench::playing(2);
    let say = |phrase| json!({"type": "say", "phrase": phrase});
    let rename = |name| json!({"type": "rename", "name": name});
    bench.say(2, json!({"type": "watch", "code": bench.table(0).code}));
    bench.say(2, say("hello"));
    bench.say(0, say("buy my coin"));
    assert_eq!([0, 2].map(|guest| bench.answer(guest)), ["unsupported", "out_of_place"]);

    bench.say(0, say("hello"));
    bench.say(0, say("smile"));
    for guest in 0..3 {
        assert_eq!(bench.latest(guest, "said"), Some(&json!({"type": "said", "seat": 0, "phrase": "smile"})));
    }
    bench.say(0, rename("North"));
    bench.cut_off(0);
    bench.say(0, rename("East"));
    bench.rejoin(0, 0);
    for request in [say("hello"), rename("South")] {
        bench.say(0, request);
        assert_eq!(bench.answer(0), "too_fast");
    }
    bench.wait(4);
    assert_eq!(bench.table(1).players[0].name.as_str(), "North");
    bench.say(3, rename("West"));
    bench.rejoin(3, 0);
    bench.restart();
    bench.rejoin(1, 1);
    assert_eq!(bench.table(1).players[0].name.as_str(), "West");
}

#[test]
fn a_long_request_for_a_table_counts_for_more_before_it_is_read() {
    let mut bench = Bench::new();
    for _ in 0..16 {
        bench.say(0, json!({"type": "create", "setup": "x".repeat(32_000)}));
        assert_eq!(bench.answer(0), "bad_setup");
    }
    bench.say(0, create());
    assert_eq!(bench.answer(0), "too_fast");
}

#[test]
fn a_quick_match_that_split_while_someone_was_away_comes_together_again() {
    let mut bench = Bench::new();
    bench.quick_match(0, 3);
    bench.quick_match(1, 3);
    bench.cut_off(1);
    bench.wait(1);
    bench.quick_match(2, 3);
    assert_ne!(bench.table(2).code, bench.table(0).code);
    bench.rejoin(1, 1);
    bench.wait(1);
    assert_eq!((bench.table(2).code, bench.table(2).seat), (bench.table(0).code, Some(Seat(2))));
    bench.take(0, 1);
    bench.take(1, 1);
    bench.take(2, 1);
    assert_eq!((bench.table(0).moves(), bench.records.len()), (Some(3), 1));
}
