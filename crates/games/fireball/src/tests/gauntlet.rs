//! The gauntlet: its practice, its rivals and its ladder. Add `-- --nocapture` to see the bots' figures.

use parlor_core::sealed::{self, Format};
use parlor_engine::{Bot, Bots, Key, Language, Match, MemoryFiles, Pad, Rules, Seat, Vec2, vec2};
use parlor_harness::Harness;
use serde_json::{Value, json};

use super::{Game, click, look, own_actions, text, warlock};
use crate::bot::{GauntletBot, bot_for};
use crate::rules::gauntlet::{Challenge, PRACTICE, STAGES};
use crate::rules::warlock::practice::{Lesson, MARK, TO_LAVA};
use crate::rules::warlock::{Phase, Spell};
use crate::rules::{Action, Arena, Level, Mode, Setup, WarlockConfig};
use crate::view::Fireball;

/// Three rounds at their longest.
const MAX_TICKS: u32 = 3 * 60 * 110;

fn launch(language: Language, files: MemoryFiles) -> Game {
    let mut game = Harness::launch(Fireball::default(), files, |launch| launch.language = Some(language));
    game.run(20);
    game
}

fn play(stage: u8, level: Level, seed: u64) -> Match<Arena> {
    let setup = Setup::Warlock(WarlockConfig::of_stage(stage));
    let mut game = Match::<Arena>::new("gauntlet", setup.clone(), seed).unwrap();
    let bot = |seat| -> Option<Box<dyn Bot<Arena>>> {
        Some(if seat == Seat(0) { Box::new(GauntletBot::new(level)) } else { bot_for(&setup) })
    };
    Bots::new(&game, bot).play_out(&mut game, MAX_TICKS);
    assert!(game.is_over(), "stage {stage}, seed {seed}");
    game
}

fn wins(stage: u8, level: Level, seeds: u64) -> usize {
    (0..seeds).filter(|seed| play(stage, level, *seed).state().has_won(Seat(0))).count()
}

#[test]
fn bots_finish_every_stage_and_a_hard_one_can_win_each() {
    let mut normal = Vec::new();
    for (stage, index) in STAGES.iter().zip(0..) {
        let [by_normal, by_hard] = [Level::Normal, Level::Hard].map(|level| wins(index, level, 30));
        println!("{}: of 30, a normal bot wins {by_normal} and a hard one {by_hard}", stage.name);
        assert!(by_hard >= 3, "{}", stage.name);
        normal.push(by_normal);
    }
    assert_eq!(normal[usize::from(PRACTICE)], 30);
    let sum = |stages: &[usize]| stages.iter().sum::<usize>();
    assert!(sum(&normal[1..3]) > sum(&normal[4..6]) && sum(&normal[4..6]) > sum(&normal[7..9]), "{normal:?}");
}

#[test]
fn rivals_buy_their_favourites_alone_and_every_stage_replays() {
    for (stage, index) in STAGES.iter().zip(0..) {
        let game = play(index, Level::Normal, 1);
        parlor_harness::assert_deterministic(&game);
        let Mode::Warlock(arena) = &game.state().0 else { panic!() };
        for (rival, fighter) in stage.rivals.iter().zip(&arena.fighters[1..]) {
            for spell in Spell::ALL.into_iter().filter(|spell| *spell != Spell::Fireball) {
                assert_eq!(
                    fighter.level(spell) > 0,
                    rival.spells.contains(&spell),
                    "{}: {spell:?}",
                    rival.name
                );
            }
        }
    }
}

#[test]
fn a_stage_that_does_not_exist_is_refused() {
    let gauntlet = Some(Challenge { stage: 9, rival_gold: 0 });
    let setup = Setup::Warlock(WarlockConfig { gauntlet, ..WarlockConfig::default() });
    assert_eq!(setup.check().unwrap_err(), "the gauntlet has no stage 9");
}

/// Holds the keys toward `goal`, and presses `key`, for as long as the lesson lasts.
fn do_lesson(game: &mut Game, lesson: Lesson, goal: Option<Vec2>, key: Option<Key>) {
    assert_eq!(warlock(game).lesson, Some(lesson));
    look(game.run(10), &format!("{lesson:?}"));
    game.assert_fits_phone().run_until(1500, |game| {
        let way = goal.map_or(Vec2::ZERO, |goal| goal - warlock(game).fighters[0].position);
        for (key, along) in [(Key::A, -way.x), (Key::D, way.x), (Key::W, -way.y), (Key::S, way.y)] {
            if along > 0.02 {
                game.hold(key);
            }
        }
        game.run(4).release(Key::A).release(Key::D).release(Key::W).release(Key::S);
        if let Some(key) = key.filter(|_| warlock(game).phase == Phase::Fight) {
            game.press(key);
        }
        warlock(game).lesson != Some(lesson) || game.state().is_over()
    });
}

