//! Scrolling lists.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::draw::DrawCommand;
use super::{Id, Role, Ui, WidgetState};
use crate::page;
use parlor_core::{FILL, Rect, lerp};
use parlor_runtime::{Device, Key};

const SCROLLBAR_WIDTH: f32 = 18.0;
const MIN_THUMB_HEIGHT: f32 = 36.0;
const UNITS_PER_WHEEL_LINE: f32 = 48.0;
/// A list's scrolling speed, as a multiple of the remaining distance per second.
const SCROLL_RATE: f32 = 18.0;
/// The same for the speed that a list loses as it coasts.
const FRICTION: f32 = 3.0;
/// A list that coasts more slowly stops. In page units per second.
const MIN_SPEED: f32 = 20.0;

/// A list as this tick declared it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ListArea {
    pub(super) id: Id,
    pub(super) area: Rect,
    /// Widgets from this index on lie over it.
    pub(super) widgets_end: usize,
}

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
        self.list_dyn(area, rows, row_height, true, &mut row)
    }

    /// An area that scrolls if `height` is more than it has. `contents` declares what is in it, given all of that height.
    #[track_caller]
    pub fn scroll_area(&mut self, area: Rect, height: f32, mut contents: impl FnMut(&mut Ui, Rect)) {
        self.list_dyn(area, 1, height, false, &mut |ui, _, area| contents(ui, area));
    }

    /// Puts the lists that have been declared in this tick back to their tops, as when their contents change.
    pub fn reset_scrolling(&mut self) {
        for (id, memory) in &mut self.memory {
            if self.lists.iter().any(|list| list.id == *id) {
                *memory = WidgetState { is_declared: true, ..WidgetState::default() };
            }
        }
        self.pass.is_moving = true;
    }

    /// A row as a list has them, on the page. True when it is clicked.
    #[track_caller]
    pub(crate) fn row_button(&mut self, area: Rect) -> bool {
        let (_, response) = self.declare(area, Role::Plain, |_| true);
        self.draw_list.push((area.inset(2.0), DrawCommand::Row(response)));
        response.clicked
    }

    /// Not generic, so that it is compiled once and not for every list.
    #[track_caller]
    fn list_dyn(
        &mut self,
        area: Rect,
        rows: usize,
        row_height: f32,
        rows_are_controls: bool,
        row: &mut dyn FnMut(&mut Ui, usize, Rect),
    ) -> Option<usize> {
        let scale = self.scale();
        let area = self.to_page(area);
        let row_height = row_height * scale;
        let range = (rows as f32 * row_height - area.height).max(0.0);
        let [content, bar] = area.columns_of([FILL, if range > 0.0 { SCROLLBAR_WIDTH } else { 0.0 }], 0.0);
        let thumb_height = (area.height * area.height / (range + area.height)).max(MIN_THUMB_HEIGHT);
        // The bar is too narrow for a finger, which swipes there as anywhere else.
        let is_touch = self.input.device() == Device::Touch;
        let (id, response) = self.declare(bar, Role::PointerOnly, |_| !is_touch);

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
        let speed = if target == memory.target { memory.speed } else { 0.0 };
        target = (target + speed * self.dt).max(0.0).min(range);
        let position = memory.position.filter(|_| speed == 0.0).unwrap_or(target).max(0.0).min(range);
        let coasts_on = speed.abs() > MIN_SPEED && target > 0.0 && target < range;
        self.pass.is_moving |= position != target || speed != 0.0;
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
            if rows_are_controls && self.row_button(row_area) {
                clicked = Some(index);
            }
            row(self, index, page::scaled(row_area, 1.0 / scale));
            if self.interactions.focus_moved
                && let Some(focused) =
                    self.widgets[declared_before..].iter().find(|widget| Some(widget.id) == self.focus)
            {
                let wanted = if rows_are_controls { row_area } else { focused.area };
                let top = top + (wanted.y - row_area.y);
                target = target.min(top).max(top + wanted.height - area.height);
                self.pass.is_moving = true;
            }
        }
        self.pass.row = outer;
        self.draw_list.push((content, DrawCommand::EndClip));
        self.lists.push(ListArea { id, area, widgets_end: self.widgets.len() });

        let slowed = speed * (1.0 - FRICTION * self.dt).max(0.0);
        let memory = self.memory(id);
        memory.speed = if coasts_on { slowed } else { 0.0 };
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
