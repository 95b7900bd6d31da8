//! Where the parts of Classic's screen lie.

use parlor_engine::{FILL, Rect, Vec2, vec2};

pub(super) const LOG: Rect = Rect::new(876.0, 76.0, 380.0, 510.0);
pub(super) const FELT: Rect = Rect::new(35.0, 87.0, 810.0, 488.0);
pub(super) const BOARD: Rect = Rect::new(FELT.x + 32.0, FELT.bottom() - 176.0, FELT.width - 64.0, 150.0);
pub(super) const SCORE: Rect = Rect::new(236.0, 12.0, 480.0, 48.0);
pub(super) const STAKE_BAR: Rect = Rect::new(24.0, 610.0, 500.0, 84.0);
pub(super) const MAIN_BUTTON: Rect = Rect::new(544.0, STAKE_BAR.y, 312.0, STAKE_BAR.height);
pub(super) const STATISTICS_BUTTON: Rect =
    Rect::around(vec2(LOG.center().x, STAKE_BAR.center().y), LOG.width, 52.0);
pub(super) const STAKE_CIRCLE: Vec2 = FELT.at(0.13, 0.4);
pub(super) const NOTED_CIRCLE: Vec2 = FELT.at(0.87, 0.4);
pub(super) const CIRCLE_RADIUS: f32 = 52.0;

/// The − button, the stake, the + button and the prize.
pub(super) fn stake_bar() -> [Rect; 4] {
    let [_, less, stake, more, prize] =
        STAKE_BAR.inset(16.0).columns_of([76.0, 52.0, 130.0, 52.0, FILL], 0.0);
    [less, stake.inset_by(8.0, 0.0), more, prize.inset_by(24.0, 2.0)]
}

/// A cell for each die and the total, and a line for what happened.
pub(super) fn board() -> ([Rect; 3], Rect) {
    let [cells, result] = BOARD.inset(12.0).rows_of([76.0, FILL], 0.0);
    (cells.centered(440.0, 76.0).columns(30.0), result)
}
