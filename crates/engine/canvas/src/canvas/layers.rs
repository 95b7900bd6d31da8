//! Drawings that are kept as images.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3Default;

use super::raster::PixelRect;
use super::{Canvas, MAX_SIDE};
use crate::Image;
use parlor_core::{Rect, Transform, Vec2, vec2};

/// The cache holds this many canvases' worth of pixels, and at least `MIN_BUDGET`.
const BUDGET_IN_FRAMES: usize = 8;
const MIN_BUDGET: usize = 1 << 22;
const MAX_IMAGES: usize = 4096;
/// A drawing that would take more than a quarter of the budget is kept in tiles of this side, as they come into view.
const TILE: i32 = 256;
/// Beyond this an `f32` cannot count pixels.
const MAX_TILED_SIDE: f32 = (1 << 24) as f32;

/// A drawing, and the column and row of one of its tiles.
type Key = (u64, [i32; 2]);
/// In place of a column, with the margin in place of a row.
const WHOLE: i32 = -1;

pub(super) struct LayerCache {
    /// Each with the value of `uses` when it was last used.
    images: FxHashMap<Key, (Image, u64)>,
    uses: u64,
    pixels: usize,
    budget: usize,
}

fn pixel_count(image: &Image) -> usize {
    image.width() as usize * image.height() as usize
}

impl LayerCache {
    /// For a canvas of this many pixels.
    pub(super) fn new(frame: usize) -> Self {
        let budget = frame.saturating_mul(BUDGET_IN_FRAMES).max(MIN_BUDGET);
        Self { images: FxHashMap::default(), uses: 0, pixels: 0, budget }
    }

    pub(super) fn clear(&mut self) {
        self.images.clear();
        self.pixels = 0;
    }

    fn get(&mut self, key: Key) -> Option<&Image> {
        let (image, last_use) = self.images.get_mut(&key)?;
        self.uses += 1;
        *last_use = self.uses;
        Some(image)
    }

    fn insert(&mut self, key: Key, image: Image) {
        self.uses += 1;
        self.pixels += pixel_count(&image);
        if let Some((old, _)) = self.images.insert(key, (image, self.uses)) {
            self.pixels -= pixel_count(&old);
        }
        if self.pixels > self.budget || self.images.len() > MAX_IMAGES {
            self.drop_oldest();
        }
    }

    /// Finding the oldest takes a look at all of them, so it leaves room for many more images.
    fn drop_oldest(&mut self) {
        let by_age = self.images.iter().map(|(key, (_, last_use))| (Reverse(*last_use), *key));
        let mut by_age: BinaryHeap<_> = by_age.collect();
        while (self.pixels > self.budget || self.images.len() > MAX_IMAGES - MAX_IMAGES / 8)
            && let Some((_, key)) = by_age.pop()
            && let Some((image, _)) = self.images.remove(&key)
        {
            self.pixels -= pixel_count(&image);
        }
    }
}

/// A drawing at one scale.
#[derive(Clone, Copy)]
struct Layer {
    id: u64,
    area: Rect,
    scale: Vec2,
    /// In whole pixels.
    size: Vec2,
}

/// An `FnOnce` that the code which is not generic can take.
type Drawing<'a> = &'a mut dyn FnMut(&mut Canvas);

fn once(draw: impl FnOnce(&mut Canvas)) -> impl FnMut(&mut Canvas) {
    let mut draw = Some(draw);
    move |canvas| {
        if let Some(draw) = draw.take() {
            draw(canvas);
        }
    }
}

fn hash(key: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    key.hash(&mut hasher);
    hasher.finish()
}

impl Canvas {
    /// Draws what does not change, such as a table, once for each scale, and copies it after that.
    ///
    /// `key` must tell apart everything that `draw` can draw. It is cut to `area`, and placed on
    /// the nearest whole pixel. Under a rotation or a mirroring it is simply drawn each time.
    ///
    /// A large area, such as a scrolling background, is kept in tiles: `draw` runs again, clipped, when new ones come
    /// into view. The cache holds eight canvases' worth of pixels, and drops what has been unused for longest.
    pub fn cached(&mut self, key: impl Hash, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.draw_cached(hash(key), area, &mut once(draw));
    }

    /// Like [`cached`](Self::cached), for something that turns or changes size, such as a card in flight.
    ///
    /// The picture is kept at the present scale and resampled through `motion`, so it is a little softer.
    /// One that is larger than four canvases is drawn each time.
    pub fn cached_in_motion(
        &mut self,
        key: impl Hash,
        area: Rect,
        motion: Transform,
        draw: impl FnOnce(&mut Self),
    ) {
        self.draw_in_motion(hash(key), area, motion, &mut once(draw));
    }

    fn draw_cached(&mut self, key: u64, area: Rect, draw: Drawing) {
        let transform = self.surface.state.transform;
        let scale = vec2(transform.x_axis.x, transform.y_axis.y);
        let Some(layer) = self.layer(key, area, scale).filter(|_| transform.is_upright()) else {
            return self.draw_uncached(area, draw);
        };
        let corner = transform.apply(area.min());
        let corner = vec2(corner.x.round(), corner.y.round());
        if layer.fits_in(self.layers.budget / 4) {
            let image = self.whole_layer(layer, 0, draw);
            self.surface.blit(&image, corner);
        } else {
            self.draw_tiles(layer, corner, draw);
        }
    }

