//! The panel that the game's own screens share.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{FILL, Icon, Rect, Stage, Ui};

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) panel: Rect,
    pub(super) title: Rect,
    close: Rect,
    /// All below the heading.
    pub(super) content: Rect,
}

impl Sheet {
    /// In the middle of the stage, and smaller than asked if it would not fit.
    pub(super) fn new(stage: Rect, width: f32, height: f32) -> Self {
        let room = stage.inset(GAP);
        let panel = room.centered(width.min(room.width), height.min(room.height));
        let (margin, heading_height, gap) =
            if Stage::is_phone(stage) { (20.0, CONTROL_HEIGHT, 8.0) } else { (MARGIN, 44.0, 2.0 * GAP) };
        let [heading, content] = panel.inset(margin).rows_of([heading_height, FILL], gap);
        let [title, close] = heading.columns_of([FILL, heading_height], 0.0);
        Self { panel, title, close, content }
    }

    /// Declares the heading and the close button, and tells whether the sheet should close.
    pub(super) fn heading(self, ui: &mut Ui, heading: &str) -> bool {
        ui.label(self.title, heading, theme::HEADING);
        ui.icon_button(self.close, Icon::Close) || ui.back()
    }
}
