//! A ball's flight, and the nudges and recalls that end a stall.

use parlor_engine::{Rng, Vec2, vec2};

use super::sweep::{Contact, MAX_SWEEP_LENGTH, Obstacles, Surface, Sweep, rebound};
use super::{Court, Event, TICKS_PER_SECOND};
use crate::levels::{Bonus, Brick};

/// After this many bat hits with no brick, the angle is nudged.
const BAT_HITS_BEFORE_NUDGE: u32 = 10;
/// A ball that has neither met the bat nor damaged a brick for this long is nudged, and again at this interval.
pub(super) const TICKS_BEFORE_NUDGE: u32 = 5 * TICKS_PER_SECOND;
/// After this long it must be walled in, and returns to the bat.
pub(super) const TICKS_BEFORE_RECALL: u32 = 20 * TICKS_PER_SECOND;
/// The slopes that a nudge or a random bounce may give, in radians from flat.
const MIN_SLOPE: f32 = 0.3;
const MAX_SLOPE: f32 = 1.4;
const NUDGE_RADIANS: std::ops::Range<f32> = 0.08..0.2;
/// Bounds the work of a tick for a ball that rattles in a gap. It loses the rest of its step.
const MAX_SWEEPS_PER_TICK: usize = 256;
const RANDOM_BOUNCE_TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// In mid-air, until Classic's player launches it.
    Waiting,
    /// Carried, this far to the right of the bat's middle.
    OnBat(f32),
    Flying,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ball {
    /// Its centre.
    pub(crate) position: Vec2,
    pub(crate) previous: Vec2,
    /// A unit vector. All balls have the court's speed.
    pub(crate) heading: Vec2,
    pub(crate) motion: Motion,
    /// Ticks since it last met the bat or damaged a brick.
    pub(super) idle_ticks: u32,
    pub(super) needs_nudge: bool,
    /// Bat hits since it last hit a brick.
    pub(super) bat_hits: u32,
}

impl Ball {
    pub(super) fn new(position: Vec2, heading: Vec2, motion: Motion) -> Self {
        Self { position, previous: position, heading, motion, idle_ticks: 0, needs_nudge: false, bat_hits: 0 }
    }
}

/// Steeper or flatter, in the same quadrant.
fn nudged(heading: Vec2, rng: &mut Rng) -> Vec2 {
    let slope = vec2(heading.x.abs(), heading.y.abs()).angle();
    let turn = rng.float(NUDGE_RADIANS) * if rng.chance(0.5) { 1.0 } else { -1.0 };
    let slope = if (MIN_SLOPE..=MAX_SLOPE).contains(&(slope + turn)) { slope + turn } else { slope - turn };
    let turned = Vec2::from_angle(slope.clamp(MIN_SLOPE, MAX_SLOPE));
    vec2(turned.x.copysign(heading.x), turned.y.copysign(heading.y))
}

fn random_heading(rng: &mut Rng) -> Vec2 {
    let heading = Vec2::from_angle(rng.float(MIN_SLOPE..MAX_SLOPE));
    let mut sign = || if rng.chance(0.5) { 1.0 } else { -1.0 };
    vec2(heading.x * sign(), heading.y * sign())
}

