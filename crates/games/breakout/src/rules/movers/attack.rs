//! What a boss throws at the bat.

use parlor_engine::{Vec2, vec2};

use super::{Body, Boss, Part};
use crate::rules::{ARCADE_FIELD, Event, TICKS_PER_SECOND};
use crate::worlds::World;

pub(super) const FIRST_RELOAD_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A boss shows for this long that a volley is coming.
const WIND_UP_TICKS: u32 = TICKS_PER_SECOND;
pub(crate) const SHOT_RADIUS: f32 = 7.0;
/// In units per tick.
const SHOT_STEP: f32 = 2.6;
/// Shots of a fan land this far apart, which leaves room for any bat but a much lengthened one.
const FAN_GAP: f32 = 150.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub(crate) position: Vec2,
    /// In units per tick.
    pub(crate) step: Vec2,
}

impl Boss {
    /// From 0 to 1, as a volley draws near.
    pub(crate) fn wind_up(&self) -> f32 {
        1.0 - self.reload_ticks.min(WIND_UP_TICKS) as f32 / WIND_UP_TICKS as f32
    }

    /// Counts down to the next volley, and throws it at `target`.
    pub(super) fn attack(&mut self, bodies: &[Body], target: Vec2, events: &mut Vec<Event>) {
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        let core = bodies.iter().find(|body| body.part == Part::Core);
        let Some(core) = core.filter(|_| self.reload_ticks == 0).map(Body::center) else { return };
        let phase = self.phase();
        self.reload_ticks = (6 - u32::from(phase)) * TICKS_PER_SECOND;
        let shot = |from: Vec2, to: Vec2, speed: f32| Shot {
            position: from,
            step: (to - from).direction().unwrap_or(Vec2::Y) * SHOT_STEP * speed,
        };
        let fan = |count: u8| {
            let offsets =
                (0..count).map(move |index| FAN_GAP * (f32::from(index) - f32::from(count - 1) / 2.0));
            offsets.map(move |offset| shot(core, target + vec2(offset, 0.0), 1.0))
        };
        match self.world {
            World::Bay => self.shots.extend(fan(phase + 1)),
            World::Wood if phase < 2 => {
                let drops = bodies.iter().filter(|body| matches!(body.part, Part::Segment(0 | 3 | 6)));
                self.shots.extend(drops.map(|body| shot(body.center(), body.center() + Vec2::Y, 0.9)));
            }
            World::Wood => self.shots.extend(fan(3)),
            World::Sky => {
                self.shots.extend((0..=phase).map(|index| shot(core, target, 1.6 - 0.25 * f32::from(index))))
            }
            World::Forge => self.shots.extend(fan(phase + 2)),
        }
        events.push(Event::Volley(core));
    }

    pub(super) fn move_shots(&mut self) {
        for shot in &mut self.shots {
            shot.position += shot.step;
        }
        self.shots.retain(|shot| ARCADE_FIELD.inset(-SHOT_RADIUS).contains(shot.position));
    }
}
