//! Classic, as the player sees, hears and presses it.

mod controls;
mod feedback;
mod hud;
mod outcome;

use controls::Controls;
use hud::Hud;
pub(super) use outcome::outcome;
use parlor_engine::{
    Canvas, Drawing, FILL, Play, Rect, Rng, Rules, STAGE, Seat, Transform, Vec2, theme, vec2,
};

use super::appearance::Appearance;
use super::camera::{FollowCamera, Framing};
use super::effects::Effects;
use super::layout::{Layout, TOP_BAR_HEIGHT};
use super::players::Players;
use super::{Fireball, SCALE, art, markers, sounds};
use crate::rules::classic::{COUNTDOWN_TICKS, Classic, Fighter, Motion, SHOT_RADIUS};
use crate::rules::{Arena, Event, FIELD, MAX_PEOPLE};

/// A field that would need a smaller zoom to fit is shown in part, around the player.
const MIN_ZOOM: f32 = 0.33;
/// What an upright phone keeps below the field, so that thumbs hide little of it.
const THUMB_ROOM: f32 = 150.0;
/// Keeps faces upright on a turned field.
const QUARTER_TURN_BACK: Transform =
    Transform { x_axis: vec2(0.0, -1.0), y_axis: Vec2::X, origin: Vec2::ZERO };

#[derive(Debug, Default)]
pub(super) struct ClassicView {
    controls: Controls,
    /// By seat, when several share the machine.
    shared_controls: [Controls; MAX_PEOPLE as usize],
    effects: Effects,
    hud: Hud,
    appearances: Vec<Appearance>,
    camera: FollowCamera,
}

impl ClassicView {
    pub(super) fn new(arena: &Classic, rng: Rng) -> Self {
        let radius = |seat| arena.fighter(Seat(seat as u16)).map_or(0.0, Fighter::radius);
        let appearances = (0..arena.seats()).map(|seat| Appearance::of_size(radius(seat))).collect();
        let framing = framing(arena, Layout::new(STAGE, false));
        let camera = FollowCamera::new(focus(arena, Seat(0), framing), framing);
        Self { effects: Effects::new(rng), appearances, camera, ..Self::default() }
    }

    pub(super) fn control(&mut self, arena: &Classic, players: &mut Players, play: &mut Play<Fireball>) {
        if are_people_out(arena, play.seat) {
            if !players.is_online {
                self.hud.offer_restart(players, play);
            }
        } else if players.is_shared() {
            for (controls, player) in self.shared_controls.iter_mut().zip(players.gather(play)) {
                if let Some(me) = arena.fighter(player.seat) {
                    controls.control_for(player, arena, me, &self.camera, play);
                }
            }
        } else if let Some(me) = arena.fighter(play.seat) {
            self.controls.control(arena, me, &self.camera, play);
        }
    }

