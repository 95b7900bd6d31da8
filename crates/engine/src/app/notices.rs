//! Short messages that show over any screen.

use std::collections::VecDeque;

use crate::{Canvas, Ease, NextFrame, Rect, STAGE, Vec2, theme};

const SLIDE_SECONDS: f32 = 0.25;
const SHORTEST_SECONDS: f32 = 3.0;
/// After this long, a click anywhere sends a notice away.
const GLANCE_SECONDS: f32 = 1.0;
const READING_SECONDS_PER_BYTE: f32 = 0.035;
const MOST_WAITING: usize = 4;
/// A notice may quote a file or a server, and is laid out in every frame. No more than this would fit.
const MOST_BYTES: usize = 1000;
const WIDEST: f32 = 820.0;

/// Shown one at a time, oldest first.
#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: VecDeque<String>,
    age: f32,
}

impl Notices {
    pub(super) fn add(&mut self, mut text: String) {
        text.truncate(text.floor_char_boundary(MOST_BYTES));
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub(super) fn update(&mut self, dt: f32, is_clicked_away: bool) {
        if let Some(left) = self.seconds_left() {
            if is_clicked_away && self.age > GLANCE_SECONDS {
                self.age += (left - SLIDE_SECONDS).max(0.0);
            }
            self.age += dt;
            if left <= dt {
                self.waiting.pop_front();
                self.age = 0.0;
            }
        }
    }

    pub(super) fn next_frame(&self) -> NextFrame {
        match self.seconds_left() {
            None => NextFrame::OnEvent,
            Some(left) if left.min(self.age) <= SLIDE_SECONDS => NextFrame::Now,
            Some(left) => NextFrame::In(left - SLIDE_SECONDS),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (Some(text), Some(left)) = (self.waiting.front(), self.seconds_left()) else { return };
        let style = theme::BODY.size(18.0).centered();
        let width = (canvas.text_width(text, style) + 4.0).min(WIDEST);
        let height = canvas.paragraph_height(text, width, style).min(160.0);
        let words = Rect::new(STAGE.center().x - width / 2.0, 36.0, width, height);
        let shown = Ease::Out.at(left.min(self.age) / SLIDE_SECONDS);
        canvas.scope(|canvas| {
            canvas.opacity(shown);
            canvas.translate(Vec2::Y * -24.0 * (1.0 - shown));
            let card = words.inset_by(-24.0, -14.0);
            canvas.shadow(card.offset(Vec2::Y * 6.0), theme::CORNER, 28.0, crate::Color::BLACK.alpha(0.5));
            canvas.rounded_rect(card, theme::CORNER, theme::RAISED);
            canvas.outline(card, theme::CORNER, 1.5, theme::ACCENT.alpha(0.7));
            canvas.paragraph(text, words, style);
        });
    }

    fn seconds_left(&self) -> Option<f32> {
        let text = self.waiting.front()?;
        Some((SHORTEST_SECONDS + text.len() as f32 * READING_SECONDS_PER_BYTE).min(12.0) - self.age)
    }
}

/// A word that stays in a corner for as long as it is true.
pub(super) fn draw_badge(canvas: &mut Canvas, text: &str) {
    let style = theme::CAPTION.size(15.0).bold().color(theme::BAD).centered();
    let badge = Rect::new(8.0, STAGE.bottom() - 34.0, canvas.text_width(text, style) + 28.0, 26.0);
    canvas.rounded_rect(badge, 13.0, theme::ROOM.alpha(0.9));
    canvas.outline(badge, 13.0, 1.0, theme::BAD);
    canvas.label(text, badge, style);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_notice_is_cut_between_characters() {
        let mut notices = Notices::default();
        notices.add("火".repeat(100_000));
        assert_eq!(notices.waiting, ["火".repeat(333)]);
    }
}
