//! What is seen and heard when something happens.

use parlor_engine::{Play, Vec2, theme};

use super::scenery::{self, SANDSTONE, STONE};
use super::{WarlockView, hue, icons, sounds};
use crate::rules::warlock::{Perk, Phase, Spell, Warlock, WarlockEvent};
use crate::view::effects::{Burst, DamageNumber, Scorch, Streak};
use crate::view::players::Players;
use crate::view::sounds::{self as common_sounds, GO, KNOCKOUT, SCORED};
use crate::view::{Fireball, SCALE, art};

/// Faster knockback leaves a trail, in field heights per second.
const SKID_SPEED: f32 = 0.15;
const TICKS_BETWEEN_SIZZLES: u32 = 18;

impl WarlockView {
    pub(super) fn show_event(
        &mut self,
        event: WarlockEvent,
        arena: &Warlock,
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        let effects = &mut self.effects;
        let you = play.seat;
        let is_here = |seat| players.is_here(you, seat);
        let play_at = |sound, at: Vec2, is_yours, play: &mut Play<Fireball>| {
            common_sounds::play_at(sound, self.camera.to_stage(at, 1.0), is_yours, play);
        };
        let hazard = scenery::hazard_color(arena.kind());
        match event {
            WarlockEvent::Cast { from: at, .. }
            | WarlockEvent::Hit { at, .. }
            | WarlockEvent::Reflected { at, .. }
            | WarlockEvent::Shattered { at, .. }
            | WarlockEvent::MeteorLanded { at, .. }
            | WarlockEvent::Perk { from: at, .. }
            | WarlockEvent::Bounced(at)
            | WarlockEvent::TileCracked(at)
            | WarlockEvent::TileFell(at)
            | WarlockEvent::PillarSank(at)
                if !self.camera.sees(at) => {}
            // Outside a crowd every knockout is announced, however far its victim flew.
            WarlockEvent::KnockedOut { at, .. } if arena.config.is_crowd() && !self.camera.sees(at) => {}
            WarlockEvent::Cast { seat, spell, from, to } => {
                let appearance = &mut self.appearances[seat.index()];
                let color = icons::color(spell);
                appearance.gaze = (to - from).direction().unwrap_or(appearance.gaze);
                effects.spawn(Burst::new(from, 34.0, color, 0.25));
                if spell == Spell::Lightning {
                    effects.spawn(Streak::new(from, to, 13.0, color));
                    effects.spawn(Streak::new(from, to, 13.0, color));
                } else if spell == Spell::Blink {
                    effects.spawn(Streak::new(from, to, 0.0, color));
                    appearance.jump();
                }
                if let Spell::Lightning | Spell::Blink = spell {
                    effects.spawn(Burst::new(to, 52.0, color, 0.35).with_embers(14, 220.0));
                }
                play_at(sounds::cast(spell), from, is_here(seat), play);
            }
            WarlockEvent::Hit { victim, by, spell, at, damage } => {
                let appearance = &mut self.appearances[victim.index()];
                appearance.flinch = 1.0;
                effects.throw_sparks(at, appearance.radius, art::color(hue(arena, victim)));
                effects.spawn(Burst::new(at, 56.0, icons::color(spell), 0.35).with_embers(14, 260.0));
                if !arena.is_lava(at) {
                    effects.spawn(Scorch::new(at, 30.0));
                }
                if damage > 0.0 {
                    let color = if is_here(victim) { theme::BAD } else { theme::IVORY };
                    effects.spawn(DamageNumber::new(at, damage, color));
                }
                effects.shake(if is_here(victim) { 0.65 } else { 0.3 * f32::from(is_here(by)) });
                if is_here(by) {
                    play.tick.play(SCORED);
                }
                play_at(sounds::hit(spell), at, is_here(victim) || is_here(by), play);
            }
            WarlockEvent::Reflected { seat, at } => {
                effects.spawn(Burst::new(at, 48.0, icons::color(Spell::Shield), 0.3).with_embers(12, 300.0));
                play_at(sounds::REFLECT, at, is_here(seat), play);
            }
            WarlockEvent::Shattered { seat, spell, at } => {
                effects.spawn(Burst::new(at, 36.0, icons::color(spell), 0.3).with_embers(14, 220.0));
                play_at(sounds::SHATTER, at, is_here(seat), play);
            }
            WarlockEvent::MeteorLanded { seat, at } => {
                let radius = arena.tuning().spell(Spell::Meteor, 1).radius * SCALE;
                effects.spawn(Burst::new(at, radius * 1.25, icons::color(Spell::Meteor), 0.55));
                effects.spawn(Burst::new(at, radius * 0.8, art::FLAME_CORE, 0.35));
                effects.throw_embers(at, 50, 480.0, art::FLAME);
                if !arena.is_lava(at) {
                    effects.spawn(Scorch::new(at, radius));
                }
                effects.shake(0.5);
                play_at(sounds::CRATER, at, is_here(seat), play);
            }
            WarlockEvent::Swapped { seats, places } => {
                let color = icons::color(Spell::Swap);
                effects.spawn(Streak::new(places[0], places[1], 0.0, color));
                for (seat, at) in seats.into_iter().zip(places) {
                    effects.spawn(Burst::new(at, 60.0, color, 0.45));
                    self.appearances[seat.index()].jump();
                }
                if self.camera.sees(places[0]) {
                    play_at(sounds::SWAPPED, places[0], seats.into_iter().any(is_here), play);
                }
            }
            WarlockEvent::Arced { from, to, .. } => {
                effects.spawn(Streak::new(from, to, 13.0, icons::color(Spell::Lightning)));
            }
            WarlockEvent::Perk { perk: Perk::Leech, from, to, .. } => {
                effects.spawn(Streak::new(from, to, 4.0, theme::GOOD));
                effects.spawn(Burst::new(to, 40.0, theme::GOOD, 0.5).with_embers(8, 90.0));
            }
            WarlockEvent::Perk { perk, from, to, .. } => {
                let radius = from.distance(to) * SCALE;
                effects.spawn(
                    Burst::new(from, radius * 1.15, icons::color(perk.spell()), 0.45)
                        .with_embers(16, 4.0 * radius),
                );
                effects.spawn(Burst::new(from, radius * 0.8, theme::IVORY.alpha(0.5), 0.25));
                play_at(sounds::BLAST, from, false, play);
            }
            WarlockEvent::Teleported { seat, exit } => {
                let color = scenery::portal_color(exit);
                for at in [exit, -exit] {
                    effects.spawn(Burst::new(at, if seat.is_some() { 70.0 } else { 44.0 }, color, 0.45));
                }
                if let Some(seat) = seat {
                    effects.spawn(Streak::new(-exit, exit, 0.0, color));
                    self.appearances[seat.index()].jump();
                }
                if self.camera.sees(exit) {
                    play_at(sounds::PORTAL, exit, seat.is_some_and(is_here), play);
                }
            }
            WarlockEvent::Bounced(at) => {
                effects.spawn(Burst::new(at, 30.0, hazard, 0.25).with_embers(8, 200.0));
                play_at(sounds::REFLECT.semitones(7.0), at, false, play);
            }
            WarlockEvent::TileCracked(at) => {
                effects.throw_embers(at, 8, 130.0, SANDSTONE);
                play_at(sounds::CRACK, at, false, play);
            }
            WarlockEvent::TileFell(at) => {
                effects.spawn(Burst::new(at, 48.0, hazard.alpha(0.6), 0.6).with_embers(10, 140.0));
                play_at(sounds::SINK.semitones(5.0), at, false, play);
            }
            WarlockEvent::PillarSank(at) => {
                effects.spawn(Burst::new(at, 70.0, hazard, 0.7));
                effects.throw_embers(at, 24, 190.0, STONE.lighten(0.3));
                play_at(sounds::SINK, at, false, play);
            }
            WarlockEvent::KnockedOut { victim, by, at } => {
                effects
                    .spawn(Burst::new(at, 170.0, art::color(hue(arena, victim)), 0.8).with_embers(60, 520.0));
                effects.shake(if is_here(victim) { 1.0 } else { 0.45 });
                self.announcements.knockouts.announce(victim, by);
                play_at(KNOCKOUT, at, is_here(victim) || by.is_some_and(is_here), play);
            }
            WarlockEvent::Caught(seat) if is_here(seat) => play.tick.play(sounds::CATCH),
            WarlockEvent::Bought { seat, spell } if is_here(seat) => {
                self.flash_card(seat, spell);
                play.tick.play(sounds::COINS);
            }
            WarlockEvent::Refunded { seat, spell } if is_here(seat) => {
                self.flash_card(seat, spell);
                play.tick.play(sounds::COINS.semitones(-7.0));
            }
            WarlockEvent::Caught(_) | WarlockEvent::Bought { .. } | WarlockEvent::Refunded { .. } => {}
            WarlockEvent::FightBegan => play.tick.play(GO),
            WarlockEvent::RoundEnded => {
                let mut here = arena.fighters.iter().filter(|fighter| is_here(fighter.seat));
                let has_won = here.any(|fighter| arena.phase == Phase::Aftermath(Some(fighter.team)));
                play.tick.play(if has_won { sounds::ROUND_WON } else { sounds::ROUND_OVER });
            }
        }
    }

