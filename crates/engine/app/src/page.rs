//! Page units, in which controls and the common screens have the same sizes on every stage.
//!
//! The page is the stage, scaled until it just holds a wide screen or an upright one. On the default stage the two
//! units are the same.

use parlor_canvas::Canvas;
use parlor_core::{Rect, Vec2, vec2};

const WIDE: Vec2 = vec2(1280.0, 720.0);
/// On a phone that is 390 pixels wide, this makes captions 12 pixels high and buttons 40.
const UPRIGHT: Vec2 = vec2(500.0, 860.0);
/// The least space between a panel and the edge of the page.
const EDGE: f32 = 12.0;
/// Below this width a panel puts its parts under each other, and has smaller margins.
const NARROW: f32 = 700.0;

/// Page units per stage unit.
pub(crate) fn scale(stage: Rect) -> f32 {
    let to_hold = |size: Vec2| (size.x / stage.width).max(size.y / stage.height);
    if stage.has_area() { to_hold(WIDE).min(to_hold(UPRIGHT)) } else { 1.0 }
}

/// The whole of `stage`, in page units.
pub(crate) fn area(stage: Rect) -> Rect {
    scaled(stage, scale(stage))
}

pub(crate) fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::new(area.x * factor, area.y * factor, area.width * factor, area.height * factor)
}

/// Runs `draw` in page units, and gives it the page.
pub(crate) fn draw(canvas: &mut Canvas, stage: Rect, draw: impl FnOnce(&mut Canvas, Rect)) {
    canvas.scope(|canvas| {
        canvas.scale(1.0 / scale(stage));
        draw(canvas, area(stage));
    });
}

/// A panel in the middle of the page, narrower or shorter than asked if it would not fit.
pub(crate) fn panel(page: Rect, width: f32, height: f32) -> Rect {
    page.centered(width.min(page.width - 2.0 * EDGE), height.min(page.height - 2.0 * EDGE))
}

/// Whether a page or panel is too narrow for parts side by side.
pub(crate) fn is_narrow(area: Rect) -> bool {
    area.width < NARROW
}

/// What is inside a panel's margin.
pub(crate) fn content(page: Rect, panel: Rect) -> Rect {
    panel.inset(margin(page))
}

pub(crate) fn margin(page: Rect) -> f32 {
    if is_narrow(page) { 24.0 } else { crate::theme::MARGIN }
}

pub(crate) const fn pause_button(page: Rect) -> Rect {
    Rect::new(page.width - 60.0, 16.0, 44.0, 44.0)
}
