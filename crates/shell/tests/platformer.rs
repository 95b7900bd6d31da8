//! Plays the `platformer` example through the harness.

#[expect(dead_code, reason = "its main is for the example's own binary")]
#[path = "../examples/platformer.rs"]
mod platformer;

use parlor_engine::{App, Controller, Key, MemoryFiles, Pad, Rng, Rules, View};
use parlor_harness::{Harness, assert_deterministic};

fn run_to_the_end<V: View>(game: &mut Harness<App<V>>) {
    game.run_until(3600, |game| game.state().is_over()).run(120);
}

#[test]
fn one_player_saves_half_way_reaches_the_flag_and_watches_the_replay() {
    let mut game = Harness::playing(platformer::view(), "alone", 1);
    game.assert_shows("0 coins · 5 lives").hold(Key::Right).hold(Key::Space).run(100).press(Key::Escape);
    let saved = game.current_match().state_hash();

    let files = game.exit();
    let hop_on = |seed| {
        let mut rng = Rng::new(seed);
        let mut game = Harness::launch(platformer::view(), files.clone(), |_| {});
        game.click_on("Continue · One player").run(20);
        assert_eq!(game.current_match().state_hash(), saved);
        game.hold(Key::Right).click_on("Resume");
        for _ in 0..100 {
            if !game.state().is_over() {
                game.hold(Key::Space).run(20).release(Key::Space).run(rng.int(0..=50) as u32);
            }
        }
        run_to_the_end(&mut game);
        game.shows("You win!").then_some(game)
    };
    // The test cannot see the ponds, so it tries rhythms until one clears them.
    let mut game = (1..60).find_map(hop_on).expect("the flag can be reached");
    assert_deterministic(game.current_match());

    let played = game.current_match().state_hash();
    game.click_on("Watch replay").run(20);
    assert_ne!(game.current_match().state_hash(), played);
    run_to_the_end(&mut game);
    assert_eq!(game.current_match().state_hash(), played);
}

#[test]
fn walking_into_the_water_costs_every_life() {
    let mut game = Harness::playing(platformer::view(), "alone", 1);
    run_to_the_end(game.hold(Key::Right));
    game.assert_shows("You lose");
}

#[test]
fn two_players_join_and_play_in_german() {
    let mut game = Harness::launch(platformer::view(), MemoryFiles::default(), |_| {});
    game.resize(640, 360).click_on("Deutsch").assert_looks_like("tests/examples/platformer-title.png");
    game.click_on("Zu zweit").run(20).press(Key::Space).assert_shows("Linke Tasten");
    game.plug_in(0).press_on(Controller::Gamepad(0), Pad::South).run(150);
    for controller in [Controller::KeyboardLeft, Controller::Gamepad(0)] {
        game.hold_on(controller, Pad::Right).hold_on(controller, Pad::South).run(30);
    }
    game.run(110).assert_looks_like("tests/examples/platformer-together.png");
    run_to_the_end(&mut game);
    assert_deterministic(game.current_match());
    game.assert_shows("Noch einmal").screenshot();
}

#[test]
fn the_german_is_complete() {
    fn messages<V: View>(_: V) -> parlor_engine::Catalog {
        V::MESSAGES
    }
    parlor_harness::assert_messages_complete_in(messages(platformer::view()), parlor_engine::Font::pixel());
}
