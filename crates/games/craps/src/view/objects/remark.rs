//! A speech bubble that says why something cannot be done.

use parlor_engine::{Canvas, Color, Context, Draw, Object, Rect, Vec2, theme, vec2};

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
    fn draw(&self, canvas: &mut Canvas, effects: &Effects, _: f32) {
        let style = theme::BODY.size(17.0).bold().color(theme::INK).centered();
        let stage = effects.stage;
        let text_width = (canvas.text_width(&self.text, style) + 2.0).min(stage.width - 70.0);
        let text_height = canvas.paragraph_height(&self.text, text_width, style);
        let size = vec2(text_width + 30.0, text_height + 14.0);
        let room = stage.inset_by(size.x / 2.0 + 16.0, size.y / 2.0 + 5.0);
        let bubble = Rect::around(room.clamp(self.at - Vec2::Y * (size.y / 2.0 + 9.0)), size.x, size.y);
        canvas.scope(|canvas| {
            canvas.opacity((self.age * 10.0).min((SECONDS - self.age) * 4.0).min(1.0));
            canvas.shadow(bubble.offset(Vec2::Y * 4.0), 10.0, 18.0, Color::BLACK.alpha(0.5));
            canvas.rounded_rect(bubble, 10.0, theme::IVORY);
            canvas.polygon(&[self.at, self.at + vec2(-9.0, -11.0), self.at + vec2(9.0, -11.0)], theme::IVORY);
            canvas.paragraph(&self.text, bubble.centered(text_width + 0.5, text_height + 0.5), style);
        });
    }
}
