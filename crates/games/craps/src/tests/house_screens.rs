//! Choosing a house, and playing at its table.

use parlor_engine::{App, Key, Language, MemoryFiles, Texts, View};
use parlor_harness::Harness;

use super::house::house;
use super::screens::start;
use crate::rules::{Bet, House, Number, Table, Working};
use crate::view::{Craps, tab_and_spot_in};

type Game = Harness<App<Craps>>;

const SIX: Bet = Bet::Place(Number::Six);
const EVERY_RULE: [&str; 6] =
    ["house-game", "house-odds", "house-field", "house-commission", "house-minimum", "house-maximum"];

fn table(game: &Game) -> &Table {
    game.state().table().unwrap()
}

fn spot(game: &Game, bet: Bet) -> parlor_engine::Vec2 {
    tab_and_spot_in(table(game).house(), bet, game.runner.layout())[1]
}

fn click(game: &mut Game, bet: Bet) -> &mut Game {
    let at = spot(game, bet);
    game.click(at)
}

fn point_at(game: &mut Game, bet: Bet) -> &mut Game {
    let at = spot(game, bet);
    game.point_at(at)
}

fn tap(game: &mut Game, bet: Bet) -> &mut Game {
    let [tab, spot] = tab_and_spot_in(table(game).house(), bet, game.runner.layout());
    game.tap(tab).tap(spot)
}

fn make(game: &mut Game, bet: Bet) -> &mut Game {
    let at = spot(game, bet);
    tap(game, bet).tap(at).settle()
}

/// Takes the next choice of each of `rules`.
fn change(game: &mut Game, language: Language, rules: &[&str]) {
    let texts = Texts::new(Craps::MESSAGES, language);
    game.press(Key::H).settle();
    for rule in rules {
        game.click_on(&texts.get(rule));
    }
    game.press(Key::Escape).settle();
}

fn casino(rules: &[&str]) -> Game {
    let mut game = start("casino", 2, Language::ENGLISH, MemoryFiles::default());
    change(&mut game, Language::ENGLISH, rules);
    game
}

fn roll_to_a_point(game: &mut Game) {
    while table(game).point().is_none() {
        game.press(Key::R).settle();
    }
}

#[test]
fn the_house_is_chosen_beside_its_edges_and_remembered() {
    let mut game = casino(&[]);
    game.click_on("HOUSE RULES  ·  3-4-5× ODDS").settle().assert_shows("1.414%").assert_shows("0.374%");
    game.click_on("Most odds")
        .click_on("Most odds")
        .assert_shows("Pass with 10× odds")
        .assert_shows("0.184%");
    game.click_on("Game").assert_shows("5.382%").press(Key::Escape).settle();
    assert_eq!(table(&game).house(), house("odds 10;crapless true"));
    game.assert_shows("10× ODDS");
    assert!(!game.shows("DON’T"));
    parlor_harness::assert_deterministic(game.current_match());
    roll_to_a_point(&mut game);
    let mut game = start("casino", 3, Language::ENGLISH, game.exit());
    game.run(20).click_on("Give up and start new");
    assert_eq!(table(game.settle()).house(), house("odds 10;crapless true"));
    game.press(Key::H).settle().click_on("Usual rules").press(Key::H).settle();
    assert_eq!(table(&game).house(), House::USUAL);
}

#[test]
fn a_new_house_waits_for_a_bare_table() {
    let mut game = casino(&[]);
    roll_to_a_point(click(&mut game, SIX));
    change(&mut game, Language::ENGLISH, &["house-game"]);
    assert_eq!(table(game.assert_shows("ONCE THE TABLE IS BARE")).house(), House::USUAL);
    let worth = table(&game).worth();
    game.press(Key::C).settle();
    assert_eq!(
        (table(&game).house().crapless, table(&game).point(), table(&game).rack()),
        (true, None, worth)
    );
}

