//! A floor of hexagons that give way under whoever stays on them, and later rise again.

use parlor_engine::{StateHasher, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::tuning::TilesTuning;
use crate::rules::bounds::are_amounts;

/// The distance between rows, in widths of a tile.
const ROW_SPACING: f32 = 0.866_025_4;

/// A hexagon with a corner at its top. Each row is shifted by half a tile from the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub(crate) row: i16,
    pub(crate) column: i16,
}

impl Tile {
    pub(crate) fn at(point: Vec2, width: f32) -> Self {
        let row = point.y / (width * ROW_SPACING);
        let column = point.x / width - row / 2.0;
        // Of a hexagon's three coordinates, which sum to 0, the one that rounds worst follows from the others.
        let third = -row - column;
        let error = |exact: f32| (exact.round() - exact).abs();
        let (row, column) = if error(row) > error(column).max(error(third)) {
            (-column.round() - third.round(), column.round())
        } else if error(column) > error(third) {
            (row.round(), -row.round() - third.round())
        } else {
            (row.round(), column.round())
        };
        Self { row: row as i16, column: column as i16 }
    }

    pub(crate) fn center(self, width: f32) -> Vec2 {
        let row = f32::from(self.row);
        vec2(f32::from(self.column) + row / 2.0, row * ROW_SPACING) * width
    }

    /// Those whose centres are within a circle, from the top row down.
    pub(crate) fn within(center: Vec2, radius: f32, width: f32) -> impl Iterator<Item = Self> {
        let span = |middle: f32, reach: f32| (middle - reach).ceil() as i16..=(middle + reach).floor() as i16;
        let spacing = width * ROW_SPACING;
        let rows = span(center.y / spacing, radius / spacing).flat_map(move |row| {
            let columns = span(center.x / width - f32::from(row) / 2.0, radius / width);
            columns.map(move |column| Self { row, column })
        });
        rows.filter(move |tile| tile.center(width).distance(center) <= radius)
    }
}

/// The tiles that are not as new, in order, each with a clock. It runs under a fighter until the tile cracks, and
/// from then on by itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct WornTiles(Vec<(Tile, f32)>);

impl WornTiles {
    pub(super) fn clock(&self, tile: Tile) -> f32 {
        self.find(tile).map_or(0.0, |index| self.0[index].1)
    }

    fn find(&self, tile: Tile) -> Result<usize, usize> {
        self.0.binary_search_by_key(&tile, |worn| worn.0)
    }

    /// Wears a tile by the weight of some seconds, and tells whether that cracked it.
    pub(super) fn wear(&mut self, tile: Tile, seconds: f32, tuning: &TilesTuning) -> bool {
        let index = self.find(tile).unwrap_or_else(|index| {
            self.0.insert(index, (tile, 0.0));
            index
        });
        let clock = &mut self.0[index].1;
        if *clock >= tuning.hold {
            return false;
        }
        *clock = (*clock + seconds).min(tuning.hold);
        *clock >= tuning.hold
    }

    pub(super) fn tick(&mut self, dt: f32, tuning: &TilesTuning, mut fell: impl FnMut(Tile)) {
        let falls_at = tuning.hold + tuning.crumble;
        for (tile, clock) in self.0.iter_mut().filter(|(_, clock)| *clock >= tuning.hold) {
            if *clock < falls_at && *clock + dt >= falls_at {
                fell(*tile);
            }
            *clock += dt;
        }
        self.0.retain(|(_, clock)| *clock < falls_at + tuning.gap);
    }

    pub(super) fn is_sound(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.0 < b.0)
            && self.0.iter().all(|&(_, clock)| clock >= 0.0 && are_amounts([clock]))
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        for &(tile, clock) in &self.0 {
            hasher.int(tile.row).int(tile.column).float(clock);
        }
    }
}
