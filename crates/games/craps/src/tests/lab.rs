//! Strategies, long runs and visits.

use parlor_engine::Image;
use proptest::prelude::*;

use crate::lab::cuts::Cuts;
use crate::lab::long_run::LongRun;
use crate::lab::plan::Plan;
use crate::lab::strategy::Strategy;
use crate::lab::summary::Summary;
use crate::lab::visits::{Ending, Visit, Visits};
use crate::rules::{Bet, HOUSE_LIMIT};

pub(super) fn strategy(text: &str) -> Strategy {
    Strategy::from_toml(text.replace(';', "\n").as_bytes()).unwrap()
}

fn run(strategy: &Strategy, rolls: u64) -> LongRun {
    LongRun::play(strategy, rolls, 5, &mut |_| {})
}

fn visit(strategy: &Strategy, bankroll: u64, rolls: u64, count: u64) -> (Vec<Visit>, Summary) {
    let visits = Visits::new(strategy, bankroll, rolls, 5).unwrap();
    let played: Vec<_> = (0..count).map(|index| visits.play(index, &mut Cuts::default())).collect();
    let summary = Summary::new(bankroll, &played);
    (played, summary)
}

#[test]
fn long_runs_find_the_known_edges() {
    let shipped = |name| Strategy::shipped(name).unwrap();
    // On average 25/9 times the line bet goes on in 3-4-5× odds.
    for (strategy, edge) in [
        (shipped("pass"), 7.0 / 495.0),
        (shipped("dont-pass"), 3.0 / 220.0),
        (shipped("pass-odds"), 7.0 / 495.0 / (1.0 + 25.0 / 9.0)),
        (strategy("[[bets]];bet = 'buy 4';stake = 100"), 1.0 / 20.0),
        (strategy("[[bets]];bet = 'any-seven';stake = 1"), 1.0 / 6.0),
        (strategy("[house];crapless = true;[[bets]];bet = 'pass';stake = 1"), 373.0 / 6930.0),
        (
            shipped("pass-odds").in_house(super::house::house("odds 10")).unwrap(),
            7.0 / 495.0 / (1.0 + 20.0 / 3.0),
        ),
    ] {
        let found = run(&strategy, 400_000).edge().unwrap();
        let width = found.high - found.low;
        assert!((found.value - edge).abs() < width && width < 0.03, "{strategy:?}: {found:?}");
    }
}

#[test]
fn visits_of_any_length_find_the_known_edges() {
    let shipped = |name| Strategy::shipped(name).unwrap();
    for (strategy, edge) in [
        (shipped("pass"), 7.0 / 495.0),
        (shipped("dont-pass"), 3.0 / 220.0),
        (shipped("pass-odds"), 7.0 / 495.0 / (1.0 + 25.0 / 9.0)),
        (strategy("[[bets]];bet = 'buy 4';stake = 20"), 1.0 / 20.0),
        (strategy("[[bets]];bet = 'place 6';stake = 10"), 1.0 / 22.0),
        (
            strategy("goal = 20;[[bets]];bet = 'pass';stake = 10;[[bets]];bet = 'come';stake = 10"),
            7.0 / 495.0,
        ),
    ] {
        for rolls in [2, 10] {
            let found = visit(&strategy, 1000, rolls, 120_000).1.edge.unwrap();
            let width = found.high - found.low;
            assert!((found.value - edge).abs() < width && width < 0.03, "{rolls} of {strategy:?}: {found:?}");
        }
    }
}

#[test]
fn a_visit_of_one_roll_is_one_whole_pass_bet() {
    let (visits, summary) = visit(&Strategy::shipped("pass").unwrap(), 10, 1, 40_000);
    assert!(
        visits.iter().all(|v| matches!((v.ending, v.tally.net), (Ending::Ruin, -10) | (Ending::Time, 10)))
    );
    let mean = summary.mean.unwrap();
    for (found, exact) in [(summary.ruin, 251.0 / 495.0), (mean, 20.0 * 244.0 / 495.0)] {
        assert!((found.value - exact).abs() < found.high - found.low, "{found:?}");
    }
}

#[test]
fn nineteen_intervals_in_twenty_hold_the_edge() {
    let pass = Strategy::shipped("pass").unwrap();
    let (played, _) = visit(&pass, 1000, 10, 400 * 200);
    let edges = played.chunks(200).map(|sample| Summary::new(1000, sample).edge.unwrap());
    let hits = edges.filter(|edge| (edge.low..edge.high).contains(&(7.0 / 495.0))).count();
    assert!((368..=392).contains(&hits), "{hits} of 400");
}

#[test]
fn a_stop_loss_or_goal_holds_for_the_final_bankroll() {
    let both = "stop-loss = 30;goal = 30;[[bets]];bet = 'pass';stake = 10;[[bets]];bet = 'come';stake = 10";
    for Visit { tally, ending } in visit(&strategy(both), 1000, 20, 2000).0 {
        let is_right = match ending {
            Ending::StopLoss => tally.net <= -30,
            Ending::Goal => tally.net >= 30,
            Ending::Time => tally.net.abs() < 30 && tally.rolls == 20,
            Ending::Ruin => false,
        };
        assert!(is_right, "{ending:?}: {tally:?}");
    }
}

