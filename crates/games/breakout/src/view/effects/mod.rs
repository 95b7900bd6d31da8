//! Short-lived things that show what happened, in stage units. None of them affects the rules.

mod flash;
mod growth;
mod popup;
mod shard;
mod trail;

use flash::{Flash, Shape};
use growth::{Entrance, GrowingBrick};
use parlor_engine::{
    Canvas, Color, Emitter, Particle, Play, Rect, Rng, STAGE, Shake, Shared, Texts, Vec2, World, theme, vec2,
};
use popup::Popup;
use shard::{Origin, Shard};
use trail::Trail;

use super::camera::Camera;
use super::field::ball_color;
use super::{Breakout, bricks, tokens};
use crate::rules::{Court, Event};

/// In units per second squared.
const GRAVITY: Vec2 = vec2(0.0, 900.0);
const SHARDS_PER_BRICK: usize = 7;
const CONFETTI_COUNT: u8 = 90;
const MAX_SHAKE: f32 = 9.0;

/// What the objects share.
#[derive(Debug)]
struct State {
    rng: Rng,
    /// Of popups.
    magnification: f32,
}

impl Shared for State {
    type Tick<'a> = &'a Court;
}

#[derive(Debug)]
pub(super) struct Effects {
    world: World<State>,
    sparks: Emitter,
    shake: Shake,
    is_motion_reduced: bool,
}

impl Default for Effects {
    fn default() -> Self {
        Self::new(Rng::default())
    }
}

impl Effects {
    pub(super) fn new(rng: Rng) -> Self {
        Self {
            world: World::new(State { rng, magnification: 1.0 }),
            sparks: Emitter::new(GRAVITY * 0.3, 3.0),
            shake: Shake::default(),
            is_motion_reduced: false,
        }
    }

    /// Makes the bricks appear row by row.
    pub(super) fn start_entrance(&mut self) {
        self.world.spawn(Entrance::default());
    }

    pub(super) fn update(
        &mut self,
        court: &Court,
        events: &[Event],
        magnification: f32,
        play: &Play<Breakout>,
    ) {
        self.is_motion_reduced = play.settings.reduced_motion();
        self.world.shared.magnification = magnification;
        self.world.tick_with(play.dt, court);
        trail::spawn_missing(&mut self.world, court);
        for event in events {
            self.show(event, court, play.texts);
            // One event at a time, so that each popup makes way only for those before it.
            self.world.flush_with(court);
        }
        self.sparks.update(play.dt);
        self.shake.update(play.dt, &mut self.world.shared.rng);
    }

