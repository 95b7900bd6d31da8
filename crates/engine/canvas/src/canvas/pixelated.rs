//! Drawing at a low resolution.

use super::Canvas;
use crate::Filter;
use parlor_core::Rect;

impl Canvas {
    /// Runs `draw` on a framebuffer with one pixel for each unit of `area`, and enlarges that with hard edges.
    pub fn pixelated(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let image = self.offscreen(area.width as u32, area.height as u32, |canvas| {
            canvas.translate(-area.min());
            draw(canvas);
        });
        self.image(&image.with_filter(Filter::Nearest), area);
    }
}
