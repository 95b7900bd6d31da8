//! A fireball: its flight, and whom it hits.

use parlor_engine::{Context, Handle, Object, Seat, StateHasher, Vec2};
use serde::{Deserialize, Serialize};

use super::{Fighter, MatchStats};
use crate::rules::Event;
use crate::rules::physics::distance_to_touch;

pub(crate) const SHOT_RADIUS: f32 = 0.01;
/// In field heights per second.
const SPEED: f32 = 0.5;
const RANGE: f32 = 1.5;

/// A fireball in flight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub(crate) owner: Seat,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) direction: Vec2,
    range_left: f32,
}

impl Shot {
    pub(super) fn new(owner: Seat, position: Vec2, direction: Vec2) -> Self {
        Self { owner, position, previous: position, direction, range_left: RANGE }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.owner.0).point(self.position).point(self.direction).float(self.range_left);
    }

    fn strike(&self, handle: Handle<Fighter>, cx: &mut Context<Self, MatchStats>) {
        let Some(victim) = cx.get_mut(handle) else { return };
        let at = victim.position;
        let radius = victim.radius();
        victim.take_hit((at - self.position).direction().unwrap_or(self.direction));
        let is_fatal = victim.lives == 0;
        let victim = victim.seat;
        let stats = &mut cx.shared.seats[self.owner.index()];
        stats.hits += 1;
        stats.knockouts += u32::from(is_fatal);
        cx.tick.events.push(Event::Hit {
            victim,
            by: self.owner,
            at,
            impact: self.position,
            radius,
            is_fatal,
        });
        if is_fatal {
            cx.destroy(handle);
        }
    }
}

impl Object<MatchStats> for Shot {
    fn update(&mut self, cx: &mut Context<Self, MatchStats>, dt: f32) {
        let step = (SPEED * dt).min(self.range_left);
        let near = cx.tick.nearby.near(self.position, step + SHOT_RADIUS);
        let in_path = near.filter_map(|handle| {
            let foe = cx.get(handle).filter(|fighter| fighter.seat != self.owner)?;
            let distance =
                distance_to_touch(self.direction, foe.position - self.position, foe.radius() + SHOT_RADIUS);
            Some((distance.filter(|distance| *distance <= step)?, foe.seat, handle))
        });
        let first = in_path
            .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map(|(distance, _, handle)| (distance, handle));

        self.previous = self.position;
        self.position += self.direction * first.map_or(step, |(distance, _)| distance);
        self.range_left -= step;
        match first {
            Some((_, victim)) => self.strike(victim, cx),
            None if self.range_left <= 0.0 => cx.tick.events.push(Event::Fizzled(self.position)),
            None => return,
        }
        cx.destroy_self();
    }
}
