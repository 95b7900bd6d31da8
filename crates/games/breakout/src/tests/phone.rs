//! The game on a phone, by touch alone.

use parlor_engine::{Language, MemoryFiles, Rules, Vec2, vec2};
use parlor_harness::Harness;

use super::{Game, at_level, at_title, small_set};
use crate::levels::LevelSet;
use crate::rules::{Difficulty, FallingBonus, Phase};
use crate::view::Breakout;

const UPRIGHT: (u32, u32) = (390, 844);
const SIDEWAYS: (u32, u32) = (844, 390);
const TABLET: (u32, u32) = (1180, 820);

fn playing(view: Breakout, mode: &str, language: Language, (width, height): (u32, u32)) -> Game {
    let mut game = Harness::launch(view, MemoryFiles::default(), |launch| {
        launch.mode = Some(mode.to_owned());
        launch.seed = Some(3);
        launch.language = Some(language);
    });
    game.on_phone(width, height).run(60);
    game
}

/// A place for a thumb, off the field.
fn thumb_rest(game: &Game) -> Vec2 {
    let stage = game.runner.layout();
    if stage.is_upright() { stage.at(0.5, 0.8) } else { stage.at(0.9, 0.6) }
}

fn middle_of(game: &mut Game, message: &str) -> Vec2 {
    let text = game.game().session().texts.get(message).into_owned();
    game.find(&text).unwrap().center()
}

/// Arcade has no mark, so there it does nothing.
fn swipe_to_mark(game: &mut Game) -> &mut Game {
    let hint = game.game().session().texts.get("hint-take-hold").into_owned();
    let thumb = thumb_rest(game);
    while game.shows(&hint) {
        assert!(game.runner.ticks() < 2000);
        game.swipe(thumb, thumb + Vec2::X * 20.0);
    }
    game
}

/// Launches Classic's ball, and takes the bat out of its way.
fn miss_in_classic(game: &mut Game) -> &mut Game {
    let thumb = thumb_rest(game);
    swipe_to_mark(game).tap_on_message("launch").swipe(thumb, thumb - Vec2::X * 200.0)
}

/// Keeps the bat under the lowest ball with one thumb, and launches with the other, until `is_done`.
fn play_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) {
    let launch = middle_of(game, "launch");
    let mut thumb = thumb_rest(game);
    game.touch(0, thumb);
    while !is_done(game) {
        assert!(game.runner.ticks() < 30_000 && !game.state().is_over());
        let court = game.state().court();
        let lowest = court.balls().map(|ball| ball.position).max_by(|a, b| a.y.total_cmp(&b.y));
        // Off its middle, so that the ball does not go straight up and down for ever.
        let aside = (game.runner.ticks() / 200 % 5) as f32 * 8.0 - 16.0;
        thumb.x += lowest.map_or(0.0, |ball| ball.x + aside - court.bat.goal) * 0.4;
        if court.has_ball_to_launch() {
            game.touch(1, launch).lift(1, launch);
        }
        game.slide(0, thumb);
    }
    game.lift(0, thumb);
}

#[test]
fn a_finger_moves_the_bat_from_where_it_is_and_only_the_button_serves() {
    for screen in [UPRIGHT, SIDEWAYS, TABLET] {
        for mode in ["classic", "arcade"] {
            let mut game = playing(Breakout::default(), mode, Language::ENGLISH, screen);
            let start = game.assert_shows("Slide a finger").state().court().bat.x;
            let thumb = thumb_rest(&game);
            let middle = game.runner.layout().center();
            game.tap(thumb).tap(middle).long_press(thumb).touch(0, thumb).touch(1, middle).lift(1, middle);
            assert!(
                game.state().court().has_ball_to_launch() && game.state().court().bat.x == start,
                "{mode} {screen:?}"
            );
            let moved = game.slide(0, thumb + Vec2::X * 40.0).run(30).state().court().bat.x - start;
            assert!((40.0..130.0).contains(&moved), "{moved}");
            game.lift(0, thumb + Vec2::X * 40.0);
            let stop = swipe_to_mark(&mut game).touch(0, thumb).state().court().bat.x;
            let launch = middle_of(&mut game, "launch");
            assert!(!game.touch(1, launch).state().court().has_ball_to_launch());
            assert_eq!(game.slide(1, launch - Vec2::X * 40.0).run(5).state().court().bat.x, stop);
        }
    }
}

#[test]
fn a_level_is_cleared_by_touch() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let set = LevelSet::read("Row", small_set("One row").as_bytes()).unwrap();
        let view = Breakout::default().playing(set, 0, Difficulty::Easy);
        let mut game = playing(view, "arcade", Language::ENGLISH, screen);
        play_until(&mut game, |game| game.state().court().phase != Phase::Playing);
        game.run(20).assert_shows("Cleared!").assert_fits_phone();
        assert!(game.run(300).state().court().is_won());
    }
}

