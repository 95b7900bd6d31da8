//! Where the parts of the editor are.

use parlor_engine::{FILL, Rect, STAGE};

use crate::levels::{COLUMNS, ROWS};

pub(super) const BAR_HEIGHT: f32 = 46.0;
pub(super) const CAPTION_HEIGHT: f32 = 22.0;
const GRID_WIDTH: f32 = COLUMNS as f32 * 56.0;
const GRID_HEIGHT: f32 = ROWS as f32 * 28.0;

pub(super) struct Layout {
    pub(super) names: Rect,
    pub(super) levels: Rect,
    pub(super) grid: Rect,
    pub(super) palette: Rect,
    pub(super) tools: Rect,
    pub(super) exits: Rect,
    pub(super) hint: Rect,
}

pub(super) const LAYOUT: Layout = {
    let [_captions, body, hint] = STAGE.inset_by(36.0, 0.0).rows_of([CAPTION_HEIGHT + 6.0, FILL, 40.0], 0.0);
    let [left, right] = body.columns_of([GRID_WIDTH + 16.0, FILL], 16.0);
    let [names, grid, tools] = left.rows_of([BAR_HEIGHT, FILL, BAR_HEIGHT], 0.0);
    let [levels, palette, exits] = right.rows_of([BAR_HEIGHT, FILL, BAR_HEIGHT], 0.0);
    let grid = grid.centered(GRID_WIDTH, GRID_HEIGHT);
    let palette = palette.centered(palette.width, GRID_HEIGHT + 16.0);
    Layout { names, levels, grid, palette, tools, exits, hint }
};
