//! Saved matches: all are offered, none is replaced unasked, and one window at a time has each.

use std::io::ErrorKind;

use parlor_breakout::Breakout;
use parlor_craps::Craps;
use parlor_engine::{App, Event, Game, Key, MemoryFiles, Vec2, View, vec2};
use parlor_guanpai::CardRoom;
use parlor_harness::Harness;

const PASS_LINE: Vec2 = vec2(300.0, 500.0);

fn open<V: View>(files: MemoryFiles, mode: Option<&str>) -> Harness<App<V>> {
    Harness::launch(V::default(), files, |launch| launch.mode = mode.map(str::to_owned))
}

fn count(files: &MemoryFiles, suffix: &str) -> usize {
    files.contents.keys().filter(|name| name.ends_with(suffix)).count()
}

/// Saves a few seconds of a match beside whatever else is saved.
fn leave_breakout(files: MemoryFiles, mode: &str, seed: u64) -> MemoryFiles {
    let mut game = Harness::launch(Breakout::default(), files, |launch| {
        launch.mode = Some(mode.to_owned());
        launch.seed = Some(seed);
    });
    game.hold(Key::Right).run(4).release(Key::Right).press(Key::Space).run(30);
    game.exit()
}

/// A casino turn with 10 on the pass line and a point on.
fn on_a_point() -> Harness<App<Craps>> {
    let mut game = Harness::playing(Craps::default(), "casino", 1);
    game.click(PASS_LINE).press(Key::R).press(Key::R).settle().assert_shows("990");
    game
}

/// Opens a second window on the files of `first`.
fn beside<V: View>(first: &mut Harness<App<V>>, mode: Option<&str>) -> Harness<App<V>> {
    first.files.open_windows = [0, 1].into();
    let mut files = first.files.clone();
    files.window = 1;
    files.time += 1;
    open(files, mode)
}

#[test]
fn every_unfinished_match_is_offered_with_how_far_it_has_come() {
    let files = leave_breakout(leave_breakout(MemoryFiles::default(), "arcade", 1), "classic", 2);
    let mut game = open::<Breakout>(files.clone(), None);
    for text in ["Continue · Classic", "Bricks left", "Continue · Arcade", "Parlor, level 1 of 24"] {
        game.run(3).assert_shows(text);
    }

    let mut game = open::<Breakout>(leave_breakout(files, "arcade", 3), None);
    game.click_on("2 more to continue…").run(20).click_on("Give up").run(20).click_on("Give up").run(20);
    assert_eq!(count(&game.files, ".save"), 2);
    assert_eq!(game.click_on("Continue").current_match().seed(), 2);
}

#[test]
fn a_new_match_replaces_a_saved_one_only_when_the_player_says_so() {
    let mut game = open::<Breakout>(leave_breakout(MemoryFiles::default(), "classic", 1), None);
    let saved = game.files.contents.clone();
    game.click_on("Classic").run(20).assert_shows("its progress is lost").click_on("Cancel").run(20);
    assert_eq!(game.files.contents, saved);
    game.click_on("Classic").run(20).click_on("Give up and start new");
    assert_ne!(game.current_match().seed(), 1);
    assert_eq!(count(&game.files, ".save"), 0);
}

#[test]
fn naming_only_a_mode_continues_it_and_counts_in() {
    let mut game = open::<Breakout>(leave_breakout(MemoryFiles::default(), "arcade", 5), Some("arcade"));
    let left_at = game.current_match().ticks();
    game.run(20).click_on("Resume").run(70);
    assert_eq!((game.current_match().seed(), game.current_match().ticks()), (5, left_at));
    assert!(game.find("1").is_some() && game.run(30).current_match().ticks() > left_at);
}

#[test]
fn a_casino_turn_goes_on_however_it_is_opened() {
    let game = on_a_point();
    let (left_at, files) = (game.current_match().state_hash(), game.exit());
    assert_eq!(open::<Craps>(files.clone(), Some("casino")).current_match().state_hash(), left_at);
    assert_eq!(open::<Craps>(files.clone(), None).click_on("Casino").current_match().state_hash(), left_at);

    let mut seeded = Harness::launch(Craps::default(), files, |launch| {
        launch.mode = Some("casino".to_owned());
        launch.seed = Some(9);
    });
    seeded.run(20).assert_shows("taken down: 10 in all").click_on("Give up and start new").settle();
    assert_eq!(seeded.assert_shows("990").current_match().seed(), 9);
}

#[test]
fn giving_up_a_deal_costs_the_same_by_any_way_and_is_recorded() {
    let mut game = Harness::playing(CardRoom::default(), "classic", 1);
    game.press(Key::Escape).run(20).click_on("Start again").assert_shows("opponent scores 54");
    game.click_on("Start again").run(9);
    let mut game = open::<CardRoom>(game.exit(), None);
    game.click_on("Classic").run(20).assert_shows("opponent scores 54").click_on("Give up and start new");
    let mut game = open::<CardRoom>(game.exit(), None);
    game.click_on("Records").run(20).assert_shows("2 played").assert_shows("−54");
    game.press(Key::Escape).click_on("Custom game").run(20).assert_shows("108");
}

#[test]
fn a_second_window_is_told_and_may_take_over_and_the_first_then_stops() {
    let mut first = on_a_point();
    let mut second = beside(&mut first, None);
    second.assert_shows("Open in another window").click_on("Casino").run(20).click_on("Play here").settle();
    assert_eq!(second.current_match().state_hash(), first.current_match().state_hash());

    // The first window has not heard, and rolls.
    first.files.contents = second.files.contents.clone();
    first.press(Key::R).run(20).assert_shows("This match is open in another window");
    assert_eq!(first.exit().contents, second.files.contents);
}

#[test]
fn a_window_that_was_killed_owns_nothing() {
    let mut first = on_a_point();
    let mut second = beside(&mut first, None);
    second.files.open_windows.remove(&0);
    assert_eq!(
        second.click_on("Casino").run(9).current_match().state_hash(),
        first.current_match().state_hash()
    );
}

#[test]
fn a_failed_write_is_tried_again_and_said_at_exit() {
    let mut game = on_a_point();
    game.files.failure = Some(ErrorKind::StorageFull);
    game.press(Key::R).press(Key::R).settle().assert_shows("Not saved");
    assert!(game.game().unsaved().is_some_and(|text| text.contains("could not be saved")));
    assert!(
        !game.send(Event::CloseRequested).run(20).assert_shows("Quit anyway").press(Key::Escape).has_quit()
    );

    game.files.failure = None;
    assert!(!game.run(130).shows("Not saved") && game.game().unsaved().is_none());
    let reopened = open::<Craps>(game.files.clone(), Some("casino"));
    assert_eq!(reopened.current_match().state_hash(), game.current_match().state_hash());
}

#[test]
fn the_result_and_the_records_show_one_time() {
    let mut game = Harness::playing(Breakout::default(), "classic", 1);
    game.run(1500).hold(Key::Right).run_until(90, |game| game.shows("to launch")).release(Key::Right);
    game.press(Key::Space).hold(Key::Left).run(30).release(Key::Left);
    game.run_until(99_999, |game| game.current_match().is_over()).run(200);
    let time = game.text().into_iter().rfind(|line| line.starts_with("0:")).unwrap();
    game.click_on("Title screen").run(20).click_on("Records").run(20).assert_shows(&time);
}
