//! What the player sees, hears and presses.

mod bricks;
mod browser;
mod camera;
mod campaign;
mod classic_start;
mod controls;
mod editor;
mod effects;
mod ending;
mod field;
mod field_view;
mod help;
mod hud;
mod labels;
mod layout;
mod library;
mod map;
mod medals;
mod music;
mod pair;
mod progress;
mod sounds;
mod tokens;
mod touch;
mod worlds;

use browser::{Browser, ImportScreen};
use controls::Controls;
use editor::Editor;
use field_view::FieldView;
use hud::Hud;
use layout::Layout;
pub use library::FoundSet;
use library::{Library, Source};
use map::Map;
use pair::{Chooser, PairView};
use parlor_engine::{
    Bot, Canvas, Catalog, Closing, Control, Drawing, DroppedFile, Ending, Extra, HelpPage, Music, Next,
    Opening, Outcome, Play, Rect, Rng, Seat, Session, Stage, Switch, Texts, View,
};
use progress::Progress;

use crate::bot::{AimingBot, PairBot};
use crate::levels::LevelSet;
use crate::rules::{Contest, Difficulty, Event, Report, Route, SetRun, Setup};

const CLASSIC: &str = "classic";
const ARCADE: &str = "arcade";
const CAMPAIGN: &str = "campaign";

/// The game of Breakout, for a shell to launch.
#[derive(Debug, Default)]
pub struct Breakout {
    /// What Arcade plays next.
    run: Option<SetRun>,
    /// What the campaign plays next.
    route: Option<Route>,
    library: Library,
    controls: Controls,
    field: FieldView,
    hud: Hud,
    pair: PairView,
}

impl Breakout {
    /// Sets what Arcade plays until the player chooses something else. `first_level` counts from 0, and
    /// a match is refused if the set has no such level.
    pub fn playing(mut self, set: LevelSet, first_level: usize, difficulty: Difficulty) -> Self {
        self.library.remember(set.clone());
        Self { run: Some(SetRun { set, first_level, difficulty }), ..self }
    }

    /// Sets how to find the sets of an installed LBreakout. It runs off the game's thread each
    /// time that the list of sets opens.
    pub fn finding_sets_with(mut self, find: impl Fn() -> Vec<FoundSet> + Send + Sync + 'static) -> Self {
        self.library.find_installed = Some(std::sync::Arc::new(find));
        self
    }

    fn play_set(session: &mut Session<Self>, run: SetRun) -> Next<Session<Self>> {
        let difficulty = run.difficulty;
        let name = run.set.name().to_owned();
        session.profile.update(move |progress| {
            progress.difficulty = difficulty;
            progress.set.clone_from(&name);
        });
        session.view.run = Some(run);
        session.play(ARCADE)
    }
}

