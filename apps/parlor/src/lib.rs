//! The launcher: Parlor's five games as cards with live previews. Pick one, play, and come back.

mod card;
mod entry;
mod games;
mod menu;
mod running_game;

use std::path::PathBuf;

use menu::{Menu, MenuAction};
use parlor_engine::embed::Setting;
use parlor_engine::{
    Canvas, Catalog, Controller, Ease, Event, Files, Frame, Game, GamepadEvent, Language, Lerp, NextFrame,
    Pending, Request, Rng, STAGE, Settings, Texts, Tick, Timestep, Tween, theme,
};
use running_game::RunningGame;

const MESSAGES: Catalog = Catalog::new(parlor_assets::LAUNCHER.en).chinese(parlor_assets::LAUNCHER.zh);
const NAME: &str = "parlor";
const TRANSITION_SECONDS: f32 = 0.22;

/// How the launcher is started.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LauncherOptions {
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
    Menu,
    /// The chosen card grows to fill the stage, while its game's saves are read.
    Opening {
        continues: bool,
    },
    Playing(Box<dyn RunningGame>),
}

/// The menu of games, and the game that is being played.
pub struct Launcher {
    menu: Menu,
    phase: Phase,
    /// How much of the screen is covered, from 0 to 1, as a game opens or quits.
    transition: Tween<f32>,
    texts: Texts,
    settings: Settings,
    /// Whether the shell has our title, volume and full-screen setting, which a game replaces with its own.
    is_shell_configured: bool,
    settings_writes: Vec<Pending<std::io::Result<()>>>,
    /// Games that have quit, each with a marker job that completes after its last storage jobs.
    exiting_games: Vec<(Box<dyn RunningGame>, Pending<()>)>,
    /// What games that have quit could not save.
    unsaved_messages: Vec<String>,
    /// Shown in the menu.
    error: Option<String>,
    rng: Rng,
}

impl Launcher {
    /// Starts at the menu, with the settings that `files` hold.
    pub fn new(files: &mut dyn Files, options: LauncherOptions) -> Self {
        let mut settings = Settings::peek(files, NAME);
        settings.apply(Setting::Muted(options.mute || settings.is_muted()));
        settings.apply(Setting::Fullscreen(options.fullscreen || settings.is_fullscreen()));
        let language = options.language.or(settings.language()).unwrap_or(options.system_language);
        let mut rng = Rng::stream(options.entropy, NAME);
        let mut launcher = Self {
            menu: Menu::new(games::all(options.data_dir, &mut rng)),
            phase: Phase::Menu,
            transition: Tween::at(0.0),
            texts: Texts::new(MESSAGES, options.system_language),
            settings,
            is_shell_configured: false,
            settings_writes: Vec::new(),
            exiting_games: Vec::new(),
            unsaved_messages: Vec::new(),
            error: None,
            rng,
        };
        launcher.set_language(language);
        launcher
    }

    fn set_language(&mut self, language: Language) {
        self.texts.set_language(language);
        self.menu.set_language(self.texts.language());
    }

    fn change_setting(&mut self, setting: Setting, tick: &mut Tick) {
        self.settings.apply(setting.clone());
        self.settings_writes.push(tick.storage(|files| Settings::store(files, NAME, setting)));
    }

    fn report_error(&mut self, message: String, tick: &mut Tick) {
        tick.request(Request::Warn(message.clone()));
        self.error = Some(message);
    }

    fn start_transition(&mut self, from: f32, to: f32) {
        let seconds = if self.settings.reduced_motion() { 0.0 } else { TRANSITION_SECONDS };
        self.transition = Tween::new(from, to, seconds, Ease::InOut);
    }

    fn sync_settings(&mut self, tick: &mut Tick) {
        if !self.is_shell_configured {
            self.is_shell_configured = true;
            let volume = if self.settings.is_muted() { 0 } else { self.settings.volume() };
            tick.request(Request::Title(self.texts.get("name").into_owned()));
            tick.request(Request::Volume(f32::from(volume) / 100.0));
            tick.request(Request::Fullscreen(self.settings.is_fullscreen()));
        }
        for event in tick.input.events() {
            if let Event::Fullscreen(on) = *event {
                self.change_setting(Setting::Fullscreen(on), tick);
            }
        }
        let mut cause = None;
        self.settings_writes.retain(|job| {
            let Some(result) = job.take() else { return true };
            if let Err(error) = result {
                cause.get_or_insert(error);
            }
            false
        });
        if let Some(cause) = cause {
            let message = self.texts.with("settings-trouble", &[("cause", cause.to_string().into())]);
            self.report_error(message, tick);
        }
    }

    fn update_menu(&mut self, tick: &mut Tick) {
        match self.menu.update(tick, &self.texts, self.error.as_deref()) {
            Some(MenuAction::Play { continues }) => {
                self.phase = Phase::Opening { continues };
                self.error = None;
                self.menu.selected_entry().request_saves(tick);
                self.start_transition(0.0, 1.0);
            }
            Some(MenuAction::SetLanguage(language)) => {
                self.set_language(language);
                self.change_setting(Setting::Language(language), tick);
            }
            Some(MenuAction::Quit) => tick.request(Request::Quit),
            None => {}
        }
    }

