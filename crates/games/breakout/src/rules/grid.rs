//! The grid of bricks in play.

use parlor_engine::{Rect, Rng, Vec2, vec2};

use super::{ARCADE_FIELD, CLASSIC_FIELD};
use crate::levels::{Bonus, Brick, COLUMNS, HUES, Level, ROWS};

pub(crate) const ARCADE_CELL: Vec2 = vec2(40.0, 20.0);
const CLASSIC_CELL: Vec2 = vec2(100.0, 10.0);
const CLASSIC_COLUMNS: usize = 6;
const CLASSIC_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    pub(crate) brick: Option<Brick>,
    /// It falls when a brick here breaks, even one that has yet to grow.
    pub(super) bonus: Option<Bonus>,
    /// Ticks since a healing brick was last hit or healed.
    pub(super) healing_ticks: u32,
}

/// The bricks in play. A cell is named by its index, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    origin: Vec2,
    cell_size: Vec2,
    columns: usize,
    rows: usize,
    /// How far each row has drifted to the right. It is empty where none can.
    shifts: Vec<f32>,
    pub(crate) cells: Vec<Cell>,
}

impl Grid {
    pub(super) fn classic(rng: &mut Rng) -> Self {
        let cell = |_| {
            let hue = rng.int(0..=i32::from(HUES) - 1) as u8;
            Cell { brick: Some(Brick::Plain(hue)), ..Cell::default() }
        };
        Self {
            origin: CLASSIC_FIELD.min(),
            cell_size: CLASSIC_CELL,
            columns: CLASSIC_COLUMNS,
            rows: CLASSIC_ROWS,
            shifts: Vec::new(),
            cells: (0..CLASSIC_COLUMNS * CLASSIC_ROWS).map(cell).collect(),
        }
    }

    pub(super) fn of(level: &Level) -> Self {
        let cells = level.bricks.into_iter().zip(level.bonuses);
        Self {
            origin: ARCADE_FIELD.min(),
            cell_size: ARCADE_CELL,
            columns: COLUMNS,
            rows: ROWS,
            shifts: Vec::new(),
            cells: cells.map(|(brick, bonus)| Cell { brick, bonus, healing_ticks: 0 }).collect(),
        }
    }

    pub(super) fn shift_rows(&mut self, shifts: impl Iterator<Item = f32>) {
        self.shifts.clear();
        self.shifts.extend(shifts);
    }

    /// Where a row's first cell begins.
    fn left(&self, row: usize) -> f32 {
        self.origin.x + self.shifts.get(row).unwrap_or(&0.0)
    }

    pub(crate) fn area(&self, cell: usize) -> Rect {
        let column = (cell % self.columns) as f32;
        let row = cell / self.columns;
        let size = self.cell_size;
        Rect::new(self.left(row) + column * size.x, self.origin.y + row as f32 * size.y, size.x, size.y)
    }

    pub(crate) fn bricks(&self) -> impl Iterator<Item = (usize, Brick)> {
        self.cells.iter().enumerate().filter_map(|(index, cell)| Some((index, cell.brick?)))
    }

    pub(super) fn count_breakable(&self) -> u32 {
        self.bricks().filter(|(_, brick)| brick.is_breakable()).count() as u32
    }

    /// The cells that `area` touches.
    pub(super) fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> {
        let span = |from: f32, to: f32, size: f32, count: usize| {
            (from / size) as usize..((to / size + 1.0) as usize).min(count)
        };
        let rows = span(area.y - self.origin.y, area.bottom() - self.origin.y, self.cell_size.y, self.rows);
        rows.flat_map(move |row| {
            let left = self.left(row);
            let columns = span(area.x - left, area.right() - left, self.cell_size.x, self.columns);
            columns.map(move |column| row * self.columns + column)
        })
    }

    /// The up to eight cells around one, however their rows have drifted.
    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let around = |middle: usize, count: usize| middle.saturating_sub(1)..(middle + 2).min(count);
        let columns = self.columns;
        around(cell / columns, self.rows)
            .flat_map(move |row| around(cell % columns, columns).map(move |column| row * columns + column))
            .filter(move |other| *other != cell)
    }
}
