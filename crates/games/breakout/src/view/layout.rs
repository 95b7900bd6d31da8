//! Where the field and what surrounds it lie during play.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Rect, Stage, Transform, Vec2};

use super::camera::Camera;
use crate::rules::{ARCADE_FIELD, Court};

const SIDE_MARGIN: f32 = 24.0;
const RAIL_CLEARANCE: f32 = 12.0;
/// The space round a phone's field, and between its parts.
const EDGE: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 68.0;
/// A sideways phone has at least this much on each side of the field.
const MIN_SIDE_WIDTH: f32 = 170.0;
/// What is drawn on the field with text in it is never smaller than this, so that it can be read.
const MIN_TEXT_SCALE: f32 = 0.87;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) field: Rect,
    /// The field is drawn as on the default stage, and moved here by this.
    pub(super) placement: Transform,
    pub(super) stats: Rect,
    pub(super) effects: Rect,
    pub(super) skip: Rect,
    /// Where a phone invites a thumb to steer.
    pub(super) pad: Option<Rect>,
}

impl Layout {
    pub(super) fn of(court: &Court, stage: Rect) -> Self {
        let field = Camera::of(court).rect(court.field);
        if !Stage::is_phone(stage) {
            return Self::wide(stage, field);
        }
        let page = stage.inset(EDGE);
        let fitted = |room| Transform::fitting(field, room).bounds_of(field);
        let (placed, [stats, effects, skip, pad]) = if stage.is_upright() {
            let height = page.width * field.height / field.width;
            let [stats, placed, strip, pad, _buttons] =
                page.rows_of([104.0, height, CONTROL_HEIGHT, FILL, BUTTON_HEIGHT], EDGE);
            let [effects, skip] = strip.offset(Vec2::Y * 4.0).columns_of([FILL, 110.0], EDGE);
            // Classic has neither effects nor a Skip button.
            let pad = if court.is_classic() { Rect::spanning(effects.min(), pad.max()) } else { pad };
            (placed, [stats, effects, skip, pad])
        } else {
            let placed = fitted(page.inset_by(MIN_SIDE_WIDTH + 2.0 * EDGE, 0.0));
            let [left, _, right] = page.columns_of([FILL, placed.width, FILL], 2.0 * EDGE);
            let [stats, _rewind] = left.rows_of([FILL, BUTTON_HEIGHT], EDGE);
            let [top, effects, pad, _launch] = right.rows_of([54.0, 84.0, FILL, BUTTON_HEIGHT], EDGE);
            let pad = Rect { y: pad.y, height: pad.height, ..launch_button(stage) };
            let [skip, _pause] = top.columns_of([FILL, 54.0], EDGE);
            (placed, [stats, effects, skip, pad])
        };
        Self {
            stage,
            field: placed,
            placement: Transform::fitting(field, placed),
            stats,
            effects,
            skip,
            pad: Some(pad),
        }
    }

    fn wide(stage: Rect, field: Rect) -> Self {
        let page = stage.inset(SIDE_MARGIN);
        let width = (field.x - RAIL_CLEARANCE - 2.0 * SIDE_MARGIN).min(200.0);
        let page = page.centered(field.width + 2.0 * (width + RAIL_CLEARANCE + SIDE_MARGIN), page.height);
        let [stats, _, right] = page.columns_of([width, FILL, width], 0.0);
        let [_, effects, _, skip] = right.rows_of([theme::PAUSE_BUTTON.bottom(), FILL, GAP, 44.0], 0.0);
        Self { stage, field, placement: Transform::IDENTITY, stats, effects, skip, pad: None }
    }

    /// An Arcade field in `area`, with nothing round it but its effects.
    pub(super) fn placing(stage: Rect, area: Rect, effects: Rect) -> Self {
        let placement = Transform::fitting(Camera::arcade().rect(ARCADE_FIELD), area);
        Self {
            stage,
            field: area,
            placement,
            stats: Rect::default(),
            effects,
            skip: Rect::default(),
            pad: None,
        }
    }

    pub(super) fn is_phone(&self) -> bool {
        Stage::is_phone(self.stage)
    }

    /// With room for the buttons that a touch screen has. A phone's layout always has it.
    pub(super) fn touched(mut self) -> Self {
        if !self.is_phone() {
            self.stats.height -= BUTTON_HEIGHT + GAP;
            self.effects.height -= BUTTON_HEIGHT + GAP;
            self.skip.y -= BUTTON_HEIGHT + GAP;
        }
        self
    }

    /// Stage units per unit of the default stage's field.
    pub(super) fn scale(&self) -> f32 {
        self.placement.x_axis.x
    }

    /// How much larger than on the default stage bonuses and popups are, for the size of the field.
    pub(super) fn magnification(&self) -> f32 {
        (MIN_TEXT_SCALE / self.scale()).max(1.0)
    }

    /// From stage units to the field's own.
    pub(super) fn field_x(&self, court: &Court, stage_x: f32) -> f32 {
        Camera::of(court).field_x((stage_x - self.placement.origin.x) / self.scale())
    }
}

pub(super) fn rewind_button(stage: Rect) -> Rect {
    buttons(stage)[0]
}

pub(super) fn launch_button(stage: Rect) -> Rect {
    buttons(stage)[1]
}

/// In the bottom corners, in either mode.
fn buttons(stage: Rect) -> [Rect; 2] {
    let margin = if Stage::is_phone(stage) { EDGE } else { SIDE_MARGIN };
    let row = stage.inset(margin).down(0.0).take_last(BUTTON_HEIGHT);
    if stage.is_upright() {
        return row.columns_of([MIN_SIDE_WIDTH, FILL], EDGE);
    }
    // As wide as the room beside Arcade's field, which is the wider one.
    let field_width = (stage.height - 2.0 * EDGE) * ARCADE_FIELD.width / ARCADE_FIELD.height;
    let beside = ((row.width - field_width) / 2.0 - 2.0 * EDGE).max(MIN_SIDE_WIDTH);
    let width = if Stage::is_phone(stage) { beside } else { 160.0 };
    let [rewind, _, launch] = row.columns_of([width, FILL, width], 0.0);
    [rewind, launch]
}
