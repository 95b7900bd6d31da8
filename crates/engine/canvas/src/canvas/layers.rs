//! Drawings that are kept as images.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

use super::{Canvas, MAX_SIDE};
use crate::Image;
use parlor_core::{Rect, Transform, Vec2, vec2};

/// The cache holds this many canvases' worth of pixels, and at least `MIN_BUDGET`.
const BUDGET_IN_FRAMES: usize = 4;
const MIN_BUDGET: usize = 1 << 22;
const MAX_LAYERS: usize = 512;

/// Drawings by key, least recently used first.
#[derive(Default)]
pub(super) struct LayerCache(Vec<(u64, Image)>);

impl LayerCache {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn take(&mut self, key: u64) -> Option<Image> {
        let index = self.0.iter().position(|(known, _)| *known == key)?;
        Some(self.0.remove(index).1)
    }

    fn trim(&mut self, budget: usize) {
        let size = |image: &Image| image.width() as usize * image.height() as usize;
        let mut total: usize = self.0.iter().map(|(_, image)| size(image)).sum();
        while total > budget || self.0.len() > MAX_LAYERS {
            total -= size(&self.0.remove(0).1);
        }
    }
}

impl Canvas {
    /// Draws what does not change, such as a table, once for each scale, and copies it after that.
    ///
    /// `key` must tell apart everything that `draw` can draw. It is cut to `area`, and placed on
    /// the nearest whole pixel. Under a rotation it is simply drawn each time.
    pub fn cached(&mut self, key: impl Hash, area: Rect, draw: impl FnOnce(&mut Self)) {
        let transform = self.surface.state.transform;
        let scale = vec2(transform.x_axis.x, transform.y_axis.y);
        match self.layer_size(area, scale).filter(|_| transform.is_upright()) {
            Some(size) => {
                let image = self.layer(key, area, scale, size, draw);
                let corner = transform.apply(area.min());
                self.blit(&image, vec2(corner.x.round(), corner.y.round()));
            }
            None => self.draw_uncached(area, draw),
        }
    }

    /// Like [`cached`](Self::cached), for something that turns or changes size, such as a card in flight.
    ///
    /// The picture is kept at the present scale and resampled through `motion`, so it is a little softer.
    pub fn cached_in_motion(
        &mut self,
        key: impl Hash,
        area: Rect,
        motion: Transform,
        draw: impl FnOnce(&mut Self),
    ) {
        let scale = Vec2::splat(self.surface.state.transform.mean_scale());
        self.scope(|canvas| {
            canvas.transform(motion);
            match canvas.layer_size(area, scale) {
                Some(size) => {
                    let image = canvas.layer(key, area, scale, size, draw);
                    canvas.image(&image, Rect::new(area.x, area.y, size.x / scale.x, size.y / scale.y));
                }
                None => canvas.draw_uncached(area, draw),
            }
        });
    }

    fn draw_uncached(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.clip(area);
            draw(canvas);
        });
    }

    fn layer_budget(&self) -> usize {
        (self.surface.pixels.len() * BUDGET_IN_FRAMES).max(MIN_BUDGET)
    }

    /// The pixels that `area` takes at `scale`, unless it should not be kept.
    fn layer_size(&self, area: Rect, scale: Vec2) -> Option<Vec2> {
        // The margin keeps a rounding error from adding a column of nothing.
        let size = vec2((area.width * scale.x - 0.01).ceil(), (area.height * scale.y - 0.01).ceil());
        let sides = 1.0..=MAX_SIDE as f32;
        let fits = sides.contains(&size.x)
            && sides.contains(&size.y)
            && size.x * size.y <= self.layer_budget() as f32 / 2.0;
        (fits && area.has_area() && !self.text_cache.is_transcribing()).then_some(size)
    }

    fn layer(
        &mut self,
        key: impl Hash,
        area: Rect,
        scale: Vec2,
        size: Vec2,
        draw: impl FnOnce(&mut Self),
    ) -> Image {
        let mut hasher = Xxh3Default::new();
        (key, [area.x, area.y, area.width, area.height, scale.x, scale.y].map(f32::to_bits))
            .hash(&mut hasher);
        let key = hasher.finish();
        let stored = self.layers.take(key);
        let is_new = stored.is_none();
        let image = stored.unwrap_or_else(|| {
            self.offscreen(size.x as u32, size.y as u32, |layer| {
                layer.transform(
                    Transform::translation(-area.min()).then(Transform::scaling(scale.x, scale.y)),
                );
                draw(layer);
            })
        });
        self.layers.0.push((key, image.clone()));
        if is_new {
            self.layers.trim(self.layer_budget());
        }
        image
    }
}
