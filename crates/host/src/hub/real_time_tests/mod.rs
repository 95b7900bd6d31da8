//! Real-time tables, from both ends.

mod bench;

use bench::Bench;
use parlor_core::Seat;
use parlor_net::{Link, SyncEvent, Transport, Unsent};
use serde_json::json;

use super::*;

#[test]
fn an_action_shows_at_once_lands_on_its_own_tick_and_is_shown_once_to_everyone() {
    let mut bench = Bench::playing(&[2, 12], 2, 2);
    let mut meant = Vec::new();
    for step in [2, 3, 3, 3, 7] {
        let slow = &mut bench.people[1];
        slow.prediction.act(step).unwrap();
        meant.push((slow.tick(), step));
        bench.run(1);
        assert_eq!(bench.people[1].actions(1), meant);
        bench.run(4);
        assert_eq!(bench.people[1].actions(1), meant, "a rollback keeps it");
    }
    let leads = [0, 1].map(|index| bench.people[index].prediction.lead());
    assert!((4..=10).contains(&leads[0]) && (24..=30).contains(&leads[1]), "{leads:?}");
    bench.finish();
    for person in &bench.people {
        assert_eq!((person.actions(1), &person.sync_events[..]), (meant.clone(), &[SyncEvent::Loaded][..]));
        assert_eq!(person.events, Vec::from_iter(meant.iter().map(|action| (Seat(1), action.1))));
    }
}

#[test]
fn a_late_action_takes_the_next_tick_and_is_not_shown_twice() {
    let mut bench = Bench::playing(&[2, 2], 2, 2);
    bench.people[1].line.wire().delay = 20;
    bench.people[1].prediction.act(5).unwrap();
    let meant = bench.people[1].tick();
    bench.finish();
    assert!(matches!(bench.people[0].actions(1)[..], [(tick, 5)] if tick > meant + 10));
    assert_eq!(bench.people[1].events, [(Seat(1), 5)]);
}

#[test]
fn a_frozen_player_stalls_nobody_and_a_bot_stands_in_until_they_thaw() {
    let mut bench = Bench::playing(&[1, 1], 2, 2);
    let before = bench.people[0].tick();
    bench.people[1].is_frozen = true;
    bench.run(300);
    assert_eq!(bench.people[0].tick(), before + 300);
    bench.people[1].is_frozen = false;
    bench.finish();
    assert!((110..140).contains(&bench.people[0].plods(1)) && bench.people[0].plods(0) == 0);
}

#[test]
fn a_bot_stands_in_for_a_player_who_is_cut_off_until_they_rejoin() {
    let mut bench = Bench::playing(&[1, 5], 2, 2);
    bench.cut_off(1);
    bench.run(120);
    let plods = bench.people[0].plods(1);
    bench.people[1].prediction.act(4).unwrap();
    bench.finish();
    assert!(plods > 5 && bench.people[0].plods(1) == plods && bench.people[0].actions(1).len() == 1);
    assert_eq!(bench.people[1].sync_events, [SyncEvent::Loaded; 2]);
}

#[test]
fn latecomers_get_the_past_in_parts_and_watch_or_take_the_seat_of_a_bot() {
    let mut bench = Bench::playing(&[1; 3], 1, 4);
    bench.run(600);
    let code = bench.people[0].client.table().unwrap().code.clone();
    bench.people[1].client.watch(code.clone());
    bench.people[2].client.join(code);
    bench.run(60);
    assert_eq!([1, 2].map(|index| bench.people[index].prediction.act(6)), [Err(Unsent::NoSeat), Ok(())]);
    bench.finish();
    let seats = Vec::from_iter(bench.people.iter().map(|person| person.client.table().unwrap().seat));
    assert_eq!(seats, [Some(Seat(0)), None, Some(Seat(1))]);
    assert_eq!([0, 1, 2].map(|seat| bench.people[1].actions(seat).len()), [0, 1, 0]);
    assert!(bench.people.iter().all(|person| person.sync_events == [SyncEvent::Loaded]));
}

