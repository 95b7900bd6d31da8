//! The game as a player meets it.

use parlor_engine::{App, Key, Language, MemoryFiles, Rules, Vec2, View, vec2};
use parlor_harness::{Harness, assert_messages_complete_in};

use crate::rules::{Bet, Mode, Number, Table};
use crate::view::Craps;

type Game = Harness<App<Craps>>;

const PASS: Vec2 = vec2(300.0, 500.0);
const PASS_ODDS: Vec2 = vec2(700.0, 550.0);
const COME: Vec2 = vec2(600.0, 310.0);
const FIELD: Vec2 = vec2(560.0, 400.0);
const SIX: Vec2 = vec2(482.0, 182.0);
const TAKE_DOWN_TOOL: Vec2 = vec2(1052.0, 630.0);

pub(super) fn start(mode: &str, seed: u64, language: Language, files: MemoryFiles) -> Game {
    Harness::launch(Craps::default(), files, |launch| {
        launch.mode = Some(mode.to_owned());
        launch.seed = Some(seed);
        launch.language = Some(language);
    })
}

fn playing(mode: &str, seed: u64) -> Game {
    Harness::playing(Craps::default(), mode, seed)
}

fn table(game: &Game) -> &Table {
    game.state().table().unwrap()
}

/// Rolls, and skips the throw.
fn roll(game: &mut Game) -> &mut Game {
    game.press(Key::R).press(Key::R).settle()
}

fn roll_to_a_point(game: &mut Game) {
    while table(game).point().is_none() {
        if table(game).stake(Bet::Pass) == 0 {
            game.click(PASS);
        }
        roll(game);
    }
}

#[test]
fn every_message_is_in_both_languages() {
    assert_messages_complete_in(Craps::MESSAGES, &parlor_engine::Font::from_static(Craps::FONTS[0]).unwrap());
}

#[test]
fn the_main_button_leads_through_a_classic_round() {
    let mut game = playing("classic", 3);
    let mut second_rolls = 0;
    for _ in 0..4 {
        let before = game.state().rack();
        game.click_on("Roll").settle();
        if game.find("Roll again").is_some() {
            second_rolls += 1;
            assert_eq!(game.state().rack(), before - 20);
            game.assert_shows("is noted").click_on("Roll again").settle();
        }
        let has_won = game.shows("You win 45!");
        assert!(has_won != game.shows("You lose 20."));
        assert_eq!(game.state().rack(), if has_won { before + 45 } else { before - 20 });
        game.click_on("New round").settle();
    }
    assert!(second_rolls > 0);
}

#[test]
fn chips_stake_and_log_last_between_runs() {
    let mut game = playing("classic", 3);
    game.press(Key::E);
    while game.find("New round").is_none() {
        roll(&mut game);
    }
    let rack = game.state().rack();
    assert!([960, 1090].contains(&rack));
    let mut game = start("classic", 4, Language::ENGLISH, game.exit());
    assert_eq!(game.state().rack(), rack);
    game.run(2).assert_shows("+90").assert_shows(if rack == 960 { "Lost 40" } else { "Won 90" });
    game.assert_shows(if rack == 960 { "1 lost" } else { "1 won" });
}

#[test]
fn running_out_of_chips_offers_a_fresh_start() {
    let mut game = playing("classic", 1);
    while !game.state().is_over() {
        for _ in 0..20 {
            game.press(Key::E);
        }
        roll(&mut game);
    }
    check(game.settle().assert_shows("Out of chips"), "result");
    game.click_on("Fresh start").settle();
    assert_eq!(game.state().rack(), 1000);
    roll(&mut game);
    assert_eq!(game.game().session().profile.of(Mode::Classic).chips, game.state().rack());
}

#[test]
fn the_mouse_alone_places_and_takes_down() {
    let mut game = playing("casino", 1);
    game.click(PASS).click(PASS).click(SIX).click(FIELD);
    let six = Bet::Place(Number::Six);
    assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::Pass, 20), (six, 10), (Bet::Field, 10)]);
    game.right_click(FIELD).click(TAKE_DOWN_TOOL).click(SIX);
    assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::Pass, 20)]);
    assert_eq!(table(game.click_on("Clear")).rack(), 1000);
}

#[test]
fn the_keyboard_alone_reaches_and_explains_every_bet() {
    for &language in Language::BUILT_IN {
        let mut game = start("casino", 1, language, MemoryFiles::default());
        game.resize(320, 180).press(Key::Q).press(Key::Q);
        let is_priced = |lines: Vec<String>| lines.iter().any(|line| line.ends_with('%'));
        while is_priced(game.press(Key::Tab).text()) {
            game.press(Key::Enter);
        }
        let mut by_the_rules = Table::new(1000).unwrap();
        for &bet in Bet::EVERY {
            by_the_rules.bet(bet, 1).ok();
        }
        assert_eq!(table(&game), &by_the_rules);
    }
}