    fn open_game(&mut self, continues: bool, tick: &mut Tick) {
        // A copy, so that seeds do not depend on how long the disk took.
        let entropy = self.rng.clone().bits();
        match self.menu.selected_entry().open(&self.settings, entropy, continues) {
            None => return,
            Some(Ok(mut running)) => {
                running.handle_event(Event::Focus(tick.input.has_focus()));
                running.handle_event(Event::Device(tick.input.device()));
                for controller in tick.input.controllers() {
                    if let Controller::Gamepad(number) = controller {
                        running.handle_event(Event::Gamepad(number, GamepadEvent::Connected));
                    }
                }
                if let Some(at) = tick.input.pointer() {
                    running.handle_event(Event::PointerMoved(at));
                }
                self.phase = Phase::Playing(running);
            }
            Some(Err(error)) => {
                let name = self.menu.selected_entry().texts().get("game-name").into_owned();
                let details = [("game", name.into()), ("cause", error.to_string().into())];
                self.report_error(self.texts.with("cannot-open", &details), tick);
                self.phase = Phase::Menu;
            }
        }
        self.rng.bits();
        self.start_transition(1.0, 0.0);
    }

    fn current_game(&self) -> Option<&dyn Game> {
        if let Phase::Playing(running) = &self.phase { Some(running.game()) } else { None }
    }

    /// Shows what the games that have quit could not save, and keeps it for the exit.
    fn drop_exited_games(&mut self) {
        for (running, _) in self.exiting_games.extract_if(.., |(_, stored)| stored.take().is_some()) {
            if let Some(message) = running.game().unsaved() {
                self.error = Some(message.clone());
                self.unsaved_messages.push(message);
            }
        }
    }

    fn return_to_menu(&mut self, tick: &mut Tick) {
        let Phase::Playing(running) = std::mem::replace(&mut self.phase, Phase::Menu) else { return };
        let (settings, language) = running.preferences();
        self.exiting_games.push((running, tick.storage(|_| ())));
        self.settings = settings;
        self.is_shell_configured = false;
        self.menu.resume_previews();
        self.menu.is_progress_stale = true;
        self.set_language(language);
        self.start_transition(1.0, 0.0);
    }

    fn draw_menu(&self, canvas: &mut Canvas, frame: Frame) {
        self.menu.draw(canvas, frame, &self.settings);
        let cover = self.transition.value();
        let grown = card::area(self.menu.selected).lerp(STAGE.inset(-24.0), cover);
        canvas.rounded_rect(grown, 18.0, theme::ROOM.alpha((cover * 3.0).min(1.0)));
    }
}

impl Game for Launcher {
    fn update(&mut self, tick: &mut Tick) {
        self.transition.update(tick.dt);
        self.drop_exited_games();
        // Stay open only for a running game, which can still retry its saves.
        let is_closing = tick.input.events().iter().any(|event| matches!(event, Event::CloseRequested));
        if is_closing && self.current_game().and_then(Game::unsaved).is_none() {
            tick.request(Request::Quit);
        }
        if let Phase::Playing(running) = &mut self.phase {
            if running.update(tick) {
                self.return_to_menu(tick);
            }
            return;
        }
        self.sync_settings(tick);
        self.menu.update_previews(tick, &self.settings);
        self.menu.update_progress(tick);
        match self.phase {
            Phase::Opening { .. } if self.transition.is_moving() => {}
            Phase::Opening { continues } => self.open_game(continues, tick),
            _ => self.update_menu(tick),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let Phase::Playing(running) = &self.phase else { return self.draw_menu(canvas, frame) };
        canvas.scope(|canvas| running.game().draw(canvas, frame));
        canvas.rect(STAGE, theme::ROOM.alpha(self.transition.value()));
    }

    fn timestep(&self) -> Timestep {
        self.current_game().map_or(Timestep::Fixed(60), Game::timestep)
    }

    fn next_frame(&self) -> NextFrame {
        NextFrame::while_moving(self.transition.is_moving()).or(match &self.phase {
            Phase::Menu => self.menu.next_frame(),
            Phase::Opening { .. } => NextFrame::Now,
            Phase::Playing(running) => running.next_frame(),
        })
    }

    fn exit(&mut self, tick: &mut Tick) {
        if let Phase::Playing(running) = &mut self.phase {
            running.exit(tick);
        }
    }

    fn unsaved(&self) -> Option<String> {
        let games = self.exiting_games.iter().map(|(running, _)| running.game()).chain(self.current_game());
        let messages: Vec<_> =
            self.unsaved_messages.iter().cloned().chain(games.filter_map(Game::unsaved)).collect();
        (!messages.is_empty()).then(|| messages.join("\n"))
    }

    fn census(&self) -> Vec<(&'static str, usize)> {
        self.current_game().map(Game::census).unwrap_or_default()
    }
}

impl std::fmt::Debug for Launcher {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Launcher")
    }
}

#[test]
fn the_messages_are_complete() {
    parlor_harness::assert_messages_complete_in(MESSAGES, &menu::FONTS[0]);
}
