use parlor_engine::{Controller, Pad};

use super::*;

const PAD: Controller = Controller::Gamepad(1);

type Game = Harness<App<Track<SQUARE>>>;

fn duel(first: Controller, second: Controller) -> Game {
    let mut game = Harness::playing(Track::default(), "duel", 1);
    game.plug_in(0).plug_in(1).assert_shows("Who is playing?");
    game.press_on(first, Pad::South).press_on(second, Pad::South);
    wait_for_play(&mut game);
    game
}

fn wait_for_play(game: &mut Game) {
    let before = game.current_match().ticks();
    game.run_until(200, |game| game.current_match().ticks() > before);
}

#[test]
fn one_person_needs_no_seat_and_a_control_on_space_is_on_the_keyboard() {
    let mut game = Harness::playing(Track::<SQUARE>::default(), "classic", 1);
    assert_eq!(game.press(Key::Space).state().0, [1]);
}

#[test]
#[should_panic = "this game has no bot"]
fn autoplay_is_refused_without_a_bot() {
    Harness::launch(Track::<SQUARE>::default(), MemoryFiles::default(), |launch| launch.autoplay = true);
}

#[test]
fn each_person_moves_only_their_own_seat() {
    let mut game = duel(PAD, Controller::KeyboardRight);
    assert_eq!(game.state().0, [0, 0]);
    game.press(Key::Space).press_on(Controller::Gamepad(0), Pad::South);
    assert_eq!(game.state().0, [0, 0]);
    game.press_on(PAD, Pad::South).press(Key::Enter).press(Key::Enter);
    assert_eq!(game.state().0, [1, 2]);
}

#[test]
fn the_match_waits_for_an_unplugged_gamepad_or_its_replacement() {
    let mut game = duel(Controller::KeyboardLeft, PAD);
    let stopped = game.unplug(1).current_match().ticks();
    game.run(120).assert_shows("Gamepad unplugged");
    assert_eq!(game.current_match().ticks(), stopped);
    wait_for_play(game.plug_in(1));
    wait_for_play(game.unplug(1).press(Key::Enter));
    assert_eq!(game.press(Key::Enter).state().0, [0, 1]);
}

#[test]
fn two_people_share_a_touch_screen() {
    let mut game: Game = Harness::playing(Track::default(), "duel", 1);
    let stage = game.on_phone(800, 800).runner.layout();
    let [left, right] = [stage.at(0.1, 0.1), stage.at(0.9, 0.1)];
    game.assert_shows("Tap your side").tap(right).assert_shows("Right side");
    assert!(!game.tap(right).shows("Right side"));
    wait_for_play(game.tap(left).tap(right));
    let lower = Vec2::Y * 4.0;
    assert_eq!(game.tap(right + lower).state().0, [0, 1]);
    game.touch(1, left).slide(1, left + lower);
    assert_eq!(
        game.touch(2, left).lift(2, left).lift(1, left + lower).state().0,
        [1, 1],
        "a slide is no tap"
    );
}

#[test]
fn a_saved_match_asks_again_who_is_playing() {
    let mut game = duel(Controller::KeyboardLeft, Controller::KeyboardRight);
    game.press(Key::Enter);
    let mut game = at_title::<SQUARE>(game.exit());
    game.click_on("Continue · Duel").run(20).click_on("Resume").run(5).assert_shows("Who is playing?");
    assert_eq!(game.state().0, [0, 1]);
}

#[test]
fn tapping_enter_past_the_finish_does_not_start_another_match() {
    let mut game = duel(Controller::KeyboardLeft, Controller::KeyboardRight);
    for _ in 0..40 {
        game.press(Key::Enter).run(5);
    }
    assert_eq!(game.assert_shows("Play again").state().0, [0, 3]);
    assert_eq!(game.run(60).press(Key::Enter).run(5).state().0, [0, 0]);
    assert!(!game.shows("Who is playing?"), "the same people play on");
}

#[test]
fn an_arrow_that_is_still_held_from_play_leaves_the_focus_alone() {
    let mut game = Harness::playing(Track::<OLD_SCREEN>::default(), "classic", 1);
    game.hold(Key::Right).press(Key::Space).press(Key::Space).press(Key::Space).run(200).release(Key::Right);
    assert_eq!(game.assert_shows("You win!").press(Key::Enter).run(5).state().0, [0]);
}

#[test]
fn a_gamepad_reaches_the_buttons_in_the_rows_of_a_list() {
    let mut game = at_title::<PHONE>(with_three_saves(MemoryFiles::default()));
    game.click_on("2 more to continue…").run(20);
    for button in [Pad::Down, Pad::Right, Pad::Left, Pad::Right, Pad::Right, Pad::South] {
        game.press(button);
    }
    game.run(20).assert_shows("Give up this match?");
}
