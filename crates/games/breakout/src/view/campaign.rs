//! What the campaign plays next, and what it keeps of a match.

use parlor_engine::{Closing, Rng};

use super::Breakout;
use super::progress::{Best, Progress};
use crate::rules::{Court, Difficulty, Route, Setup, Tour};
use crate::worlds::Mission;

pub(super) fn next_route(progress: &Progress) -> Route {
    Route { missions: vec![progress.next_mission(Mission::all())], difficulty: progress.difficulty }
}

pub(super) fn demo(rng: &mut Rng) -> Setup {
    let mission = rng.pick(&Vec::from_iter(Mission::all())).copied().unwrap_or(Mission::FIRST);
    Setup::Campaign(Route { missions: vec![mission], difficulty: Difficulty::Hard })
}

impl Breakout {
    #[cfg(test)]
    pub(crate) fn on_route(route: Route) -> Self {
        Self { route: Some(route), ..Self::default() }
    }

    /// Keeps a finished level's medal and score, and moves on to the next. A rewound match sets no best score.
    pub(super) fn record_medal(&mut self, court: &Court, closing: Closing<Self>) {
        let (Some(Tour { route, movers, .. }), Some(medal)) = (&court.tour, court.medal()) else { return };
        let mission = movers.mission;
        let difficulty = route.difficulty;
        let best = Best { medal, score: if closing.is_assisted { 0 } else { court.score } };
        closing.profile.update(move |progress| progress.raise_best(mission, difficulty, best));
        self.route = Some(Route { missions: vec![mission.next().unwrap_or(mission)], difficulty });
    }
}
