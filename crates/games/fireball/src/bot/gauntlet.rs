//! The bots of the gauntlet: rivals with favourite spells, the practice's partner, and a pupil for autoplay.

use parlor_engine::{Bot, Decision, Rng, Seat, Vec2};

use super::WarlockBot;
use crate::rules::warlock::practice::{Lesson, MARK, POST, TO_LAVA};
use crate::rules::warlock::{Fighter, Movement, Phase, Spell, Warlock};
use crate::rules::{Action, Arena, Level, Mode};

/// Plays as Warlock's bot does, except where a rival's taste or a lesson says otherwise.
pub(crate) struct GauntletBot(WarlockBot);

impl GauntletBot {
    pub(crate) fn new(level: Level) -> Self {
        Self(WarlockBot::new(level))
    }
}

impl Bot<Arena> for GauntletBot {
    fn decide(&mut self, state: &Arena, seat: Seat, rng: &mut Rng) -> Decision<Action> {
        let Mode::Warlock(arena) = &state.0 else { return Decision::Wait };
        let Some(me) = arena.living(seat) else { return Decision::Wait };
        match (arena.phase, arena.config.rival(seat.0), arena.lesson) {
            (Phase::Shop, Some(rival), _) if !me.is_ready => {
                Decision::Act(favourite(arena, me, rival.spells).map_or(Action::Ready, Action::Buy))
            }
            // The partner stays wherever the push leaves it.
            (Phase::Fight, Some(_), Some(Lesson::Push)) => {
                (me.movement != Movement::Standing).then_some(Action::Steer(Vec2::ZERO)).into()
            }
            (Phase::Fight, Some(_), Some(lesson)) if lesson < Lesson::Push => walk(me, POST).into(),
            (Phase::Fight, Some(_), Some(Lesson::Spell)) => Decision::Wait,
            (Phase::Fight, None, Some(lesson)) if lesson < Lesson::Push || lesson == Lesson::Spell => {
                learn(arena, me, lesson).into()
            }
            _ => self.0.decide(state, seat, rng),
        }
    }
}

/// Of the `spells` that it can afford, the first of those at the lowest level.
fn favourite(arena: &Warlock, me: &Fighter, spells: &[Spell]) -> Option<Spell> {
    let affordable = spells.iter().filter(|spell| me.can_afford(**spell, arena.tuning()));
    affordable.min_by_key(|spell| me.level(**spell)).copied()
}

fn walk(me: &Fighter, to: Vec2) -> Option<Action> {
    (me.position != to && me.movement != Movement::Walking(to)).then_some(Action::Walk(to))
}

/// Does what a lesson of the practice asks of the player.
fn learn(arena: &Warlock, me: &Fighter, lesson: Lesson) -> Option<Action> {
    let partner = arena.fighters[1].position;
    let ready = |slot: usize| me.slots[slot].filter(|slot| slot.cooldown <= 0.0);
    match lesson {
        Lesson::Cast => ready(0).map(|_| Action::Cast(partner)),
        Lesson::Burn => walk(me, TO_LAVA * 2.0 * arena.ground_radius),
        Lesson::Spell => ready(1).map(|slot| Action::Spell(slot.spell, partner)),
        _ => walk(me, MARK),
    }
}
