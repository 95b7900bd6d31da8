//! How each control is drawn.

use std::ops::Range;

use super::{Icon, Response, survey};
use crate::{Theme, page};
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
    /// The last field of these two is the page units per unit of their style.
    Label(Text, TextStyle<'static>, f32),
    Paragraph(Text, TextStyle<'static>, f32),
    Button(Text, ButtonStyle, Response),
    Icon(Icon),
    /// The background of a labelled control or a list's row.
    Row(Response),
    Switch(f32),
    /// A slider's value and highlight.
    Track(f32, f32),
    Choice(Text),
    Thumb(f32),
    /// A thumb stick, with its tilt if a finger is on it.
    Stick(Option<Vec2>),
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

pub(super) fn draw_all(draw_list: &[(Rect, DrawCommand)], text: &str, theme: &Theme, canvas: &mut Canvas) {
    draw_until_end_clip(&mut draw_list.iter(), text, theme, canvas);
}

fn draw_until_end_clip(
    draw_list: &mut std::slice::Iter<(Rect, DrawCommand)>,
    text: &str,
    theme: &Theme,
    canvas: &mut Canvas,
) {
    while let Some(&(area, ref command)) = draw_list.next() {
        let string = |range: &Text| &text[range.clone()];
        match command {
            DrawCommand::Nothing => {}
            DrawCommand::EndClip => return,
            DrawCommand::Clip => canvas.scope(|canvas| {
                canvas.clip(area);
                draw_until_end_clip(draw_list, text, theme, canvas);
            }),
            DrawCommand::Panel => theme.draw_panel(canvas, area),
            DrawCommand::Backdrop => {
                survey::set_screen_aside(canvas, area);
                canvas.rect(area, theme.background.alpha(0.7));
            }
            DrawCommand::Label(label, style, scale) => canvas.scope(|canvas| {
                canvas.scale(*scale);
                canvas.label(string(label), page::scaled(area, 1.0 / scale), *style);
            }),
            DrawCommand::Paragraph(words, style, scale) => canvas.scope(|canvas| {
                canvas.scale(*scale);
                canvas.paragraph(string(words), page::scaled(area, 1.0 / scale), *style);
            }),
            DrawCommand::Button(label, style, response) => {
                button(canvas, theme, area, string(label), *style, response)
            }
            DrawCommand::Icon(icon) => icon.draw(canvas, area.center(), theme.text),
            DrawCommand::Row(response) => {
                canvas.rounded_rect(area, theme.corner, theme.text.alpha(0.06 * response.highlight));
                focus_ring(canvas, theme, area.inset(1.0), response);
            }
            DrawCommand::Switch(position) => switch(canvas, theme, area, *position),
            DrawCommand::Track(value, highlight) => track(canvas, theme, area, *value, *highlight),
            DrawCommand::Choice(option) => {
                Icon::Previous.draw(canvas, area.at(0.0, 0.5) + Vec2::X * 12.0, theme.muted);
                Icon::Next.draw(canvas, area.at(1.0, 0.5) - Vec2::X * 12.0, theme.muted);
                canvas.label(string(option), area.inset_by(30.0, 0.0), theme.body().bold().centered());
            }
            DrawCommand::Thumb(highlight) => {
                canvas.rounded_rect(area, theme.radius(3.0), theme.text.alpha(lerp(0.25, 0.6, *highlight)))
            }
            DrawCommand::Stick(tilt) => theme.draw_stick(canvas, area.center(), *tilt),
            DrawCommand::Field(state) => {
                field(canvas, theme, area, string(&state.text), string(&state.placeholder), state)
            }
        }
    }
}

fn focus_ring(canvas: &mut Canvas, theme: &Theme, area: Rect, response: &Response) {
    if response.focused {
        canvas.outline(area, theme.radius(14.0), 2.0, theme.text);
    }
}

fn button(
    canvas: &mut Canvas,
    theme: &Theme,
    area: Rect,
    label: &str,
    style: ButtonStyle,
    response: &Response,
) {
    let (fill, text_color) = match style {
        ButtonStyle::Plain => (theme.control, theme.text),
        ButtonStyle::Primary => (theme.accent, theme.on_accent),
        ButtonStyle::Selected => (theme.control.mix(theme.accent, 0.16), theme.accent),
        ButtonStyle::Disabled => (theme.control.alpha(0.5), theme.muted.alpha(0.5)),
    };
    let fill = if response.held { fill.darken(0.1) } else { fill.lighten(0.12 * response.highlight) };
    let body = area.offset(Vec2::Y * if response.held { 1.0 } else { -response.highlight });
    if style != ButtonStyle::Disabled {
        theme.draw_shadow(canvas, area.offset(Vec2::Y * 3.0), theme.corner, 10.0, 0.3);
    }
    if theme.is_flat {
        canvas.rounded_rect(body, theme.corner, fill);
    } else {
        let shading = Gradient::linear(body.min(), body.at(0.0, 1.0), fill.lighten(0.04), fill.darken(0.08));
        canvas.rounded_rect(body, theme.corner, &shading);
    }
    let border =
        if style == ButtonStyle::Selected { theme.accent.alpha(0.8) } else { Color::WHITE.alpha(0.07) };
    canvas.outline(body.inset(0.5), theme.corner, 1.0, border);
    focus_ring(canvas, theme, body.inset(-3.5), response);
    let size = (area.height * 0.4).clamp(14.0, MAX_LABEL_SIZE);
    canvas.label(label, body.inset_by(10.0, 0.0), theme.strong().size(size).color(text_color).centered());
}

fn switch(canvas: &mut Canvas, theme: &Theme, area: Rect, position: f32) {
    let slot = area.across(0.0).take_last(56.0).centered(52.0, 28.0);
    canvas.rounded_rect(slot, theme.radius(14.0), theme.control.lighten(0.08).mix(theme.accent, position));
    let knob = slot.inset_by(14.0, 0.0).at(position, 0.5);
    theme.draw_dot(canvas, knob + Vec2::Y, 11.5, Color::BLACK.alpha(0.25));
    theme.draw_dot(canvas, knob, 11.0, theme.text);
}

fn track(canvas: &mut Canvas, theme: &Theme, area: Rect, value: f32, highlight: f32) {
    let start = area.at(0.0, 0.5);
    let knob = area.at(value, 0.5);
    canvas.line(start, area.at(1.0, 0.5), 6.0, theme.control.lighten(0.08));
    canvas.line(start, knob, 6.0, theme.accent);
    theme.draw_dot(canvas, knob + Vec2::Y, 11.0, Color::BLACK.alpha(0.25));
    theme.draw_dot(canvas, knob, lerp(10.0, 11.5, highlight), theme.text);
}

fn field(canvas: &mut Canvas, theme: &Theme, area: Rect, text: &str, placeholder: &str, field: &Field) {
    canvas.rounded_rect(area, theme.corner, theme.background);
    let border = if field.caret.is_some() {
        theme.accent
    } else {
        theme.text.alpha(lerp(0.15, 0.35, field.response.highlight))
    };
    canvas.outline(area.inset(0.75), theme.corner, 1.5, border);
    let inner = area.inset_by(FIELD_PADDING, 0.0);
    canvas.scope(|canvas| {
        canvas.clip(inner.inset(-2.0));
        let offsets =
            [field.caret.unwrap_or(0), field.selection.start, field.selection.end, field.composing.start];
        let [caret, selected_from, selected_to, composing_from] =
            offsets.map(|offset| canvas.text_width(&text[..offset], theme.body()));
        canvas.translate(inner.at(0.0, 0.5) - Vec2::X * (caret - inner.width).max(0.0));
        canvas.rect(
            Rect::spanning(vec2(selected_from, -14.0), vec2(selected_to, 14.0)),
            theme.accent.alpha(0.35),
        );
        if text.is_empty() {
            canvas.text(placeholder, Vec2::ZERO, theme.body().color(theme.muted.alpha(0.7)));
        }
        canvas.text(text, Vec2::ZERO, theme.body());
        if !field.composing.is_empty() {
            canvas.line(vec2(composing_from, 14.0), vec2(caret, 14.0), 1.5, theme.text);
        }
        if field.shows_caret {
            canvas.line(vec2(caret, -12.0), vec2(caret, 12.0), 2.0, theme.accent);
        }
    });
}
