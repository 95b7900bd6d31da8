//! A game in the menu, with its type erased so that all five fit in one list.

use parlor_engine::embed::{Demo, Launch, LaunchError, Overview, Runner, Saved};
use parlor_engine::{
    App, Canvas, Frame, Language, Pending, Rng, Rules, STAGE, Settings, Texts, Tick, View, WithLobby,
};

use crate::running_game::RunningGame;

/// How far a preview is played before it is first seen, so that even a still one shows a match under way.
const PREVIEW_WARM_UP_SECONDS: f32 = 6.0;

/// How far the player has come in a game, in words.
#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) summary: Option<String>,
    /// The match that Continue leads to.
    pub(crate) unfinished: Option<String>,
    /// Of daily challenges, and whether today's is done.
    pub(crate) streak: Option<(String, bool)>,
}

pub(crate) trait GameEntry {
    /// The game's own messages.
    fn texts(&self) -> &Texts;

    fn modes(&self) -> &'static [&'static str];

    fn progress(&self) -> &Progress;

    /// Keeps [`progress`](Self::progress) up to date, reading the game's files again if they may have changed.
    fn update_progress(&mut self, is_stale: bool, tick: &mut Tick);

    fn set_language(&mut self, language: Language);

    fn update_preview(&mut self, seconds: f32, settings: &Settings);

    fn draw_preview(&self, canvas: &mut Canvas, frame: Frame, settings: &Settings);

    /// Starts loading the game's saves, which [`open`](Self::open) waits for.
    fn request_saves(&mut self, tick: &mut Tick);

    /// Starts the game with the launcher's language, mute and full-screen settings, and if it `continues`, in its latest match.
    /// Returns `None` until its saves are loaded.
    fn open(
        &mut self,
        settings: &Settings,
        entropy: u64,
        continues: bool,
    ) -> Option<Result<Box<dyn RunningGame>, LaunchError>>;
}

/// `make` creates a new view each time the game is opened.
pub(crate) fn entry<V: View, W: Into<WithLobby<V>>>(
    rng: &mut Rng,
    make: impl Fn() -> W + 'static,
) -> Box<dyn GameEntry> {
    let mut entry = ViewEntry {
        make: Box::new(move || make().into()),
        texts: Texts::new(V::MESSAGES, Language::default()),
        demo: Demo::new(rng.bits()),
        ticks_due: 0.0,
        saved: None,
        view: V::default(),
        overview: None,
        next_overview: None,
        progress: Progress::default(),
    };
    entry.update_preview(PREVIEW_WARM_UP_SECONDS, &Settings::default());
    Box::new(entry)
}

struct ViewEntry<V: View> {
    make: Box<dyn Fn() -> WithLobby<V>>,
    texts: Texts,
    demo: Demo<V>,
    /// Ticks of the preview that are due, since a game may tick at another rate than the launcher.
    ticks_due: f32,
    saved: Option<Pending<Saved<V>>>,
    /// Only to say how far a saved match has come.
    view: V,
    overview: Option<Overview<V>>,
    next_overview: Option<Pending<Overview<V>>>,
    progress: Progress,
}

impl<V: View> GameEntry for ViewEntry<V> {
    fn texts(&self) -> &Texts {
        &self.texts
    }

    fn modes(&self) -> &'static [&'static str] {
        V::TITLE_MODES
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn update_progress(&mut self, is_stale: bool, tick: &mut Tick) {
        if is_stale {
            self.next_overview = Some(tick.storage(Overview::read));
        }
        if let Some(latest) = self.next_overview.as_ref().and_then(Pending::take) {
            match &mut self.overview {
                Some(overview) => overview.refresh(latest),
                None => self.overview = Some(latest),
            }
        }
        let Some(overview) = &mut self.overview else { return };
        overview.update(tick);
        self.progress = Progress {
            summary: overview.summary(&self.texts),
            unfinished: overview.unfinished(&self.view, &self.texts),
            streak: overview.streak(&self.texts),
        };
    }

    fn set_language(&mut self, language: Language) {
        self.texts.set_language(language);
    }

    fn update_preview(&mut self, seconds: f32, settings: &Settings) {
        let rate = V::Rules::TICKS_PER_SECOND as f32;
        self.ticks_due += seconds * rate;
        while self.ticks_due >= 0.5 {
            self.ticks_due -= 1.0;
            self.demo.update(1.0 / rate, STAGE, &self.texts, settings);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, frame: Frame, settings: &Settings) {
        self.demo.draw(canvas, frame, &self.texts, settings);
    }

    fn request_saves(&mut self, tick: &mut Tick) {
        self.saved = Some(tick.storage(Saved::load));
    }

    fn open(
        &mut self,
        settings: &Settings,
        entropy: u64,
        continues: bool,
    ) -> Option<Result<Box<dyn RunningGame>, LaunchError>> {
        let saved = self.saved.as_ref()?.take()?;
        let mut launch = Launch::default();
        launch.language = Some(self.texts.language());
        launch.entropy = entropy;
        launch.continues = continues;
        launch.is_one_of_many = true;
        launch.mute = settings.is_muted();
        launch.fullscreen = settings.is_fullscreen();
        Some(App::new((self.make)(), saved, launch).map(|app| Box::new(Runner::new(app)) as _))
    }
}
