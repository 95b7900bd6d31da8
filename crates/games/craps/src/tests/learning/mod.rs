//! Lessons, drills, a night out and the lab, as a player meets them.

mod lab;
mod lessons;
mod night;

use parlor_engine::{App, DroppedFile, Key, Language, MemoryFiles, Rng, Stage, Vec2};
use parlor_harness::Harness;

use crate::lab::cuts::Cuts;
use crate::lab::design::{Design, Moment, Progression};
use crate::lab::trial::{SEED, Trial, VISITS};
use crate::lab::visits::Visits;
use crate::rules::{Bet, Chips, Mode, Number};
use crate::view::course::{LESSONS, Step};
use crate::view::question::{Kind, Question, table_on};
use crate::view::{Craps, Progress, answer_button, chip_in_tray, tab_and_spot};
use crate::{Plan, Strategy};

type Game = Harness<App<Craps>>;

const DESKTOP: (u32, u32) = (1280, 720);
const UPRIGHT: (u32, u32) = (390, 844);
const SIX: Bet = Bet::Place(Number::Six);

fn enter(way: &str, language: Language, screen: (u32, u32), files: MemoryFiles) -> Game {
    let mut game = Harness::launch(Craps::default(), files, |launch| launch.language = Some(language));
    if screen != DESKTOP {
        game.on_phone(screen.0, screen.1);
    }
    choose(game.run(2), "learn");
    choose(&mut game, way);
    game
}

fn on_desktop(way: &str, files: MemoryFiles) -> Game {
    enter(way, Language::ENGLISH, DESKTOP, files)
}

fn progress(game: &Game) -> &Progress {
    &game.game().session().profile.learning
}

fn press(game: &mut Game, at: Vec2) -> &mut Game {
    if Stage::is_phone(game.runner.layout()) { game.tap(at) } else { game.click(at) }
}

fn message(game: &Game, key: &str) -> String {
    game.game().session().texts.get(key).into_owned()
}

/// Presses the button that has a message, and lets the next screen come in.
fn choose<'a>(game: &'a mut Game, key: &str) -> &'a mut Game {
    let text = message(game, key);
    let at = game.find(&text).unwrap_or_else(|| panic!("no {text} in {:?}", game.text())).center();
    press(game, at).run(35)
}

/// Adds `chips` to a bet that a tap needs not pick first.
fn add(game: &mut Game, bet: Bet, mut chips: Chips) -> &mut Game {
    let stage = game.runner.layout();
    for (index, chip) in [1, 5, 10, 25].into_iter().enumerate().rev() {
        while chips >= chip {
            press(press(game, chip_in_tray(index, stage)), tab_and_spot(bet, stage)[1]);
            chips -= chip;
        }
    }
    game.settle()
}

/// Makes a bet where any may be made.
fn make(game: &mut Game, bet: Bet, chips: Chips) -> &mut Game {
    let stage = game.runner.layout();
    if Stage::is_phone(stage) {
        let [tab, spot] = tab_and_spot(bet, stage);
        game.tap(tab).tap(spot);
    }
    add(game, bet, chips)
}

/// Does the steps of a lesson, and calls `look` on each and on the free play.
fn take_lesson(game: &mut Game, index: usize, look: &mut dyn FnMut(&mut Game)) {
    let mut last = None;
    for (number, &step) in LESSONS[index].steps.iter().enumerate() {
        look(game.assert_shows(&format!("{}/{}", number + 1, LESSONS[index].steps.len())));
        let stage = game.runner.layout();
        match step {
            Step::Read(_) => choose(game, "lesson-go-on"),
            Step::Roll(..) => choose(game, "roll"),
            // A place bet is still up after its win.
            Step::Stake(SIX, stake) => add(game, SIX, stake - last.replace(stake).unwrap_or(0)),
            Step::Stake(bet, stake) => add(game, bet, stake),
            Step::TakeDown(_) if Stage::is_phone(stage) => choose(game, "take-down"),
            Step::TakeDown(bet) => game.right_click(tab_and_spot(bet, stage)[1]),
        }
        .settle();
    }
    let free = message(game, "lesson-free");
    look(game.assert_shows(&free));
}

fn answer(game: &mut Game, index: usize) -> &mut Game {
    press(game, answer_button(index, game.runner.layout())).settle()
}

