//! Settling scripts. The racks in `tests/data` were computed by crapssim 0.4.1.

use proptest::prelude::*;

use crate::rules::{Bet, Chips, Number};
use crate::script::settle;

/// `script` has semicolons for line ends.
pub(super) fn racks(script: &str) -> Vec<Chips> {
    settle(script.replace(';', "\n").as_bytes()).unwrap().racks()
}

pub(super) fn last_rack(script: &str) -> Chips {
    *racks(script).last().unwrap()
}

pub(super) fn error(script: &str) -> String {
    settle(script.replace(';', "\n").as_bytes()).unwrap_err().to_string()
}

pub(super) fn rolls(totals: &[u8]) -> String {
    totals.iter().map(|total| format!(";roll {} {}", total / 2, total - total / 2)).collect()
}

#[test]
fn a_hundred_random_scripts_settle_as_crapssim_settles_them() {
    assert_all_settle(include_str!("../../tests/data/scripts.jsonl"));
}

#[test]
fn so_do_a_hundred_with_house_rules_put_bets_and_calls() {
    assert_all_settle(include_str!("../../tests/data/house-scripts.jsonl"));
}

fn assert_all_settle(cases: &str) {
    let cases: Vec<_> = cases.lines().collect();
    assert_eq!(cases.len(), 100);
    for (index, case) in cases.into_iter().enumerate() {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let racks = racks(case["script"].as_str().unwrap());
        assert_eq!(serde_json::json!(racks), case["rack"], "script {}", index + 1);
    }
}

#[test]
fn a_lay_bet_works_on_a_come_out() {
    assert_eq!(racks("bankroll 1000;bet lay 4 40;roll 3 4"), [1019]);
    assert_eq!(racks("bankroll 1000;bet lay 4 40;roll 2 2;roll 3 4"), [959, 959]);
}

#[test]
fn fire_pays_for_different_points() {
    let fire = |totals: &[u8]| last_rack(&format!("bankroll 10;bet fire 10{}", rolls(totals)));
    assert_eq!(fire(&[4, 4, 5, 5, 6, 6, 6, 6, 8, 7]), 0, "a point made twice counts once");
    assert_eq!(fire(&[4, 4, 5, 5, 7, 6, 6, 8, 8]), 0, "four points wait for the turn to end");
    assert_eq!(fire(&[4, 4, 5, 5, 7, 6, 6, 8, 8, 9, 7]), 250, "a come-out 7 does not end it");
    assert_eq!(fire(&[4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 7]), 2500);
    assert_eq!(fire(&[4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10]), 10_000, "six pay at once");
}

#[test]
fn small_tall_and_all_pay_when_their_totals_are_in() {
    let all_three = "bankroll 111;bet small 1;bet tall 10;bet all 100";
    let paid = racks(&format!("{all_three}{}", rolls(&[2, 3, 4, 5, 6, 8, 9, 10, 11, 12])));
    assert_eq!(paid, [0, 0, 0, 0, 31, 31, 31, 31, 31, 31 + 310 + 15_100]);
    assert_eq!(last_rack(&format!("{all_three}{}", rolls(&[2, 3, 7, 4, 5, 6]))), 0, "a come-out 7 loses");
    let again = format!("bankroll 1{};bet tall 1{}", rolls(&[12, 7]), rolls(&[8, 9, 10, 11, 12]));
    assert_eq!(racks(&again), [1, 1, 0, 0, 0, 0, 31], "totals before the 7 do not count");
}

#[test]
fn winnings_round_down_and_commission_rounds_to_the_nearest() {
    assert_eq!(last_rack("bankroll 5;bet place 6 5;roll 2 2;roll 3 3"), 5);
    assert_eq!(last_rack("bankroll 1;bet horn 1;roll 1 1"), 7);
    let after_fee = |bets: &str| last_rack(&format!("bankroll 100;{bets};roll 1 1"));
    assert_eq!(
        ["bet buy 4 9", "bet buy 4 10", "bet buy 4 29", "bet buy 4 30"].map(after_fee),
        [91, 89, 70, 68]
    );
    assert_eq!(["bet lay 4 19", "bet lay 4 20"].map(after_fee), [81, 79]);
    assert_eq!(after_fee("bet buy 4 9;bet buy 4 9;bet buy 4 2"), after_fee("bet buy 4 20"));
}

