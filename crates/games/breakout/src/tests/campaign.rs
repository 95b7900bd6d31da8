//! The campaign, as a player goes through it.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::sealed::{self, Format};
use parlor_engine::figures::grouped;
use parlor_engine::{Bot, Decision, Event, Key, Language, MemoryFiles, Rng, Rules, Seat, View, vec2};
use parlor_harness::Harness;

use super::{Game, at_title, click};
use crate::bot::AimingBot;
use crate::rules::{Action, Difficulty, Route};
use crate::view::Breakout;
use crate::worlds::Mission;

fn at_map(files: MemoryFiles, language: Language) -> Game {
    let mut game = at_title(Breakout::default(), files, language);
    click(&mut game, "mode-arcade");
    game
}

/// A profile as the first release wrote it.
fn having_cleared(levels: &[usize]) -> MemoryFiles {
    let profile = BTreeMap::from([("cleared", BTreeMap::from([("Parlor", levels)]))]);
    let profile = sealed::write(Format { name: "parlor-profile", version: 1 }, &profile).unwrap();
    let mut files = MemoryFiles::default();
    files.contents.insert("breakout/profile.jsonl".into(), profile);
    files
}

fn watching(index: usize, language: Language) -> Game {
    let route = Route { missions: Vec::from_iter(Mission::all().nth(index)), difficulty: Difficulty::Medium };
    Harness::launch(Breakout::on_route(route), MemoryFiles::default(), |launch| {
        launch.mode = Some("campaign".into());
        launch.seed = Some(3);
        launch.language = Some(language);
        launch.autoplay = true;
    })
}

/// Points and clicks as the bot would, until the result shows.
fn play_out(game: &mut Game) {
    let mut bot = AimingBot::default();
    let mut rng = Rng::new(1);
    game.run_until(30_000, |game| {
        match bot.decide(game.state(), Seat(0), &mut rng) {
            Decision::Act(Action::Glide(x)) => {
                game.send(Event::PointerMoved(vec2(160.0 + 1.5 * f32::from(x), 600.0)))
            }
            Decision::Act(_) => game.press(Key::Space),
            _ => game,
        };
        game.state().is_over()
    });
    game.run(120);
}

fn at_first_boss(language: Language) -> Game {
    let mut game = at_map(having_cleared(&[0, 1, 2, 3, 5, 8]), language);
    click(&mut game, "play");
    game
}

#[test]
fn a_beaten_boss_earns_a_medal_that_is_kept_and_opens_the_next_world() {
    let mut game = at_first_boss(Language::ENGLISH);
    play_out(&mut game);
    let best = format!("Gold · best {}", grouped(game.state().court().score));
    game.assert_shows("Tide Bay is yours!").assert_shows("No life lost, and");
    game.click_on("Try again").run(20).assert_shows("Captain Pinch");
    game.point_at(vec2(0.0, 600.0))
        .run_until(30_000, |game| game.press(Key::Space).state().is_over())
        .run(120);
    game.assert_shows("more hits in it").click_on("Map").run(20).assert_shows(&best);

    let mut game = at_map(game.exit(), Language::ENGLISH);
    let session = game.game().session();
    assert_eq!(Breakout::summary(&session.profile, &session.texts).unwrap(), "7 of 28 levels · 1 gold");
    game.assert_shows("2-1  Toadstool").click_on("Tide Bay  7/7").run(30).assert_shows(&best);
    game.resize(640, 360).assert_looks_like("tests/screens/map.png");
    game.resize(1280, 720).click_on("★★★ Hard").run(3).assert_shows("No medal yet");
}

#[test]
fn the_result_leads_on_and_fits_a_phone() {
    for (&language, (width, height)) in Language::BUILT_IN.iter().zip([(844, 390), (390, 844)]) {
        let mut game = at_first_boss(language);
        play_out(&mut game);
        game.on_phone(width, height).run(300).assert_fits_phone().tap_on_message("next-world").run(20);
        assert_eq!(game.state().court().mission(), Mission::all().nth(7));
        game.assert_fits_phone();
    }
}

#[test]
fn a_daily_challenge_is_a_level_and_a_boss_and_earns_no_place_on_the_map() {
    let routes = (0..30).map(|day| format!("{:?}", Breakout::DAILY.unwrap()(&mut Rng::new(day))));
    assert!(BTreeSet::from_iter(routes).len() > 20);
    let mut game = Harness::playing(Breakout::default(), "daily", 20_270_101);
    play_out(game.assert_shows("1 / 2"));
    assert!(game.state().court().is_won() && game.state().court().boss().is_some() && !game.shows("Map"));
    at_map(game.exit(), Language::ENGLISH).assert_shows("1-1  Rainbow").assert_shows("Tide Bay  0/7");
}

