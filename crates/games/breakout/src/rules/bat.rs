//! The bats, and how they push balls aside.

use parlor_engine::{Rect, Seat, Vec2, vec2};

use super::{Ball, Court, Event, Motion, TICKS_PER_SECOND};
use crate::levels::Bonus;

/// How fast [`Action::Glide`](super::Action::Glide) moves the bat, in units per tick.
pub(crate) const GLIDE_STEP: f32 = 18.0;
/// A ghost bat vanishes after standing still this long.
pub(crate) const GHOST_TICKS: u32 = TICKS_PER_SECOND / 4;
/// The bat stops this far short of crushing a ball against a wall, so that the ball can fall out.
const MIN_WALL_GAP: f32 = 4.0;
/// The angles from upright at which the middle and the ends of the bat send a ball, in radians.
const MIN_SHOT_ANGLE: f32 = 0.07;
const MAX_SHOT_ANGLE: f32 = 1.15;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bat {
    pub(crate) seat: Seat,
    /// Its middle.
    pub(crate) x: f32,
    pub(crate) previous_x: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// Where the player wants its middle.
    pub(crate) goal: f32,
    pub(super) is_gliding: bool,
    pub(crate) still_ticks: u32,
    pub(super) reload_ticks: u32,
    /// How many balls it has returned in the match.
    pub(crate) returns: u32,
}

impl Bat {
    pub(super) fn new(area: Rect) -> Self {
        let x = area.center().x;
        let Rect { y: top, width, height, .. } = area;
        Self {
            seat: Seat(0),
            x,
            previous_x: x,
            top,
            width,
            height,
            goal: x,
            is_gliding: false,
            still_ticks: 0,
            reload_ticks: 0,
            returns: 0,
        }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(self.x - self.width / 2.0, self.top, self.width, self.height)
    }

    /// Clamps `x`, a position of its middle, so that the whole bat is in `field`.
    pub(crate) fn clamp_x(&self, field: Rect, x: f32) -> f32 {
        x.clamp(field.x + self.width / 2.0, field.right() - self.width / 2.0)
    }

    /// Where Arcade's bat sends a ball that meets it `offset` to the right of its middle.
    pub(crate) fn shot(&self, offset: f32) -> Vec2 {
        let share = (offset.abs() / (self.width / 2.0)).min(1.0);
        let turn = Vec2::from_angle((share * MAX_SHOT_ANGLE).max(MIN_SHOT_ANGLE).copysign(offset));
        vec2(turn.y, -turn.x)
    }

    /// A ball on it, a little right of its middle.
    pub(super) fn served_ball(&self, radius: f32) -> Ball {
        let offset = self.width / 8.0;
        let position = vec2(self.x + offset, self.top - radius);
        Ball { seat: self.seat, ..Ball::new(position, self.shot(offset), Motion::OnBat(offset)) }
    }
}

impl Court {
    pub(crate) fn bats(&self) -> impl Iterator<Item = &Bat> {
        std::iter::once(&self.bat).chain(&self.partner)
    }

    pub(super) fn bats_mut(&mut self) -> impl Iterator<Item = &mut Bat> {
        std::iter::once(&mut self.bat).chain(&mut self.partner)
    }

    /// A field with one bat gives that for any seat.
    pub(crate) fn bat_of(&self, seat: Seat) -> &Bat {
        self.partner.as_ref().filter(|partner| partner.seat == seat).unwrap_or(&self.bat)
    }

    pub(super) fn bat_mut(&mut self, seat: Seat) -> &mut Bat {
        self.partner.as_mut().filter(|partner| partner.seat == seat).unwrap_or(&mut self.bat)
    }

    pub(crate) fn nearest_bat(&self, x: f32) -> &Bat {
        let is_nearer = |partner: &&Bat| (partner.x - x).abs() < (self.bat.x - x).abs();
        self.partner.as_ref().filter(is_nearer).unwrap_or(&self.bat)
    }

