//! What people write, by hand or in an editor, must mean the same in every later release.

use parlor_breakout::{Breakout, LevelSet};
use parlor_craps::{Plan, Strategy, settle};
use parlor_engine::{App, Request, View};
use parlor_harness::Harness;
use parlor_homeward::{Board, Homeward};
use serde_json::{Value, json};

use crate::stored::files;

fn written(name: &str) -> Vec<u8> {
    std::fs::read(format!("stored/written/{name}")).unwrap()
}

/// At its title screen, in English, with the stored data folder.
fn open<V: View + Default>() -> Harness<App<V>> {
    let mut game = Harness::launch(V::default(), files(), |_| {});
    game.click_on("English").run(2);
    assert!(!game.requests.iter().any(|request| matches!(request, Request::Warn(_))));
    game
}

#[test]
fn a_level_set_keeps_its_names_bricks_and_bonuses() {
    let set = LevelSet::read("Everything", &written("Everything")).unwrap();
    let levels = set.levels().iter();
    let levels: Vec<_> = levels
        .map(|level| (level.name(), level.author(), level.brick_count(), level.bonus_count()))
        .collect();
    assert_eq!(
        levels,
        [("Every symbol, 第一关", "Parlor", 26, 29), ("Steps", "Parlor", 10, 0), ("", "", 3, 0)]
    );
    let text = set.to_text();
    let rows: Vec<_> = text.lines().collect();
    assert_eq!(rows[5..7], ["defghijkFGHIJK", "abcvxyz*!#@E.."]);
    assert_eq!(rows[24..27], ["012345g+-spf~b", "m*Wc><lwd?j!&}", "{............."]);
}

#[test]
fn a_board_keeps_its_odds() {
    let board = Board::parse(&written("board-every-feature.toml")).unwrap();
    let odds = board.analysis();
    assert_eq!(board.name(), "Every feature");
    assert_eq!(
        format!("{:.10} {:.10} {:.10}", odds.win, odds.rolls, odds.win_random),
        "0.8140869368 5.7232418997 0.6037933510"
    );
}

#[test]
fn a_script_keeps_its_racks() {
    let racks = settle(&written("every-bet.txt")).unwrap().racks();
    assert_eq!(racks, [10_163, 10_173, 10_087, 9977, 10_132, 10_302, 10_372, 10_432]);
}

#[test]
fn a_strategy_keeps_its_results() {
    let strategy = Strategy::from_toml(&written("every-key.toml")).unwrap();
    let report = |rolls, visits| {
        let mut plan = Plan::default();
        (plan.seed, plan.rolls, plan.visits) = (1, rolls, visits);
        serde_json::to_value(strategy.simulate(&plan, |_, _| {}).unwrap()).unwrap()
    };
    let tally =
        |report: &Value| json!([report["strategy"], report["rolls"], report["wagered"], report["net"]]);
    assert_eq!(tally(&report(Some(10_000), None)), json!(["Every key", 10_000, 257_006, 6533]));
    let visits = report(None, Some(200));
    assert_eq!(tally(&visits), json!(["Every key", 16_202, 401_662, -9348]));
    assert_eq!([&visits["reached_stop_loss"]["value"], &visits["reached_goal"]["value"]], [0.475, 0.5]);
}

#[test]
fn breakout_keeps_its_sets_progress_and_unsaved_work() {
    let mut game = open::<Breakout>();
    game.click_on("Arcade")
        .run(30)
        .click_on("Level sets")
        .run(30)
        .assert_shows("3 levels · Yours")
        .assert_shows("2. Steps");
    let (tick, third) = (game.find("✓").unwrap(), game.find("3. Untitled").unwrap());
    assert!((third.x..third.x + 200.0).contains(&tick.x), "the third level was cleared");
    game.click_on("Play").run(30).assert_shows("Everything").assert_shows("★★★ Hard").assert_shows("Lives");

    let mut game = open::<Breakout>();
    game.click_on("Level editor").run(30).assert_shows("Not saved yet").click_on("Save").run(5);
    let saved = String::from_utf8(game.files.contents["breakout/levels/MyLevels"].clone()).unwrap();
    let painted: Vec<_> = saved
        .lines()
        .enumerate()
        .filter(|(_, row)| row.starts_with('.') && row.contains(|c| c != '.'))
        .collect();
    assert_eq!(painted, [(12, "....d........."), (31, "....4.........")]);
}

#[test]
fn homeward_keeps_its_boards_and_unsaved_work() {
    let mut game = open::<Homeward>();
    game.click_on("Workshop").run(600).assert_shows("Half done").assert_shows("48.1%");
    game.click_on("Open")
        .run(30)
        .click_on("Discard")
        .run(30)
        .click_on("Every feature")
        .click_on("Open")
        .run(60);
    game.assert_shows("Every feature").assert_shows("81.4%").assert_shows("60.4%");
}
