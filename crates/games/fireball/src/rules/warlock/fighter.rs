//! A fighter: their spells, score and motion.

use parlor_engine::{Seat, StateHasher, Vec2};
use serde::{Deserialize, Serialize};

use super::tuning::FighterTuning;
use super::{Perk, Spell, Tuning};
use crate::rules::Refusal;
use crate::rules::setup::is_default;

/// Fireball and four more.
pub(crate) const SLOTS: usize = 5;
pub(crate) const MAX_LEVELS: u8 = 3;

/// Where a fighter is trying to walk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Movement {
    Standing,
    /// To this point.
    Walking(Vec2),
    /// Along this unit vector.
    Steering(Vec2),
}

/// A spell that a fighter owns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub(crate) spell: Spell,
    pub(crate) level: u8,
    /// Seconds until it can be cast.
    pub(crate) cooldown: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub(crate) seat: Seat,
    pub(crate) team: u16,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) movement: Movement,
    /// A velocity, which adds to that of walking.
    pub(crate) knockback: Vec2,
    pub(crate) health: f32,
    /// For how many more seconds the shield is up.
    pub(crate) shield: f32,
    /// For how many more seconds they cannot walk.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stun: f32,
    /// For how many more seconds they may blink again, before its full cooldown begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) echo: f32,
    /// Who gets the knockout, even if the lava does the rest.
    pub(super) last_foe: Option<Seat>,
    /// In the order of buying.
    pub(crate) slots: [Option<Slot>; SLOTS],
    pub(crate) gold: u32,
    /// What they have bought on this visit to the shop, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) purchases: Vec<Spell>,
    /// Whether they have left the shop.
    pub(crate) is_ready: bool,
    pub(crate) points: u32,
    pub(crate) knockouts: u32,
    pub(crate) rounds_won: u32,
    pub(crate) damage_dealt: f32,
}

impl Fighter {
    pub(super) fn new(seat: Seat, team: u16, gold: u32) -> Self {
        let mut slots = [None; SLOTS];
        slots[0] = Some(Slot { spell: Spell::Fireball, level: 1, cooldown: 0.0 });
        Self {
            seat,
            team,
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            movement: Movement::Standing,
            knockback: Vec2::ZERO,
            health: 0.0,
            shield: 0.0,
            stun: 0.0,
            echo: 0.0,
            last_foe: None,
            slots,
            gold,
            purchases: Vec::new(),
            is_ready: false,
            points: 0,
            knockouts: 0,
            rounds_won: 0,
            damage_dealt: 0.0,
        }
    }

    pub(super) fn revive(&mut self, position: Vec2, health: f32) {
        self.jump_to(position);
        self.movement = Movement::Standing;
        self.knockback = Vec2::ZERO;
        self.health = health;
        self.shield = 0.0;
        self.stun = 0.0;
        self.echo = 0.0;
        self.last_foe = None;
        self.is_ready = false;
        for slot in self.slots.iter_mut().flatten() {
            slot.cooldown = 0.0;
        }
    }

