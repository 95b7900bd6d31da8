//! House rules, put bets and calls.

use parlor_engine::{Match, Seat};

use super::scripts::{error, last_rack, racks, rolls};
use crate::odds::{Odds, edge_with_full_odds};
use crate::rules::{Action, Bet, Dice, House, Mode, Number, Refusal, Setup, Table, Turn, Working};

/// From rules such as `odds 10;crapless true`.
pub(super) fn house(rules: &str) -> House {
    let mut house = House::USUAL;
    for (key, value) in rules.split(';').filter_map(|rule| rule.split_once(' ')) {
        house.set(key, value).unwrap();
    }
    house
}

#[test]
fn edges_follow_the_house() {
    for (rules, bet, percent) in [
        ("crapless true", "pass", "5.382%"),
        ("crapless true", "come", "5.382%"),
        ("crapless true", "place 2", "7.143%"),
        ("crapless true", "place 11", "6.250%"),
        ("field-12 3", "field", "2.778%"),
        ("commission on-win", "buy 4", "1.667%"),
        ("commission on-win", "lay 4", "1.667%"),
        ("", "put 6", "9.091%"),
        ("", "odds put 4", "0.000%"),
    ] {
        assert_eq!(Odds::of(bet.parse().unwrap(), house(rules)).edge.percent(), percent, "{rules}: {bet}");
    }
}

#[test]
fn odds_thin_out_the_edge_of_the_line() {
    let edge = |bet, rules| edge_with_full_odds(bet, house(rules), None).percent();
    let taken =
        ["odds 1", "odds 2", "odds 3-4-5", "odds 10", "odds 100x"].map(|rules| edge(Bet::PassOdds, rules));
    assert_eq!(taken, ["0.848%", "0.606%", "0.374%", "0.184%", "0.021%"]);
    assert_eq!(["odds 2", "odds 3-4-5"].map(|rules| edge(Bet::DontPassOdds, rules)), ["0.455%", "0.273%"]);
    let rounded = edge_with_full_odds(Bet::PassOdds, house("odds 1"), Some(1));
    assert!(rounded.to_f64() > 0.05, "one chip of odds wins only one on 5, 6, 8 and 9");
}

#[test]
fn the_dont_side_lays_to_win_the_multiple() {
    let limits = |rules, flat| {
        [Number::Four, Number::Five, Number::Six].map(|n| house(rules).odds_limit(Bet::DontPassOdds, n, flat))
    };
    assert_eq!(limits("odds 10", 10), [200, 150, 120]);
    assert_eq!(limits("odds 1", 3), [6, 5, 4], "rounded up, so that the win is not short");
    assert_eq!(limits("", 7), [42; 3]);
}

#[test]
fn only_a_script_pools_its_dont_come_bets_for_their_odds() {
    let two = "bankroll 999;roll 2 2;bet dont-come 10;roll 3 3;bet dont-come 5;roll 4 4;bet odds dont-come 8";
    assert_eq!(last_rack(&format!("{two} 90;roll 3 4")), 999 + 15 + 75);
    assert!(error(&format!("{two} 91")).contains("90 chips at most"));
    let mut table = Table::new(999).unwrap();
    for (stake, face) in [(10, 2), (10, 3), (5, 4)] {
        table.bet(Bet::DontCome, stake).ok();
        table.roll(Dice::new(face, face).unwrap(), drop).unwrap();
    }
    assert_eq!(table.bet(Bet::DontComeOdds(Number::Eight), 31), Err(Refusal::BeyondOdds { limit: 30 }));
}

#[test]
fn a_call_lasts_as_long_as_its_bet_is_up() {
    let play = |lines: &str, totals: &[u8]| racks(&format!("bankroll 100;{lines}{}", rolls(totals)));
    assert_eq!(play("bet place 6 12;call on place 6", &[6, 6, 6]), [102, 116, 130]);
    assert_eq!(play("bet place 6 12;call off place 6", &[4, 6, 7, 4, 6]), [88; 5], "it outlasts a seven-out");
    assert_eq!(
        play("bet place 6 12;call off place 6;roll 2 2;roll 3 4;call on place 6", &[6]),
        [88, 88, 102]
    );
    assert_eq!(play("bet place 6 12;call on place 6;roll 3 4;bet place 6 12", &[6]), [88, 76]);
    assert_eq!(play("bet hard 6 1;call off hard 6", &[6, 7]), [99, 99]);
    assert_eq!(play("bet pass 10;roll 2 2;bet odds pass 30;call off odds pass", &[7]), [90, 90]);
    let come = "roll 2 2;bet come 10;roll 3 3;bet odds come 6 10;roll 2 2";
    assert_eq!(play(come, &[6])[3], 110);
    assert_eq!(play(&format!("{come};call on odds come 6"), &[6])[3], 122);
}