#[test]
fn a_report_says_which_stakes_were_cut() {
    let report = |strategy: Strategy, bankroll| {
        let plan = Plan { rolls: Some(300), bankroll, visits: bankroll.and(Some(100)), ..Plan::default() };
        strategy.simulate(&plan, |_, _| {}).unwrap()
    };
    let greedy =
        report(strategy("[[bets]];bet = 'pass';stake = 10;[[bets]];bet = 'odds pass';stake = 100"), None);
    assert!(greedy.to_string().contains("odds pass: played 30 to 50 in place of 100"), "{greedy}");
    assert_eq!(
        serde_json::to_value(greedy).unwrap()["cut_stakes"],
        serde_json::json!([{"bet": "odds pass", "cause": "odds_limit", "asked": [100, 100], "played": [30, 50]}])
    );
    let doubling = strategy("goal = 1;[[bets]];bet = 'pass';stake = 10;after-loss = 'times 2'");
    let short = report(doubling, Some(25)).to_string();
    assert!(short.contains("pass: played 15 in place of 20 when the rack was short"), "{short}");
    assert!(!report(Strategy::shipped("pass-odds").unwrap(), None).to_string().contains("cut"));
}

#[test]
fn every_shipped_strategy_reads_and_bets() {
    assert_eq!(Strategy::shipped_names().count(), 6);
    for name in Strategy::shipped_names() {
        let tally = run(&Strategy::shipped(name).unwrap(), 1001).tally;
        assert!(tally.rolls == 1001 && tally.wagered > 1000, "{name}");
    }
    assert_eq!(Strategy::shipped("Don't Pass"), Strategy::shipped("dont-pass"));
}

#[test]
fn risk_of_ruin_matches_the_gamblers_ruin_formula() {
    let (visits, summary) = visit(&strategy("goal = 50;[[bets]];bet = 'pass';stake = 10"), 30, 100_000, 6000);
    let against = 251.0_f64 / 244.0;
    let ruin = (against.powi(3) - against.powi(8)) / (1.0 - against.powi(8));
    assert!((summary.ruin.value - ruin).abs() < summary.ruin.high - summary.ruin.low, "{:?}", summary.ruin);
    assert!(
        visits.iter().all(|v| matches!((v.ending, v.tally.net), (Ending::Ruin, -30) | (Ending::Goal, 50)))
    );
    assert_eq!(summary.ahead, summary.goal);
}

#[test]
fn a_stop_loss_or_the_last_roll_ends_a_visit() {
    let (visits, _) = visit(&strategy("stop-loss = 20;[[bets]];bet = 'pass';stake = 10"), 1000, 25, 200);
    let (stopped, rest): (Vec<&Visit>, Vec<_>) =
        visits.iter().partition(|visit| visit.ending == Ending::StopLoss);
    assert!(!stopped.is_empty() && stopped.iter().all(|visit| visit.tally.net == -20));
    assert!(!rest.is_empty() && rest.iter().all(|visit| visit.tally.rolls == 25 && visit.tally.net > -20));
}

#[test]
fn doubling_wins_one_stake_a_series_until_the_rack_is_gone() {
    let doubling =
        strategy("goal = 1;[[bets]];bet = 'pass';stake = 10;after-loss = 'times 2';after-win = 'reset'");
    let (visits, summary) = visit(&doubling, 70, 10_000, 3000);
    for Visit { tally, .. } in visits {
        assert!(matches!((tally.net, tally.wagered), (10, 10 | 30 | 70) | (-70, 70)), "{tally:?}");
    }
    assert!((summary.ruin.value - (251.0_f64 / 495.0).powi(3)).abs() < summary.ruin.high - summary.ruin.low);
}

#[test]
fn conditions_decide_when_a_bet_is_made() {
    const ROLLS: u64 = 60_000;
    let share = |bet: &str, condition: &str| {
        run(&strategy(&format!("[[bets]];bet = '{bet}';stake = 1;{condition}")), ROLLS).tally.wagered as f64
            / ROLLS as f64
    };
    let is_near = |found: f64, exact: f64| (found - exact).abs() < 0.01;
    // A pass bet lasts 557/165 rolls on average, and a turn 1671/196.
    assert!(is_near(share("field", "when = 'point-off'"), 165.0 / 557.0));
    assert!(is_near(share("field", "when = 'point-on'"), 392.0 / 557.0));
    assert!(is_near(share("field", "when = 'new-shooter'"), 196.0 / 1671.0));
    assert!(is_near(share("field", "points = [4, 10]"), 165.0 / 557.0 * 2.0 / 3.0));
    assert!(share("come", "come-bets-below = 1") < share("come", "come-bets-below = 2"));
    assert!(share("come", "come-bets-below = 2") < share("come", ""));
    // It can settle only on the come-out roll, by a 6 or a 7.
    assert!(is_near(share("big 6", "when = 'point-off';take-down = true"), 165.0 / 557.0 * 11.0 / 36.0));
}

