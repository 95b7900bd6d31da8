//! The large sheet of the help, settings, saves and records screens.

use crate::{Sheet, Texts, page};
use parlor_core::Rect;
use parlor_runtime::Device;

/// A list's rows reach this far beyond their text, for their highlight.
pub(super) const ROW_PADDING: f32 = 16.0;

/// The sheet in page units, and what its shape allows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) sheet: Sheet,
    /// Whether parts go under each other.
    pub(super) is_narrow: bool,
    pub(super) is_short: bool,
    pub(super) is_phone: bool,
}

impl Layout {
    pub(super) fn on(page: Rect) -> Self {
        let is_short = page::is_short(page);
        let is_narrow = page.width < 1000.0 && !is_short;
        let sheet = Sheet::new(page, 1080.0, if is_narrow { 1200.0 } else { 620.0 });
        Self { sheet, is_narrow, is_short, is_phone: page::is_phone(page) }
    }

    /// Whether keys are worth listing. A phone that is being touched has none.
    pub(super) fn shows_keys(self, texts: &Texts) -> bool {
        !self.is_phone || texts.device() != Device::Touch
    }
}
