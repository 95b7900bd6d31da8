//! A bot that aims at the remaining bricks.

use parlor_engine::{Bot, Decision, Rng, Seat, Vec2, vec2};

use crate::levels::{Bonus, Brick, Omen};
use crate::rules::sweep::{Obstacles, STRIDE, Surface, Sweep, rebound};
use crate::rules::{
    Action, Ball, Court, FALL_STEP, GHOST_TICKS, GLIDE_STEP, Motion, Phase, TICKS_PER_SECOND, TOKEN_SIZE,
};

/// How many places on the bat it tries for each return, and how far out from the middle.
const SHOTS_TRIED: usize = 28;
const USABLE_SHARE_OF_BAT: f32 = 0.44;
/// How far it follows a shot, in strides and bounces.
const LONGEST_TRACE: usize = 90;
/// A shot costs the length of its flight, less these for what it hits.
const WORTH_OF_A_BLAST: f32 = 200.0;
const WORTH_OF_A_WOUNDED_HEALER: f32 = 400.0;
/// It stands under the ball this long before it arrives.
const READY_TICKS: f32 = 8.0;
/// It holds a ball this long, so that a viewer can take in the level.
const SERVE_TICKS: u32 = 45;

/// Plays both modes. In Arcade it tries out shots from all along the bat and plays the one that
/// soonest reaches a brick; between returns it fetches good bonuses and dodges bad ones. Classic's
/// bat is a mirror, so there it only has to be under the ball.
#[derive(Clone, Debug, Default)]
pub(crate) struct Aimer {
    plan: Option<Plan>,
    holding_ticks: u32,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    /// What the plan holds for: where the ball comes down, the bat's width and the bricks left.
    landing: f32,
    premises: (f32, u32),
    bat_x: f32,
}

/// When and where a ball comes down to the bat, if it meets no brick.
#[derive(Clone, Copy, Debug)]
struct Landing {
    ticks: f32,
    x: f32,
}

impl Landing {
    fn of(ball: &Ball, court: &Court) -> Option<Self> {
        let (room, height) = (court.field.inset(court.ball_radius), court.bat.top - court.ball_radius);
        if ball.motion != Motion::Flying || ball.heading.y <= 0.0 || ball.position.y > court.bat.top {
            return None;
        }
        let distance = (height - ball.position.y).max(0.0) / ball.heading.y;
        // Bounces off the side walls fold a straight line into the field.
        let folded = (ball.position.x + ball.heading.x * distance - room.x).rem_euclid(2.0 * room.width);
        let x = room.right() - (folded - room.width).abs();
        Some(Self { ticks: distance / court.ball_speed() * TICKS_PER_SECOND as f32, x })
    }
}

impl Bot<Court> for Aimer {
    fn decide(&mut self, court: &Court, _: Seat, rng: &mut Rng) -> Decision<Action> {
        if court.phase != Phase::Playing {
            return Decision::Wait;
        } else if court.can_skip() && court.is_stalemate() {
            return Decision::Act(Action::Skip);
        }
        self.holding_ticks = if court.has_ball_to_launch() { self.holding_ticks + 1 } else { 0 };
        let mut place = court.bat.kept_in(court.field, self.place(court, rng)).round();
        if court.effects.has(Bonus::Ghost) && court.bat.still_ticks > GHOST_TICKS / 2 {
            place += (court.field.center().x - place).signum();
        }
        if place != court.bat.goal {
            Decision::Act(Action::Glide(place as i16))
        } else {
            (self.holding_ticks > SERVE_TICKS || court.can_shoot()).then_some(Action::Fire).into()
        }
    }
}

impl Aimer {
    /// Where the bat should be going.
    fn place(&mut self, court: &Court, rng: &mut Rng) -> f32 {
        let is_in_reach = |landing: &Landing| {
            (landing.x - court.bat.x).abs() <= (landing.ticks + 1.0) * GLIDE_STEP + court.bat.width / 2.0
        };
        let landings = court.balls.iter().filter_map(|ball| Landing::of(ball, court)).filter(is_in_reach);
        let Some(landing) = landings.min_by(|a, b| a.ticks.total_cmp(&b.ticks)) else {
            return errand(court, None).unwrap_or(court.bat.goal);
        };
        if court.is_classic() {
            return landing.x;
        }
        errand(court, Some(landing)).unwrap_or_else(|| self.aim(court, landing.x, rng))
    }