    /// The bat that a ball has just met. Where two overlap, it is the one that did not return the ball last.
    pub(super) fn bat_meeting(&self, ball: &Ball) -> &Bat {
        let is_due = |bat: &&Bat| {
            bat.seat != ball.seat && (bat.x - ball.position.x).abs() <= bat.width / 2.0 + self.ball_radius
        };
        self.bats().find(is_due).unwrap_or_else(|| self.nearest_bat(ball.position.x))
    }

    /// Whether a ball waits for this seat to launch it.
    pub(crate) fn is_held_by(&self, seat: Seat) -> bool {
        self.balls().any(|ball| ball.motion != Motion::Flying && ball.seat == self.bat_of(seat).seat)
    }

    /// Whether balls and bonuses meet a bat.
    pub(crate) fn is_solid(&self, bat: &Bat) -> bool {
        !self.effects.has(Bonus::Ghost) || bat.still_ticks < GHOST_TICKS
    }

    pub(super) fn move_bats(&mut self, events: &mut Vec<Event>) {
        let field = self.field;
        let is_frozen = self.effects.has(Bonus::Frozen);
        for bat in self.bats_mut() {
            bat.previous_x = bat.x;
            let wanted = match bat.is_gliding {
                _ if is_frozen => bat.x,
                true => bat.goal.clamp(bat.x - GLIDE_STEP, bat.x + GLIDE_STEP),
                false => bat.goal,
            };
            bat.x = bat.clamp_x(field, wanted);
            bat.still_ticks = if bat.x == bat.previous_x { bat.still_ticks + 1 } else { 0 };
        }
        self.push_balls_clear(events);
    }

    /// Moves balls out of the way of a bat or floor that has just moved, grown or appeared.
    pub(super) fn push_balls_clear(&mut self, events: &mut Vec<Event>) {
        self.push_balls_clear_of(self.bat.seat, events);
        if let Some(partner) = self.partner {
            self.push_balls_clear_of(partner.seat, events);
        }
    }

    fn push_balls_clear_of(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let radius = self.ball_radius;
        let floor = self.floor();
        let is_solid = self.is_solid(self.bat_of(seat));
        let Self { bat, partner, balls, field, .. } = self;
        let bat = partner.as_mut().filter(|partner| partner.seat == seat).unwrap_or(bat);
        bat.x = bat.clamp_x(*field, bat.x);
        let is_beside = |bat: &Bat, y: f32| is_solid && y >= bat.top && y < bat.top + bat.height + radius;
        let clearance = bat.width / 2.0 + radius;
        let room = field.inset(radius + MIN_WALL_GAP);
        for ball in balls.all_mut::<Ball>().filter(|ball| ball.motion == Motion::Flying) {
            ball.position.y = ball.position.y.min(floor.map_or(f32::INFINITY, |floor| floor - radius));
            if is_beside(bat, ball.position.y) && ball.position.x < bat.previous_x {
                bat.x = bat.x.max(room.x + clearance);
            } else if is_beside(bat, ball.position.y) {
                bat.x = bat.x.min(room.right() - clearance);
            }
        }
        let swept = bat.area().offset(Vec2::X * (bat.previous_x - bat.x));
        let swept = Rect::spanning(swept.min().min(bat.area().min()), swept.max().max(bat.area().max()));
        for ball in balls.all_mut::<Ball>() {
            let at = &mut ball.position;
            match ball.motion {
                Motion::OnBat(offset) if ball.seat == seat => {
                    let limit = bat.width / 2.0 - radius;
                    let offset = offset.clamp(-limit, limit);
                    ball.motion = Motion::OnBat(offset);
                    *at = vec2(bat.x + offset, bat.top - radius);
                }
                Motion::Flying if is_solid && at.distance(swept.clamp(*at)) < radius => {
                    if at.y < bat.top {
                        // A ball that is mostly above the bat is scooped up, and bounces off its top.
                        at.y = bat.top - radius;
                        continue;
                    }
                    let side = if at.x < bat.previous_x { -1.0 } else { 1.0 };
                    if (at.x - bat.x) * side < clearance {
                        at.x = bat.x + side * clearance;
                    }
                    if ball.heading.x * side < 0.0 {
                        ball.heading.x = -ball.heading.x;
                        events.push(Event::Bounced(*at));
                    }
                }
                _ => {}
            }
        }
    }
}
