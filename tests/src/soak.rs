//! An hour of play in every mode holds no more memory at its end than it did early on.

use allocation_counter::measure;
use parlor_engine::{App, Canvas, Key, MemoryFiles, Rules, View};
use parlor_harness::Harness;

/// A quarter of a byte a tick.
const MAX_GROWTH: i64 = 45 << 10;
/// The canvas's budgets for cached layers, glyphs and lines at this size.
const MAX_CACHED: i64 = 28 << 20;

struct Soak<V: View> {
    game: Harness<App<V>>,
    canvas: Canvas,
    /// The bytes on the heap that ticks have left there, and those that drawing has.
    held: i64,
    cached: i64,
}

impl<V: View> Soak<V> {
    fn new(mode: &str) -> Self {
        let mut game = Harness::launch(V::default(), MemoryFiles::default(), |launch| {
            (launch.mode, launch.seed, launch.autoplay) = (Some(mode.to_owned()), Some(1), true);
        });
        game.resize(640, 360);
        Self { game, canvas: Canvas::new(640, 360), held: 0, cached: 0 }
    }

    /// Lets bots play match after match, and draws a frame a second.
    fn play(&mut self, minutes: u32) {
        for _ in 0..60 * minutes {
            self.act(|game| {
                if game.run(V::Rules::TICKS_PER_SECOND).current_match().is_over() {
                    game.press(Key::Enter);
                }
            });
            self.cached += measure(|| self.game.runner.draw_latest(&mut self.canvas)).bytes_current;
            assert!(self.cached < MAX_CACHED, "drawing holds {} KiB", self.cached >> 10);
        }
    }

    /// What is held as a new match starts, since a match's log rightly grows with it.
    fn held_between_matches(&mut self) -> i64 {
        while self.game.current_match().is_over() {
            self.act(|game| _ = game.run(30).press(Key::Enter));
        }
        let seed = self.game.current_match().seed();
        self.act(|game| _ = game.press(Key::Escape).press(Key::Down).press(Key::Enter));
        assert_ne!(self.game.current_match().seed(), seed, "no new match began");
        self.held
    }

    fn act(&mut self, act: impl FnOnce(&mut Harness<App<V>>)) {
        let measured = measure(|| {
            act(&mut self.game);
            (self.game.sounds, self.game.requests) = Default::default();
        });
        self.held += measured.bytes_current;
    }
}

fn assert_flat<V: View>() {
    for mode in V::MODES {
        let mut soak = Soak::<V>::new(mode);
        soak.play(10);
        let early = soak.held_between_matches();
        soak.play(50);
        let (growth, cached) = (soak.held_between_matches() - early, soak.cached >> 10);
        println!("{} {mode}: {growth} bytes more in 50 minutes; caches of {cached} KiB", V::Rules::GAME);
        assert!(growth < MAX_GROWTH);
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
