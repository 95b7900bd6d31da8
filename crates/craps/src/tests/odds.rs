//! The computed odds, against figures worked out elsewhere.

use crate::PriceList;
use crate::odds::Odds;
use crate::rules::{Bet, Number};

fn odds(bet: &str) -> Odds {
    Odds::of(bet.parse().unwrap())
}

#[test]
fn the_chances_of_both_games() {
    let classic = Odds::classic();
    assert_eq!([classic.chance.to_string(), classic.edge.to_string()], ["97/324", "35/1296"]);
    assert_eq!(odds("pass").chance.to_string(), "244/495");
    assert_eq!(odds("come"), odds("pass"));
    assert_eq!(odds("dont-come"), odds("dont-pass"));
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
    for number in Number::ALL {
        for bet in [Bet::PassOdds, Bet::DontPassOdds, Bet::ComeOdds(number), Bet::DontComeOdds(number)] {
            assert_eq!(Odds::on_point(bet, Some(number)).edge.to_string(), "0", "{bet} on {number}");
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
    let list = serde_json::to_value(PriceList::work_out()).unwrap();
    let is_listed =
        |bet: &Bet| list["bets"].as_array().unwrap().iter().any(|row| row["bet"] == bet.to_string());
    assert!(Bet::EVERY.iter().all(|bet| is_listed(bet) == bet.can_be_made()));
}
