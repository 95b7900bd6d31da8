//! What a server takes and tells.

use parlor_engine::{Bots, Match, Rules};
use parlor_net::Online;
use proptest::prelude::*;
use serde_json::json;

use super::seeded;
use crate::bot::random_bot;
use crate::playable::Board;
use crate::rules::Walk;
use crate::setup::{Player, Setup};
use crate::shipped::{JOURNEY, RACES};

fn race_after(ticks: u32, seed: u64) -> Match<Walk> {
    let mut game = Match::new("race", RACES[2].setup(vec![Player::Person; 3]), seed).unwrap();
    Bots::new(&game, |_| Some(Box::new(random_bot))).play_out(&mut game, ticks);
    game
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_walk_is_told_whole_but_for_its_dice(ticks in 0..120_u32, seed: u64) {
        let game = race_after(ticks, seed);
        let walk = game.state();
        let told: Walk = serde_json::from_value(json!(walk)).unwrap();
        prop_assert_eq!((told.standings, told.spinning, told.is_over()), (walk.standings, walk.spinning, walk.is_over()));
        prop_assert_eq!(format!("{:?}", told.turns), format!("{:?}", walk.turns));
        let fields = Vec::from_iter(json!(walk).as_object().unwrap().keys().cloned()).join(" ");
        prop_assert!(!fields.contains("rng"));
    }
}

#[test]
fn a_walk_that_cannot_have_happened_is_refused() {
    let told = json!(race_after(9, 1).state());
    let endless = json!(vec![(0, 1); 5000]);
    for (field, value) in [
        ("first", json!(3)),
        ("spinning", json!(8)),
        ("rolls", json!([[0, 7]])),
        ("rolls", json!([[9, 1]])),
        ("rolls", endless),
    ] {
        let mut changed = told.clone();
        changed[field] = value;
        assert!(serde_json::from_value::<Walk>(changed).is_err(), "{field}");
    }
}

#[test]
fn only_races_between_people_are_served_and_no_board_under_anothers_name() {
    let two = || vec![Player::Person; 2];
    assert_eq!(Walk::mode(&RACES[0].setup(two())), Some("race"));
    assert_eq!(Walk::mode(&Setup::race(Board::classic(), two())), Some("race"));
    for setup in [
        Setup::solo(Board::classic()),
        RACES[0].setup(vec![Player::Person, Player::BestBot]),
        JOURNEY[0].setup(two()),
        Setup { has_bumping: true, ..RACES[0].setup(two()) },
        Setup { racers: vec![Default::default(); 2], ..RACES[0].setup(two()) },
        Setup { board: Board::classic(), ..RACES[0].setup(two()) },
    ] {
        assert_eq!(Walk::mode(&setup), None, "{setup:?}");
    }
}

#[test]
fn a_served_setup_has_only_the_fields_that_every_client_knows() {
    let setup = json!(RACES[0].setup(vec![Player::Person; 2]));
    let mut fields = Vec::from_iter(setup.as_object().unwrap().keys());
    fields.sort();
    assert_eq!(fields, ["board", "id", "players"]);
}

#[test]
fn a_board_that_would_be_slow_to_check_is_refused_unchecked() {
    let mut board = format!(
        "version = 1\nsize = [2000, 1]\nstart = [0, 0]\npath = '{}'\nfinish = 'reach'\n",
        "R".repeat(1900)
    );
    assert_eq!(Walk::vet_setup(&json!({"board": board})), Ok(()));
    board += &format!("[[dice]]\nfaces = {:?}\nuses = 1\n", Vec::from_iter(1..=100)).repeat(8);
    assert!(Walk::vet_setup(&json!({"board": board})).is_err_and(|cause| cause.contains("too large")));
    assert!(Walk::vet_setup(&json!([board, ["person", "person"], null])).is_err());
    for race in RACES {
        assert_eq!(Walk::vet_setup(&json!(race.setup(Vec::new()))), Ok(()));
    }
}
