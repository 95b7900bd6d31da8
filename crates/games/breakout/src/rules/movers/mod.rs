//! What moves in a level of the campaign.
//!
//! Every mover's place is a function of one clock. A tick advances the clock and eases balls out of the way, and
//! balls then sweep against shapes that stand still. If a ball would be squeezed, the clock waits for it to leave.

mod attack;
mod body;
mod boss;
mod paths;

pub(crate) use attack::SHOT_RADIUS;
pub(crate) use body::{Body, Part, wave};
pub(crate) use boss::{Boss, PHASES, RECOVERY_TICKS};
use parlor_engine::{StateHasher, Vec2};
pub(crate) use paths::orbits;

use super::{ARCADE_CELL, ARCADE_FIELD, Ball, Court, Event, FallingBonus, Grid, Motion, TICKS_PER_SECOND};
use crate::levels::{Bonus, Brick, COLUMNS, Level, ROWS};
use crate::worlds::{Mission, World};

/// From the lowest brick to the middle of the strip that movers use.
const BAND_GAP: f32 = 52.0;
const POINTS_PER_PART: u64 = 250;
const POINTS_PER_BOSS_HIT: u64 = 1_000;
/// What each firefly carries.
const GIFTS: [Bonus; 4] = [Bonus::Points500, Bonus::Longer, Bonus::Points1000, Bonus::ExtraBall];

#[derive(Clone, Debug)]
pub(crate) struct Movers {
    pub(crate) mission: Mission,
    /// In seconds.
    pub(crate) clock: f32,
    pub(crate) previous_clock: f32,
    /// The height of the middle of the free strip below the bricks.
    pub(crate) band: f32,
    /// How far each row can drift either way.
    room: [f32; ROWS],
    /// A bit for each numbered part that is knocked out.
    gone: u16,
    pub(crate) boss: Option<Boss>,
    /// As they are at `clock`.
    pub(crate) bodies: Vec<Body>,
}

/// How far a row can move either way inside the field.
fn room_to_drift(level: &Level, row: usize) -> f32 {
    let bricks = &level.bricks[row * COLUMNS..][..COLUMNS];
    let nearby = &level.bricks[row.saturating_sub(1) * COLUMNS..(row + 2).min(ROWS) * COLUMNS];
    // A growing brick would fill the free cells.
    if nearby.contains(&Some(Brick::Growing)) {
        return 0.0;
    }
    let is_free = |margin: &usize| bricks[*margin].is_none() && bricks[COLUMNS - 1 - margin].is_none();
    (0..COLUMNS / 2).take_while(is_free).count() as f32 * ARCADE_CELL.x
}

impl Movers {
    pub(crate) fn new(mission: Mission, level: &Level) -> Self {
        let rows = level.bricks.iter().rposition(Option::is_some).map_or(0, |cell| cell / COLUMNS + 1);
        let mut movers = Self {
            mission,
            clock: 0.0,
            previous_clock: 0.0,
            band: ARCADE_FIELD.y + rows as f32 * ARCADE_CELL.y + BAND_GAP,
            room: std::array::from_fn(|row| room_to_drift(level, row)),
            gone: 0,
            boss: mission.is_boss().then(|| Boss::new(mission.world)),
            bodies: Vec::new(),
        };
        movers.bodies = movers.bodies_at(0.0);
        movers
    }

    /// How far its clock runs in a tick.
    fn clock_step(&self) -> f32 {
        self.boss.as_ref().map_or(1.0, Boss::pace) / TICKS_PER_SECOND as f32
    }

    pub(crate) fn bodies_at(&self, time: f32) -> Vec<Body> {
        let step = self.mission.step();
        let mut bodies = match (&self.boss, self.mission.world) {
            (Some(boss), _) => boss.bodies(time),
            (None, World::Bay) => Vec::new(),
            (None, World::Wood) => paths::fireflies(step, self.band, time),
            (None, World::Sky) => paths::bumpers(step, self.band, time),
            (None, World::Forge) => paths::spinners(step, self.band, time),
        };
        // A brazier stays when it is out.
        bodies.retain(|body| {
            body.radius > 0.0 && (matches!(body.part, Part::Brazier(_)) || !self.is_gone(body.part))
        });
        bodies
    }

    pub(crate) fn drift_at(&self, row: usize, time: f32) -> f32 {
        if self.mission.world == World::Bay && !self.mission.is_boss() {
            paths::drift(self.mission.step(), row, self.room[row], time)
        } else {
            0.0
        }
    }

    pub(super) fn set_clock(&mut self, time: f32, grid: &mut Grid) {
        self.clock = time;
        self.bodies = self.bodies_at(time);
        grid.shift_rows((0..ROWS).map(|row| self.drift_at(row, time)));
    }

    fn bit(part: Part) -> u16 {
        match part {
            Part::Firefly(number) | Part::Moon(number) | Part::Brazier(number) => 1 << number,
            _ => 0,
        }
    }

