//! The panel that the game's own screens share.

use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{Icon, Rect, Ui};

const HEADING_HEIGHT: f32 = 44.0;

/// The part of a sheet below its heading.
pub(super) const fn content(sheet: Rect) -> Rect {
    let mut content = sheet.inset(MARGIN);
    content.cut_top(HEADING_HEIGHT + 2.0 * GAP);
    content
}

/// Declares a sheet's heading and its close button, and tells whether it should close.
pub(super) fn heading(ui: &mut Ui, sheet: Rect, heading: &str) -> bool {
    let mut row = sheet.inset(MARGIN).cut_top(HEADING_HEIGHT);
    let close = row.cut_right(HEADING_HEIGHT);
    ui.label(row, heading, theme::HEADING);
    ui.icon_button(close, Icon::Close) || ui.back()
}

/// Takes a control's row off the top of a column.
pub(super) fn row(column: &mut Rect) -> Rect {
    column.cut_top(theme::CONTROL_HEIGHT + GAP).cut_top(theme::CONTROL_HEIGHT)
}
