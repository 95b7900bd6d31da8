//! What is seen and heard when something happens.

use parlor_engine::{Play, Vec2};

use super::ClassicView;
use crate::rules::classic::{Classic, Fighter, START_RADIUS};
use crate::rules::{Event, FIELD};
use crate::view::effects::{Burst, Scorch};
use crate::view::players::Players;
use crate::view::{Fireball, art, sounds};

impl ClassicView {
    pub(super) fn show_event(
        &mut self,
        event: Event,
        arena: &Classic,
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        let effects = &mut self.effects;
        let you = play.seat;
        let is_here = |seat| players.is_here(you, seat);
        let is_crowd = arena.field() != FIELD;
        let play_at = |sound, at: Vec2, is_yours, play: &mut Play<Fireball>| {
            let is_near = |yours: Vec2| is_yours || yours.distance(at) < FIELD.height;
            if !is_crowd || arena.position(you).is_some_and(is_near) {
                sounds::play_at(sound, self.camera.to_stage(at, 1.0), is_yours, play);
            }
        };
        match event {
            Event::Cast { from: at, .. } | Event::Hit { at, .. } | Event::Fizzled(at)
                if !self.camera.sees(at) => {}
            Event::Cast { seat, from, direction } => {
                self.appearances[seat.index()].gaze = direction;
                let muzzle = from + direction * arena.fighter(seat).map_or(0.0, Fighter::radius);
                effects.spawn(Burst::new(muzzle, 26.0, art::FLAME, 0.25));
                play_at(sounds::CAST, from, is_here(seat), play);
            }
            Event::Hit { victim, by, at, impact, radius, is_fatal } => {
                self.appearances[victim.index()].flinch = 1.0;
                let color = art::color(arena.stats(victim).hue);
                let is_yours = is_here(victim) || is_here(by);
                effects.throw_sparks(at, radius, color);
                effects.spawn(Burst::new(impact, 62.0, art::FLAME, 0.35).with_embers(14, 260.0));
                effects.spawn(Scorch::new(impact, 46.0));
                if is_fatal {
                    effects.spawn(Burst::new(at, 190.0, color, 0.8).with_embers(60, 520.0));
                    self.hud.knockouts.announce(victim, Some(by));
                }
                if is_yours || !is_crowd {
                    let force = if is_here(victim) { 0.75 } else { 0.3 + 0.15 * f32::from(is_here(by)) };
                    effects.shake(force + 0.3 * f32::from(is_fatal));
                }
                if is_here(by) {
                    play.tick.play(sounds::SCORED);
                }
                // The smaller the fighter, the higher the thud.
                let thud = sounds::HIT.semitones(8.0 * (1.0 - radius / START_RADIUS));
                play_at(if is_fatal { sounds::KNOCKOUT } else { thud }, at, is_yours, play);
            }
            Event::Fizzled(at) => effects.throw_embers(at, 10, 90.0, art::FLAME),
            Event::Warlock(_) => {}
        }
    }
}
