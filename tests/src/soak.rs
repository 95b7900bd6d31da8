//! An hour of play in every mode holds no more memory at its end than it did early on.

use parlor_engine::{Key, MemoryFiles, Rules, View};
use parlor_harness::Harness;

const MINUTES: usize = 60;
/// Caches fill for this long.
const WARM_MINUTES: usize = 20;
/// A match's log grows with it, and a match may last the hour.
const BYTES_A_LOGGED_LINE: usize = 128;
/// Under five bytes a tick.
const MOST_GROWTH: i64 = 512 << 10;

/// The bytes on the heap after each minute, without the log of the match in play.
fn bytes_by_minute<V: View>(mode: &str) -> Vec<i64> {
    let mut game = Harness::launch(V::default(), MemoryFiles::default(), |launch| {
        (launch.mode, launch.seed, launch.autoplay) = (Some(mode.to_owned()), Some(1), true);
    });
    game.resize(640, 360);
    let mut live = 0;
    let minute = |_| {
        let measured = allocation_counter::measure(|| {
            for _ in 0..60 {
                game.run(V::Rules::TICKS_PER_SECOND).screenshot();
                if game.current_match().is_over() {
                    game.press(Key::Enter);
                }
                (game.sounds, game.requests) = Default::default();
            }
        });
        live += measured.bytes_current;
        let played = game.current_match();
        let lines = played.entries().len() + (played.tick() / V::Rules::TICKS_PER_SECOND) as usize;
        live - (lines * BYTES_A_LOGGED_LINE) as i64
    };
    (0..MINUTES).map(minute).collect()
}

fn assert_flat<V: View>() {
    for mode in V::MODES {
        let bytes = bytes_by_minute::<V>(mode);
        let [early, late] = [&bytes[..WARM_MINUTES], &bytes[MINUTES - WARM_MINUTES..]]
            .map(|minutes| minutes.iter().copied().max().unwrap());
        println!("{} {mode}: {} KiB early, {} KiB late", V::Rules::GAME, early >> 10, late >> 10);
        assert!(late - early < MOST_GROWTH, "{mode} grows: {bytes:?}");
    }
}

macro_rules! hours {
    ($($game:ident: $view:ty),*) => {$(
        #[test]
        #[ignore = "plays for an hour of ticks in each mode"]
        fn $game() {
            assert_flat::<$view>();
        }
    )*};
}

hours!(
    fireball: parlor_fireball::Fireball,
    breakout: parlor_breakout::Breakout,
    craps: parlor_craps::Craps,
    homeward: parlor_homeward::Homeward,
    guanpai: parlor_guanpai::CardRoom
);