#[test]
fn a_boss_in_its_last_phase() {
    let mut game = watching(27, Language::ENGLISH);
    game.run_until(30_000, |game| game.state().court().boss().unwrap().phase() == 2).run(100);
    game.resize(640, 360).assert_looks_like("tests/screens/boss.png");
}

#[test]
fn a_new_player_starts_at_the_first_level_and_cannot_play_a_later_one() {
    let mut game = at_map(MemoryFiles::default(), Language::ENGLISH);
    game.assert_shows("1-1  Rainbow")
        .click_on("Deep Sky  0/7")
        .run(30)
        .assert_shows("Finish the level before");
    game.click_on("Play")
        .run(20)
        .click_on("Tide Bay  0/7")
        .run(30)
        .click_on("★★★ Hard")
        .run(3)
        .click_on("Play")
        .run(20);
    let route = &game.state().court().tour.as_ref().unwrap().route;
    assert_eq!((&route.missions[..], route.difficulty), (&[Mission::FIRST][..], Difficulty::Hard));
}

#[test]
fn what_the_first_release_reached_stays_open() {
    // Level 7 of the set, which was reached, is now the first of the last world.
    let mut game = at_map(having_cleared(&[0, 1, 2, 3, 5]), Language::ENGLISH);
    game.assert_shows("Tide Bay  5/7").assert_shows("1-5  Jellyfish").assert_shows("No medal yet");
    game.click_on("Deep Sky  0/7").run(30).assert_shows("Finish the level before");
    game.click_on("Firefly Wood  0/7").run(30).assert_shows("2-1  Toadstool").assert_shows("No medal yet");
    game.click_on("Ember Forge  0/7")
        .run(30)
        .click_on("Play")
        .run(20)
        .assert_shows("Fuse")
        .assert_shows("4-1");
}

#[test]
fn a_run_that_the_first_release_saved_outlasts_a_match_of_the_campaign() {
    let mut files = having_cleared(&[0]);
    let save = include_bytes!("../../tests/logs/arcade-1.replay");
    files.contents.insert("breakout/saves/001798200550-000001-0e9fc8b8.save".into(), save.to_vec());
    let mut game = at_title(Breakout::default(), files, Language::ENGLISH);
    game.run(3).click_on("Worlds and bosses").run(20).click_on("Play").run(20).assert_shows("Sweetheart");
    game.press(Key::Space).run(30);
    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    game.run(3).click_on("Continue · Arcade").run(20).assert_shows("Sampler");
    assert_eq!(game.current_match().ticks(), 1240);
}

#[test]
fn a_boss_fight_resumes_where_it_was_left() {
    let mut game = at_map(having_cleared(&[0, 1, 2, 3, 5, 8]), Language::ENGLISH);
    game.press(Key::Enter).run(20).assert_shows("Only his belly is soft").press(Key::Space).run(90);
    let hash = game.press(Key::Escape).run(20).current_match().state_hash();
    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    game.run(3).assert_shows("Tide Bay · Captain Pinch").press(Key::Enter).run(20);
    assert_eq!(game.current_match().state_hash(), hash);
}

#[test]
fn every_world_and_boss_fits_a_phone() {
    for (&language, (width, height)) in Language::BUILT_IN.iter().zip([(390, 844), (844, 390)]) {
        let mut game = at_map(having_cleared(&[0, 23]), language);
        game.on_phone(width, height).run(5);
        for world in ["world-wood", "world-sky", "world-forge", "world-bay"] {
            let name = game.game().session().texts.get(world).into_owned();
            let tab = game.text().into_iter().find(|text| text.starts_with(&name)).unwrap();
            game.tap_on(&tab).run(30).assert_fits_phone();
        }
        for boss in [6, 13, 20, 27] {
            let mut game = watching(boss, language);
            game.on_phone(width, height).run(300).assert_fits_phone();
            assert!(!game.state().is_over());
        }
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..3 {
        let mut game = at_map(having_cleared(&[0, 1, 2, 3, 5, 8, 23]), Language::BUILT_IN[seed % 2]);
        if seed == 2 {
            click(game.on_phone(390, 844), "play");
        }
        game.monkey(seed as u64, 400);
    }
    let mut game = at_first_boss(Language::ENGLISH);
    play_out(&mut game);
    game.monkey(3, 300);
}
