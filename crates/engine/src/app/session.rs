//! What the screens of one running game share.

use super::autosave::Autosave;
use super::editing::Editing;
use super::notices::Notices;
use super::play::{Command, Wishes};
use super::saves::{Save, Saves};
use super::screens::{HelpScreen, SettingsScreen, TitleScreen};
use super::settings::Setting;
use super::stored::{Contents, Ownership, StorageQueue, Subject};
use super::syncing::{Freshness, Troubles};
use super::table::Table;
use super::{Cause, Launch, Play, Profile, Saved, Settings, View};
use crate::{
    Canvas, Event, Font, Frame, Input, Language, Match, Mouse, Next, Replay, ReplayError, Request, Rng,
    Rules, Scene, Seat, Texts, Tick, Ui,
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
    pub(super) autosave: Option<Autosave>,
    pub(super) editing: Editing<V>,
    pub(super) saves: Saves<V::Rules>,
    /// Which saves other windows had open when those were read.
    pub(super) ownership: Ownership,
    pub(super) freshness: Freshness,
    pub(super) queue: StorageQueue<V>,
    pub(super) troubles: Troubles,
    pub(super) wishes: Wishes<V>,
    pub(super) notices: Notices,
    /// Nobody is watching: show the match alone, and stop when it ends.
    pub(super) is_headless: bool,
    pub(super) is_one_of_many: bool,
    pub(super) next_seed: Option<u64>,
    unsaved_settings: Vec<Setting>,
    /// What the shell was last told: the window's language, the volume and full screen.
    told: Option<(Language, u8, bool)>,
    rng: Rng,
    started_at: u64,
    window: u64,
    matches_begun: u32,
}

impl<V: View> Session<V> {
    pub(super) fn new(view: V, saved: Saved<V>, launch: &Launch<V::Rules>) -> Self {
        let Saved { mut settings, contents: Contents { profile, saves, ownership }, troubles, time, window } =
            saved;
        settings.muted |= launch.mute;
        settings.fullscreen |= launch.fullscreen;
        let language = launch.language.or(settings.language).unwrap_or(launch.system_language);
        Self {
            view,
            texts: Texts::new(V::MESSAGES, language),
            profile: Profile::new(profile),
            settings,
            table: None,
            autosave: None,
            editing: Editing::default(),
            saves: Saves::new(saves),
            ownership,
            freshness: Freshness::Fresh,
            queue: StorageQueue::default(),
            troubles: Troubles::new(troubles),
            wishes: Wishes::default(),
            notices: Notices::default(),
            is_headless: launch.headless,
            is_one_of_many: launch.is_one_of_many,
            next_seed: launch.seed,
            unsaved_settings: Vec::new(),
            told: None,
            rng: Rng::stream(launch.entropy, "session"),
            started_at: time,
            window,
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

    /// Takes a match that was played elsewhere, such as online, as the one that `--json` and `--record` report.
    pub fn adopt(&mut self, game: Match<V::Rules>, seat: Seat) {
        self.set_match_down();
        self.table.insert(Table::live(&self.view, game, true)).seat = seat;
    }

    /// Goes to the title screen. An unfinished match is saved.
    pub fn title(&mut self) -> Next<Self> {
        self.title_then(Next::Stay)
    }

    /// Goes to the title screen and straight on, so that going back leads there.
    pub(super) fn title_then(&mut self, next: Next<Self>) -> Next<Self> {
        self.set_match_down();
        Next::reset(TitleScreen::new(self.seed(), next))
    }

    /// How to play, for a screen of the game's own to [push](Next::Push), or to run inside itself.
    pub fn help_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(HelpScreen::default())
    }

    /// Settings, likewise.
    pub fn settings_screen(&self) -> Box<dyn Scene<Self>> {
        Box::new(SettingsScreen::default())
    }

    /// Ids sort by age, and differ between windows.
    pub(super) fn new_match_id(&mut self) -> String {
        let tag = (self.rng.bits() ^ self.window) as u32;
        loop {
            self.matches_begun += 1;
            let id = format!("{:012}-{:06}-{tag:08x}", self.started_at, self.matches_begun);
            if self.saves.get(&id).is_none() {
                return id;
            }
        }
    }

    /// How far a saved match has come, or that another window has it.
    pub(super) fn progress_of(&self, save: &Save<V::Rules>) -> String {
        match self.ownership.is_elsewhere(&Subject::of_match::<V>(&save.id, save.log.mode())) {
            true => self.texts.get("progress-elsewhere").into_owned(),
            false => save.progress(&self.view, &self.texts),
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
        profile.is_frozen = self.autosave.is_none();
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
                // A window that crashed has let go of its match without a write.
                Event::StorageChanged | Event::Focus(true) => self.hear_of_other_window(),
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
            self.queue.add_settings(self.unsaved_settings.drain(..));
        }
        self.send_changes(tick, is_last);
    }
}

impl<V: View> std::fmt::Debug for Session<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Session({})", V::Rules::GAME)
    }
}
