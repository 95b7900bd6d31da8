//! Short messages that show over any screen.

use std::collections::VecDeque;

use crate::ui::survey;
use crate::{Theme, page};
use parlor_canvas::Canvas;
use parlor_core::{Ease, Rect, Vec2};
use parlor_runtime::NextFrame;

const SLIDE_SECONDS: f32 = 0.25;
const MIN_SECONDS: f32 = 3.0;
/// After this long, a click anywhere dismisses a notice.
const SECONDS_BEFORE_DISMISSAL: f32 = 1.0;
const READING_SECONDS_PER_BYTE: f32 = 0.035;
const MAX_WAITING: usize = 4;
/// A notice may quote a file or a server, and is laid out in every frame. No more than this would fit.
const MAX_BYTES: usize = 1000;
const MAX_WIDTH: f32 = 820.0;
const TEXT_TOP: f32 = 36.0;
/// Room at each side of the text for two buttons in the corner.
const SIDE: f32 = 156.0;
const NARROW_SIDE: f32 = 36.0;
/// On a narrow page a notice spans the width, so it stays below the buttons in the top corners.
const NARROW_TEXT_TOP: f32 = 114.0;

/// Shown one at a time, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    age: f32,
    provisional: Option<String>,
}

impl Notices {
    pub(crate) fn add(&mut self, mut text: String) {
        text.truncate(text.floor_char_boundary(MAX_BYTES));
        if self.waiting.len() < MAX_WAITING && !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    /// Adds a notice of something that the shell has yet to do.
    pub(crate) fn add_provisional(&mut self, mut text: String) {
        text.truncate(text.floor_char_boundary(MAX_BYTES));
        self.provisional = Some(text.clone());
        self.add(text);
    }

    /// Takes the last of those back.
    pub(crate) fn withdraw_provisional(&mut self) {
        let Some(withdrawn) = self.provisional.take() else { return };
        if self.waiting.front() == Some(&withdrawn) {
            self.age = 0.0;
        }
        self.waiting.retain(|text| *text != withdrawn);
    }

    pub(crate) fn update(&mut self, dt: f32, is_clicked_away: bool) {
        if let Some(left) = self.seconds_left() {
            if is_clicked_away && self.age > SECONDS_BEFORE_DISMISSAL {
                self.age += (left - SLIDE_SECONDS).max(0.0);
            }
            self.age += dt;
            if left <= dt {
                self.waiting.pop_front();
                self.age = 0.0;
            }
        }
    }

    pub(crate) fn next_frame(&self) -> NextFrame {
        match self.seconds_left() {
            None => NextFrame::OnEvent,
            Some(left) if left.min(self.age) <= SLIDE_SECONDS => NextFrame::Now,
            Some(left) => NextFrame::In(left - SLIDE_SECONDS),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, page: Rect, theme: &Theme) {
        let (Some(text), Some(left)) = (self.waiting.front(), self.seconds_left()) else { return };
        let style = theme.body().size(18.0).centered();
        let side = if page::is_narrow(page) { NARROW_SIDE } else { SIDE };
        let width = (canvas.text_width(text, style) + 4.0).min(MAX_WIDTH).min(page.width - 2.0 * side);
        let max_height = if page::is_phone(page) { 320.0 } else { 160.0 };
        let height = canvas.paragraph_height(text, width, style).min(max_height);
        let top = if page::is_narrow(page) { NARROW_TEXT_TOP } else { TEXT_TOP };
        let text_area = Rect::new(page.center().x - width / 2.0, top, width, height);
        let shown = Ease::Out.at(left.min(self.age) / SLIDE_SECONDS);
        canvas.scope(|canvas| {
            canvas.opacity(shown);
            canvas.translate(Vec2::Y * -24.0 * (1.0 - shown));
            let card = text_area.inset_by(-24.0, -14.0);
            theme.draw_shadow(canvas, card.offset(Vec2::Y * 6.0), theme.corner, 28.0, 0.5);
            canvas.rounded_rect(card, theme.corner, theme.control);
            survey::set_aside(canvas, card);
            canvas.outline(card, theme.corner, 1.5, theme.accent.alpha(0.7));
            canvas.paragraph(text, text_area, style);
        });
    }

    fn seconds_left(&self) -> Option<f32> {
        let text = self.waiting.front()?;
        Some((MIN_SECONDS + text.len() as f32 * READING_SECONDS_PER_BYTE).min(12.0) - self.age)
    }
}

/// Draws a lasting warning at the top of the page.
pub(crate) fn draw_badge(canvas: &mut Canvas, page: Rect, theme: &Theme, text: &str) {
    let size = if page::is_phone(page) { 16.0 } else { 14.0 };
    let style = theme.caption().size(size).bold().color(theme.bad).centered();
    let badge = Rect::around(page.at(0.5, 0.0) + Vec2::Y * 11.0, canvas.text_width(text, style) + 28.0, 20.0);
    canvas.rounded_rect(badge, theme.radius(10.0), theme.background.alpha(0.9));
    canvas.outline(badge, theme.radius(10.0), 1.0, theme.bad);
    survey::set_aside(canvas, badge);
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