impl View for Breakout {
    type Rules = Contest;
    type Profile = Progress;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::BREAKOUT.en).chinese(parlor_assets::BREAKOUT.zh);
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = parlor_assets::DATA_FOLDER;
    const ICON: &[u8] = parlor_assets::icons::BREAKOUT;
    const FONTS: &[&[u8]] = parlor_assets::fonts::BREAKOUT;
    const MODES: &[&str] = &[CLASSIC, ARCADE, CAMPAIGN, Setup::TOGETHER, Setup::AGAINST];
    const TITLE_MODES: &[&str] = &[ARCADE, CLASSIC];
    const CONTROLS: &[Control] = controls::ALL;
    const SWITCHES: &[Switch] = controls::SWITCHES;
    const HELP: &[HelpPage] = help::PAGES;
    const TITLE_EXTRAS: &[Extra<Self>] = &[
        Extra::new("two-players", |_| Next::push(Chooser)),
        Extra::new("editor", |session| Editor::open(session, None)),
    ];
    const PROFILE_VERSION: u32 = 2;
    const RESULT_EXTRAS: &[Extra<Self>] = &[campaign::TRY_AGAIN, campaign::TO_MAP];
    const DAILY: Option<fn(&mut Rng) -> Setup> = Some(campaign::daily);

    fn setup(&mut self, mode: &str, progress: &Progress) -> Setup {
        let built_in =
            || SetRun { set: LevelSet::built_in(), first_level: 0, difficulty: progress.difficulty };
        if mode == ARCADE {
            Setup::Arcade(self.run.clone().unwrap_or_else(built_in))
        } else if mode == CAMPAIGN {
            Setup::Campaign(self.route.clone().unwrap_or_else(|| campaign::next_route(progress)))
        } else {
            self.pair.setup(mode).unwrap_or(Setup::Classic)
        }
    }

    fn demo_setup(&mut self, rng: &mut Rng) -> Setup {
        campaign::demo(rng)
    }

    fn bot(&self, setup: &Setup, _: Seat) -> Box<dyn Bot<Contest>> {
        if setup.pair().is_some() { Box::new(PairBot::new(setup)) } else { Box::new(AimingBot::default()) }
    }

    fn is_person(&self, setup: &Setup, seat: Seat) -> bool {
        seat == Seat(0) || setup.pair().is_some_and(|pair| !pair.has_bot)
    }

    fn can_rewind(&self, contest: &Contest) -> bool {
        contest.is_solo()
    }

    fn draw_figure(&self, contest: &Contest, seat: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        pair::draw_figure(contest, seat, canvas, area, ending);
    }

    fn draw_ending(&self, contest: &Contest, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        if contest.is_solo() {
            ending::draw(contest.court(), canvas, area, ending);
        } else {
            pair::draw_ending(contest, canvas, area, ending);
        }
    }

    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        if mode == ARCADE { Next::push(Map::new(session)) } else { session.play(mode) }
    }

    fn open_file(session: &mut Session<Self>, file: &DroppedFile) -> Next<Session<Self>> {
        library::import(session, file, |session, Source { set, .. }| {
            // A run that is under way goes on: the set only joins the list.
            if session.current_match().is_some_and(|game| game.mode() == ARCADE && !game.is_over()) {
                return Next::push(Browser::new(session));
            }
            let run = SetRun { set, first_level: 0, difficulty: session.profile.difficulty };
            session.play_received(ARCADE, Setup::Arcade(run.clone()), |session| Self::play_set(session, run))
        })
    }

    fn begin(&mut self, contest: &Contest, opening: Opening<Self>) {
        if !contest.is_solo() {
            return self.pair.begin(contest, opening);
        }
        let court = contest.court();
        // Playing again after Continue means the saved match's set.
        if let Setup::Arcade(run) = opening.setup {
            self.run = Some(run.clone());
        } else if let Setup::Campaign(route) = opening.setup
            && !opening.is_daily
        {
            self.route = Some(route.clone());
        }
        self.controls = Controls::default();
        self.hud = Hud::showing(court);
        self.field = FieldView::new(court, opening.rng, opening.cause);
    }

    fn control(&mut self, contest: &Contest, play: &mut Play<Self>) {
        if !contest.is_solo() {
            return self.pair.control(contest, play);
        }
        let court = contest.court();
        self.controls.control(court, play);
        if let Some(file) = play.input.dropped_file() {
            play.open(ImportScreen(file.clone()));
        }
    }

    fn update(&mut self, contest: &Contest, reports: &[Report], play: &mut Play<Self>) {
        if !contest.is_solo() {
            return self.pair.update(contest, reports, play);
        }
        let court = contest.court();
        let events = &Report::events_in(0, reports);
        self.field.update(court, events, Layout::of(court, play.stage).magnification(), play);
        sounds::play(events, court, &mut play.tick);
        for event in events {
            if let (Event::Cleared(level), Some(run)) = (*event, &court.run)
                && court.tour.is_none()
            {
                let name = run.set.name().to_owned();
                play.profile.update(move |progress| {
                    progress.cleared.entry(name.clone()).or_default().insert(level);
                });
            }
        }
        self.hud.update(court, events, play.dt);
    }

    fn conclude(&mut self, contest: &Contest, closing: Closing<Self>) {
        self.record_medal(contest.court(), closing);
    }

    fn counts_in(&self, _: &Contest) -> bool {
        true
    }

    fn music(&self, _: Option<&Contest>) -> Option<Music> {
        Some(music::THEME.clone())
    }

    fn draw(&self, contest: &Contest, canvas: &mut Canvas, drawing: &Drawing) {
        if !contest.is_solo() {
            return self.pair.draw(contest, canvas, drawing);
        }
        let court = contest.court();
        let layout = Layout::of(court, drawing.stage);
        field::draw_backdrop(court, canvas, &layout);
        let pointed = self.controls.bat_under_pointer(court, &layout, drawing).map(|x| (drawing.seat, x));
        canvas.scope(|canvas| self.field.draw(court, pointed, canvas, &layout, drawing));
        self.hud.draw(court, canvas, layout, drawing);
        if let Some(pad) = layout.pad {
            touch::draw_pad(canvas, court, drawing.seat, pad, self.controls.has_thumb());
        }
    }

    fn progress(&self, contest: &Contest, _: Seat, texts: &Texts) -> Option<String> {
        if !contest.is_solo() {
            return Some(pair::progress(contest, texts));
        }
        let court = contest.court();
        if let Some(mission) = court.mission() {
            return Some(format!(
                "{} · {}",
                worlds::text(mission.world, "", texts),
                worlds::mission_name(mission, texts)
            ));
        }
        let Some(SetRun { set, .. }) = &court.run else {
            return Some(texts.with("progress-bricks", &[("count", court.grid.bricks().count().into())]));
        };
        let level = court.level_index + 1;
        let levels = set.levels().len();
        let details = [("set", set.name().into()), ("level", level.into()), ("levels", levels.into())];
        Some(texts.with("progress-level", &details))
    }

    fn has_setup_flags(&self) -> bool {
        self.run.is_some()
    }

    fn outcome(&self, contest: &Contest, seat: Seat, texts: &Texts) -> Outcome {
        self.pair.outcome(contest, seat, texts).unwrap_or_else(|| ending::outcome(contest.court(), texts))
    }

    fn summary(progress: &Progress, texts: &Texts) -> Option<String> {
        campaign::summary(progress, texts)
    }

    fn census(&self, contest: &Contest) -> Vec<(&'static str, usize)> {
        let court = contest.court();
        let moving = court.balls.census().chain(court.bullets.census()).chain(court.falling.census());
        [("Brick", court.grid.bricks().count())]
            .into_iter()
            .chain(moving)
            .chain(self.field.effects.census())
            .collect()
    }
}
