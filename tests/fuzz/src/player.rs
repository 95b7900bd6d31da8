//! Someone who uses a game for a short while, so that what was read is also played and drawn.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use parlor_engine::embed::Launch;
use parlor_engine::{App, Canvas, Key, Language, MemoryFiles, Rng, STAGE, View};
use parlor_harness::Harness;
use xxhash_rust::xxh64::xxh64;

/// In pixels. Drawing takes most of a run's time, and the same code runs at any size.
const WINDOW: (u32, u32) = (96, 54);
/// Instrumented, Guan Pai's solver takes most of a second a tick. Only a tick that never ends is a hang.
const PATIENCE: Duration = Duration::from_secs(5);
const KEYS: [Key; 8] =
    [Key::Enter, Key::Space, Key::Tab, Key::Up, Key::Down, Key::Left, Key::Right, Key::Escape];

thread_local! {
    /// Kept from run to run, for the glyphs and pictures that it has cached.
    static CANVAS: RefCell<Canvas> = RefCell::new(Canvas::new(WINDOW.0, WINDOW.1));
}

/// Chance that depends on the input alone, so that a finding can be run again.
pub(crate) fn rng_for(input: &[u8]) -> Rng {
    Rng::new(xxh64(input, 0))
}

pub(crate) fn folder_with(name: &str, contents: Vec<u8>) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.contents.insert(name.to_owned(), contents);
    files
}

pub(crate) struct Player<V: View> {
    pub(crate) game: Harness<App<V>>,
    pub(crate) rng: Rng,
    tires_at: Instant,
}

impl<V: View> Player<V> {
    pub(crate) fn launch(
        view: impl Into<parlor_engine::WithLobby<V>>,
        files: MemoryFiles,
        mut rng: Rng,
        configure: impl FnOnce(&mut Launch<V::Rules>),
    ) -> Self {
        let mut game = Harness::launch(view, files, |launch| {
            launch.entropy = rng.bits();
            launch.system_language = if rng.chance(0.5) { Language::ENGLISH } else { Language::CHINESE };
            configure(launch);
        });
        game.resize(WINDOW.0, WINDOW.1);
        Self { game, rng, tires_at: Instant::now() + PATIENCE }
    }

    /// Starts `mode`, with a bot in the player's seat half of the time.
    pub(crate) fn playing(view: V, mode: &str, mut rng: Rng) -> Self {
        let autoplay = rng.chance(0.5);
        Self::launch(view, MemoryFiles::default(), rng, |launch| {
            (launch.mode, launch.autoplay) = (Some(mode.to_owned()), autoplay);
        })
    }

    /// Not the harness's screenshot, which fails on a character that the embedded fonts lack.
    pub(crate) fn look(&mut self) -> &mut Self {
        CANVAS.with_borrow_mut(|canvas| self.game.runner.draw(canvas));
        self
    }

    /// Lets `ticks` pass, with a look somewhere among them and another after them.
    pub(crate) fn watch(&mut self, ticks: u32) -> &mut Self {
        let first = self.rng.int(0..=ticks as i32) as u32;
        self.wait(first).look().wait(ticks - first).look()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in (0..ticks).take_while(|_| Instant::now() < self.tires_at) {
            self.game.run(1);
        }
        self
    }

    pub(crate) fn press(&mut self, key: Key, times: i32) -> &mut Self {
        (0..times).for_each(|_| _ = self.game.press(key));
        self
    }

    /// Presses keys and clicks at random.
    pub(crate) fn fidget(&mut self, gestures: u32) -> &mut Self {
        let tires_at = self.tires_at;
        for _ in (0..gestures).take_while(|_| Instant::now() < tires_at) {
            let Self { game, rng, .. } = self;
            match rng.int(0..=9) {
                0..3 => _ = game.click(rng.point_in(STAGE)),
                3..5 => _ = game.press(Key::Enter),
                5..8 => _ = game.press(*rng.pick(&KEYS).expect("there are keys")),
                8 => _ = game.press(*rng.pick(Key::ALL).expect("there are keys")),
                _ => {
                    let ticks = rng.int(1..=90) as u32;
                    self.wait(ticks);
                }
            }
            if self.rng.chance(0.2) {
                self.look();
            }
        }
        self
    }

    /// Closes the game, and gives what it has stored.
    pub(crate) fn leave(mut self) -> MemoryFiles {
        self.look();
        self.game.exit()
    }
}
