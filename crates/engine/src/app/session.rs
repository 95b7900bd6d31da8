//! What the screens of one running game share.

use super::keeper::{Chores, Keeper};
use super::library::{self, Save};
use super::notices::Notices;
use super::play::{Command, Wishes};
use super::screens::{HelpScreen, PlayScreen, SettingsScreen, TitleScreen};
use super::settings::Setting;
use super::table::Table;
use super::view::Setup;
use super::{Cause, Closing, Launch, Play, Profile, Saved, Settings, View, settings_file};
use crate::storage::shelf::Trouble;
use crate::{
    Canvas, Event, Font, Frame, Input, Language, Match, Mouse, Next, Pending, Replay, ReplayError, Request,
    Rng, Rules, Scene, Seat, Texts, Tick, Ui,
};

/// Seeds stay below 2⁵³, so that every JSON reader gets them exactly.
const SEED_BITS: u32 = 53;

/// The shared state of an [`App`](super::App)'s screens. A game's own screen is a `Scene<Session<V>>`.
pub struct Session<V: View> {
    /// The game's view.
    pub view: V,
    /// The messages.
    pub texts: Texts,
    /// The stored profile.
    pub profile: Profile<V::Profile>,
    pub(super) settings: Settings,
    /// The match or replay that is showing, or was last.
    pub(super) table: Option<Table<V::Rules>>,
    /// There while the match at the table counts and is not yet filed.
    pub(super) keeper: Option<Keeper>,
    pub(super) saves: Vec<Save<V::Rules>>,
    pub(super) wishes: Wishes<V>,
    pub(super) chores: Chores,
    pub(super) notices: Notices,
    /// Nobody is watching: show the match alone, and stop when it ends.
    pub(super) is_headless: bool,
    pub(super) is_one_of_many: bool,
    pub(super) next_seed: Option<u64>,
    unsaved_settings: Vec<Setting>,
    /// What the shell was last told: the window's language, the volume and full screen.
    told: Option<(Language, u8, bool)>,
    /// Those not yet passed on, and those that have been. Each is told once.
    troubles: (Vec<Trouble>, Vec<Trouble>),
    rng: Rng,
    started_at: u64,
    matches_begun: u32,
}

impl<V: View> Session<V> {
    pub(super) fn new(view: V, saved: Saved<V>, launch: &Launch<V::Rules>) -> Self {
        let Saved { mut settings, profile, saves, troubles, time } = saved;
        settings.muted |= launch.mute;
        settings.fullscreen |= launch.fullscreen;
        let language = launch.language.or(settings.language).unwrap_or(launch.system_language);
        Self {
            view,
            texts: Texts::new(V::MESSAGES, language),
            profile: Profile::new(profile),
            settings,
            table: None,
            keeper: None,
            saves,
            wishes: Wishes::default(),
            chores: Chores::default(),
            notices: Notices::default(),
            is_headless: launch.headless,
            is_one_of_many: launch.is_one_of_many,
            next_seed: launch.seed,
            unsaved_settings: Vec::new(),
            told: None,
            troubles: (troubles, Vec::new()),
            rng: Rng::stream(launch.entropy, "session"),
            started_at: time,
            matches_begun: 0,
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The match that is showing, or was last.
    pub fn current_match(&self) -> Option<&Match<V::Rules>> {
        self.table.as_ref().map(Table::game)
    }

    /// Shows a short message over whatever screen is up.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notices.add(text.into());
    }

    /// A fresh random seed.
    pub fn seed(&mut self) -> u64 {
        self.rng.bits() >> (u64::BITS - SEED_BITS)
    }

    /// Starts a match of `mode`, set up by [`View::setup`].
    pub fn play(&mut self, mode: &str) -> Next<Self> {
        self.set_match_down();
        let setup = self.view.setup(mode, &self.profile);
        self.start(mode, setup, Seating::Counted, Cause::Start).map_or(Next::Stay, Next::reset)
    }

    /// Plays `setup` on top of this screen, as an editor's test: nothing is saved or recorded.
    pub fn try_out(&mut self, mode: &str, setup: Setup<V>) -> Next<Self> {
        self.set_match_down();
        self.start(mode, setup, Seating::Trial, Cause::Start).map_or(Next::Stay, Next::push)
    }

    /// Takes a match that was played elsewhere, such as online, as the one that `--json` and `--record` report.
    pub fn adopt(&mut self, game: Match<V::Rules>, seat: Seat) {
        self.set_match_down();
        self.table.insert(Table::live(&self.view, game, true)).seat = seat;
    }

    /// Goes to the title screen. An unfinished match is saved.
    pub fn title(&mut self) -> Next<Self> {
        self.set_match_down();
        Next::reset(TitleScreen::new(self))
    }

    /// How to play, for a screen of the game's own to [push](Next::Push), or to run inside itself.
    pub fn help_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(HelpScreen::default())
    }

