use parlor_engine::{Event, Key, Language, MemoryFiles, Mouse, Rules, Stick, View, vec2};
use parlor_harness::Harness;

use super::{
    Game, at_level, at_title, click, drop_file, miss_in_classic, open_sets, small_set, steer_to_mark,
};
use crate::levels::LevelSet;
use crate::rules::{Action, Setup};
use crate::view::{Breakout, FoundSet};

fn actions(game: &Game) -> Vec<Action> {
    game.current_match().entries().iter().map(|entry| entry.action).collect()
}

fn state_hash(game: &Game) -> u64 {
    game.current_match().state_hash()
}

fn set_run(game: &Game) -> String {
    match game.current_match().setup() {
        Setup::Arcade(run) => {
            format!("{} {} {:?}", run.set.name(), run.first_level, run.difficulty)
        }
        other => format!("{other:?}"),
    }
}

#[test]
fn dragging_keeps_the_grab_offset_even_outside_the_window() {
    // Classic's field starts at x = 310 on the stage, and is enlarged by 1.1.
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    game.point_at(vec2(700.0, 400.0)).point_at(vec2(321.0, 680.0));
    game.hold(Mouse::Left).point_at(vec2(431.0, 680.0));
    game.send(Event::PointerLeft).point_at(vec2(541.0, 900.0)).point_at(vec2(2000.0, 900.0));
    game.point_at(vec2(431.0, 900.0)).release(Mouse::Left).run(2).point_at(vec2(800.0, 600.0));
    assert_eq!(actions(&game), [150, 250, 550, 150].map(Action::Move));
}

#[test]
fn the_bat_follows_the_pointer_once_that_is_switched_on() {
    let mut game = Harness::at_title(Breakout::default());
    for message in ["settings", "switch-follow-classic"] {
        click(&mut game, message);
    }
    game.press(Key::Escape).run(20);
    click(&mut game, "mode-classic");
    game.point_at(vec2(640.0, 300.0));
    assert_eq!(actions(&game).last(), Some(&Action::Move(300)));
}

#[test]
fn the_bat_stays_put_after_resume_or_continue_until_the_pointer_really_moves() {
    let resume = |game: &mut Game| {
        let bat = game.state().court().bat.x;
        let button = game.find("Resume").unwrap().center();
        game.click(button).point_at(button + vec2(2.0, 1.0)).run(300).point_at(button + vec2(3.0, 0.0));
        assert_eq!(game.state().court().bat.x, bat);
        game.point_at(vec2(900.0, 600.0));
        assert!(game.state().court().bat.x > bat);
        game.point_at(vec2(400.0, 600.0)).press(Key::Escape).run(20);
        assert_eq!(game.state().court().bat.x, bat);
    };
    let mut game = Harness::playing(at_level(0), "arcade", 1);
    game.point_at(vec2(400.0, 600.0)).run(5).press(Key::Escape).run(20);
    resume(&mut game);
    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    game.press(Key::Enter).run(20);
    resume(&mut game);
}

#[test]
fn classic_by_keyboard_is_lost_and_offered_again() {
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    game.hold(Key::Right).run(10).release(Key::Right).run(2);
    assert!(matches!(actions(&game)[..], [.., Action::Move(100..200)]));
    miss_in_classic(&mut game).run_until(600, |game| game.state().is_over()).run(120);
    game.assert_shows("You lose").press(Key::Enter).run(20);
    assert!(!game.state().is_over());
}

#[test]
fn classic_waits_until_the_bat_is_dragged_to_the_mark() {
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    let mut pointer = vec2(360.0, 680.0);
    while game.shows("First move the bat") {
        assert!(game.press(Key::Space).click(vec2(700.0, 400.0)).state().court().has_ball_to_launch());
        assert!(pointer.x < 1000.0);
        game.drag(pointer, pointer + vec2(60.0, 0.0)).run(5);
        pointer.x += 60.0;
    }
    assert!(game.state().court().has_ball_to_launch());
    // The pointer is still on the bat.
    game.click(pointer).run_until(200, |game| game.state().court().stats.returns == 1);
}

#[test]
fn a_bat_that_has_just_reached_the_mark_returns_the_first_ball() {
    for seed in 0..20 {
        let mut game = Harness::playing(Breakout::default(), "classic", seed);
        steer_to_mark(&mut game).press(Key::Space);
        game.run_until(200, |game| game.state().court().stats.returns == 1);
    }
}

