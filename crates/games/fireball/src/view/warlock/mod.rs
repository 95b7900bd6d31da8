//! Warlock, as the player sees, hears and presses it.

mod announcements;
mod bar;
mod controls;
mod feedback;
mod field;
mod icons;
mod outcome;
pub(super) mod pictures;
mod scenery;
mod scoreboard;
mod shop;
mod sounds;
mod spell_art;

use announcements::Announcements;
use controls::Controls;
pub(super) use outcome::outcome;
use parlor_engine::{Canvas, Color, Drawing, Play, Rect, Rng, STAGE, Seat, Vec2, theme, vec2};
pub(super) use scoreboard::{hue, round_name, team_badge};
use shop::Shop;

use super::appearance::Appearance;
use super::camera::FollowCamera;
use super::effects::Effects;
use super::players::Players;
use super::{Fireball, SCALE};
use crate::rules::warlock::{Movement, Phase, Warlock};
use crate::rules::{Event, MAX_ONLINE};

/// The radius at which the whole ground is shown, in stage units.
const SHOWN_GROUND_RADIUS: f32 = 298.0;
/// The ground is shown this far above the middle of the stage, clear of the spell bar.
const LIFT: f32 = 30.0;
const CROWD_ZOOM: f32 = 0.6;
/// The camera moves once you are further than this from the middle of the stage.
const DEAD_ZONE: Vec2 = vec2(370.0, 300.0);
/// The background of text and icons. The lava is too busy to show through much.
const PLATE: Color = theme::ROOM.darken(0.3).alpha(0.88);

#[derive(Debug, Default)]
pub(super) struct WarlockView {
    controls: Controls,
    shop: Shop,
    announcements: Announcements,
    effects: Effects,
    appearances: Vec<Appearance>,
    camera: FollowCamera,
    /// The ground's radius as it is shown, which grows back gently between rounds.
    ground_radius: f32,
    /// The clock of animations.
    seconds: f32,
    /// Whether `control` has run since the last update.
    was_controlled: bool,
}

impl WarlockView {
    pub(super) fn new(arena: &Warlock, rng: Rng) -> Self {
        let fitting = SHOWN_GROUND_RADIUS / (arena.full_radius() * SCALE);
        let zoom = if arena.config.fighters > MAX_ONLINE { fitting.max(CROWD_ZOOM) } else { fitting };
        Self {
            effects: Effects::new(rng),
            appearances: vec![Appearance::of_size(arena.tuning().fighter.radius); arena.fighters.len()],
            camera: FollowCamera::new(focus(arena, Seat(0), zoom), zoom),
            ground_radius: arena.ground_radius,
            ..Self::default()
        }
    }

    pub(super) fn is_shopping(&self) -> bool {
        self.shop.is_open
    }

    pub(super) fn control(&mut self, arena: &Warlock, play: &mut Play<Fireball>) {
        self.was_controlled = true;
        match arena.living(play.seat) {
            Some(me) if arena.phase == Phase::Shop && !me.is_ready => self.shop.control(play),
            Some(me) if arena.phase != Phase::Shop => self.controls.control(arena, me, &self.camera, play),
            _ => self.controls = Controls::default(),
        }
    }

    pub(super) fn update(&mut self, arena: &Warlock, events: &[Event], play: &mut Play<Fireball>) {
        let dt = play.dt;
        let was_controlled = std::mem::take(&mut self.was_controlled);
        self.seconds += dt;
        self.shop.update(arena, arena.living(play.seat).filter(|_| was_controlled && play.is_playing), dt);
        self.ground_radius =
            parlor_engine::lerp(self.ground_radius, arena.ground_radius, 5.0 * dt).min(arena.ground_radius);
        self.camera.follow(focus(arena, play.seat, self.camera.zoom), dt);
        self.announcements.update(arena, play);
        self.effects.begin_tick(dt);
        for event in events {
            if let Event::Warlock(event) = *event {
                self.show_event(event, arena, play);
            }
        }
        for fighter in arena.all_living() {
            let heading = match fighter.movement {
                _ if arena.phase == Phase::Shop => (-fighter.position).direction(),
                Movement::Walking(target) => (target - fighter.position).direction(),
                Movement::Steering(direction) => Some(direction),
                Movement::Standing => None,
            };
            let appearance = &mut self.appearances[fighter.seat.index()];
            appearance.update(heading, appearance.radius, dt);
            appearance.track(fighter.previous, fighter.position);
        }
        self.show_continuous_effects(arena, play);
        self.effects.end_tick(dt);
    }

    pub(super) fn draw(&self, arena: &Warlock, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
        let mut drawing = *drawing;
        if arena.is_over() {
            drawing.blend = 1.0;
        }
        let drawing = &drawing;
        canvas.scope(|canvas| {
            if !drawing.settings.reduced_motion() {
                canvas.translate(self.effects.shake_offset());
            }
            self.camera.apply(canvas, drawing.blend);
            self.draw_field(arena, canvas, drawing);
        });
        if let Some(me) = arena.living(drawing.seat).filter(|_| self.shop.is_open) {
            return self.shop.draw(arena, me, players, canvas, drawing);
        }
        for fighter in arena.all_living().filter(|fighter| self.camera.sees(fighter.position)) {
            self.draw_tag(fighter, arena, players, canvas, drawing);
        }
        scoreboard::draw_beside_field(arena, players, canvas, drawing);
        if let Some(me) = arena.living(drawing.seat).filter(|_| !arena.is_over()) {
            canvas.scope(|canvas| {
                bar::draw(arena, me, self.controls.armed, &self.controls.highlights, canvas, drawing)
            });
        }
        self.announcements.draw(arena, players, canvas, drawing);
    }

    pub(super) fn census(&self, arena: &Warlock) -> Vec<(&'static str, usize)> {
        let own = [
            ("Fighter", arena.all_living().count()),
            ("Projectile", arena.projectiles().count()),
            ("Zone", arena.zones().count()),
        ];
        own.into_iter().chain(self.effects.census()).collect()
    }
}

/// What the camera looks at: the ground, unless that would lose sight of you. In a crowd, you or else anyone.
fn focus(arena: &Warlock, you: Seat, zoom: f32) -> Vec2 {
    let lift = Vec2::Y * LIFT / (SCALE * zoom);
    let dead_zone = DEAD_ZONE / (SCALE * zoom);
    if arena.ground_radius * SCALE * zoom > STAGE.height / 2.0 {
        let followed = arena.living(you).or_else(|| arena.all_living().next());
        return followed.map_or(Vec2::ZERO, |fighter| fighter.position) + lift;
    }
    let here = arena.living(you).map_or(Vec2::ZERO, |me| me.position);
    Rect::spanning(here - dead_zone, here + dead_zone).clamp(Vec2::ZERO) + lift
}

/// Dim lava, as the background of menus.
pub(super) fn backdrop(canvas: &mut Canvas) {
    canvas.cached("warlock backdrop", STAGE, |canvas| {
        let window = STAGE.offset(-STAGE.center()).inset(-4.0);
        canvas.translate(STAGE.center());
        scenery::lava(canvas, window, STAGE.height, 0.0);
        canvas.rect(window, theme::ROOM.alpha(0.72));
    });
}