#[test]
fn a_refused_bet_says_why() {
    let mut game = playing("casino", 1);
    game.click(COME).point_at(vec2(640.0, 30.0)).run(10).assert_shows("only while a point is on");
    roll_to_a_point(&mut game);
    game.right_click(PASS).run(10).assert_shows("stays until it wins or loses");
    // A chip too large for the odds is cut to their limit, and only the next is refused.
    game.press(Key::E).press(Key::E).click(PASS_ODDS);
    let odds = table(&game).stake(Bet::PassOdds);
    assert!([30, 40, 50].contains(&odds));
    game.click(PASS_ODDS).run(10).assert_shows(&format!("{odds} at most"));
}

#[test]
fn pointing_at_a_bet_teaches_it() {
    let mut game = playing("casino", 1);
    game.point_at(PASS);
    for text in ["Pays 1:1", "wins on 7, 11", "loses on 2, 3, 12", "1.414%", "7/495"] {
        game.assert_shows(text);
    }
    game.point_at(FIELD).assert_shows("loses on 5, 6, 7, 8 ✓ wins on the rest");
    game.point_at(SIX).assert_shows("off until a point is on");
    roll_to_a_point(&mut game);
    let point = table(&game).point().unwrap();
    game.point_at(PASS).assert_shows(&format!("wins on {point}")).assert_shows("loses on 7");
}

#[test]
fn the_edge_shown_is_that_of_the_stake() {
    let mut game = playing("casino", 1);
    game.point_at(SIX).assert_shows("House edge on 10").assert_shows("4.545%");
    game.assert_shows("Pays 7:6, in full on a stake of 12");
    game.click(SIX).press(Key::Q).press(Key::Q).run(2).assert_shows("4.545%");
    game.click(SIX).click(SIX).run(2).assert_shows("House edge on 12").assert_shows("1.515%");
    game.point_at(PASS_ODDS).assert_shows("Edge before rounding").assert_shows("0.000%");
}

#[test]
fn repeat_makes_the_last_bets_again() {
    let mut game = playing("casino", 1);
    game.click_on("Repeat").run(10).assert_shows("None of your last bets");
    roll(game.click(FIELD).click(FIELD).click(SIX));
    assert_eq!(table(&game).stake(Bet::Field), 0);
    game.press(Key::B);
    assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::Place(Number::Six), 10), (Bet::Field, 20)]);
}

#[test]
fn leaving_in_mid_turn_forfeits_only_what_has_to_stay() {
    let mut game = playing("casino", 1);
    roll_to_a_point(&mut game);
    let left = table(game.click(SIX)).clone();
    let files = game.exit();
    let mut resumed = Harness::launch(Craps::default(), files, |_| {});
    assert_eq!(table(resumed.click_on("Continue · Casino")), &left);
    let mut fresh = start("casino", 2, Language::ENGLISH, resumed.exit());
    assert_eq!(fresh.run(20).click_on("Give up and start new").state().rack(), left.rack() + 10);
}

#[test]
fn the_question_before_giving_up_tells_whether_there_are_bets() {
    for (has_bet, text) in [(false, "You have no bets"), (true, "All your bets can")] {
        let mut game = playing("casino", 1);
        roll(&mut game);
        if has_bet {
            game.click(SIX);
        }
        start("casino", 2, Language::ENGLISH, game.exit()).run(20).assert_shows(text);
    }
}

#[test]
fn objects_play_their_sounds_once_and_all_but_the_dice_leave() {
    let objects = |game: &Game| game.view().census(game.state()).iter().map(|kind| kind.1).sum::<usize>();
    let mut game = playing("casino", 1);
    game.click(FIELD).click(SIX).settle().sounds.clear();
    game.press(Key::C);
    assert_eq!((objects(&game), game.sounds.len()), (2, 1), "two stacks slide back with one sound");
    game.click(COME).click(COME).run(60);
    assert_eq!(objects(&game), 1, "a remark replaces the last");
    game.click(FIELD).settle().sounds.clear();
    game.press(Key::R).settle();
    assert_eq!((objects(&game), game.sounds.len()), (2, 2), "the dice stay, after a throw and a result");
}

#[test]
fn a_watched_bot_keeps_its_chips_and_leaves_the_players_alone() {
    let mut game = Harness::launch(Craps::default(), MemoryFiles::default(), |launch| launch.autoplay = true);
    game.run_until(20_000, |game| !(955..=1045).contains(&game.state().rack()));
    assert_eq!(game.game().session().profile.of(Mode::Classic).chips, 1000);
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, mode) in [(1, "classic"), (2, "casino"), (3, "casino")] {
        playing(mode, seed).resize(320, 180).monkey(seed, 600);
    }
}

fn check(game: &mut Game, name: &str) {
    game.resize(640, 360).assert_looks_like(format!("tests/screens/{name}.png"));
}

#[test]
fn the_screens() {
    for &language in Language::BUILT_IN {
        let mut game = start("casino", 2, language, MemoryFiles::default());
        roll_to_a_point(&mut game);
        roll(game.click(PASS_ODDS).click(COME).click(SIX));
        game.click(FIELD).point_at(SIX).settle().screenshot();
        if language == Language::ENGLISH {
            check(&mut game, "casino");
        }
    }
    let mut game = playing("classic", 3);
    for _ in 0..24 {
        game.press(Key::R).settle();
    }
    check(&mut game, "classic");
    check(game.press(Key::T).settle(), "statistics");
    Harness::at_title(Craps::default()).run(420).screenshot();
}
