//! Everything that appears, moves and leaves: dice, sliding chips, sparks, labels and remarks.

pub(super) mod chips;
pub(super) mod dice;
pub(super) mod remark;

use parlor_engine::{Rect, Rng, Rules, Shared, Tick, Tween};

use super::purse::RollReport;
use crate::rules::Turn;

/// What all objects share.
#[derive(Debug, Default)]
pub(super) struct Effects {
    pub(super) rng: Rng,
    /// The layout that the objects are placed in.
    pub(super) stage: Rect,
    pub(super) reduced_motion: bool,
    /// Cleared each tick, so that many bets made at once are no louder than one.
    pub(super) has_played_chip_sound: bool,
    /// The roll that has just landed, for the view to take.
    pub(super) landed: Option<RollReport>,
}

impl Shared for Effects {
    type Tick<'a> = Tick<'a>;
}

/// The value of `tween` in a frame that is `blend` of a tick past the latest one.
fn value_in_frame(mut tween: Tween<f32>, blend: f32) -> f32 {
    tween.update(blend / Turn::TICKS_PER_SECOND as f32);
    tween.value()
}
