//! Warlock's bot: when it decides, and what it buys.

use parlor_engine::{Bot, Decision, Rng, Seat};

use super::situation::{Situation, Skill};
use super::{casting, movement};
use crate::rules::warlock::{Fighter, Phase, Spell, Warlock};
use crate::rules::{Action, Arena, Level, Mode};

/// How far around itself a bot looks for foes, in field heights.
const SIGHT_RANGE: f32 = 1.3;
/// What the best bot buys first, one of each row, before it upgrades.
const SHOPPING_LIST: [&[Spell]; 4] = [
    &[Spell::Lightning, Spell::Homing, Spell::Meteor, Spell::Boomerang],
    &[Spell::Blink, Spell::Shield, Spell::Swap],
    &[Spell::Lightning, Spell::Homing, Spell::Meteor, Spell::Boomerang, Spell::Well],
    &[Spell::Fireball, Spell::Shield, Spell::Well],
];

/// A bot for Warlock. It sees what a person sees, and takes about as long to react.
#[derive(Clone, Debug)]
pub(crate) struct WarlockBot {
    level: Level,
    speciality: Option<Spell>,
    ticks_to_wait: i32,
    /// A seat makes one action per tick, so after a cast the bot moves in the next.
    is_move_pending: bool,
}

impl WarlockBot {
    pub(crate) fn new(level: Level) -> Self {
        Self { level, speciality: None, ticks_to_wait: 0, is_move_pending: false }
    }

    /// Buys only this spell and its upgrades, and then Fireball's. It is for testing the balance of spells.
    #[cfg(test)]
    pub(crate) fn specialising_in(self, spell: Spell) -> Self {
        Self { speciality: Some(spell), ..self }
    }

    fn shop(&self, arena: &Warlock, me: &Fighter, rng: &mut Rng) -> Option<Spell> {
        let can_afford = |spell: &Spell| me.can_afford(*spell, arena.tuning());
        let mut pick = |spells: &mut dyn Iterator<Item = Spell>| {
            rng.pick(&Vec::from_iter(spells.filter(can_afford))).copied()
        };
        if let Some(spell) = self.speciality {
            return Some(if me.price(spell, arena.tuning()).is_ok() { spell } else { Spell::Fireball })
                .filter(can_afford);
        } else if self.level != Level::Hard {
            return pick(&mut Spell::ALL.into_iter());
        }
        let owned = me.slots.into_iter().flatten().map(|slot| slot.spell);
        match SHOPPING_LIST.get(owned.clone().count() - 1) {
            Some(row) => {
                // Every fighter starts with Fireball at level 1.
                let is_unbought = |&spell: &Spell| me.level(spell) == u8::from(spell == Spell::Fireball);
                pick(&mut row.iter().copied().filter(is_unbought))
            }
            None => pick(&mut owned.clone()),
        }
    }
}

impl Bot<Arena> for WarlockBot {
    fn decide(&mut self, arena: &Arena, seat: Seat, rng: &mut Rng) -> Decision<Action> {
        let Mode::Warlock(arena) = &arena.0 else { return Decision::Wait };
        let Some(me) = arena.living(seat) else { return Decision::Wait };
        let skill = Skill::of(self.level);
        let is_move_pending = std::mem::take(&mut self.is_move_pending);
        self.ticks_to_wait -= 1;
        if self.ticks_to_wait > 0 && !is_move_pending {
            return Decision::Wait;
        }
        self.ticks_to_wait = rng.int(skill.decision_ticks * 2 / 3..=skill.decision_ticks * 4 / 3);
        match arena.phase {
            Phase::Shop if !me.is_ready => Some(self.shop(arena, me, rng).map_or(Action::Ready, Action::Buy)),
            Phase::Fight | Phase::Aftermath(_) => {
                let foe = arena.colliders().nearest_foe(me.team, me.position, SIGHT_RANGE);
                let situation = Situation { arena, me, foe, skill };
                let may_cast = arena.phase == Phase::Fight && !is_move_pending;
                let spell = may_cast.then(|| casting::choose(situation, rng)).flatten();
                self.is_move_pending = spell.is_some();
                spell.or_else(|| movement::choose(situation, rng))
            }
            Phase::Shop | Phase::Countdown | Phase::Over => None,
        }
        .into()
    }
}