#[test]
fn keys_ramp_up_to_the_speed_that_a_stick_has_at_once() {
    let step = |game: &mut Game| {
        let before = game.state().court().bat.x;
        game.run(1).state().court().bat.x - before
    };
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    game.run(5).send(Event::Stick(Stick::Left, vec2(1.0, 0.0)));
    assert_eq!(step(&mut game), 12.0);
    game.send(Event::Stick(Stick::Left, vec2(0.0, 0.0))).send(Event::Down(Key::Right.into()));
    assert_eq!(step(&mut game), 4.0);
    assert_eq!(step(game.run(12)), 12.0);
}

#[test]
fn effects_come_and_go_with_play() {
    let mut game = Harness::launch(at_level(23), MemoryFiles::default(), |launch| {
        launch.mode = Some("arcade".into());
        launch.seed = Some(3);
        launch.autoplay = true;
    });
    let mut popups = Vec::new();
    for _ in 0..2000 {
        game.run(1);
        let census = game.view().census(game.state());
        let count = |name| census.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1);
        assert!(count("Trail") <= count("Ball") && count("Entrance") <= 1, "{census:?}");
        popups.push(count("Popup"));
    }
    assert!(popups.windows(2).any(|pair| pair[1] < pair[0]) && popups.iter().all(|count| *count <= 6));
}

#[test]
fn rewinding_takes_back_a_miss_and_marks_the_record() {
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    miss_in_classic(&mut game);
    game.run_until(600, |game| game.state().is_over()).hold(Mouse::Right).run(30).release(Mouse::Right);
    assert!(!game.state().is_over());
    game.run_until(600, |game| game.state().is_over()).run(120);
    click(&mut game, "to-title");
    click(&mut game, "records");
    game.assert_shows("Classic · assisted");
}

#[test]
fn a_dropped_set_resumes_in_mid_level_and_has_its_own_records() {
    let mut game = Harness::at_title(Breakout::default());
    drop_file(&mut game, "Tiny", &small_set("One row"));
    game.assert_shows("One row")
        .assert_shows("A. Builder")
        .press(Key::Space)
        .run(25)
        .press(Key::Escape)
        .run(20);
    assert!(game.state().court().score > 0);
    let hash = state_hash(&game);

    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    game.press(Key::Enter).run(20);
    assert_eq!(state_hash(&game), hash);
    game.press(Key::Enter).run(5).point_at(vec2(0.0, 400.0));
    game.run_until(20_000, |game| game.press(Key::Space).state().is_over()).run(120);
    click(&mut game, "play-again");
    assert_eq!(set_run(&game), "Tiny 0 Medium");
    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    click(&mut game, "records");
    game.assert_shows("Arcade · Tiny ★★☆");
}

#[test]
fn a_bad_dropped_file_is_explained_and_a_good_one_does_not_end_the_match() {
    let mut game = Harness::playing(at_level(2), "arcade", 1);
    drop_file(&mut game, "Notes", "\nhello");
    game.assert_shows("Notes cannot be played: line 2");
    drop_file(&mut game, "Tiny", &small_set("One row"));
    game.assert_shows("1. One row").press(Key::Escape).run(20).press(Key::Escape).run(20);
    drop_file(&mut game, "Tiny", &small_set("Another"));
    game.assert_shows("1. Another");
    assert_eq!(set_run(&game), "Parlor 2 Medium");
}

#[test]
fn the_browser_lists_the_data_folder_and_installed_sets() {
    let mut files = MemoryFiles::default();
    files.contents.insert("breakout/levels/Mine".into(), small_set("Own work").into());
    files.contents.insert("breakout/levels/Torn".into(), small_set("Torn")[..100].into());
    let view = || {
        let set = LevelSet::read("Theirs", (small_set("First") + &small_set("Second")).as_bytes()).unwrap();
        Breakout::default()
            .finding_sets_with(move || vec![FoundSet::new("Theirs".into(), Ok::<_, String>(set.clone()))])
    };
    let mut game = at_title(view(), files, Language::ENGLISH);
    open_sets(&mut game);
    game.assert_shows("24 levels").click_on("Mine").run(3).assert_shows("1. Own work");
    game.click_on("Torn").run(3).assert_shows("breakout/levels/Torn: line 9");
    game.click_on("Theirs").run(3).click_on("2. Second").run(3).click_on("★★★ Hard").run(3);
    click(&mut game, "play");
    assert_eq!(set_run(&game), "Theirs 1 Hard");

    let mut game = at_title(view(), game.exit(), Language::ENGLISH);
    open_sets(&mut game);
    game.press(Key::Enter).run(20);
    assert_eq!(set_run(&game), "Theirs 0 Hard");
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, door) in (1..).zip(["mode-classic", "mode-arcade", "editor", "editor"]) {
        let mut game =
            at_title(Breakout::default(), MemoryFiles::default(), Language::BUILT_IN[seed as usize % 2]);
        click(&mut game, door);
        game.monkey(seed, 600);
    }
}
