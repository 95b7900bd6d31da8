//! What the player sees, hears and presses.

mod appearance;
mod art;
mod camera;
mod choices;
mod classic;
mod controllers;
mod controls;
mod effects;
mod ending;
mod gauntlet;
mod hats;
mod help;
mod knockouts;
mod layout;
mod markers;
mod music;
mod online;
mod options;
mod players;
mod signs;
mod sounds;
mod thumbs;
mod together;
mod warlock;

use choices::Preferences;
pub use choices::{Choices, ChoicesError};
use classic::ClassicView;
use gauntlet::LadderScreen;
use gauntlet::progress::{self, LAST_STAGE};
use options::OptionsScreen;
use parlor_engine::{
    Bot, Canvas, Catalog, Closing, Control, Drawing, Ending, HelpPage, Music, Next, Opening, Outcome, Pace,
    Play, Rect, Rng, STAGE, Seat, Session, Stage, Texts, View,
};
use players::Players;
use together::TogetherScreen;
use warlock::WarlockView;

use crate::bot::{GauntletBot, bot_for};
use crate::rules::warlock::Phase;
use crate::rules::{Arena, Event, FIELD, Level, Mode, Refusal, Setup, WarlockConfig};

/// Stage units per field height. Classic's field fills the stage.
const SCALE: f32 = STAGE.height / FIELD.height;
/// Enough for the demo's bots to buy several spells before the first round.
const DEMO_GOLD: u8 = 28;

/// The game of Fireball, for a shell to launch.
#[derive(Debug, Default)]
pub struct Fireball {
    classic: ClassicView,
    warlock: WarlockView,
    players: Players,
    choices: Choices,
    /// The stage of the gauntlet that was chosen on the ladder, until a match begins.
    chosen_stage: Option<u8>,
    /// The stage that Play again leads to.
    next_stage: Option<u8>,
}

impl Fireball {
    /// With these choices for this run, whatever was chosen last time.
    #[must_use]
    pub fn choosing(self, choices: Choices) -> Self {
        Self { choices, ..self }
    }
}

