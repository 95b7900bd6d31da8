//! The modes for two: played by bots, and by two people at one machine.

use parlor_engine::{
    Bots, Controller, Entry, Event, Key, Language, Match, MemoryFiles, Pad, Rules, Seat, Stick, Vec2, vec2,
};
use parlor_harness::{Harness, assert_deterministic};
use parlor_net::RealTime;

use super::{Game, at_title, click, ours};
use crate::bot::PairBot;
use crate::rules::pair::{Pair, SEATS, other};
use crate::rules::{Contest, Difficulty, Setup};
use crate::view::Breakout;

const MINUTE: u32 = 3600;
const UPRIGHT: (u32, u32) = (390, 844);
const SIDEWAYS: (u32, u32) = (844, 390);

fn pair(difficulty: Difficulty) -> Pair {
    Pair { difficulty, has_bot: false }
}

/// Each seat has the bot of its own setup.
fn played_by_bots(setup: &Setup, bots: [&Setup; 2], seed: u64) -> Match<Contest> {
    let mut game = Match::new("test", setup.clone(), seed).unwrap();
    Bots::new(&game, |seat| Some(Box::new(PairBot::new(bots[seat.index()]))))
        .play_out(&mut game, 10 * MINUTE);
    assert!(game.is_over(), "{setup:?}, seed {seed}");
    game
}

#[test]
fn bots_finish_both_modes_at_every_difficulty() {
    for difficulty in Difficulty::ALL {
        for setup in [Setup::Together(pair(difficulty)), Setup::Against(pair(difficulty))] {
            let mut games = Vec::from_iter((0..30).map(|seed| played_by_bots(&setup, [&setup; 2], seed)));
            games.sort_by_key(Match::ticks);
            let wins = SEATS.map(|seat| games.iter().map(|game| game.state().points(seat)).sum::<u32>());
            let seconds = [0, 15, 29].map(|index| games[index].ticks() / 60);
            println!("{setup:?}: wins {wins:?}; least, median and most seconds {seconds:?}");
            assert!(wins[0] >= 27 || matches!(setup, Setup::Against(_)), "{setup:?}: {wins:?}");
        }
    }
}

#[test]
fn neither_seat_of_a_duel_has_an_advantage() {
    let setup = Setup::Against(Pair::default());
    for seed in 0..10 {
        let played = played_by_bots(&setup, [&setup; 2], seed);
        let mut swapped = Match::<Contest>::new("test", setup.clone(), seed).unwrap();
        let entries = played.entries().iter().map(|entry| Entry { seat: other(entry.seat), ..entry.clone() });
        swapped.advance(entries, played.ticks());
        let end =
            |game: &Match<Contest>, seat| (game.state().points(seat), game.state().court_of(seat).score);
        for seat in SEATS {
            assert_eq!(end(&played, seat), end(&swapped, other(seat)), "seed {seed}");
        }
    }
}

#[test]
fn the_harder_rival_mostly_wins() {
    let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| Setup::Against(pair(difficulty)));
    for (weaker, stronger) in [(&easy, &medium), (&medium, &hard)] {
        let won = |seed| played_by_bots(&medium, [weaker, stronger], seed).state().points(Seat(1));
        let wins: u32 = (0..30).map(won).sum();
        println!("{stronger:?} wins {wins} of 30");
        assert!(wins >= 19);
    }
}

#[test]
fn matches_of_two_replay_exactly() {
    for setup in [Setup::Together(Pair::default()), Setup::Against(Pair::default())] {
        assert_deterministic(&played_by_bots(&setup, [&setup; 2], 5));
    }
}

#[test]
fn a_server_runs_only_matches_of_two_people_and_cannot_hand_out_a_state() {
    let against = Setup::Against(Pair::default());
    let with_bot = Setup::Against(Pair { has_bot: true, ..Pair::default() });
    let modes = [&against, &with_bot, &Setup::Classic, &Setup::Arcade(ours(0))].map(Contest::mode);
    assert_eq!(modes, [Some("against"), None, None, None]);
    assert!(Match::<Contest>::from_state("against", against, 1, 60, "{}").is_err());
}

/// How far to the right `seat` wants its bat: under the lowest ball, and a little off its middle.
fn wish(game: &Game, seat: Seat) -> f32 {
    let court = game.state().court_of(seat);
    let lowest = court.balls().map(|ball| ball.position).max_by(|a, b| a.y.total_cmp(&b.y));
    let aside = ((game.runner.ticks() / 200 + u64::from(seat.0)) % 5) as f32 * 8.0 - 16.0;
    lowest.map_or(0.0, |ball| ball.x + aside - court.bat_of(seat).goal)
}

fn chosen(mode: &str, has_bot: bool, language: Language, screen: Option<(u32, u32)>) -> Game {
    let mut game = at_title(Breakout::default(), MemoryFiles::default(), language);
    if let Some((width, height)) = screen {
        game.on_phone(width, height).run(20);
    }
    let choose = |game: &mut Game, message: &str| match screen {
        Some(_) => _ = game.assert_fits_phone().tap_on_message(message).run(20),
        None => click(game, message),
    };
    choose(&mut game, "two-players");
    if has_bot {
        choose(&mut game, "pair-friend");
    }
    choose(&mut game, &format!("mode-{mode}"));
    game
}

fn assert_both_played(game: &Game) {
    for seat in SEATS {
        let returns = game.state().court_of(seat).bat_of(seat).returns;
        assert!(returns >= 10, "{seat:?} returned {returns} balls");
    }
}

