//! Converts a map and its layers.

use std::ops::Range;
use std::sync::Arc;

use parlor_canvas::{Color, Filter, Image};
use parlor_core::{Vec2, vec2};
use tiled::{ChunkData, DrawOrder, LayerType, RenderOrder, TileLayer};

use super::cells::MAX_CELLS;
use super::files::Files;
use super::tilesets::Tilesets;
use super::{Budget, Result, objects};
use crate::layer::{Cell, Content, Look, Shared};
use crate::tile::Flips;
use crate::{MapLayer, TileMap};

/// A smaller repeating image is repeated beforehand, so that few copies fill a screen.
const MIN_REPEAT: u32 = 64;

const PLAIN: Look = Look {
    is_visible: true,
    offset: Vec2::ZERO,
    parallax: Vec2::splat(1.0),
    opacity: 1.0,
    tint: Color::WHITE,
    filter: Filter::Nearest,
};

pub(super) fn convert(map: &tiled::Map, files: &mut Files) -> Result<TileMap> {
    let tile_size = vec2(map.tile_width as f32, map.tile_height as f32);
    let mut tilesets = Tilesets::new(tile_size);
    for tileset in map.tilesets() {
        tilesets.add(tileset, files)?;
    }
    let mut chunks = Vec::new();
    let mut tile_layers = 0;
    let mut pending: Vec<_> = map.layers().collect();
    while let Some(layer) = pending.pop() {
        match layer.layer_type() {
            LayerType::Group(group) => pending.extend(group.layers()),
            LayerType::Tiles(tiles) => {
                tile_layers += 1;
                if let TileLayer::Infinite(tiles) = tiles {
                    chunks.extend(tiles.chunks().map(|(place, _)| place));
                }
            }
            // A template may have a tileset that the map lacks.
            LayerType::Objects(objects) => {
                for tile in objects.objects().filter_map(|object| object.get_tile()) {
                    tilesets.add(tile.get_tileset(), files)?;
                }
            }
            LayerType::Image(_) => {}
        }
    }
    let columns = span(chunks.iter().map(|chunk| chunk.0), map.width);
    let rows = span(chunks.iter().map(|chunk| chunk.1), map.height);
    let cells = (columns.len() as u64 * rows.len() as u64).saturating_mul(tile_layers.max(1));
    Budget::new(MAX_CELLS, "cells in its tile layers, empty ones included").spend(cells)?;

    let shared = Arc::new(Shared {
        columns,
        rows,
        tile_size,
        parallax_origin: vec2(map.parallax_origin_x, map.parallax_origin_y),
        is_drawn_leftward: matches!(map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp),
        is_drawn_upward: matches!(map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp),
        overhang: tilesets.tiles.iter().map(|tile| tile.overhang(tile_size)).fold(0.0, f32::max),
        tiles: tilesets.tiles.clone(),
        tilesets: tilesets.named.clone(),
    });
    let mut converter = Converter { shared: &shared, tilesets: &tilesets, files };
    let layers = map.layers().map(|layer| converter.layer(layer, PLAIN)).collect::<Result<_>>()?;
    let background = map.background_color.map(objects::color);
    Ok(TileMap { shared, layers, background, properties: objects::properties(&map.properties) })
}

/// The cells that `chunks` cover along one axis. A finite map has none, and is `length` long.
fn span(chunks: impl Iterator<Item = i32> + Clone, length: u32) -> Range<i32> {
    const SIDE: i32 = ChunkData::WIDTH as i32;
    match (chunks.clone().min(), chunks.max()) {
        (Some(first), Some(last)) => first * SIDE..(last + 1) * SIDE,
        _ => 0..length.max(1) as i32,
    }
}

struct Converter<'c, 'a> {
    shared: &'c Arc<Shared>,
    tilesets: &'c Tilesets,
    files: &'c mut Files<'a>,
}

