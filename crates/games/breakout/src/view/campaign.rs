//! What the campaign plays next, and what it keeps of a match.

use parlor_engine::{Closing, Extra, Next, Rng, Session, Texts};

use super::map::Map;
use super::progress::{Best, Progress};
use super::{Breakout, CAMPAIGN};
use crate::rules::{Court, Difficulty, Medal, Route, Setup, Tour};
use crate::worlds::{Mission, World};

pub(super) fn next_route(progress: &Progress) -> Route {
    Route { missions: vec![progress.next_mission(Mission::all())], difficulty: progress.difficulty }
}

pub(super) fn demo(rng: &mut Rng) -> Setup {
    let mission = rng.pick(&Vec::from_iter(Mission::all())).copied().unwrap_or(Mission::FIRST);
    Setup::Campaign(Route { missions: vec![mission], difficulty: Difficulty::Hard })
}

/// Any level among the movers of any world, and then that world's boss.
pub(super) fn daily(rng: &mut Rng) -> Setup {
    let world = rng.pick(&World::ALL).copied().unwrap_or(World::Bay);
    let level = rng.pick(&Vec::from_iter(Mission::all().filter_map(|mission| mission.level))).copied();
    let missions = vec![Mission { world, level }, Mission { world, level: None }];
    Setup::Campaign(Route { missions, difficulty: Difficulty::Medium })
}

pub(super) fn summary(progress: &Progress, texts: &Texts) -> Option<String> {
    let done = Mission::all().filter(|mission| progress.has_finished(*mission)).count();
    let golds = Mission::all().filter(|mission| progress.top_medal(*mission) == Some(Medal::Gold)).count();
    (done > 0).then(|| {
        texts.with(
            "summary",
            &[("done", done.into()), ("levels", Mission::all().count().into()), ("golds", golds.into())],
        )
    })
}

/// The match that has just ended, if it was chosen on the map.
fn finished(session: &Session<Breakout>) -> Option<&Court> {
    session.current_match().filter(|game| game.mode() == CAMPAIGN).map(|game| game.state().court())
}

/// For a better medal, where the first button leads on to the next level.
pub(super) const TRY_AGAIN: Extra<Breakout> = Extra::new("try-again", |session: &mut Session<Breakout>| {
    session.view.route = finished(session).and_then(|court| Some(court.tour.as_ref()?.route.clone()));
    session.play(CAMPAIGN)
})
.when(|session| {
    finished(session).is_some_and(|court| court.is_won() && court.mission().and_then(Mission::next).is_some())
});

pub(super) const TO_MAP: Extra<Breakout> =
    Extra::new("to-map", |session: &mut Session<Breakout>| Next::push(Map::new(session)))
        .when(|session| finished(session).is_some());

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
