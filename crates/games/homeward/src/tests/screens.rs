//! What Homeward's own screens look like.

use parlor_engine::{Key, vec2};
use parlor_harness::Harness;

use super::Game;
use super::play::{finish, take_turn};
use crate::view::Homeward;

fn check(game: &mut Game, name: &str) {
    game.resize(640, 360).assert_looks_like(format!("tests/screens/{name}.png"));
}

#[test]
fn the_title_and_classic() {
    Harness::at_title(Homeward::default()).run(200).screenshot();
    let mut game = Harness::playing(Homeward::default(), "classic", 1);
    take_turn(game.run(2));
    check(game.settle(), "classic");
}

#[test]
fn journey_with_its_result_and_review() {
    let mut game = Harness::playing(Homeward::default(), "journey", 1);
    check(finish(game.run(2)), "result");
    game.click_on("Next level").settle().point_at(vec2(0.0, 0.0));
    take_turn(&mut game);
    check(game.press(Key::H).press(Key::M).settle(), "journey");
    check(finish(&mut game).click_on("Review").settle(), "review");
    let mut game = super::reopen(game.exit());
    game.click_on("简体中文").run(2).click_on("旅程").point_at(vec2(0.0, 0.0));
    check(game.settle(), "map-zh");
}

#[test]
fn a_race_and_its_sheet() {
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("Race").settle().click_on("Join in").settle().click_on("No head start").click_on("Bumping");
    check(game.settle(), "race-sheet");
    game.click_on("Start the race").settle();
    for _ in 0..4 {
        take_turn(game.settle());
    }
    check(game.settle(), "race");
    check(finish(&mut game), "podium");
}

#[test]
fn the_workshop_and_its_picker() {
    let mut game = Harness::at_title(Homeward::default());
    let row = game.click_on("Workshop").run(30).click_on("Open").run(30).find("The Orchard").unwrap();
    check(game.point_at(row.center()).run(30), "picker");
    game.click_on("The Orchard").click_on("Open").run(60).point_at(vec2(960.0, 535.0));
    check(game.run(30), "editor");
    let mut game = Harness::at_title(Homeward::default());
    game.click_on("简体中文").run(2).click_on("工坊").run(30).click_on("添加骰子").run(2).click_on("胜率图");
    game.run(60).screenshot();
}
