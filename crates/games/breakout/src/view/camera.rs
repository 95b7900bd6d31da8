//! Maps field units to stage units.

use parlor_engine::{Rect, STAGE, Vec2};

use super::bricks;
use crate::rules::{ARCADE_CELL, ARCADE_FIELD, Court};

const CLASSIC_SCALE: f32 = 1.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    offset: Vec2,
    pub(super) scale: f32,
}

impl Camera {
    pub(super) fn of(court: &Court) -> Self {
        if court.is_classic() {
            Self { offset: STAGE.center() - court.field.center() * CLASSIC_SCALE, scale: CLASSIC_SCALE }
        } else {
            Self::arcade()
        }
    }

    pub(super) fn arcade() -> Self {
        let scale = bricks::SIZE.x / ARCADE_CELL.x;
        Self { offset: STAGE.at(0.5, 1.0) - ARCADE_FIELD.at(0.5, 1.0) * scale, scale }
    }

    pub(super) fn point(self, at: Vec2) -> Vec2 {
        at * self.scale + self.offset
    }

    pub(super) fn rect(self, area: Rect) -> Rect {
        Rect::spanning(self.point(area.min()), self.point(area.max()))
    }

    pub(super) fn field_x(self, stage_x: f32) -> f32 {
        (stage_x - self.offset.x) / self.scale
    }
}