    pub(super) fn jump_to(&mut self, position: Vec2) {
        self.previous = position;
        self.position = position;
        if let Movement::Walking(_) = self.movement {
            self.movement = Movement::Standing;
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn slot(&self, spell: Spell) -> Option<Slot> {
        self.slots.into_iter().flatten().find(|slot| slot.spell == spell)
    }

    pub(super) fn slot_mut(&mut self, spell: Spell) -> Option<&mut Slot> {
        self.slots.iter_mut().flatten().find(|slot| slot.spell == spell)
    }

    /// 0 for a spell that they do not own.
    pub(crate) fn level(&self, spell: Spell) -> u8 {
        self.slot(spell).map_or(0, |slot| slot.level)
    }

    /// What the spell or its next upgrade costs, or why it cannot be bought at any price.
    pub(crate) fn price(&self, spell: Spell, tuning: &Tuning) -> Result<u32, Refusal> {
        match self.level(spell) {
            0 if self.slots.iter().all(Option::is_some) => Err(Refusal::NoFreeSlot),
            0 => Ok(tuning.spell(spell, 1).price.into()),
            MAX_LEVELS.. => Err(Refusal::MaxLevel),
            _ => Ok(tuning.spell(spell, 1).upgrade.into()),
        }
    }

    pub(crate) fn can_afford(&self, spell: Spell, tuning: &Tuning) -> bool {
        self.price(spell, tuning).is_ok_and(|price| price <= self.gold)
    }

    pub(super) fn buy(&mut self, spell: Spell, tuning: &Tuning) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(self.price(spell, tuning)?).ok_or(Refusal::TooExpensive)?;
        if let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none_or(|slot| slot.spell == spell)) {
            slot.get_or_insert(Slot { spell, level: 0, cooldown: 0.0 }).level += 1;
        }
        self.purchases.push(spell);
        Ok(())
    }

    /// Takes the latest purchase back at its full price, and tells which spell it was.
    pub(super) fn undo_purchase(&mut self, tuning: &Tuning) -> Result<Spell, Refusal> {
        let spell = self.purchases.pop().ok_or(Refusal::NothingToUndo)?;
        for slot in &mut self.slots {
            if let Some(owned) = slot.filter(|slot| slot.spell == spell) {
                *slot = (owned.level > 1).then_some(Slot { level: owned.level - 1, ..owned });
            }
        }
        self.gold += self.price(spell, tuning).unwrap_or(0);
        Ok(spell)
    }

    /// What knockback is multiplied by: 1 at full health, and more with damage.
    pub(crate) fn knockback_factor(&self, body: &FighterTuning) -> f32 {
        1.0 + (body.health - self.health) * body.frailty
    }

    pub(crate) fn is_in_sanctuary(&self, tuning: &Tuning) -> bool {
        self.shield > 0.0 && self.perk(Perk::Sanctuary, tuning).is_some()
    }

    /// The strength of a perk, if they have it.
    pub(crate) fn perk(&self, perk: Perk, tuning: &Tuning) -> Option<f32> {
        tuning.spell(perk.spell(), self.level(perk.spell())).perk(perk)
    }

    pub(super) fn count_down(&mut self, dt: f32, tuning: &Tuning) {
        let had_echo = self.echo > 0.0;
        let cooldowns = self.slots.iter_mut().flatten().map(|slot| &mut slot.cooldown);
        for seconds in cooldowns.chain([&mut self.shield, &mut self.stun, &mut self.echo]) {
            *seconds = (*seconds - dt).max(0.0);
        }
        if had_echo
            && self.echo <= 0.0
            && let Some(slot) = self.slot_mut(Spell::Blink)
        {
            // A second jump that was not used costs nothing.
            let stats = tuning.spell(Spell::Blink, slot.level);
            slot.cooldown = (stats.cooldown - stats.perk(Perk::Echo).unwrap_or(0.0)).max(0.0);
        }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        match self.movement {
            Movement::Standing => hasher.int(0),
            Movement::Walking(target) => hasher.int(1).point(target),
            Movement::Steering(direction) => hasher.int(2).point(direction),
        };
        hasher.point(self.position).point(self.knockback).float(self.health).float(self.shield);
        hasher.int(self.last_foe.map_or(u16::MAX, |seat| seat.0)).int(self.gold).int(self.is_ready);
        hasher.int(self.points).int(self.knockouts).int(self.rounds_won).float(self.damage_dealt);
        if self.stun > 0.0 || self.echo > 0.0 {
            hasher.float(self.stun).float(self.echo);
        }
        for slot in self.slots {
            match slot {
                Some(slot) => hasher.int(slot.spell as u8).int(slot.level).float(slot.cooldown),
                None => hasher.int(u8::MAX),
            };
        }
    }
}
