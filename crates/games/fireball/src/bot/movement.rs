//! Where Warlock's bot walks: off the lava, away from spells, and within range of its foe.

use std::f32::consts::TAU;

use parlor_engine::{Rng, Vec2};

use super::situation::{Situation, Threat, threats};
use crate::rules::Action;
use crate::rules::physics::slide;
use crate::rules::warlock::{Movement, Spell};

const DIRECTIONS: u8 = 12;
/// How far ahead a direction is judged.
const LOOKAHEAD_SECONDS: f32 = 0.6;
/// How far from its foe the bot tries to stay, in field heights.
const PREFERRED_DISTANCE: f32 = 0.28;

// The weights of a direction's cost. The cheapest direction wins.
const LAVA_COST: f32 = 30.0;
const EDGE_COST: f32 = 1.6;
const HIT_COST: f32 = 5.0;
const DISTANCE_COST: f32 = 2.0;
const PILLAR_COST: f32 = 0.6;
const TURN_COST: f32 = 0.25;
const MAX_RANDOM_COST: f32 = 0.3;

pub(super) fn choose(situation: Situation, rng: &mut Rng) -> Option<Action> {
    let Situation { arena, me, skill, .. } = situation;
    if !skill.is_tactical {
        let needs_target = me.movement == Movement::Standing || arena.is_lava(me.position);
        let center = Vec2::ZERO
            .move_toward(me.position, (arena.ground_radius - arena.tuning().ground.radius).max(0.0));
        let reach = arena.ground_radius.min(arena.tuning().ground.radius);
        return needs_target.then(|| Action::Walk(center + rng.direction() * (reach * rng.float(0.1..0.85))));
    }
    let current = if let Movement::Steering(direction) = me.movement { direction } else { Vec2::ZERO };
    let threats = Vec::from_iter(threats(situation));
    let drift =
        me.knockback * (slide(arena.tuning().fighter.glide, LOOKAHEAD_SECONDS).distance / LOOKAHEAD_SECONDS);
    let directions =
        (0..DIRECTIONS).map(|index| Vec2::from_angle(f32::from(index) / f32::from(DIRECTIONS) * TAU));
    let is_change =
        |direction: Vec2| direction.distance(current) > 0.01 || matches!(me.movement, Movement::Walking(_));
    let costs = directions.chain([Vec2::ZERO]).map(|direction| {
        let velocity = direction * arena.tuning().fighter.speed + drift;
        let bias = f32::from(is_change(direction)) * TURN_COST + rng.float(0.0..MAX_RANDOM_COST);
        (cost(situation, velocity, &threats) + bias, direction)
    });
    let (_, best) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
    is_change(best).then_some(Action::Steer(best))
}

fn cost(Situation { arena, me, foe, skill }: Situation, velocity: Vec2, threats: &[Threat]) -> f32 {
    let body = arena.tuning().fighter;
    let ahead = me.position + velocity * LOOKAHEAD_SECONDS;
    let margin = arena.ground_radius - ahead.length();
    let base_radius = arena.tuning().ground.radius;
    let exposure = (1.0 - margin / arena.ground_radius.clamp(body.radius, base_radius)).clamp(0.0, 1.0);
    let mut cost = LAVA_COST * (body.radius - margin).max(0.0)
        + EDGE_COST * exposure * exposure * me.knockback_factor(&body);
    cost +=
        HIT_COST * threats.iter().map(|threat| threat.danger(velocity, 2.0 * LOOKAHEAD_SECONDS)).sum::<f32>();
    for zone in arena
        .zones_near(me.position, body.speed * LOOKAHEAD_SECONDS + body.radius)
        .filter(|zone| zone.team != me.team)
    {
        let stats = zone.stats(arena.tuning());
        if stats.time - zone.seconds_left >= skill.reaction {
            let depth = 1.0 - ahead.distance(zone.center) / (stats.radius + 2.0 * body.radius);
            cost += HIT_COST * depth.max(0.0) * if zone.spell == Spell::Meteor { 2.0 } else { 0.5 };
        }
    }
    let next_step = me.position.lerp(ahead, 0.3);
    cost += PILLAR_COST * arena.colliders().pillars_near(next_step, body.radius * 0.8).count() as f32;
    // With nobody in sight it heads for the middle, where the rest must come.
    cost + DISTANCE_COST
        * foe.map_or(ahead.length(), |foe| (ahead.distance(foe.position) - PREFERRED_DISTANCE).abs())
}
