//! The campaign, as a player goes through it.

use std::collections::BTreeMap;

use parlor_core::sealed::{self, Format};
use parlor_engine::{Key, Language, MemoryFiles, Rules};
use parlor_harness::Harness;

use super::{Game, at_title, click};
use crate::rules::{Difficulty, Route};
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
}