#[test]
fn a_put_bet_works_on_a_come_out_and_its_odds_when_called() {
    let put = "bankroll 100;roll 2 2;bet put 6 10;bet odds put 6 50;roll 2 2";
    let ends = |call| [6, 7].map(|total| last_rack(&format!("{put}{call}{}", rolls(&[total]))));
    assert_eq!(["", ";call on odds put 6"].map(ends), [[110, 90], [170, 40]]);
}

#[test]
fn the_limits_spare_the_odds_and_the_minimum_the_centre() {
    let script = "bankroll 999;house minimum 10;house maximum 20;bet pass 20;bet two 1;roll 2 2";
    assert_eq!(last_rack(&format!("{script};bet odds pass 1;bet odds pass 59;roll 2 2")), 1138);
}

#[test]
fn what_the_house_refuses_is_named_with_its_line() {
    for (script, reason) in [
        ("house", "a name and a value"),
        ("house rake 5", "no house rule \"rake\""),
        ("house odds 0", "from 1 to 1000 times"),
        ("house odds -5", "from 1 to 1000 times"),
        ("house odds", "3-4-5"),
        ("house field-12 4", "2 or 3"),
        ("house commission never", "up-front or on-win"),
        ("house crapless maybe", "true or false"),
        ("house maximum 5;house minimum 10", "above the maximum"),
        ("bet pass 5;house odds 2", "before any bet or roll"),
        ("roll 1 1;house odds 2", "before any bet or roll"),
        ("house minimum 10;bet field 9", "minimum is 10"),
        ("house maximum 10;bet two 6;bet two 5", "maximum is 10"),
        ("house odds 2;bet pass 5;roll 3 3;bet odds pass 11", "10 chips at most"),
        ("house crapless true;bet dont-pass 5", "no don't side"),
        ("bet place 2 4", "unless the house is crapless"),
        ("bet put 6 5", "while a point is on"),
        ("roll 2 2;bet odds put 6 5", "stand behind"),
        ("call on place 6", "no chips"),
        ("bet pass 5;call off pass", "always works"),
        ("call place 6", "on or off"),
        ("call on luck", "there is no bet"),
    ] {
        let error = error(&format!("bankroll 99;{script}"));
        let line = script.split(';').count() + 1;
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(reason), "{script}: {error}");
    }
}

#[test]
fn a_match_goes_on_while_a_bet_rests() {
    let mut game = Match::<Turn>::new("casino", Setup::new(Mode::Casino, 100), 1).unwrap();
    let six = Bet::Place(Number::Six);
    game.act(Seat(0), Action::Bet(six, 12)).unwrap();
    let before = game.state_hash();
    game.act(Seat(0), Action::Call(six, Working::Off)).unwrap();
    assert_ne!(game.state_hash(), before);
    assert!(game.act(Seat(0), Action::MoveTo(house("odds 2"))).is_err());
    game.act(Seat(0), Action::Roll).unwrap();
    while game.state().table().unwrap().phase().has_begun {
        game.act(Seat(0), Action::Roll).unwrap();
    }
    assert!(!game.is_over());
    game.act(Seat(0), Action::TakeDown(six)).unwrap();
    assert!(game.is_over() && game.state().rack() == 100);
}

#[test]
fn a_stored_house_is_checked() {
    for stored in [r#"{"odds":{"times":60000}}"#, r#"{"field_12":0}"#, r#"{"minimum":9,"maximum":8}"#] {
        assert_eq!(serde_json::from_str::<House>(stored).unwrap().check(), Err(Refusal::NoSuchHouse));
    }
}