#[test]
fn the_practice_waits_for_each_lesson_and_leads_to_the_first_rival() {
    for &language in Language::BUILT_IN {
        let mut game = launch(language, MemoryFiles::default());
        click(&mut game, "mode-gauntlet");
        look(game.assert_fits_phone(), "ladder-new");
        click(&mut game, "practice-start");
        let radius = warlock(&game).ground_radius;
        assert_eq!(warlock(game.run(1200)).ground_radius, radius, "the ground waits too");
        do_lesson(&mut game, Lesson::Walk, Some(MARK), None);
        do_lesson(&mut game, Lesson::Cast, None, Some(Key::Space));
        do_lesson(&mut game, Lesson::Burn, Some(TO_LAVA), None);
        assert!(warlock(game.run(600)).fighters[0].is_alive(), "the lava spares a pupil");
        do_lesson(&mut game, Lesson::Escape, Some(Vec2::ZERO), None);
        do_lesson(&mut game, Lesson::Push, Some(Vec2::ZERO), Some(Key::Space));
        click(game.run(40), "shop-ready");
        look(game.assert_fits_phone(), "Shop");
        assert!(!own_actions(&game).contains(&Action::Ready), "nothing was bought yet");
        for label in ["spell-blink", "shop-undo", "spell-homing", "shop-ready"] {
            click(&mut game, label);
        }
        game.run_until(600, |game| warlock(game).phase == Phase::Fight).run(60);
        do_lesson(&mut game, Lesson::Spell, None, Some(Key::E));
        assert!(matches!(own_actions(&game).last(), Some(Action::Spell(Spell::Homing, _))));
        do_lesson(&mut game, Lesson::Duel, Some(Vec2::ZERO), Some(Key::Space));
        look(game.run(400).assert_fits_phone(), "practice-result");
        click(&mut game, "gauntlet-next");
        assert_eq!(warlock(&game).config.gauntlet.map(|challenge| challenge.stage), Some(1));
        look(game.run(30), "rival-shop");
        click(&mut game, "shop-ready");
        look(game.run(60).assert_fits_phone(), "rival-countdown");
    }
}

fn with_stars(stars: Value) -> MemoryFiles {
    let profile = sealed::write(Format { name: "parlor-profile", version: 2 }, &json!({ "gauntlet": stars }));
    let mut files = MemoryFiles::default();
    files.contents.insert("fireball/profile.jsonl".to_owned(), profile.unwrap());
    files
}

#[test]
fn the_ladder_opens_one_stage_past_the_highest_that_was_won() {
    for &language in Language::BUILT_IN {
        let mut game =
            launch(language, with_stars(json!({"patch":1,"cinder":3,"whirl":2,"bastion":200,"gone":1})));
        click(&mut game, "mode-gauntlet");
        look(&mut game, "ladder");
        look(game.on_phone(390, 844).run(5), "ladder-upright");
        look(game.on_phone(844, 390).run(5), "ladder-sideways");
        for stage in &STAGES[1..] {
            game.tap_on_message(&format!("rival-{}", stage.name)).run(2).assert_fits_phone();
        }
        game.tap_on_message("rival-king").run(20);
        assert!(game.game().session().current_match().is_none(), "the king is locked");
        game.tap_on_message("rival-volt").run(2).tap_on_message("gauntlet-fight").run(30);
        assert_eq!(warlock(&game).config.stage().unwrap().name, "volt");
    }
}

#[test]
fn a_loss_earns_nothing_and_offers_the_same_rival() {
    let mut game = launch(Language::ENGLISH, with_stars(json!({"twins":1})));
    click(&mut game, "mode-gauntlet");
    click(&mut game, "gauntlet-fight");
    game.run_until(400, |game| {
        if warlock(game).phase == Phase::Shop && !warlock(game).fighters[0].is_ready {
            click(game.run(30), "shop-ready");
        }
        game.run(60).state().is_over()
    });
    let again = text(&game, "gauntlet-again");
    look(game.run(400), "rival-result");
    game.click_on(&again).run(30);
    assert_eq!(warlock(&game).config.stage().unwrap().name, "hex");
    let mut game = launch(Language::ENGLISH, game.exit());
    click(&mut game, "mode-gauntlet");
    game.assert_shows("1 of 8 rivals beaten");
}

#[test]
fn starting_again_keeps_a_rival_who_was_beaten_before() {
    let mut game = launch(Language::ENGLISH, with_stars(json!({"twins":1})));
    for label in ["mode-gauntlet", "rival-whirl", "gauntlet-fight", "shop-ready"] {
        click(game.run(30), label);
    }
    click(game.run(400).press(Key::Escape).run(20), "restart");
    click(&mut game, "restart");
    let arena = warlock(&game);
    assert_eq!((arena.config.stage().unwrap().name, arena.phase), ("whirl", Phase::Shop));
}

#[test]
fn a_monkey_breaks_nothing() {
    for (seed, button) in [None, Some("practice-start"), Some("rival-cinder")].into_iter().enumerate() {
        let mut game = launch(Language::BUILT_IN[seed % 2], MemoryFiles::default());
        click(&mut game, "mode-gauntlet");
        if let Some(button) = button {
            click(&mut game, button);
        }
        game.monkey(seed as u64, 200);
    }
}

#[test]
fn a_win_is_kept_with_its_stars_and_opens_the_next_stage() {
    let mut game = launch(Language::ENGLISH, MemoryFiles::default());
    click(&mut game, "mode-gauntlet");
    click(&mut game, "rival-cinder");
    click(&mut game, "gauntlet-fight");
    // It keeps to the middle, and casts whatever it has at the nearest foe.
    game.run_until(2000, |game| {
        if warlock(game).phase == Phase::Shop && !warlock(game).fighters[0].is_ready {
            game.run(30);
            for label in ["spell-lightning", "spell-homing", "spell-blink", "shop-ready"] {
                click(game, label);
            }
        }
        game.right_click(vec2(640.0, 330.0))
            .press(Pad::RightTrigger)
            .press(Pad::LeftTrigger)
            .press(Pad::LeftBumper);
        game.run(15).state().is_over()
    });
    look(game.run(200).assert_shows("You beat Cinder!"), "rival-won");
    look(game.on_phone(390, 844).run(5), "rival-won-upright");
    game.assert_fits_phone();
    let mut game = launch(Language::ENGLISH, game.exit());
    click(&mut game, "mode-gauntlet");
    click(game.assert_shows("1 of 8 rivals beaten"), "gauntlet-fight");
    assert_eq!(warlock(&game).config.stage().unwrap().name, "whirl");
}