impl View for Fireball {
    type Rules = Arena;
    type Profile = Preferences;
    const MESSAGES: Catalog = Catalog::new(parlor_assets::FIREBALL.en).chinese(parlor_assets::FIREBALL.zh);
    const STAGE: Stage = Stage::DEFAULT.or_phone();
    const VERSION: Option<&str> = Some(env!("CARGO_PKG_VERSION"));
    const DATA_FOLDER: &str = parlor_assets::DATA_FOLDER;
    const ICON: &[u8] = parlor_assets::icons::FIREBALL;
    const FONTS: &[&[u8]] = parlor_assets::fonts::FIREBALL;
    const MODES: &[&str] = &["classic", "warlock", "gauntlet", "together"];
    const TITLE_MODES: &[&str] = &["warlock", "gauntlet", "together", "classic"];
    const DAILY: Option<fn(&mut Rng) -> Setup> = Some(Setup::daily);
    const PROFILE_VERSION: u32 = 2;
    const CONTROLS: &[Control] = controls::ALL;
    const HELP: &[HelpPage] = help::PAGES;

    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        match mode {
            "warlock" => Next::push(OptionsScreen),
            "gauntlet" => Next::push(LadderScreen::new(&session.profile.gauntlet)),
            "together" => Next::push(TogetherScreen),
            _ => session.play(mode),
        }
    }

    fn setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        let config = self.choices.config(preferences);
        match (mode, self.choices.people, self.choices.fighters) {
            ("gauntlet", ..) => {
                let stage = self.chosen_stage.or(self.next_stage).unwrap_or(preferences.gauntlet.next());
                Setup::Warlock(WarlockConfig::of_stage(stage))
            }
            ("together", ..) => together::chosen(&self.choices, preferences),
            (_, Some(people @ 2..), _) => together::setup(mode != "warlock", people, config),
            ("warlock", ..) => Setup::Warlock(config),
            (.., Some(fighters)) => Setup::classic_for(fighters),
            _ => Setup::Classic,
        }
    }

    fn demo_setup(&mut self, _: &mut Rng) -> Setup {
        let mut config = WarlockConfig { fighters: 5, bots: Level::Hard, ..WarlockConfig::default() };
        config.tuning.gold.start = DEMO_GOLD;
        config.tuning.round.countdown = 1.0;
        Setup::Warlock(config)
    }

    fn bot(&self, setup: &Setup, seat: Seat) -> Box<dyn Bot<Arena>> {
        match (setup, self.choices.bots) {
            (Setup::Warlock(config), Some(level)) if config.gauntlet.is_some() && seat == Seat(0) => {
                Box::new(GauntletBot::new(level))
            }
            _ => bot_for(setup),
        }
    }

    fn is_person(&self, setup: &Setup, seat: Seat) -> bool {
        seat.0 < setup.people()
    }

    fn begin(&mut self, arena: &Arena, opening: Opening<Self>) {
        self.chosen_stage = None;
        self.players = Players::new(arena);
        self.classic = ClassicView::default();
        self.warlock = WarlockView::default();
        match &arena.0 {
            Mode::Classic(arena) => self.classic = ClassicView::new(arena, opening.rng),
            Mode::Warlock(arena) => self.warlock = WarlockView::new(arena, opening.rng),
        }
    }

    fn control(&mut self, arena: &Arena, play: &mut Play<Self>) {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.control(arena, &mut self.players, play),
            Mode::Warlock(arena) => self.warlock.control(arena, &mut self.players, play),
        }
    }

    fn refused(&mut self, _: Refusal, play: &mut Play<Self>) {
        play.tick.play(sounds::REFUSED);
    }

    fn update(&mut self, arena: &Arena, events: &[Event], play: &mut Play<Self>) {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.update(arena, events, &self.players, play),
            Mode::Warlock(arena) => self.warlock.update(arena, events, &self.players, play),
        }
    }

    /// Against bots, the shop stays open for as long as the player likes.
    fn pace(&self, arena: &Arena) -> Pace {
        if matches!(arena.0, Mode::Warlock(_)) && self.warlock.is_shopping() {
            Pace::Busy
        } else {
            Pace::Live
        }
    }

    fn counts_in(&self, arena: &Arena) -> bool {
        !matches!(&arena.0, Mode::Warlock(arena) if arena.phase == Phase::Shop)
    }

    fn music(&self, _: Option<&Arena>) -> Option<Music> {
        Some(music::THEME.clone())
    }

    fn draw(&self, arena: &Arena, canvas: &mut Canvas, drawing: &Drawing) {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.draw(arena, &self.players, canvas, drawing),
            Mode::Warlock(arena) => self.warlock.draw(arena, &self.players, canvas, drawing),
        }
    }

    fn is_decided(&self, arena: &Arena, seat: Seat) -> bool {
        matches!(&arena.0, Mode::Classic(arena) if classic::are_people_out(arena, seat))
    }

    /// A stage that is won earns its stars, and leads on to the next.
    fn conclude(&mut self, arena: &Arena, closing: Closing<Self>) {
        let Mode::Warlock(arena) = &arena.0 else { return };
        let Some(stage) = arena.config.gauntlet.map(|challenge| challenge.stage) else { return };
        let stars = progress::stars(arena);
        if stars > 0 {
            closing.profile.update(move |stored| stored.gauntlet.raise(stage, stars));
        }
        self.next_stage = Some(if stars > 0 { LAST_STAGE.min(stage + 1) } else { stage });
    }

    fn progress(&self, arena: &Arena, _: Seat, texts: &Texts) -> Option<String> {
        Some(match &arena.0 {
            Mode::Classic(arena) => {
                texts.with("progress-fighters", &[("count", arena.fighters_left().into())])
            }
            Mode::Warlock(arena) => match arena.config.stage() {
                Some(_) if arena.config.is_practice() => texts.get("practice").into(),
                Some(stage) => {
                    format!("{} · {}", gauntlet::words(stage, "", texts), warlock::round_name(arena, texts))
                }
                None => warlock::round_name(arena, texts),
            },
        })
    }

    fn summary(preferences: &Preferences, texts: &Texts) -> Option<String> {
        preferences.gauntlet.summary(texts)
    }

    fn has_setup_flags(&self) -> bool {
        let Choices { fighters, teams, rounds, bots, arena, people, tuning } = &self.choices;
        fighters.or(*teams).or(*rounds).or(*people).is_some()
            || bots.is_some()
            || arena.is_some()
            || tuning.is_some()
    }

    fn outcome(&self, arena: &Arena, seat: Seat, texts: &Texts) -> Outcome {
        match &arena.0 {
            Mode::Classic(arena) => classic::outcome(arena, seat, &self.players, texts),
            Mode::Warlock(arena) => warlock::outcome(arena, seat, &self.players, texts),
        }
    }

    fn draw_ending(&self, arena: &Arena, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw(arena, canvas, area, ending);
    }

    fn draw_figure(&self, arena: &Arena, seat: Seat, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        ending::draw_figure(arena, seat, canvas, area, ending);
    }

    fn census(&self, arena: &Arena) -> Vec<(&'static str, usize)> {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.census(arena),
            Mode::Warlock(arena) => self.warlock.census(arena),
        }
    }
}
