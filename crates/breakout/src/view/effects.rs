//! Shards, sparks, trails, flashes and shake, in stage units. None of it touches the rules.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use parlor_engine::{
    Blend, Canvas, Color, Context, Ease, Emitter, Object, Particle, Rect, Rng, STAGE, Shake, Texts, Vec2,
    World, theme, vec2,
};

use super::field::{Lens, ball_color};
use super::{bricks, tokens};
use crate::rules::{Court, Event, Motion};

/// In units a second squared.
const GRAVITY: Vec2 = vec2(0.0, 900.0);
const SHARDS_A_BRICK: usize = 7;
const TRAIL_TICKS: usize = 11;
const WIDEST_SHAKE: f32 = 9.0;
const GROWTH_SECONDS: f32 = 0.3;
/// How fast a new level's bricks appear, from the top down, in units a second.
const ENTRANCE_SPEED: f32 = 1500.0;
const POPUP_SECONDS: f32 = 1.2;
const POPUP_RISE: f32 = 46.0;
const MOST_POPUPS: usize = 6;

#[derive(Clone, Debug)]
struct Shard {
    position: Vec2,
    previous: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
    size: f32,
    color: Color,
    seconds_left: f32,
}

impl Object<()> for Shard {
    fn update(&mut self, cx: &mut Context<Self, ()>, dt: f32) {
        self.velocity += GRAVITY * dt;
        (self.previous, self.position) = (self.position, self.position + self.velocity * dt);
        self.angle += self.spin * dt;
        self.seconds_left -= dt;
        if self.seconds_left <= 0.0 {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let (center, life) = (self.previous.lerp(self.position, blend), (self.seconds_left * 3.0).min(1.0));
        let corner =
            |turn: f32| center + Vec2::from_angle(self.angle + turn) * self.size * (0.5 + 0.5 * life);
        // A shard catches the light as it turns.
        let color = self.color.darken(0.2 + 0.2 * Vec2::from_angle(2.0 * self.angle).x);
        canvas.polygon(&[corner(0.0), corner(2.5), corner(3.9)], color.alpha(life));
    }
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Brick(Rect),
    Ring(Vec2, f32),
}

/// A light that dies away.
#[derive(Clone, Debug)]
struct Flash {
    shape: Shape,
    color: Color,
    seconds: f32,
    age: f32,
}

impl Object<()> for Flash {
    fn update(&mut self, cx: &mut Context<Self, ()>, dt: f32) {
        self.age += dt;
        if self.age >= self.seconds {
            cx.destroy_self();
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: f32) {
        let left = 1.0 - self.age / self.seconds;
        canvas.scope(|canvas| {
            canvas.blend(Blend::Add);
            match self.shape {
                Shape::Brick(area) => {
                    canvas.rounded_rect(area.inset(1.5), 5.0, self.color.alpha(0.7 * left * left))
                }
                Shape::Ring(center, radius) => {
                    canvas.glow(center, radius * 1.2, self.color.alpha(0.7 * left * left));
                    let width = 0.5 + radius * 0.06 * left;
                    canvas.ring(
                        center,
                        radius * Ease::Out.at(1.0 - left),
                        width,
                        self.color.alpha(0.8 * left),
                    );
                }
            }
        });
    }
}

/// The name of a bonus, rising from where it was caught.
#[derive(Clone, Debug)]
struct Popup {
    text: String,
    at: Vec2,
    color: Color,
    age: f32,
}

impl Popup {
    fn position(&self) -> Vec2 {
        self.at - Vec2::Y * POPUP_RISE * Ease::Out.at(self.age / POPUP_SECONDS)
    }
}

#[derive(Debug)]
pub(super) struct Effects {
    debris: World<()>,
    sparks: Emitter,
    popups: Vec<Popup>,
    /// Where each ball has been, newest first.
    trails: Vec<VecDeque<Vec2>>,
    /// Bricks that are springing up, and for how long they have been.
    growing: Vec<(Rect, f32)>,
    level_age: f32,
    shake: Shake,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self::new(Rng::default())
    }
}

impl Effects {
    pub(super) fn new(rng: Rng) -> Self {
        let (debris, popups, trails, growing, shake) = Default::default();
        let sparks = Emitter::new(GRAVITY * 0.3, 3.0);
        Self { debris, sparks, popups, trails, growing, level_age: f32::INFINITY, shake, rng }
    }

