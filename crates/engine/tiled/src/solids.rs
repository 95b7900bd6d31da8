//! Which cells are solid, as plain data.

use std::ops::Range;
use std::sync::Arc;

use parlor_core::{Rect, Vec2};
use serde::{Deserialize, Serialize, Serializer};

use crate::Moved;
use crate::sweep::{Axis, sweep};

/// How a cell stops a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Solid {
    /// Not at all.
    #[default]
    Empty,
    /// From every side.
    Block,
    /// Only from above: a platform that can be jumped through.
    OneWay,
}

impl Solid {
    fn symbol(self) -> &'static str {
        match self {
            Self::Empty => ".",
            Self::Block => "#",
            Self::OneWay => "-",
        }
    }

    fn from_symbol(symbol: u8) -> Self {
        match symbol {
            b'#' => Self::Block,
            b'-' => Self::OneWay,
            _ => Self::Empty,
        }
    }
}

/// The solid cells of a level, for rules to move boxes against. Everything outside it is empty.
///
/// Clones share the cells until one is changed, and it serialises to a byte for each cell, so it can be part of a
/// match's setup or state. [`MapLayer::solids`](crate::MapLayer::solids) makes one from a map.
///
/// ```
/// use parlor_engine::{Rect, SolidGrid, vec2};
///
/// let level = SolidGrid::from_rows(vec2(16.0, 16.0), &["...#", "####"]);
/// let moved = level.move_box(Rect::new(0.0, 0.0, 10.0, 12.0), vec2(500.0, 500.0));
/// assert_eq!(moved.rect, Rect::new(38.0, 4.0, 10.0, 12.0));
/// assert!(moved.hit_bottom && moved.hit_right);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolidGrid {
    tile_size: Vec2,
    /// Where the cell in column 0 and row 0 starts.
    offset: Vec2,
    /// The column and row of the first of `cells`.
    first: [i32; 2],
    columns: u32,
    /// A symbol for each cell, row by row.
    #[serde(serialize_with = "write_cells", deserialize_with = "read_cells")]
    cells: Arc<String>,
}

fn write_cells<S: Serializer>(cells: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(cells)
}

fn read_cells<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Arc<String>, D::Error> {
    let cells = String::deserialize(deserializer)?;
    match cells.chars().find(|symbol| !matches!(symbol, '.' | '#' | '-')) {
        Some(symbol) => Err(serde::de::Error::custom(format!("a cell is '.', '#' or '-', not {symbol:?}"))),
        None => Ok(cells.into()),
    }
}

/// A grid with no cells.
impl Default for SolidGrid {
    fn default() -> Self {
        Self::from_rows(Vec2::splat(1.0), &[])
    }
}

impl SolidGrid {
    /// A grid from rows of text, in which `#` is a block, `-` a one-way platform, and anything else empty.
    pub fn from_rows(tile_size: Vec2, rows: &[&str]) -> Self {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self::from_fn(0..columns as i32, 0..rows.len() as i32, tile_size, Vec2::ZERO, |column, row| {
            let symbol =
                rows[row as usize].get(column as usize).and_then(|&symbol| u8::try_from(symbol).ok());
            symbol.map_or(Solid::Empty, Solid::from_symbol)
        })
    }

    pub(crate) fn from_fn(
        columns: Range<i32>,
        rows: Range<i32>,
        tile_size: Vec2,
        offset: Vec2,
        mut solid: impl FnMut(i32, i32) -> Solid,
    ) -> Self {
        let first = [columns.start, rows.start];
        let mut cells = String::with_capacity(columns.len() * rows.len());
        for row in rows {
            cells.extend(columns.clone().map(|column| solid(column, row).symbol()));
        }
        Self { tile_size, offset, first, columns: columns.len() as u32, cells: cells.into() }
    }

    /// What a cell is.
    pub fn get(&self, column: i32, row: i32) -> Solid {
        self.index(column, row).map_or(Solid::Empty, |index| Solid::from_symbol(self.cells.as_bytes()[index]))
    }

    /// Changes a cell. One outside the grid stays empty.
    pub fn set(&mut self, column: i32, row: i32, solid: Solid) {
        if let Some(index) = self.index(column, row) {
            Arc::make_mut(&mut self.cells).replace_range(index..=index, solid.symbol());
        }
    }

    /// The column and row of the cell under `point`.
    pub fn cell_at(&self, point: Vec2) -> (i32, i32) {
        let point = point - self.offset;
        ((point.x / self.tile_size.x).floor() as i32, (point.y / self.tile_size.y).floor() as i32)
    }

    /// Moves `rect` by `delta` in a straight line, and slides it along whatever it hits.
    ///
    /// It passes through nothing at any speed, and gives the same bits on every platform. Only cells that it enters stop
    /// it, so it can leave one that it starts in: to drop through a one-way platform, first move it a little way in.
    /// With a NaN or an infinite number it stays where it is.
    #[must_use]
    pub fn move_box(&self, rect: Rect, delta: Vec2) -> Moved {
        let Self { tile_size, offset, first, .. } = *self;
        let across = Axis::new(offset.x, tile_size.x, first[0], self.columns as usize);
        let down = Axis::new(offset.y, tile_size.y, first[1], self.rows());
        let cells = self.cells.as_bytes();
        sweep([across, down], rect, delta, |column, row| {
            Solid::from_symbol(cells[row * self.columns as usize + column])
        })
    }

    fn rows(&self) -> usize {
        self.cells.len().checked_div(self.columns as usize).unwrap_or(0)
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let column = usize::try_from(column.checked_sub(self.first[0])?).ok()?;
        let row = usize::try_from(row.checked_sub(self.first[1])?).ok()?;
        let columns = self.columns as usize;
        (column < columns && row < self.rows()).then(|| row * columns + column)
    }
}
