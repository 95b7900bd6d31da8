//! An opponent from the ladder, at the table.

use parlor_engine::{Canvas, Rect, Texts, Vec2, theme, vec2};

use super::layout::{Layout, Side};
use crate::rules::Rival;
use crate::view::art::{self, Mood};
use crate::view::ladder::Remark;

/// Draws their face over the end of their name plate, and what they are saying under it.
pub(super) fn draw(
    canvas: &mut Canvas,
    rival: Rival,
    remark: Option<Remark>,
    layout: &Layout,
    texts: &Texts,
) {
    let plate = layout.name_plate(Side::Far);
    let radius = if layout.is_phone() { 34.0 } else { 48.0 };
    let center = vec2(plate.x + plate.height - 4.0 - radius, plate.center().y);
    art::portrait(canvas, rival, Some(remark.map_or(Mood::Calm, Remark::mood)), center, radius);
    if let Some(remark) = remark {
        draw_bubble(canvas, &remark.words(rival, texts), layout.speech, center.x);
    }
}

/// As large as the words need, from the top left of `room`.
fn draw_bubble(canvas: &mut Canvas, words: &str, room: Rect, speaker_x: f32) {
    const PADDING: Vec2 = vec2(14.0, 7.0);
    let style = theme::BODY.size(18.0).color(theme::INK);
    let width = (canvas.text_width(words, style) + 1.0).min(room.width - 2.0 * PADDING.x);
    let height = canvas.paragraph_height(words, width, style);
    let text = Rect::new(room.x + PADDING.x, room.y + PADDING.y, width, height);
    let root = vec2(speaker_x, room.y + 1.0);
    canvas.rounded_rect(text.inset_by(-PADDING.x, -PADDING.y), 14.0, theme::IVORY);
    canvas.polygon(&[root - Vec2::X * 6.0, root - Vec2::Y * 10.0, root + Vec2::X * 12.0], theme::IVORY);
    canvas.paragraph(words, text, style);
}
