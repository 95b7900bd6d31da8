//! The countdown after a pause.

use crate::Theme;
use parlor_canvas::Canvas;
use parlor_core::{Ease, Rect};
use parlor_runtime::{Button, Key, Mouse, Pad, Tick};

const BEATS: f32 = 3.0;
const BEAT_SECONDS: f32 = 0.5;
const RADIUS: f32 = 56.0;
const SKIP_BUTTONS: [Button; 4] =
    [Button::Key(Key::Enter), Button::Key(Key::Space), Button::Mouse(Mouse::Left), Button::Pad(Pad::South)];

/// Three, two, one, before a paused match runs on.
#[derive(Default)]
pub(super) struct Countdown {
    beats_left: f32,
}

impl Countdown {
    pub(super) fn started() -> Self {
        Self { beats_left: BEATS }
    }

    pub(super) fn is_running(&self) -> bool {
        self.beats_left > 0.0
    }

    /// True while the match has to wait.
    pub(super) fn update(&mut self, tick: &mut Tick, theme: &Theme) -> bool {
        let before = self.beats_left;
        if !self.is_running() {
            return false;
        }
        self.beats_left -= tick.dt / BEAT_SECONDS;
        // A press in the first beat is the second half of a double click on Resume.
        if before < BEATS - 1.0 && SKIP_BUTTONS.into_iter().any(|button| tick.input.pressed(button)) {
            self.beats_left = 0.0;
        } else if before.floor() != self.beats_left.floor() && self.is_running() {
            tick.play(theme.step.clone());
        }
        true
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, page: Rect, theme: &Theme, reduced_motion: bool) {
        // Until its first tick, the pause screen is still showing.
        if !self.is_running() || self.beats_left == BEATS {
            return;
        }
        let settled = if reduced_motion { 1.0 } else { Ease::Out.at(1.0 - self.beats_left.fract()) };
        canvas.circle(page.center(), RADIUS, theme.background.alpha(0.75));
        canvas.ring(page.center(), RADIUS * (1.3 - 0.3 * settled), 3.0, theme.accent.alpha(settled));
        let digit = theme.display().color(theme.accent).centered();
        canvas.label(
            &self.beats_left.ceil().to_string(),
            Rect::around(page.center(), RADIUS * 2.0, RADIUS * 2.0),
            digit,
        );
    }
}
