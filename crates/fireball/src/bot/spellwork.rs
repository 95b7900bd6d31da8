//! Which spell Warlock's bot casts, and where.

use std::f32::consts::TAU;

use parlor_engine::{Rng, Vec2};

use super::footwork::threats;
use super::warlock::Outlook;
use crate::rules::warlock::{Fighter, Obstacle, Slot, Spell, Stats, turned};
use crate::rules::{Action, slide};

/// It raises its shield against what would hit within this many seconds.
const LAST_MOMENT: f32 = 0.3;
/// A knock has all but ended after this many seconds.
const SETTLING: f32 = 0.8;
/// How far from any projectile it wants to land after a jump, in field heights.
const CLEARANCE: f32 = 0.08;
/// It is slower to cast for this many seconds, so that a round does not open with every spell at once.
const WARMING_UP: f32 = 4.0;

/// The latest spell that it bought comes first, since Fireball is soon ready again.
pub(super) fn choose(outlook: Outlook, rng: &mut Rng) -> Option<Action> {
    let Outlook { arena, me, skill, .. } = outlook;
    let warmth = (arena.seconds / WARMING_UP).min(1.0);
    if !rng.chance(skill.eagerness * warmth * warmth) {
        return None;
    }
    let mut ready = me.slots.into_iter().rev().flatten().filter(|slot| slot.cooldown <= 0.0);
    let (spell, aim) = ready.find_map(|Slot { spell, level, .. }| {
        Some((spell, aim(outlook, spell, arena.tuning().spell(spell, level), rng)?))
    })?;
    let aim = me.position + turned(aim - me.position, rng.float(-skill.tremor..skill.tremor));
    Some(if spell == Spell::Fireball { Action::Cast(aim) } else { Action::Spell(spell, aim) })
}

/// Where to cast a spell, if this is a moment for it.
fn aim(outlook: Outlook, spell: Spell, stats: Stats, rng: &mut Rng) -> Option<Vec2> {
    let Outlook { arena, me, foe, skill } = outlook;
    let body = arena.tuning().fighter;
    let landing = |fighter: &Fighter| fighter.position + fighter.knock * slide(body.glide, SETTLING).0;
    let peril = |fighter: &Fighter| landing(fighter).length() - arena.ground_radius;
    let is_about_to_be_hit = || threats(outlook).any(|threat| threat.danger(Vec2::ZERO, LAST_MOMENT) >= 1.0);
    match spell {
        Spell::Shield => return is_about_to_be_hit().then_some(me.position),
        Spell::Blink if arena.ground_radius <= body.radius => return None,
        Spell::Blink if peril(me) > 0.0 => return Some(Vec2::ZERO),
        Spell::Blink => {
            return (is_about_to_be_hit() || is_in_a_zone(outlook)).then(|| refuge(outlook, stats.range));
        }
        _ => {}
    }
    let foe = foe?;
    // A foe may well turn, so the further ahead a guess is, the less of it is taken.
    let guess = skill.lead * rng.float(0.55..1.05);
    let ahead = |seconds: f32| foe.position.lerp(foe.position_in(seconds, &body), guess);
    let flight = |to: Vec2| me.position.distance(to) / stats.speed;
    let target = match spell {
        Spell::Lightning => foe.position,
        Spell::Homing => ahead(0.3),
        // A little inside the foe, so that it throws them outward; a well, a little outside.
        Spell::Meteor => ahead(stats.time * 0.6).move_toward(Vec2::ZERO, stats.radius * 0.2 * skill.lead),
        Spell::Well => ahead(0.3).move_toward(Vec2::ZERO, -stats.radius * 0.6 * skill.lead),
        Spell::Swap if peril(me) < (peril(foe) + 3.0 * body.radius).max(-3.0 * body.radius) => return None,
        _ => ahead(flight(ahead(flight(foe.position)))),
    };
    let distance = me.position.distance(target);
    let is_blocked = || {
        let direction = (target - me.position).direction().unwrap_or(Vec2::X);
        let first = arena.first_obstacle(me.team, me.position, direction, distance, stats.radius, None);
        matches!(first, Some((_, Obstacle::Pillar | Obstacle::Shield(_))))
    };
    let needs_a_clear_way =
        skill.has_footwork && !matches!(spell, Spell::Meteor | Spell::Well | Spell::Boomerang);
    (distance <= stats.range && !(needs_a_clear_way && is_blocked())).then_some(target)
}

fn is_in_a_zone(Outlook { arena, me, skill, .. }: Outlook) -> bool {
    let mut zones = arena.zones_near(me.position, 0.0);
    zones.any(|zone| zone.team != me.team && zone.stats(arena).time - zone.seconds_left >= skill.reaction)
}

/// The safest of a few points within a jump: well inside the ground, and clear of zones and projectiles.
fn refuge(Outlook { arena, me, .. }: Outlook, range: f32) -> Vec2 {
    let risk = |at: Vec2| {
        let perils =
            arena.zones_near(at, CLEARANCE / 2.0).count() + arena.projectiles_near(at, CLEARANCE).count();
        at.length() / arena.ground_radius + perils as f32 + f32::from(arena.is_lava(at))
    };
    let spoke = |index: u8| Vec2::from_angle(f32::from(index) / 8.0 * TAU);
    let points = [0.4, 0.8]
        .into_iter()
        .flat_map(|share| (0..8).map(move |index| me.position + spoke(index) * (range * share)));
    points.min_by(|a, b| risk(*a).total_cmp(&risk(*b))).unwrap_or(me.position)
}
