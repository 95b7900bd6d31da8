//! Words over the field.

use parlor_engine::{Canvas, Color, Drawing, Ease, Rect, TextStyle, Vec2, theme};

use super::art;
use super::layout::{EDGE, Layout};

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
pub(super) fn banner(text: &str, center: Vec2, size: f32, color: Color, layout: Layout, canvas: &mut Canvas) {
    let style = theme::STRONG.size(size).color(color).centered();
    let room = layout.stage.inset(EDGE);
    let width = (canvas.text_width(text, style) + 2.4 * size).min(room.width);
    let pill = Rect::around(room.inset_by(width / 2.0, 0.0).clamp(center), width, 2.2 * size);
    canvas.rounded_rect(pill, pill.height / 2.0, theme::ROOM.alpha(0.86));
    canvas.outline(pill, pill.height / 2.0, 1.0, color.alpha(0.35));
    canvas.label(text, pill.inset_by(size, 0.0), style);
}

/// Three short lines on a plate.
pub(super) fn hints(lines: [&str; 3], plate: Rect, canvas: &mut Canvas) {
    canvas.rounded_rect(plate, 14.0, theme::ROOM.darken(0.3).alpha(0.88));
    for (row, line) in plate.inset_by(14.0, 10.0).rows::<3>(0.0).into_iter().zip(lines) {
        canvas.label(line, row, theme::CAPTION.color(theme::IVORY));
    }
}

/// A name over a fighter, kept on the stage.
pub(super) fn name(name: &str, at: Vec2, style: TextStyle, layout: Layout, canvas: &mut Canvas) {
    let at = layout.stage.inset_by(canvas.text_width(name, style) / 2.0 + 2.0, 16.0).clamp(at);
    canvas.text(name, at + Vec2::Y * 1.5, style.color(theme::INK).centered());
    canvas.text(name, at, style.centered());
}
