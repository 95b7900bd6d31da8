//! What a fighter can do, and why it may be refused.

use parlor_engine::Vec2;
use serde::{Deserialize, Serialize};

use super::FIELD;
use super::warlock::Spell;

/// No screen could show a point further than this outside the field.
const MAX_AIM_DISTANCE: f32 = 1000.0;

/// What a fighter can do. Points are in field heights: from the top left corner in Classic, and from the
/// middle of the ground in Warlock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Walk straight to a point and stop on it.
    Walk(Vec2),
    /// Walk in a direction until told otherwise. No direction stops.
    Steer(Vec2),
    /// Shoot a fireball toward a point.
    Cast(Vec2),
    /// In Warlock, cast a spell at a point.
    Spell(Spell, Vec2),
    /// In Warlock's shop, learn a spell or upgrade it.
    Buy(Spell),
    /// Leave Warlock's shop.
    Ready,
    /// Take back the latest purchase of this visit to the shop, at its full price.
    Undo,
}

/// Why a setup or an action is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The setup cannot be played.
    #[error("{0}")]
    Setup(String),
    /// The fighter is out.
    #[error("the fighter is out")]
    Out,
    /// The countdown is still running, or the round is over.
    #[error("nobody casts before the fight begins")]
    TooEarly,
    /// The fighter is being knocked back.
    #[error("a fighter cannot walk while knocked back")]
    KnockedBack,
    /// The point is NaN, infinite or absurdly far away.
    #[error("that is no point near the field")]
    NoSuchPoint,
    /// The fighter has not bought the spell, or the mode has none.
    #[error("the fighter does not own that spell")]
    NotOwned,
    /// The spell was cast too recently.
    #[error("that spell is cooling down")]
    CoolingDown,
    /// A round is in play, or the fighter has left the shop.
    #[error("the shop is closed")]
    ShopClosed,
    /// The price is too high.
    #[error("the fighter has too little gold")]
    TooExpensive,
    /// The spell is at its highest level.
    #[error("that spell has no more upgrades")]
    MaxLevel,
    /// Every slot for a spell is taken.
    #[error("the fighter has no room for another spell")]
    NoFreeSlot,
    /// Nothing was bought on this visit to the shop, or all of it has been taken back.
    #[error("there is no purchase to undo")]
    NothingToUndo,
}

/// Refuses a point that is NaN, infinite or absurdly far away.
pub(super) fn check_point(point: Vec2) -> Result<Vec2, Refusal> {
    FIELD.inset(-MAX_AIM_DISTANCE).contains(point).then_some(point).ok_or(Refusal::NoSuchPoint)
}
