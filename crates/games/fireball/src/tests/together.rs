//! Several people at one machine, each on a device of their own.

use parlor_engine::Controller::{self, Gamepad, KeyboardLeft, KeyboardRight};
use parlor_engine::{Key, Language, MemoryFiles, Pad, Replay, Rules, Seat, Stick, Vec2, Verdict, View, vec2};
use parlor_harness::Harness;
use parlor_net::RealTime;

use super::{Game, click, look, text, warlock};
use crate::rules::warlock::{Phase, Spell, Tuning};
use crate::rules::{Action, Arena, Level, Setup, WarlockConfig};
use crate::view::{Choices, Fireball};

/// The join screen's wait and the count after it.
const UNTIL_PLAY: u32 = 300;

fn launch(language: Language, mode: Option<&str>, choices: Choices) -> Game {
    let mut game = Harness::launch(Fireball::default().choosing(choices), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.mode = mode.map(str::to_owned);
        launch.seed = mode.map(|_| 5);
    });
    game.plug_in(0).plug_in(1).run(30);
    game
}

fn join(game: &mut Game, controllers: &[Controller]) {
    for controller in controllers {
        game.press_on(*controller, Pad::South).run(2);
    }
    game.run(UNTIL_PLAY);
}

/// In Warlock's shop, with gold for four spells each.
fn shopping(language: Language, controllers: &[Controller]) -> Game {
    let mut game = launch(
        language,
        Some("warlock"),
        Choices {
            people: Some(controllers.len() as u16),
            fighters: Some(controllers.len() as u16 + 1),
            bots: Some(Level::Easy),
            tuning: Some(Tuning::from_bytes(b"gold.start = 34").unwrap()),
            ..Choices::default()
        },
    );
    join(&mut game, controllers);
    game
}

fn press_all(game: &mut Game, controller: Controller, buttons: &[Pad]) {
    for button in buttons {
        game.press_on(controller, *button).run(2);
    }
}

fn leave_shop(game: &mut Game, controller: Controller) {
    press_all(game, controller, &[Pad::Down, Pad::Down, Pad::Down, Pad::Right, Pad::South]);
}

fn actions(game: &Game, seat: u16) -> Vec<Action> {
    let entries = game.current_match().entries().iter();
    entries.filter(|entry| entry.seat == Seat(seat)).map(|entry| entry.action).collect()
}

/// Everyone shoots and walks about, and leaves each shop, until the match is over.
fn play_out(game: &mut Game, controllers: &[Controller]) {
    let mut turn = 0;
    game.run_until(2000, |game| {
        if game.view().pace(game.state()) == parlor_engine::Pace::Busy {
            game.run(40);
            for controller in controllers {
                press_all(game, *controller, &[Pad::South]);
                leave_shop(game, *controller);
            }
        }
        for controller in controllers {
            turn += 1;
            let way = [Pad::Up, Pad::Left, Pad::Down, Pad::Right, Pad::Left][turn % 5];
            game.press_on(*controller, Pad::South)
                .hold_on(*controller, way)
                .run(9)
                .release_on(*controller, way);
        }
        game.state().is_over() || game.view().is_decided(game.state(), Seat(0))
    });
    game.run_until(60_000, |game| game.state().is_over()).run(400);
}

#[test]
fn two_people_finish_each_mode_from_the_title() {
    for (language, is_classic) in Language::BUILT_IN.iter().copied().zip([false, true]) {
        let controllers = [KeyboardRight, Gamepad(1)];
        let mut game = launch(language, None, Choices::default());
        click(&mut game, "mode-together");
        if is_classic {
            click(&mut game, "option-rules");
        }
        look(&mut game, "together");
        game.assert_fits_phone();
        click(&mut game, "play");
        join(&mut game, &controllers);
        look(&mut game, "together-start");
        assert_eq!(
            matches!(game.current_match().setup(), Setup::Party { fighters: 4, people: 2 }),
            is_classic
        );
        play_out(&mut game, &controllers);
        for seat in 0..2 {
            let actions = actions(&game, seat);
            assert!(actions.iter().any(|action| matches!(action, Action::Cast(_))), "{seat}");
            assert!(actions.iter().any(|action| matches!(action, Action::Steer(_))), "{seat}");
        }
        let again = text(&game, "play-again");
        look(game.assert_shows(&again), "together-result");
        let outcome = game.view().outcome(game.state(), Seat(0), &game.game().session().texts);
        let has_person_won = (0..2).any(|seat| game.state().has_won(Seat(seat)));
        let verdict = if has_person_won { Verdict::Played } else { Verdict::Lost };
        assert_eq!((outcome.verdict(), outcome.score()), (verdict, None));
        let replayed = Replay::new(game.current_match().log()).and_then(Replay::finish).unwrap();
        assert_eq!(replayed.state_hash(), game.current_match().state_hash());
    }
}

#[test]
fn each_shops_with_their_own_cursor_and_can_undo_until_all_are_ready() {
    let mut game = shopping(Language::ENGLISH, &[KeyboardLeft, Gamepad(0)]);
    press_all(&mut game, KeyboardLeft, &[Pad::Up, Pad::South, Pad::Right, Pad::South, Pad::East]);
    press_all(&mut game, Gamepad(0), &[Pad::Left, Pad::South]);
    leave_shop(&mut game, KeyboardLeft);
    assert_eq!(actions(&game, 0), [Action::Buy(Spell::Blink), Action::Buy(Spell::Shield), Action::Undo]);
    assert_eq!(actions(&game, 1), [Action::Buy(Spell::Lightning)]);

    press_all(&mut game, KeyboardLeft, &[Pad::East]);
    leave_shop(&mut game, Gamepad(0));
    assert_eq!(warlock(game.run(3000)).phase, Phase::Shop, "the first has thought again");
    assert_eq!(actions(&game, 0).len(), 3);
    press_all(&mut game, KeyboardLeft, &[Pad::South]);
    game.run_until(600, |game| warlock(game).phase == Phase::Fight);
}

