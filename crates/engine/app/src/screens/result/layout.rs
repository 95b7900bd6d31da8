//! Where the parts of the result screen go.

use crate::page;
use crate::theme::{CONTROL_HEIGHT, GAP};
use parlor_core::{FILL, Rect};

const HEADLINE_HEIGHT: f32 = 68.0;
const LINE_HEIGHT: f32 = 28.0;
/// A line, and some space above the figures.
const DISTINCTION_HEIGHT: f32 = LINE_HEIGHT + 6.0;
/// A row of figures with their captions.
const FIGURES_HEIGHT: f32 = 72.0;
const PICTURE_HEIGHT: f32 = 250.0;
const PICTURE_MARGIN: f32 = 12.0;

/// What there is to find room for.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub(super) has_picture: bool,
    pub(super) has_remark: bool,
    pub(super) figures: usize,
    pub(super) buttons: usize,
}

/// In page units.
pub(super) struct Layout {
    pub(super) panel: Rect,
    pub(super) picture: Rect,
    pub(super) headline: Rect,
    pub(super) remark: Rect,
    /// For a new best and the like.
    pub(super) distinction: Rect,
    figures: Rect,
    figures_per_row: usize,
    buttons: Rect,
    is_narrow: bool,
    parts: Parts,
}

impl Layout {
    pub(super) fn new(page: Rect, parts: Parts) -> Self {
        let is_narrow = page::is_narrow(page);
        let is_beside = parts.has_picture && page::is_short(page);
        let figures_per_row = match parts.figures {
            4 if is_narrow => 2,
            5.. if is_narrow || is_beside => 3,
            count => count.max(1),
        };
        let figures_height = parts.figures.div_ceil(figures_per_row) as f32 * FIGURES_HEIGHT;
        let remark_lines = if is_narrow || is_beside { 3.0 } else { 2.0 };
        let remark_height = if parts.has_remark { remark_lines * LINE_HEIGHT } else { 0.0 };
        let button_rows = if is_narrow { 1 + parts.buttons / 2 } else { 1 };
        let buttons_height = button_rows as f32 * (CONTROL_HEIGHT + GAP) - GAP;
        let words_height = HEADLINE_HEIGHT + remark_height + DISTINCTION_HEIGHT + figures_height;
        let lower_height = words_height + 2.0 * GAP + buttons_height;
        // With no picture, the headline starts below the button in the corner.
        let upper_height = if parts.has_picture && !is_beside { PICTURE_HEIGHT } else { 3.0 * GAP };
        let height = upper_height + lower_height + 2.0 * page::margin(page);
        let panel = match is_beside {
            true => page::panel(page, 1040.0, height.max(440.0)),
            false => page::panel(page, if page::is_short(page) { 900.0 } else { 860.0 }, height),
        };

        let [upper, buttons] = page::content(page, panel).rows_of([FILL, buttons_height], 2.0 * GAP);
        let (picture, words) = if is_beside {
            let [picture, words] = upper.columns_of([upper.width * 0.44, FILL], 2.0 * GAP);
            (picture, words)
        } else {
            let [_, words] = upper.rows_of([FILL, words_height], 0.0);
            let top = panel.inset(PICTURE_MARGIN);
            (Rect { height: words.y - GAP - top.y, ..top }, words)
        };
        let [_, headline, remark, distinction, figures, _] = words
            .rows_of([FILL, HEADLINE_HEIGHT, remark_height, DISTINCTION_HEIGHT, figures_height, FILL], 0.0);
        let headline = if page::is_short(page) { headline.inset_by(CONTROL_HEIGHT, 0.0) } else { headline };
        Self {
            panel,
            picture,
            headline,
            remark,
            distinction: Rect { height: LINE_HEIGHT, ..distinction },
            figures,
            figures_per_row,
            buttons,
            is_narrow,
            parts,
        }
    }

    pub(super) fn figure(&self, index: usize) -> Rect {
        self.figures.cell(index, self.parts.figures, self.figures_per_row, 0.0).inset_by(GAP / 2.0, 0.0)
    }

    /// On a narrow page the first has a row to itself, and the others go in pairs.
    pub(super) fn button(&self, index: usize) -> Rect {
        let [first, others] = self.buttons.rows_of([CONTROL_HEIGHT, FILL], GAP);
        match index {
            _ if !self.is_narrow => self.buttons.column(index, self.parts.buttons, GAP),
            0 => first,
            _ => others.cell(index - 1, self.parts.buttons - 1, 2, GAP),
        }
    }
}
