//! A fighter: what they own, how they move, and what hurts them.

use parlor_engine::{Seat, StateHasher, Vec2};

use super::tuning::Body;
use super::{Happening, POINTS_PER_KNOCKOUT, Phase, Spell, Tuning, Warlock};
use crate::rules::{Event, Refusal, slide};

/// Fireball and four more.
pub(crate) const SLOTS: usize = 5;
pub(crate) const MOST_LEVELS: u8 = 3;
/// A knock slower than this has ended, and none is faster than that. In field heights a second.
const SLOWEST_KNOCK: f32 = 0.004;
const FASTEST_KNOCK: f32 = 3.0;
/// The share of a knock's speed that comes back off a pillar.
const BOUNCE: f32 = 0.6;
/// Nobody gets further than this beyond where the ground first ends.
const LAVA_WIDTH: f32 = 0.45;

/// Where a fighter means to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gait {
    Standing,
    /// To this point.
    Walking(Vec2),
    /// Along this unit vector.
    Steering(Vec2),
}

/// A spell that a fighter owns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot {
    pub(crate) spell: Spell,
    pub(crate) level: u8,
    /// Seconds until it can be cast.
    pub(crate) cooldown: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Fighter {
    pub(crate) seat: Seat,
    pub(crate) team: u16,
    pub(crate) position: Vec2,
    /// A tick ago, for drawing between ticks.
    pub(crate) previous: Vec2,
    pub(crate) gait: Gait,
    /// The velocity of knocks, which adds to that of walking.
    pub(crate) knock: Vec2,
    pub(crate) health: f32,
    /// For how many more seconds the shield is up.
    pub(crate) shield: f32,
    /// Who gets the knockout, even if the lava does the rest.
    pub(super) last_foe: Option<Seat>,
    /// In the order of buying.
    pub(crate) slots: [Option<Slot>; SLOTS],
    pub(crate) gold: u32,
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
            gait: Gait::Standing,
            knock: Vec2::ZERO,
            health: 0.0,
            shield: 0.0,
            last_foe: None,
            slots,
            gold,
            is_ready: false,
            points: 0,
            knockouts: 0,
            rounds_won: 0,
            damage_dealt: 0.0,
        }
    }

    pub(super) fn revive(&mut self, position: Vec2, health: f32) {
        self.jump_to(position);
        (self.gait, self.knock, self.health, self.shield) = (Gait::Standing, Vec2::ZERO, health, 0.0);
        (self.last_foe, self.is_ready) = (None, false);
        self.slots.iter_mut().flatten().for_each(|slot| slot.cooldown = 0.0);
    }

    pub(super) fn jump_to(&mut self, position: Vec2) {
        (self.previous, self.position) = (position, position);
        if let Gait::Walking(_) = self.gait {
            self.gait = Gait::Standing;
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

    /// What the spell or its next upgrade costs, unless no gold would buy it.
    pub(crate) fn price(&self, spell: Spell, tuning: &Tuning) -> Result<u32, Refusal> {
        match self.level(spell) {
            0 if self.slots.iter().all(Option::is_some) => Err(Refusal::NoFreeSlot),
            0 => Ok(tuning.spell(spell, 1).price.into()),
            MOST_LEVELS.. => Err(Refusal::Mastered),
            _ => Ok(tuning.spell(spell, 1).upgrade.into()),
        }
    }

    pub(super) fn buy(&mut self, spell: Spell, tuning: &Tuning) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(self.price(spell, tuning)?).ok_or(Refusal::TooDear)?;
        if let Some(slot) = self.slots.iter_mut().find(|slot| slot.is_none_or(|slot| slot.spell == spell)) {
            slot.get_or_insert(Slot { spell, level: 0, cooldown: 0.0 }).level += 1;
        }
        Ok(())
    }

    /// How many times harder than at full health they are knocked.
    pub(crate) fn frailty(&self, body: &Body) -> f32 {
        1.0 + (body.health - self.health) * body.frailty
    }

    /// Where they will be in `seconds` if nothing interferes.
    pub(crate) fn position_in(&self, seconds: f32, body: &Body) -> Vec2 {
        self.walked(body.speed * seconds) + self.knock * slide(body.glide, seconds).0
    }

    fn walked(&self, distance: f32) -> Vec2 {
        match self.gait {
            Gait::Standing => self.position,
            Gait::Walking(target) => self.position.move_toward(target, distance),
            Gait::Steering(direction) => self.position + direction * distance,
        }
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        match self.gait {
            Gait::Standing => hasher.int(0),
            Gait::Walking(target) => hasher.int(1).point(target),
            Gait::Steering(direction) => hasher.int(2).point(direction),
        };
        hasher.point(self.position).point(self.knock).float(self.health).float(self.shield);
        hasher.int(self.last_foe.map_or(u16::MAX, |seat| seat.0)).int(self.gold).int(self.is_ready);
        hasher.int(self.points).int(self.knockouts).int(self.rounds_won).float(self.damage_dealt);
        for slot in self.slots {
            match slot {
                Some(slot) => hasher.int(slot.spell as u8).int(slot.level).float(slot.cooldown),
                None => hasher.int(u8::MAX),
            };
        }
    }
}

