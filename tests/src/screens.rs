//! The screens that every game has, tried through Fireball.

use parlor_engine::{Catalog, Event, Key, Language, MemoryFiles, NextFrame, Request, Seat, Vec2, vec2};
use parlor_fireball::Fireball;
use parlor_harness::{Harness, assert_messages_complete};

use crate::{Player, at_title, finish, in_match, state_hash, tick};

fn actions(player: &Player) -> Vec<serde_json::Value> {
    let entries = player.current_match().entries();
    entries
        .iter()
        .filter(|entry| entry.seat == Seat(0))
        .map(|entry| serde_json::json!(entry.action))
        .collect()
}

#[test]
fn the_common_messages_are_complete() {
    assert_messages_complete(Catalog::COMMON);
}

#[test]
fn the_check_of_messages_finds_each_kind_of_gap() {
    let gaps = [
        ("a = A\nb = B", "b is missing in zh"),
        ("a = { $n }", "has variables"),
        ("a = Ж", "fonts lack"),
        ("a = A\n!", "line 2"),
    ];
    for (english, expected) in gaps {
        let failure =
            std::panic::catch_unwind(|| assert_messages_complete(Catalog::new(english).chinese("a = A")))
                .unwrap_err();
        assert!(failure.downcast_ref::<String>().unwrap().contains(expected), "{expected}");
    }
}

