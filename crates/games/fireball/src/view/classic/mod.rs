//! Classic, as the player sees, hears and presses it.

mod controls;
mod feedback;
mod hud;
mod outcome;

use controls::Controls;
use hud::Hud;
pub(super) use outcome::outcome;
use parlor_engine::{Canvas, Drawing, Play, Rect, Rng, Rules, Seat, Vec2};

use super::appearance::Appearance;
use super::camera::FollowCamera;
use super::effects::Effects;
use super::players::Players;
use super::{Fireball, SCALE, art, sounds};
use crate::rules::classic::{COUNTDOWN_TICKS, Classic, Fighter, Motion, SHOT_RADIUS};
use crate::rules::{Arena, Event, FIELD};

/// A field that would need a smaller zoom to fit is shown in part, around the player.
const MIN_ZOOM: f32 = 0.33;

#[derive(Debug, Default)]
pub(super) struct ClassicView {
    controls: Controls,
    effects: Effects,
    hud: Hud,
    appearances: Vec<Appearance>,
    camera: FollowCamera,
}

impl ClassicView {
    pub(super) fn new(arena: &Classic, rng: Rng) -> Self {
        let radius = |seat| arena.fighter(Seat(seat as u16)).map_or(0.0, Fighter::radius);
        let appearances = (0..arena.seats()).map(|seat| Appearance::of_size(radius(seat))).collect();
        let zoom = (FIELD.height / arena.field().height).max(MIN_ZOOM);
        let camera = FollowCamera::new(focus(arena, Seat(0), zoom), zoom);
        Self { effects: Effects::new(rng), appearances, camera, ..Self::default() }
    }

    pub(super) fn control(&mut self, arena: &Classic, players: &Players, play: &mut Play<Fireball>) {
        match arena.fighter(play.seat) {
            Some(me) => self.controls.control(arena, me, &self.camera, play),
            None if players.is_online => {}
            None => self.hud.offer_restart(play),
        }
    }

    pub(super) fn update(&mut self, arena: &Classic, events: &[Event], play: &mut Play<Fireball>) {
        self.camera.follow(focus(arena, play.seat, self.camera.zoom), play.dt);
        self.effects.begin_tick(play.dt);
        self.hud.knockouts.update(play.dt);
        for &event in events {
            self.show_event(event, arena, play);
        }
        for fighter in arena.fighters() {
            let aim = play.input.pointer().filter(|_| fighter.seat == play.seat && self.controls.is_armed);
            let heading = match (aim.map(|at| self.camera.to_field(at)), fighter.motion) {
                (Some(target), _) | (_, Motion::Walking(target)) => (target - fighter.position).direction(),
                (_, Motion::Steering(direction)) => Some(direction),
                _ => None,
            };
            let appearance = &mut self.appearances[fighter.seat.index()];
            appearance.update(heading, fighter.radius(), play.dt);
            appearance.track(fighter.previous, fighter.position);
            // From afar a fighter's trail is too short to see.
            if !arena.is_over() && self.camera.zoom > 0.5 {
                let color = art::color(arena.stats(fighter.seat).hue).darken(0.25);
                self.effects.trail(
                    fighter.previous + appearance.correction,
                    fighter.position + appearance.correction,
                    fighter.radius(),
                    color,
                );
            }
        }
        for shot in arena.shots().filter(|shot| !arena.is_over() && self.camera.sees(shot.position)) {
            self.effects.trail(shot.previous, shot.position, SHOT_RADIUS, art::FLAME);
            self.effects.throw_embers(shot.previous, 1, 70.0, art::FLAME);
        }
        match arena.ticks() {
            COUNTDOWN_TICKS => play.tick.play(sounds::GO),
            tick @ ..COUNTDOWN_TICKS if tick % Arena::TICKS_PER_SECOND == 1 => play.tick.play(sounds::BEEP),
            _ => {}
        }
        self.effects.end_tick(play.dt);
    }

    /// Where a fighter is drawn, in field heights.
    fn drawn_position(&self, fighter: &Fighter, blend: f32) -> Vec2 {
        fighter.previous.lerp(fighter.position, blend) + self.appearances[fighter.seat.index()].correction
    }

    pub(super) fn draw(&self, arena: &Classic, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
        let blend = drawing.blend;
        let field = arena.field();
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake_offset());
            }
            if field == FIELD {
                art::floor(canvas);
            } else {
                self.camera.apply(canvas, blend);
                art::wide_floor(
                    canvas,
                    Rect::spanning(Vec2::ZERO, field.max() * SCALE),
                    self.camera.visible_area(),
                );
            }
            self.effects.draw_on_floor(canvas, blend);
            hud::draw_under_fighters(arena, self.controls.is_armed, canvas, drawing);
            // Yours is on top, so that you can always find it.
            let fighters = arena.foes(drawing.seat).chain(arena.fighter(drawing.seat));
            for fighter in fighters.filter(|fighter| self.camera.sees(fighter.position)) {
                let appearance = &self.appearances[fighter.seat.index()];
                let portrait = appearance.portrait(arena.stats(fighter.seat).hue, drawing);
                portrait.draw(canvas, self.drawn_position(fighter, blend) * SCALE, appearance.radius * SCALE);
            }
            self.effects.draw_embers(canvas, blend);
            // Fireballs go out with the match, rather than hang in the air.
            for shot in arena.shots().filter(|shot| !arena.is_over() && self.camera.sees(shot.position)) {
                art::fireball(canvas, shot.previous.lerp(shot.position, blend) * SCALE, SHOT_RADIUS * SCALE);
            }
            self.effects.draw_on_top(canvas, blend);
        });
        self.hud.draw(self, arena, players, canvas, drawing);
    }

    pub(super) fn census(&self, arena: &Classic) -> Vec<(&'static str, usize)> {
        arena.census().chain(self.effects.census()).collect()
    }
}

/// What the camera looks at: you, or else anyone, but never past the field's edge.
fn focus(arena: &Classic, you: Seat, zoom: f32) -> Vec2 {
    let field = arena.field();
    let followed = arena.fighter(you).or_else(|| arena.fighters().next());
    let slack = (field.max() - FIELD.max() / zoom).max(Vec2::ZERO);
    field.centered(slack.x, slack.y).clamp(followed.map_or(field.center(), |fighter| fighter.position))
}