#[test]
fn a_client_that_differs_is_resynchronised_and_one_that_keeps_differing_is_dismissed() {
    for is_lasting in [false, true] {
        let mut bench = Bench::playing(&[3, 3], 2, 3);
        bench.tamper = |text| text.replace(",2,1]", ",2,8]");
        bench.run(if is_lasting { 200 } else { 2 });
        bench.tamper = |text| text;
        let person = &mut bench.people[0];
        if is_lasting {
            assert!(matches!(person.client.link(), Link::Down { reason: Reason::OutOfStep, .. }));
            person.client.leave();
        }
        bench.finish();
        assert!(
            is_lasting
                || matches!(bench.people[0].sync_events[1..], [SyncEvent::Desynced(_), SyncEvent::Loaded])
        );
        assert_eq!(bench.people[1].sync_events, [SyncEvent::Loaded]);
    }
}

#[test]
fn a_match_that_differs_from_its_start_is_still_told_as_a_jump() {
    let mut bench = Bench::new(&[1]);
    bench.tamper = |text| text.replace("\"hash\":\"", "\"hash\":\"0\",\"was\":\"");
    bench.people[0].client.quick_match(2);
    bench.run(10);
    bench.people[0].client.start();
    bench.run(20);
    assert!(matches!(bench.people[0].sync_events[..], [SyncEvent::Loaded, SyncEvent::Desynced(_), ..]));
}

#[test]
fn a_client_keeps_only_the_start_of_a_long_goodbye() {
    let mut bench = Bench::new(&[1]);
    bench.tamper = |_| json!({"type": "bye", "reason": "version", "detail": "长".repeat(10_000)}).to_string();
    bench.run(10);
    assert!(
        matches!(bench.people[0].client.link(), Link::Down { detail, .. } if *detail == "长".repeat(166))
    );
}

#[test]
fn impossible_inputs_are_refused_and_change_nothing() {
    let mut bench = Bench::playing(&[1, 1], 2, 2);
    let now = bench.people[1].tick();
    let input = |round, seat, tick: u32, actions: &[u32]| json!({"type": "input", "round": round, "id": 1, "seat": seat, "tick": tick, "actions": actions});
    for (request, reason) in [
        (input(1, 0, now, &[2]), "out_of_place"),
        (input(2, 1, now, &[2]), "stale"),
        (input(1, 1, u32::MAX, &[2]), "stale"),
        (input(1, 1, 0, &[2]), "stale"),
        (input(1, 1, now, &[2; 9]), "too_fast"),
        (input(1, 1, now, &[10]), "illegal"),
        (json!({"type": "act", "round": 1, "step": 0, "action": 2}), "out_of_place"),
    ] {
        bench.people[1].line.send(request.to_string());
        bench.run(4);
        assert_eq!(std::mem::take(&mut bench.people[1].refusals), [reason], "{request}");
    }
    bench.run(10);
    assert!(bench.people[0].prediction.current_match().unwrap().entries().is_empty());
    (0..40).for_each(|_| bench.people[1].line.send(input(1, 1, now + 40, &[2; 8]).to_string()));
    bench.finish();
    assert_eq!(bench.people[0].actions(1).len(), 240, "a flood is cut to two seconds' worth");
}

#[test]
fn a_quick_match_and_a_rematch_wait_twenty_seconds_for_more() {
    let mut bench = Bench::new(&[1, 1]);
    let round = |bench: &Bench| bench.people[0].client.table().unwrap().deal.map(|live| live.round);
    bench.people[0].client.quick_match(4);
    bench.run(1500);
    bench.people[1].client.quick_match(4);
    bench.run(30);
    bench.people[1].client.start();
    bench.run(1100);
    assert_eq!((round(&bench), &bench.people[1].refusals[..]), (None, &[json!("out_of_place")][..]));
    assert!(bench.people[1].client.table().unwrap().starts_in_ms.is_some_and(|ms| ms < 2000));
    bench.run(100);
    bench.finish();
    bench.people[0].client.rematch();
    bench.run(1150);
    assert_eq!(round(&bench), Some(1));
    bench.run(100);
    bench.finish();
    assert_eq!((round(&bench), bench.people[0].client.table().unwrap().players[1].score), (Some(2), 2));
    bench.people[0].client.rematch();
    bench.people[1].client.leave();
    bench.run(10);
    assert_eq!(round(&bench), Some(3));
    bench.people[0].client.leave();
    bench.run(10);
    assert!(bench.hub.rooms.is_empty() && bench.hub.seats.is_empty());
}
