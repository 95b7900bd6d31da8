//! The daily challenge.

use parlor_engine::{Bots, Language, Match, MemoryFiles, Rng, Rules};
use parlor_harness::Harness;

use super::{click, look, warlock};
use crate::bot::bot_for;
use crate::rules::warlock::Phase;
use crate::rules::{Arena, Setup};
use crate::view::Fireball;

#[test]
fn days_differ_and_each_takes_a_few_minutes() {
    let setups = Vec::from_iter((0..30).map(|day| Setup::daily(&mut Rng::new(day))));
    let repeats = setups.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(repeats <= 1, "{repeats}");
    let mut seconds = Vec::new();
    for (setup, seed) in setups.iter().zip(0..) {
        let mut game = Match::<Arena>::new("daily", setup.clone(), seed).unwrap();
        Bots::new(&game, |_| Some(bot_for(setup))).play_out(&mut game, 5 * 60 * Arena::TICKS_PER_SECOND);
        assert!(game.is_over(), "{setup:?}");
        seconds.push(game.ticks() / Arena::TICKS_PER_SECOND);
    }
    seconds.sort_unstable();
    println!("seconds, with next to none in the shop: {seconds:?}");
    assert!(seconds[0] > 100);
}

#[test]
fn it_is_played_from_the_title_to_its_result() {
    for &language in Language::BUILT_IN {
        let mut game = Harness::launch(Fireball::default(), MemoryFiles::default(), |launch| {
            launch.language = Some(language)
        });
        look(game.run(60).assert_fits_phone(), "title");
        click(&mut game, "mode-daily");
        click(&mut game, "play");
        assert_eq!(game.current_match().mode(), "daily");
        game.run_until(400, |game| {
            if warlock(game).phase == Phase::Shop && !warlock(game).fighters[0].is_ready {
                click(game.run(30), "shop-ready");
            }
            game.run(60).state().is_over()
        });
        look(game.run(400).assert_fits_phone(), "daily-result");
    }
}
