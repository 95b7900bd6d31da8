//! The tiles of a tileset.

use parlor_canvas::Image;
use parlor_core::{Rect, Vec2, vec2};

use crate::{MapObject, Properties};

/// One tile of a tileset.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its ID in its tileset.
    pub id: u32,
    /// Its class, which is empty if it has none.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// What was drawn on it in Tiled's collision editor, from its top left corner.
    pub shapes: Vec<MapObject>,
    pub(crate) still: Image,
    /// Each frame of its animation, and the millisecond at which that ends.
    pub(crate) frames: Vec<(Image, u64)>,
    /// Its size in a tile layer.
    pub(crate) size: Vec2,
    /// The tileset's drawing offset, in the image's pixels.
    pub(crate) offset: Vec2,
    pub(crate) keeps_aspect: bool,
}

/// The diagonal flip, which swaps x and y, comes first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flips {
    pub(crate) x: bool,
    pub(crate) y: bool,
    pub(crate) diagonal: bool,
}

impl Tile {
    /// Its picture, `seconds` after the start of its animation if it has one.
    pub fn image(&self, seconds: f32) -> &Image {
        let Some(&(_, duration @ 1..)) = self.frames.last() else { return &self.still };
        // A time worked out from ticks may be rounded to just before the frame that starts on that tick.
        let now = (f64::from(seconds) * 1000.0).round() as u64 % duration;
        &self.frames[self.frames.partition_point(|&(_, end)| end <= now)].0
    }

    /// The centre of its picture in `area`, and the picture's size before a diagonal flip turns it.
    pub(crate) fn placement(&self, area: Rect, flips: Flips) -> (Vec2, Vec2) {
        let image = self.still.size();
        let mut scale = vec2(area.width / image.x, area.height / image.y);
        if self.keeps_aspect {
            scale = Vec2::splat(scale.x.min(scale.y));
        }
        let mut center = area.center() + vec2(self.offset.x * scale.x, self.offset.y * scale.y);
        if flips.diagonal {
            // On its side, it still stands in the bottom left corner.
            center += Vec2::splat((area.height - area.width) / 2.0);
        }
        (center, vec2(image.x * scale.x, image.y * scale.y))
    }

    /// How far its picture may reach outside a cell of size `cell`, on any side and however it is flipped.
    pub(crate) fn overhang(&self, cell: Vec2) -> f32 {
        let scale = (self.size.x / self.still.size().x).max(self.size.y / self.still.size().y);
        let excess = self.size.x.max(self.size.y) - cell.x.min(cell.y);
        excess.max(0.0) + self.offset.x.abs().max(self.offset.y.abs()) * scale
    }
}
