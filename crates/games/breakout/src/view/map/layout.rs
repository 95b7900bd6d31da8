//! Where the parts of the campaign's map are.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Stage, Vec2};

use crate::worlds::MISSIONS_PER_WORLD;

pub(super) struct Layout {
    pub(super) tabs: [Rect; 4],
    /// The middle of each level's stop.
    pub(super) stops: [Vec2; MISSIONS_PER_WORLD],
    /// The radius of a stop.
    pub(super) radius: f32,
    /// The panel behind `preview` and `details`.
    pub(super) card: Rect,
    pub(super) preview: Rect,
    pub(super) details: Rect,
    pub(super) back: Rect,
    pub(super) sets: Rect,
    pub(super) difficulties: [Rect; 3],
    pub(super) play: Rect,
    /// Whether `details` has room for the advice.
    pub(super) is_roomy: bool,
}

/// A trail that winds from the bottom left to the boss at the top right.
const TRAIL: [(f32, f32); MISSIONS_PER_WORLD] =
    [(0.0, 0.85), (0.06, 0.15), (0.33, 0.0), (0.38, 0.68), (0.64, 1.0), (0.95, 0.8), (0.82, 0.12)];

impl Layout {
    pub(super) fn on(stage: Rect) -> Self {
        let is_phone = Stage::is_phone(stage);
        let page = if is_phone { stage.inset(GAP) } else { stage.inset_by(48.0, 32.0) };
        if stage.is_upright() {
            return Self::upright(page);
        }
        let gap = if is_phone { GAP } else { 2.0 * GAP };
        let [tabs, middle, footer] = page.rows_of([CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], gap);
        let [trail, card] = middle.columns_of([FILL, if is_phone { 320.0 } else { 372.0 }], gap);
        let [preview, details] = card.inset(14.0).rows_of([FILL, if is_phone { 166.0 } else { 246.0 }], 8.0);
        let [back, sets, easy, medium, hard, play] = footer.columns(GAP);
        let trail = if is_phone { trail.inset_by(52.0, 52.0) } else { trail.inset_by(80.0, 80.0) };
        Self {
            tabs: tabs.columns(GAP),
            stops: TRAIL.map(|(x, y)| trail.at(x, y)),
            radius: if is_phone { 30.0 } else { 38.0 },
            card,
            preview,
            details,
            back,
            sets,
            difficulties: [easy, medium, hard],
            play,
            is_roomy: !is_phone,
        }
    }

    fn upright(page: Rect) -> Self {
        let [tabs, trail, card, difficulties, footer] =
            page.rows_of([2.0 * CONTROL_HEIGHT + 8.0, FILL, 194.0, CONTROL_HEIGHT, 64.0], GAP);
        let [preview, details] = card.inset(14.0).columns_of([170.0, FILL], GAP);
        let [back, sets, play] = footer.columns(GAP);
        let trail = trail.inset_by(46.0, 56.0);
        Self {
            tabs: std::array::from_fn(|index| tabs.row(index / 2, 2, 8.0).column(index % 2, 2, 8.0)),
            stops: TRAIL.map(|(x, y)| trail.at(x, y)),
            radius: 30.0,
            card,
            preview,
            details,
            back,
            sets,
            difficulties: difficulties.columns(GAP),
            play,
            is_roomy: false,
        }
    }

    /// The boss's is larger.
    pub(super) fn stop(&self, step: usize) -> Rect {
        let size = self.radius * if step + 1 == MISSIONS_PER_WORLD { 3.2 } else { 2.0 };
        Rect::around(self.stops[step], size, size)
    }
}
