//! A ball's flight, and the nudges and recalls that end a stall.

use parlor_engine::{Context, Object, Rng, Seat, Vec2, vec2};

use super::sweep::{Contact, MAX_SWEEP_LENGTH, Obstacles, Surface, Sweep, rebound};
use super::{Bat, Court, Event, Flight, TICKS_PER_SECOND};
use crate::levels::{Bonus, Brick};

/// After this many bat hits with no brick, the angle is nudged.
const BAT_HITS_BEFORE_NUDGE: u32 = 10;
/// A ball that has neither met the bat nor damaged a brick for this long is nudged, and again at this interval.
pub(super) const TICKS_BEFORE_NUDGE: u32 = 5 * TICKS_PER_SECOND;
/// After this long it must be walled in, and returns to the bat.
pub(super) const TICKS_BEFORE_RECALL: u32 = 20 * TICKS_PER_SECOND;
/// The slopes that a nudge or a random bounce may give, in radians from flat.
pub(super) const MIN_SLOPE: f32 = 0.3;
pub(super) const MAX_SLOPE: f32 = 1.4;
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
    /// Whose bat it last left, or lies on.
    pub(crate) seat: Seat,
    /// Ticks since it last met the bat or damaged a brick.
    pub(super) idle_ticks: u32,
    pub(super) needs_nudge: bool,
    /// Bat hits since it last hit a brick.
    pub(super) bat_hits: u32,
}

