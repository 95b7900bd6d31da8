//! What holds whatever the player does.

use parlor_engine::{Bots, Match, Rng, Rules, Seat};
use parlor_harness::assert_deterministic;
use proptest::prelude::*;

use crate::bot::steady_bot;
use crate::rules::{
    Action, Bet, Chips, Dice, Event, HOUSE_LIMIT, Mode, Number, Refusal, Resolution, Setup, Table, Turn,
    Working,
};

#[derive(Clone, Copy, Debug)]
enum Step {
    Bet(Bet, Chips),
    /// Stakes the whole rack.
    Shove(Bet),
    TakeDown(Bet),
    Call(Bet, Working),
    Roll(Dice),
}

fn bets() -> impl Strategy<Value = Bet> {
    // Half are line, come and put bets and their odds, which depend on each other.
    prop_oneof![prop::sample::select(Bet::EVERY), prop::sample::select(&Bet::EVERY[..66])]
}

fn amounts() -> impl Strategy<Value = Chips> {
    prop_oneof![6 => 0..200_u64, 2 => 0..=HOUSE_LIMIT, 1 => Just(HOUSE_LIMIT), 1 => Chips::MAX - 2..=Chips::MAX]
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => (bets(), amounts()).prop_map(|(bet, stake)| Step::Bet(bet, stake)),
        1 => bets().prop_map(Step::Shove),
        4 => bets().prop_map(Step::TakeDown),
        3 => (bets(), prop::sample::select(&[Working::On, Working::Off, Working::Usual])).prop_map(|(bet, working)| Step::Call(bet, working)),
        5 => (1..=6_u8, 1..=6_u8).prop_map(|(a, b)| Step::Roll(Dice::new(a, b).unwrap())),
    ]
}

proptest! {
    #![proptest_config(super::seeded(400))]

    /// The house's side is kept here, in wider arithmetic, from what the table reports.
    #[test]
    fn no_chip_is_created_or_lost(
        bankroll in prop_oneof![0..5000_u64, 0..=HOUSE_LIMIT, Just(HOUSE_LIMIT)],
        steps in prop::collection::vec(steps(), 0..300),
        rules in "(crapless true;)?(commission on-win;)?(odds (1|1000);)?(minimum 25;maximum 150;)?field-12 [23]",
    ) {
        let rules = super::house::house(&rules);
        let mut table = Table::in_house(rules, bankroll).unwrap();
        let mut house = 0_i128;
        for step in steps {
            let before = table.clone();
            let done = match step {
                Step::Bet(bet, stake) => table.bet(bet, stake).map(|fee| house += i128::from(fee)),
                Step::Shove(bet) => table.bet(bet, table.rack()).map(|fee| house += i128::from(fee)),
                Step::TakeDown(bet) => table.take_down(bet).map(drop),
                Step::Call(bet, working) => table.call(bet, working),
                Step::Roll(dice) => table.roll(dice, |settled| {
                    let stake = i128::from(before.stake(settled.bet));
                    house += match settled.resolution {
                        Resolution::Wins(payout) => i128::from(settled.commission) - (stake * i128::from(payout.0) / i128::from(payout.1)),
                        Resolution::Loses => stake,
                        _ => 0,
                    };
                }),
            };
            prop_assert!(done.is_ok() || table == before, "a refused {step:?} changed the table");
            let on_table: i128 = Bet::EVERY.iter().map(|&bet| i128::from(table.stake(bet))).sum();
            prop_assert_eq!(on_table, i128::from(table.staked()));
            prop_assert_eq!(i128::from(table.rack()) + on_table + house, i128::from(bankroll));

            for (bet, stake) in table.bets() {
                prop_assert!(rules.offers(bet) && stake >= rules.minimum_on(bet), "{stake} on {bet}");
                prop_assert!(bet.flat().is_none() || table.limit(bet).is_ok_and(|limit| stake <= limit), "{bet} outlived its bet");
            }
            if matches!(step, Step::Roll(dice) if done.is_ok() && dice.total() == 7 && before.point().is_some()) {
                prop_assert!(table.bets().all(|(bet, _)| before.working(bet) == Working::Off), "only a resting bet outlasts a turn");
            }
        }
    }

    #[test]
    fn a_classic_round_pays_nine_to_four_or_takes_the_stake(seed: u64, rack in 4..=HOUSE_LIMIT, stake in amounts()) {
        let mut game = Match::<Turn>::new("classic", Setup::new(Mode::Classic, rack), seed).unwrap();
        let untouched = game.state_hash();
        prop_assert!(game.act(Seat(0), Action::Roll).is_err());
        let is_legal = stake > 0 && stake.is_multiple_of(4) && stake <= rack;
        prop_assert_eq!(game.act(Seat(0), Action::Open(stake)).is_ok(), is_legal);
        if !is_legal {
            prop_assert_eq!(game.state_hash(), untouched);
            return Ok(());
        }
        if !game.is_over() {
            prop_assert!(game.act(Seat(0), Action::Open(4)).is_err());
            game.act(Seat(0), Action::Roll).unwrap();
        }
        let total = |event| if let Event::Rolled(dice) = event { Some(dice.total()) } else { None };
        let has_won = match game.take_events().filter_map(total).collect::<Vec<_>>()[..] {
            [7 | 11] => true,
            [2 | 3 | 12] => false,
            [noted @ (4..=6 | 8..=10), second] => noted == second,
            ref totals => panic!("a round went {totals:?}"),
        };
        prop_assert!(game.is_over());
        prop_assert_eq!(game.state().rack(), if has_won { rack + stake / 4 * 9 } else { rack - stake });
    }
}

