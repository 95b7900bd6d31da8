//! What happens at the moment of casting.

use parlor_engine::{Seat, Vec2};

use super::fighter::Blow;
use super::{Fighter, Happening, Phase, Projectile, Spell, Stats, Warlock, Zone};
use crate::rules::{Event, Refusal, distance_to_touch};

/// What a spell runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Foe(Seat),
    Shield(Seat),
    Pillar,
}

impl Warlock {
    pub(super) fn cast(
        &mut self,
        seat: Seat,
        spell: Spell,
        aim: Vec2,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let caster = &mut self.fighters[seat.index()];
        let (from, team) = (caster.position, caster.team);
        let slot = caster.slot_mut(spell).ok_or(Refusal::NotOwned)?;
        if self.phase != Phase::Fight {
            return Err(Refusal::TooEarly);
        } else if slot.cooldown > 0.0 {
            return Err(Refusal::CoolingDown);
        }
        let (level, stats) = (slot.level, self.terms.tuning.spell(spell, slot.level));
        slot.cooldown = stats.cooldown;
        let (to, direction) =
            (from.move_toward(aim, stats.range), (aim - from).direction().unwrap_or(Vec2::X));
        match spell {
            Spell::Blink => {
                caster.jump_to(to);
                caster.knock = Vec2::ZERO;
            }
            Spell::Shield => caster.shield = stats.time,
            Spell::Lightning => {
                self.flash(seat, direction, stats, events);
                return Ok(());
            }
            Spell::Meteor | Spell::Well => self.zones.push(Zone {
                spell,
                level,
                owner: seat,
                team,
                center: to,
                seconds_left: stats.time,
            }),
            Spell::Fireball | Spell::Homing | Spell::Boomerang | Spell::Swap => {
                let quarry =
                    (spell == Spell::Homing).then(|| self.nearest_foe(team, to, stats.range)).flatten();
                let caster = &self.fighters[seat.index()];
                self.projectiles.push(Projectile::new(
                    spell,
                    level,
                    caster,
                    to,
                    quarry.map(|foe| foe.seat),
                    stats,
                ));
            }
        }
        Happening::Cast { seat, spell, from, to }.raise(events);
        Ok(())
    }

    fn flash(&mut self, seat: Seat, direction: Vec2, stats: Stats, events: &mut Vec<Event>) {
        let Fighter { position: from, team, .. } = self.fighters[seat.index()];
        let first = self.first_obstacle(team, from, direction, stats.range, stats.radius, None);
        let (spell, to) = (Spell::Lightning, from + direction * first.map_or(stats.range, |first| first.0));
        Happening::Cast { seat, spell, from, to }.raise(events);
        let blow = Blow { by: seat, spell, damage: stats.damage, knock: direction * stats.knock };
        match first {
            Some((_, Obstacle::Foe(victim))) => self.strike(victim, blow, events),
            Some((_, Obstacle::Shield(by))) => {
                Happening::Reflected { seat: by, at: to }.raise(events);
                self.strike(seat, Blow { by, knock: -blow.knock, ..blow }, events);
            }
            Some((_, Obstacle::Pillar)) | None => {}
        }
    }

    /// What a spell of `team` with this `radius` first touches on a straight way, and after what distance.
    pub(crate) fn first_obstacle(
        &self,
        team: u16,
        from: Vec2,
        direction: Vec2,
        length: f32,
        radius: f32,
        spared: Option<Seat>,
    ) -> Option<(f32, Obstacle)> {
        let (tuning, middle) = (self.tuning(), from + direction * (length / 2.0));
        let (body, shield) = (tuning.fighter.radius, tuning.spell(Spell::Shield, 1).radius);
        let foes = self.foes_near(team, middle, length / 2.0 + radius + shield);
        let foes = foes.filter(|foe| Some(foe.seat) != spared).map(|foe| match foe.shield > 0.0 {
            true => (foe.position, shield.max(body), Obstacle::Shield(foe.seat)),
            false => (foe.position, body, Obstacle::Foe(foe.seat)),
        });
        let pillars = self.pillars_near(middle, length / 2.0 + radius);
        let obstacles = foes.chain(pillars.map(|at| (at, tuning.ground.pillar_radius, Obstacle::Pillar)));
        let touches = obstacles.filter_map(|(center, size, obstacle)| {
            Some((
                distance_to_touch(direction, center - from, size + radius).filter(|way| *way <= length)?,
                obstacle,
            ))
        });
        touches.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
