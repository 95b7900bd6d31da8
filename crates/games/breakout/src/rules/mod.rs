//! The state of a match, and what actions and time do to it.

mod action;
mod ball;
mod bat;
mod bonuses;
mod bullet;
mod contest;
mod damage;
mod event;
mod falling;
mod flight;
mod grid;
mod movers;
pub(crate) mod pair;
mod setup;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use action::{Action, Refusal};
pub(crate) use ball::{Ball, Motion};
pub(crate) use bat::{Bat, GHOST_TICKS, GLIDE_STEP};
use bonuses::TimedEffects;
pub(crate) use bullet::{BULLET_STEP, Bullet};
pub use contest::Contest;
pub(crate) use contest::Report;
use damage::DelayedBlast;
pub(crate) use event::Event;
pub(crate) use falling::{Drops, FALL_STEP, FallingBonus, TOKEN_SIZE};
pub(crate) use flight::Flight;
pub(crate) use grid::{ARCADE_CELL, Grid};
pub(crate) use movers::{Body, Boss, Movers, PHASES, Part, RECOVERY_TICKS, SHOT_RADIUS, orbits, wave};
use parlor_engine::{Rect, Rng, Seat, StateHasher, World, lerp, vec2};
pub use setup::Difficulty;
pub(crate) use setup::{SetRun, Setup};
pub(crate) use tour::{Medal, Route, Tour};

use crate::levels::{Bonus, Brick, Level};

pub(crate) const TICKS_PER_SECOND: u32 = 60;
const CLASSIC_FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
const CLASSIC_BAT: Rect = Rect::new(0.0, 580.0, 100.0, 20.0);
const CLASSIC_BALL: Rect = Rect::new(300.0, 300.0, 20.0, 20.0);
/// Classic gives speeds in units per 40 ms.
const CLASSIC_STEPS_PER_SECOND: f32 = 25.0;

/// What lies between the walls of a field of 16×24 cells.
pub(crate) const ARCADE_FIELD: Rect =
    Rect::new(ARCADE_CELL.x, ARCADE_CELL.y, 14.0 * ARCADE_CELL.x, 23.0 * ARCADE_CELL.y);
const ARCADE_BAT: Rect = Rect::new(ARCADE_FIELD.center().x, 450.0, 0.0, 12.0);
const ARCADE_BALL_RADIUS: f32 = 6.0;
/// How long a ball takes from its serve speed to its top speed.
const SPEED_UP_TICKS: u32 = 100 * TICKS_PER_SECOND;
const SLOW_SHARE_OF_SERVE_SPEED: f32 = 0.8;
const FAST_SHARE_OF_TOP_SPEED: f32 = 1.1;
const LEVEL_PAUSE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const POINTS_PER_LEVEL: u32 = 2_000;
/// A level may be skipped once this share of it is gone, or no brick has broken for this long.
const SKIP_PERCENT: u32 = 75;
const STALEMATE_TICKS: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Playing,
    /// The pause after a level.
    Cleared {
        ticks_left: u32,
    },
    Won,
    Lost,
}

/// Counts over the whole match, for the result screen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stats {
    pub(crate) bricks: u32,
    pub(crate) bonuses: u32,
    pub(crate) returns: u32,
    pub(crate) best_combo: u32,
    /// Ticks with a ball in flight.
    pub(crate) ticks: u32,
}

/// One field, with all that is in it.
#[derive(Clone, Debug)]
pub struct Court {
    /// `None` in Classic.
    pub(crate) run: Option<SetRun>,
    /// Only in the campaign's worlds.
    pub(crate) tour: Option<Tour>,
    pub(crate) level_index: usize,
    pub(crate) phase: Phase,
    pub(crate) field: Rect,
    pub(crate) grid: Grid,
    pub(crate) bat: Bat,
    /// The second seat's bat, where two share the field.
    pub(crate) partner: Option<Bat>,
    /// Balls, bullets and falling bonuses move at different points of a tick, so each kind has a world.
    pub(crate) balls: World<Flight>,
    pub(crate) ball_radius: f32,
    pub(crate) falling: World<Drops>,
    pub(crate) bullets: World<Flight>,
    pub(crate) effects: TimedEffects,
    pub(crate) lives: u32,
    pub(crate) score: u64,
    /// Bricks broken since a ball last met the bat.
    pub(crate) combo: u32,
    /// How many breakable bricks this level still has.
    pub(crate) bricks_left: u32,
    pub(crate) bricks_gone: u32,
    pub(crate) stats: Stats,
    /// In units per second: Classic's speed, or Arcade's at a serve.
    serve_speed: f32,
    /// Ticks of flight since the serve.
    rally_ticks: u32,
    /// Ticks of flight since a brick last broke.
    stalemate_ticks: u32,
    blasts: Vec<DelayedBlast>,
    /// In a duel, a bad bonus that is caught is only announced, since it is for the other field.
    throws_bad_bonuses: bool,
    rng: Rng,
    revision: u32,
}

