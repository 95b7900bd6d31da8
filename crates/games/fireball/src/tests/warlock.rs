//! Warlock at the keyboard and the mouse.

use parlor_engine::{Key, Language, MemoryFiles, Pad, Rules, Seat, vec2};
use parlor_harness::Harness;

use super::{Game, click, look, own_actions, text};
use crate::rules::warlock::{Spell, Tuning};
use crate::rules::{Action, Level, Setup};
use crate::view::{Choices, Fireball};

/// The bots' shopping and the countdown, and a little more.
const UNTIL_THE_FIGHT: u32 = 380;

fn launch(language: Language, mode: Option<&str>, choose: impl FnOnce(&mut Choices)) -> Game {
    let mut choices = Choices::default();
    choose(&mut choices);
    let mut game = Harness::launch(Fireball::default().choosing(choices), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.mode = mode.map(str::to_owned);
        launch.seed = mode.map(|_| 5);
    });
    game.run(30);
    game
}

fn rich(choices: &mut Choices) {
    choices.tuning = Some(Tuning::from_bytes(b"gold.start = 34").unwrap());
}

#[test]
fn by_mouse_alone_from_the_title_to_the_result() {
    for &language in Language::BUILT_IN {
        let mut game = launch(language, None, rich);
        click(&mut game, "mode-warlock");
        for row in ["option-fighters", "option-fighters", "option-teams", "option-bots"] {
            click(&mut game, row);
        }
        look(&mut game, "options");
        click(&mut game, "play");
        let Setup::Warlock(config) = game.current_match().setup() else { panic!() };
        assert_eq!((config.fighters, config.teams, config.bots), (6, 2, Level::Hard));
        game.run(3000);
        for card in ["spell-meteor", "spell-shield", "spell-blink", "spell-meteor"] {
            click(&mut game, card);
        }
        look(game.run(30), "shop");
        click(&mut game, "shop-ready");
        look(game.run(100), "countdown");
        game.run(UNTIL_THE_FIGHT - 200).right_click(vec2(640.0, 330.0)).click(vec2(700.0, 300.0));
        game.click(vec2(572.0, 676.0)).point_at(vec2(700.0, 300.0));
        look(game.run(20), "armed");
        game.click(vec2(640.0, 330.0)).click(vec2(640.0, 676.0));
        assert!(matches!(
            own_actions(&game)[4..],
            [Action::Ready, Action::Walk(to), Action::Cast(_), Action::Spell(Spell::Meteor, _), Action::Spell(Spell::Shield, _)]
                if to.length() < 0.01
        ));
        let ready = text(&game, "shop-ready");
        for _ in 1..round_count(&game) {
            game.run_until(100, |game| game.run(120).shows(&ready));
            look(&mut game, "later-shop");
            click(&mut game, "shop-ready");
        }
        game.run_until(8000, |game| game.state().is_over()).run(200);
        let again = text(&game, "play-again");
        look(game.assert_shows(&again), "warlock-result");
    }
}

fn round_count(game: &Game) -> u16 {
    let Setup::Warlock(config) = game.current_match().setup() else { panic!() };
    config.rounds
}

#[test]
fn by_keyboard_alone_spells_find_their_own_targets() {
    let mut game = launch(Language::ENGLISH, None, rich);
    for key in [Key::Enter, Key::Enter] {
        game.press(key).run(20);
    }
    // From Ready to the card beside it, which is Swap, and then up to Boomerang.
    for key in [Key::Left, Key::Enter, Key::Up, Key::Enter, Key::Down, Key::Right, Key::Enter] {
        game.press(key).run(3);
    }
    assert_eq!(own_actions(&game), [Action::Buy(Spell::Swap), Action::Buy(Spell::Boomerang), Action::Ready]);
    game.run(UNTIL_THE_FIGHT)
        .hold(Key::A)
        .run(5)
        .release(Key::A)
        .press(Key::R)
        .press(Key::Space)
        .press(Key::F);
    let foes = Vec::from_iter((1..4).filter_map(|seat| game.state().position(Seat(seat))));
    let [.., Action::Steer(go), Action::Steer(stop), Action::Spell(Spell::Boomerang, aim), Action::Cast(_)] =
        own_actions(&game)[..]
    else {
        panic!("{:?}", own_actions(&game));
    };
    assert!(
        go == vec2(-1.0, 0.0) && stop == vec2(0.0, 0.0) && foes.iter().any(|foe| foe.distance(aim) < 0.12)
    );
}