#[test]
fn an_illegal_line_is_named_with_its_reason() {
    for (script, line, reason) in [
        ("", 1, "starts with its bankroll"),
        ("# a comment;bet pass 5", 2, "starts with its bankroll"),
        ("bankroll 5;bankroll 6", 2, "given once"),
        ("bankroll 1000000000000001", 1, "no more than"),
        ("bankroll 99;bet pass 0", 2, "at least one chip"),
        ("bankroll 99;bet pass -5", 2, "not a whole number"),
        ("bankroll 99;bet pass 100", 2, "costs 100 chips and the rack holds 99"),
        ("bankroll 99;bet buy 4 99", 2, "costs 104"),
        ("bankroll 99;;bet come 5", 3, "only while a point is on"),
        ("bankroll 99;roll 2 2;bet dont-pass 5", 3, "only while no point is on"),
        ("bankroll 99;roll 2 2;bet odds pass 5", 3, "stand behind"),
        ("bankroll 99;bet pass 5;roll 2 2;bet odds pass 10;bet odds pass 6", 5, "15 chips at most"),
        ("bankroll 99;bet dont-pass 5;roll 2 2;bet odds dont-pass 31", 4, "30 chips at most"),
        ("bankroll 99;roll 3 4;bet fire 5", 3, "first roll"),
        ("bankroll 99;roll 1 1;bet all 5", 3, "right after a 7"),
        ("bankroll 99;roll 2 2;bet come on 6 5", 3, "only the dice"),
        ("bankroll 99;bet place 7 5", 2, "one of 4, 5, 6, 8, 9, 10"),
        ("bankroll 99;bet place -6 5", 2, "there is no bet"),
        ("bankroll 99;bet place 6", 2, "ends with its stake"),
        ("bankroll 999;bet place 6,120", 2, "\"6,120\" was read as one number"),
        ("bankroll 999;bet hop 1 2，100", 2, "as in `bet hop 1 2 100`"),
        ("bankroll 999;bet place 1,000", 2, "place takes one of"),
        ("bankroll 99;bet odds pass 50 please", 2, "unexpected \"please\" after `bet odds pass 50`"),
        ("bankroll 99;bet place 6 12 chips now", 2, "unexpected \"chips\""),
        ("bankroll 99;bet place 6 12 5", 2, "unexpected \"5\""),
        ("bankroll 99;bet come 6 10", 2, "come takes no number"),
        ("bankroll 99;bet lucky 5", 2, "there is no bet \"lucky\""),
        ("bankroll 99;roll 0 7", 2, "two faces"),
        ("bankroll 99;throw 1 2", 2, "`bet` or `roll`"),
        ("bankroll 1000000000000000;bet two 1;roll 1 1;roll 1 1", 4, "no more than"),
    ] {
        let error = error(script);
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(reason), "{script}: {error}");
    }
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let typed = "\u{feff}\r\nBANKROLL 1,000 # mine\r\n\tBet  Don’t Pass\t10  \r\nroll 2 4\r\nbet Odds dont_pass 60\r\nROLL 3 4";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(racks(typed), [990, 1060]);
    assert_eq!(settle(&utf16), settle(typed.as_bytes()));
}

#[test]
fn every_bet_has_a_name_of_its_own_that_reads_back() {
    for (index, bet) in Bet::EVERY.iter().enumerate() {
        assert_eq!(bet.to_string().parse::<Bet>().as_ref(), Ok(bet));
        assert!(!Bet::EVERY[..index].contains(bet), "{bet} is listed twice");
    }
    assert_eq!("hop 5 2".parse::<Bet>().unwrap().to_string(), "hop 2 5");
    assert_eq!("Odds don't come 6".parse(), Ok(Bet::DontComeOdds(Number::Six)));
    assert_eq!(Bet::DontComeOdds(Number::Six).to_string(), "odds dont-come 6");
}

proptest! {
    #![proptest_config(super::seeded(500))]

    #[test]
    fn any_text_is_settled_or_refused_at_one_of_its_lines(
        lines in prop::collection::vec("(bet|roll|bankroll)?( (pass|odds|come|hop|buy|[1-6]|[0-9]{1,21}|\\PC{0,4})){0,4}", 0..8),
    ) {
        match settle(format!("bankroll 1000000000000000\n{}", lines.join("\n")).as_bytes()) {
            Ok(ledger) => prop_assert_eq!(ledger.racks().len(), lines.iter().filter(|line| line.starts_with("roll")).count()),
            Err(error) => prop_assert!((2..=lines.len() + 1).contains(&error.line)),
        }
    }
}
