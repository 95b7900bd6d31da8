//! Where Warlock's bot walks: off the lava, away from spells, and within range of its foe.

use std::f32::consts::TAU;

use parlor_engine::{Rng, Vec2, vec2};

use super::situation::{Situation, Threat, is_behind_portal, threats};
use crate::rules::Action;
use crate::rules::physics::rotated;
use crate::rules::warlock::{ArenaKind, Movement, Spell, Warlock};

const DIRECTIONS: u8 = 12;
/// How far ahead a direction is judged.
const LOOKAHEAD_SECONDS: f32 = 0.6;
/// How far from its foe the bot tries to stay, in field heights.
const PREFERRED_DISTANCE: f32 = 0.28;
/// On a ring it keeps closer, so that there is room for both between two portals.
const RING_DISTANCE: f32 = 0.16;

// The weights of a direction's cost. The cheapest direction wins.
const LAVA_COST: f32 = 30.0;
const EDGE_COST: f32 = 1.6;
const HIT_COST: f32 = 5.0;
const DISTANCE_COST: f32 = 2.0;
const PILLAR_COST: f32 = 0.6;
const PORTAL_COST: f32 = 0.8;
const COVER_COST: f32 = 0.6;
const GAP_COST: f32 = 1.5;
const WEAR_COST: f32 = 0.2;
const TURN_COST: f32 = 0.25;
const MAX_RANDOM_COST: f32 = 0.3;

pub(super) fn choose(situation: Situation, rng: &mut Rng) -> Option<Action> {
    let Situation { arena, me, skill, .. } = situation;
    if !skill.is_tactical {
        return wander(situation, rng).map(Action::Walk);
    }
    let current = if let Movement::Steering(direction) = me.movement { direction } else { Vec2::ZERO };
    let threats = Vec::from_iter(threats(situation));
    let footing = arena.footing();
    let (drift, grip) = footing.drift_and_grip(me, LOOKAHEAD_SECONDS);
    let directions =
        (0..DIRECTIONS).map(|index| Vec2::from_angle(f32::from(index) / f32::from(DIRECTIONS) * TAU));
    let is_change =
        |direction: Vec2| direction.distance(current) > 0.01 || matches!(me.movement, Movement::Walking(_));
    let costs = directions.chain([Vec2::ZERO]).map(|direction| {
        let bias = f32::from(is_change(direction)) * TURN_COST + rng.float(0.0..MAX_RANDOM_COST);
        let step = direction * (footing.speed * LOOKAHEAD_SECONDS);
        (cost(situation, step, drift + step * grip, &threats) + bias, direction)
    });
    let (_, best) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
    is_change(best).then_some(Action::Steer(best))
}

/// A new place to walk to, if it needs one.
fn wander(Situation { arena, me, .. }: Situation, rng: &mut Rng) -> Option<Vec2> {
    if me.movement != Movement::Standing && !arena.is_lava(me.position) {
        return None;
    }
    let base_radius = arena.tuning().ground.radius;
    let reach = arena.max_margin().min(base_radius);
    let center = match arena.kind() {
        ArenaKind::Ring => rotated(arena.refuge(me.position), rng.float(-0.25..0.25) / arena.safest_radius()),
        _ => Vec2::ZERO.move_toward(me.position, (arena.ground_radius - base_radius).max(0.0)),
    };
    let target = center + rng.direction() * (reach * rng.float(0.1..0.85));
    Some(if arena.is_lava(target) { arena.refuge(target) } else { target })
}

/// What it costs to cross tiles that are worn, or will be gone by then.
fn tiles_cost(arena: &Warlock, from: Vec2, to: Vec2) -> f32 {
    let cost_at = |share: f32| {
        let tile = arena.tile_state(arena.tile_at(from.lerp(to, share)));
        let is_gone = tile.seconds_left < (share + 0.6) * LOOKAHEAD_SECONDS;
        GAP_COST * f32::from(is_gone) + WEAR_COST * tile.wear
    };
    cost_at(0.25) + cost_at(0.6) + cost_at(1.0)
}

/// What it costs to make a `step`, which with any sliding comes to `travel`.
fn cost(Situation { arena, me, foe, skill }: Situation, step: Vec2, travel: Vec2, threats: &[Threat]) -> f32 {
    let body = arena.tuning().fighter;
    let footing = arena.footing();
    let velocity = travel / LOOKAHEAD_SECONDS;
    // On ice, what counts is where it could come to rest.
    let mut ahead = if footing.is_ice { footing.rest(me) + step } else { me.position + travel };
    let next_step = me.position + travel * 0.3;
    let mut cost = 0.0;
    if let Some(portals) = arena.portals() {
        let exit_after = |share: f32| Some((share, portals.exit(me.position, me.position + travel * share)?));
        if let Some((share, exit)) = [0.2, 0.6, 1.0].into_iter().find_map(exit_after) {
            ahead = exit + travel * (1.0 - share);
            cost += PORTAL_COST;
        }
        // A portal swallows shots, so without this two bots would wait on either side of one. Against Lightning,
        // which cannot be dodged, that cover is worth keeping.
        if let Some(foe) = foe
            && is_behind_portal(arena, ahead, foe.position)
        {
            cost += if foe.level(Spell::Lightning) > 0 { -COVER_COST } else { COVER_COST };
        }
    }
    let margin = arena.margin(ahead);
    let base_radius = arena.tuning().ground.radius;
    let exposure = (1.0 - margin / arena.max_margin().clamp(body.radius, base_radius)).clamp(0.0, 1.0);
    cost += LAVA_COST * (body.radius - margin).max(0.0)
        + EDGE_COST * exposure * exposure * me.knockback_factor(&body);
    if arena.kind() == ArenaKind::Tiles {
        cost += tiles_cost(arena, me.position, ahead);
    }
    cost +=
        HIT_COST * threats.iter().map(|threat| threat.danger(velocity, 2.0 * LOOKAHEAD_SECONDS)).sum::<f32>();
    for zone in arena
        .zones_near(me.position, footing.speed * LOOKAHEAD_SECONDS + body.radius)
        .filter(|zone| zone.team != me.team)
    {
        let stats = zone.stats(arena.tuning());
        if stats.time - zone.seconds_left >= skill.reaction {
            let depth = 1.0 - ahead.distance(zone.center) / (stats.radius + 2.0 * body.radius);
            cost += HIT_COST
                * depth.max(0.0)
                * if zone.spell == Spell::Meteor && !zone.is_crater { 2.0 } else { 0.5 };
        }
    }
    cost += PILLAR_COST * arena.colliders().pillars_near(next_step, body.radius * 0.8).count() as f32;
    // With nobody in sight it heads for the middle, where the rest must come.
    let (goal, distance) = match foe {
        Some(foe) if arena.kind() == ArenaKind::Ring => (foe.position, RING_DISTANCE),
        Some(foe) => (foe.position, PREFERRED_DISTANCE),
        None => (arena.refuge(Vec2::ZERO), 0.0),
    };
    cost + DISTANCE_COST * (walking_distance(arena, ahead, goal) - distance).abs()
}

/// On a ring it is the way round, so that a bot does not stop at the brink of the hole.
fn walking_distance(arena: &Warlock, from: Vec2, to: Vec2) -> f32 {
    if arena.kind() != ArenaKind::Ring {
        return from.distance(to);
    }
    let round = libm::atan2f(from.dot(to.perpendicular()), from.dot(to)) * arena.safest_radius();
    vec2(round, from.length() - to.length()).length()
}
