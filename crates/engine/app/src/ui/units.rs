//! Converts between the caller's units and page units, in which a `Ui` keeps everything.

use super::Ui;
use crate::page;
use parlor_core::{Rect, Vec2};

impl Ui {
    /// Changes to page units for the rest of this tick, and returns the whole stage in them.
    ///
    /// A page is at least 1280×720, or 500×860 where that fits the stage's shape better, and a
    /// [phone's layout](parlor_runtime::Stage::or_phone) is its own page. The theme's text styles and sizes are made for
    /// it, so a screen laid out on the page looks right on any stage.
    pub fn page(&mut self) -> Rect {
        self.pass.is_on_page = true;
        page::area(self.stage)
    }

    /// Where the pause button is during play, for a game to keep free.
    pub fn pause_button(&self) -> Rect {
        page::scaled(page::pause_button(page::area(self.stage)), 1.0 / self.scale())
    }

    /// Page units per unit of the caller's.
    pub(super) fn scale(&self) -> f32 {
        if self.pass.is_on_page { 1.0 } else { page::scale(self.stage) }
    }

    pub(super) fn to_page(&self, area: Rect) -> Rect {
        page::scaled(area, self.scale())
    }

    pub(super) fn input_to_page(&self, at: Option<Vec2>) -> Option<Vec2> {
        at.map(|at| at * page::scale(self.stage))
    }
}