    fn draw_in_motion(&mut self, key: u64, area: Rect, motion: Transform, draw: Drawing) {
        let scale = self.surface.state.transform.mean_scale();
        let layer = self.layer(key, area, Vec2::splat(scale));
        self.scope(|canvas| {
            canvas.transform(motion);
            match layer.filter(|layer| layer.fits_in(canvas.layers.budget / 2)) {
                Some(layer) => {
                    // An image's own edges move by whole pixels. Inside a margin, the drawing's move smoothly.
                    let image = canvas.whole_layer(layer, 1, draw);
                    let place = Rect::new(area.x, area.y, layer.size.x / scale, layer.size.y / scale);
                    canvas.image(&image, place.inset(-1.0 / scale));
                }
                None => canvas.draw_uncached(area, draw),
            }
        });
    }

    fn draw_uncached(&mut self, area: Rect, draw: Drawing) {
        self.scope(|canvas| {
            canvas.clip(area);
            draw(canvas);
        });
    }

    /// `None` if it should not be kept.
    fn layer(&self, key: u64, area: Rect, scale: Vec2) -> Option<Layer> {
        // The margin keeps a rounding error from adding a column of nothing.
        let size = vec2((area.width * scale.x - 0.01).ceil(), (area.height * scale.y - 0.01).ceil());
        let sides = 1.0..=MAX_TILED_SIDE;
        let fits = sides.contains(&size.x) && sides.contains(&size.y) && area.has_area();
        let numbers = [area.x, area.y, area.width, area.height, scale.x, scale.y].map(f32::to_bits);
        let id = hash((key, numbers, self.surface.state.hard_edges, self.text_cache.default_font_id()));
        (fits && !self.text_cache.is_transcribing()).then_some(Layer { id, area, scale, size })
    }

    /// With `margin` clear pixels all round.
    fn whole_layer(&mut self, layer: Layer, margin: i32, draw: Drawing) -> Image {
        let key = (layer.id, [WHOLE, margin]);
        if let Some(image) = self.layers.get(key) {
            return image.clone();
        }
        let PixelRect { right, bottom, .. } = layer.pixels();
        let part = PixelRect { left: -margin, top: -margin, right: right + margin, bottom: bottom + margin };
        let image = self.render(layer, part, draw);
        self.layers.insert(key, image.clone());
        image
    }

    /// Copies the visible tiles that are kept. `draw` runs once for all the others.
    fn draw_tiles(&mut self, layer: Layer, corner: Vec2, draw: Drawing) {
        let visible = self.surface.state.clip.to_rect().offset(-corner);
        let visible = visible.intersect(layer.pixels().to_rect());
        if !(visible.has_area() && corner.is_finite()) {
            return;
        }
        let tiles = |from: f32, to: f32| from as i32 / TILE..=(to as i32 - 1) / TILE;
        let place = |part: PixelRect| corner + part.to_rect().min();
        let mut missing = Vec::new();
        for row in tiles(visible.y, visible.bottom()) {
            for column in tiles(visible.x, visible.right()) {
                let part = layer.tile(column, row);
                match self.layers.get((layer.id, [column, row])) {
                    Some(image) => self.surface.blit(image, place(part)),
                    None => missing.push(([column, row], part)),
                }
            }
        }
        let Some(all) = missing.iter().map(|(_, part)| *part).reduce(PixelRect::union) else { return };
        let drawn = self.render(layer, all, draw);
        for (tile, part) in missing {
            let x = (part.left - all.left) as u32;
            let y = (part.top - all.top) as u32;
            let image = drawn.region(x, y, part.width() as u32, part.height() as u32).unshared();
            self.surface.blit(&image, place(part));
            self.layers.insert((layer.id, tile), image);
        }
    }

    fn render(&mut self, layer: Layer, part: PixelRect, draw: Drawing) -> Image {
        self.offscreen(part.width() as u32, part.height() as u32, |canvas| {
            canvas.translate(-part.to_rect().min());
            canvas.clip(layer.pixels().to_rect());
            canvas.transform(Transform::scaling(layer.scale.x, layer.scale.y));
            canvas.translate(-layer.area.min());
            draw(canvas);
        })
    }
}

impl Layer {
    fn fits_in(self, pixels: usize) -> bool {
        self.size.x.max(self.size.y) + 2.0 <= MAX_SIDE as f32 && self.size.x * self.size.y <= pixels as f32
    }

    fn pixels(self) -> PixelRect {
        PixelRect::of_size(self.size.x as u32, self.size.y as u32)
    }

    fn tile(self, column: i32, row: i32) -> PixelRect {
        let left = column * TILE;
        let top = row * TILE;
        PixelRect { left, top, right: left + TILE, bottom: top + TILE }.intersect(self.pixels())
    }
}
