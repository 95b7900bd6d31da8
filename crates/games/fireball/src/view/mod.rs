//! What the player sees, hears and presses.

mod appearance;
mod art;
mod camera;
mod classic;
mod controls;
mod effects;
mod help;
mod knockouts;
mod layout;
mod music;
mod online;
mod options;
mod players;
mod signs;
mod sounds;
mod thumbs;
mod warlock;

use classic::ClassicView;
pub use options::{Choices, ChoicesError};
use options::{OptionsScreen, Preferences};
use parlor_engine::{
    Bot, Canvas, Catalog, Control, Drawing, HelpPage, Music, Next, Opening, Outcome, Pace, Play, Rng, STAGE,
    Seat, Session, Stage, Texts, View,
};
use players::Players;
use warlock::WarlockView;

use crate::bot::bot_for;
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
    const MODES: &[&str] = &["classic", "warlock"];
    const CONTROLS: &[Control] = controls::ALL;
    const HELP: &[HelpPage] = help::PAGES;

    fn open(session: &mut Session<Self>, mode: &'static str) -> Next<Session<Self>> {
        if mode == "warlock" { Next::push(OptionsScreen) } else { session.play(mode) }
    }

    fn setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        match self.choices.fighters {
            _ if mode == "warlock" => Setup::Warlock(self.choices.config(preferences)),
            Some(fighters) => Setup::classic_for(fighters),
            None => Setup::Classic,
        }
    }

    fn demo_setup(&mut self, _: &mut Rng) -> Setup {
        let mut config = WarlockConfig { fighters: 5, bots: Level::Hard, ..WarlockConfig::default() };
        config.tuning.gold.start = DEMO_GOLD;
        config.tuning.round.countdown = 1.0;
        Setup::Warlock(config)
    }

    fn bot(&self, setup: &Setup, _: Seat) -> Box<dyn Bot<Arena>> {
        bot_for(setup)
    }

    fn begin(&mut self, arena: &Arena, opening: Opening<Self>) {
        self.players = Players::default();
        self.classic = ClassicView::default();
        self.warlock = WarlockView::default();
        match &arena.0 {
            Mode::Classic(arena) => self.classic = ClassicView::new(arena, opening.rng),
            Mode::Warlock(arena) => self.warlock = WarlockView::new(arena, opening.rng),
        }
    }

    fn control(&mut self, arena: &Arena, play: &mut Play<Self>) {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.control(arena, &self.players, play),
            Mode::Warlock(arena) => self.warlock.control(arena, play),
        }
    }

    fn refused(&mut self, _: Refusal, play: &mut Play<Self>) {
        play.tick.play(sounds::REFUSED);
    }

    fn update(&mut self, arena: &Arena, events: &[Event], play: &mut Play<Self>) {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.update(arena, events, play),
            Mode::Warlock(arena) => self.warlock.update(arena, events, play),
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
        matches!(&arena.0, Mode::Classic(arena) if arena.fighter(seat).is_none())
    }

    fn progress(&self, arena: &Arena, _: Seat, texts: &Texts) -> Option<String> {
        Some(match &arena.0 {
            Mode::Classic(arena) => {
                texts.with("progress-fighters", &[("count", arena.fighters_left().into())])
            }
            Mode::Warlock(arena) => warlock::round_name(arena, texts),
        })
    }

    fn has_setup_flags(&self) -> bool {
        let Choices { fighters, teams, rounds, bots, tuning } = &self.choices;
        fighters.or(*teams).or(*rounds).is_some() || bots.is_some() || tuning.is_some()
    }

    fn outcome(&self, arena: &Arena, seat: Seat, texts: &Texts) -> Outcome {
        match &arena.0 {
            Mode::Classic(arena) => classic::outcome(arena, seat, &self.players, texts),
            Mode::Warlock(arena) => warlock::outcome(arena, seat, &self.players, texts),
        }
    }

    fn census(&self, arena: &Arena) -> Vec<(&'static str, usize)> {
        match &arena.0 {
            Mode::Classic(arena) => self.classic.census(arena),
            Mode::Warlock(arena) => self.warlock.census(arena),
        }
    }
}
