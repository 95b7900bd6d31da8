//! Stand-ins for the fighters that cannot be seen: off the stage, or under the buttons in its corner.

use parlor_engine::{Canvas, Rect, Vec2, theme};

use super::art::{self, Portrait};
use super::layout::{Layout, PAUSE_WIDTH, corner_width};
use crate::rules::Hue;

const RADIUS: f32 = 11.0;
/// From a marker's centre to the tip of its arrow, and a little more.
const REACH: f32 = 26.0;

/// A small face that points to a fighter at `center` on the stage, if they are hidden.
pub(super) fn draw_if_hidden(canvas: &mut Canvas, hue: Hue, center: Vec2, layout: Layout, is_online: bool) {
    let width = corner_width(is_online);
    let corner = Rect::new(layout.stage.right() - width, layout.stage.y, width, PAUSE_WIDTH);
    if layout.stage.contains(center) && !corner.inset(6.0).contains(center) {
        return;
    }
    let mut at = layout.stage.inset(REACH).clamp(center);
    if corner.inset(-RADIUS).contains(at) {
        at.y = corner.bottom() + REACH;
    }
    let toward = (center - at).direction().unwrap_or(-Vec2::Y);
    let aside = toward.perpendicular() * 8.0;
    let base = at + toward * RADIUS;
    canvas.polygon(&[base + aside, base + toward * 13.0, base - aside], art::color(hue));
    canvas.circle(at, RADIUS + 3.0, theme::INK);
    Portrait::looking(hue, toward).draw(canvas, at, RADIUS);
}
