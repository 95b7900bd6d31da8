//! The launcher: Parlor's five games as cards with live previews. Pick one, play, and come back.

mod card;
mod games;
mod guest;
mod offer;

use std::path::PathBuf;

use guest::Guest;
use offer::Offer;
use parlor_engine::embed::Setting;
use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{
    Canvas, Catalog, Ease, Event, Files, Frame, Game, Language, Lerp, NextFrame, Pending, Request, Rng,
    STAGE, Settings, Texts, Tick, Timestep, Tween, Ui, vec2,
};

const MESSAGES: Catalog = Catalog::new(parlor_assets::LAUNCHER.en).chinese(parlor_assets::LAUNCHER.zh);
const NAME: &str = "parlor";
/// With nobody at the controls the previews stop after this long, and the window costs nothing.
const PREVIEW_SECONDS: f32 = 60.0;
const VEIL_SECONDS: f32 = 0.22;

/// How the launcher is started.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// The language for this run, whatever the settings say.
    pub language: Option<Language>,
    /// The language to use if none was ever chosen.
    pub system_language: Language,
    /// Start muted, whatever the settings say.
    pub mute: bool,
    /// Start in full screen, whatever the settings say.
    pub fullscreen: bool,
    /// Where seeds come from.
    pub entropy: u64,
    /// Where online games keep their seats and hosted tables.
    pub data_dir: Option<PathBuf>,
}

enum Phase {
    Choosing,
    /// The chosen card grows to fill the stage, while its game's saves are read.
    Opening,
    Playing(Box<dyn Guest>),
}

/// The choice of games, and the game that was chosen.
pub struct Launcher {
    offers: [Box<dyn Offer>; 5],
    highlights: [f32; 5],
    chosen: usize,
    /// The focus starts on a card, so that Enter plays at once.
    has_focused: bool,
    phase: Phase,
    /// How much is covered, from 0 to 1, as a game comes or goes.
    veil: Tween<f32>,
    ui: Ui,
    texts: Texts,
    settings: Settings,
    preview_seconds_left: f32,
    has_told_shell: bool,
    storing: Vec<Pending<std::io::Result<()>>>,
    /// Games that have quit, each with the answer that comes once its last storage jobs have run.
    leaving: Vec<(Box<dyn Guest>, Pending<()>)>,
    /// What games that have quit could not save.
    lost: Vec<String>,
    trouble: Option<String>,
    rng: Rng,
}

impl Launcher {
    /// Starts at the choice of games, with the settings that `files` hold.
    pub fn new(files: &mut dyn Files, start: Start) -> Self {
        let mut settings = Settings::peek(files, NAME);
        settings.apply(Setting::Muted(start.mute || settings.is_muted()));
        settings.apply(Setting::Fullscreen(start.fullscreen || settings.is_fullscreen()));
        let language = start.language.or(settings.language()).unwrap_or(start.system_language);
        let mut rng = Rng::stream(start.entropy, NAME);
        let mut launcher = Self {
            offers: games::all(start.data_dir, &mut rng),
            highlights: Default::default(),
            chosen: 0,
            has_focused: false,
            phase: Phase::Choosing,
            veil: Tween::at(0.0),
            ui: Ui::default(),
            texts: Texts::new(MESSAGES, language),
            settings,
            preview_seconds_left: PREVIEW_SECONDS,
            has_told_shell: false,
            storing: Vec::new(),
            leaving: Vec::new(),
            lost: Vec::new(),
            trouble: None,
            rng,
        };
        launcher.set_language(language);
        launcher
    }

    fn set_language(&mut self, language: Language) {
        self.texts.language = language;
        self.offers.iter_mut().for_each(|offer| offer.set_language(language));
    }

    fn change(&mut self, setting: Setting, tick: &mut Tick) {
        self.settings.apply(setting.clone());
        self.storing.push(tick.storage(|files| Settings::store(files, NAME, setting)));
    }

    fn complain(&mut self, message: String, tick: &mut Tick) {
        tick.request(Request::Warn(message.clone()));
        self.trouble = Some(message);
    }

    fn move_veil(&mut self, from: f32, to: f32) {
        let seconds = if self.settings.reduced_motion() { 0.0 } else { VEIL_SECONDS };
        self.veil = Tween::new(from, to, seconds, Ease::InOut);
    }

