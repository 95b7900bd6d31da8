//! Warlock, as the player sees, hears and presses it.

mod announcements;
mod bar;
mod coach;
mod controls;
mod feedback;
mod field;
mod icons;
mod outcome;
mod panels;
pub(super) mod pictures;
mod scenery;
mod scoreboard;
mod shop;
mod sounds;
mod spell_art;

use announcements::Announcements;
pub(super) use bar::key_tag;
use coach::Coach;
use controls::Controls;
pub(super) use icons::tile as spell_tile;
pub(super) use outcome::outcome;
use parlor_engine::{Canvas, Color, Drawing, FILL, Play, Rect, Rng, STAGE, Seat, Vec2, theme, vec2};
pub(super) use scoreboard::{hue, portrait, round_name, team_badge};
use shop::{Shop, Stalls};

use super::appearance::Appearance;
use super::camera::{FollowCamera, Framing};
use super::effects::Effects;
use super::layout::{BUTTONS_SIZE, Layout, TOP_BAR_HEIGHT};
use super::players::Players;
use super::{Fireball, SCALE, gauntlet, signs};
use crate::rules::warlock::{ArenaKind, Movement, Phase, Spell, Warlock};
use crate::rules::{Event, MAX_PEOPLE};

/// The radius at which the whole ground is shown, in stage units.
const SHOWN_GROUND_RADIUS: f32 = 298.0;
const PHONE_GROUND_RADIUS: f32 = 238.0;
/// A ground that is shown this many times as large as those is a crowd's, and too large to look at whole.
const CROWD_GROUND: f32 = 1.2;
/// The ground is shown this far above the middle of the stage, clear of the spell bar.
const LIFT: f32 = 30.0;
const CROWD_ZOOM: f32 = 0.6;
/// The camera moves once you are further than this from the point that it looks at.
const DEAD_ZONE: Vec2 = vec2(370.0, 300.0);
const PHONE_DEAD_ZONE: Vec2 = vec2(222.0, 205.0);
/// The background of text and icons. The lava is too busy to show through much.
const PLATE: Color = theme::ROOM.darken(0.3).alpha(0.88);

