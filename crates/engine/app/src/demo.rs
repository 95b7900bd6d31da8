//! The title screen's demo.

use crate::driver::MatchDriver;
use crate::view::Commands;
use crate::{Cause, Play, Profile, Settings, Texts, Ui, View};
use parlor_canvas::Canvas;
use parlor_core::{Match, Rect, Rng};
use parlor_runtime::{Frame, Input, Request, Seating, Tick};

const SECONDS_BETWEEN_MATCHES: f32 = 2.0;

/// Bots playing match after match, in silence, as on a title screen.
pub struct Demo<V: View> {
    view: V,
    /// `None` if the rules refused the demo's setup.
    driver: Option<MatchDriver<V::Rules>>,
    rng: Rng,
    seconds_over: f32,
    // The view writes to these, and the demo discards what it writes.
    requests: Vec<Request>,
    ui: Ui,
    profile: Profile<V::Profile>,
    commands: Commands<V>,
}

impl<V: View> Demo<V> {
    /// Starts the first match, from [`View::demo_setup`].
    pub fn new(seed: u64) -> Self {
        let mut demo = Self {
            view: V::default(),
            driver: None,
            rng: Rng::stream(seed, "demo"),
            seconds_over: 0.0,
            requests: Vec::new(),
            ui: Ui::default(),
            profile: Profile::default(),
            commands: Commands::default(),
        };
        demo.ui.set_theme(V::theme());
        demo.profile.set_frozen(true);
        demo.start_match();
        demo
    }

    /// Plays one tick of the rules.
    pub fn update(&mut self, dt: f32, stage: Rect, texts: &Texts, settings: &Settings) {
        let Some(driver) = &mut self.driver else { return };
        let input = &Input::default();
        self.requests.clear();
        let mut tick = Tick::new(input, dt, &mut self.requests);
        tick.stage = stage;
        self.ui.begin(&tick);
        let mut play = Play {
            input,
            dt,
            stage,
            tick,
            ui: &mut self.ui,
            texts,
            settings,
            profile: &mut self.profile,
            seat: driver.seat(),
            is_playing: false,
            people: driver.people(),
            seating: Seating::new(0),
            commands: &mut self.commands,
        };
        // Only a replay can fail.
        driver.advance(&mut self.view, &mut play).ok();
        self.seconds_over += if driver.has_ended(&self.view) { dt } else { 0.0 };
        if self.seconds_over >= SECONDS_BETWEEN_MATCHES {
            self.start_match();
        }
    }

    /// Draws the whole stage. The canvas needs the view's [fonts](View::FONTS).
    pub fn draw(&self, canvas: &mut Canvas, frame: Frame, texts: &Texts, settings: &Settings) {
        if let Some(driver) = &self.driver {
            driver.draw(&self.view, canvas, frame, texts, settings, self.ui.theme());
        }
    }

    /// Whether its match would have music, were it not silent.
    pub(crate) fn has_music(&self) -> bool {
        self.driver.as_ref().is_some_and(|driver| driver.music(&self.view).is_some())
    }

    fn start_match(&mut self) {
        let game = Match::new("demo", self.view.demo_setup(&mut self.rng), self.rng.bits());
        self.driver = game.ok().map(|game| MatchDriver::live(&self.view, game, true));
        if let Some(driver) = &mut self.driver {
            driver.begin(&mut self.view, Cause::Start);
        }
        self.seconds_over = 0.0;
    }
}

impl<V: View> std::fmt::Debug for Demo<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Demo({})", <V::Rules as parlor_core::Rules>::GAME)
    }
}
