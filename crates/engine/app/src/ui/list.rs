//! Scrolling lists.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::draw::DrawCommand;
use super::{Role, Ui};
use crate::page;
use parlor_core::{FILL, Rect, lerp};
use parlor_runtime::Key;

const SCROLLBAR_WIDTH: f32 = 18.0;
const MIN_THUMB_HEIGHT: f32 = 36.0;
const UNITS_PER_WHEEL_LINE: f32 = 48.0;
/// A list's scrolling speed, as a multiple of the remaining distance per second.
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
        self.list_dyn(area, rows, row_height, &mut row)
    }

    /// Not generic, so that it is compiled once and not for every list.
    #[track_caller]
    fn list_dyn(
        &mut self,
        area: Rect,
        rows: usize,
        row_height: f32,
        row: &mut dyn FnMut(&mut Ui, usize, Rect),
    ) -> Option<usize> {
        let scale = self.scale();
        let area = self.to_page(area);
        let row_height = row_height * scale;
        let range = (rows as f32 * row_height - area.height).max(0.0);
        let [content, bar] = area.columns_of([FILL, if range > 0.0 { SCROLLBAR_WIDTH } else { 0.0 }], 0.0);
        let thumb_height = (area.height * area.height / (range + area.height)).max(MIN_THUMB_HEIGHT);
        let (id, response) = self.declare(bar, Role::PointerOnly, |_| true);

        let memory = *self.memory(id);
        let mut target = memory.target;
        if response.pressed || response.held {
            target = (self.press_position.y + response.drag.y - area.y - thumb_height / 2.0)
                / (area.height - thumb_height)
                * range;
        } else if self.pointer().is_some_and(|at| area.contains(at)) && !self.had_dialog {
            target += self.input.scroll() * UNITS_PER_WHEEL_LINE;
        }
        target += (f32::from(self.input.repeated(Key::PageDown))
            - f32::from(self.input.repeated(Key::PageUp)))
            * area.height;
        target = target.max(0.0).min(range);
        let position = memory.position.unwrap_or(target);
        self.pass.is_moving |= position != target;
        let position = if (target - position).abs() < 0.5 {
            target
        } else {
            lerp(position, target, (self.dt * SCROLL_RATE).min(1.0))
        };

        self.draw_list.push((content, DrawCommand::Clip));
        // Rows just out of sight are declared too, so that the focus can move onto them.
        let first = ((position.min(target) / row_height) as usize).saturating_sub(1);
        let last = (((position.max(target) + area.height) / row_height) as usize).saturating_add(2);
        let outer = self.pass.row;
        let mut clicked = None;
        for index in first..last.min(rows) {
            let top = index as f32 * row_height;
            let row_area = Rect::new(content.x, content.y + top - position, content.width, row_height);
            self.pass.row = Some((content, FxBuildHasher.hash_one((id, index))));
            let declared_before = self.widgets.len();
            let (_, response) = self.declare(row_area, Role::Plain, |_| true);
            self.draw_list.push((row_area.inset(2.0), DrawCommand::Row(response)));
            row(self, index, page::scaled(row_area, 1.0 / scale));
            clicked = clicked.or(response.clicked.then_some(index));
            if self.interactions.focus_moved
                && self.widgets[declared_before..].iter().any(|widget| Some(widget.id) == self.focus)
            {
                target = target.min(top).max(top + row_height - area.height);
                self.pass.is_moving = true;
            }
        }
        self.pass.row = outer;
        self.draw_list.push((content, DrawCommand::EndClip));

        let memory = self.memory(id);
        memory.position = Some(position);
        memory.target = target;
        if range > 0.0 {
            let thumb = Rect::new(
                bar.right() - 8.0,
                bar.y + position / range * (area.height - thumb_height),
                6.0,
                thumb_height,
            );
            self.draw_list.push((thumb, DrawCommand::Thumb(response.highlight)));
        }
        clicked
    }
}