#[test]
fn a_progression_stops_at_its_largest_stake() {
    let rising = "[[bets]];bet = 'field';stake = 1;after-win = 'plus 1';after-loss = 'plus 1';max-stake = 3";
    assert_eq!(run(&strategy(rising), 5).tally.wagered, 1 + 2 + 3 + 3 + 3);
    let endless = "[[bets]];bet = 'two';stake = 1;after-loss = 'times 18446744073709551615'";
    assert!(run(&strategy(endless), 10_000).tally.wagered <= 10_000 * 1_000_000_000);
}

#[test]
fn a_faulty_strategy_is_refused_with_its_line() {
    for (text, line, reason) in [
        ("", 1, "needs a [[bets]]"),
        ("version = 2", 1, "version = 1"),
        ("name = 'x';gaol = 5", 2, "unknown field `gaol`"),
        ("[[bets]];bet = 'pass'", 1, "missing field `stake`"),
        ("[[bets]];bet = 'place 7';stake = 5", 2, "there is no bet"),
        ("[[bets]];bet = 'pass';stake = 'max'", 3, "only odds"),
        ("[[bets]];bet = 'pass';stake = -5", 3, "not a whole number"),
        ("[[bets]];bet = 'pass';stake = 2.5", 3, "whole number"),
        ("[[bets]];bet = 'pass';stake = 5;when = 'soon'", 4, "point-on"),
        ("[[bets]];bet = 'pass';stake = 5;points = [7]", 4, "4, 5, 6, 8, 9 and 10"),
        ("[[bets]];bet = 'pass';stake = 5;after-win = 'pray'", 4, "times N"),
        ("[[bets]];bet = 'pass';stake = 5;max-stake = 4", 4, "below the stake"),
    ] {
        let error = Strategy::from_toml(text.replace(';', "\n").as_bytes()).unwrap_err();
        assert!(error.line == line && error.cause.contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_strategy_reads_the_same_however_it_was_typed() {
    let plain = strategy("stop-loss = 1000;[[bets]];bet = 'dont-come';stake = 5;when = 'point-on'");
    let typed = "\u{feff}Stop_Loss = '1,000'\r\n\r\n[[BETS]]  \r\nBet = \"Don't Come\"\r\nSTAKE = 5\r\nwhen = 'Point On'";
    assert_eq!(strategy(typed), plain);
    let pasted = "version\u{a0}= '1';[[bets]];bet = 'ｃｏｍｅ';stake = ５;points = '6';come-bets-below = '2'";
    assert_eq!(
        strategy(pasted),
        strategy("[[bets]];bet = 'come';stake = 5;points = [6];come-bets-below = 2")
    );
}

#[test]
fn a_plan_beyond_the_limits_is_refused() {
    let refusal =
        |plan| Strategy::shipped("pass").unwrap().simulate(&plan, |_, _| {}).unwrap_err().to_string();
    assert_eq!(refusal(Plan { rolls: Some(0), ..Plan::default() }), "rolls must be from 1 to 1000000000000");
    assert_eq!(
        refusal(Plan { visits: Some(u64::MAX), ..Plan::default() }),
        "visits must be from 1 to 2000000"
    );
    assert!(refusal(Plan { bankroll: Some(9), ..Plan::default() }).contains("covers none"));
}

#[test]
fn charts_are_pictures_of_the_result() {
    let pass = Strategy::shipped("pass").unwrap();
    let [one, many] = [1, 300].map(|count| visit(&pass, 100, 50, count).1.chart("Pass").unwrap());
    let [short, long] = [1, 1000].map(|rolls| run(&pass, rolls).chart("Pass").unwrap());
    assert!(one != many && short != long);
    assert_eq!(Image::from_png(&many).unwrap().width(), 1280);
}

proptest! {
    #![proptest_config(super::seeded(300))]

    #[test]
    fn any_strategy_that_reads_keeps_within_its_bankroll(
        bets in prop::collection::vec((
            prop::sample::select(Bet::EVERY),
            "[1-9][0-9]{0,2}|'max'|1000000000",
            "|when = 'point-o(n|ff)'(\ntake-down = true)?|after-(win|loss) = '(times|plus|minus) [0-9]{1,19}'|come-out = 'o(n|ff)'|(wins|bets)-per-shooter = [0-2]|(if|unless)-up = '(pass|place|odds come)'|\\PC{0,6}",
        ), 1..4),
        bankroll in prop_oneof![1..3000_u64, Just(HOUSE_LIMIT)],
    ) {
        let text: String = bets.iter().map(|(bet, stake, more)| format!("[[bets]]\nbet = '{bet}'\nstake = {stake}\n{more}\n")).collect();
        match Strategy::from_toml(text.as_bytes()) {
            Err(error) => prop_assert!(error.line <= text.lines().count() + 1),
            Ok(strategy) => {
                prop_assert_eq!(run(&strategy, 300).tally.rolls, 300);
                if let Ok(visits) = Visits::new(&strategy, bankroll, 300, 1) {
                    prop_assert!(visits.play(0, &mut Cuts::default()).tally.net >= -i128::from(bankroll));
                }
            }
        }
    }
}
