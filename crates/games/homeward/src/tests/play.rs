//! The game as a person plays it.

use parlor_engine::{Key, Language, Match, MemoryFiles, Rules, Seat, View, vec2};
use parlor_harness::{Harness, assert_deterministic, assert_messages_complete_in};

use super::sketch::Sketch;
use super::{Game, reopen};
use crate::playable::Board;
use crate::rules::{Action, Walk};
use crate::setup::Player;
use crate::shipped::CLASSIC;
use crate::view::Homeward;
use crate::view::sounds::RATTLE;

/// Rolls, stops, and skips the walk.
pub(crate) fn take_turn(game: &mut Game) {
    game.press(Key::Space).run(2).press(Key::Space).run(2).press(Key::Space).run(2);
}

pub(crate) fn finish(game: &mut Game) -> &mut Game {
    for _ in 0..300 {
        if game.state().is_over() {
            return game.settle();
        }
        take_turn(game);
    }
    panic!("the match does not end");
}

/// Three steps to an exact finish, and a spare die that always shows three.
fn doorstep(seed: u64) -> Game {
    let file = "version = 1\nstart = [0, 0]\npath = 'RRR'\nfinish = 'exact'\n\
                [[dice]]\nfaces = [3]\nuses = 1\n[[dice]]\nfaces = [3, 4]\nuses = 1";
    Harness::playing(Homeward::with_board(Board::parse(file.as_bytes()).unwrap()), "custom", seed)
}

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete_in(
        Homeward::MESSAGES,
        &parlor_engine::Font::from_static(Homeward::FONTS[0]).unwrap(),
    );
}

#[test]
fn classic_by_mouse_ends_at_home_or_lost() {
    let mut endings = Vec::new();
    for seed in 0..8 {
        let mut game = Harness::playing(Homeward::default(), "classic", seed);
        let button = game.run(2).find("Roll").unwrap().center();
        while !game.state().is_over() {
            let rolls = game.state().rolls(Seat(0));
            game.click(button).run(9).click(button).settle();
            assert_eq!(game.state().rolls(Seat(0)), rolls + 1);
        }
        let is_home = game.state().cell(Seat(0)) == Some(23);
        game.assert_shows(if is_home { "Home!" } else { "Lost" });
        assert_deterministic(game.current_match());
        endings.push(is_home);
    }
    assert!(endings.contains(&true) && endings.contains(&false));
}

#[test]
fn a_hint_gives_each_die_its_chance_and_picks_the_best() {
    let mut game = doorstep(1);
    game.run(2).click_on("Hint (H)").run(2).assert_shows("100%").assert_shows("50%");
    take_turn(&mut game);
    assert_eq!((game.state().winner(), game.state().rolls(Seat(0))), (Some(Seat(0)), 1));
}

#[test]
fn objects_come_and_go_with_a_roll_and_a_skip_clears_them() {
    let file = "version = 1\nstart = [0, 0]\npath = 'RR'\nfinish = 'reach'\n\
                [cells]\n1 = 'crow'\n[[dice]]\nfaces = [1]\nuses = 2";
    let mut game =
        Harness::playing(Homeward::with_board(Board::parse(file.as_bytes()).unwrap()), "custom", 1);
    let objects = |game: &Game| {
        let census = game.view().census(game.state()).into_iter();
        let mut names: Vec<_> =
            census.filter(|&(name, count)| name != "Spark" && count > 0).map(|entry| entry.0).collect();
        names.sort_unstable();
        names
    };
    game.run(2).press(Key::Digit2).press(Key::Space).run(2).press(Key::Space).run(55);
    game.assert_shows("My dice!");
    assert_eq!(objects(&game), ["Crow", "Die", "House", "MovingWalker", "SpeechBubble"]);
    game.press(Key::Space).run(1);
    assert_eq!(objects(&game), ["Die", "House", "SpeechBubble", "StandingWalker"]);
    assert_eq!(objects(finish(game.settle())), ["Die", "Heart"]);
}

#[test]
fn a_die_does_not_rattle_until_it_is_seen_to_spin() {
    let mut played = Match::<Walk>::new("classic", CLASSIC.setup(vec![Player::Person]), 1).unwrap();
    for action in [Action::Roll(0), Action::Stop, Action::Roll(0)] {
        played.act(Seat(0), action).unwrap();
    }
    for _ in 0..600 {
        played.step();
    }
    let log = played.log();
    let mut game =
        Harness::launch(Homeward::default(), MemoryFiles::default(), |launch| launch.replay = Some(log));
    let is_walking = |game: &Game| game.view().census(game.state()).contains(&("MovingWalker", 1));
    game.run_until(60, |game| is_walking(game)).run_until(600, |game| !is_walking(game));
    assert!(!game.sounds.contains(&RATTLE));
    assert!(game.run(30).sounds.contains(&RATTLE));
}

#[test]
fn the_odds_map_of_classic_starts_from_its_known_chance() {
    let mut game = Harness::playing(Homeward::default(), "classic", 1);
    assert!(!game.run(2).shows("17%"));
    game.press(Key::M).settle().assert_shows("29%").assert_shows("17%");
}