    /// Settings, likewise.
    pub fn settings_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(SettingsScreen::default())
    }

    pub(super) fn start(
        &mut self,
        mode: &str,
        setup: Setup<V>,
        seating: Seating,
        cause: Cause,
    ) -> Option<PlayScreen<V>> {
        let seed = self.next_seed.take().unwrap_or_else(|| self.seed());
        match Match::new(mode, setup, seed) {
            Ok(game) => Some(self.seat(game, seating, cause)),
            Err(refusal) => {
                self.notify(self.texts.with("notice-cannot-start", &[("cause", refusal.to_string().into())]));
                None
            }
        }
    }

    pub(super) fn seat(&mut self, game: Match<V::Rules>, seating: Seating, cause: Cause) -> PlayScreen<V> {
        let table = self.table.insert(Table::live(&self.view, game, seating == Seating::Autoplay));
        table.begin(&mut self.view, cause);
        self.matches_begun += 1;
        // Ids sort by age, which is how the newest save is found.
        let id = format!("{:012}-{:06}-{:08x}", self.started_at, self.matches_begun, self.rng.bits() as u32);
        self.keeper = (seating == Seating::Counted && table.has_person).then(|| Keeper::new(id));
        PlayScreen::new(seating)
    }

    /// The setup of the unfinished match of `mode`, if one is saved.
    pub fn saved_setup(&self, mode: &str) -> Option<&Setup<V>> {
        self.saves.iter().rfind(|save| save.log.mode() == mode).map(|save| save.log.setup())
    }

    /// Takes up the saved match of `mode`, if there is one. One that no longer plays is set aside.
    pub fn resume(&mut self, mode: &str) -> Next<Self> {
        let Some(index) = self.saves.iter().rposition(|save| save.log.mode() == mode) else {
            return Next::Stay;
        };
        match Replay::new(self.saves[index].log.clone()).and_then(Replay::finish) {
            Ok(game) => Next::reset(self.seat(game, Seating::Counted, Cause::Jump).paused_if_live()),
            Err(error) => {
                let file = self.saves.remove(index).file;
                self.chores.add(move |shelf| _ = shelf.set_aside::<()>(&file, error.to_string()));
                Next::Stay
            }
        }
    }

    pub(super) fn show_replay(&mut self, replay: Replay<V::Rules>) {
        self.set_match_down();
        self.table.insert(Table::recorded(&self.view, replay)).begin(&mut self.view, Cause::Start);
    }

    /// One tick of the match or replay at the table.
    pub(super) fn advance(&mut self, ui: &mut Ui, input: &Input, tick: &mut Tick) -> Result<(), ReplayError> {
        let Self { view, texts, profile, settings, table: Some(table), wishes, .. } = self else {
            return Ok(());
        };
        profile.is_frozen = self.keeper.is_none();
        let (dt, seat, is_playing) = (tick.dt, table.seat, table.has_person);
        let tick = Tick { input, dt, requests: tick.requests };
        let advanced = table.advance(
            view,
            &mut Play { input, dt, tick, ui, texts, settings, profile, seat, is_playing, wishes },
        );
        profile.is_frozen = false;
        advanced
    }

    pub(super) fn draw_table(&self, canvas: &mut Canvas, frame: Frame) {
        if let Some(table) = &self.table {
            table.draw(&self.view, canvas, frame, &self.texts, &self.settings);
        }
    }

    pub(super) fn save(&mut self) {
        if let (Some(keeper), Some(table)) = (&mut self.keeper, &self.table) {
            keeper.save(table.game(), &mut self.saves, &mut self.chores);
        }
    }

    /// Whether the match's outcome is settled for the player.
    pub(super) fn is_decided(&self) -> bool {
        self.table.as_ref().is_some_and(|table| {
            table.game().is_over() || table.with_seen(|seen| self.view.is_decided(seen, table.seat))
        })
    }

    /// Ends the match for good, and records it if it was decided. The answer tells of a new best.
    pub(super) fn conclude(&mut self) -> Option<Pending<bool>> {
        let is_decided = self.is_decided();
        let (keeper, table) = (self.keeper.take()?, self.table.as_ref()?);
        let outcome = table.with_seen(|seen| {
            let outcome = is_decided.then(|| self.view.outcome(seen, table.seat, &self.texts));
            let (setup, seat, profile) = (table.game().setup(), table.seat, &mut self.profile);
            let (is_given_up, is_assisted) = (!is_decided, table.game().is_assisted());
            self.view.conclude(seen, Closing { setup, seat, profile, is_given_up, is_assisted });
            outcome
        });
        Some(keeper.close::<V>(table.game(), outcome, &mut self.saves, &mut self.chores))
    }

    /// Stops playing: a decided match is recorded, and any other is saved.
    pub(super) fn set_match_down(&mut self) {
        if self.is_decided() {
            self.conclude();
        }
        self.save();
        self.keeper = None;
    }

    /// Has the play screen end its match, from an overlay that then closes.
    pub(super) fn command(&mut self, command: Command) -> Next<Self> {
        self.wishes.command = Some(command);
        Next::Pop
    }

    pub(super) fn change(&mut self, setting: Setting) {
        if let Setting::Language(language) = setting {
            self.texts.language = language;
        }
        self.settings.apply(setting.clone());
        self.unsaved_settings.push(setting);
    }

    pub(super) fn hear_events(&mut self, input: &Input) {
        for event in input.events() {
            match event {
                Event::Fullscreen(on) if *on != self.settings.fullscreen => {
                    self.change(Setting::Fullscreen(*on))
                }
                // Other scripts' keyboards show Latin letters too.
                Event::KeyCap(key, cap) if *cap < 'ɐ' && Font::regular().has(*cap) => {
                    _ = self.settings.caps.insert(*key, *cap)
                }
                Event::Screenshot(Ok(file)) => {
                    self.notify(self.texts.with("notice-screenshot", &[("file", file.as_str().into())]))
                }
                Event::Screenshot(Err(cause)) => {
                    self.notify(self.texts.with("notice-no-screenshot", &[("cause", cause.as_str().into())]))
                }
                _ => {}
            }
        }
    }

    /// Passes on to the shell whatever has changed.
    pub(super) fn flush(&mut self, tick: &mut Tick, is_last: bool) {
        let (language, fullscreen) = (self.texts.language, self.settings.fullscreen);
        let volume = if self.settings.muted { 0 } else { self.settings.volume };
        let told = self.told.replace((language, volume, fullscreen));
        if told.map(|told| told.0) != Some(language) {
            tick.request(Request::Title(self.texts.get("game-name").into_owned()));
        }
        if told.map(|told| told.1) != Some(volume) {
            // Ahead of this tick's sounds.
            tick.requests.insert(0, Request::Volume(f32::from(volume) / 100.0));
        }
        if told.is_some_and(|told| told.2) != fullscreen {
            tick.request(Request::Fullscreen(fullscreen));
        }
        // A slider is stored once, when it is let go.
        if !self.unsaved_settings.is_empty()
            && (is_last || !tick.input.held(Mouse::Left) || tick.input.released(Mouse::Left))
        {
            let changes = std::mem::take(&mut self.unsaved_settings);
            self.chores.add(|shelf| settings_file::save(shelf, V::Rules::GAME, changes));
        }
        if !self.profile.unsaved.is_empty() {
            let changes = std::mem::take(&mut self.profile.unsaved);
            self.chores.add(|shelf| library::update_profile::<V>(shelf, changes));
        }
        self.troubles.0.extend(self.chores.exchange(tick));
        for trouble in std::mem::take(&mut self.troubles.0) {
            self.report(trouble, tick);
        }
    }

    fn report(&mut self, trouble: Trouble, tick: &mut Tick) {
        let is_same = |known: &Trouble| {
            *known == trouble
                || matches!((known, &trouble), (Trouble::NotWritten { .. }, Trouble::NotWritten { .. }))
        };
        if self.troubles.1.iter().any(is_same) {
            return;
        }
        let (message, file, cause) = match &trouble {
            Trouble::SetAside { file, cause } => ("notice-set-aside", file, cause),
            Trouble::LeftAlone { file, cause } => ("notice-left-alone", file, cause),
            Trouble::Ignored { file, cause } => ("notice-ignored", file, cause),
            Trouble::NotWritten { file, cause } => ("notice-not-written", file, cause),
        };
        let text =
            self.texts.with(message, &[("file", file.as_str().into()), ("cause", cause.as_str().into())]);
        tick.request(Request::Warn(text.clone()));
        self.notify(text);
        self.troubles.1.push(trouble);
    }
}

impl<V: View> std::fmt::Debug for Session<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Session({})", V::Rules::GAME)
    }
}

/// Who plays a match, and whether it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
    Counted,
    Autoplay,
    Trial,
}
