//! What the layouts of both modes share on a phone.

use parlor_engine::theme::CONTROL_HEIGHT;
use parlor_engine::{Canvas, FILL, Rect, Stage, TextStyle, Vec2, theme};

pub(super) const GAP: f32 = 8.0;
pub(super) const BUTTON_HEIGHT: f32 = 56.0;
const EDGE: f32 = 12.0;

/// The strip between the rack and the pause button.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    /// For one more figure beside the rack's.
    pub(super) figure: Rect,
    /// What is left on a sideways phone.
    pub(super) middle: Rect,
    pub(super) statistics: Rect,
}

/// The header, and all below it.
pub(super) fn split(stage: Rect) -> (Header, Rect) {
    let [top, body] = stage.inset(EDGE).rows_of([CONTROL_HEIGHT, FILL], GAP);
    let [_rack, figure, middle, statistics, _pause] =
        top.columns_of([180.0, 108.0, FILL, 120.0, CONTROL_HEIGHT], 4.0);
    (Header { figure: Rect { height: 48.0, ..figure }, middle, statistics }, body)
}

/// On a sideways phone, the table and what lies beside it.
pub(super) fn columns(body: Rect) -> [Rect; 2] {
    body.columns_of([FILL, (body.width * 0.48).min(440.0)], EDGE)
}

/// A caption of `size`, or of the least that can be read if `stage` is a phone's.
pub(super) fn caption(stage: Rect, size: f32) -> TextStyle<'static> {
    if Stage::is_phone(stage) { theme::CAPTION } else { theme::CAPTION.size(size) }
}

/// A piece of text that stays on one line if it can.
pub(super) type Phrase<'a> = (&'a str, TextStyle<'static>);

/// Draws lines of phrases from the top of `area`. They wrap, and are a little larger or smaller to suit its height.
pub(super) fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[&[Phrase]]) {
    const SPACE: f32 = 10.0;
    let lay_out = |canvas: &mut Canvas, width: f32| {
        let mut places = Vec::new();
        let mut bottom = 0.0_f32;
        for line in lines {
            let mut last = Rect::new(0.0, bottom, -SPACE, 0.0);
            for &(text, style) in line.iter().filter(|(text, _)| !text.is_empty()) {
                let text_width = canvas.text_width(text, style);
                let height = canvas.paragraph_height(text, width, style);
                let left = last.right() + SPACE;
                last = if left > 0.0 && left + text_width <= width {
                    Rect::new(left, last.center().y - height / 2.0, text_width, height)
                } else {
                    Rect::new(0.0, bottom, text_width.min(width), height)
                };
                bottom = bottom.max(last.bottom());
                places.push((text, style, Rect { width, height: height + 1.0, ..last }));
            }
        }
        (places, bottom)
    };
    let mut scale = 1.15;
    let (mut places, mut height) = lay_out(canvas, area.width / scale);
    while height * scale > area.height && scale > 0.6 {
        scale -= 0.05;
        (places, height) = lay_out(canvas, area.width / scale);
    }
    canvas.scope(|canvas| {
        canvas.translate(area.min() + Vec2::Y * ((area.height - height * scale) / 2.0).min(6.0));
        canvas.scale(scale);
        for (text, style, place) in places {
            canvas.paragraph(text, place, style);
        }
    });
}
