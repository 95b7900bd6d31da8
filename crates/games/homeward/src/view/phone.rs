//! What the screens share on a phone.

use parlor_engine::theme::{self, GAP, MARGIN};
use parlor_engine::{Rect, Stage, TextStyle};

/// The space between the parts of a screen.
pub(super) const SPACE: f32 = 8.0;

/// A caption of `size`, or of the least that can be read if `stage` is a phone's.
pub(super) fn caption(stage: Rect, size: f32) -> TextStyle<'static> {
    if Stage::is_phone(stage) { theme::CAPTION } else { theme::CAPTION.size(size) }
}

/// A panel `height` high in the middle of a wide stage, or as large as suits a phone, and what is inside its margin.
pub(super) fn sheet(stage: Rect, height: f32) -> [Rect; 2] {
    if Stage::is_phone(stage) {
        let room = stage.inset(GAP);
        let panel = room.centered(room.width.min(1080.0), room.height.min(1000.0));
        [panel, panel.inset(20.0)]
    } else {
        let panel = stage.centered(1080.0, height);
        [panel, panel.inset(MARGIN)]
    }
}

/// Tells apart pictures that were cached for different stages.
pub(super) fn cache_key(stage: Rect) -> [u32; 2] {
    [stage.width, stage.height].map(f32::to_bits)
}