#[derive(Debug, Default)]
pub(super) struct WarlockView {
    controls: Controls,
    /// By seat, when several share the machine.
    shared_controls: [Controls; MAX_PEOPLE as usize],
    shop: Shop,
    stalls: Stalls,
    coach: Coach,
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
        let layout = Layout::new(STAGE, false);
        let appearance = |seat| {
            let mut appearance = Appearance::of_size(arena.tuning().fighter.radius);
            appearance.hat = portrait(arena, Seat(seat)).hat;
            appearance
        };
        Self {
            effects: Effects::new(rng),
            appearances: (0..arena.config.fighters).map(appearance).collect(),
            camera: FollowCamera::new(focus(arena, Seat(0), layout), framing(arena, layout)),
            ground_radius: arena.ground_radius,
            ..Self::default()
        }
    }

    pub(super) fn is_shopping(&self) -> bool {
        self.shop.is_open || self.stalls.is_open
    }

    fn flash_card(&mut self, seat: Seat, spell: Spell) {
        self.shop.flash_card(spell);
        self.stalls.flash_card(seat, spell);
    }

    pub(super) fn control(&mut self, arena: &Warlock, players: &mut Players, play: &mut Play<Fireball>) {
        self.was_controlled = true;
        if players.is_shared() {
            return self.control_shared(arena, players, play);
        }
        match arena.living(play.seat) {
            Some(me) if arena.phase == Phase::Shop && !me.is_ready => self.shop.control(arena, me, play),
            Some(me) if arena.phase != Phase::Shop => self.controls.control(arena, me, &self.camera, play),
            _ => self.controls = Controls::default(),
        }
    }

    fn control_shared(&mut self, arena: &Warlock, players: &mut Players, play: &mut Play<Fireball>) {
        let people = players.gather(play);
        if self.stalls.is_open {
            return self.stalls.control(&people, players, play);
        }
        for (seat, panel) in panels::areas(players, Layout::of_tick(play)) {
            let controls = &mut self.shared_controls[seat.index()];
            match people.get(seat.index()).zip(arena.living(seat)).filter(|_| arena.phase != Phase::Shop) {
                Some((player, me)) => controls.control_for(*player, arena, me, panel, play),
                None => *controls = Controls::default(),
            }
        }
    }

    pub(super) fn update(
        &mut self,
        arena: &Warlock,
        events: &[Event],
        players: &Players,
        play: &mut Play<Fireball>,
    ) {
        let dt = play.dt;
        let was_controlled = std::mem::take(&mut self.was_controlled);
        self.seconds += dt;
        let me = arena.living(play.seat).filter(|_| was_controlled && play.is_playing);
        if players.is_shared() {
            self.stalls.update(arena.phase == Phase::Shop && me.is_some_and(|me| !me.is_ready), dt);
        } else {
            self.shop.update(arena, me, dt);
        }
        self.coach.update(arena, play);
        self.ground_radius =
            parlor_engine::lerp(self.ground_radius, arena.ground_radius, 5.0 * dt).min(arena.ground_radius);
        let layout = Layout::of_tick(play);
        self.camera.framing = framing(arena, layout);
        self.camera.follow(focus(arena, play.seat, layout), dt);
        self.effects.set_min_number_size(if layout.is_phone { 18.0 / self.camera.framing.zoom } else { 0.0 });
        self.announcements.update(arena, play);
        self.effects.begin_tick(dt);
        for event in events {
            if let Event::Warlock(event) = *event {
                self.show_event(event, arena, players, play);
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
        self.show_continuous_effects(arena, players, play);
        self.effects.end_tick(dt);
    }

    pub(super) fn draw(&self, arena: &Warlock, players: &Players, canvas: &mut Canvas, drawing: &Drawing) {
        let mut drawing = *drawing;
        if arena.is_over() {
            drawing.blend = 1.0;
        }
        let drawing = &drawing;
        let layout = Layout::of_frame(drawing);
        let camera = &self.camera.reframed(framing(arena, layout));
        let shake = if drawing.settings.reduced_motion() { Vec2::ZERO } else { self.effects.shake_offset() };
        canvas.scope(|canvas| {
            canvas.translate(shake);
            camera.apply(canvas, drawing.blend);
            self.draw_field(arena, camera, canvas, drawing);
        });
        if let Some(me) = arena.living(drawing.seat).filter(|_| self.shop.is_open) {
            return self.shop.draw(arena, me, players, canvas, drawing);
        } else if self.stalls.is_open {
            return self.stalls.draw(arena, players, canvas, drawing);
        }
        if arena.lesson.is_some() {
            self.coach.draw(arena, layout, canvas, drawing);
        } else if layout.is_phone {
            scoreboard::draw_strip(arena, players, layout, canvas, drawing);
        } else {
            scoreboard::draw_beside_field(arena, players, canvas, drawing);
        }
        if players.is_shared() {
            for (seat, panel) in panels::areas(players, layout) {
                canvas.scope(|canvas| {
                    panels::draw(arena, &arena.fighters[seat.index()], players, panel, canvas, drawing)
                });
            }
        } else if let Some(me) = arena.living(drawing.seat).filter(|_| bar::is_shown(arena, layout)) {
            canvas.scope(|canvas| bar::draw(arena, me, &self.controls, layout, canvas, drawing));
        }
        if let Some(stage) =
            arena.config.stage().filter(|_| arena.phase == Phase::Countdown && arena.round == 1)
        {
            let color = super::art::color(stage.rivals[0].hue).lighten(0.4);
            // Where knockouts are announced later, which is clear of the ground.
            let at = layout.stage.at(1.0, 0.0) + Vec2::Y * (TOP_BAR_HEIGHT + 24.0);
            signs::banner(&gauntlet::words(stage, "-taunt", drawing.texts), at, 17.0, color, layout, canvas);
        }
        canvas.scope(|canvas| {
            self.announcements.draw(arena, players, camera.framing.anchor, layout, canvas, drawing)
        });
        canvas.scope(|canvas| {
            canvas.translate(shake);
            camera.apply(canvas, drawing.blend);
            self.draw_action(arena, camera, canvas, drawing);
        });
        for fighter in arena.all_living().filter(|fighter| camera.sees(fighter.position)) {
            self.draw_tag(fighter, arena, camera, players, canvas, drawing);
        }
        self.draw_markers(arena, camera, players, canvas, drawing);
    }

    /// What is on the floor for the people who play: their aim, and the practice's mark.
    fn draw_guides(
        &self,
        arena: &Warlock,
        seconds: f32,
        camera: &FollowCamera,
        canvas: &mut Canvas,
        drawing: &Drawing,
    ) {
        coach::draw_mark(arena, seconds, canvas);
        let shared =
            (0..arena.config.people).map(Seat).zip(&self.shared_controls).filter(|_| arena.config.people > 1);
        let alone = (arena.config.people == 1).then_some((drawing.seat, &self.controls));
        for (seat, controls) in shared.chain(alone).filter(|_| drawing.is_playing && !arena.is_over()) {
            if let Some(me) = arena.living(seat) {
                controls.draw_aim(arena, me, self.drawn_position(me, drawing.blend), camera, canvas, drawing);
            }
        }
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

fn shown_ground_radius(layout: Layout) -> f32 {
    if layout.is_phone { PHONE_GROUND_RADIUS } else { SHOWN_GROUND_RADIUS }
}

/// On a phone the ground fills the width or the height, and the thumbs are below or beside it.
fn framing(arena: &Warlock, layout: Layout) -> Framing {
    let stage = layout.stage;
    let fitting = shown_ground_radius(layout) / (scenery::outer_radius(arena) * SCALE);
    let zoom = if arena.config.is_crowd() { fitting.max(CROWD_ZOOM) } else { fitting };
    let anchor = if layout.is_upright {
        let [_, room, _] = stage.rows_of([TOP_BAR_HEIGHT, FILL, BUTTONS_SIZE], 0.0);
        room.center()
    } else if layout.is_phone {
        stage.center()
    } else {
        stage.center() - Vec2::Y * LIFT
    };
    Framing { stage, anchor, zoom, is_turned: false }
}

/// What the camera looks at: the ground, unless that would lose sight of you. In a crowd, you or else anyone.
fn focus(arena: &Warlock, you: Seat, layout: Layout) -> Vec2 {
    let scale = SCALE * framing(arena, layout).zoom;
    if arena.ground_radius * scale > CROWD_GROUND * shown_ground_radius(layout) {
        let followed = arena.living(you).or_else(|| arena.all_living().next());
        return followed.map_or(Vec2::ZERO, |fighter| fighter.position);
    }
    let dead_zone = if layout.is_phone { PHONE_DEAD_ZONE } else { DEAD_ZONE } / scale;
    let mut center = Vec2::ZERO;
    for seat in (1..arena.config.people).map(Seat).chain([you]) {
        if let Some(here) = arena.living(seat).map(|fighter| fighter.position) {
            center = Rect::spanning(here - dead_zone, here + dead_zone).clamp(center);
        }
    }
    center
}

/// Dim lava, as the background of menus.
pub(super) fn backdrop(canvas: &mut Canvas, stage: Rect) {
    backdrop_of(ArenaKind::Disc, canvas, stage);
}

/// What lies round an arena, dimmed.
pub(super) fn backdrop_of(kind: ArenaKind, canvas: &mut Canvas, stage: Rect) {
    canvas.cached(("warlock backdrop", kind, stage.width as u32, stage.height as u32), stage, |canvas| {
        let window = stage.offset(-stage.center()).inset(-4.0);
        canvas.translate(stage.center());
        scenery::surroundings(canvas, kind, window, STAGE.height, 0.0);
        canvas.rect(window, theme::ROOM.alpha(0.72));
    });
}
