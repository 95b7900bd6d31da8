//! The large panel of the help, settings and records screens.

use crate::theme::GAP;
use crate::{Icon, Texts, Ui, page};
use parlor_core::{FILL, Rect};
use parlor_runtime::Device;

/// A list's rows reach this far beyond their text, for their highlight.
pub(super) const ROW_PADDING: f32 = 16.0;

/// Its parts, in page units.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub(super) panel: Rect,
    pub(super) heading: Rect,
    /// All below the heading.
    pub(super) content: Rect,
    /// Whether parts go under each other.
    pub(super) is_narrow: bool,
    pub(super) is_short: bool,
    pub(super) is_phone: bool,
}

impl Sheet {
    pub(super) fn on(page: Rect) -> Self {
        let is_short = page::is_short(page);
        let is_narrow = page.width < 1000.0 && !is_short;
        let panel = page::panel(page, 1080.0, if is_narrow { 1200.0 } else { 620.0 });
        let gap = if is_short { GAP } else { 2.0 * GAP };
        let [heading, content] = page::content(page, panel).rows_of([page::small_control(page), FILL], gap);
        Self { panel, heading, content, is_narrow, is_short, is_phone: page::is_phone(page) }
    }

    /// Whether keys are worth listing. A phone that is being touched has none.
    pub(super) fn shows_keys(self, texts: &Texts) -> bool {
        !self.is_phone || texts.device() != Device::Touch
    }

    /// Declares the heading and the close button, and returns whether the sheet should close.
    pub(super) fn show_heading(self, ui: &mut Ui, heading: &str) -> bool {
        let [title, close] = self.heading.columns_of([FILL, self.heading.height], GAP);
        ui.label(title, heading, ui.theme().heading());
        ui.pointer_button(close, Icon::Close) || ui.back()
    }
}
