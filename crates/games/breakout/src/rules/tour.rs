//! A match in the campaign's worlds, and the medal that it earns.

use parlor_engine::{Rng, StateHasher};
use serde::{Deserialize, Serialize};

use super::{Court, Difficulty, Movers, Refusal, SetRun, TICKS_PER_SECOND};
use crate::levels::LevelSet;
use crate::worlds::{Mission, World};

const POINTS_PER_LEVEL: u64 = 2_000;
const POINTS_PER_SECOND_UNDER_PAR: u64 = 50;
const POINTS_FOR_NO_LIFE_LOST: u64 = 3_000;

/// Levels or bosses of the campaign, played in a row: one from the map, and two in a daily challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub(crate) missions: Vec<Mission>,
    pub(crate) difficulty: Difficulty,
}

impl Route {
    /// The time to beat, in ticks of flight. A slower ball is given longer.
    pub(crate) fn par_ticks(&self) -> u32 {
        let seconds: u32 = self.missions.iter().map(|mission| mission.par_seconds()).sum();
        let percent = match self.difficulty {
            Difficulty::Easy => 120,
            Difficulty::Medium => 100,
            Difficulty::Hard => 90,
        };
        (seconds.saturating_mul(percent) / 100).next_multiple_of(5).saturating_mul(TICKS_PER_SECOND)
    }
}

/// Finishing earns bronze. Losing no life and beating par each raise that a step, unless bricks were skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// How a route is going.
#[derive(Clone, Debug)]
pub(crate) struct Tour {
    pub(crate) route: Route,
    pub(crate) lives_lost: u32,
    pub(crate) has_skipped: bool,
    pub(crate) movers: Movers,
}

impl Tour {
    pub(super) fn hash(&self, hasher: &mut StateHasher) {
        hasher.int(self.lives_lost).int(self.has_skipped);
        self.movers.hash(hasher);
    }
}

impl Court {
    pub(super) fn on_route(route: &Route, rng: Rng, revision: u32) -> Result<Self, Refusal> {
        if route.missions.len() > Mission::all().count() {
            return Err(Refusal::NoSuchRoute);
        }
        let levels: Option<Vec<_>> = route.missions.iter().map(|mission| mission.bricks().cloned()).collect();
        let set = levels.and_then(|levels| LevelSet::new("", levels)).ok_or(Refusal::NoSuchRoute)?;
        let movers = Movers::new(route.missions[0], &set.levels()[0]);
        let mut court =
            Self::arcade(&SetRun { set, first_level: 0, difficulty: route.difficulty }, rng, revision)?;
        court.tour = Some(Tour { route: route.clone(), lives_lost: 0, has_skipped: false, movers });
        court.start_mission();
        Ok(court)
    }

    /// Sets the movers of the level that has just been laid out.
    pub(super) fn start_mission(&mut self) {
        if let Some(tour) = &mut self.tour
            && let Some(&mission) = tour.route.missions.get(self.level_index)
            && let Some(level) = mission.bricks()
        {
            tour.movers = Movers::new(mission, level);
            tour.movers.set_clock(0.0, &mut self.grid);
        }
    }

    pub(crate) fn world(&self) -> Option<World> {
        self.mission().map(|mission| mission.world)
    }

    pub(crate) fn mission(&self) -> Option<Mission> {
        self.movers().map(|movers| movers.mission)
    }

    /// A boss's level ends with the boss, whatever bricks are left.
    pub(crate) fn is_level_cleared(&self) -> bool {
        self.boss().map_or(self.bricks_left == 0, |boss| boss.health == 0)
    }

    pub(super) fn count_lost_life(&mut self) {
        let Some(tour) = &mut self.tour else { return };
        tour.lives_lost += 1;
        if let Some(boss) = &mut tour.movers.boss {
            boss.shots.clear();
        }
    }

    /// What clearing this level adds to the score. The end of a route also pays for speed and care.
    pub(crate) fn clearing_points(&self) -> u64 {
        let points = if self.bricks_gone > 0 || self.boss().is_some() { POINTS_PER_LEVEL } else { 0 };
        let is_last = |tour: &&Tour| self.level_index + 1 == tour.route.missions.len();
        let Some(tour) = self.tour.as_ref().filter(is_last) else { return points };
        let spare_seconds = tour.route.par_ticks().saturating_sub(self.stats.ticks) / TICKS_PER_SECOND;
        let for_care = if tour.lives_lost == 0 { POINTS_FOR_NO_LIFE_LOST } else { 0 };
        points + u64::from(spare_seconds) * POINTS_PER_SECOND_UNDER_PAR + for_care
    }

    pub(crate) fn is_within_par(&self) -> bool {
        self.tour.as_ref().is_some_and(|tour| self.stats.ticks <= tour.route.par_ticks())
    }

    pub(crate) fn medal(&self) -> Option<Medal> {
        let tour = self.tour.as_ref().filter(|_| self.is_won())?;
        Some(match (tour.lives_lost == 0, self.is_within_par()) {
            _ if tour.has_skipped => Medal::Bronze,
            (true, true) => Medal::Gold,
            (false, false) => Medal::Bronze,
            _ => Medal::Silver,
        })
    }
}
