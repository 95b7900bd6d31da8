//! What appears briefly beside a walker: its speech bubble, and the crow that robs it.

use parlor_engine::{Canvas, Color, Context, Draw, Ease, Object, Rect, Vec2, theme, vec2};

use super::state::{Shown, TICK_SECONDS, TOP_LAYER};
use super::steps::PASSAGE_SECONDS;
use crate::view::board_layout::SQUARE;
use crate::view::sprites::{self, draw_at};

const BUBBLE_SECONDS: f32 = 1.2;
const PHONE_BUBBLE_SCALE: f32 = 1.8;

#[derive(Clone)]
pub(super) struct SpeechBubble {
    text: String,
    position: Vec2,
    seconds: f32,
}

impl SpeechBubble {
    pub(super) fn new(text: String, speaker: Vec2) -> Self {
        // There is no room above the top row.
        let lift = if speaker.y < SQUARE { -50.0 } else { 66.0 };
        Self { text, position: speaker - Vec2::Y * lift, seconds: 0.0 }
    }
}

impl Object<Shown> for SpeechBubble {
    fn start(&mut self, cx: &mut Context<Self, Shown>) {
        // Only one shows at a time.
        let older = cx.iter::<Self>().next().map(|(handle, _)| handle);
        if let Some(older) = older {
            cx.destroy(older);
        }
    }

    fn update(&mut self, cx: &mut Context<Self, Shown>, dt: f32) {
        self.seconds += dt;
        if self.seconds >= BUBBLE_SECONDS {
            cx.destroy_self();
        }
    }
}

impl Draw<Shown> for SpeechBubble {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, _: f32) {
        let progress = self.seconds / BUBBLE_SECONDS;
        let style = theme::STRONG.size(17.0).color(theme::INK).centered();
        let area = Rect::around(Vec2::ZERO, canvas.text_width(&self.text, style) + 24.0, 30.0);
        let mut position = self.position;
        let scale = if shown.is_phone { PHONE_BUBBLE_SCALE } else { 1.0 };
        if shown.is_phone {
            // The board has no margin to spill into.
            let right = shown.cells.iter().map(|cell| cell.x).fold(0.0, f32::max) + SQUARE / 2.0;
            position.x = position.x.min(right - area.right() * scale).max(area.right() * scale);
            position.y = position.y.max(area.bottom() * scale);
        }
        draw_at(canvas, position, scale * Ease::Back.at(progress * 6.0), |canvas| {
            canvas.opacity((1.0 - progress) * 5.0);
            canvas.shadow(area.offset(Vec2::Y * 3.0), 15.0, 8.0, Color::BLACK.alpha(0.4));
            canvas.rounded_rect(area, 15.0, Color::WHITE);
            canvas.text(&self.text, Vec2::ZERO, style);
        });
    }
}

/// Flies off with a die.
#[derive(Clone)]
pub(super) struct Crow {
    pub(super) origin: Vec2,
    pub(super) seconds: f32,
}

impl Object<Shown> for Crow {
    fn update(&mut self, cx: &mut Context<Self, Shown>, dt: f32) {
        self.seconds += dt;
        let is_skipped = cx.shared.turn.is_none();
        if is_skipped || self.seconds >= PASSAGE_SECONDS {
            cx.destroy_self();
        }
    }
}

impl Draw<Shown> for Crow {
    fn draw(&self, canvas: &mut Canvas, shown: &Shown, blend: f32) {
        let progress = ((self.seconds + blend * TICK_SECONDS) / PASSAGE_SECONDS).min(1.0);
        let offset = vec2(-110.0 * progress, -20.0 - 70.0 * progress - 8.0 * shown.hop_height(progress, 4.0));
        draw_at(canvas, self.origin + offset, 1.0, |canvas| {
            canvas.opacity(1.0 - Ease::In.at(progress));
            theme::die(canvas, vec2(0.0, 26.0), 18.0, progress, 3);
            sprites::crow(canvas);
        });
    }

    fn layer(&self) -> i32 {
        TOP_LAYER
    }
}