impl Ball {
    pub(super) fn new(position: Vec2, heading: Vec2, motion: Motion) -> Self {
        Self {
            position,
            previous: position,
            heading,
            motion,
            seat: Seat(0),
            idle_ticks: 0,
            needs_nudge: false,
            bat_hits: 0,
        }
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

impl Object<Flight> for Ball {
    // The order decides which ball hits a brick, and which draws each random number.
    const KEEPS_ORDER: bool = true;

    fn update(&mut self, cx: &mut Context<Self, Flight>, dt: f32) {
        self.watch_for_stall(cx.tick.court, cx.tick.events);
        let court = &cx.tick.court;
        let radius = court.ball_radius;
        // Classic ends as the ball touches the bottom; in Arcade it drops out of sight first.
        let limit = court.field.bottom() + if court.is_classic() { -radius } else { radius };
        let mut remaining = court.ball_speed() * dt;
        for _ in 0..MAX_SWEEPS_PER_TICK {
            if remaining <= 0.0 || self.motion != Motion::Flying {
                break;
            }
            let reach = remaining.min(MAX_SWEEP_LENGTH);
            let sweep = Sweep { from: self.position, heading: self.heading, reach, radius };
            let contacts = cx.tick.court.obstacles().first_contacts(sweep);
            let distance = contacts.first().map_or(reach, |contact| contact.distance);
            self.position = sweep.at(distance);
            remaining -= distance;
            if self.position.y >= limit {
                cx.tick.events.push(Event::BallLost(self.position));
                return cx.destroy_self();
            } else if !contacts.is_empty() {
                let others = cx.iter::<Self>().map(|(_, ball)| ball.position);
                let balls = Vec::from_iter(others.chain([self.position]));
                self.collide(cx.tick.court, contacts, &balls, cx.tick.events);
            }
        }
    }
}

impl Ball {
    fn watch_for_stall(&mut self, court: &Court, events: &mut Vec<Event>) {
        if self.motion != Motion::Flying {
            return;
        }
        self.idle_ticks += 1;
        // Nothing in Classic can trap a ball, and its bounces stay pure mirrors.
        if court.is_classic() {
            return;
        }
        self.needs_nudge |= self.idle_ticks.is_multiple_of(TICKS_BEFORE_NUDGE);
        if self.idle_ticks >= TICKS_BEFORE_RECALL {
            events.push(Event::Recalled(self.position));
            *self = court.bat_of(self.seat).served_ball(court.ball_radius);
        }
    }

    fn collide(
        &mut self,
        court: &mut Court,
        mut contacts: Vec<Contact>,
        balls: &[Vec2],
        events: &mut Vec<Event>,
    ) {
        let at = self.position;
        let mut scatters = false;
        let mut is_batted = false;
        // What the ball goes through does not turn it.
        contacts.retain(|contact| match contact.surface {
            Surface::Bat if contact.normal.y < 0.0 => {
                is_batted = true;
                true
            }
            Surface::Wall | Surface::Bat => {
                events.push(Event::Bounced(at - contact.normal * court.ball_radius));
                true
            }
            Surface::Body(part) => {
                if court.hit_body(part, at - contact.normal * court.ball_radius, events) {
                    self.idle_ticks = 0;
                    self.bat_hits = 0;
                }
                true
            }
            Surface::Brick(cell) => {
                scatters |=
                    court.effects.has(Bonus::Chaos) || court.grid.cells[cell].brick == Some(Brick::Chaotic);
                let broken_before = court.stats.bricks;
                let brick_before = court.grid.cells[cell].brick;
                let is_pierced = court.hit_with_ball(cell, balls, events);
                self.bat_hits = 0;
                let is_damaged = court.grid.cells[cell].brick != brick_before;
                if court.stats.bricks != broken_before || (is_damaged && court.revision > 1) {
                    self.idle_ticks = 0;
                }
                !is_pierced
            }
        });
        if contacts.is_empty() {
            return;
        }
        self.heading = rebound(self.heading, &contacts);
        if is_batted {
            self.hit_bat(court, events);
        }
        let rng = &mut court.rng;
        let leads_away = |heading: &Vec2| contacts.iter().all(|contact| heading.dot(contact.normal) > 0.0);
        if scatters {
            let mut tries = (0..RANDOM_BOUNCE_TRIES).map(|_| random_heading(rng));
            self.heading = tries.find(leads_away).unwrap_or(self.heading);
        } else if self.needs_nudge
            && let Some(heading) = Some(nudged(self.heading, rng)).filter(leads_away)
        {
            self.heading = heading;
            self.needs_nudge = false;
        }
    }

    fn hit_bat(&mut self, court: &mut Court, events: &mut Vec<Event>) {
        let bat = *court.bat_meeting(self);
        let offset = self.position.x - bat.x;
        self.seat = bat.seat;
        court.bat_mut(bat.seat).returns += 1;
        self.bat_hits += 1;
        self.needs_nudge = self.bat_hits.is_multiple_of(BAT_HITS_BEFORE_NUDGE);
        self.idle_ticks = 0;
        court.combo = 0;
        court.stats.returns += 1;
        events.push(Event::Batted(self.position));
        if !court.is_classic() {
            self.heading = bat.shot(offset);
        }
        if court.effects.has(Bonus::Sticky) {
            self.motion = Motion::OnBat(offset);
            self.position.y = bat.top - court.ball_radius;
        }
    }
}

impl Court {
    pub(crate) fn obstacles(&self) -> Obstacles<'_> {
        let bats = [Some(&self.bat), self.partner.as_ref()];
        let bats = bats.map(|bat| bat.filter(|bat| self.is_solid(bat)).map(Bat::area));
        let bodies = self.movers().map_or(&[][..], |movers| &movers.bodies);
        Obstacles { field: self.field, grid: &self.grid, bodies, bats, floor: self.floor() }
    }

    pub(crate) fn balls(&self) -> impl Iterator<Item = &Ball> {
        self.balls.all()
    }

    pub(super) fn ball_positions(&self) -> Vec<Vec2> {
        self.balls().map(|ball| ball.position).collect()
    }

    /// Sends off every ball that is waiting or on a bat.
    pub(super) fn launch_balls(&mut self, events: &mut Vec<Event>) {
        self.launch_balls_of(self.bat.seat, events);
        if let Some(partner) = self.partner {
            self.launch_balls_of(partner.seat, events);
        }
    }

    pub(super) fn launch_balls_of(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let bat = *self.bat_of(seat);
        let is_held = |ball: &&mut Ball| ball.motion != Motion::Flying && ball.seat == bat.seat;
        for ball in self.balls.all_mut::<Ball>().filter(is_held) {
            if let Motion::OnBat(offset) = ball.motion {
                ball.heading = bat.shot(offset);
            }
            ball.motion = Motion::Flying;
            events.push(Event::Launched(ball.position));
        }
    }

    pub(super) fn served_ball(&self) -> Ball {
        self.bat.served_ball(self.ball_radius)
    }
}
