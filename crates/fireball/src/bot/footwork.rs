//! Where Warlock's bot goes: off the lava, out of harm's way, and at a fair distance from its foe.

use std::f32::consts::TAU;

use parlor_engine::{Rng, Vec2};

use super::warlock::Outlook;
use crate::rules::warlock::{Gait, Projectile, Spell};
use crate::rules::{Action, slide};

const DIRECTIONS: u8 = 12;
/// How many seconds ahead a step is judged.
const HORIZON: f32 = 0.6;
/// How far around it looks for projectiles, and how far from its foe it likes to be. In field heights.
const WATCH: f32 = 0.55;
const DUELLING_DISTANCE: f32 = 0.28;

// What each ill costs, against the others.
const LAVA: f32 = 30.0;
const EDGE: f32 = 1.6;
const HIT: f32 = 5.0;
const DISTANCE: f32 = 2.0;
const PILLAR: f32 = 0.6;
const CHANGE: f32 = 0.25;
const WHIM: f32 = 0.3;

pub(super) fn choose(outlook: Outlook, rng: &mut Rng) -> Option<Action> {
    let Outlook { arena, me, skill, .. } = outlook;
    if !skill.has_footwork {
        let is_lost = me.gait == Gait::Standing || arena.is_lava(me.position);
        let home = Vec2::ZERO
            .move_toward(me.position, (arena.ground_radius - arena.tuning().ground.radius).max(0.0));
        let reach = arena.ground_radius.min(arena.tuning().ground.radius);
        return is_lost.then(|| Action::Walk(home + rng.direction() * (reach * rng.float(0.1..0.85))));
    }
    let current = if let Gait::Steering(direction) = me.gait { direction } else { Vec2::ZERO };
    let threats = Vec::from_iter(threats(outlook));
    let drift = me.knock * (slide(arena.tuning().fighter.glide, HORIZON).0 / HORIZON);
    let directions =
        (0..DIRECTIONS).map(|index| Vec2::from_angle(f32::from(index) / f32::from(DIRECTIONS) * TAU));
    let is_change =
        |direction: Vec2| direction.distance(current) > 0.01 || matches!(me.gait, Gait::Walking(_));
    let costs = directions.chain([Vec2::ZERO]).map(|direction| {
        let velocity = direction * arena.tuning().fighter.speed + drift;
        let habit = f32::from(is_change(direction)) * CHANGE + rng.float(0.0..WHIM);
        (cost(outlook, velocity, &threats) + habit, direction)
    });
    let (_, best) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
    is_change(best).then_some(Action::Steer(best))
}

/// A foe's projectile, as the bot expects it to fly.
pub(super) struct Threat {
    offset: Vec2,
    velocity: Vec2,
    reach: f32,
    seconds_left: f32,
}

impl Threat {
    /// How nearly it hits one who moves at `velocity` within `seconds`: 0 for a clear miss, and 1 or more for a hit.
    pub(super) fn danger(&self, velocity: Vec2, seconds: f32) -> f32 {
        let closing = self.velocity - velocity;
        let time = (-self.offset.dot(closing) / closing.dot(closing).max(1e-6))
            .clamp(0.0, seconds.min(self.seconds_left));
        ((1.6 - (self.offset + closing * time).length() / self.reach) / 0.6).clamp(0.0, 1.3)
    }
}

/// Those that it has had time to notice.
pub(super) fn threats(Outlook { arena, me, skill, .. }: Outlook) -> impl Iterator<Item = Threat> {
    let is_noticed = move |it: &&Projectile| it.team != me.team && it.age >= skill.reaction;
    arena.projectiles_near(me.position, WATCH).filter(is_noticed).map(move |it| {
        let stats = it.stats(arena);
        Threat {
            offset: it.position - me.position,
            velocity: it.direction * stats.speed,
            reach: stats.radius + arena.tuning().fighter.radius,
            seconds_left: it.range_left / stats.speed,
        }
    })
}

fn cost(Outlook { arena, me, foe, skill }: Outlook, velocity: Vec2, threats: &[Threat]) -> f32 {
    let (body, then) = (arena.tuning().fighter, me.position + velocity * HORIZON);
    let (margin, room) = (arena.ground_radius - then.length(), arena.tuning().ground.radius);
    let exposure = (1.0 - margin / arena.ground_radius.clamp(body.radius, room)).clamp(0.0, 1.0);
    let mut cost = LAVA * (body.radius - margin).max(0.0) + EDGE * exposure * exposure * me.frailty(&body);
    cost += HIT * threats.iter().map(|threat| threat.danger(velocity, 2.0 * HORIZON)).sum::<f32>();
    for zone in
        arena.zones_near(me.position, body.speed * HORIZON + body.radius).filter(|zone| zone.team != me.team)
    {
        let stats = zone.stats(arena);
        if stats.time - zone.seconds_left >= skill.reaction {
            let depth = 1.0 - then.distance(zone.center) / (stats.radius + 2.0 * body.radius);
            cost += HIT * depth.max(0.0) * if zone.spell == Spell::Meteor { 2.0 } else { 0.5 };
        }
    }
    let halfway = me.position.lerp(then, 0.3);
    cost += PILLAR * arena.pillars_near(halfway, body.radius * 0.8).count() as f32;
    // With nobody in sight it makes for the middle, where the rest must come.
    cost + DISTANCE * foe.map_or(then.length(), |foe| (then.distance(foe.position) - DUELLING_DISTANCE).abs())
}