impl Court {
    pub(crate) fn obstacles(&self) -> Obstacles<'_> {
        let bat = self.is_bat_solid().then(|| self.bat.area());
        Obstacles { field: self.field, grid: &self.grid, bat, floor: self.floor() }
    }

    /// Moves each flying ball `distance` on, and takes away those that leave by the bottom.
    pub(super) fn fly_balls(&mut self, distance: f32, events: &mut Vec<Event>) {
        // Classic ends as the ball touches the bottom; in Arcade it drops out of sight first.
        let limit =
            self.field.bottom() + if self.is_classic() { -self.ball_radius } else { self.ball_radius };
        let mut index = 0;
        while index < self.balls.len() {
            self.watch_for_stall(index, events);
            if self.fly(index, distance, limit, events) {
                index += 1;
            } else {
                events.push(Event::BallLost(self.balls.remove(index).position));
            }
        }
    }

    fn watch_for_stall(&mut self, index: usize, events: &mut Vec<Event>) {
        let served = self.served_ball();
        let is_classic = self.is_classic();
        let ball = &mut self.balls[index];
        if ball.motion != Motion::Flying {
            return;
        }
        ball.idle_ticks += 1;
        // Nothing in Classic can trap a ball, and its bounces stay pure mirrors.
        if is_classic {
            return;
        }
        ball.needs_nudge |= ball.idle_ticks.is_multiple_of(TICKS_BEFORE_NUDGE);
        if ball.idle_ticks >= TICKS_BEFORE_RECALL {
            events.push(Event::Recalled(ball.position));
            *ball = served;
        }
    }

    /// False if the ball's centre reaches the height `limit`.
    fn fly(&mut self, index: usize, mut remaining: f32, limit: f32, events: &mut Vec<Event>) -> bool {
        for _ in 0..MAX_SWEEPS_PER_TICK {
            let Ball { position: from, heading, motion, .. } = self.balls[index];
            if remaining <= 0.0 || motion != Motion::Flying {
                break;
            }
            let sweep =
                Sweep { from, heading, reach: remaining.min(MAX_SWEEP_LENGTH), radius: self.ball_radius };
            let contacts = self.obstacles().first_contacts(sweep);
            let distance = contacts.first().map_or(sweep.reach, |contact| contact.distance);
            self.balls[index].position = sweep.at(distance);
            remaining -= distance;
            if sweep.at(distance).y >= limit {
                return false;
            } else if !contacts.is_empty() {
                self.collide(index, contacts, events);
            }
        }
        true
    }

    fn collide(&mut self, index: usize, mut contacts: Vec<Contact>, events: &mut Vec<Event>) {
        let at = self.balls[index].position;
        let mut scatters = false;
        let mut is_batted = false;
        // What the ball goes through does not turn it.
        contacts.retain(|contact| match contact.surface {
            Surface::Bat if contact.normal.y < 0.0 => {
                is_batted = true;
                true
            }
            Surface::Wall | Surface::Bat => {
                events.push(Event::Bounced(at - contact.normal * self.ball_radius));
                true
            }
            Surface::Brick(cell) => {
                scatters |=
                    self.effects.has(Bonus::Chaos) || self.grid.cells[cell].brick == Some(Brick::Chaotic);
                let broken_before = self.stats.bricks;
                let brick_before = self.grid.cells[cell].brick;
                let is_pierced = self.hit_with_ball(cell, events);
                self.balls[index].bat_hits = 0;
                let is_damaged = self.grid.cells[cell].brick != brick_before;
                if self.stats.bricks != broken_before || (is_damaged && self.revision > 1) {
                    self.balls[index].idle_ticks = 0;
                }
                !is_pierced
            }
        });
        if contacts.is_empty() {
            return;
        }
        let ball = &mut self.balls[index];
        ball.heading = rebound(ball.heading, contacts.iter().map(|contact| contact.normal));
        if is_batted {
            self.bat_ball(index, events);
        }
        let ball = &mut self.balls[index];
        let rng = &mut self.rng;
        let leads_away = |heading: &Vec2| contacts.iter().all(|contact| heading.dot(contact.normal) > 0.0);
        if scatters {
            let mut tries = (0..RANDOM_BOUNCE_TRIES).map(|_| random_heading(rng));
            ball.heading = tries.find(leads_away).unwrap_or(ball.heading);
        } else if ball.needs_nudge
            && let Some(heading) = Some(nudged(ball.heading, rng)).filter(leads_away)
        {
            ball.heading = heading;
            ball.needs_nudge = false;
        }
    }

    fn bat_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        let is_classic = self.is_classic();
        let ball = &mut self.balls[index];
        let offset = ball.position.x - self.bat.x;
        ball.bat_hits += 1;
        ball.needs_nudge = ball.bat_hits.is_multiple_of(BAT_HITS_BEFORE_NUDGE);
        ball.idle_ticks = 0;
        self.combo = 0;
        self.stats.returns += 1;
        events.push(Event::Batted(ball.position));
        if !is_classic {
            ball.heading = self.bat.shot(offset);
        }
        if self.effects.has(Bonus::Sticky) {
            ball.motion = Motion::OnBat(offset);
            ball.position.y = self.bat.top - self.ball_radius;
        }
    }

    /// Sends off every ball that is waiting or on the bat.
    pub(super) fn launch_balls(&mut self, events: &mut Vec<Event>) {
        for ball in self.balls.iter_mut().filter(|ball| ball.motion != Motion::Flying) {
            if let Motion::OnBat(offset) = ball.motion {
                ball.heading = self.bat.shot(offset);
            }
            ball.motion = Motion::Flying;
            events.push(Event::Launched(ball.position));
        }
    }

    /// A ball on the bat, a little right of the middle.
    pub(super) fn served_ball(&self) -> Ball {
        let offset = self.bat.width / 8.0;
        let position = vec2(self.bat.x + offset, self.bat.top - self.ball_radius);
        Ball::new(position, self.bat.shot(offset), Motion::OnBat(offset))
    }
}
