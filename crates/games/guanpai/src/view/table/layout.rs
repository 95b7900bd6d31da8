//! Where things are on the table.

use parlor_engine::{Rect, STAGE, Vec2, vec2};

use crate::view::art::{Pose, Row};

const MIDDLE: f32 = STAGE.width / 2.0;

pub(super) const NEAR_HAND: Row = Row { center: vec2(MIDDLE, 602.0), scale: 1.0, step: 46.0, width: 1130.0 };
pub(super) const FAR_HAND: Row = Row { center: vec2(MIDDLE, 74.0), scale: 0.6, step: 17.0, width: 520.0 };
/// The far hand once it is turned face up.
pub(super) const REVEALED_HAND: Row = Row { step: 26.0, width: 590.0, ..FAR_HAND };
/// The near hand as a spectator sees it.
pub(super) const SPECTATED_HAND: Row = Row { scale: 0.8, step: 24.0, width: 720.0, ..NEAR_HAND };
const FAR_PLAY: Row = Row { center: vec2(MIDDLE, 198.0), scale: 0.72, step: 30.0, width: 640.0 };
const NEAR_PLAY: Row = Row { center: vec2(MIDDLE, 322.0), ..FAR_PLAY };

/// How far a chosen card rises, and one under the pointer.
pub(super) const RAISED_LIFT: f32 = 26.0;
pub(super) const HOVER_LIFT: f32 = 6.0;

pub(super) const DECK: Pose = Pose::face_down(vec2(MIDDLE, 280.0), 0.6);
pub(super) const DISCARDS: Vec2 = vec2(150.0, 300.0);
pub(super) const UNSEEN: Vec2 = vec2(STAGE.width - DISCARDS.x, DISCARDS.y);

pub(super) const STATUS: Rect = Rect::around(vec2(MIDDLE, 406.0), 760.0, 32.0);
pub(super) const BUTTONS: Rect = Rect::around(vec2(MIDDLE, 458.0), 480.0, 50.0);
pub(super) const SURRENDER: Rect = Rect::new(STAGE.width - 75.0 - 150.0, 437.0, 150.0, 42.0);
pub(super) const KEYS_Y: f32 = 701.0;
pub(super) const RULES: Rect = Rect::new(STAGE.width - 330.0, 16.0, 256.0, 24.0);

/// An end of the table. The player, or a spectator's first seat, is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Near,
    Far,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub(super) fn play_row(self) -> Row {
        [NEAR_PLAY, FAR_PLAY][self as usize]
    }

    pub(super) fn name_plate(self) -> Rect {
        [Rect::new(75.0, 422.0, 250.0, 64.0), Rect::new(75.0, 24.0, 250.0, 64.0)][self as usize]
    }
}
