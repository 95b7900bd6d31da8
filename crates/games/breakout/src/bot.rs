//! A bot that aims at the remaining bricks.

mod pair;

pub(crate) use pair::PairBot;
use parlor_engine::{Bot, Decision, Rng, Seat, Vec2, vec2};

use crate::levels::{Bonus, BonusKind, Brick};
use crate::rules::sweep::{MAX_SWEEP_LENGTH, Obstacles, Surface, Sweep, rebound};
use crate::rules::{
    Action, Ball, Contest, Court, FALL_STEP, FallingBonus, GHOST_TICKS, GLIDE_STEP, Motion, Phase,
    TICKS_PER_SECOND, TOKEN_SIZE,
};

/// How many points on the bat it tries for each return.
const SHOTS_TRIED: usize = 28;
/// How far from the middle those points may be, as a share of the width.
const USABLE_SHARE_OF_BAT: f32 = 0.44;
/// How far it follows a shot, in sweeps.
const MAX_TRACE_SWEEPS: usize = 90;
/// A shot costs the length of its flight, less these values for what it hits.
const BLAST_VALUE: f32 = 200.0;
const BOSS_VALUE: f32 = 1_000.0;
const DAMAGED_HEALER_VALUE: f32 = 400.0;
/// The bat is in position this long before the ball arrives.
const READY_TICKS: f32 = 8.0;
/// It holds a ball this long, so that a viewer can look at the level.
const SERVE_TICKS: u32 = 45;

/// Plays both modes. In Arcade it tries out shots from all along the bat and plays the one that
/// soonest reaches a brick; between returns it fetches good bonuses and dodges bad ones. Classic's
/// bat is a mirror, so there it only has to be under the ball.
#[derive(Clone, Debug, Default)]
pub(crate) struct AimingBot {
    plan: Option<Plan>,
    holding_ticks: u32,
}

/// The chosen `bat_x`, which stays valid while the other fields match the court.
#[derive(Clone, Copy, Debug)]
struct Plan {
    landing: f32,
    bat_width: f32,
    bricks_left: u32,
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
        let room = court.field.inset(court.ball_radius);
        let height = court.bat.top - court.ball_radius;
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

impl Bot<Contest> for AimingBot {
    fn decide(&mut self, contest: &Contest, seat: Seat, rng: &mut Rng) -> Decision<Action> {
        let court = contest.court();
        if court.phase != Phase::Playing {
            return Decision::Wait;
        } else if court.can_skip() && court.is_stalemate() {
            return Decision::Act(Action::Skip);
        }
        self.holding_ticks = if court.has_ball_to_launch() { self.holding_ticks + 1 } else { 0 };
        let mut target = court.bat.clamp_x(court.field, self.target(court, rng)).round();
        if court.effects.has(Bonus::Ghost) && court.bat.still_ticks > GHOST_TICKS / 2 {
            target += (court.field.center().x - target).signum();
        }
        if target != court.bat.goal {
            Decision::Act(Action::Glide(target as i16))
        } else {
            (self.holding_ticks > SERVE_TICKS || court.can_shoot(seat)).then_some(Action::Fire).into()
        }
    }
}

impl AimingBot {
    /// Where the bat should be going.
    fn target(&mut self, court: &Court, rng: &mut Rng) -> f32 {
        let is_in_reach = |landing: &Landing| {
            (landing.x - court.bat.x).abs() <= (landing.ticks + 1.0) * GLIDE_STEP + court.bat.width / 2.0
        };
        let landings = court.balls().filter_map(|ball| Landing::of(ball, court)).filter(is_in_reach);
        let Some(landing) = landings.min_by(|a, b| a.ticks.total_cmp(&b.ticks)) else {
            return bonus_target(court, None).unwrap_or(court.bat.goal);
        };
        if court.is_classic() {
            return landing.x;
        }
        bonus_target(court, Some(landing)).unwrap_or_else(|| self.aim(court, landing, rng))
    }

