//! The large panel of the help, settings and records screens.

use crate::theme::GAP;
use crate::{Icon, Ui, page};
use parlor_core::{FILL, Rect};

const HEADING_HEIGHT: f32 = 44.0;
/// A list's rows reach this far beyond their text, for their highlight.
pub(super) const ROW_PADDING: f32 = 16.0;

/// Its parts, in page units.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) panel: Rect,
    heading: Rect,
    /// All below the heading.
    pub(super) content: Rect,
    /// Whether parts go under each other.
    pub(super) is_narrow: bool,
}

impl Sheet {
    pub(super) fn on(page: Rect) -> Self {
        let is_narrow = page.width < 1000.0;
        let panel = page::panel(page, 1080.0, if is_narrow { 1200.0 } else { 620.0 });
        let [heading, content] = page::content(page, panel).rows_of([HEADING_HEIGHT, FILL], 2.0 * GAP);
        Self { panel, heading, content, is_narrow }
    }

    /// Declares the heading and the close button, and returns whether the sheet should close.
    pub(super) fn show_heading(self, ui: &mut Ui, heading: &str) -> bool {
        let [title, close] = self.heading.columns_of([FILL, HEADING_HEIGHT], GAP);
        ui.label(title, heading, ui.theme().heading());
        ui.pointer_button(close, Icon::Close) || ui.back()
    }
}
