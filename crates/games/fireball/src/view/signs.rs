//! Large words over the field.

use parlor_engine::{Canvas, Color, Drawing, Ease, Rect, Vec2, theme};

use super::art;

/// The seconds `left` until the fight, with a `caption`, and then for one second "Fight!".
pub(super) fn countdown(left: f32, caption: &str, center: Vec2, canvas: &mut Canvas, drawing: &Drawing) {
    if left <= -1.0 {
        return;
    }
    let into_second = left.ceil() - left;
    let pop =
        if drawing.settings.reduced_motion() { 1.0 } else { 0.6 + 0.4 * Ease::Back.at(into_second / 0.3) };
    let style = theme::DISPLAY.size(92.0 * pop).centered();
    let fading = 1.0 - Ease::In.at(into_second);
    if left > 0.0 {
        canvas.text(&left.ceil().to_string(), center, style.color(theme::IVORY.alpha(fading)));
        canvas.text(caption, center + Vec2::Y * 66.0, theme::STRONG.color(theme::MUTED).centered());
    } else {
        canvas.text(&drawing.texts.get("fight"), center, style.color(art::FLAME.alpha(fading)));
    }
}

/// A line of text on a dark pill.
pub(super) fn banner(text: &str, center: Vec2, size: f32, color: Color, canvas: &mut Canvas) {
    let style = theme::STRONG.size(size).color(color).centered();
    let pill = Rect::around(center, (canvas.text_width(text, style) + 2.4 * size).min(1000.0), 2.2 * size);
    canvas.rounded_rect(pill, pill.height / 2.0, theme::ROOM.alpha(0.86));
    canvas.outline(pill, pill.height / 2.0, 1.0, color.alpha(0.35));
    canvas.label(text, pill.inset_by(size, 0.0), style);
}
