//! A few words that rise and fade, such as the name of a caught bonus.

use parlor_engine::{Canvas, Color, Context, Draw, Ease, Object, Rect, Vec2, theme, vec2};

use super::State;

const SECONDS: f32 = 1.2;
const RISE: f32 = 46.0;
const LINE: Vec2 = vec2(150.0, 26.0);
const MAX_POPUPS: usize = 6;

#[derive(Clone)]
pub(super) struct Popup {
    text: String,
    at: Vec2,
    color: Color,
    age: f32,
}

impl Popup {
    pub(super) fn new(text: String, at: Vec2, color: Color) -> Self {
        Self { text, at, color, age: 0.0 }
    }

    fn overlaps(&self, other: &Self, line: Vec2) -> bool {
        Rect::around(other.at, 2.0 * line.x, 1.9 * line.y).contains(self.at)
    }
}

impl Object<State> for Popup {
    /// Replaces the oldest if there are too many, and moves up to a free line.
    fn start(&mut self, cx: &mut Context<Self, State>) {
        let oldest =
            cx.iter::<Self>().min_by(|(_, a), (_, b)| b.age.total_cmp(&a.age)).map(|(handle, _)| handle);
        if let Some(oldest) = oldest
            && cx.iter::<Self>().count() >= MAX_POPUPS
        {
            cx.destroy(oldest);
        }
        let line = LINE * cx.shared.magnification;
        while cx.iter::<Self>().any(|(_, other)| self.overlaps(other, line)) {
            self.at.y -= line.y;
        }
    }

    fn update(&mut self, cx: &mut Context<Self, State>, dt: f32) {
        self.age += dt;
        if self.age >= SECONDS {
            cx.destroy_self();
        }
    }
}

impl Draw<State> for Popup {
    fn draw(&self, canvas: &mut Canvas, state: &State, _: f32) {
        let progress = self.age / SECONDS;
        let position = self.at - Vec2::Y * RISE * Ease::Out.at(progress);
        let opacity = (3.0 * (1.0 - progress)).min(1.0);
        canvas.text(
            &self.text,
            position,
            theme::STRONG.size(21.0 * state.magnification).color(self.color.alpha(opacity)).centered(),
        );
    }
}
