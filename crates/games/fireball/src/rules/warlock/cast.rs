//! What happens at the moment of casting.

use parlor_engine::{Seat, Vec2};

use super::context::{Impact, TickContext};
use super::{Obstacle, Phase, Projectile, Ray, Spell, Stats, Warlock, WarlockEvent, Zone};
use crate::rules::{Event, Refusal};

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
            Spell::Blink => {
                caster.jump_to(to);
                caster.knockback = Vec2::ZERO;
            }
            Spell::Shield => caster.shield = stats.time,
            Spell::Lightning => {
                cast_lightning(seat, aim, stats, &mut tick);
                return Ok(());
            }
            Spell::Meteor | Spell::Well => {
                spells.spawn(Zone::new(spell, caster, to));
            }
            Spell::Fireball | Spell::Homing | Spell::Boomerang | Spell::Swap => {
                spells.spawn(Projectile::new(spell, caster, to));
            }
        }
        WarlockEvent::Cast { seat, spell, from, to }.emit(tick.events);
        // Started now, the spell acts in the coming tick and not the one after.
        spells.flush_with(tick);
        Ok(())
    }
}

fn cast_lightning(seat: Seat, aim: Vec2, stats: Stats, tick: &mut TickContext) {
    let spell = Spell::Lightning;
    let caster = &tick.fighters[seat.index()];
    let from = caster.position;
    let direction = (aim - from).direction().unwrap_or(Vec2::X);
    let ray = Ray { from, direction, length: stats.range, radius: stats.radius };
    let first = tick.colliders().first_obstacle(caster.team, ray, None);
    let to = from + direction * first.map_or(stats.range, |(distance, _)| distance);
    WarlockEvent::Cast { seat, spell, from, to }.emit(tick.events);
    let impact = Impact { by: seat, spell, damage: stats.damage, knockback: direction * stats.knock };
    match first {
        Some((_, Obstacle::Foe(victim))) => tick.hit(victim, impact),
        Some((_, Obstacle::Shield(by))) => {
            WarlockEvent::Reflected { seat: by, at: to }.emit(tick.events);
            tick.hit(seat, Impact { by, knockback: -impact.knockback, ..impact });
        }
        Some((_, Obstacle::Pillar)) | None => {}
    }
}
