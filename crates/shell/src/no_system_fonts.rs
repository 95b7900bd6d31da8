//! Stands in for `system_fonts.rs` when its feature is off.

use parlor_engine::Font;

#[derive(Default)]
pub(crate) struct SystemFonts {}

impl SystemFonts {
    pub(crate) fn find(&mut self, _: impl IntoIterator<Item = char>) -> Vec<Font> {
        Vec::new()
    }
}
