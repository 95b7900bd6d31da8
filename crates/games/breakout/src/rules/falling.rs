//! Bonuses on their way down from a broken brick.

use parlor_engine::{Context, Handle, Object, Rect, Shared, Vec2, vec2};

use super::bonuses::TimedEffects;
use super::{ARCADE_FIELD, Bat, Court, Event};
use crate::levels::{Bonus, BonusKind};

pub(crate) const TOKEN_SIZE: Vec2 = vec2(36.0, 19.0);
/// In units per tick.
pub(crate) const FALL_STEP: f32 = 1.9;
const MAGNET_STEP: f32 = 2.4;

/// What falling bonuses share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drops;

impl Shared for Drops {
    type Tick<'a> = (&'a Bat, &'a TimedEffects);
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FallingBonus {
    pub(crate) bonus: Bonus,
    pub(crate) position: Vec2,
    pub(crate) previous: Vec2,
}

impl FallingBonus {
    pub(super) fn new(bonus: Bonus, position: Vec2) -> Self {
        Self { bonus, position, previous: position }
    }
}

impl Object<Drops> for FallingBonus {
    // The oldest is collected first.
    const KEEPS_ORDER: bool = true;

    fn update(&mut self, cx: &mut Context<Self, Drops>, _: f32) {
        let (bat, effects) = *cx.tick;
        let pull = match self.bonus.kind() {
            BonusKind::Good if effects.has(Bonus::GoodMagnet) => MAGNET_STEP,
            BonusKind::Bad if effects.has(Bonus::BadMagnet) => MAGNET_STEP,
            _ => 0.0,
        };
        self.previous = self.position;
        self.position += vec2((bat.x - self.position.x).clamp(-pull, pull), FALL_STEP);
        if self.position.y >= ARCADE_FIELD.bottom() + TOKEN_SIZE.y {
            cx.destroy_self();
        }
    }
}

impl Court {
    /// Oldest first. They are copies, so that the caller can change the court as it iterates.
    pub(crate) fn falling_by_age(&self) -> Vec<(Handle<FallingBonus>, FallingBonus)> {
        self.falling.iter::<FallingBonus>().map(|(handle, one)| (handle, *one)).collect()
    }

    pub(super) fn update_falling(&mut self, dt: f32, events: &mut Vec<Event>) {
        // A bonus already moves in the tick that drops it.
        self.falling.flush_with((&self.bat, &self.effects));
        self.falling.tick_with(dt, (&self.bat, &self.effects));
        let bats = [Some(self.bat), self.partner];
        for (handle, falling) in self.falling_by_age() {
            let token = Rect::around(falling.position, TOKEN_SIZE.x, TOKEN_SIZE.y);
            let is_caught = bats.iter().flatten().any(|bat| token.overlaps(bat.area()) && self.is_solid(bat));
            // A joker that was caught just before may have removed it.
            if is_caught && self.falling.destroy(handle) {
                if self.throws_bad_bonuses && falling.bonus.kind() == BonusKind::Bad {
                    events.push(Event::Collected { bonus: falling.bonus, at: falling.position });
                } else {
                    self.collect(falling.bonus, falling.position, events);
                }
            }
        }
    }
}
