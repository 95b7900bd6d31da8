//! The state of one field, and how it starts.

use parlor_engine::{Rect, Rng, World, lerp, vec2};

use super::bonuses::TimedEffects;
use super::damage::DelayedBlast;
use super::{
    ARCADE_FIELD, Ball, Bat, CLASSIC_FIELD, Drops, Flight, Grid, Motion, Refusal, SetRun, TICKS_PER_SECOND,
    Tour,
};
use crate::levels::{Bonus, Level};

const CLASSIC_BAT: Rect = Rect::new(0.0, 580.0, 100.0, 20.0);
const CLASSIC_BALL: Rect = Rect::new(300.0, 300.0, 20.0, 20.0);
/// Classic gives speeds in units per 40 ms.
const CLASSIC_STEPS_PER_SECOND: f32 = 25.0;
const ARCADE_BAT: Rect = Rect::new(ARCADE_FIELD.center().x, 450.0, 0.0, 12.0);
const ARCADE_BALL_RADIUS: f32 = 6.0;
/// How long a ball takes from its serve speed to its top speed.
const SPEED_UP_TICKS: u32 = 100 * TICKS_PER_SECOND;
const SLOW_SHARE_OF_SERVE_SPEED: f32 = 0.8;
const FAST_SHARE_OF_TOP_SPEED: f32 = 1.1;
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
    pub(super) serve_speed: f32,
    /// Ticks of flight since the serve.
    pub(super) rally_ticks: u32,
    /// Ticks of flight since a brick last broke.
    pub(super) stalemate_ticks: u32,
    pub(super) blasts: Vec<DelayedBlast>,
    /// In a duel, a bad bonus that is caught is only announced, since it is for the other field.
    pub(super) throws_bad_bonuses: bool,
    pub(super) rng: Rng,
    pub(super) revision: u32,
}

impl Court {
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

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

    pub(super) fn classic(mut rng: Rng, revision: u32) -> Self {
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

    pub(super) fn arcade(run: &SetRun, rng: Rng, revision: u32) -> Result<Self, Refusal> {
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
}