    pub(super) fn update(
        &mut self,
        arena: &Classic,
        events: &[Event],
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        self.camera.framing = framing(arena, Layout::of_tick(play));
        self.camera.follow(focus(arena, play.seat, self.camera.framing), play.dt);
        self.effects.begin_tick(play.dt);
        self.hud.knockouts.update(play.dt);
        for &event in events {
            self.show_event(event, arena, players, play);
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
            if !arena.is_over() && arena.field().height < 2.0 * FIELD.height {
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
        let layout = Layout::of_frame(drawing);
        let camera = self.camera.reframed(framing(arena, layout));
        let shake = if drawing.settings.reduced_motion() { Vec2::ZERO } else { self.effects.shake_offset() };
        canvas.scope(|canvas| {
            canvas.translate(shake);
            if arena.field() == FIELD {
                draw_floor(camera.framing, layout, canvas);
                camera.apply(canvas, blend);
            } else {
                camera.apply(canvas, blend);
                art::wide_floor(
                    canvas,
                    Rect::spanning(Vec2::ZERO, arena.field().max() * SCALE),
                    camera.visible_area(),
                );
            }
            self.effects.draw_on_floor(canvas, blend);
            hud::draw_under_fighters(arena, self.controls.is_armed, canvas, drawing);
        });
        // The fighters come after the roster and the buttons, so that those hide nobody.
        canvas.scope(|canvas| self.hud.draw(self, &camera, arena, players, canvas, drawing));
        canvas.scope(|canvas| {
            canvas.translate(shake);
            camera.apply(canvas, blend);
            // Yours is on top, so that you can always find it.
            let fighters = arena.foes(drawing.seat).chain(arena.fighter(drawing.seat));
            for fighter in fighters.filter(|fighter| camera.sees(fighter.position)) {
                let appearance = &self.appearances[fighter.seat.index()];
                let mut portrait = appearance.portrait(arena.stats(fighter.seat).hue, drawing);
                portrait.gaze = camera.direction_on_stage(portrait.gaze);
                canvas.scope(|canvas| {
                    canvas.translate(self.drawn_position(fighter, blend) * SCALE);
                    if camera.framing.is_turned {
                        canvas.transform(QUARTER_TURN_BACK);
                    }
                    portrait.draw(canvas, Vec2::ZERO, appearance.radius * SCALE);
                });
            }
            self.effects.draw_embers(canvas, blend);
            // Fireballs go out with the match, rather than hang in the air.
            for shot in arena.shots().filter(|shot| !arena.is_over() && camera.sees(shot.position)) {
                art::fireball(canvas, shot.previous.lerp(shot.position, blend) * SCALE, SHOT_RADIUS * SCALE);
            }
            self.effects.draw_on_top(canvas, blend);
        });
        for fighter in arena.fighters() {
            let center = camera.to_stage(self.drawn_position(fighter, blend), blend);
            if layout.stage.contains(center) {
                markers::draw_if_hidden(
                    canvas,
                    arena.stats(fighter.seat).hue,
                    center,
                    layout,
                    players.is_online,
                );
            }
        }
    }

    pub(super) fn census(&self, arena: &Classic) -> Vec<(&'static str, usize)> {
        arena.census().chain(self.effects.census()).collect()
    }
}

/// Whether `you` are out, and so is everyone who shares the machine.
pub(super) fn are_people_out(arena: &Classic, you: Seat) -> bool {
    let is_out = |seat| arena.fighter(seat).is_none();
    if arena.people > 1 { (0..arena.people).map(Seat).all(is_out) } else { is_out(you) }
}

/// The usual field is shown whole, and on an upright phone turned to fill it.
fn framing(arena: &Classic, layout: Layout) -> Framing {
    let stage = layout.stage;
    let fit = |room: Rect, field: Vec2, is_turned| {
        let zoom = (room.width / field.x).min(room.height / field.y);
        Framing { stage, anchor: room.center(), zoom, is_turned }
    };
    if arena.field() != FIELD {
        let zoom = (FIELD.height / arena.field().height).max(MIN_ZOOM);
        Framing { stage, anchor: stage.center(), zoom, is_turned: false }
    } else if layout.is_upright {
        let [_, room, _] = stage.rows_of([TOP_BAR_HEIGHT, FILL, THUMB_ROOM], 0.0);
        fit(room, vec2(STAGE.height, STAGE.width), true)
    } else {
        fit(stage, STAGE.max(), false)
    }
}

/// It is laid upright however the field is turned, so that it can be cached.
fn draw_floor(framing: Framing, layout: Layout, canvas: &mut Canvas) {
    let field = if framing.is_turned { Rect::new(0.0, 0.0, STAGE.height, STAGE.width) } else { STAGE };
    let shown = Rect::around(framing.anchor, field.width * framing.zoom, field.height * framing.zoom);
    canvas.scope(|canvas| {
        if layout.is_phone {
            canvas.rect(layout.stage.inset(-art::FLOOR_OVERHANG), theme::ROOM.darken(0.5));
            canvas.outline(shown.inset(-1.0), 0.0, 2.0, theme::ACCENT.alpha(0.25));
            canvas.clip(shown);
        }
        canvas.transform(Transform::fitting(field, shown));
        art::floor(canvas, field);
    });
}

/// What the camera looks at: in a crowd you, or else anyone, but never past the field's edge.
fn focus(arena: &Classic, you: Seat, framing: Framing) -> Vec2 {
    let field = arena.field();
    let followed = arena.fighter(you).or_else(|| arena.fighters().next()).filter(|_| field != FIELD);
    let slack = (field.max() - framing.stage.max() / (SCALE * framing.zoom)).max(Vec2::ZERO);
    field.centered(slack.x, slack.y).clamp(followed.map_or(field.center(), |fighter| fighter.position))
}