impl Converter<'_, '_> {
    fn layer(&mut self, layer: tiled::Layer, outer: Look) -> Result<MapLayer> {
        let look = Look {
            is_visible: outer.is_visible && layer.visible,
            offset: outer.offset + vec2(layer.offset_x, layer.offset_y),
            parallax: vec2(outer.parallax.x * layer.parallax_x, outer.parallax.y * layer.parallax_y),
            opacity: outer.opacity * layer.opacity,
            tint: multiply(outer.tint, layer.tint_color.map_or(Color::WHITE, objects::color)),
            ..outer
        };
        let content = match layer.layer_type() {
            LayerType::Tiles(tiles) => self.tiles(&tiles)?,
            LayerType::Objects(objects) => self.objects(objects, look.offset)?,
            LayerType::Image(image) => self.image(&image)?,
            LayerType::Group(group) => {
                Content::Group(group.layers().map(|layer| self.layer(layer, look)).collect::<Result<_>>()?)
            }
        };
        Ok(MapLayer {
            shared: Arc::clone(self.shared),
            name: layer.name.clone(),
            class: layer.user_type.clone(),
            properties: objects::properties(&layer.properties),
            look,
            content,
        })
    }

    fn tiles(&self, layer: &TileLayer) -> Result<Content> {
        let Shared { columns, rows, tiles, tile_size, .. } = &**self.shared;
        let mut cells = Vec::with_capacity(columns.len() * rows.len());
        let mut overhang = 0.0f32;
        for row in rows.clone() {
            for column in columns.clone() {
                let mut cell = Cell::EMPTY;
                if let Some(tile) = layer.get_tile(column, row) {
                    let index = self.tilesets.index(tile.get_tileset(), tile.id())?;
                    overhang = overhang.max(tiles[index].overhang(*tile_size));
                    cell = Cell::new(index, Flips { x: tile.flip_h, y: tile.flip_v, diagonal: tile.flip_d });
                }
                cells.push(cell);
            }
        }
        Ok(Content::Tiles { cells: cells.into(), overhang })
    }

    fn objects(&self, layer: tiled::ObjectLayer, offset: Vec2) -> Result<Content> {
        let mut objects = Vec::new();
        for source in layer.objects() {
            let mut object = objects::convert(&source, offset);
            if let Some(tile) = source.get_tile() {
                let tileset = tile.get_tileset();
                let index = self.tilesets.index(tileset, tile.id())?;
                let flips = Flips { x: tile.flip_h, y: tile.flip_v, diagonal: tile.flip_d };
                objects::give_tile(&mut object, &self.shared.tiles[index], flips, tileset.object_alignment);
            }
            objects.push(object);
        }
        let is_drawn = |&index: &usize| objects[index].is_visible && objects[index].tile.is_some();
        let mut draw_order: Vec<_> = (0..objects.len()).filter(is_drawn).collect();
        if layer.draw_order == DrawOrder::TopDown {
            draw_order.sort_by(|&a, &b| objects[a].position.y.total_cmp(&objects[b].position.y));
        }
        Ok(Content::Objects { objects: objects.into(), draw_order: draw_order.into() })
    }

    fn image(&mut self, layer: &tiled::ImageLayerData) -> Result<Content> {
        let Some(image) = &layer.image else { return Ok(Content::Group(Vec::new())) };
        let mut image = self.files.image(image)?;
        let repeated = |repeats, side: u32| if repeats { MIN_REPEAT.next_multiple_of(side) } else { side };
        let width = repeated(layer.repeat_x, image.width());
        let height = repeated(layer.repeat_y, image.height());
        if (width, height) != (image.width(), image.height()) {
            self.files.spend_pixels(width, height)?;
            let pixel = |x, y| image.pixel(x % image.width(), y % image.height()).unwrap_or_default();
            image = Image::from_fn(width, height, pixel).with_filter(Filter::Nearest);
        }
        Ok(Content::Image { image, repeats_x: layer.repeat_x, repeats_y: layer.repeat_y })
    }
}

fn multiply(a: Color, b: Color) -> Color {
    let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    Color::rgba(times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a))
}
