//! The panel that the game's own screens share.

use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{FILL, Icon, Rect, Ui};

const HEADING_HEIGHT: f32 = 44.0;

/// The rows for a sheet's heading and its content.
const fn rows(sheet: Rect) -> [Rect; 2] {
    sheet.inset(MARGIN).rows_of([HEADING_HEIGHT, FILL], 2.0 * GAP)
}

/// The part of a sheet below its heading.
pub(super) const fn content(sheet: Rect) -> Rect {
    rows(sheet)[1]
}

/// Declares a sheet's heading and its close button, and tells whether it should close.
pub(super) fn heading(ui: &mut Ui, sheet: Rect, heading: &str) -> bool {
    let [title, close] = rows(sheet)[0].columns_of([FILL, HEADING_HEIGHT], 0.0);
    ui.label(title, heading, theme::HEADING);
    ui.icon_button(close, Icon::Close) || ui.back()
}