    /// What no event causes: trails, embers, and the hiss of the lava.
    pub(super) fn show_continuous_effects(
        &mut self,
        arena: &Warlock,
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        let effects = &mut self.effects;
        let camera = &self.camera;
        let hazard = scenery::hazard_color(arena.kind());
        let bubble = effects.rng().point_in(camera.visible_area()) / SCALE;
        if arena.is_lava(bubble) && !play.settings.reduced_motion() {
            effects.throw_embers(bubble, 1, 40.0, hazard);
        }
        if !matches!(arena.phase, Phase::Fight | Phase::Aftermath(_)) {
            return;
        }
        for fighter in arena.all_living().filter(|fighter| camera.sees(fighter.position)) {
            let appearance = &self.appearances[fighter.seat.index()];
            if fighter.knockback.length() > SKID_SPEED {
                let color = art::color(hue(arena, fighter.seat)).darken(0.25);
                effects.trail(
                    fighter.previous + appearance.correction,
                    fighter.position + appearance.correction,
                    appearance.radius,
                    color,
                );
            }
            if arena.is_lava(fighter.position) && !fighter.is_in_sanctuary(arena.tuning()) {
                effects.throw_embers(fighter.position, 2, 190.0, hazard);
                let is_due = ((self.seconds / play.dt) as u32).is_multiple_of(TICKS_BETWEEN_SIZZLES);
                if players.is_here(play.seat, fighter.seat) && is_due {
                    play.tick.play(sounds::SIZZLE);
                }
            }
        }
        for projectile in arena.projectiles().filter(|projectile| camera.sees(projectile.position)) {
            let width = projectile.stats(arena.tuning()).radius
                * if projectile.spell == Spell::Fireball { 1.0 } else { 0.4 };
            effects.trail(projectile.previous, projectile.position, width, icons::color(projectile.spell));
            effects.throw_embers(projectile.previous, 1, 70.0, icons::color(projectile.spell));
        }
    }
}