#[test]
fn two_people_finish_each_mode_by_keys_and_a_gamepad() {
    for (mode, ending) in [("together", "Passes between you"), ("against", "rows sent")] {
        let mut game = chosen(mode, false, Language::ENGLISH, None);
        game.assert_shows("Player 2").plug_in(0).press_on(Controller::KeyboardLeft, Pad::South);
        game.press_on(Controller::Gamepad(0), Pad::South).run(260);
        let is_held = |game: &Game| SEATS.map(|seat| game.state().court_of(seat).is_held_by(seat));
        assert_eq!(is_held(game.press(Key::Enter)), [true, true], "the other half is nobody's");
        assert_eq!(is_held(game.press_on(Controller::Gamepad(0), Pad::South)), [true, false]);
        game.hold(Key::R).run(20).release(Key::R);
        assert!(!game.current_match().is_assisted(), "nobody rewinds a match of two");
        game.run_until(10 * MINUTE, |game| {
            let [first, second] = SEATS.map(|seat| wish(game, seat));
            let is_firing = game.runner.ticks() % 20 < 10;
            for (key, is_down) in [(Key::A, first < -10.0), (Key::D, first > 10.0), (Key::Space, is_firing)] {
                game.send(if is_down { Event::Down(key.into()) } else { Event::Up(key.into()) });
            }
            game.send(Event::Stick(Stick::Left, vec2((second / 24.0).clamp(-1.0, 1.0), 0.0)));
            game.state().is_over()
        });
        assert_both_played(game.run(200).assert_shows(ending));
    }
}

#[test]
fn two_people_finish_each_mode_on_the_halves_of_a_phone() {
    for (mode, screen) in [("together", UPRIGHT), ("against", SIDEWAYS)] {
        let mut game = chosen(mode, false, Language::CHINESE, Some(screen));
        let stage = game.runner.layout();
        // The first to join is on the right.
        let mut thumbs = [stage.at(0.75, 0.75), stage.at(0.25, 0.75)];
        game.tap(thumbs[0]).run(2).tap(thumbs[1]).run(260).assert_fits_phone();
        let [first, second] = ["1", "2"].map(|number| game.find(&format!("玩家 {number}")).unwrap());
        assert!(first.x > second.x, "each plays on their own side");
        if let Contest::Together(team) = game.state() {
            assert_eq!(SEATS.map(|seat| team.court.bat_of(seat).x), [460.0, 180.0]);
        }
        game.touch(0, thumbs[0]).touch(1, thumbs[1]).run_until(10 * MINUTE, |game| {
            for seat in SEATS {
                thumbs[seat.index()].x += 0.3 * wish(game, seat);
                game.slide(seat.0.into(), thumbs[seat.index()]);
            }
            game.state().is_over()
        });
        assert_both_played(game.lift(0, thumbs[0]).lift(1, thumbs[1]).run(400).assert_fits_phone());
    }
}

#[test]
fn one_person_plays_with_a_bot_on_a_phone_either_way_up() {
    for (mode, language) in
        [("together", Language::ENGLISH), ("against", Language::ENGLISH), ("against", Language::CHINESE)]
    {
        for screen in [UPRIGHT, SIDEWAYS] {
            let mut game = chosen(mode, true, language, Some(screen));
            let thumb = game.assert_fits_phone().runner.layout().at(0.7, 0.9);
            let start = game.state().court().bat.x;
            game.touch(0, thumb).slide(0, thumb + Vec2::X * 40.0).lift(0, thumb + Vec2::X * 40.0).run(2);
            assert!(game.state().court().bat.x > start + 40.0 && game.state().court().is_held_by(Seat(0)));
            assert!(!game.tap(thumb).run(2).state().court().is_held_by(Seat(0)));
            game.run(900).assert_fits_phone();
            game.run_until(10 * MINUTE, |game| game.state().is_over()).run(400).assert_fits_phone();
        }
    }
}

#[test]
fn a_duel_with_a_bot_is_played_by_mouse_continued_and_played_again() {
    let mut game = chosen("against", true, Language::ENGLISH, None);
    game.point_at(vec2(200.0, 600.0)).click(vec2(320.0, 600.0)).run(400);
    assert_eq!(game.state().court().bat.x, 320.0);
    let hash = game.press(Key::Escape).run(20).current_match().state_hash();
    let mut game = at_title(Breakout::default(), game.exit(), Language::ENGLISH);
    game.assert_shows("Continue · Against").press(Key::Enter).run(20);
    assert_eq!(game.current_match().state_hash(), hash);
    game.press(Key::Enter).run_until(10 * MINUTE, |game| game.state().is_over()).run(200);
    click(game.assert_shows("You lose"), "play-again");
    assert_eq!(*game.current_match().setup(), Setup::Against(Pair { has_bot: true, ..Pair::default() }));
}

#[test]
fn a_monkey_breaks_nothing_for_two() {
    for (seed, mode) in (1..).zip(["together", "against"]) {
        let language = Language::BUILT_IN[seed as usize % 2];
        let mut game = at_title(Breakout::default(), MemoryFiles::default(), language);
        click(&mut game, "two-players");
        game.monkey(seed, 200);
        chosen(mode, false, language, None).press(Key::Space).press(Key::Enter).run(260).monkey(seed, 400);
        let mut game = chosen(mode, true, language, None);
        game.run_until(10 * MINUTE, |game| game.state().is_over()).run(100).monkey(seed, 200);
    }
}

#[test]
fn what_a_duel_looks_like() {
    let mut game = Harness::launch(Breakout::default(), MemoryFiles::default(), |launch| {
        launch.mode = Some("against".into());
        launch.seed = Some(3);
        launch.autoplay = true;
    });
    game.resize(640, 360).run(2400).assert_looks_like("tests/screens/against.png");
}