#[test]
fn the_card_follows_the_house() {
    let mut game = casino(&EVERY_RULE);
    point_at(&mut game, Bet::Pass).assert_shows("5.382%").assert_shows("any other total is the point");
    point_at(&mut game, Bet::Field).assert_shows("2.778%").assert_shows("12 triple");
    point_at(&mut game, Bet::Place(Number::Two)).assert_shows("Pays 11:2").assert_shows("7.143%");
    point_at(&mut game, Bet::PassOdds).assert_shows("up to 5×");
    click(&mut game, Bet::Buy(Number::Four));
    click(&mut game, Bet::Buy(Number::Four))
        .run(2)
        .assert_shows("1.667%")
        .assert_shows("Your 20 would win 39");
    point_at(&mut game, Bet::Fire).assert_shows("of the ten");
}

#[test]
fn a_chip_is_brought_within_the_limits() {
    let mut game = casino(&["house-minimum", "house-maximum"]);
    click(game.press(Key::Q).press(Key::Q), Bet::Field);
    click(&mut game, Bet::Horn);
    assert_eq!(table(&game).bets().collect::<Vec<_>>(), [(Bet::Field, 5), (Bet::Horn, 1)]);
    click(game.click_on("500"), Bet::Field);
    assert_eq!(table(&game).stake(Bet::Field), 100);
    click(&mut game, Bet::Field).run(10).assert_shows("maximum is 100");
}

#[test]
fn a_bet_is_called_by_key_and_by_tool() {
    let mut game = casino(&[]);
    assert_eq!(table(click(&mut game, SIX).press(Key::O)).working(SIX), Working::On);
    assert_eq!(table(game.run(2).assert_shows("wins on 6").press(Key::O)).working(SIX), Working::Off);
    roll_to_a_point(&mut game);
    assert_eq!(table(&game).working(SIX), Working::Off, "the call lasts");
    point_at(&mut game, SIX).run(2).press(Key::O);
    let [put, odds] = [Bet::Put(Number::Five), Bet::PutOdds(Number::Five)];
    for bet in [put, odds, Bet::Field] {
        assert_eq!(table(click(&mut game, bet)).stake(bet), 10);
    }
    for _ in 0..4 {
        game.press(Key::E);
    }
    click(&mut game, SIX).run(2).assert_shows("rests until you call it on");
    assert_eq!(table(&game).working(SIX), Working::Off);
    click(&mut game, Bet::Field).run(10).assert_shows("always works");
}

#[test]
fn another_house_fits_a_phone_and_takes_every_bet() {
    for (&language, (width, height)) in
        Language::BUILT_IN.iter().flat_map(|language| [(language, (390, 844)), (language, (844, 390))])
    {
        let texts = Texts::new(Craps::MESSAGES, language);
        let mut game = start("casino", 2, language, MemoryFiles::default());
        game.on_phone(width, height).settle().tap_on(&texts.get("house-rules").to_uppercase()).settle();
        for rule in EVERY_RULE {
            assert_eq!(game.tap_on_message(rule).phone_faults(), [""; 0], "{rule} {width}");
        }
        game.press(Key::Escape).settle();
        while table(&game).point().is_none() {
            make(&mut game, Bet::Pass).tap_on_message("roll").settle();
        }
        let mut by_the_rules = table(&game).clone();
        let on = |n| [Bet::Put(n), Bet::PutOdds(n), Bet::Place(n), Bet::Buy(n), Bet::Lay(n)];
        let others = [Bet::PassOdds, Bet::Come, Bet::Field, Bet::BigEight];
        for bet in [Number::Three, Number::Twelve].into_iter().flat_map(on).chain(others) {
            assert_eq!(tap(&mut game, bet).phone_faults(), [""; 0], "{bet} {width}");
            by_the_rules.bet(bet, 10).unwrap();
            assert_eq!(make(&mut game, bet).phone_faults(), [""; 0], "{bet} {width}");
        }
        by_the_rules.call(Bet::BigEight, Working::Off).unwrap();
        assert_eq!(game.tap_on_message("call-off").settle().phone_faults(), [""; 0]);
        assert_eq!(table(&game), &by_the_rules);
        assert_eq!(tap(&mut game, Bet::Fire).phone_faults(), [""; 0]);
    }
}
