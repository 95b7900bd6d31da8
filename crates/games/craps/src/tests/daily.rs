//! The daily challenge, and what the title and the launcher say.

use parlor_engine::{App, Decision, Key, Language, Match, MemoryFiles, Rng, Rules, Seat, Texts, View};
use parlor_harness::{Harness, assert_deterministic};

use super::screens::start;
use crate::bot::steady_bot;
use crate::rules::{Action, Bet, Dice, House, Refusal, Setup, Turn};
use crate::view::{Craps, tab_and_spot};

type Game = Harness<App<Craps>>;

fn setup(day: u64) -> Setup {
    Craps::DAILY.unwrap()(&mut Rng::new(day))
}

/// Plays a day to its end, and gives its dice too.
fn play(day: u64, mut choose: impl FnMut(&Turn) -> Action) -> (Turn, Vec<Dice>) {
    let mut turn = Turn::new(&setup(day), Rng::new(day), Turn::REVISION).unwrap();
    let mut dice = Vec::new();
    while !turn.is_over() {
        let action = choose(&turn);
        turn.act(Seat(0), &action, &mut Vec::new()).unwrap();
        dice.extend(turn.last_roll.filter(|_| action == Action::Roll));
    }
    (turn, dice)
}

#[test]
fn a_day_has_its_rolls_whatever_is_bet_and_sound_play_wins_some_days() {
    let mut wins = 0;
    for day in 0..400 {
        let challenge = setup(day).challenge.unwrap();
        let (_, all_dice) = play(day, |_| Action::Roll);
        assert_eq!(all_dice.len() as u32, challenge.rolls);
        let (turn, dice) = play(day, |turn| match steady_bot(turn, Seat(0), &mut Rng::new(0)) {
            Decision::Act(action) => action,
            _ => unreachable!("the bot always acts"),
        });
        assert!(dice == all_dice || (turn.worth() == 0 && all_dice.starts_with(&dice)), "day {day}");
        wins += u32::from(turn.worth() >= challenge.goal);
    }
    println!("the bot makes the goal on {wins} days of 400");
    assert!((60..200).contains(&wins));
}

#[test]
fn the_days_house_cannot_be_left() {
    let mut game = Match::<Turn>::new("daily", setup(1), 1).unwrap().state().clone();
    assert_eq!(game.act(Seat(0), &Action::MoveTo(House::USUAL), &mut Vec::new()), Err(Refusal::NotNow));
}

/// Keeps a chip on the field, up to the roll with this number or the end.
fn roll_to(game: &mut Game, last: u32) -> &mut Game {
    while game.state().rolls < last && !game.state().is_over() {
        let [tab, spot] = tab_and_spot(Bet::Field, game.runner.layout());
        game.click(tab).click(spot).press(Key::R).press(Key::R).settle();
    }
    game
}

#[test]
fn it_is_resumed_and_finished_and_leaves_the_players_chips_alone() {
    let mut game = Harness::at_title(Craps::default());
    let profile = |game: &Game| format!("{:?}", *game.game().session().profile);
    let before = profile(&game);
    game.click_on("Daily")
        .settle()
        .click_on("Play")
        .settle()
        .assert_shows("chips after")
        .assert_shows("Goal");
    let worth = roll_to(&mut game, 5).state().worth();

    let mut game = Harness::launch(Craps::default(), game.exit(), |_| {});
    game.run(2).assert_shows("Roll 5 of").click_on("Continue · Daily").settle();
    assert_eq!(game.state().worth(), worth);
    assert!(!game.press(Key::T).press(Key::H).settle().shows("Statistics"));
    roll_to(&mut game, u32::MAX)
        .run(120)
        .settle()
        .assert_shows("Short of the goal")
        .assert_shows("1-day streak");
    assert_deterministic(game.current_match());
    assert_eq!(profile(&game), before);
    game.click_on("Watch replay").run(200).assert_shows("Everyone has the same dice");
}

#[test]
fn it_fits_a_phone() {
    for (&language, (width, height)) in
        Language::BUILT_IN.iter().flat_map(|language| [(390, 844), (844, 390)].map(|size| (language, size)))
    {
        let mut game = start("daily", 3, language, MemoryFiles::default());
        game.on_phone(width, height).settle().assert_fits_phone();
        roll_to(&mut game, 2).assert_fits_phone();
        roll_to(&mut game, u32::MAX).run(120).settle().assert_fits_phone();
    }
}

#[test]
fn the_title_leads_with_the_casino_and_the_launcher_is_told_its_chips() {
    let texts = Texts::new(Craps::MESSAGES, Language::ENGLISH);
    let summary = |game: &Game| Craps::summary(&game.game().session().profile, &texts);
    let mut game = Harness::at_title(Craps::default());
    assert_eq!(summary(&game), None);
    game.assert_shows("One bet, two rolls").press(Key::Enter).settle().press(Key::R).settle();
    assert_eq!(game.current_match().mode(), "casino");
    assert_eq!(summary(&game).unwrap(), "1,000 chips");
}

#[test]
fn a_monkey_plays_it_and_its_ending() {
    for autoplay in [false, true] {
        let mut game = Harness::launch(Craps::default(), MemoryFiles::default(), |launch| {
            launch.mode = Some("daily".into());
            launch.autoplay = autoplay;
        });
        game.run_until(100_000, |game| !autoplay || game.current_match().is_over()).run(240).monkey(1, 300);
        assert_deterministic(game.current_match());
    }
}