    /// Has the bricks spring up row by row.
    pub(super) fn open_level(&mut self) {
        self.level_age = 0.0;
    }

    pub(super) fn show(&mut self, event: &Event, court: &Court, texts: &Texts, is_calm: bool) {
        let lens = Lens::on(court);
        let mut flash = |shape, color, seconds| {
            if !is_calm {
                self.debris.spawn(Flash { shape, color, seconds, age: 0.0 });
            }
        };
        match *event {
            Event::Launched(at) | Event::Batted(at) => {
                flash(Shape::Ring(lens.point(at), 26.0), ball_color(court).alpha(0.6), 0.3)
            }
            Event::Bounced(at) | Event::Shot(at) => {
                self.spray(lens.point(at), 4, 130.0, theme::IVORY.alpha(0.7))
            }
            Event::Withstood { area, .. } => flash(Shape::Brick(lens.rect(area)), theme::MUTED, 0.25),
            Event::Cracked { area, brick } => {
                flash(Shape::Brick(lens.rect(area)), Color::WHITE, 0.25);
                self.spray(lens.point(area.center()), 8, 220.0, bricks::color(brick).lighten(0.4));
            }
            Event::Broke { area, brick, .. } => {
                flash(Shape::Brick(lens.rect(area)), bricks::color(brick).lighten(0.5), 0.25);
                self.shatter(lens.rect(area), bricks::color(brick), if is_calm { 2 } else { SHARDS_A_BRICK });
            }
            Event::Exploded(at) => {
                flash(Shape::Ring(lens.point(at), 105.0), theme::ACCENT, 0.45);
                self.spray(lens.point(at), 22, 520.0, theme::ACCENT.lighten(0.3));
                self.shake.knock(0.45);
            }
            Event::Grew(area) => self.growing.push((lens.rect(area), 0.0)),
            Event::Healed(area) => flash(Shape::Brick(lens.rect(area)), theme::GOOD, 0.6),
            Event::Collected { bonus, at } => {
                flash(Shape::Ring(lens.point(at), 54.0), tokens::color(bonus), 0.4);
                let at = lens.rect(court.field).inset_by(90.0, 40.0).clamp(lens.point(at) - Vec2::Y * 24.0);
                self.pop_up(tokens::name(bonus, texts), at, tokens::color(bonus));
            }
            Event::Recalled(at) => {
                flash(Shape::Ring(lens.point(at), 50.0), theme::IVORY, 0.5);
                self.pop_up(texts.get("ball-recalled").into_owned(), STAGE.at(0.5, 0.8), theme::IVORY);
            }
            Event::BallLost(at) => {
                flash(Shape::Ring(lens.point(at), 90.0), theme::BAD, 0.6);
                self.spray(lens.point(at), 24, 480.0, theme::BAD);
            }
            Event::LifeLost => self.shake.knock(0.9),
            Event::Cleared(_) if !is_calm => self.celebrate(lens.rect(court.field)),
            Event::Began(_) => self.open_level(),
            Event::Cleared(_) | Event::Skipped(_) => {}
        }
    }

    fn spray(&mut self, position: Vec2, count: usize, speed: f32, color: Color) {
        self.sparks.burst(Particle::new(position, 2.8, color, 0.65), count, speed, &mut self.rng);
    }

    fn throw_shard(&mut self, position: Vec2, velocity: Vec2, color: Color, seconds_left: f32) {
        let (angle, spin, size) =
            (self.rng.float(0.0..TAU), self.rng.float(-9.0..9.0), self.rng.float(5.0..12.0));
        self.debris.spawn(Shard {
            position,
            previous: position,
            velocity,
            angle,
            spin,
            size,
            color,
            seconds_left,
        });
    }

