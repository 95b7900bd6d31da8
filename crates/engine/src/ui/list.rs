use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::look::Look;
use super::{Role, Ui};
use crate::{Key, Rect};

const SCROLLBAR_WIDTH: f32 = 18.0;
const SHORTEST_THUMB: f32 = 36.0;
const UNITS_PER_WHEEL_LINE: f32 = 48.0;
/// The share of the way to its goal that a list scrolls in a second, were it not slowing down.
const SCROLL_RATE: f32 = 18.0;

impl Ui {
    /// A scrolling list of `rows`. `row` declares what is in each one that shows, given its index
    /// and area. Gives the row that was clicked.
    #[track_caller]
    pub fn list(
        &mut self,
        area: Rect,
        rows: usize,
        row_height: f32,
        mut row: impl FnMut(&mut Ui, usize, Rect),
    ) -> Option<usize> {
        let range = (rows as f32 * row_height - area.height).max(0.0);
        let mut content = area;
        let bar = content.cut_right(if range > 0.0 { SCROLLBAR_WIDTH } else { 0.0 });
        let thumb_height = (area.height * area.height / (range + area.height)).max(SHORTEST_THUMB);
        let (id, response) = self.declare(bar, Role::PointerOnly, |_| true);

        let memory = *self.memory(id);
        let mut goal = memory.goal;
        if response.pressed || response.held {
            goal = (self.press_position.y + response.drag.y - area.y - thumb_height / 2.0)
                / (area.height - thumb_height)
                * range;
        } else if self.pointer().is_some_and(|at| area.contains(at)) && !self.had_dialog {
            goal += self.input.scroll() * UNITS_PER_WHEEL_LINE;
        }
        goal += (f32::from(self.input.repeated(Key::PageDown)) - f32::from(self.input.repeated(Key::PageUp)))
            * area.height;
        goal = goal.max(0.0).min(range);
        let position = memory.position.unwrap_or(goal);
        self.pass.is_moving |= position != goal;
        let position = if (goal - position).abs() < 0.5 {
            goal
        } else {
            crate::lerp(position, goal, (self.dt * SCROLL_RATE).min(1.0))
        };

        self.looks.push((content, Look::Clip));
        // Rows just out of sight are declared too, so that the focus can move onto them.
        let first = ((position.min(goal) / row_height) as usize).saturating_sub(1);
        let last = (((position.max(goal) + area.height) / row_height) as usize).saturating_add(2);
        let (outer, mut clicked) = (self.pass.row, None);
        for index in first..last.min(rows) {
            let top = index as f32 * row_height;
            let row_area = Rect::new(content.x, content.y + top - position, content.width, row_height);
            self.pass.row = Some((content, FxBuildHasher.hash_one((id, index))));
            let declared_before = self.widgets.len();
            let (_, response) = self.declare(row_area, Role::Plain, |_| true);
            self.looks.push((row_area.inset(2.0), Look::Row(response)));
            row(self, index, row_area);
            clicked = clicked.or(response.clicked.then_some(index));
            if self.outcome.focus_moved
                && self.widgets[declared_before..].iter().any(|widget| Some(widget.id) == self.focus)
            {
                goal = goal.min(top).max(top + row_height - area.height);
                self.pass.is_moving = true;
            }
        }
        self.pass.row = outer;
        self.looks.push((content, Look::Unclip));

        let memory = self.memory(id);
        (memory.position, memory.goal) = (Some(position), goal);
        if range > 0.0 {
            let thumb = Rect::new(
                bar.right() - 8.0,
                bar.y + position / range * (area.height - thumb_height),
                6.0,
                thumb_height,
            );
            self.looks.push((thumb, Look::Thumb(response.highlight)));
        }
        clicked
    }
}
