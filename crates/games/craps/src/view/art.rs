//! Chips, the puck, the table and the figures above it.

use std::f32::consts::TAU;

use parlor_engine::{Canvas, Color, FILL, Gradient, Rect, Stage, TextStyle, Vec2, theme, vec2};

use super::phone;
use crate::rules::Chips;

/// The chips to bet with, in their usual colours.
pub(super) const DENOMINATIONS: [(Chips, Color); 6] = [
    (1, Color::hex(0x8b93a3)),
    (5, Color::hex(0xcf3d36)),
    (10, Color::hex(0x2f6fd0)),
    (25, Color::hex(0x2aa35a)),
    (100, Color::hex(0x3a3d48)),
    (500, Color::hex(0x8548c4)),
];
/// The colour of print on the felt.
pub(super) const PRINT: Color = theme::IVORY.alpha(0.88);
pub(super) const GOLD: Color = Color::hex(0xf8cf6b);
pub(super) const RED: Color = Color::hex(0xff8a76);
/// Where the rack is shown, and winnings slide to.
pub(super) const RACK: Vec2 = vec2(42.0, 36.0);
pub(super) const RAIL_WIDTH: f32 = 11.0;
const MAX_STACK_HEIGHT: usize = 5;

/// One chip, with `value` on it.
pub(super) fn chip(canvas: &mut Canvas, center: Vec2, radius: f32, value: Chips) {
    blank_chip(canvas, center, radius, denomination(value).1);
    let style = TextStyle::new(radius * 0.9, theme::INK).bold().centered().fit(radius * 1.3);
    canvas.text(&abbreviated(value), center, style);
}

/// Like [`chip`], but on a phone a value that would be too small to read there spills over its rim.
pub(super) fn legible_chip(canvas: &mut Canvas, stage: Rect, center: Vec2, radius: f32, value: Chips) {
    let text = abbreviated(value);
    let style = theme::CAPTION.color(theme::INK).bold().centered();
    let width = canvas.text_width(&text, style);
    if !Stage::is_phone(stage) || width <= radius * 1.3 {
        return chip(canvas, center, radius, value);
    }
    blank_chip(canvas, center, radius, denomination(value).1);
    canvas.rounded_rect(Rect::around(center, width + 6.0, 20.0), 10.0, theme::IVORY);
    canvas.text(&text, center, style);
}

pub(super) fn blank_chip(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.circle(center + Vec2::Y * radius * 0.12, radius, color.darken(0.45));
    canvas.circle(center, radius, color);
    for spot in 0..6 {
        let out = Vec2::from_angle(spot as f32 * TAU / 6.0 + 0.3);
        let middle = center + out * radius * 0.87;
        let along = out.perpendicular() * radius * 0.09;
        canvas.line(middle - along, middle + along, radius * 0.17, theme::IVORY);
    }
    canvas.circle(center, radius * 0.7, theme::IVORY);
}

/// A stack of chips on the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stack {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) chips: Chips,
}

impl Stack {
    /// Draws it with the fewest chips, and its worth on top.
    pub(super) fn draw(self, canvas: &mut Canvas, stage: Rect) {
        let Self { at, radius, chips } = self;
        let remainders = std::iter::successors(Some(chips), |&left| left.checked_sub(denomination(left).0));
        let below_top = remainders.filter(|&left| left > 0).take(MAX_STACK_HEIGHT).skip(1);
        let colors: Vec<Color> = below_top.map(|left| denomination(left).1).collect();
        let step = Vec2::Y * radius * 0.14;
        let foot = at + step * colors.len() as f32 / 2.0;
        canvas.glow(foot + step * 2.0, radius * 1.7, Color::BLACK.alpha(0.6));
        for (level, color) in colors.iter().rev().enumerate() {
            blank_chip(canvas, foot - step * level as f32, radius, *color);
        }
        legible_chip(canvas, stage, foot - step * colors.len() as f32, radius, chips);
    }
}

fn denomination(worth: Chips) -> (Chips, Color) {
    DENOMINATIONS.into_iter().rfind(|chip| chip.0 <= worth).unwrap_or(DENOMINATIONS[0])
}

pub(super) fn abbreviated(worth: Chips) -> String {
    let units = [(1_000_000_000_000, 'T'), (1_000_000_000, 'G'), (1_000_000, 'M'), (1000, 'k')];
    match units.into_iter().find(|unit| worth >= unit.0.max(10_000)) {
        Some((unit, letter)) => format!("{}{letter}", worth / unit),
        None => worth.to_string(),
    }
}

pub(super) fn puck(canvas: &mut Canvas, center: Vec2, radius: f32, is_on: bool, label: &str) {
    let (face, ink) = if is_on { (Color::WHITE, theme::INK) } else { (theme::INK, theme::IVORY) };
    canvas.glow(center + Vec2::Y * 5.0, radius * 1.7, Color::BLACK.alpha(0.6));
    canvas.circle(center + Vec2::Y * radius * 0.16, radius, face.mix(ink, 0.3));
    canvas.circle(center, radius, face);
    canvas.ring(center, radius * 0.86, 1.2, ink.alpha(0.5));
    canvas.text(label, center, TextStyle::new(radius * 0.72, ink).bold().centered().fit(radius * 1.45));
}

/// Green cloth inside a wooden rail.
pub(super) fn table(canvas: &mut Canvas, felt: Rect) {
    const RADIUS: f32 = 26.0;
    let rail = felt.inset(-RAIL_WIDTH);
    canvas.shadow(rail.offset(Vec2::Y * 8.0), RADIUS, 36.0, Color::BLACK.alpha(0.6));
    let wood = Gradient::linear(rail.min(), rail.at(0.0, 1.0), Color::hex(0x6b4528), Color::hex(0x3d2515));
    canvas.rounded_rect(rail, RADIUS + RAIL_WIDTH, &wood);
    canvas.outline(rail.inset(1.0), RADIUS + RAIL_WIDTH - 1.0, 1.0, theme::IVORY.alpha(0.16));
    let lamp = Gradient::radial(
        felt.at(0.5, 0.4),
        felt.width * 0.62,
        theme::FELT.lighten(0.02),
        theme::FELT.darken(0.38),
    );
    canvas.rounded_rect(felt, RADIUS, &lamp);
    canvas.outline(felt.inset(1.0), RADIUS - 1.0, 3.0, Color::BLACK.alpha(0.3));
}

/// A panel that lies flat beside the table.
pub(super) fn card(canvas: &mut Canvas, area: Rect) {
    canvas.rounded_rect(area, 16.0, theme::PANEL);
    canvas.outline(area.inset(0.5), 16.0, 1.0, theme::IVORY.alpha(0.09));
}

/// A figure under its label.
pub(super) fn figure(canvas: &mut Canvas, stage: Rect, area: Rect, label: &str, value: &str, color: Color) {
    let [top, bottom] = area.rows_of([18.0, FILL], 0.0);
    canvas.label(label, top, phone::caption(stage, 14.0));
    canvas.label(value, bottom, theme::STRONG.size(25.0).tabular().color(color));
}

/// Green for a gain, red for a loss. The sign in the text says the same.
pub(super) fn color_of(net: i64) -> Color {
    [theme::BAD, theme::IVORY, theme::GOOD][(net.signum() + 1) as usize]
}
