//! A game that can be picked, with its type hidden so that five fit in one list.

use parlor_engine::embed::{Demo, Launch, LaunchError, Runner, Saved};
use parlor_engine::{App, Canvas, Frame, Language, Pending, Rng, Rules, Settings, Texts, Tick, View};

use crate::guest::Guest;

/// How far a preview is played before it is first seen, so that even a still one shows a match under way.
const HEAD_START_SECONDS: f32 = 6.0;

pub(crate) trait Offer {
    /// The game's own messages.
    fn texts(&self) -> &Texts;

    fn modes(&self) -> &'static [&'static str];

    fn set_language(&mut self, language: Language);

    fn play_preview(&mut self, seconds: f32, settings: &Settings);

    fn draw_preview(&self, canvas: &mut Canvas, frame: Frame, settings: &Settings);

    /// Asks for the game's saves, which [`open`](Self::open) waits for.
    fn fetch(&mut self, tick: &mut Tick);

    /// Starts the game with the launcher's language, sound and screen, once its saves are there.
    fn open(&mut self, settings: &Settings, entropy: u64) -> Option<Result<Box<dyn Guest>, LaunchError>>;
}

/// Offers the game whose view `make` gives, afresh for each visit.
pub(crate) fn offer<V: View>(rng: &mut Rng, make: impl Fn() -> V + 'static) -> Box<dyn Offer> {
    let mut offer = OfferOf {
        make: Box::new(make),
        texts: Texts::new(V::MESSAGES, Language::default()),
        demo: Demo::new(rng.bits()),
        owed: 0.0,
        saved: None,
    };
    offer.play_preview(HEAD_START_SECONDS, &Settings::default());
    Box::new(offer)
}

struct OfferOf<V: View> {
    make: Box<dyn Fn() -> V>,
    texts: Texts,
    demo: Demo<V>,
    /// Ticks of the preview that are due, since a game may tick at another rate than the launcher.
    owed: f32,
    saved: Option<Pending<Saved<V>>>,
}

impl<V: View> Offer for OfferOf<V> {
    fn texts(&self) -> &Texts {
        &self.texts
    }

    fn modes(&self) -> &'static [&'static str] {
        V::MODES
    }

    fn set_language(&mut self, language: Language) {
        self.texts.language = language;
    }

    fn play_preview(&mut self, seconds: f32, settings: &Settings) {
        let rate = V::Rules::TICKS_PER_SECOND as f32;
        self.owed += seconds * rate;
        while self.owed >= 0.5 {
            self.owed -= 1.0;
            self.demo.update(1.0 / rate, &self.texts, settings);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, frame: Frame, settings: &Settings) {
        self.demo.draw(canvas, frame, &self.texts, settings);
    }

    fn fetch(&mut self, tick: &mut Tick) {
        self.saved = Some(tick.storage(Saved::load));
    }

    fn open(&mut self, settings: &Settings, entropy: u64) -> Option<Result<Box<dyn Guest>, LaunchError>> {
        let saved = self.saved.as_ref()?.take()?;
        let mut launch = Launch::default();
        (launch.language, launch.entropy, launch.is_one_of_many) = (Some(self.texts.language), entropy, true);
        (launch.mute, launch.fullscreen) = (settings.is_muted(), settings.is_fullscreen());
        Some(App::new((self.make)(), saved, launch).map(|app| Box::new(Runner::new(app)) as _))
    }
}
