//! How each control is drawn.

use std::ops::Range;

use super::{Icon, Response};
use crate::theme::{self, ACCENT, BODY, CORNER, INK, IVORY, MUTED, RAISED, ROOM, STRONG};
use parlor_canvas::{Canvas, Color, Gradient, TextStyle};
use parlor_core::{Rect, Vec2, lerp, vec2};

pub(super) const FIELD_PADDING: f32 = 16.0;
const MAX_LABEL_SIZE: f32 = 24.0;

/// Where a string is in the interface's one buffer of text.
type Text = Range<usize>;

#[derive(Debug)]
pub(super) enum DrawCommand {
    Nothing,
    Panel,
    Backdrop,
    /// Clips all up to the matching `EndClip`.
    Clip,
    EndClip,
    Label(Text, TextStyle<'static>),
    Paragraph(Text, TextStyle<'static>),
    Button(Text, ButtonStyle, Response),
    Icon(Icon),
    /// The background of a labelled control or a list's row.
    Row(Response),
    Switch(f32),
    /// A slider's value and highlight.
    Track(f32, f32),
    Choice(Text),
    Thumb(f32),
    Field(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ButtonStyle {
    Plain,
    Primary,
    Selected,
    Disabled,
}

#[derive(Debug)]
pub(super) struct Field {
    pub(super) text: Text,
    pub(super) placeholder: Text,
    /// These three count bytes from the start of `text`.
    pub(super) selection: Range<usize>,
    pub(super) composing: Range<usize>,
    pub(super) caret: Option<usize>,
    pub(super) shows_caret: bool,
    pub(super) response: Response,
}

/// The part of a labelled control that shows its value.
pub(super) fn value_area(area: Rect) -> Rect {
    area.inset_by(12.0, 0.0).across(0.0).take_last(area.width / 2.0 - 12.0)
}

pub(super) fn draw_all(draw_list: &[(Rect, DrawCommand)], text: &str, canvas: &mut Canvas) {
    draw_until_end_clip(&mut draw_list.iter(), text, canvas);
}

fn draw_until_end_clip(
    draw_list: &mut std::slice::Iter<(Rect, DrawCommand)>,
    text: &str,
    canvas: &mut Canvas,
) {
    while let Some(&(area, ref command)) = draw_list.next() {
        let string = |range: &Text| &text[range.clone()];
        match command {
            DrawCommand::Nothing => {}
            DrawCommand::EndClip => return,
            DrawCommand::Clip => canvas.scope(|canvas| {
                canvas.clip(area);
                draw_until_end_clip(draw_list, text, canvas);
            }),
            DrawCommand::Panel => theme::panel(canvas, area),
            DrawCommand::Backdrop => canvas.rect(area, ROOM.alpha(0.7)),
            DrawCommand::Label(label, style) => {
                canvas.label(string(label), area, *style);
            }
            DrawCommand::Paragraph(words, style) => {
                canvas.paragraph(string(words), area, *style);
            }
            DrawCommand::Button(label, style, response) => {
                button(canvas, area, string(label), *style, response)
            }
            DrawCommand::Icon(icon) => icon.draw(canvas, area.center(), IVORY),
            DrawCommand::Row(response) => {
                canvas.rounded_rect(area, CORNER, IVORY.alpha(0.06 * response.highlight));
                focus_ring(canvas, area.inset(1.0), response);
            }
            DrawCommand::Switch(position) => switch(canvas, area, *position),
            DrawCommand::Track(value, highlight) => track(canvas, area, *value, *highlight),
            DrawCommand::Choice(option) => {
                Icon::Previous.draw(canvas, area.at(0.0, 0.5) + Vec2::X * 12.0, MUTED);
                Icon::Next.draw(canvas, area.at(1.0, 0.5) - Vec2::X * 12.0, MUTED);
                canvas.label(string(option), area.inset_by(30.0, 0.0), BODY.bold().centered());
            }
            DrawCommand::Thumb(highlight) => {
                canvas.rounded_rect(area, 3.0, IVORY.alpha(lerp(0.25, 0.6, *highlight)))
            }
            DrawCommand::Field(state) => {
                field(canvas, area, string(&state.text), string(&state.placeholder), state)
            }
        }
    }
}

fn focus_ring(canvas: &mut Canvas, area: Rect, response: &Response) {
    if response.focused {
        canvas.outline(area, CORNER + 2.0, 2.0, IVORY);
    }
}

fn button(canvas: &mut Canvas, area: Rect, label: &str, style: ButtonStyle, response: &Response) {
    let (fill, text_color) = match style {
        ButtonStyle::Plain => (RAISED, IVORY),
        ButtonStyle::Primary => (ACCENT, INK),
        ButtonStyle::Selected => (RAISED.mix(ACCENT, 0.16), ACCENT),
        ButtonStyle::Disabled => (RAISED.alpha(0.5), MUTED.alpha(0.5)),
    };
    let fill = if response.held { fill.darken(0.1) } else { fill.lighten(0.12 * response.highlight) };
    let body = area.offset(Vec2::Y * if response.held { 1.0 } else { -response.highlight });
    if style != ButtonStyle::Disabled {
        canvas.shadow(area.offset(Vec2::Y * 3.0), CORNER, 10.0, Color::BLACK.alpha(0.3));
    }
    canvas.rounded_rect(
        body,
        CORNER,
        &Gradient::linear(body.min(), body.at(0.0, 1.0), fill.lighten(0.04), fill.darken(0.08)),
    );
    let border = if style == ButtonStyle::Selected { ACCENT.alpha(0.8) } else { Color::WHITE.alpha(0.07) };
    canvas.outline(body.inset(0.5), CORNER, 1.0, border);
    focus_ring(canvas, body.inset(-3.5), response);
    let size = (area.height * 0.4).clamp(14.0, MAX_LABEL_SIZE);
    canvas.label(label, body.inset_by(10.0, 0.0), STRONG.size(size).color(text_color).centered());
}

fn switch(canvas: &mut Canvas, area: Rect, position: f32) {
    let slot = area.across(0.0).take_last(56.0).centered(52.0, 28.0);
    canvas.rounded_rect(slot, 14.0, RAISED.lighten(0.08).mix(ACCENT, position));
    let knob = slot.inset_by(14.0, 0.0).at(position, 0.5);
    canvas.circle(knob + Vec2::Y, 11.5, Color::BLACK.alpha(0.25));
    canvas.circle(knob, 11.0, IVORY);
}

fn track(canvas: &mut Canvas, area: Rect, value: f32, highlight: f32) {
    let start = area.at(0.0, 0.5);
    let knob = area.at(value, 0.5);
    canvas.line(start, area.at(1.0, 0.5), 6.0, RAISED.lighten(0.08));
    canvas.line(start, knob, 6.0, ACCENT);
    canvas.circle(knob + Vec2::Y, 11.0, Color::BLACK.alpha(0.25));
    canvas.circle(knob, lerp(10.0, 11.5, highlight), IVORY);
}

fn field(canvas: &mut Canvas, area: Rect, text: &str, placeholder: &str, field: &Field) {
    canvas.rounded_rect(area, CORNER, ROOM);
    let border =
        if field.caret.is_some() { ACCENT } else { IVORY.alpha(lerp(0.15, 0.35, field.response.highlight)) };
    canvas.outline(area.inset(0.75), CORNER, 1.5, border);
    let inner = area.inset_by(FIELD_PADDING, 0.0);
    canvas.scope(|canvas| {
        canvas.clip(inner.inset(-2.0));
        let offsets =
            [field.caret.unwrap_or(0), field.selection.start, field.selection.end, field.composing.start];
        let [caret, selected_from, selected_to, composing_from] =
            offsets.map(|offset| canvas.text_width(&text[..offset], BODY));
        canvas.translate(inner.at(0.0, 0.5) - Vec2::X * (caret - inner.width).max(0.0));
        canvas.rect(Rect::spanning(vec2(selected_from, -14.0), vec2(selected_to, 14.0)), ACCENT.alpha(0.35));
        if text.is_empty() {
            canvas.text(placeholder, Vec2::ZERO, BODY.color(MUTED.alpha(0.7)));
        }
        canvas.text(text, Vec2::ZERO, BODY);
        if !field.composing.is_empty() {
            canvas.line(vec2(composing_from, 14.0), vec2(caret, 14.0), 1.5, IVORY);
        }
        if field.shows_caret {
            canvas.line(vec2(caret, -12.0), vec2(caret, 12.0), 2.0, ACCENT);
        }
    });
}