    fn aim(&mut self, court: &Court, landing: f32, rng: &mut Rng) -> f32 {
        let premises = (court.bat.width, court.bricks_left);
        let holds = |plan: &Plan| plan.premises == premises && (plan.landing - landing).abs() < 0.5;
        if let Some(plan) = self.plan.filter(holds) {
            return plan.bat_x;
        }
        let (from, spread) =
            (vec2(landing, court.bat.top - court.ball_radius), court.bat.width * USABLE_SHARE_OF_BAT);
        let mut best = (f32::INFINITY, landing);
        for tried in 0..SHOTS_TRIED {
            let bat_x = court.bat.kept_in(court.field, landing + rng.float(-spread..spread)).round();
            let cost = cost_of_shot(court, from, court.bat.shot(landing - bat_x));
            // With no brick in sight the first, random shot stands, and shakes things up.
            if tried == 0 || cost < best.0 {
                best = (cost, bat_x);
            }
        }
        self.plan = Some(Plan { landing, premises, bat_x: best.1 });
        best.1
    }
}

/// Infinite for a shot that comes back down, or wanders off, without hitting anything breakable.
fn cost_of_shot(court: &Court, from: Vec2, heading: Vec2) -> f32 {
    let obstacles = Obstacles { bat: None, floor: None, ..court.obstacles() };
    let (mut sweep, mut flown) = (Sweep { from, heading, reach: STRIDE, radius: court.ball_radius }, 0.0);
    for _ in 0..LONGEST_TRACE {
        let contacts = obstacles.first_contacts(sweep);
        let distance = contacts.first().map_or(STRIDE, |contact| contact.distance);
        flown += distance;
        let brick = contacts.iter().find_map(|contact| match contact.surface {
            Surface::Brick(cell) => court.grid.cells[cell].brick.filter(|brick| brick.is_breakable()),
            _ => None,
        });
        match brick {
            Some(Brick::Explosive) => return flown - WORTH_OF_A_BLAST,
            Some(Brick::Healing(hits)) => return flown + WORTH_OF_A_WOUNDED_HEALER * (f32::from(hits) - 3.0),
            Some(_) => return flown,
            None if sweep.from.y > from.y => break,
            None => {}
        }
        sweep.from = sweep.at(distance);
        sweep.heading = rebound(sweep.heading, contacts.iter().map(|contact| contact.normal));
    }
    f32::INFINITY
}

/// A place that catches a good bonus or dodges a bad one, if there is time before the `landing`.
fn errand(court: &Court, landing: Option<Landing>) -> Option<f32> {
    let (bat, field) = (&court.bat, court.field);
    let clearance = (bat.width + TOKEN_SIZE.x) / 2.0 + 2.0;
    let errands = court.falling.iter().filter_map(|falling| {
        let (x, to_fall) = (falling.position.x, bat.top - TOKEN_SIZE.y / 2.0 - falling.position.y);
        let (place, ticks) = match falling.bonus.omen() {
            Omen::Good => (x, to_fall / FALL_STEP),
            Omen::Bad if (x - bat.x).abs() < 1.5 * clearance && to_fall < TOKEN_SIZE.y => {
                let away = x + clearance.copysign(bat.x - x);
                let place = if bat.kept_in(field, away) == away { away } else { 2.0 * x - away };
                (place, 0.0)
            }
            _ => return None,
        };
        let is_in_time = landing.is_none_or(|landing| {
            ticks.max(0.0) + ((landing.x - place).abs() + bat.width) / GLIDE_STEP + READY_TICKS
                < landing.ticks
        });
        is_in_time.then_some((place, ticks))
    });
    errands.min_by(|a, b| a.1.total_cmp(&b.1)).map(|errand| errand.0)
}
