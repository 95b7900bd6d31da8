//! The background of screens.

use std::cell::Cell;

use super::{ROOM, Theme};
use crate::page;
use parlor_canvas::{Canvas, Color, Gradient};
use parlor_core::Rect;
use parlor_runtime::STAGE;

#[derive(Clone, Copy)]
struct Room {
    stage: Rect,
    color: Color,
    is_flat: bool,
}

thread_local! {
    /// That of the stack of scenes that is being drawn. A scene's `draw` is given no theme, and by default draws this.
    static CURRENT: Cell<Room> = const { Cell::new(Room { stage: STAGE, color: ROOM, is_flat: false }) };
}

/// Fills the stage with the theme's background, lit softly from above unless the theme is flat.
///
/// The stage and theme are those of the [`View`](crate::View) or [`Scenes`](crate::Scenes) that is being drawn, or
/// else the default ones.
pub fn room(canvas: &mut Canvas) {
    let Room { stage, color, is_flat } = CURRENT.get();
    let unit = 1.0 / page::scale(stage);
    if is_flat {
        return canvas.rect(stage.inset(-8.0 * unit), color);
    }
    let Color { r, g, b, .. } = color;
    canvas.cached(("theme room", r, g, b), stage, |canvas| {
        let lit = Color::rgba(r.saturating_add(20), g.saturating_add(19), b.saturating_add(23), 255);
        let lamp = Gradient::radial(stage.at(0.6, 0.3), 950.0 * unit, lit, color.darken(0.3));
        canvas.rect(stage.inset(-8.0 * unit), &lamp);
    });
}

/// Runs `draw`, in which [`room`] is that of `theme` on `stage`.
pub(crate) fn with_room(theme: &Theme, stage: Rect, draw: impl FnOnce()) {
    let outer = CURRENT.replace(Room { stage, color: theme.background, is_flat: theme.is_flat });
    draw();
    CURRENT.set(outer);
}
