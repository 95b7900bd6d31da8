//! Ladders, limits for a shooter and conditions on other bets.
//!
//! `apps/craps/scripts/crapssim_bankrolls.py` wrote `tests/data/bankrolls.jsonl` with crapssim 0.4.1.

use super::house::house;
use super::lab::strategy;
use super::scripts::rolls;
use crate::lab::cuts::Cuts;
use crate::lab::player::Player;
use crate::rules::{Chips, Dice};
use crate::{Plan, Strategy, settle_with};

/// The chips on `bet` as each of `totals` is thrown.
fn stakes(strategy: &Strategy, bet: &str, totals: &[u8]) -> Vec<Chips> {
    let mut player = Player::new(strategy, 1000).unwrap();
    let throw = |total: &u8| {
        player.make_bets(&mut Cuts::default());
        let stake = player.table.stake(bet.parse().unwrap());
        player.roll(Dice::new(total / 2, total - total / 2).unwrap(), drop).unwrap();
        stake
    };
    totals.iter().map(throw).collect()
}

#[test]
fn the_examples_keep_crapssims_bankroll_on_the_same_dice() {
    let runs: Vec<_> = include_str!("../../tests/data/bankrolls.jsonl").lines().collect();
    assert_eq!(runs.len(), 3);
    for run in runs {
        let run: serde_json::Value = serde_json::from_str(run).unwrap();
        let ends = run["ends"].as_object().unwrap();
        assert_eq!(ends.len(), std::fs::read_dir("strategies/examples").unwrap().count());
        for (name, end) in ends {
            let file = std::fs::read(format!("strategies/examples/{name}.toml")).unwrap();
            let strategy = Strategy::from_toml(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
            let mut player = Player::new(&strategy, run["bankroll"].as_u64().unwrap()).unwrap();
            let mut sum_of_racks = 0;
            for faces in run["dice"].as_str().unwrap().as_bytes().chunks(2) {
                player
                    .play(Dice::new(faces[0] - b'0', faces[1] - b'0').unwrap(), &mut Cuts::default())
                    .unwrap();
                sum_of_racks += player.table.rack();
            }
            assert_eq!(
                &serde_json::json!([player.table.rack(), player.table.staked(), sum_of_racks]),
                end,
                "{name}"
            );
        }
    }
}

#[test]
fn a_strategy_bets_in_a_script() {
    let strategy = strategy("[house];field-12 = 3;[[bets]];bet = 'field';ladder = [1, 5]");
    let script = format!("bankroll 10{}", rolls(&[12, 3, 7, 7])).replace(';', "\n");
    assert_eq!(settle_with(script.as_bytes(), &strategy).unwrap().racks(), [13, 18, 13, 12]);
}

#[test]
fn a_ladder_climbs_and_falls_as_it_is_told() {
    let field = |more: &str| {
        let strategy = strategy(&format!("[[bets]];bet = 'field';ladder = [1, 2, 3];{more}"));
        stakes(&strategy, "field", &[3, 3, 3, 3, 5, 7, 3])
    };
    assert_eq!(field(""), [1, 2, 3, 3, 3, 1, 1]);
    assert_eq!(field("at-top = 'restart'"), [1, 2, 3, 1, 2, 1, 1]);
    assert_eq!(field("after-loss = 'back'"), [1, 2, 3, 3, 3, 2, 1]);
    assert_eq!(field("after-win = 'reset';after-loss = 'next'"), [1, 1, 1, 1, 1, 2, 3]);
    assert_eq!(field("after-loss = 'keep';after-seven-out = 'reset'"), [1, 2, 3, 3, 3, 3, 1]);
}

#[test]
fn a_limit_holds_until_the_next_shooter() {
    let with = |limit: &str| strategy(&format!("[[bets]];bet = 'field';stake = 5;{limit}"));
    let totals = [4, 3, 5, 5, 5, 5, 7, 3];
    for (limit, expected) in [
        ("[shooter];goal = 10", [5, 5, 0, 0, 0, 0, 0, 5]),
        ("[shooter];stop-loss = 5", [5, 5, 5, 5, 5, 0, 0, 5]),
        ("[shooter];rolls = 3", [5, 5, 5, 0, 0, 0, 0, 5]),
        ("wins-per-shooter = 1", [5, 0, 0, 0, 0, 0, 0, 5]),
        ("bets-per-shooter = 4", [5, 5, 5, 5, 0, 0, 0, 5]),
    ] {
        assert_eq!(stakes(&with(limit), "field", &totals), expected, "{limit}");
    }
    let both = strategy("[shooter];goal = 7;[[bets]];bet = ['dont-pass', 'place 6'];stake = 6");
    assert_eq!(stakes(&both, "place 6", &[4, 6, 5, 7, 4]), [6, 6, 0, 0, 6]);
    assert_eq!(stakes(&both, "dont-pass", &[4, 6, 5]), [6; 3], "the line plays on");
    let commission = strategy("[shooter];stop-loss = 1;[[bets]];bet = 'buy 4';stake = 20");
    assert_eq!(stakes(&commission, "buy 4", &[5, 6]), [20, 0]);
}

#[test]
fn a_bet_can_wait_on_others() {
    let field = |condition: &str| {
        let text = format!(
            "[[bets]];bet = 'come';stake = 1;points = 4;[[bets]];bet = 'field';stake = 1;{condition}"
        );
        stakes(&strategy(&text), "field", &[4, 6, 4, 7, 2])
    };
    assert_eq!(field("if-up = 'come'"), [0, 1, 1, 1, 0]);
    assert_eq!(field("if-up = ['come on 6', 'come on 4']"), [0, 0, 0, 1, 0]);
    assert_eq!(field("unless-up = 'come on'"), [1, 1, 0, 0, 1]);
    assert_eq!(field("fewer-than = 2;among = 'come'"), [1, 1, 0, 0, 1]);
}

#[test]
fn another_house_sets_the_limits() {
    let martingale =
        Strategy::shipped("martingale").unwrap().in_house(house("minimum 15;maximum 50")).unwrap();
    assert_eq!(stakes(&martingale, "pass", &[2; 5]), [15, 20, 40, 50, 50]);
    let report = martingale.simulate(&Plan { rolls: Some(500), ..Plan::default() }, |_, _| {}).unwrap();
    assert!(report.to_string().contains("pass: played 15 to 50 in place of 10 to"), "{report}");
    let crapless = house("crapless true");
    assert_eq!(Strategy::shipped("dont-pass").unwrap().in_house(crapless), None);
    let molly = Strategy::shipped("three-point-molly").unwrap().in_house(crapless).unwrap();
    assert_eq!(stakes(&molly, "odds come 3", &[2, 3, 7]), [0, 0, 20]);
}

#[test]
fn an_unknown_or_impossible_strategy_is_refused_at_its_line() {
    // The fault is on the last line.
    for (text, reason) in [
        ("stake = 5;[house];rake = 5", "no house rule"),
        ("stake = 5;[house];odds = 2.5", "3-4-5"),
        ("stake = 5;[shooter];luck = 5", "unknown field `luck`"),
        ("stake = 5;[shooter];rolls = 0", "no bet is ever made"),
        ("ladder = []", "empty"),
        ("ladder = [0, 0]", "a rung above 0"),
        ("ladder = [0, 5]", "nothing moves this ladder"),
        ("ladder = [5, 'x']", "not a whole number"),
        ("ladder = [5];stake = 5", "not both"),
        ("ladder = [5];max-stake = 9", "no `max-stake`"),
        ("ladder = [5];at-top = 'jump'", "\"stay\" or \"restart\""),
        ("ladder = [5];after-win = 'times 2'", "a step on a ladder"),
        ("ladder = [5];follows = 'field'", "never gets to bet \"field\""),
        ("stake = [5, 10]", "is a `ladder`"),
        ("stake = '2x'", "only odds"),
        ("stake = 5;after-win = 'next'", "without a ladder"),
        ("stake = 5;at-top = 'stay'", "needs a `ladder`"),
        ("stake = 5;follows = 'pass'", "to act on"),
        ("stake = 5;when = 'point-on'", "pass would never be made"),
        ("stake = 5;points = [6]", "pass would never be made"),
        ("stake = 5;when = 'point-off';points = 6", "never hold together"),
        ("stake = 5;except-points = [2]", "crapless"),
        ("stake = 5;come-out = 'off'", "always works"),
        ("stake = 5;if-up = 'luck'", "there is no bet"),
        ("stake = 5;if-up = 'pass'", "never gets to bet"),
        ("stake = 5;unless-up = ['pass', 'place 6']", "never gets to bet \"place 6\""),
        ("stake = 5;if-up = 'pass';unless-up = 'pass'", "rule each other out"),
        ("stake = 5;fewer-than = 2", "go together"),
        ("stake = 5;wins-per-shooter = 0", "no bet is ever made"),
        ("stake = 5;[[bets]];stake = 5;bet = 'odds come'", "to stand behind"),
        ("stake = 5;[[bets]];stake = 'none';bet = 'field'", "never gets to bet field"),
        ("stake = 5;[[bets]];stake = 5;bet = 'place 2'", "crapless"),
        ("stake = 5;[[bets]];stake = 5;bet = ['field', 'field']", "listed twice"),
        ("stake = 5;[house];crapless = true;[[bets]];stake = 5;bet = 'dont-come'", "no don't side"),
        ("stake = 5;[house];minimum = 5;[[bets]];bet = 'field';stake = 4", "minimum is 5"),
        ("stake = 5;[house];maximum = 5;[[bets]];bet = 'field';ladder = [5, 6]", "maximum is 5"),
    ] {
        let text = format!("[[bets]];bet = 'pass';{text}").replace(';', "\n");
        let error = Strategy::from_toml(text.as_bytes()).unwrap_err();
        assert!(error.line == text.lines().count() && error.cause.contains(reason), "{text}: {error}");
    }
}