    fn is_gone(&self, part: Part) -> bool {
        self.gone & Self::bit(part) != 0
    }

    /// The bodies as they will be after `ticks`, if nothing happens to them.
    pub(crate) fn forecast(&self, ticks: f32) -> Vec<Body> {
        self.bodies_at(self.clock + self.clock_step() * ticks)
    }

    /// Whether a hit on `part` hurts the boss.
    pub(crate) fn is_weak(&self, part: Part) -> bool {
        self.boss.as_ref().is_some_and(|boss| boss.is_hurt_at(part, self.gone))
    }

    /// Whether a hit on `part` knocks it out.
    pub(crate) fn is_fragile(&self, part: Part) -> bool {
        Self::bit(part) != 0 && !self.is_gone(part)
    }

    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.float(self.clock).int(self.gone);
        if let Some(boss) = &self.boss {
            hasher.int(boss.health).int(boss.recovery_ticks).int(boss.reload_ticks).float(boss.phase_began);
            hasher.count(boss.shots.len());
            for shot in &boss.shots {
                hasher.point(shot.position).point(shot.step);
            }
        }
    }
}

impl Court {
    pub(crate) fn movers(&self) -> Option<&Movers> {
        self.tour.as_ref().map(|tour| &tour.movers)
    }

    pub(crate) fn boss(&self) -> Option<&Boss> {
        self.movers()?.boss.as_ref()
    }

    pub(super) fn advance_movers(&mut self) {
        let Some(movers) = self.tour.as_mut().map(|tour| &mut tour.movers) else { return };
        movers.previous_clock = movers.clock;
        movers.set_clock(movers.clock + movers.clock_step(), &mut self.grid);
        let obstacles = self.obstacles();
        let eased: Option<Vec<_>> =
            self.balls().map(|ball| obstacles.ease_out(ball.position, self.ball_radius)).collect();
        if let Some(positions) = eased {
            for (ball, position) in self.balls.all_mut::<Ball>().zip(positions) {
                ball.position = position;
            }
        } else if let Some(tour) = &mut self.tour {
            tour.movers.set_clock(tour.movers.previous_clock, &mut self.grid);
        }
    }

    /// The boss attacks while a ball is in flight. A shot that lands shortens the bat.
    pub(super) fn update_boss(&mut self, events: &mut Vec<Event>) {
        let is_flying = self.balls().any(|ball| ball.motion == Motion::Flying);
        let bat = self.bat.area();
        let Some(Movers { boss: Some(boss), bodies, .. }) = self.tour.as_mut().map(|tour| &mut tour.movers)
        else {
            return;
        };
        boss.recovery_ticks = boss.recovery_ticks.saturating_sub(1);
        if is_flying {
            boss.attack(bodies, bat.center(), events);
        }
        boss.move_shots();
        let has_landed = |at: Vec2| at.distance(bat.clamp(at)) < SHOT_RADIUS;
        let landed = boss.shots.extract_if(.., |shot| has_landed(shot.position)).last();
        if let Some(shot) = landed {
            events.push(Event::Struck(shot.position));
            self.collect(Bonus::Shorter, shot.position, events);
        }
    }

    /// A ball or a bullet has met `part` at `at`. Returns whether that did any damage.
    pub(super) fn hit_body(&mut self, part: Part, at: Vec2, events: &mut Vec<Event>) -> bool {
        let Some(movers) = self.tour.as_mut().map(|tour| &mut tour.movers) else { return false };
        let center = movers.bodies.iter().find(|body| body.part == part).map_or(at, Body::center);
        let is_weak = movers.is_weak(part);
        let mut gifts = Vec::new();
        if movers.is_fragile(part) {
            movers.gone |= Movers::bit(part);
            self.score += POINTS_PER_PART;
            events.push(Event::KnockedOut(center));
            if let Part::Firefly(number) = part {
                gifts.push(GIFTS[usize::from(number) % GIFTS.len()]);
            }
        } else if let Some(boss) = movers.boss.as_mut().filter(|boss| is_weak && boss.recovery_ticks == 0) {
            let phase = boss.phase();
            boss.health = boss.health.saturating_sub(1);
            boss.recovery_ticks = RECOVERY_TICKS;
            self.score += POINTS_PER_BOSS_HIT;
            events.push(Event::BossHurt(at));
            if boss.health == 0 {
                boss.shots.clear();
                events.push(Event::BossBeaten(center));
            } else if boss.phase() != phase {
                boss.phase_began = movers.clock;
                movers.gone = 0;
                gifts.extend([Bonus::Longer, Bonus::ExtraBall]);
                events.push(Event::Enraged(center));
            }
        } else {
            events.push(Event::Bumped(at));
            return false;
        }
        movers.bodies = movers.bodies_at(movers.clock);
        for (gift, rise) in gifts.into_iter().zip([0.0, 40.0]) {
            self.falling.spawn(FallingBonus::new(gift, center - Vec2::Y * rise));
        }
        self.stalemate_ticks = 0;
        true
    }
}
