//! The strip above the table: the chips staked, the call of the latest roll and the recent totals.

use parlor_engine::figures::grouped;
use parlor_engine::{Canvas, Rect, Texts, Vec2, theme};

use super::layout::Layout;
use crate::rules::{Number, Table};
use crate::text::signed;
use crate::view::art;
use crate::view::purse::{LoggedRoll, Purse};

const STAKED_FIGURE: Rect = Rect::new(216.0, 12.0, 130.0, 48.0);
const CALL: Rect = Rect::new(370.0, 12.0, 540.0, 48.0);
const RECENT: Rect = Rect::new(930.0, 22.0, 272.0, 32.0);
const RECENT_ROLLS: usize = 8;

pub(super) fn draw_staked(table: &Table, canvas: &mut Canvas, layout: &Layout, texts: &Texts) {
    let area = layout.phone.map_or(STAKED_FIGURE, |phone| phone.header.figure);
    art::figure(canvas, layout.stage, area, &texts.get("on-table"), &grouped(table.staked()), theme::IVORY);
}

/// Announces the latest roll, or what comes next.
pub(super) fn draw_call(
    table: &Table,
    latest: Option<LoggedRoll>,
    is_throwing: bool,
    opacity: f32,
    canvas: &mut Canvas,
    layout: &Layout,
    texts: &Texts,
) {
    let area = layout.phone.map_or(CALL, |phone| phone.call);
    let style = theme::STRONG.size(if layout.phone.is_some() { 21.0 } else { 24.0 });
    let Some(roll) = latest.filter(|_| !is_throwing) else {
        let key = match table.point() {
            _ if is_throwing => "rolling",
            None => "call-bets",
            Some(_) => "call-point-is",
        };
        let call = texts.with(key, &[("total", table.point().map_or(0, u8::from).into())]);
        canvas.label(&call, area, style.color(theme::MUTED).centered());
        return;
    };
    let key = match (roll.point.map(Number::total), roll.dice.total()) {
        (None, total) if table.house().point_of(total).is_some() => "call-point-is",
        (None, 7 | 11) => "call-natural",
        (None, _) => "call-craps",
        (Some(_), 7) => "call-seven-out",
        (Some(point), total) if point == total => "call-point-made",
        (Some(_), 4 | 6 | 8 | 10) if roll.dice.is_double() => "call-hard",
        (Some(_), _) => "call-other",
    };
    let call = texts
        .with(key, &[("total", roll.dice.total().into()), ("point", roll.point.map_or(0, u8::from).into())]);
    let net = texts.with("call-net", &[("chips", signed(roll.net).into())]);
    canvas.opacity(opacity);
    if layout.phone.is_some() {
        let [first, second] = if roll.net == 0 { [area; 2] } else { area.rows(0.0) };
        canvas.label(&call, first, style.centered());
        if roll.net != 0 {
            canvas.label(&net, second, style.color(art::color_of(roll.net)).centered());
        }
        return;
    }
    let net = if roll.net == 0 { String::new() } else { format!("   {net}") };
    let width = canvas.text_width(&call, style) + canvas.text_width(&net, style);
    let scale = (CALL.width / width).min(1.0);
    let style = style.size(24.0 * scale);
    let mut at = CALL.center() - Vec2::X * width * scale / 2.0;
    at.x += canvas.text(&call, at, style);
    canvas.text(&net, at, style.color(art::color_of(roll.net)));
}

/// Other words in the place of the call.
pub(super) fn draw_words(words: &str, canvas: &mut Canvas, layout: &Layout) {
    let Some(phone) = layout.phone else {
        canvas.label(words, CALL, theme::STRONG.size(24.0).centered());
        return;
    };
    let style = theme::STRONG.size(19.0).centered();
    let height = canvas.paragraph_height(words, phone.call.width, style).min(phone.call.height);
    canvas.paragraph(words, phone.call.centered(phone.call.width, height + 1.0), style);
}

/// The latest totals, newest on the right.
pub(super) fn draw_recent(purse: &Purse, canvas: &mut Canvas) {
    for (age, roll) in purse.log.iter().rev().take(RECENT_ROLLS).enumerate() {
        let cell = RECENT.column(RECENT_ROLLS - 1 - age, RECENT_ROLLS, 4.0);
        let total = roll.dice.total();
        let ink = match age {
            0 => theme::INK,
            _ if total == 7 => theme::BAD,
            _ => theme::MUTED,
        };
        canvas.rounded_rect(cell, 8.0, if age == 0 { theme::IVORY } else { theme::RAISED.alpha(0.7) });
        canvas.label(&total.to_string(), cell, theme::STRONG.size(16.0).color(ink).centered());
    }
}
