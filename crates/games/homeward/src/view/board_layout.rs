//! Where a board's squares are on the stage.

use parlor_engine::{Canvas, Rect, Stage, Vec2, vec2};

use crate::board::{Draft, Square};

/// The side of a square in board units, in which all the art is drawn.
pub(super) const SQUARE: f32 = 64.0;
/// A grid whose squares would be smaller than this, in stage units, is shown a page at a time.
const MIN_SIDE: f32 = 11.0;
const PAGED_SIDE: f32 = 28.0;
const MAX_SIDE: f32 = 92.0;
/// On a phone, a smaller square has no room for print that can be read.
const MIN_PRINTED_SIDE: f32 = 28.0;

/// What is written on the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Print {
    Fine,
    /// One figure to a cell, of this size in board units.
    Large(f32),
    Blank,
}

/// The centre of a square, in board units.
pub(super) fn center_of(square: Square) -> Vec2 {
    vec2(square.column as f32 + 0.5, square.row as f32 + 0.5) * SQUARE
}

/// The square that holds a point in board units.
pub(super) fn square_of(point: Vec2) -> Square {
    Square::new((point.x / SQUARE).floor() as i32, (point.y / SQUARE).floor() as i32)
}

/// The part of a grid that shows, and where.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardLayout {
    /// The top left square that shows.
    pub(super) first: Square,
    /// How many columns and rows show.
    count: Square,
    /// The side of a square, in stage units.
    pub(super) side: f32,
    pub(super) area: Rect,
    pub(super) print: Print,
}

impl BoardLayout {
    /// The whole grid in the middle of `bounds`, or else the page of it that holds `focus`.
    pub(super) fn new(draft: &Draft, bounds: Rect, focus: Square, stage: Rect) -> Self {
        let size = draft.size;
        let fitting = (bounds.width / size.column as f32).min(bounds.height / size.row as f32);
        let (side, count) = if fitting >= MIN_SIDE {
            (fitting.min(MAX_SIDE), size)
        } else {
            let fit = |length: f32, squares: i32| ((length / PAGED_SIDE) as i32).clamp(1, squares);
            (PAGED_SIDE, Square::new(fit(bounds.width, size.column), fit(bounds.height, size.row)))
        };
        let page = |at: i32, count: i32, all: i32| at.clamp(0, all - 1) / count * count;
        let first =
            Square::new(page(focus.column, count.column, size.column), page(focus.row, count.row, size.row));
        let count =
            Square::new(count.column.min(size.column - first.column), count.row.min(size.row - first.row));
        let print = match side {
            _ if !Stage::is_phone(stage) => Print::Fine,
            MIN_PRINTED_SIDE.. => Print::Large((16.0 * SQUARE / side).max(26.0)),
            _ => Print::Blank,
        };
        Self {
            print,
            first,
            count,
            side,
            area: bounds.centered(side * count.column as f32, side * count.row as f32),
        }
    }

    /// Transforms `canvas` so that it draws in board units.
    pub(super) fn apply(&self, canvas: &mut Canvas) {
        canvas.translate(self.area.min());
        canvas.scale(self.side / SQUARE);
        canvas.translate(Vec2::splat(SQUARE / 2.0) - center_of(self.first));
    }

    pub(super) fn square_at(&self, point: Vec2) -> Option<Square> {
        let square = square_of((point - self.area.min()) * (SQUARE / self.side)).plus(self.first);
        self.shows(square).then_some(square)
    }

    pub(super) fn shows(&self, square: Square) -> bool {
        (0..self.count.column).contains(&(square.column - self.first.column))
            && (0..self.count.row).contains(&(square.row - self.first.row))
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let Self { first, count, .. } = *self;
        (0..count.row)
            .flat_map(move |row| (0..count.column).map(move |column| first.plus(Square::new(column, row))))
    }

    /// Whether small print on a square can be read.
    pub(super) fn has_detail(&self) -> bool {
        self.print == Print::Fine && self.side >= 34.0
    }
}