    fn keep_settings(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.has_told_shell, true) {
            let volume = if self.settings.is_muted() { 0 } else { self.settings.volume() };
            tick.request(Request::Title(self.texts.get("name").into_owned()));
            tick.request(Request::Volume(f32::from(volume) / 100.0));
            tick.request(Request::Fullscreen(self.settings.is_fullscreen()));
        }
        for event in tick.input.events() {
            if let Event::Fullscreen(on) = *event {
                self.change(Setting::Fullscreen(on), tick);
            }
        }
        let mut cause = None;
        self.storing.retain(|job| job.take().map(|stored| cause = cause.take().or(stored.err())).is_none());
        if let Some(cause) = cause {
            self.complain(self.texts.with("settings-trouble", &[("cause", cause.to_string().into())]), tick);
        }
    }

    fn play_previews(&mut self, tick: &Tick) {
        let is_attended =
            tick.input.events().iter().any(|event| !matches!(event, Event::Answered | Event::StorageChanged));
        self.preview_seconds_left = match is_attended {
            _ if !tick.input.has_focus() || self.settings.reduced_motion() => 0.0,
            true => PREVIEW_SECONDS,
            false => self.preview_seconds_left - tick.dt,
        };
        if self.preview_seconds_left > 0.0 {
            self.offers.iter_mut().for_each(|offer| offer.play_preview(tick.dt, &self.settings));
        }
    }

    fn choose(&mut self, tick: &mut Tick) {
        self.ui.begin(tick);
        let mut picked = None;
        for (index, highlight) in self.highlights.iter_mut().enumerate() {
            let response = self.ui.region(card::area(index));
            if index == self.chosen && !std::mem::replace(&mut self.has_focused, true) {
                self.ui.focus_last();
            }
            *highlight = response.highlight;
            picked = picked.or(response.clicked.then_some(index));
        }
        self.masthead(tick);
        self.ui.end(tick);
        if let Some(index) = picked {
            (self.chosen, self.phase, self.trouble) = (index, Phase::Opening, None);
            self.offers[index].fetch(tick);
            self.move_veil(0.0, 1.0);
        }
    }

    fn masthead(&mut self, tick: &mut Tick) {
        let mut area = card::MASTHEAD.inset_by(8.0, 0.0);
        let [language, quit] = area.cut_bottom(CONTROL_HEIGHT - 4.0).columns(GAP);
        let name = area.cut_top(150.0).cut_bottom(90.0);
        self.ui.label(name, &self.texts.get("name"), theme::DISPLAY.size(76.0));
        match &self.trouble {
            Some(trouble) => self.ui.paragraph(area, trouble, theme::CAPTION.color(theme::BAD)),
            None => self.ui.paragraph(
                area.cut_left(300.0),
                &self.texts.get("tagline"),
                theme::BODY.color(theme::MUTED),
            ),
        }
        let other = Language::ALL[(self.texts.language as usize + 1) % Language::ALL.len()];
        if self.ui.button(language, other.name()) {
            self.set_language(other);
            self.change(Setting::Language(other), tick);
        }
        if self.ui.button(quit, &self.texts.get("quit")) {
            tick.request(Request::Quit);
        }
    }

    fn open(&mut self, tick: &mut Tick) {
        // A copy, so that seeds do not depend on how long the disk took.
        let entropy = self.rng.clone().bits();
        match self.offers[self.chosen].open(&self.settings, entropy) {
            None => return,
            Some(Ok(mut guest)) => {
                guest.hear(Event::Focus(tick.input.has_focus()));
                tick.input.pointer().into_iter().for_each(|at| guest.hear(Event::PointerMoved(at)));
                self.phase = Phase::Playing(guest);
            }
            Some(Err(error)) => {
                let game = self.offers[self.chosen].texts().get("game-name").into_owned();
                let details = [("game", game.into()), ("cause", error.to_string().into())];
                self.complain(self.texts.with("cannot-open", &details), tick);
                self.phase = Phase::Choosing;
            }
        }
        self.rng.bits();
        self.move_veil(1.0, 0.0);
    }

    fn guest(&self) -> Option<&dyn Game> {
        if let Phase::Playing(guest) = &self.phase { Some(guest.game()) } else { None }
    }

    /// Shows what the games that have quit could not save, and keeps it for the exit.
    fn see_guests_off(&mut self) {
        for (guest, _) in self.leaving.extract_if(.., |(_, stored)| stored.take().is_some()) {
            if let Some(message) = guest.game().unsaved() {
                self.trouble = Some(message.clone());
                self.lost.push(message);
            }
        }
    }

    fn come_back(&mut self, tick: &mut Tick) {
        let Phase::Playing(guest) = std::mem::replace(&mut self.phase, Phase::Choosing) else { return };
        let (settings, language) = guest.choices();
        self.leaving.push((guest, tick.storage(|_| ())));
        self.settings = settings;
        self.has_told_shell = false;
        self.preview_seconds_left = PREVIEW_SECONDS;
        self.set_language(language);
        self.move_veil(1.0, 0.0);
    }

    fn draw_choice(&self, canvas: &mut Canvas, mut frame: Frame) {
        canvas.cached("launcher", STAGE, |canvas| {
            theme::room(canvas);
            (0..self.offers.len()).for_each(|index| card::draw_shadow(canvas, card::area(index)));
            let dice = card::MASTHEAD.max() - vec2(72.0, 212.0);
            theme::die(canvas, dice + vec2(36.0, -50.0), 40.0, 0.4, 1);
            theme::die(canvas, dice, 54.0, -0.22, 5);
        });
        frame.pointer = None;
        if self.preview_seconds_left <= 0.0 {
            frame.blend = 1.0;
        }
        for (index, (offer, highlight)) in self.offers.iter().zip(self.highlights).enumerate() {
            card::draw(canvas, card::area(index), offer.as_ref(), highlight, frame, &self.settings);
        }
        self.ui.draw(canvas);
        let cover = self.veil.value();
        let grown = card::area(self.chosen).lerp(STAGE.inset(-24.0), cover);
        canvas.rounded_rect(grown, 18.0, theme::ROOM.alpha((cover * 3.0).min(1.0)));
    }
}

