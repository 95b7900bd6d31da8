//! Bots playing match after match, in silence.

use super::play::Wishes;
use super::table::Table;
use super::{Cause, Play, Profile, Settings, View};
use crate::{Canvas, Frame, Input, Match, Request, Rng, Texts, Tick, Ui};

const SECONDS_BETWEEN_MATCHES: f32 = 2.0;

/// Bots playing match after match, in silence, as on a title screen.
pub struct Demo<V: View> {
    view: V,
    /// `None` if the rules refused the demo's setup.
    table: Option<Table<V::Rules>>,
    rng: Rng,
    seconds_over: f32,
    /// Somewhere for the view's sounds, controls and wishes to go unheard.
    unheard: (Vec<Request>, Ui, Profile<V::Profile>, Wishes<V>),
}

impl<V: View> Demo<V> {
    /// Deals the first match, from [`View::demo_setup`].
    pub fn new(seed: u64) -> Self {
        let mut demo = Self {
            view: V::default(),
            table: None,
            rng: Rng::stream(seed, "demo"),
            seconds_over: 0.0,
            unheard: Default::default(),
        };
        demo.unheard.2.is_frozen = true;
        demo.deal();
        demo
    }

    /// Plays one tick of the rules.
    pub fn update(&mut self, dt: f32, texts: &Texts, settings: &Settings) {
        let Some(table) = &mut self.table else { return };
        let ((requests, ui, profile, wishes), input) = (&mut self.unheard, &Input::default());
        requests.clear();
        let tick = Tick { input, dt, requests };
        ui.begin(&tick);
        let mut play = Play {
            input,
            dt,
            tick,
            ui,
            texts,
            settings,
            profile,
            seat: table.seat,
            is_playing: false,
            wishes,
        };
        // Only a replay can fail.
        table.advance(&mut self.view, &mut play).ok();
        self.seconds_over += if table.has_ended(&self.view) { dt } else { 0.0 };
        if self.seconds_over >= SECONDS_BETWEEN_MATCHES {
            self.deal();
        }
    }

    /// Draws the whole stage.
    pub fn draw(&self, canvas: &mut Canvas, frame: Frame, texts: &Texts, settings: &Settings) {
        if let Some(table) = &self.table {
            table.draw(&self.view, canvas, frame, texts, settings);
        }
    }

    fn deal(&mut self) {
        let game = Match::new("demo", self.view.demo_setup(&mut self.rng), self.rng.bits());
        self.table = game.ok().map(|game| Table::live(&self.view, game, true));
        if let Some(table) = &mut self.table {
            table.begin(&mut self.view, Cause::Start);
        }
        self.seconds_over = 0.0;
    }
}

impl<V: View> std::fmt::Debug for Demo<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Demo({})", <V::Rules as crate::Rules>::GAME)
    }
}