#[test]
fn the_review_tells_luck_from_choice() {
    let mut lucks = Vec::new();
    for seed in 0..6 {
        let mut game = doorstep(seed);
        game.run(2).press(Key::Digit3);
        finish(&mut game).click_on("Review").settle().assert_shows("3 was better (−50)");
        let luck = if game.state().winner().is_some() { "+50" } else { "Other dice" };
        game.assert_shows(luck);
        lucks.push(luck);
    }
    assert!(lucks.contains(&"+50") && lucks.contains(&"Other dice"));
}

#[test]
fn journey_remembers_stars_and_a_level_half_played() {
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("Journey").settle().assert_shows("★ 0 / 45").click_on("Play").settle();
    finish(&mut game).assert_shows("★★★").click_on("Next level").settle().assert_shows("2 · The Doorstep");
    game.press(Key::Down);
    take_turn(&mut game);
    assert_eq!(game.state().cell(Seat(0)), Some(1));

    let files = game.exit();
    let mut game = reopen(files.clone());
    game.click_on("Continue · Journey").settle().assert_shows("2 · The Doorstep");
    assert_eq!(game.state().cell(Seat(0)), Some(1));
    let mut game = reopen(files);
    game.click_on("Journey").settle().assert_shows("★ 3 / 45").click_on("Continue").settle();
    assert_eq!(game.state().cell(Seat(0)), Some(1));
}

#[test]
fn a_half_played_level_outlasts_watching_or_choosing_an_earlier_one() {
    let saves = |game: &Game| {
        let files = game.files.contents.iter().filter(|(path, _)| path.starts_with("homeward/saves/"));
        Vec::from_iter(files.map(|(path, bytes)| (path.clone(), bytes.clone())))
    };
    let mut game = Harness::playing(Homeward::default(), "journey", 1);
    finish(game.run(2)).click_on("Next level").settle().press(Key::Down);
    take_turn(&mut game);
    let mut game = reopen(game.exit());
    let half_played = saves(game.run(20));
    assert_eq!(half_played.len(), 1);

    game.click_on("Records").run(20).click_on("▶ Watch").run_until(20_000, |game| game.state().is_over());
    assert_eq!(game.state().setup.level(), Some(0));
    game.press(Key::Escape).run(20).press(Key::Escape).run(20);
    assert_eq!(saves(&game), half_played);

    game.click_on("15 levels of choices").run(20).assert_shows("2 · The Doorstep");
    let first_stone = vec2(125.0, 604.0);
    game.click(first_stone).run(30).assert_shows("1 · First Steps").click(first_stone).run(20);
    assert_eq!(saves(game.assert_shows("You have an unfinished match")), half_played);

    game.click_on("Give up and start new").run(20);
    assert_eq!(game.state().setup.level(), Some(0));
    assert_ne!(saves(&game), half_played);
}

#[test]
fn following_hints_earns_two_stars_but_not_three() {
    let mut game = Harness::playing(Homeward::default(), "journey", 1);
    finish(game.run(2)).click_on("Next level").settle();
    game.run_until(100, |game| {
        if game.state().is_over() {
            game.settle().press(Key::Enter).settle();
        }
        take_turn(game.press(Key::H).run(2));
        game.state().winner().is_some()
    });
    game.settle().assert_shows("★★☆");
}

#[test]
fn people_and_bots_share_a_race() {
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("Race").settle();
    super::family::add_third_walker(&mut game).click_on("Start the race").settle();
    game.assert_shows("Pip").assert_shows("Rabbit").assert_shows("Bear");
    finish(&mut game).assert_shows("is home first");
    assert!((0..3).all(|seat| game.state().rolls(Seat(seat)) > 2));
    game.click_on("Review").settle().assert_shows("estimated");
}

#[test]
fn a_board_too_long_for_the_screen_turns_its_pages() {
    let spares = vec![(vec![100], 9)];
    let sketch = Sketch { home: 900, finish: "exact", cells: Default::default(), rolls: None, spares };
    let board = Board::parse(sketch.file().as_bytes()).unwrap();
    let mut game = Harness::playing(Homeward::with_board(board), "custom", 1);
    game.run(2).press(Key::M).settle().assert_shows("100%");
    for _ in 0..9 {
        take_turn(game.press(Key::Digit2));
    }
    game.settle().assert_shows("Home!");
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, mode) in (0..).zip(Homeward::MODES) {
        let language = Language::BUILT_IN[seed as usize % 2];
        Harness::launch(Homeward::default(), MemoryFiles::default(), |launch| {
            launch.mode = Some((*mode).to_owned());
            launch.language = Some(language);
            launch.seed = Some(seed);
        })
        .resize(320, 180)
        .monkey(seed, 1200);
    }
    for (seed, mode) in [(0, "Race"), (1, "Race"), (2, "Journey")] {
        Harness::at_title(Homeward::default()).click_on(mode).resize(320, 180).monkey(seed, 600);
    }
    for seed in 0..3 {
        Harness::at_title(Homeward::default()).click_on("Workshop").resize(320, 180).monkey(seed, 1500);
    }
}
