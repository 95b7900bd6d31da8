//! The store behind [`Canvas::cached`].

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

use super::{Canvas, MAX_SIDE};
use crate::{Image, Rect, Transform, vec2};

/// The store holds this many canvases' worth of pixels, and at least `SMALLEST_BUDGET`.
const BUDGET_IN_FRAMES: usize = 4;
const SMALLEST_BUDGET: usize = 1 << 22;
const MOST_LAYERS: usize = 512;

/// Drawings by key, least recently used first.
#[derive(Default)]
pub(super) struct Layers(Vec<(u64, Image)>);

impl Layers {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn take(&mut self, key: u64) -> Option<Image> {
        let index = self.0.iter().position(|layer| layer.0 == key)?;
        Some(self.0.remove(index).1)
    }

    fn trim(&mut self, budget: usize) {
        let size = |image: &Image| image.width() as usize * image.height() as usize;
        let mut total: usize = self.0.iter().map(|layer| size(&layer.1)).sum();
        while total > budget || self.0.len() > MOST_LAYERS {
            total -= size(&self.0.remove(0).1);
        }
    }
}

pub(super) fn draw_cached(canvas: &mut Canvas, key: impl Hash, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let transform = canvas.surface.state.transform;
    let scale = vec2(transform.x_axis.x, transform.y_axis.y);
    // The margin keeps a rounding error from adding a column of nothing.
    let size = vec2((area.width * scale.x - 0.01).ceil(), (area.height * scale.y - 0.01).ceil());
    let budget = (canvas.surface.pixels.len() * BUDGET_IN_FRAMES).max(SMALLEST_BUDGET);
    let sides = 1.0..=MAX_SIDE as f32;
    let fits = sides.contains(&size.x) && sides.contains(&size.y) && size.x * size.y <= budget as f32 / 2.0;
    if !(fits && transform.is_upright() && area.has_area()) || canvas.lettering.is_transcribing() {
        return canvas.scope(|canvas| {
            canvas.clip(area);
            draw(canvas);
        });
    }

    let mut hasher = Xxh3Default::new();
    (key, [area.x, area.y, area.width, area.height, scale.x, scale.y].map(f32::to_bits)).hash(&mut hasher);
    let key = hasher.finish();
    let stored = canvas.layers.take(key);
    let is_new = stored.is_none();
    let image = stored.unwrap_or_else(|| {
        canvas.offscreen(size.x as u32, size.y as u32, |layer| {
            layer.transform(Transform::translation(-area.min()).then(Transform::scaling(scale.x, scale.y)));
            draw(layer);
        })
    });
    let corner = transform.apply(area.min());
    canvas.blit(&image, vec2(corner.x.round(), corner.y.round()));
    canvas.layers.0.push((key, image));
    if is_new {
        canvas.layers.trim(budget);
    }
}
