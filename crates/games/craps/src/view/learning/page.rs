//! The heading and the margins that these screens share.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Icon, Rect, Stage, Ui};

/// The space between the parts of a screen.
pub(super) fn gap(stage: Rect) -> f32 {
    if Stage::is_phone(stage) { GAP } else { 2.0 * GAP }
}

fn split(stage: Rect) -> [Rect; 2] {
    let content = if Stage::is_phone(stage) { stage.inset(GAP) } else { stage.inset_by(56.0, 28.0) };
    content.rows_of([CONTROL_HEIGHT, FILL], gap(stage))
}

/// All below the heading.
pub(super) fn body(stage: Rect) -> Rect {
    split(stage)[1]
}

/// Declares the title and the close button. True if the player wants to go back.
pub(super) fn heading(ui: &mut Ui, stage: Rect, title: &str) -> bool {
    let [words, close] = split(stage)[0].columns_of([FILL, CONTROL_HEIGHT], GAP);
    ui.label(words, title, theme::HEADING);
    ui.icon_button(close, Icon::Close) || ui.back()
}