#[test]
fn the_largest_win_fits_and_then_the_house_closes() {
    let mut table = Table::new(HOUSE_LIMIT).unwrap();
    table.bet(Bet::Fire, HOUSE_LIMIT).unwrap();
    for total in [4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10] {
        table.roll(Dice::new(total / 2, total - total / 2).unwrap(), drop).unwrap();
    }
    assert_eq!(table.rack(), 1000 * HOUSE_LIMIT);
    assert_eq!(table.bet(Bet::Field, 1), Err(Refusal::BankBroken));
}

#[test]
fn only_some_bets_come_down_once_the_dice_have_rolled() {
    let mut table = Table::new(1000).unwrap();
    for bet in [Bet::Pass, Bet::DontPass, Bet::Fire, Bet::All] {
        table.bet(bet, 10).unwrap();
        assert_eq!(table.take_down(bet), Ok(10));
        table.bet(bet, 10).unwrap();
    }
    table.roll(Dice::new(2, 2).unwrap(), drop).unwrap();
    table.bet(Bet::Come, 10).unwrap();
    table.roll(Dice::new(3, 3).unwrap(), drop).unwrap();
    for bet in [Bet::Pass, Bet::ComeOn(Number::Six), Bet::Fire, Bet::All] {
        assert_eq!(table.take_down(bet), Err(Refusal::MustStay), "{bet}");
    }
    table.bet(Bet::DontPassOdds, 60).unwrap();
    assert_eq!(table.take_down(Bet::DontPass), Ok(70), "odds leave with their bet");
    assert_eq!(table.take_down(Bet::DontPass), Err(Refusal::NothingThere));
}

#[test]
fn revision_1_turns_lay_bets_off_for_a_come_out() {
    let lay = Bet::Lay(Number::Four);
    for (revision, is_off, rack) in [(1, true, 959), (2, false, 1019)] {
        let turn = Turn::new(&Setup::new(Mode::Casino, 1000), Rng::new(1), revision).unwrap();
        let mut table = turn.table().unwrap().clone();
        table.bet(lay, 40).unwrap();
        table.roll(Dice::new(3, 4).unwrap(), drop).unwrap();
        assert_eq!((table.is_off(lay), table.rack()), (is_off, rack));
    }
}

#[test]
fn the_bot_finishes_matches_that_replay_exactly() {
    for (seed, rack) in (0..40).zip([4, 11, 1000, HOUSE_LIMIT].into_iter().cycle()) {
        for (name, mode) in [("classic", Mode::Classic), ("casino", Mode::Casino)] {
            let mut game = Match::<Turn>::new(name, Setup::new(mode, rack), seed).unwrap();
            Bots::new(&game, |_| Some(Box::new(steady_bot))).play_out(&mut game, 10_000);
            assert!(game.state().is_over());
            assert_deterministic(&game);
        }
    }
}
