//! Panels that fit a wide page, and a phone's either way up.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{FILL, Rect, Ui};

const EDGE: f32 = 12.0;
const PHONE_MARGIN: f32 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Wide,
    /// A phone held upright, with no room for parts side by side.
    Narrow,
    /// A phone held sideways, with no room for many parts under each other.
    Short,
}

impl Shape {
    /// It also changes `ui` to page units.
    pub(super) fn of(ui: &mut Ui) -> Self {
        match ui.page() {
            page if page.width < 700.0 => Self::Narrow,
            page if page.height < 600.0 => Self::Short,
            _ => Self::Wide,
        }
    }

    fn margin(self) -> f32 {
        if self == Self::Wide { MARGIN } else { PHONE_MARGIN }
    }

    /// The most that a [`panel`](Self::panel) can hold.
    pub(super) fn max_inner_height(self, ui: &mut Ui) -> f32 {
        ui.page().height - 2.0 * (EDGE + self.margin())
    }

    /// Declares a panel in the middle of the page, no larger than fits, and gives what is inside its margin.
    pub(super) fn panel(self, ui: &mut Ui, inner_width: f32, inner_height: f32) -> Rect {
        let page = ui.page();
        let margin = self.margin();
        let width = (inner_width + 2.0 * margin).min(page.width - 2.0 * EDGE);
        let panel = page.centered(width, (inner_height + 2.0 * margin).min(page.height - 2.0 * EDGE));
        ui.panel(panel);
        panel.inset(margin)
    }
}

/// The height of `count` controls under each other.
pub(super) fn stack_height(count: usize) -> f32 {
    count as f32 * (CONTROL_HEIGHT + GAP) - GAP
}

/// Splits a heading's row into its text and a square button at its end.
pub(super) fn with_corner(heading: Rect) -> [Rect; 2] {
    heading.columns_of([FILL, heading.height], GAP)
}