impl Warlock {
    pub(super) fn move_fighters(&mut self, dt: f32) {
        let body = self.tuning().fighter;
        let (distance, kept) = slide(body.glide, dt);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            let walked = fighter.walked(body.speed * dt);
            if fighter.gait == Gait::Walking(walked) {
                fighter.gait = Gait::Standing;
            }
            let knock = Vec2::ZERO.move_toward(fighter.knock, FASTEST_KNOCK);
            (fighter.previous, fighter.position) = (fighter.position, walked + knock * distance);
            fighter.knock = if knock.length() < SLOWEST_KNOCK { Vec2::ZERO } else { knock * kept };
            fighter.shield = (fighter.shield - dt).max(0.0);
            fighter.slots.iter_mut().flatten().for_each(|slot| slot.cooldown = (slot.cooldown - dt).max(0.0));
        }
        self.index_fighters();
        self.jostle();
        self.index_fighters();
    }

    pub(super) fn index_fighters(&mut self) {
        let radius = self.tuning().fighter.radius;
        let living = self.fighters.iter().filter(|fighter| fighter.is_alive());
        self.nearby.fighters.rebuild(living.map(|fighter| (fighter.position, radius, fighter.seat)));
    }

    /// Parts fighters from each other and from pillars.
    fn jostle(&mut self) {
        let (radius, pillar_radius) = (self.tuning().fighter.radius, self.tuning().ground.pillar_radius);
        let limit = self.full_radius() + LAVA_WIDTH;
        for index in 0..self.fighters.len() {
            let Some(&Fighter { seat, mut position, mut knock, .. }) = self.living(Seat(index as u16)) else {
                continue;
            };
            for other in self.nearby.fighters.near(position, radius).filter(|other| *other > seat) {
                let other = &mut self.fighters[other.index()];
                let away = (position - other.position).direction().unwrap_or(Vec2::X);
                let shove = away * (radius - position.distance(other.position) / 2.0).max(0.0);
                (position, other.position) = (position + shove, other.position - shove);
            }
            for pillar in self.pillars_near(position, radius) {
                let away = (position - pillar).direction().unwrap_or(Vec2::X);
                position = pillar + away * (radius + pillar_radius);
                knock -= away * ((1.0 + BOUNCE) * knock.dot(away).min(0.0));
            }
            let fighter = &mut self.fighters[index];
            (fighter.position, fighter.knock) = (Vec2::ZERO.move_toward(position, limit), knock);
        }
    }

    pub(super) fn burn(&mut self, dt: f32, events: &mut Vec<Event>) {
        for seat in (0..self.terms.fighters).map(Seat) {
            if self.living(seat).is_some_and(|fighter| self.is_lava(fighter.position)) {
                self.hurt(seat, None, self.tuning().ground.lava * dt, events);
            }
        }
    }

    /// A spell's hit: damage first, and then a knock that this damage has already made stronger.
    pub(super) fn strike(&mut self, victim: Seat, blow: Blow, events: &mut Vec<Event>) {
        let Some(at) = self.living(victim).map(|fighter| fighter.position) else { return };
        let (Blow { by, spell, damage, knock }, body) = (blow, self.tuning().fighter);
        Happening::Struck { victim, by, spell, at, damage }.raise(events);
        self.hurt(victim, Some(by), damage, events);
        let fighter = &mut self.fighters[victim.index()];
        fighter.knock += knock * fighter.frailty(&body);
    }

    /// Once a round is decided, nothing hurts.
    pub(super) fn hurt(&mut self, victim: Seat, by: Option<Seat>, damage: f32, events: &mut Vec<Event>) {
        let fighter = &mut self.fighters[victim.index()];
        if self.phase != Phase::Fight || !fighter.is_alive() {
            return;
        }
        let damage = damage.min(fighter.health);
        (fighter.health, fighter.last_foe) = (fighter.health - damage, by.or(fighter.last_foe));
        let (is_out, last_foe, at) = (!fighter.is_alive(), fighter.last_foe, fighter.position);
        if let Some(foe) = last_foe.map(|foe| &mut self.fighters[foe.index()]) {
            foe.damage_dealt += damage;
            if is_out {
                (foe.knockouts, foe.points) = (foe.knockouts + 1, foe.points + POINTS_PER_KNOCKOUT);
                foe.gold += u32::from(self.terms.tuning.gold.knockout);
            }
        }
        if is_out {
            Happening::Out { victim, by: last_foe, at }.raise(events);
        }
    }
}

/// What a spell does to whom it hits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub(super) by: Seat,
    pub(super) spell: Spell,
    pub(super) damage: f32,
    /// The velocity that it gives a fighter at full health.
    pub(super) knock: Vec2,
}
