//! What happens at the moment of casting.

use parlor_engine::{Seat, Vec2};

use super::context::{Explosion, Impact, TickContext};
use super::{Obstacle, Perk, Phase, Projectile, Ray, Spell, Stats, Warlock, WarlockEvent, Zone};
use crate::rules::{Event, Refusal};

const SHOCKWAVE_RADIUS: f32 = 0.11;
/// So that one press is not taken for both jumps.
const ECHO_DELAY_SECONDS: f32 = 0.2;
/// How far lightning leaps from one foe to the next.
const CHAIN_RANGE: f32 = 0.3;
/// How far to each side the lesser fireballs and the twin bolts set off, in radians.
const FORK_ANGLE: f32 = 0.3;
const TWINS_ANGLE: f32 = 0.55;

impl Warlock {
    pub(super) fn cast(
        &mut self,
        seat: Seat,
        spell: Spell,
        aim: Vec2,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let is_fighting = self.phase == Phase::Fight;
        let (spells, mut tick) = self.split(events);
        let caster = &mut tick.fighters[seat.index()];
        let slot = caster.slot_mut(spell).ok_or(Refusal::NotOwned)?;
        if !is_fighting {
            return Err(Refusal::TooEarly);
        } else if slot.cooldown > 0.0 {
            return Err(Refusal::CoolingDown);
        }
        let stats = tick.tuning.spell(spell, slot.level);
        slot.cooldown = stats.cooldown;
        let from = caster.position;
        let to = from.move_toward(aim, stats.range);
        match spell {
            Spell::Blink => blink(seat, to, stats, &mut tick),
            Spell::Shield => caster.shield = stats.time,
            Spell::Lightning => {
                cast_lightning(seat, aim, stats, &mut tick);
                return Ok(());
            }
            Spell::Meteor | Spell::Well => {
                spells.spawn(Zone::new(spell, caster, to));
            }
            Spell::Fireball | Spell::Homing | Spell::Boomerang | Spell::Swap => {
                let projectile = Projectile::new(spell, caster, to);
                let pair = match spell {
                    Spell::Fireball => stats.perk(Perk::Fork).map(|force| (force, FORK_ANGLE)),
                    Spell::Homing => stats.perk(Perk::Twins).map(|force| (force, TWINS_ANGLE)),
                    _ => None,
                };
                if let Some((force, angle)) = pair {
                    spells.spawn(projectile.lesser(force, -angle));
                    spells.spawn(projectile.lesser(force, angle));
                }
                if pair.is_none() || spell == Spell::Fireball {
                    spells.spawn(projectile);
                }
            }
        }
        WarlockEvent::Cast { seat, spell, from, to }.emit(tick.events);
        // Started now, the spell acts in the coming tick and not the one after.
        spells.flush_with(tick);
        Ok(())
    }
}

fn blink(seat: Seat, to: Vec2, stats: Stats, tick: &mut TickContext) {
    let caster = &mut tick.fighters[seat.index()];
    caster.jump_to(to);
    caster.knockback = Vec2::ZERO;
    caster.echo = stats.perk(Perk::Echo).filter(|_| caster.echo <= 0.0).unwrap_or(0.0);
    if caster.echo > 0.0
        && let Some(slot) = caster.slot_mut(Spell::Blink)
    {
        slot.cooldown = ECHO_DELAY_SECONDS;
    }
    if let Some(knock) = stats.perk(Perk::Shockwave) {
        let perk = Perk::Shockwave;
        tick.explode(
            Explosion { by: seat, perk, center: to, radius: SHOCKWAVE_RADIUS, damage: 0.0, knock },
            None,
        );
    }
}

fn cast_lightning(seat: Seat, aim: Vec2, stats: Stats, tick: &mut TickContext) {
    let spell = Spell::Lightning;
    let caster = &tick.fighters[seat.index()];
    let from = caster.position;
    let direction = (aim - from).direction().unwrap_or(Vec2::X);
    let team = caster.team;
    let ray = Ray { from, direction, length: stats.range, radius: stats.radius };
    let trace = |ray: Ray, tick: &TickContext| {
        let first = tick.colliders().first_obstacle(team, ray, None);
        (first, first.map_or(ray.length, |(distance, _)| distance))
    };
    let (mut first, length) = trace(ray, tick);
    let portal = tick.portals.and_then(|portals| portals.first_on(from, direction, length));
    let mut to = from + direction * portal.map_or(length, |(distance, _)| distance);
    WarlockEvent::Cast { seat, spell, from, to }.emit(tick.events);
    if let Some((distance, entry)) = portal {
        let exit = -entry;
        let (beyond, length) = trace(Ray { from: exit, length: stats.range - distance, ..ray }, tick);
        first = beyond;
        to = exit + direction * length;
        WarlockEvent::Teleported { seat: None, exit }.emit(tick.events);
        WarlockEvent::Arced { seat, from: exit, to }.emit(tick.events);
    }
    let impact = Impact { by: seat, spell, damage: stats.damage, knockback: direction * stats.knock };
    match first {
        Some((_, Obstacle::Foe(victim))) => {
            strike(victim, impact, stats, tick);
            chain(victim, impact, stats, tick);
        }
        Some((_, Obstacle::Shield(by))) => {
            WarlockEvent::Reflected { seat: by, at: to }.emit(tick.events);
            tick.hit(seat, Impact { by, knockback: -impact.knockback, ..impact });
        }
        Some((_, Obstacle::Pillar(_))) | None => {}
    }
}

fn strike(victim: Seat, impact: Impact, stats: Stats, tick: &mut TickContext) {
    tick.hit(victim, impact);
    if let Some(seconds) = stats.perk(Perk::Stun) {
        tick.fighters[victim.index()].stun = seconds;
    }
}

/// Leaps from the foe that was struck to the nearest other who has no shield up.
fn chain(struck: Seat, Impact { by, spell, .. }: Impact, stats: Stats, tick: &mut TickContext) {
    let Some(force) = stats.perk(Perk::Chain) else { return };
    let from = tick.fighters[struck.index()].position;
    let foes = tick.colliders().foes_near(tick.fighters[by.index()].team, from, CHAIN_RANGE);
    let next = foes
        .filter(|foe| foe.seat != struck && foe.shield <= 0.0)
        .map(|foe| (foe.seat, foe.position))
        .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
    if let Some((victim, to)) = next {
        WarlockEvent::Arced { seat: by, from, to }.emit(tick.events);
        let knockback = (to - from).direction().unwrap_or(Vec2::X) * (stats.knock * force);
        strike(victim, Impact { by, spell, damage: stats.damage * force, knockback }, stats, tick);
    }
}