#[test]
fn the_check_of_messages_finds_a_space_between_chinese_words() {
    let passes = |chinese| {
        std::panic::catch_unwind(|| assert_messages_complete(Catalog::new("a = { $name }").chinese(chinese)))
            .is_ok()
    };
    assert!(passes("a = { $name }玩 15 局") && passes(r#"a = { $name }{ " " }获胜"#));
    assert!(
        !passes("a = { $name } 获胜") && !passes("a = 等待 { $name }") && !passes("a = { $name }已 获胜")
    );
}

#[test]
fn one_click_or_two_keys_start_play() {
    assert!(tick(at_title(MemoryFiles::default()).click_on("Classic").run(5)) > 0);
    let mut player = at_title(MemoryFiles::default());
    assert_eq!(player.press(Key::Enter).run(20).press(Key::Enter).run(5).current_match().mode(), "warlock");
    assert!(at_title(MemoryFiles::default()).click_on("Quit").has_quit());
}

#[test]
fn the_system_language_is_used_until_another_is_chosen() {
    let chinese_system = |files| {
        Harness::launch(Fireball::default(), files, |launch| {
            launch.system_language = Language::from_locale("zh_CN.UTF-8").unwrap()
        })
    };
    let mut player = chinese_system(MemoryFiles::default());
    player
        .click_on("经典")
        .press(Key::Escape)
        .run(9)
        .click_on("设置")
        .run(9)
        .click_on("简体中文")
        .assert_shows("Reduced motion");
    let titles: Vec<_> = player
        .requests
        .iter()
        .filter_map(|request| if let Request::Title(title) = request { Some(title) } else { None })
        .collect();
    assert_eq!(titles, ["火球竞技场", "Fireball"]);
    chinese_system(player.exit()).assert_shows("How to play");
}

#[test]
fn losing_focus_pauses_a_person_but_not_bots() {
    let mut player = in_match(MemoryFiles::default(), 1);
    player.run(9).send(Event::Focus(false)).settle().assert_shows("Paused");
    assert_eq!((tick(player.run(99)), player.runner.next_frame()), (10, NextFrame::OnEvent));
    let mut bots =
        Harness::launch(Fireball::default(), MemoryFiles::default(), |launch| launch.autoplay = true);
    assert_eq!(tick(bots.send(Event::Focus(false)).run(99)), 100);
}

#[test]
fn the_title_screen_goes_to_sleep_when_left_alone() {
    let mut player = at_title(MemoryFiles::default());
    assert_eq!(player.settle().runner.next_frame(), NextFrame::OnEvent);
    assert_eq!(player.point_at(Vec2::ZERO).run(60).runner.next_frame(), NextFrame::Now);
}

#[test]
fn a_rebound_key_swaps_with_its_owner_and_lasts() {
    let mut player = at_title(MemoryFiles::default());
    player
        .click_on("Settings")
        .run(20)
        .click_on("Walk up")
        .press(Key::F3)
        .press(Key::Escape)
        .click_on("Walk up")
        .press(Key::D);
    player.click_on("Walk left").press(Key::Down).assert_shows("Reset keys");
    let mut player = in_match(player.exit(), 1);
    player.hold(Key::D).release(Key::D).hold(Key::W).release(Key::W).hold(Key::Down);
    assert_eq!(
        actions(&player),
        [-Vec2::Y, Vec2::ZERO, Vec2::X, Vec2::ZERO, -Vec2::X].map(|way| serde_json::json!({ "steer": way }))
    );
}

#[test]
fn volume_and_mute_reach_the_shell() {
    let volume = |player: &Player| {
        player
            .requests
            .iter()
            .rev()
            .find_map(|request| if let Request::Volume(volume) = request { Some(*volume) } else { None })
    };
    let mut player = at_title(MemoryFiles::default());
    player.click_on("Settings").run(20).press(Key::Tab).press(Key::Down).press(Key::Left);
    assert_eq!(volume(&player), Some(0.75));
    assert_eq!(volume(player.click_on("Mute")), Some(0.0));
    assert_eq!(volume(&at_title(player.exit())), Some(0.0));
}

#[test]
fn starting_again_asks_first_unless_the_match_is_lost_already() {
    let mut player = in_match(MemoryFiles::default(), 7);
    player
        .run(99)
        .press(Key::Escape)
        .run(20)
        .click_on("Start again")
        .click_on("Cancel")
        .assert_shows("Paused");
    // Enter declines, so the match is kept.
    assert!(tick(player.click_on("Start again").press(Key::Enter).run(3)) >= 99);
    player.assert_shows("Paused");
    assert!(tick(player.click_on("Start again").click_on("Start again").run(3)) < 9);
    let mut player = in_match(MemoryFiles::default(), 7);
    player.run_until(99_999, |player| crate::is_out(player)).run(80).click_on("Start again");
    player
        .press(Key::Escape)
        .run(20)
        .click_on("Save and leave")
        .run(20)
        .click_on("Records")
        .run(20)
        .assert_shows("1 played · 0 won");
}

#[test]
fn a_finished_match_is_watched_from_records_with_pause_speed_and_seek() {
    let mut player = in_match(MemoryFiles::default(), 7);
    let (final_hash, length) = (state_hash(finish(&mut player)), tick(&player));
    let mut player = at_title(player.exit());
    assert!(!player.shows("Continue"));
    player.click_on("Records").run(20).click_on("▶ Watch").run(20).press(Key::Space);
    let paused_at = tick(&player);
    assert_eq!(tick(player.run(50)), paused_at);
    player.click_on("1×").click_on("2×").press(Key::Space);
    let before = tick(&player);
    assert_eq!(tick(player.run(10)), before + 40);
    let (track, sounds) = (player.press(Key::Space).find("4×").unwrap().center().y, player.sounds.len());
    assert!(tick(player.click(vec2(524.0, track))).abs_diff(length / 2) < length / 20);
    assert!(player.sounds.len() <= sounds + 1, "a seek is silent but for its click");
    assert_eq!(state_hash(player.press(Key::Space).settle()), final_hash);
    player.press(Key::Escape).run(20).assert_shows("1 played");
}

#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..4 {
        let mut player = at_title(MemoryFiles::default());
        player.monkey(seed, 1500);
        assert!(
            !at_title(player.exit()).requests.iter().any(|request| matches!(request, Request::Warn(_))),
            "what it stored opens"
        );
    }
}