#[test]
fn four_people_cast_all_five_spells_each_from_their_own_device() {
    let controllers = [KeyboardLeft, KeyboardRight, Gamepad(0), Gamepad(1)];
    for &language in Language::BUILT_IN {
        let mut game = shopping(language, &controllers);
        for controller in controllers {
            press_all(&mut game, controller, &[Pad::South, Pad::Right, Pad::South, Pad::Up, Pad::South]);
            press_all(&mut game, controller, &[Pad::Left, Pad::South]);
        }
        leave_shop(&mut game, KeyboardRight);
        look(game.run(30), "stalls");
        for controller in [KeyboardLeft, Gamepad(0), Gamepad(1)] {
            leave_shop(&mut game, controller);
        }
        game.run_until(600, |game| warlock(game).phase == Phase::Fight);
        game.tilt(1, Stick::Right, Vec2::Y);
        let left = [Key::Space, Key::E, Key::R, Key::F, Key::Q];
        let right = [Key::Enter, Key::Period, Key::Comma, Key::M, Key::Slash];
        let pad = [Pad::RightTrigger, Pad::LeftTrigger, Pad::LeftBumper, Pad::West, Pad::North];
        for slot in 0..5 {
            game.press(left[slot])
                .press(right[slot])
                .press_on(Gamepad(0), pad[slot])
                .press_on(Gamepad(1), pad[slot]);
        }
        look(game.run(12), "panels");
        for seat in 0..4 {
            let spell = |action| match action {
                Action::Cast(_) => Some(Spell::Fireball),
                Action::Spell(spell, _) => Some(spell),
                _ => None,
            };
            assert_eq!(
                Vec::from_iter(actions(&game, seat).into_iter().filter_map(spell)),
                [Spell::Fireball, Spell::Homing, Spell::Boomerang, Spell::Shield, Spell::Blink]
            );
        }
    }
}

#[test]
fn two_people_share_a_touch_screen() {
    let mut game =
        launch(Language::ENGLISH, Some("warlock"), Choices { people: Some(2), ..Choices::default() });
    game.tap(vec2(1000.0, 100.0)).run(2).tap(vec2(200.0, 100.0)).run(UNTIL_PLAY);
    // The first to join took the right side, so the stall on the right is theirs.
    game.tap(vec2(836.0, 160.0)).run(2).tap(vec2(444.0, 240.0)).run(2);
    game.tap(vec2(900.0, 392.0)).run(2).tap(vec2(500.0, 392.0));
    game.run_until(600, |game| warlock(game).phase == Phase::Fight);
    game.tap(vec2(1066.0, 670.0)).run(2).tap(vec2(300.0, 400.0)).run(2);
    assert!(matches!(
        actions(&game, 0)[..],
        [Action::Buy(Spell::Blink), Action::Ready, Action::Spell(Spell::Blink, _)]
    ));
    assert!(matches!(actions(&game, 1)[..], [Action::Buy(Spell::Homing), Action::Ready, Action::Cast(_)]));
    look(game.on_phone(844, 390).run(5), "panels-phone");
}

#[test]
fn a_saved_match_asks_everyone_to_join_again() {
    let mut game = shopping(Language::ENGLISH, &[KeyboardLeft, KeyboardRight]);
    press_all(&mut game, KeyboardRight, &[Pad::South]);
    let mut game = Harness::launch(Fireball::default(), game.exit(), |_| {});
    game.run(20)
        .click_on("Continue · Warlock")
        .run(20)
        .click_on("Resume")
        .run(20)
        .assert_shows("Who is playing?");
    join(&mut game, &[KeyboardLeft, KeyboardRight]);
    press_all(&mut game, KeyboardRight, &[Pad::East]);
    assert_eq!(actions(&game, 1), [Action::Buy(Spell::Homing), Action::Undo]);
}

#[test]
fn impossible_parties_are_refused_and_a_server_takes_none() {
    let refusal = |fighters, people| Setup::Party { fighters, people }.check().unwrap_err();
    assert_eq!(refusal(6, 5), "from 1 to 4 people can play at one machine, not 5");
    assert_eq!(refusal(2, 3), "a match of 3 people has 3 to 8 fighters, not 2");
    assert_eq!(refusal(9, 2), "a match of 2 people has 2 to 8 fighters, not 9");
    let shared = WarlockConfig { people: 2, ..WarlockConfig::default() };
    for setup in [
        Setup::Party { fighters: 4, people: 2 },
        Setup::Warlock(shared),
        Setup::Warlock(WarlockConfig::of_stage(1)),
    ] {
        assert_eq!((setup.check(), Arena::mode(&setup)), (Ok(()), None));
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let controllers = [KeyboardLeft, KeyboardRight, Gamepad(0)];
    let mut game = launch(Language::ENGLISH, None, Choices::default());
    click(&mut game, "mode-together");
    game.monkey(1, 100);
    shopping(Language::ENGLISH, &controllers).monkey(2, 200);
    let mut game = shopping(Language::ENGLISH, &controllers);
    for controller in controllers {
        leave_shop(&mut game, controller);
    }
    game.run(400).monkey(3, 200);
    let mut game =
        launch(Language::ENGLISH, Some("classic"), Choices { people: Some(3), ..Choices::default() });
    join(&mut game, &controllers);
    look(game.run(200), "classic-shared");
    game.monkey(4, 200);
}