impl Game for Launcher {
    fn update(&mut self, tick: &mut Tick) {
        self.veil.update(tick.dt);
        self.see_guests_off();
        // Only a game that still runs has anything to gain by staying open.
        let is_closing = tick.input.events().iter().any(|event| matches!(event, Event::CloseRequested));
        if is_closing && self.guest().and_then(Game::unsaved).is_none() {
            tick.request(Request::Quit);
        }
        if let Phase::Playing(guest) = &mut self.phase {
            if guest.update(tick) {
                self.come_back(tick);
            }
            return;
        }
        self.keep_settings(tick);
        self.play_previews(tick);
        match self.phase {
            Phase::Opening if self.veil.is_moving() => {}
            Phase::Opening => self.open(tick),
            _ => self.choose(tick),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let Phase::Playing(guest) = &self.phase else { return self.draw_choice(canvas, frame) };
        canvas.scope(|canvas| guest.game().draw(canvas, frame));
        canvas.rect(STAGE, theme::ROOM.alpha(self.veil.value()));
    }

    fn timestep(&self) -> Timestep {
        self.guest().map_or(Timestep::Fixed(60), Game::timestep)
    }

    fn next_frame(&self) -> NextFrame {
        NextFrame::while_moving(self.veil.is_moving()).or(match &self.phase {
            Phase::Choosing => {
                NextFrame::while_moving(self.preview_seconds_left > 0.0).or(self.ui.next_frame())
            }
            Phase::Opening => NextFrame::Now,
            Phase::Playing(guest) => guest.next_frame(),
        })
    }

    fn exit(&mut self, tick: &mut Tick) {
        if let Phase::Playing(guest) = &mut self.phase {
            guest.exit(tick);
        }
    }

    fn unsaved(&self) -> Option<String> {
        let games = self.leaving.iter().map(|(guest, _)| guest.game()).chain(self.guest());
        let messages: Vec<_> = self.lost.iter().cloned().chain(games.filter_map(Game::unsaved)).collect();
        (!messages.is_empty()).then(|| messages.join("\n"))
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        self.guest().map(Game::census).unwrap_or_default()
    }
}

impl std::fmt::Debug for Launcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Launcher")
    }
}

#[test]
fn the_messages_are_complete() {
    parlor_harness::assert_messages_complete(MESSAGES);
}
