//! The arenas and perks, as a player meets them.

use parlor_engine::{Key, Language, MemoryFiles, Rect, Seat, vec2};
use parlor_harness::Harness;

use super::{Game, click, look, text};
use crate::rules::warlock::{ArenaChoice, ArenaKind, Tuning};
use crate::rules::{Level, Setup};
use crate::view::{Choices, Fireball};

fn launch(language: Language, mode: Option<&str>, choices: Choices) -> Game {
    let mut game = Harness::launch(Fireball::default().choosing(choices), MemoryFiles::default(), |launch| {
        launch.language = Some(language);
        launch.mode = mode.map(str::to_owned);
        launch.seed = mode.map(|_| 5);
    });
    game.run(30);
    game
}

fn rich_in(kind: ArenaKind) -> Choices {
    let tuning = Some(Tuning::from_bytes(b"gold.start = 70").unwrap());
    Choices { arena: Some(ArenaChoice::Only(kind)), tuning, ..Choices::default() }
}

#[test]
fn the_options_tell_of_each_arena_and_remember_the_choice() {
    for &language in Language::BUILT_IN {
        let mut game = launch(language, None, Choices::default());
        click(&mut game, "mode-warlock");
        look(&mut game, "arenas");
        for choice in ArenaChoice::all() {
            if choice != ArenaChoice::Rotation {
                click(&mut game, "option-arena");
            }
            let name = text(&game, &format!("arena-{}", choice.name()));
            game.assert_shows(&name);
        }
        game.on_phone(390, 844).assert_fits_phone();
        let game =
            Harness::launch(Fireball::default(), game.exit(), |launch| launch.mode = Some("warlock".into()));
        let Setup::Warlock(config) = game.current_match().setup() else { panic!() };
        assert_eq!((config.arena, config.rotates), (ArenaKind::Tiles, false));
    }
    assert_eq!(" Ice".parse(), Ok(ArenaChoice::Only(ArenaKind::Ice)));
    assert!("moon".parse::<ArenaChoice>().unwrap_err().contains("disc, ice, ring and tiles"));
}

#[test]
fn a_card_tells_of_the_next_perk() {
    let mut game = launch(Language::ENGLISH, Some("warlock"), rich_in(ArenaKind::Disc));
    for words in ["Lands after a warning", "Upgrade to Crater", "Upgrade to Shards"] {
        click(game.assert_shows(words), "spell-meteor");
    }
    assert!(game.shows("Shards: Bursts") && !game.shows("Upgrade to Shards"));
}

#[test]
fn each_arena_is_introduced_fits_a_phone_and_survives_a_monkey() {
    for (kind, seed) in ArenaKind::ALL.into_iter().zip(0..) {
        let mut game = launch(Language::BUILT_IN[seed % 2], Some("warlock"), rich_in(kind));
        click(&mut game, "shop-ready");
        let name = text(&game, &format!("arena-{}", kind.name()));
        game.run_until(20, |game| game.run(30).shows(&name));
        game.on_phone(390, 844).assert_fits_phone().run(200).monkey(seed as u64, 120);
    }
}

fn white_pixels(game: &mut Game, area: Rect) -> usize {
    let picture = game.screenshot();
    let span = |from: f32, to: f32| from as u32..to as u32;
    let pixels = span(area.x, area.right()).flat_map(|x| span(area.y, area.bottom()).map(move |y| (x, y)));
    let colors = pixels.filter_map(|(x, y)| picture.pixel(x, y));
    colors.filter(|color| color.r.min(color.g).min(color.b) > 150).count()
}

/// The player is white, so where they show there is more white than before.
#[test]
fn neither_the_scores_nor_the_spells_nor_the_pause_button_hide_a_fighter() {
    let duel = Choices { fighters: Some(2), bots: Some(Level::Easy), ..Choices::default() };
    let you = |game: &Game| game.state().position(Seat(0)).unwrap();
    let mut game = launch(Language::ENGLISH, Some("classic"), duel.clone());
    let roster = Rect::new(530.0, 20.0, 90.0, 36.0);
    let below_pause = Rect::new(1226.0, 84.0, 36.0, 28.0);
    for (area, spot, least) in [(roster, vec2(575.0, 36.0), 800), (below_pause, vec2(1244.0, 36.0), 60)] {
        let before = white_pixels(&mut game, area);
        // The stage is the field, and the keys get where the pause button would take a click.
        game.run_until(3000, |game| {
            let way = spot - you(game) * 720.0;
            for (key, is_held) in [(Key::W, way.y < -3.0), (Key::A, way.x < -3.0), (Key::D, way.x > 3.0)] {
                if is_held {
                    game.hold(key)
                } else {
                    game.release(key)
                };
            }
            way.x.abs() <= 3.0 && way.y >= -3.0
        });
        assert!(white_pixels(&mut game, area) > before + least, "{area:?}");
    }

    let harmless = b"ground.lava = 5\nground.pillars = 0\ngold.start = 0\nspells.fireball.knock = 0";
    let tuning = Some(Tuning::from_bytes(harmless).unwrap());
    let mut game = launch(Language::ENGLISH, Some("warlock"), Choices { tuning, ..duel });
    click(&mut game, "shop-ready");
    game.run(260).right_click(vec2(710.0, 600.0)).run(300);
    let empty_slots = Rect::new(680.0, 648.0, 60.0, 56.0);
    let before = white_pixels(&mut game, empty_slots);
    game.hold(Key::S).run_until(600, |game| you(game).y > 0.48);
    assert!(white_pixels(&mut game, empty_slots) > before + 200);
}
