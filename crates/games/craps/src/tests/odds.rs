//! The computed odds, against figures worked out elsewhere.

use crate::odds::Odds;
use crate::price_list::PriceList;
use crate::rules::{Bet, Dice, House, Number, Table};

fn odds(bet: &str) -> Odds {
    Odds::of(bet.parse().unwrap(), House::USUAL)
}

#[test]
fn the_chances_of_both_games() {
    let classic = Odds::classic();
    assert_eq!([classic.chance.to_string(), classic.edge.to_string()], ["97/324", "35/1296"]);
    assert_eq!(odds("pass").chance.to_string(), "244/495");
    for pair in [["come", "pass"], ["dont-come", "dont-pass"]] {
        let [come, line] = pair.map(odds).map(|odds| (odds.chance, odds.edge, odds.payouts));
        assert_eq!(come, line);
    }
}

#[test]
fn the_published_edges() {
    for (bet, fraction, percent) in [
        ("pass", "7/495", "1.414%"),
        ("dont-pass", "3/220", "1.364%"),
        ("place 6", "1/66", "1.515%"),
        ("place 5", "1/25", "4.000%"),
        ("place 10", "1/15", "6.667%"),
        ("buy 4", "1/20", "5.000%"),
        ("lay 4", "1/40", "2.500%"),
        ("big 8", "1/11", "9.091%"),
        ("field", "1/18", "5.556%"),
        ("hard 6", "1/11", "9.091%"),
        ("hard 4", "1/9", "11.111%"),
        ("any-seven", "1/6", "16.667%"),
        ("any-craps", "1/9", "11.111%"),
        ("c-and-e", "1/9", "11.111%"),
        ("twelve", "5/36", "13.889%"),
        ("hop 1 4", "1/9", "11.111%"),
        ("horn", "1/8", "12.500%"),
        ("world", "2/15", "13.333%"),
    ] {
        let edge = odds(bet).edge;
        assert_eq!([edge.to_string(), edge.percent()], [fraction, percent], "{bet}");
    }
    assert_eq!(odds("fire").edge.percent(), "20.763%");
}

#[test]
fn odds_bets_are_fair_on_every_number() {
    for number in Number::USUAL {
        for bet in [Bet::PassOdds, Bet::DontPassOdds, Bet::ComeOdds(number), Bet::DontComeOdds(number)] {
            assert_eq!(
                Odds::on_point(bet, House::USUAL, Some(number)).edge.to_string(),
                "0",
                "{bet} on {number}"
            );
        }
    }
}

#[test]
fn small_tall_and_all_agree_with_inclusion_and_exclusion() {
    // A 7 comes before every total of a set with chance 6 ÷ (6 + the ways to roll them).
    let chance = |ways: &[u32]| -> f64 {
        let term = |set: u32| {
            let missed: u32 = (0..ways.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| ways[bit]).sum();
            (-1.0_f64).powi(set.count_ones() as i32) * 6.0 / f64::from(6 + missed)
        };
        (0..1 << ways.len()).map(term).sum()
    };
    let half = [1, 2, 3, 4, 5];
    for (bet, ways) in [("small", half.to_vec()), ("tall", half.to_vec()), ("all", half.repeat(2))] {
        assert!((odds(bet).chance.to_f64() - chance(&ways)).abs() < 1e-12, "{bet}");
    }
}

#[test]
fn the_price_list_has_every_bet_that_can_be_made() {
    let list = serde_json::to_value(PriceList::in_house(House::USUAL, None)).unwrap();
    let is_listed =
        |bet: &Bet| list["bets"].as_array().unwrap().iter().any(|row| row["bet"] == bet.to_string());
    assert!(Bet::EVERY.iter().all(|bet| is_listed(bet) == (bet.can_be_made() && House::USUAL.offers(*bet))));
}

#[test]
fn a_stake_that_is_rounded_has_its_own_edge() {
    for (bet, point, stake, percent, full_stake) in [
        ("place 6", None, 10, "4.545%", 12),
        ("place 6", None, 12, "1.515%", 12),
        ("odds pass", Some(Number::Nine), 5, "4.000%", 6),
        ("odds pass", Some(Number::Four), 5, "0.000%", 5),
        ("odds dont-pass", Some(Number::Four), 1, "33.333%", 2),
        ("horn", None, 1, "16.667%", 4),
        ("buy 4", None, 9, "0.000%", 9),
        ("buy 4", None, 10, "10.000%", 10),
        ("lay 4", None, 41, "3.252%", 42),
    ] {
        let odds = Odds::on_point(bet.parse().unwrap(), House::USUAL, point);
        let found = (odds.edge_on(stake).percent(), odds.full_stake(stake));
        assert_eq!(found, (percent.to_owned(), full_stake), "{stake} on {bet}");
    }
    let exact = ["pass", "place 6", "buy 5", "lay 4", "lay 5", "lay 6"].map(|bet| odds(bet).exact_stake());
    assert_eq!(exact, [1, 6, 20, 40, 30, 24]);
}

#[test]
fn the_edge_of_any_stake_is_what_the_table_keeps() {
    assert_edges_are_kept(House::USUAL);
    assert_edges_are_kept(super::house::house("crapless true;commission on-win;field-12 3"));
}

fn assert_edges_are_kept(house: House) {
    let mut start = Table::in_house(house, 1000).unwrap();
    start.roll(Dice::new(2, 2).unwrap(), drop).unwrap();
    let races = house.numbers().iter().flat_map(|&n| [Bet::Place(n), Bet::Buy(n), Bet::Lay(n), Bet::Put(n)]);
    for bet in races.chain([Bet::Horn, Bet::World, Bet::Field]) {
        let odds = Odds::of(bet, house);
        for stake in 1..=61 {
            // A roll that leaves the bet standing only starts the same race again.
            let mut losses = Vec::new();
            for dice in Dice::all() {
                let mut table = start.clone();
                table.bet(bet, stake).unwrap();
                let mut is_decided = false;
                table.roll(dice, |_| is_decided = true).unwrap();
                losses.extend(is_decided.then(|| 1000.0 - table.worth() as f64));
            }
            let kept = losses.iter().sum::<f64>() / losses.len() as f64 / stake as f64;
            assert!((odds.edge_on(stake).to_f64() - kept).abs() < 1e-12, "{stake} on {bet}");
        }
    }
}