    fn show(&mut self, event: &Event, court: &Court, texts: &Texts) {
        let camera = Camera::of(court);
        let field = camera.rect(court.field);
        let ring = |at, radius| Shape::Ring(camera.point(at), radius);
        let over = |area| Shape::Brick(camera.rect(area));
        match *event {
            Event::Launched(at) | Event::Batted(at) => {
                self.flash(ring(at, 26.0), ball_color(court).alpha(0.6), 0.3)
            }
            Event::Bounced(at) | Event::Shot(at) => {
                self.spray(camera.point(at), 4, 130.0, theme::IVORY.alpha(0.7))
            }
            Event::Withstood { area, .. } => self.flash(over(area), theme::MUTED, 0.25),
            Event::Cracked { area, brick } => {
                self.flash(over(area), Color::WHITE, 0.25);
                self.spray(
                    camera.point(area.center()),
                    8,
                    220.0,
                    bricks::color_in(brick, court.world()).lighten(0.4),
                );
            }
            Event::Broke { area, brick, .. } => {
                self.flash(over(area), bricks::color_in(brick, court.world()).lighten(0.5), 0.25);
                let count = if self.is_motion_reduced { 2 } else { SHARDS_PER_BRICK };
                for _ in 0..count {
                    self.world.spawn(Shard::new(
                        Origin::Brick(camera.rect(area)),
                        bricks::color_in(brick, court.world()),
                    ));
                }
            }
            Event::Exploded(at) => {
                self.flash(ring(at, 105.0), theme::ACCENT, 0.45);
                self.spray(camera.point(at), 22, 520.0, theme::ACCENT.lighten(0.3));
                self.shake.knock(0.45);
            }
            Event::Grew(area) => {
                self.world.spawn(GrowingBrick::new(camera.rect(area)));
            }
            Event::Healed(area) => self.flash(over(area), theme::GOOD, 0.6),
            Event::Collected { bonus, at } => {
                self.flash(ring(at, 54.0), tokens::color(bonus), 0.4);
                let room = field.inset_by(90.0 * self.world.shared.magnification, 40.0);
                let at = room.clamp(camera.point(at) - Vec2::Y * 24.0);
                self.world.spawn(Popup::new(tokens::name(bonus, texts), at, tokens::color(bonus)));
            }
            Event::Recalled(at) => {
                self.flash(ring(at, 50.0), theme::IVORY, 0.5);
                self.world.spawn(Popup::new(
                    texts.get("ball-recalled").into(),
                    STAGE.at(0.5, 0.8),
                    theme::IVORY,
                ));
            }
            Event::BallLost(at) => {
                self.flash(ring(at, 90.0), theme::BAD, 0.6);
                self.spray(camera.point(at), 24, 480.0, theme::BAD);
            }
            Event::LifeLost => self.shake.knock(0.9),
            Event::Cleared(_) if !self.is_motion_reduced => {
                for index in 0..CONFETTI_COUNT {
                    let origin = Origin::Corner { field, side: f32::from(index % 2) };
                    self.world.spawn(Shard::new(origin, bricks::hue(index / 2)));
                }
            }
            Event::Bumped(at) => self.flash(ring(at, 30.0), theme::IVORY.alpha(0.7), 0.25),
            Event::KnockedOut(at) | Event::BossHurt(at) => {
                self.flash(ring(at, 70.0), theme::ACCENT, 0.4);
                self.spray(camera.point(at), 18, 380.0, theme::ACCENT.lighten(0.4));
                self.shake.knock(if matches!(event, Event::BossHurt(_)) { 0.6 } else { 0.2 });
            }
            Event::Enraged(at) => {
                self.flash(ring(at, 260.0), theme::BAD, 0.8);
                self.world.spawn(Popup::new(
                    texts.get("boss-enraged").into(),
                    field.at(0.5, 0.62),
                    theme::BAD,
                ));
                self.shake.knock(0.9);
            }
            Event::BossBeaten(at) => {
                for (radius, seconds) in [(140.0, 0.5), (280.0, 0.9), (480.0, 1.4)] {
                    self.flash(ring(at, radius), theme::ACCENT.lighten(0.3), seconds);
                }
                let wreck = camera.rect(Rect::around(at, 90.0, 70.0));
                for index in 0..if self.is_motion_reduced { 6 } else { 60 } {
                    self.world.spawn(Shard::new(Origin::Brick(wreck), bricks::hue(index % 3)));
                }
                self.spray(camera.point(at), 90, 900.0, theme::ACCENT.lighten(0.4));
                self.shake.knock(1.0);
            }
            Event::Volley(at) => self.flash(ring(at, 80.0), theme::BAD, 0.3),
            Event::Struck(at) => {
                self.spray(camera.point(at), 16, 360.0, theme::BAD);
                self.shake.knock(0.5);
            }
            Event::Began(_) => self.start_entrance(),
            Event::Cleared(_) | Event::Skipped(_) => {}
        }
    }

    fn flash(&mut self, shape: Shape, color: Color, seconds: f32) {
        if !self.is_motion_reduced {
            self.world.spawn(Flash::new(shape, color, seconds));
        }
    }

    fn spray(&mut self, position: Vec2, count: usize, speed: f32, color: Color) {
        self.sparks.burst(
            Particle::new(position, 2.8, color, 0.65),
            count,
            speed,
            &mut self.world.shared.rng,
        );
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.shake.offset(MAX_SHAKE)
    }

    /// How large to draw the brick in `area`. It is 1 unless the brick is still appearing.
    pub(super) fn brick_scale(&self, area: Rect) -> f32 {
        let growing = self.world.all::<GrowingBrick>().find_map(|brick| brick.scale(area));
        growing.or_else(|| Some(self.world.all::<Entrance>().next()?.scale(area))).unwrap_or(1.0)
    }

    pub(super) fn draw_debris(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(Flash, Shard)>(&self.world, blend);
        self.sparks.draw(canvas, blend);
    }

    pub(super) fn draw_trails(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(Trail,)>(&self.world, blend);
    }

    pub(super) fn draw_popups(&self, canvas: &mut Canvas, blend: f32) {
        canvas.objects::<(Popup,)>(&self.world, blend);
    }

    pub(super) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.world.census().chain([("Spark", self.sparks.len())])
    }
}
