//! A partner or a rival, which errs as a person does.

use parlor_engine::{Bot, Decision, Rng, Seat, vec2};

use super::{Landing, READY_TICKS, SERVE_TICKS, USABLE_SHARE_OF_BAT, shot_cost};
use crate::levels::BonusKind;
use crate::rules::pair::other;
use crate::rules::{
    Action, Ball, Bat, Contest, Court, Difficulty, FALL_STEP, FallingBonus, GLIDE_STEP, Phase, Setup,
    TOKEN_SIZE,
};

/// How fast it expects its partner to move, in units per tick.
const PARTNER_STEP: f32 = 5.0;
/// A predicted landing that has moved by less than this counts as the same one.
const SAME_LANDING: f32 = 2.0;

/// Together it takes the balls whose turn is its own, and covers for a partner who will be late. Against someone it
/// plays as well as the difficulty says.
#[derive(Clone, Debug)]
pub(crate) struct PairBot {
    shots_tried: usize,
    miss_chance: f32,
    fetches_bonuses: bool,
    /// Where a ball will land, and where the bat will be then.
    plan: Option<(f32, f32)>,
    holding_ticks: u32,
}

impl PairBot {
    pub(crate) fn new(setup: &Setup) -> Self {
        let (shots_tried, miss_chance, fetches_bonuses) = match setup {
            Setup::Against(pair) => match pair.difficulty {
                Difficulty::Easy => (1, 0.3, false),
                Difficulty::Medium => (2, 0.14, true),
                Difficulty::Hard => (16, 0.02, true),
            },
            _ => (3, 0.03, true),
        };
        Self { shots_tried, miss_chance, fetches_bonuses, plan: None, holding_ticks: 0 }
    }

    fn target(&mut self, court: &Court, bat: &Bat, rng: &mut Rng) -> f32 {
        let landing = next_landing(court, bat);
        if let Some(x) = bonus_target(court, bat, landing).filter(|_| self.fetches_bonuses) {
            return x;
        }
        let Some(landing) = landing else {
            self.plan = None;
            return bat.goal;
        };
        let plan = self.plan.filter(|(x, _)| (x - landing.x).abs() < SAME_LANDING);
        let plan = plan.unwrap_or_else(|| (landing.x, self.aim(court, bat, landing, rng)));
        self.plan.insert(plan).1
    }

    fn aim(&self, court: &Court, bat: &Bat, landing: Landing, rng: &mut Rng) -> f32 {
        if rng.chance(self.miss_chance) {
            // It stops just short.
            return landing.x + (0.8 * bat.width).copysign(bat.x - landing.x);
        }
        let from = vec2(landing.x, bat.top - court.ball_radius);
        let spread = bat.width * USABLE_SHARE_OF_BAT;
        let tries = (0..self.shots_tried).map(|_| {
            let x = bat.clamp_x(court.field, landing.x + rng.float(-spread..spread));
            (x, shot_cost(court, from, bat.shot(landing.x - x), landing.ticks))
        });
        tries.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(landing.x, |(x, _)| x)
    }
}

impl Bot<Contest> for PairBot {
    fn decide(&mut self, contest: &Contest, seat: Seat, rng: &mut Rng) -> Decision<Action> {
        let court = contest.court_of(seat);
        if court.phase != Phase::Playing {
            return Decision::Wait;
        }
        let bat = court.bat_of(seat);
        self.holding_ticks = if court.is_held_by(seat) { self.holding_ticks + 1 } else { 0 };
        let target = bat.clamp_x(court.field, self.target(court, bat, rng)).round();
        if target != bat.goal {
            Decision::Act(Action::Glide(target as i16))
        } else {
            (self.holding_ticks > 3 * SERVE_TICKS || court.can_shoot(seat)).then_some(Action::Fire).into()
        }
    }
}

/// The first of the balls that are for this bat to return.
fn next_landing(court: &Court, bat: &Bat) -> Option<Landing> {
    let reaches = |bat: &Bat, step: f32, landing: &Landing| {
        (landing.x - bat.x).abs() <= landing.ticks * step + bat.width / 2.0
    };
    let own_landing = |ball: &Ball| {
        let landing = Landing::of(ball, court).filter(|landing| reaches(bat, GLIDE_STEP, landing))?;
        let is_partners = court.partner.is_some()
            && ball.seat == bat.seat
            && reaches(court.bat_of(other(bat.seat)), PARTNER_STEP, &landing);
        (!is_partners).then_some(landing)
    };
    court.balls().filter_map(own_landing).min_by(|a, b| a.ticks.total_cmp(&b.ticks))
}

/// Where to catch a bonus, if there is time before the `landing`. In a duel the bad ones are worth catching too.
fn bonus_target(court: &Court, bat: &Bat, landing: Option<Landing>) -> Option<f32> {
    let is_wanted = |falling: &&FallingBonus| {
        let x = falling.position.x;
        let ticks = (bat.top - TOKEN_SIZE.y / 2.0 - falling.position.y) / FALL_STEP;
        let ticks_needed =
            |landing: Landing| ticks + ((landing.x - x).abs() + bat.width) / GLIDE_STEP + READY_TICKS;
        (court.partner.is_none() || falling.bonus.kind() == BonusKind::Good)
            && court.nearest_bat(x).seat == bat.seat
            && ticks > 0.0
            && landing.is_none_or(|landing| ticks_needed(landing) < landing.ticks)
    };
    let lowest = court
        .falling
        .all::<FallingBonus>()
        .filter(is_wanted)
        .max_by(|a, b| a.position.y.total_cmp(&b.position.y));
    lowest.map(|falling| falling.position.x)
}
