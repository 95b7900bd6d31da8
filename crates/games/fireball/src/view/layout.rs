//! Where the parts that both modes have go, on each shape of stage.

use parlor_engine::{Device, Drawing, Play, Rect, Stage, TextStyle, Vec2, vec2};

use super::Fireball;
use crate::rules::warlock::SLOTS;

/// The smallest text that can be read on a phone.
pub(super) const PHONE_TEXT_SIZE: f32 = 16.0;
/// The space between a plate and the edge of a phone.
pub(super) const EDGE: f32 = 12.0;
/// What an upright phone keeps above the field for the scores.
pub(super) const TOP_BAR_HEIGHT: f32 = 80.0;
/// What the pause button takes of that bar.
pub(super) const PAUSE_WIDTH: f32 = 72.0;
/// The same with the speech button that is beside it online.
pub(super) const CORNER_WIDTH: f32 = 132.0;
/// The side of the square in the bottom right corner that the spell buttons fill.
pub(super) const BUTTONS_SIZE: f32 = 264.0;
/// Each button's centre from the corner, and its size. Fireball is under the thumb, and the rest are in an arc round it.
const BUTTONS: [(Vec2, f32); SLOTS] = [
    (vec2(-102.0, -102.0), 108.0),
    (vec2(-224.0, -76.0), 72.0),
    (vec2(-220.0, -152.0), 72.0),
    (vec2(-148.0, -224.0), 72.0),
    (vec2(-72.0, -228.0), 72.0),
];

/// What the buttons in the top right corner take of the stage's width.
pub(super) fn corner_width(is_online: bool) -> f32 {
    if is_online { CORNER_WIDTH } else { PAUSE_WIDTH }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) stage: Rect,
    pub(super) is_phone: bool,
    pub(super) is_upright: bool,
    /// Whether a person is playing by touch, on a screen of any size.
    pub(super) has_thumbs: bool,
}

impl Layout {
    pub(super) fn new(stage: Rect, has_thumbs: bool) -> Self {
        Self { stage, is_phone: Stage::is_phone(stage), is_upright: stage.is_upright(), has_thumbs }
    }

    pub(super) fn of_tick(play: &Play<Fireball>) -> Self {
        Self::new(play.stage, play.is_playing && play.input.device() == Device::Touch)
    }

    pub(super) fn of_frame(drawing: &Drawing) -> Self {
        Self::new(drawing.stage, drawing.is_playing && drawing.texts.device() == Device::Touch)
    }

    /// A style at `size`, or as small as can be read on a phone if that is larger.
    pub(super) fn small(self, style: TextStyle<'static>, size: f32) -> TextStyle<'static> {
        style.size(if self.is_phone { size.max(PHONE_TEXT_SIZE) } else { size })
    }

    /// Whether the spells are in the corner, and not along the bottom.
    pub(super) fn has_corner_buttons(self) -> bool {
        self.is_phone || self.has_thumbs
    }

    pub(super) fn corner_button(self, slot: usize) -> Rect {
        let (offset, size) = BUTTONS[slot];
        Rect::around(self.stage.max() + offset, size, size)
    }

    /// All of those buttons, and the gaps in which a thumb has only missed one.
    pub(super) fn buttons(self) -> Rect {
        Rect::spanning(self.stage.max() - Vec2::splat(BUTTONS_SIZE), self.stage.max())
    }

    /// Where a thumb may land to walk.
    pub(super) fn stick_area(self) -> Rect {
        let Rect { width, height, .. } = self.stage;
        let corner = if self.is_upright {
            vec2(width - BUTTONS_SIZE, height * 0.6)
        } else {
            vec2(width * 0.4, height * 0.3)
        };
        Rect::spanning(corner, self.stage.at(0.0, 1.0))
    }

    pub(super) fn stick_rest(self) -> Vec2 {
        self.stage.at(0.0, 1.0) + vec2(if self.is_upright { 112.0 } else { 136.0 }, -104.0)
    }

    /// For three lines, above the stick.
    pub(super) fn hints(self) -> Rect {
        Rect::new(EDGE, self.stage.bottom() - 268.0, 228.0, 88.0)
    }
}
