//! The account of a night out.

use std::collections::HashMap;

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use parlor_engine::Rng;

use crate::night::{Account, Night, NightInPlay};
use crate::rules::{Action, Bet, Commission, Event, Hardway, House, Number, Working};

fn fraction(numerator: i64, denominator: i64) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

fn start(seed: u64, house: House) -> NightInPlay {
    Night::new(seed, 1000, house).resume().unwrap()
}

/// Bets anything for any stake, and calls and takes down at random.
fn wild_night(seed: u64, house: House, actions: usize) -> Account {
    let mut rng = Rng::new(seed);
    let mut play = start(seed, house);
    // The long shots are slow to price, so only a few nights have them.
    let is_slow = |bet: &Bet| matches!(bet, Bet::Fire | Bet::All | Bet::Small | Bet::Tall | Bet::Hop(_));
    let bets: Vec<Bet> = house.bets().filter(|bet| seed < 2 || !is_slow(bet)).collect();
    while play.night().actions.len() < actions {
        let any = *rng.pick(&bets).unwrap();
        let up: Vec<Bet> = play.table().bets().map(|bet| bet.0).collect();
        let staked = rng.pick(&up).copied().unwrap_or(any);
        let odds = bets.iter().copied().find(|odds| odds.flat() == Some(staked)).unwrap_or(any);
        let line = *rng.pick(&[Bet::Pass, Bet::DontPass, Bet::Come, Bet::DontCome]).unwrap();
        let stake = rng.int(1..=23) as u64;
        let action = match rng.int(0..=9) {
            0..=2 => Action::Roll,
            3 => Action::TakeDown(staked),
            4 => Action::Call(staked, *rng.pick(&[Working::On, Working::Off, Working::Usual]).unwrap()),
            5 | 6 => Action::Bet(odds, stake),
            7 => Action::Bet(line, stake),
            _ => Action::Bet(any, stake),
        };
        play.act(action).ok();
    }
    play.night().close().unwrap()
}

#[test]
fn luck_less_cost_is_the_result_exactly_and_as_shown() {
    let on_win = House { commission: Commission::OnWin, field_12: 3, ..House::USUAL };
    let crapless = House { crapless: true, ..House::USUAL };
    for seed in 0..24 {
        let account = wild_night(seed, [House::USUAL, on_win, crapless][seed as usize % 3], 150);
        let total = account.total();
        assert_eq!(total.net, account.cash_out as i64 - 1000);
        assert!(account.entries.len() > 5);
        for ((bet, entry), [cost, luck]) in account.entries.iter().zip(account.hundredths()) {
            assert_eq!(&entry.luck - &entry.cost, fraction(entry.net, 1), "{bet}, seed {seed}");
            assert_eq!(luck - cost, entry.net * 100);
            assert!((cost as f64 - entry.cost.to_f64().unwrap() * 100.0).abs() <= 1.0);
        }
        let column = |index: usize| account.hundredths().iter().map(|row| row[index]).sum::<i64>();
        assert_eq!([column(0), column(1)], total.hundredths());
    }
}

/// A night of `actions`, with the first dice that put a 4 on as the point where it has `Roll`.
fn on_a_four(actions: &[Action]) -> Account {
    let play = (0..).find_map(|seed| {
        let mut play = start(seed, House::USUAL);
        let is_played = actions.iter().all(|&action| play.act(action).is_ok());
        (is_played && play.table().point() == Some(Number::Four)).then_some(play)
    });
    play.unwrap().night().close().unwrap()
}

#[test]
fn the_costs_are_those_of_the_books() {
    use Action::{Roll, TakeDown};
    let cost = |actions: &[Action]| on_a_four(actions).total().cost;
    let pass = Action::Bet(Bet::Pass, 10);
    assert_eq!(cost(&[pass, Roll]), fraction(70, 495));
    assert_eq!(cost(&[pass, Roll, Action::Bet(Bet::PassOdds, 30)]), fraction(70, 495), "odds are free");
    assert_eq!(cost(&[Action::Bet(Bet::Field, 18), Roll]), fraction(1, 1));
    assert_eq!(cost(&[Roll, Action::Bet(Bet::Place(Number::Six), 10)]), BigRational::zero(), "never at risk");
    assert_eq!(
        cost(&[Roll, Action::Bet(Bet::Buy(Number::Ten), 40)]),
        fraction(2, 1),
        "the commission stays paid"
    );

    // Against a 4, don't pass is worth a third more than its stake. The dice gave that, and taking it down wastes it.
    let wasted = on_a_four(&[Action::Bet(Bet::DontPass, 30), Roll, TakeDown(Bet::DontPass)]).total();
    assert_eq!(wasted.cost, fraction(90, 220) + fraction(10, 1));
    assert_eq!((wasted.net, &wasted.luck), (0, &wasted.cost));
}

#[test]
fn a_place_bet_costs_its_edge_for_each_decision() {
    let six = Bet::Place(Number::Six);
    let mut play = start(3, House::USUAL);
    for _ in 0..100 {
        if play.table().stake(six) == 0 {
            play.act(Action::Bet(six, 10)).unwrap();
        }
        play.act(Action::Roll).unwrap();
    }
    let total = play.night().close().unwrap().total();
    assert!(total.wagered > 100);
    assert_eq!(total.cost, fraction(total.wagered as i64, 22));
}

#[test]
fn luck_is_exactly_zero_on_average() {
    let six = Bet::Place(Number::Six);
    let bets = [Bet::DontPass, six, Bet::Lay(Number::Five), Bet::Field, Bet::Horn, Bet::Hard(Hardway::Eight)];
    // One night for each of the 36 rolls. What the roll leaves comes down, at whatever it is then worth.
    let mut nights = HashMap::new();
    for seed in 0..400 {
        let mut play = start(seed, House::USUAL);
        let opening =
            bets.map(|bet| Action::Bet(bet, 25)).into_iter().chain([Action::Call(six, Working::On)]);
        for action in opening {
            play.act(action).unwrap();
        }
        let Event::Rolled(dice) = play.act(Action::Roll).unwrap()[0] else { panic!("a roll comes first") };
        for bet in bets {
            play.act(Action::TakeDown(bet)).ok();
        }
        nights.entry(dice).or_insert_with(|| play.night().close().unwrap().total());
    }
    assert_eq!(nights.len(), 36);
    assert!(nights.values().all(|night| !night.luck.is_zero()));
    assert_eq!(nights.values().map(|night| &night.luck).sum::<BigRational>(), BigRational::zero());
}
