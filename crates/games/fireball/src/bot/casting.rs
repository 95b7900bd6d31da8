//! Which spell Warlock's bot casts, and where.

use std::f32::consts::TAU;

use parlor_engine::{Rng, Vec2};

use super::situation::{Situation, is_behind_portal, threats};
use crate::rules::Action;
use crate::rules::physics::rotated;
use crate::rules::warlock::{ArenaKind, Fighter, Obstacle, Perk, Ray, Slot, Spell, Stats};

/// The bot shields or blinks against what would hit it within this time.
const DEFENCE_SECONDS: f32 = 0.3;
/// How far from any projectile it wants to land after a blink, in field heights.
const CLEARANCE: f32 = 0.08;
/// It casts less often at first, so that a round does not open with every spell at once.
const WARM_UP_SECONDS: f32 = 4.0;

/// The latest spell that it bought comes first, since Fireball is soon ready again.
pub(super) fn choose(situation: Situation, rng: &mut Rng) -> Option<Action> {
    let Situation { arena, me, skill, .. } = situation;
    let warm_up = (arena.seconds / WARM_UP_SECONDS).min(1.0);
    if !rng.chance(skill.cast_chance * warm_up * warm_up) {
        return None;
    }
    let mut ready = me.slots.into_iter().rev().flatten().filter(|slot| slot.cooldown <= 0.0);
    let (spell, aim) = ready.find_map(|Slot { spell, level, .. }| {
        Some((spell, aim(situation, spell, arena.tuning().spell(spell, level), rng)?))
    })?;
    let aim = me.position + rotated(aim - me.position, rng.float(-skill.aim_error..skill.aim_error));
    Some(if spell == Spell::Fireball { Action::Cast(aim) } else { Action::Spell(spell, aim) })
}

/// Where to cast a spell, if it is worth casting now.
fn aim(situation: Situation, spell: Spell, stats: Stats, rng: &mut Rng) -> Option<Vec2> {
    let Situation { arena, me, foe, skill } = situation;
    let body = arena.tuning().fighter;
    let footing = arena.footing();
    let lava_depth = |fighter: &Fighter| {
        let landing = footing.rest(fighter);
        let depth = -arena.margin(landing);
        if arena.is_lava(landing) { depth.max(body.radius) } else { depth }
    };
    let is_about_to_be_hit =
        || threats(situation).any(|threat| threat.danger(Vec2::ZERO, DEFENCE_SECONDS) >= 1.0);
    match spell {
        Spell::Shield => {
            let needs_sanctuary = stats.perk(Perk::Sanctuary).is_some() && arena.is_lava(me.position);
            return (needs_sanctuary || is_about_to_be_hit()).then_some(me.position);
        }
        Spell::Blink if arena.max_margin() <= body.radius => return None,
        Spell::Blink if lava_depth(me) > 0.0 => return Some(arena.refuge(me.position)),
        Spell::Blink => {
            return (is_about_to_be_hit() || is_in_a_zone(situation))
                .then(|| safest_point(situation, stats.range));
        }
        _ => {}
    }
    let foe = foe?;
    // A foe may turn, so the bot leads by a random part of the predicted movement.
    let lead = skill.lead * rng.float(0.55..1.05);
    let ahead = |seconds: f32| foe.position.lerp(footing.position_in(foe, seconds), lead);
    let flight_seconds = |to: Vec2| me.position.distance(to) / stats.speed;
    let inward = |at: Vec2, distance: f32| at.move_toward(arena.refuge(at), distance);
    let target = match spell {
        Spell::Lightning => foe.position,
        Spell::Homing => ahead(0.3),
        // On a ring the foe is already near the middle of the ground, so the meteor lands beyond it.
        Spell::Meteor if arena.kind() == ArenaKind::Ring => {
            let at = ahead(stats.time * 0.6);
            at + (arena.refuge(at) - at).direction().unwrap_or_default() * (stats.radius * 0.4 * skill.lead)
        }
        // A meteor lands nearer the middle than the foe, and a well further out: both move them toward the lava.
        Spell::Meteor => inward(ahead(stats.time * 0.6), stats.radius * 0.2 * skill.lead),
        Spell::Well => inward(ahead(0.3), -stats.radius * 0.6 * skill.lead),
        Spell::Swap if lava_depth(me) < (lava_depth(foe) + 3.0 * body.radius).max(-3.0 * body.radius) => {
            return None;
        }
        _ => ahead(flight_seconds(ahead(flight_seconds(foe.position)))),
    };
    let distance = me.position.distance(target);
    let is_blocked = || {
        let direction = (target - me.position).direction().unwrap_or(Vec2::X);
        let ray = Ray { from: me.position, direction, length: distance, radius: stats.radius };
        let first = arena.colliders().first_obstacle(me.team, ray, None);
        is_behind_portal(arena, me.position, target)
            || matches!(first, Some((_, Obstacle::Pillar(_) | Obstacle::Shield(_))))
    };
    let needs_line_of_fire =
        skill.is_tactical && !matches!(spell, Spell::Meteor | Spell::Well | Spell::Boomerang);
    (distance <= stats.range && !(needs_line_of_fire && is_blocked())).then_some(target)
}

fn is_in_a_zone(Situation { arena, me, skill, .. }: Situation) -> bool {
    let mut zones = arena.zones_near(me.position, 0.0);
    zones.any(|zone| {
        zone.team != me.team
            && !zone.is_crater
            && zone.stats(arena.tuning()).time - zone.seconds_left >= skill.reaction
    })
}

/// The safest of a few points within a jump: well inside the ground, and clear of zones and projectiles.
fn safest_point(Situation { arena, me, .. }: Situation, range: f32) -> Vec2 {
    let risk = |at: Vec2| {
        let hazards =
            arena.zones_near(at, CLEARANCE / 2.0).count() + arena.projectiles_near(at, CLEARANCE).count();
        -arena.margin(at) / arena.max_margin() + hazards as f32 + f32::from(arena.is_lava(at))
    };
    let spoke = |index: u8| Vec2::from_angle(f32::from(index) / 8.0 * TAU);
    let points = [0.4, 0.8]
        .into_iter()
        .flat_map(|share| (0..8).map(move |index| me.position + spoke(index) * (range * share)));
    points.min_by(|a, b| risk(*a).total_cmp(&risk(*b))).unwrap_or(me.position)
}
