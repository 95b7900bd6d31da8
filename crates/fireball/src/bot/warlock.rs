//! Warlock's bot: when it thinks, and what it buys.

use parlor_engine::{Bot, Decision, Rng, Seat};

use super::{footwork, spellwork};
use crate::rules::warlock::{Fighter, Phase, Spell, Warlock};
use crate::rules::{Action, Arena, Level, Mode};

/// How far around itself a bot looks for foes, in field heights.
const SIGHT: f32 = 1.3;
/// What the best bot buys first, one of each row, before it upgrades.
const SHOPPING_LIST: [&[Spell]; 4] = [
    &[Spell::Lightning, Spell::Homing, Spell::Meteor, Spell::Boomerang],
    &[Spell::Blink, Spell::Shield, Spell::Swap],
    &[Spell::Lightning, Spell::Homing, Spell::Meteor, Spell::Boomerang, Spell::Well],
    &[Spell::Fireball, Spell::Shield, Spell::Well],
];

/// What sets the levels apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// About how many ticks pass between its decisions.
    pause: i32,
    /// How many seconds it takes to notice a spell.
    pub(super) reaction: f32,
    /// The share of a foe's movement that it allows for.
    pub(super) lead: f32,
    /// How far its aim may stray, in radians.
    pub(super) tremor: f32,
    /// The chance, at each decision, that it uses a spell that suits.
    pub(super) eagerness: f32,
    /// Whether it weighs its steps, rather than wander.
    pub(super) has_footwork: bool,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                pause: 36,
                reaction: 1.2,
                lead: 0.0,
                tremor: 0.22,
                eagerness: 0.4,
                has_footwork: false,
            },
            Level::Normal => Self {
                pause: 20,
                reaction: 0.45,
                lead: 0.6,
                tremor: 0.12,
                eagerness: 0.45,
                has_footwork: true,
            },
            Level::Hard => {
                Self { pause: 6, reaction: 0.22, lead: 1.0, tremor: 0.04, eagerness: 0.7, has_footwork: true }
            }
        }
    }
}

/// What a bot weighs in one decision.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub(super) arena: &'a Warlock,
    pub(super) me: &'a Fighter,
    /// The nearest in sight.
    pub(super) foe: Option<&'a Fighter>,
    pub(super) skill: Skill,
}

/// A bot for Warlock. It sees what a person sees, and takes about as long to react.
#[derive(Clone, Debug)]
pub(crate) struct WarlockBot {
    level: Level,
    speciality: Option<Spell>,
    ticks_to_wait: i32,
    /// A seat makes one action a tick, so a step that goes with a spell follows it.
    owes_a_step: bool,
}

impl WarlockBot {
    /// A bot of this level.
    pub(crate) fn new(level: Level) -> Self {
        Self { level, speciality: None, ticks_to_wait: 0, owes_a_step: false }
    }

    /// Buying this spell and its upgrades, then those of Fireball, and nothing else: for weighing spells.
    #[cfg(test)]
    pub(crate) fn specialising_in(self, spell: Spell) -> Self {
        Self { speciality: Some(spell), ..self }
    }

    fn shop(&self, arena: &Warlock, me: &Fighter, rng: &mut Rng) -> Option<Spell> {
        let affords = |spell: &Spell| me.price(*spell, arena.tuning()).is_ok_and(|price| price <= me.gold);
        let mut any = |spells: &mut dyn Iterator<Item = Spell>| {
            rng.pick(&Vec::from_iter(spells.filter(affords))).copied()
        };
        if let Some(spell) = self.speciality {
            return Some(if me.price(spell, arena.tuning()).is_ok() { spell } else { Spell::Fireball })
                .filter(affords);
        } else if self.level != Level::Hard {
            return any(&mut Spell::ALL.into_iter());
        }
        let owned = me.slots.into_iter().flatten().map(|slot| slot.spell);
        match SHOPPING_LIST.get(owned.clone().count() - 1) {
            Some(row) => any(&mut row
                .iter()
                .copied()
                .filter(|&spell| me.level(spell) == u8::from(spell == Spell::Fireball))),
            None => any(&mut owned.clone()),
        }
    }
}

impl Bot<Arena> for WarlockBot {
    fn decide(&mut self, arena: &Arena, seat: Seat, rng: &mut Rng) -> Decision<Action> {
        let Mode::Warlock(arena) = &arena.0 else { return Decision::Wait };
        let Some(me) = arena.living(seat) else { return Decision::Wait };
        let (skill, owes_a_step) = (Skill::of(self.level), std::mem::take(&mut self.owes_a_step));
        self.ticks_to_wait -= 1;
        if self.ticks_to_wait > 0 && !owes_a_step {
            return Decision::Wait;
        }
        self.ticks_to_wait = rng.int(skill.pause * 2 / 3..=skill.pause * 4 / 3);
        match arena.phase {
            Phase::Shop if !me.is_ready => Some(self.shop(arena, me, rng).map_or(Action::Ready, Action::Buy)),
            Phase::Fight | Phase::Aftermath(_) => {
                let outlook =
                    Outlook { arena, me, foe: arena.nearest_foe(me.team, me.position, SIGHT), skill };
                let may_cast = arena.phase == Phase::Fight && !owes_a_step;
                let spell = may_cast.then(|| spellwork::choose(outlook, rng)).flatten();
                self.owes_a_step = spell.is_some();
                spell.or_else(|| footwork::choose(outlook, rng))
            }
            Phase::Shop | Phase::Countdown | Phase::Over => None,
        }
        .into()
    }
}