    fn shatter(&mut self, area: Rect, color: Color, count: usize) {
        for _ in 0..count {
            let (position, seconds) = (self.rng.point_in(area), self.rng.float(0.45..0.85));
            let velocity = (position - area.center()) * 3.5 + self.rng.direction() * 70.0 - Vec2::Y * 70.0;
            self.throw_shard(position, velocity, color, seconds);
        }
    }

    fn celebrate(&mut self, field: Rect) {
        for index in 0..90 {
            let side = f32::from(index % 2);
            let velocity =
                vec2((1.0 - 2.0 * side) * self.rng.float(60.0..520.0), -self.rng.float(550.0..1050.0));
            let seconds = self.rng.float(1.2..1.9);
            self.throw_shard(field.at(side, 1.0), velocity, bricks::hue(index / 2), seconds);
        }
    }

    fn pop_up(&mut self, text: String, mut at: Vec2, color: Color) {
        const LINE: Vec2 = vec2(150.0, 26.0);
        if self.popups.len() >= MOST_POPUPS {
            self.popups.remove(0);
        }
        while self.popups.iter().any(|other| Rect::around(other.at, 2.0 * LINE.x, 1.9 * LINE.y).contains(at))
        {
            at.y -= LINE.y;
        }
        self.popups.push(Popup { text, at, color, age: 0.0 });
    }

    pub(super) fn update(&mut self, court: &Court, dt: f32) {
        self.debris.tick(dt);
        self.sparks.update(dt);
        self.level_age += dt;
        self.popups.iter_mut().for_each(|popup| popup.age += dt);
        self.popups.retain(|popup| popup.age < POPUP_SECONDS);
        self.growing.iter_mut().for_each(|growing| growing.1 += dt);
        self.growing.retain(|growing| growing.1 < GROWTH_SECONDS);
        self.shake.update(dt, &mut self.rng);

        // Each trail follows the ball that was at its head, so losing a ball mixes none up.
        let (lens, mut old) = (Lens::on(court), std::mem::take(&mut self.trails));
        for ball in court.balls.iter().filter(|ball| ball.motion == Motion::Flying) {
            let own = old.iter().position(|trail| trail.front() == Some(&lens.point(ball.previous)));
            let mut trail = own.map(|index| old.swap_remove(index)).unwrap_or_default();
            trail.push_front(lens.point(ball.position));
            trail.truncate(TRAIL_TICKS);
            self.trails.push(trail);
        }
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.shake.offset(WIDEST_SHAKE)
    }

    /// As a share of its full size.
    pub(super) fn size_of_brick(&self, area: Rect) -> f32 {
        let grown = self.growing.iter().find(|growing| growing.0 == area).map(|growing| growing.1);
        let delay = (area.y + (area.center().x - STAGE.center().x).abs() / 2.0) / ENTRANCE_SPEED;
        Ease::Back.at(grown.unwrap_or(self.level_age - delay) / GROWTH_SECONDS)
    }

    pub(super) fn draw_debris(&self, canvas: &mut Canvas, blend: f32) {
        self.debris.draw(canvas, blend);
        self.sparks.draw(canvas, blend);
    }

    pub(super) fn draw_trails(&self, canvas: &mut Canvas, radius: f32, color: Color, blend: f32) {
        for trail in &self.trails {
            let points =
                || trail.iter().zip(trail.iter().skip(1)).map(|(newer, older)| older.lerp(*newer, blend));
            for (index, (from, to)) in points().zip(points().skip(1)).enumerate() {
                let left = 1.0 - index as f32 / (TRAIL_TICKS - 2) as f32;
                canvas.line(from, to, radius * (0.5 + 1.3 * left), color.alpha(0.16 * left));
            }
        }
    }

    pub(super) fn draw_popups(&self, canvas: &mut Canvas) {
        for popup in &self.popups {
            let opacity = (3.0 * (1.0 - popup.age / POPUP_SECONDS)).min(1.0);
            canvas.text(
                &popup.text,
                popup.position(),
                theme::STRONG.color(popup.color.alpha(opacity)).centered(),
            );
        }
    }

    pub(super) fn census(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.debris.census().chain([("Spark", self.sparks.len())])
    }
}
