//! A speech bubble that says why something cannot be done.

use parlor_engine::{Canvas, Color, Context, Draw, Object, Rect, STAGE, Vec2, theme, vec2};

use super::Effects;

const SECONDS: f32 = 3.0;

#[derive(Clone)]
pub(crate) struct Remark {
    text: String,
    /// The tip of its tail.
    at: Vec2,
    age: f32,
}

impl Remark {
    pub(crate) fn new(text: String, at: Vec2) -> Self {
        Self { text, at, age: 0.0 }
    }
}

impl Object<Effects> for Remark {
    fn start(&mut self, cx: &mut Context<Self, Effects>) {
        cx.tick.play(theme::REFUSAL);
    }

    fn update(&mut self, cx: &mut Context<Self, Effects>, dt: f32) {
        self.age += dt;
        if self.age >= SECONDS {
            cx.destroy_self();
        }
    }
}

impl Draw<Effects> for Remark {
    fn draw(&self, canvas: &mut Canvas, _: &Effects, _: f32) {
        let style = theme::BODY.size(17.0).bold().color(theme::INK).centered();
        let width = (canvas.text_width(&self.text, style) + 32.0).min(STAGE.width - 40.0);
        let center = STAGE.inset_by(width / 2.0 + 16.0, 24.0).clamp(self.at - Vec2::Y * 28.0);
        let bubble = Rect::around(center, width, 38.0);
        canvas.scope(|canvas| {
            canvas.opacity((self.age * 10.0).min((SECONDS - self.age) * 4.0).min(1.0));
            canvas.shadow(bubble.offset(Vec2::Y * 4.0), 10.0, 18.0, Color::BLACK.alpha(0.5));
            canvas.rounded_rect(bubble, 10.0, theme::IVORY);
            canvas.polygon(&[self.at, self.at + vec2(-9.0, -11.0), self.at + vec2(9.0, -11.0)], theme::IVORY);
            canvas.label(&self.text, bubble.inset_by(12.0, 0.0), style);
        });
    }
}
