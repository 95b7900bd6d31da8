//! Whether a state that was read is one that the rules and the view can go on from.

use parlor_engine::{Seat, Vec2};

use super::{Fighter, MAX_LEVELS, Movement, Phase, Spell, Warlock};
use crate::rules::Setup;
use crate::rules::bounds::{EVERYWHERE, are_amounts, are_counts, are_points};

pub(super) fn is_level(level: u8) -> bool {
    (1..=MAX_LEVELS).contains(&level)
}

impl Warlock {
    pub(in crate::rules) fn is_sound(&self) -> bool {
        let config = &self.config;
        let is_seat = |seat: Seat| seat.0 < config.fighters;
        let is_team = |team| self.fighters.iter().any(|fighter| fighter.team == team);
        Setup::Warlock((**config).clone()).check().is_ok()
            && self.fighters.len() == usize::from(config.fighters)
            && (1..=config.rounds).contains(&self.round)
            && !matches!(self.phase, Phase::Aftermath(Some(team)) if !is_team(team))
            && are_amounts([self.seconds])
            && self.seconds >= 0.0
            && (self.hole_radius()..=self.full_radius()).contains(&self.ground_radius)
            && self.worn_tiles.is_sound()
            && self
                .fighters
                .iter()
                .zip((0..).map(Seat))
                .all(|(fighter, seat)| self.is_fighter_at(seat, fighter))
            && self.pillars.iter().all(|&pillar| are_points([pillar]))
            && self.projectiles().all(|projectile| projectile.is_sound(is_seat) && is_team(projectile.team))
            && self.zones().all(|zone| zone.is_sound(is_seat) && is_team(zone.team))
            && self.spells.shared.is_sound()
            && self.grids.fighters.near(Vec2::ZERO, EVERYWHERE).all(is_seat)
    }

    fn is_fighter_at(&self, seat: Seat, fighter: &Fighter) -> bool {
        let is_movement = match fighter.movement {
            Movement::Standing => true,
            Movement::Walking(vector) | Movement::Steering(vector) => are_points([vector]),
        };
        fighter.seat == seat
            && fighter.team == self.config.team(seat.0)
            && is_movement
            && are_points([fighter.position, fighter.previous, fighter.knockback])
            && are_amounts([fighter.health, fighter.shield, fighter.stun, fighter.echo])
            && fighter.health <= self.tuning().fighter.health
            && (0.0..f32::INFINITY).contains(&fighter.damage_dealt)
            && are_counts([fighter.gold, fighter.points, fighter.knockouts, fighter.rounds_won])
            && fighter.last_foe.is_none_or(|foe| foe.0 < self.config.fighters)
            && are_purchases_owned(fighter)
            && fighter.slots[0].is_some_and(|slot| slot.spell == Spell::Fireball)
            && fighter.slots.iter().flatten().all(|slot| is_level(slot.level) && are_amounts([slot.cooldown]))
    }
}

/// Whether every purchase can be undone, with Fireball left over.
fn are_purchases_owned(fighter: &Fighter) -> bool {
    Spell::ALL.into_iter().all(|spell| {
        let bought = fighter.purchases.iter().filter(|bought| **bought == spell).count();
        bought + usize::from(spell == Spell::Fireball) <= fighter.level(spell).into()
    })
}