#[test]
fn a_key_that_was_firing_confirms_nothing() {
    let mut game = launch(Language::ENGLISH, Some("warlock"), |choices| choices.rounds = Some(2));
    let times_ready =
        |game: &Game| own_actions(game).iter().filter(|action| **action == Action::Ready).count();
    let tap = |game: &mut Game| _ = game.press(Key::Space).run(30);
    game.press(Key::Space).run(UNTIL_THE_FIGHT).run_until(500, |game| {
        tap(game);
        game.shows("Spell shop")
    });
    for _ in 0..5 {
        tap(&mut game);
    }
    assert_eq!(times_ready(&game), 1);
    assert_eq!(times_ready(game.run(60).press(Key::Space)), 2);

    game.run_until(500, |game| {
        tap(game);
        game.shows("Play again")
    });
    for _ in 0..5 {
        tap(&mut game);
    }
    assert!(game.state().is_over());
}

#[test]
fn the_hints_name_a_gamepad_once_it_is_in_use() {
    let mut game = launch(Language::ENGLISH, Some("warlock"), |_| {});
    click(&mut game, "shop-ready");
    game.run(UNTIL_THE_FIGHT).assert_shows("Right click to walk");
    game.press(Pad::RightTrigger).run(2).assert_shows("Left stick to walk");
}

#[test]
fn a_match_saved_in_the_shop_resumes_there() {
    let mut game = launch(Language::ENGLISH, Some("warlock"), |_| {});
    click(&mut game, "spell-blink");
    let mut game = Harness::launch(Fireball::default(), game.exit(), |_| {});
    game.run(20).click_on("Continue · Warlock").run(20).click_on("Resume").run(40).assert_shows("Spell shop");
    assert_eq!(own_actions(&game), [Action::Buy(Spell::Blink)]);
}

#[test]
fn bots_put_on_a_show() {
    for &language in Language::BUILT_IN {
        let mut choices = Choices { fighters: Some(6), bots: Some(Level::Hard), ..Choices::default() };
        rich(&mut choices);
        let mut game =
            Harness::launch(Fireball::default().choosing(choices), MemoryFiles::default(), |launch| {
                launch.language = Some(language);
                launch.mode = Some("warlock".into());
                launch.seed = Some(3);
                launch.autoplay = true;
            });
        look(game.run(412), "warlock");
    }
}

#[test]
fn a_crowd_is_shown_around_the_player() {
    for (mode, fighters) in [("classic", 8), ("classic", 30), ("classic", 1001), ("warlock", 1001)] {
        let mut game = launch(Language::ENGLISH, Some(mode), |choices| choices.fighters = Some(fighters));
        if mode == "warlock" {
            click(&mut game, "shop-ready");
        }
        game.run(400);
        assert_eq!(
            (game.state().seats(), game.shows("You"), game.shows(" left")),
            (fighters, true, fighters > 8)
        );
        look(&mut game, &format!("{mode}-{fighters}"));
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..2 {
        let mut game = launch(Language::BUILT_IN[seed], Some("warlock"), rich);
        game.monkey(seed as u64, 150);
        let mut game = launch(Language::BUILT_IN[seed], Some("warlock"), rich);
        for card in ["spell-well", "spell-swap", "spell-homing", "shop-ready"] {
            click(&mut game, card);
        }
        game.run(UNTIL_THE_FIGHT).monkey(seed as u64, 400);
    }
}