    fn aim(&mut self, court: &Court, Landing { x: landing, ticks }: Landing, rng: &mut Rng) -> f32 {
        let bat_width = court.bat.width;
        let bricks_left = court.bricks_left;
        if let Some(plan) = self.plan
            && plan.bat_width == bat_width
            && plan.bricks_left == bricks_left
            && (plan.landing - landing).abs() < 0.5
        {
            return plan.bat_x;
        }
        let from = vec2(landing, court.bat.top - court.ball_radius);
        let spread = bat_width * USABLE_SHARE_OF_BAT;
        let mut best_cost = f32::INFINITY;
        let mut best_x = landing;
        for tried in 0..SHOTS_TRIED {
            let bat_x = court.bat.clamp_x(court.field, landing + rng.float(-spread..spread)).round();
            let cost = shot_cost(court, from, court.bat.shot(landing - bat_x), ticks);
            // If no shot reaches a brick, the first is played. It is random, so the ball does not loop.
            if tried == 0 || cost < best_cost {
                best_cost = cost;
                best_x = bat_x;
            }
        }
        self.plan = Some(Plan { landing, bat_width, bricks_left, bat_x: best_x });
        best_x
    }
}

/// Infinite for a shot that comes back down, or wanders off, without hitting anything breakable.
/// It is played after `delay` ticks.
fn shot_cost(court: &Court, from: Vec2, heading: Vec2, delay: f32) -> f32 {
    let obstacles = Obstacles { bats: [None; 2], floor: None, ..court.obstacles() };
    let mut sweep = Sweep { from, heading, reach: MAX_SWEEP_LENGTH, radius: court.ball_radius };
    let mut flown = 0.0;
    for _ in 0..MAX_TRACE_SWEEPS {
        let ticks = delay + flown / court.ball_speed() * TICKS_PER_SECOND as f32;
        let bodies = &court.movers().map(|movers| movers.forecast(ticks)).unwrap_or_default();
        let contacts = Obstacles { bodies, ..obstacles }.first_contacts(sweep);
        let distance = contacts.first().map_or(MAX_SWEEP_LENGTH, |contact| contact.distance);
        flown += distance;
        if let Some(movers) = court.movers().filter(|movers| movers.boss.is_some()) {
            match contacts.first().map(|contact| contact.surface) {
                Some(Surface::Body(part)) if movers.is_weak(part) => return flown - 2.0 * BOSS_VALUE,
                Some(Surface::Body(part)) if movers.is_fragile(part) => return flown - BOSS_VALUE,
                _ => {}
            }
        }
        let brick = contacts.iter().find_map(|contact| match contact.surface {
            Surface::Brick(cell) => court.grid.cells[cell].brick.filter(|brick| brick.is_breakable()),
            _ => None,
        });
        match brick {
            Some(Brick::Explosive) => return flown - BLAST_VALUE,
            Some(Brick::Healing(hits)) => return flown + DAMAGED_HEALER_VALUE * (f32::from(hits) - 3.0),
            Some(_) => return flown,
            None if sweep.from.y > from.y => break,
            None => {}
        }
        sweep.from = sweep.at(distance);
        sweep.heading = rebound(sweep.heading, &contacts);
    }
    f32::INFINITY
}

/// A bat position that catches a good bonus or dodges a bad one, if there is time before the `landing`.
fn bonus_target(court: &Court, landing: Option<Landing>) -> Option<f32> {
    let bat = &court.bat;
    let clearance = (bat.width + TOKEN_SIZE.x) / 2.0 + 2.0;
    let targets = court.falling.iter::<FallingBonus>().filter_map(|(_, falling)| {
        let x = falling.position.x;
        let to_fall = bat.top - TOKEN_SIZE.y / 2.0 - falling.position.y;
        let (target, ticks) = match falling.bonus.kind() {
            BonusKind::Good => (x, to_fall / FALL_STEP),
            BonusKind::Bad if (x - bat.x).abs() < 1.5 * clearance && to_fall < TOKEN_SIZE.y => {
                let away = x + clearance.copysign(bat.x - x);
                let target = if bat.clamp_x(court.field, away) == away { away } else { 2.0 * x - away };
                (target, 0.0)
            }
            _ => return None,
        };
        let is_in_time = landing.is_none_or(|landing| {
            ticks.max(0.0) + ((landing.x - target).abs() + bat.width) / GLIDE_STEP + READY_TICKS
                < landing.ticks
        });
        is_in_time.then_some((target, ticks))
    });
    targets.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
}
