//! Cuts tilesets into tiles.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use parlor_canvas::Image;
use parlor_core::{Vec2, vec2};
use tiled::{FillMode, TileRenderSize, Tileset};

use super::files::Files;
use super::{Budget, Result, fault, objects};
use crate::Tile;

/// The tiles of a map's tilesets, and of its templates'.
pub(super) struct Tilesets {
    pub(super) tiles: Vec<Arc<Tile>>,
    pub(super) named: Vec<(String, Range<usize>)>,
    /// By address, since `tiled` shares a tileset between all that name it.
    known: BTreeMap<*const Tileset, Range<usize>>,
    cell: Vec2,
    budget: Budget,
}

impl Tilesets {
    pub(super) fn new(cell: Vec2) -> Self {
        let budget = Budget::new(1 << 17, "tiles in its tilesets");
        Self { tiles: Vec::new(), named: Vec::new(), known: BTreeMap::new(), cell, budget }
    }

    /// Where a tile of a tileset that has been added is in `tiles`.
    pub(super) fn index(&self, tileset: &Tileset, id: u32) -> Result<usize> {
        let range = self.known.get(&std::ptr::from_ref(tileset)).cloned().unwrap_or_default();
        let found = self.tiles[range.clone()].binary_search_by_key(&id, |tile| tile.id);
        found.map(|index| range.start + index).map_err(|_| no_tile(tileset, id))
    }

    pub(super) fn add(&mut self, tileset: &Tileset, files: &mut Files) -> Result<()> {
        if self.known.contains_key(&std::ptr::from_ref(tileset)) {
            return Ok(());
        }
        let images = match &tileset.image {
            Some(sheet) => self.cut_sheet(tileset, &files.image(sheet)?)?,
            None => self.collect_images(tileset, files)?,
        };
        let start = self.tiles.len();
        for (&id, image) in &images {
            let data = tileset.get_tile(id).map(|tile| (*tile).clone()).unwrap_or_default();
            let mut frames = Vec::new();
            let mut end = 0;
            for frame in data.animation.iter().flatten() {
                end += u64::from(frame.duration);
                let image = images.get(&frame.tile_id).ok_or_else(|| no_tile(tileset, frame.tile_id))?;
                frames.push((image.clone(), end));
            }
            let shapes = data.collision.iter().flat_map(|layer| layer.object_data());
            self.tiles.push(Arc::new(Tile {
                id,
                properties: objects::properties(&data.properties),
                shapes: shapes.map(|shape| objects::convert(shape, Vec2::ZERO)).collect(),
                class: data.user_type,
                still: image.clone(),
                frames,
                size: if tileset.tile_render_size == TileRenderSize::Grid { self.cell } else { image.size() },
                offset: vec2(tileset.offset_x as f32, tileset.offset_y as f32),
                keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
            }));
        }
        self.known.insert(tileset, start..self.tiles.len());
        self.named.push((tileset.name.clone(), start..self.tiles.len()));
        Ok(())
    }

    fn cut_sheet(&mut self, tileset: &Tileset, sheet: &Image) -> Result<BTreeMap<u32, Image>> {
        let Tileset { tile_width, tile_height, margin, spacing, .. } = *tileset;
        let fitting = |length: u32, side: u32| (length + spacing).saturating_sub(margin) / (side + spacing);
        let columns = fitting(sheet.width(), tile_width);
        let count = columns * fitting(sheet.height(), tile_height);
        self.budget.spend(count.into())?;
        let cut = |id| {
            let x = margin + id % columns * (tile_width + spacing);
            let y = margin + id / columns * (tile_height + spacing);
            (id, sheet.region(x, y, tile_width, tile_height))
        };
        Ok((0..count).map(cut).collect())
    }

    fn collect_images(&mut self, tileset: &Tileset, files: &mut Files) -> Result<BTreeMap<u32, Image>> {
        let mut images = BTreeMap::new();
        // In order, so that the same error comes first each time.
        for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
            let (Some(image), Some(part)) = (&tile.image, tile.image_rect) else { continue };
            self.budget.spend(1)?;
            let side = |length: i32| if length > 0 { length as u32 } else { u32::MAX };
            let image =
                files.image(image)?.region(part.x as u32, part.y as u32, side(part.width), side(part.height));
            if image.width() == 0 || image.height() == 0 {
                return Err(fault(format!("tile {id} of \"{:.40}\" lies outside its image", tileset.name)));
            }
            images.insert(id, image);
        }
        Ok(images)
    }
}

fn no_tile(tileset: &Tileset, id: u32) -> super::Fault {
    fault(format!("the tileset \"{:.40}\" has no tile {id}", tileset.name))
}
