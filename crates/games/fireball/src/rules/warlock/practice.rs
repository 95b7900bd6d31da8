//! The gauntlet's practice: lessons that each wait until they are done, in a match that cannot be lost.

use parlor_engine::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Phase, Warlock};

/// Where the first lesson leads, and how near counts.
pub(crate) const MARK: Vec2 = vec2(-0.04, -0.02);
pub(crate) const MARK_RADIUS: f32 = 0.05;
/// Where the partner stands: two hits from the edge.
pub(crate) const POST: Vec2 = vec2(0.22, 0.0);
/// Which way the lava is marked: clear of the lesson's words on every screen.
pub(crate) const TO_LAVA: Vec2 = vec2(-0.8, 0.6);
const START: Vec2 = vec2(-0.27, 0.14);
/// More than one fireball takes.
const CAST_DAMAGE: f32 = 10.0;
/// The fraction of their health that the pupil always keeps.
const MIN_HEALTH: f32 = 0.3;
/// The fight's clock stands at this while the ground must not shrink. It is past the opening call.
const HELD_SECONDS: f32 = 1.0;

/// What the first seat is asked to do. The second is their partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Walk,
    Cast,
    /// Step into the lava.
    Burn,
    /// Come out of it again.
    Escape,
    /// Knock the partner out.
    Push,
    Shop,
    /// Cast what was bought.
    Spell,
    /// Win a round against a partner who fights back.
    Duel,
}

impl Warlock {
    /// The practice opens on the field, and its shop comes later.
    pub(super) fn begin_practice(&mut self) {
        self.lesson = Some(Lesson::Walk);
        self.phase = Phase::Fight;
        self.seconds = HELD_SECONDS;
        self.fighters[0].jump_to(START);
        self.fighters[1].jump_to(POST);
        self.index_fighters();
    }

    /// Moves on from a lesson that is done, and keeps the round from ending before its lessons do.
    pub(super) fn teach(&mut self) {
        let Some(lesson) = self.lesson else { return };
        let full = self.tuning().fighter.health;
        let is_burning = self.is_lava(self.fighters[0].position);
        let [pupil, partner, ..] = &mut self.fighters[..] else { return };
        let bought = pupil.slots[1];
        let next = match lesson {
            Lesson::Walk if pupil.position.distance(MARK) < MARK_RADIUS => Lesson::Cast,
            Lesson::Cast if partner.health <= full - CAST_DAMAGE => Lesson::Burn,
            Lesson::Burn if is_burning => Lesson::Escape,
            Lesson::Escape if !is_burning => Lesson::Push,
            Lesson::Push if self.phase == Phase::Shop => Lesson::Shop,
            Lesson::Shop if self.phase != Phase::Shop && bought.is_none() => Lesson::Duel,
            Lesson::Shop if self.phase != Phase::Shop => Lesson::Spell,
            Lesson::Spell if bought.is_none_or(|slot| slot.cooldown > 0.0) => Lesson::Duel,
            _ => lesson,
        };
        self.lesson = Some(next);
        pupil.health = pupil.health.max(MIN_HEALTH * full);
        if self.phase == Phase::Fight && !matches!(next, Lesson::Push | Lesson::Duel) {
            self.seconds = self.seconds.min(HELD_SECONDS);
            if next != Lesson::Cast {
                partner.health = full;
            }
        }
    }
}