fn wait_for_visits(game: &mut Game) -> &mut Game {
    game.run(5).settle()
}

/// From the list of systems.
fn build_molly(game: &mut Game, look: &mut dyn FnMut(&mut Game)) {
    look(make(choose(game, "lab-build"), Bet::Pass, 10));
    make(choose(game, "lesson-go-on"), Bet::PassOdds, 50);
    look(make(game, Bet::Come, 10));
    choose(game, "lesson-go-on");
    for (label, presses) in [("build-come-bets", 1), ("build-come-odds", 3)] {
        for _ in 0..presses {
            choose(game, label);
        }
    }
    look(game);
    choose(game, "build-save").settle();
}

#[test]
fn a_stored_profile_of_version_2_and_a_built_system_open() {
    let mut files = MemoryFiles::default();
    for (name, sample) in
        [("craps/profile.jsonl", "profile.jsonl"), ("craps/strategies/My system.toml", "built.toml")]
    {
        let path = format!("../../../tests/stored/learning/{sample}");
        files.contents.insert(name.to_owned(), std::fs::read(path).unwrap());
    }
    assert!(Design::from_toml(&files.contents["craps/strategies/My system.toml"]).is_some());
    let mut game = on_desktop("lab", files);
    let Progress { lessons, night, nights, .. } = progress(game.assert_shows("My system"));
    assert_eq!((lessons.len(), nights.count, nights.cost, nights.luck), (1, 1, 70, 2070));
    assert_eq!(night.as_ref().unwrap().resume().unwrap().table().worth(), 280);
}

/// Calls `look` on each screen.
fn tour(language: Language, screen: (u32, u32), look: &mut dyn FnMut(&mut Game)) {
    let mut game = enter("lessons", language, screen, MemoryFiles::default());
    look(&mut game);
    for (index, lesson) in LESSONS.iter().enumerate() {
        take_lesson(choose(&mut game, &format!("lesson-{}", lesson.name)), index, look);
        choose(&mut game, "drill");
        for question in 0..if index == 2 { 6 } else { 2 } {
            look(answer(&mut game, question % 4));
            look(choose(&mut game, "lesson-go-on"));
        }
        game.press(Key::Escape).settle();
    }
    look(&mut game);
    look(game.press(Key::Escape).settle());

    for night in 0..2 {
        look(choose(&mut game, "night"));
        look(choose(&mut game, "night-start"));
        for bet in [Bet::Pass, Bet::Field, SIX, Bet::AnySeven, Bet::Horn] {
            make(&mut game, bet, 10 + night);
            look(choose(&mut game, "roll").settle());
        }
        look(choose(&mut game, "night-leave"));
        look(game.press(Key::Enter).settle());
        choose(&mut game, "done").press(Key::Escape).settle();
    }

    look(wait_for_visits(choose(&mut game, "lab")));
    look(choose(&mut game, "system-pass"));
    build_molly(&mut game, look);
    look(&mut game);
    look(wait_for_visits(choose(&mut game, "lab-compare")));
    look(choose(choose(&mut game, "lab-watch"), "watch-step").settle());
}

#[test]
fn every_screen_fits_a_phone() {
    for &language in Language::BUILT_IN {
        tour(language, UPRIGHT, &mut |game| _ = game.assert_fits_phone());
    }
}

#[test]
fn chinese_has_no_spaces_inside_a_sentence() {
    let is_chinese = |character: char| character >= '\u{3000}';
    // The felt breaks this one into lines at its space.
    for line in parlor_assets::CRAPS.zh.lines().filter(|line| !line.starts_with("felt-dont-come")) {
        let text = line.split_once(" = ").map_or(line, |parts| parts.1).trim();
        let text = text.split_once("] ").map_or(text, |parts| parts.1);
        let characters: Vec<char> = text.chars().collect();
        let is_gap = |three: &[char]| {
            three[1] == ' '
                && (is_chinese(three[0]) || is_chinese(three[2]))
                && !three.iter().step_by(2).any(|&mark| " ·✓✗→".contains(mark))
        };
        assert!(!characters.windows(3).any(is_gap), "{line}");
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, way) in [(1, "lessons"), (2, "night"), (3, "lab")] {
        on_desktop(way, MemoryFiles::default()).resize(320, 180).monkey(seed, 400);
    }
}
