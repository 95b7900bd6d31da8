//! Moves a box through a grid.
//!
//! The box's two leading edges cross grid lines, and those crossings are taken in order of time. Each brings in a new
//! column or row of cells, as long as the box is then. If one of them is solid, that axis stops at the line and the other
//! goes on. Cells that the box only touches are never brought in, so it cannot catch on the seams of a floor.

use std::ops::Range;

use parlor_core::{Rect, Vec2};

use crate::Solid;

/// Where [`SolidGrid::move_box`](crate::SolidGrid::move_box) left a box, and which of its sides were stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// Where it is now.
    pub rect: Rect,
    /// It ran into a wall on its left.
    pub hit_left: bool,
    /// It ran into a wall on its right.
    pub hit_right: bool,
    /// It ran into a ceiling.
    pub hit_top: bool,
    /// It landed, or is being pressed onto the ground.
    pub hit_bottom: bool,
}

/// The grid along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    start: f64,
    step: f64,
    count: i64,
    /// A smaller overlap is only touching: an `f32` box cannot lie exactly against every line.
    skin: f64,
}

impl Axis {
    pub(crate) fn new(offset: f32, step: f32, first: i32, count: usize) -> Self {
        let step = f64::from(step);
        let start = f64::from(offset) + f64::from(first) * step;
        let furthest = start.abs().max((start + count as f64 * step).abs());
        Self {
            start,
            step,
            count: count as i64,
            skin: step / 4096.0 + furthest * 2.0 * f64::from(f32::EPSILON),
        }
    }

    /// The cell at `position`. All before the grid are -1, and all after it are `count`.
    fn cell(self, position: f64) -> i64 {
        (((position - self.start) / self.step).floor() as i64).clamp(-1, self.count)
    }
}

/// The box along one axis.
struct Mover {
    axis: Axis,
    /// At time 0. The move ends at time 1.
    min: f64,
    size: f64,
    speed: f64,
    /// The cell that the leading edge is in.
    front: i64,
    /// The direction in which it was stopped, or 0.
    hit: i64,
}

impl Mover {
    fn new(axis: Axis, min: f32, size: f32, speed: f32) -> Self {
        let min = f64::from(min);
        // A point must be in some cell, even on a line.
        let size = f64::from(size).max(4.0 * axis.skin);
        // Twice the skin, so that a side which slid past a wall within the skin is still outside it after rounding.
        let front = if speed > 0.0 { min + size - 2.0 * axis.skin } else { min + 2.0 * axis.skin };
        Self { axis, min, size, speed: speed.into(), front: axis.cell(front), hit: 0 }
    }

    fn direction(&self) -> i64 {
        if self.speed > 0.0 { 1 } else { -1 }
    }

    /// What `min` is when the leading edge is about to leave its cell.
    fn min_at_line(&self) -> f64 {
        let line = |index: i64| self.axis.start + index as f64 * self.axis.step;
        if self.speed > 0.0 { line(self.front + 1) - self.size } else { line(self.front) }
    }

    /// When the leading edge next enters a cell of the grid.
    fn next_crossing(&self) -> Option<f64> {
        let time = (self.min_at_line() - self.min) / self.speed;
        let is_in_grid = (0..self.axis.count).contains(&(self.front + self.direction()));
        (self.speed != 0.0 && is_in_grid && time < 1.0).then_some(time.max(0.0))
    }

    /// The cells of the grid that it covers at `time`.
    fn cells(&self, time: f64) -> Range<usize> {
        let min = self.min + self.speed * time;
        let mut first = self.axis.cell(min + self.axis.skin);
        let mut last = self.axis.cell(min + self.size - self.axis.skin);
        if self.speed > 0.0 {
            last = self.front;
            first = first.min(last);
        } else if self.speed < 0.0 {
            first = self.front;
            last = last.max(first);
        }
        first.max(0) as usize..(last + 1).min(self.axis.count) as usize
    }

    fn cross(&mut self, is_blocked: impl FnOnce(usize) -> bool) {
        let next = self.front + self.direction();
        if is_blocked(next as usize) {
            self.min = self.min_at_line();
            self.hit = self.direction();
            self.speed = 0.0;
        } else {
            self.front = next;
        }
    }
}

pub(crate) fn sweep(
    axes: [Axis; 2],
    rect: Rect,
    delta: Vec2,
    solid: impl Fn(usize, usize) -> Solid,
) -> Moved {
    if !rect.offset(delta).is_finite() {
        return Moved { rect, ..Moved::default() };
    }
    let mut x = Mover::new(axes[0], rect.x, rect.width, delta.x);
    let mut y = Mover::new(axes[1], rect.y, rect.height, delta.y);
    loop {
        // On a tie the box goes across first, so that it lands on a corner and is not stopped by it.
        match (x.next_crossing(), y.next_crossing()) {
            (Some(time), other) if other.is_none_or(|other| time <= other) => {
                x.cross(|column| y.cells(time).any(|row| solid(column, row) == Solid::Block));
            }
            (_, Some(time)) => {
                let is_falling = y.speed > 0.0;
                let stops = |solid| solid == Solid::Block || (solid == Solid::OneWay && is_falling);
                y.cross(|row| x.cells(time).any(|column| stops(solid(column, row))));
            }
            _ => break,
        }
    }
    Moved {
        rect: Rect { x: (x.min + x.speed) as f32, y: (y.min + y.speed) as f32, ..rect },
        hit_left: x.hit < 0,
        hit_right: x.hit > 0,
        hit_top: y.hit < 0,
        hit_bottom: y.hit > 0,
    }
}
