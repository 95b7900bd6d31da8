//! Layers, and what they hold.

use std::ops::Range;
use std::sync::Arc;

use parlor_canvas::{Color, Filter, Image};
use parlor_core::{Rect, Vec2, vec2};

use crate::tile::Flips;
use crate::{MapObject, Properties, Solid, SolidGrid, Tile};

/// What all layers of a map have in common.
pub(crate) struct Shared {
    pub(crate) columns: Range<i32>,
    pub(crate) rows: Range<i32>,
    pub(crate) tile_size: Vec2,
    pub(crate) parallax_origin: Vec2,
    pub(crate) is_drawn_leftward: bool,
    pub(crate) is_drawn_upward: bool,
    pub(crate) tiles: Vec<Arc<Tile>>,
    /// Each tileset's name and its part of `tiles`, which is in order of ID.
    pub(crate) tilesets: Vec<(String, Range<usize>)>,
    /// How far any tile's picture reaches outside its cell.
    pub(crate) overhang: f32,
}

impl Shared {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::spanning(
            self.corner(self.columns.start, self.rows.start),
            self.corner(self.columns.end, self.rows.end),
        )
    }

    pub(crate) fn corner(&self, column: i32, row: i32) -> Vec2 {
        vec2(column as f32 * self.tile_size.x, row as f32 * self.tile_size.y)
    }

    pub(crate) fn cell(&self, cells: &[Cell], column: i32, row: i32) -> Cell {
        if !(self.columns.contains(&column) && self.rows.contains(&row)) {
            return Cell::EMPTY;
        }
        cells[(row - self.rows.start) as usize * self.columns.len() + (column - self.columns.start) as usize]
    }

    pub(crate) fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.get((cell.0 >> 3) as usize).map(Arc::as_ref)
    }
}

/// An index into [`Shared::tiles`], above three bits of flips.
#[derive(Clone, Copy)]
pub(crate) struct Cell(u32);

impl Cell {
    pub(crate) const EMPTY: Self = Self(u32::MAX << 3);

    pub(crate) fn new(index: usize, flips: Flips) -> Self {
        Self(
            (index as u32) << 3
                | u32::from(flips.diagonal) << 2
                | u32::from(flips.y) << 1
                | u32::from(flips.x),
        )
    }

    pub(crate) fn flips(self) -> Flips {
        Flips { x: self.0 & 1 != 0, y: self.0 & 2 != 0, diagonal: self.0 & 4 != 0 }
    }
}

/// A layer of tiles, of objects or of one image, or a group of layers.
#[derive(Clone)]
pub struct MapLayer {
    pub(crate) shared: Arc<Shared>,
    pub(crate) name: String,
    pub(crate) class: String,
    pub(crate) properties: Properties,
    pub(crate) look: Look,
    pub(crate) content: Content,
}

/// How a layer is drawn, with the settings of the groups around it worked in.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) is_visible: bool,
    pub(crate) offset: Vec2,
    pub(crate) parallax: Vec2,
    pub(crate) opacity: f32,
    pub(crate) tint: Color,
    pub(crate) filter: Filter,
}

#[derive(Clone)]
pub(crate) enum Content {
    Tiles { cells: Arc<[Cell]>, overhang: f32 },
    Objects { objects: Arc<[MapObject]>, draw_order: Arc<[usize]> },
    Image { image: Image, repeats_x: bool, repeats_y: bool },
    Group(Vec<MapLayer>),
}

impl MapLayer {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its class, which is empty if it has none.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its custom properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// The layers of a group, from back to front. Other layers have none.
    pub fn layers(&self) -> &[Self] {
        match &self.content {
            Content::Group(layers) => layers,
            _ => &[],
        }
    }

    /// The objects of an object layer, or of all those in a group, in the file's order.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.with_descendants().flat_map(|layer| match &layer.content {
            Content::Objects { objects, .. } => &objects[..],
            _ => &[],
        })
    }

    /// The tile in a cell of a tile layer.
    pub fn tile(&self, column: i32, row: i32) -> Option<&Tile> {
        let Content::Tiles { cells, .. } = &self.content else { return None };
        self.shared.tile(self.shared.cell(cells, column, row))
    }

    /// A grid to collide with, in which `solid` says what each tile of this tile layer is.
    ///
    /// It has the layer's offset, and ignores its parallax and whether it is hidden.
    pub fn solids(&self, mut solid: impl FnMut(&Tile) -> Solid) -> SolidGrid {
        let Shared { columns, rows, tile_size, .. } = &*self.shared;
        SolidGrid::from_fn(columns.clone(), rows.clone(), *tile_size, self.look.offset, |column, row| {
            self.tile(column, row).map_or(Solid::Empty, &mut solid)
        })
    }

    pub(crate) fn with_descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let layer = pending.pop()?;
            pending.extend(layer.layers().iter().rev());
            Some(layer)
        })
    }

    pub(crate) fn set_filter(&mut self, filter: Filter) {
        self.look.filter = filter;
        if let Content::Group(layers) = &mut self.content {
            for layer in layers {
                layer.set_filter(filter);
            }
        }
    }
}

impl std::fmt::Debug for MapLayer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "MapLayer({:?})", self.name)
    }
}
