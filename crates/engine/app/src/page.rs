//! Page units, in which controls and the common screens have the same sizes on every stage.
//!
//! The page is the stage, scaled until it just holds a wide screen or an upright one. On the default stage and on a
//! phone's, the two units are the same.

use crate::theme::{CONTROL_HEIGHT, MARGIN};
use parlor_canvas::Canvas;
use parlor_core::{Rect, Vec2, vec2};
use parlor_runtime::Stage;

const WIDE: Vec2 = vec2(1280.0, 720.0);
/// On a phone that is 390 pixels wide, this makes captions 12 pixels high and buttons 40.
const UPRIGHT: Vec2 = vec2(500.0, 860.0);
/// The least space between a panel and the edge of the page.
const EDGE: f32 = 12.0;
/// Below this width a panel puts its parts under each other, and has smaller margins.
const NARROW: f32 = 700.0;
/// Below this on either side, a page is a phone's.
const PHONE: f32 = 600.0;

/// Page units per stage unit.
pub(crate) fn scale(stage: Rect) -> f32 {
    let to_hold = |size: Vec2| (size.x / stage.width).max(size.y / stage.height);
    if stage.has_area() && !Stage::is_phone(stage) { to_hold(WIDE).min(to_hold(UPRIGHT)) } else { 1.0 }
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

/// Whether a page is a sideways phone's, with no room for many parts under each other.
pub(crate) fn is_short(page: Rect) -> bool {
    page.height < PHONE
}

/// Whether a page is a phone's, where no text may be smaller than a caption, and no control than a button.
pub(crate) const fn is_phone(page: Rect) -> bool {
    page.width.min(page.height) < PHONE
}

/// The side of an icon button, and the height of a tab.
pub(crate) const fn small_control(page: Rect) -> f32 {
    if is_phone(page) { CONTROL_HEIGHT } else { 44.0 }
}

/// What is inside a panel's margin.
pub(crate) fn content(page: Rect, panel: Rect) -> Rect {
    panel.inset(margin(page))
}

pub(crate) fn margin(page: Rect) -> f32 {
    if is_narrow(page) || is_short(page) { 24.0 } else { MARGIN }
}

pub(crate) const fn pause_button(page: Rect) -> Rect {
    corner_button(page, page)
}

/// An icon button in the top right corner of `area`.
pub(crate) const fn corner_button(page: Rect, area: Rect) -> Rect {
    Rect::around(vec2(area.right() - 38.0, area.y + 38.0), small_control(page), small_control(page))
}