impl Court {
    pub(crate) fn is_won(&self) -> bool {
        self.phase == Phase::Won
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.run.is_none()
    }

    pub(crate) fn level(&self) -> Option<&Level> {
        self.run.as_ref()?.set.levels().get(self.level_index)
    }

    /// In units per second.
    pub(crate) fn ball_speed(&self) -> f32 {
        let Some(run) = &self.run else { return self.serve_speed };
        let top_speed = run.difficulty.tuning().top_speed;
        if self.effects.has(Bonus::Slow) {
            self.serve_speed * SLOW_SHARE_OF_SERVE_SPEED
        } else if self.effects.has(Bonus::Fast) {
            top_speed * FAST_SHARE_OF_TOP_SPEED
        } else {
            lerp(
                self.serve_speed,
                top_speed,
                self.rally_ticks.min(SPEED_UP_TICKS) as f32 / SPEED_UP_TICKS as f32,
            )
        }
    }

    pub(crate) fn has_ball_to_launch(&self) -> bool {
        self.phase == Phase::Playing && self.balls().any(|ball| ball.motion != Motion::Flying)
    }

    pub(crate) fn is_stalemate(&self) -> bool {
        self.stalemate_ticks >= STALEMATE_TICKS
    }

    pub(crate) fn can_skip(&self) -> bool {
        let is_mostly_gone = self.bricks_gone * 100 >= SKIP_PERCENT * (self.bricks_gone + self.bricks_left);
        !self.is_classic()
            && self.phase == Phase::Playing
            && self.bricks_left > 0
            && self.boss().is_none()
            && (is_mostly_gone || self.is_stalemate())
    }

    fn classic(mut rng: Rng, revision: u32) -> Self {
        let velocity = vec2(rng.int(3..=6) as f32, rng.int(4..=6) as f32) * CLASSIC_STEPS_PER_SECOND;
        let grid = Grid::classic(&mut rng);
        let mut balls = World::default();
        balls.spawn(Ball::new(CLASSIC_BALL.center(), velocity / velocity.length(), Motion::Waiting));
        Self {
            run: None,
            tour: None,
            level_index: 0,
            phase: Phase::Playing,
            field: CLASSIC_FIELD,
            bricks_left: grid.count_breakable(),
            bricks_gone: 0,
            grid,
            bat: Bat::new(CLASSIC_BAT),
            partner: None,
            balls,
            ball_radius: CLASSIC_BALL.width / 2.0,
            falling: World::default(),
            bullets: World::default(),
            effects: TimedEffects::default(),
            lives: 1,
            score: 0,
            combo: 0,
            stats: Stats::default(),
            serve_speed: velocity.length(),
            rally_ticks: 0,
            stalemate_ticks: 0,
            blasts: Vec::new(),
            throws_bad_bonuses: false,
            rng,
            revision,
        }
    }

    fn arcade(run: &SetRun, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        let tuning = run.difficulty.tuning();
        let last = run.set.levels().len();
        if run.first_level >= last {
            return Err(Refusal::NoSuchLevel { last });
        }
        let mut court = Self {
            run: Some(run.clone()),
            field: ARCADE_FIELD,
            bat: Bat::new(ARCADE_BAT),
            ball_radius: ARCADE_BALL_RADIUS,
            lives: tuning.lives,
            serve_speed: tuning.serve_speed,
            ..Self::classic(rng, revision)
        };
        court.start_level(run.first_level);
        Ok(court)
    }

    /// Past the last level the match is won.
    fn start_level(&mut self, index: usize) {
        let Some(level) = self.run.as_ref().and_then(|run| run.set.levels().get(index)) else {
            self.phase = Phase::Won;
            return;
        };
        self.grid = Grid::of(level);
        self.level_index = index;
        self.phase = Phase::Playing;
        self.bricks_left = self.grid.count_breakable();
        self.bricks_gone = 0;
        self.stalemate_ticks = 0;
        self.blasts.clear();
        self.start_mission();
        self.serve();
    }

    fn next_level(&mut self, events: &mut Vec<Event>) {
        self.start_level(self.level_index + 1);
        if self.phase == Phase::Playing {
            events.push(Event::Began(self.level_index));
        }
    }

    /// Ends all effects, and removes everything that moves.
    fn end_rally(&mut self) {
        self.effects = TimedEffects::default();
        self.restore_bat_width();
        let field = self.field;
        for bat in self.bats_mut() {
            bat.x = bat.clamp_x(field, bat.x);
        }
        self.falling.destroy_all::<FallingBonus>();
        self.bullets.destroy_all::<Bullet>();
        self.balls.destroy_all::<Ball>();
        self.combo = 0;
        self.rally_ticks = 0;
    }

    fn serve(&mut self) {
        self.end_rally();
        self.balls.spawn(self.served_ball());
        if let Some(partner) = self.partner {
            self.balls.spawn(partner.served_ball(self.ball_radius));
        }
    }