#[test]
fn the_button_rewinds_and_a_second_finger_does_not() {
    for screen in [UPRIGHT, SIDEWAYS, TABLET] {
        let mut game = playing(Breakout::default(), "classic", Language::ENGLISH, screen);
        let rewind = middle_of(&mut game, "hint-rewind");
        let thumb = thumb_rest(&game);
        game.swipe(thumb, thumb + Vec2::X * 20.0).tap_on("Launch");
        assert!(game.state().court().has_ball_to_launch(), "the bat is not on the mark");
        miss_in_classic(&mut game).touch(0, thumb).touch(1, thumb - Vec2::Y * 60.0).lift(1, thumb);
        game.run_until(600, |game| game.state().is_over());
        assert!(!game.current_match().is_assisted());
        game.touch(1, rewind).run(20).lift(1, rewind);
        assert!(game.current_match().is_assisted() && !game.state().is_over());
    }
}

#[test]
fn the_editor_asks_for_a_sideways_phone_and_paints_every_row() {
    let mut game = at_title(Breakout::default(), MemoryFiles::default(), Language::ENGLISH);
    game.on_phone(390, 844).tap_on("Level editor").run(20).assert_shows("Turn your screen sideways");
    game.on_phone(844, 390).swipe(vec2(20.0, 20.0), vec2(140.0, 20.0));
    game.tap_on("▼").tap(vec2(20.0, 480.0));
    game.swipe(vec2(900.0, 300.0), vec2(900.0, 100.0)).settle().tap_on("Set").tap_on("Save").run(20);
    let set = LevelSet::read("MyLevels", &game.files.contents["breakout/levels/MyLevels"]).unwrap();
    let painted = set.levels()[0].bricks.iter().enumerate().filter(|(_, brick)| brick.is_some());
    assert_eq!(painted.map(|(cell, _)| cell).collect::<Vec<_>>(), [0, 1, 2, 17 * 14]);
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), mut look: impl FnMut(&mut Game)) {
    let mut files = MemoryFiles::default();
    files.contents.insert("breakout/levels/Mine".into(), small_set("One row").into());
    let mut game = at_title(Breakout::default(), files, language);
    look(game.on_phone(screen.0, screen.1).run(240));
    game.tap_on_message("how-to-play");
    for page in 0..9 {
        look(game.run(20));
        if (5..8).contains(&page) {
            let stage = game.runner.layout();
            look(game.swipe(stage.at(0.5, 0.7), stage.at(0.5, 0.2)).settle());
        }
        game.tap_on_message(if page < 8 { "next" } else { "done" });
    }
    look(game.tap_on_message("settings").run(20));
    look(game.tap_on_message("done").tap_on_message("mode-arcade").run(30));
    look(game.tap_on_message("level-sets").run(30));
    look(game.tap_on("Mine").tap_on_message("document-rename").run(20));
    look(game.tap_on_message("cancel").run(20).tap_on_message("document-delete").run(20));
    game.tap_on_message("cancel").run(20).tap_on("Parlor").tap_on_message("edit-set");
    look(game.run(20).on_phone(SIDEWAYS.0, SIDEWAYS.1));
    look(game.tap_on_message("fact-level"));
    look(game.tap_on_message("tab-set"));

    let mut game = playing(Breakout::default(), "classic", language, screen);
    look(&mut game);
    miss_in_classic(&mut game).run_until(600, |game| game.state().is_over());
    look(game.run(180));
    let mut game = playing(at_level(0), "arcade", language, screen);
    look(&mut game);
    play_until(&mut game, |game| game.state().court().falling.count::<FallingBonus>() > 0);
    look(game.run(20));
    play_until(&mut game, |game| game.state().court().effects.running().count() > 0);
    look(&mut game);
    play_until(&mut game, |game| game.state().court().can_skip());
    look(game.run(1));
    look(game.tap(vec2(game.runner.layout().right() - 38.0, 38.0)).run(20));
    look(game.tap_on_message("save-and-leave").run(30));
}

#[test]
fn every_screen_fits() {
    for &language in Language::BUILT_IN {
        tour(language, UPRIGHT, |game| {
            game.assert_fits_phone();
        });
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    playing(Breakout::default(), "arcade", Language::ENGLISH, UPRIGHT).monkey(7, 400);
    let mut game = at_title(Breakout::default(), MemoryFiles::default(), Language::ENGLISH);
    game.on_phone(844, 390).tap_on("Level editor").monkey(8, 400);
}