    fn play(&mut self, dt: f32, events: &mut Vec<Event>) {
        if self.balls().any(|ball| ball.motion == Motion::Flying) {
            self.rally_ticks += 1;
            self.stalemate_ticks += 1;
            self.stats.ticks += 1;
        }
        self.advance_movers();
        self.fly(|court| &mut court.balls, dt, events);
        if !self.is_classic() {
            self.reload();
            self.fly(|court| &mut court.bullets, dt, events);
            self.detonate_blasts(events);
            self.heal_bricks(events);
            self.update_falling(dt, events);
            self.update_boss(events);
        }
        if self.is_level_cleared() {
            events.push(Event::Cleared(self.level_index));
            self.score += self.clearing_points();
            self.phase =
                if self.is_classic() { Phase::Won } else { Phase::Cleared { ticks_left: LEVEL_PAUSE_TICKS } };
            self.end_rally();
        } else if self.balls.is_empty() {
            events.push(Event::LifeLost);
            self.count_lost_life();
            self.lives -= 1;
            if self.lives == 0 {
                self.phase = Phase::Lost;
                self.end_rally();
            } else {
                self.serve();
            }
        }
    }
}

impl Court {
    fn act(&mut self, seat: Seat, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *action {
            Action::Move(x) | Action::Glide(x) => {
                let bat = self.bat_mut(seat);
                bat.goal = x.into();
                bat.is_gliding = matches!(action, Action::Glide(_));
            }
            Action::Fire if self.phase != Phase::Playing => self.next_level(events),
            Action::Fire => {
                self.launch_balls_of(seat, events);
                if self.can_shoot(seat) {
                    self.shoot(seat, events);
                }
            }
            Action::Skip if self.can_skip() => {
                events.push(Event::Skipped(self.level_index));
                if let Some(tour) = &mut self.tour {
                    tour.has_skipped = true;
                }
                self.next_level(events);
            }
            Action::Skip => return Err(Refusal::CannotSkip),
        }
        Ok(())
    }

    fn tick(&mut self, dt: f32, events: &mut Vec<Event>) {
        for ball in self.balls.all_mut::<Ball>() {
            ball.previous = ball.position;
        }
        self.move_bats(events);
        match self.phase {
            Phase::Playing => self.play(dt, events),
            Phase::Cleared { ticks_left: 0 } => self.next_level(events),
            Phase::Cleared { ticks_left } => self.phase = Phase::Cleared { ticks_left: ticks_left - 1 },
            Phase::Won | Phase::Lost => {}
        }
        let was_solid = self.bats().all(|bat| self.is_solid(bat));
        self.count_down_effects(events);
        if !was_solid {
            self.push_balls_clear(events);
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn hash(&self, hasher: &mut StateHasher) {
        let phase = match self.phase {
            Phase::Playing => -1,
            Phase::Won => -2,
            Phase::Lost => -3,
            Phase::Cleared { ticks_left } => i64::from(ticks_left),
        };
        hasher.int(phase).count(self.level_index).int(self.lives).int(self.score).int(self.combo);
        hasher.int(self.bricks_gone).float(self.serve_speed).rng(&self.rng);
        hasher.int(self.rally_ticks).int(self.stalemate_ticks).int(self.bat.reload_ticks);
        let bat = &self.bat;
        hasher.float(bat.x).float(bat.width).float(bat.goal).int(bat.is_gliding).int(bat.still_ticks);
        for cell in &self.grid.cells {
            let symbols = [cell.brick.map(Brick::symbol), cell.bonus.map(Bonus::symbol)];
            hasher
                .bytes(&symbols.map(|symbol| symbol.map_or(0, |symbol| symbol as u8)))
                .int(cell.healing_ticks);
        }
        hasher
            .count(self.balls.count::<Ball>())
            .count(self.falling.count::<FallingBonus>())
            .count(self.bullets.count::<Bullet>())
            .count(self.blasts.len());
        for ball in self.balls() {
            match ball.motion {
                Motion::Waiting => hasher.int(0),
                Motion::OnBat(offset) => hasher.int(1).float(offset),
                Motion::Flying => hasher.int(2),
            };
            hasher.point(ball.position).point(ball.heading);
            hasher.int(ball.idle_ticks).int(ball.needs_nudge).int(ball.bat_hits);
        }
        for falling in self.falling.all::<FallingBonus>() {
            hasher.int(u32::from(falling.bonus.symbol())).point(falling.position);
        }
        for bullet in self.bullets.all::<Bullet>() {
            hasher.point(bullet.position);
        }
        for blast in &self.blasts {
            hasher.count(blast.cell).int(blast.ticks_left);
        }
        for bonus in Bonus::ALL {
            hasher.int(self.effects.ticks_left(bonus));
        }
        if let Some(tour) = &self.tour {
            tour.hash(hasher);
        }
    }
}
