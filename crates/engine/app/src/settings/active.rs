//! The settings of a running game.

use super::{Setting, Settings};
use crate::{Language, Launch, Texts};
use parlor_canvas::Font;
use parlor_core::Rules;
use parlor_runtime::{Event, Input, Mouse, Request, Tick};

/// The first character after the Latin blocks of Unicode.
const END_OF_LATIN: char = '\u{250}';

/// The settings in use, and what storage and the shell have yet to learn of them.
pub(crate) struct ActiveSettings {
    values: Settings,
    /// For settings that name no language.
    default_language: Language,
    unsaved: Vec<Setting>,
    sent_to_shell: Option<ShellSettings>,
}

#[derive(Clone, Copy)]
struct ShellSettings {
    /// For the window's title.
    language: Language,
    volume: u8,
    music_volume: u8,
    fullscreen: bool,
}

impl ActiveSettings {
    /// What `launch` says overrides the stored settings for this run only.
    pub(crate) fn new<R: Rules>(mut values: Settings, launch: &Launch<R>) -> Self {
        values.muted |= launch.mute;
        values.fullscreen |= launch.fullscreen;
        let default_language = launch.language.unwrap_or(launch.system_language);
        Self { values, default_language, unsaved: Vec::new(), sent_to_shell: None }
    }

    pub(crate) fn get(&self) -> &Settings {
        &self.values
    }

    pub(crate) fn change(&mut self, setting: Setting, texts: &mut Texts) {
        if let Setting::Language(language) = setting {
            texts.set_language(language);
        }
        self.values.apply(setting.clone());
        self.unsaved.push(setting);
    }

    /// Takes the settings of an import. The window and the keyboard are still this machine's.
    pub(crate) fn replace(&mut self, values: Settings, texts: &mut Texts) {
        texts.set_language(values.language.unwrap_or(self.default_language));
        let key_caps = std::mem::take(&mut self.values.key_caps);
        self.values = Settings { fullscreen: self.values.fullscreen, key_caps, ..values };
    }

    pub(crate) fn handle_event(&mut self, event: &Event, texts: &mut Texts) {
        match *event {
            Event::Fullscreen(on) if on != self.values.fullscreen => {
                self.change(Setting::Fullscreen(on), texts)
            }
            // Keyboards for other scripts show Latin letters too, so those stay the label.
            Event::KeyCap(key, cap) if cap < END_OF_LATIN && Font::regular().has(cap) => {
                self.values.key_caps.insert(key, cap);
            }
            _ => {}
        }
    }

    /// Sends the shell whichever of its settings have changed.
    pub(crate) fn update_shell(&mut self, texts: &Texts, tick: &mut Tick) {
        let now = ShellSettings {
            language: texts.language(),
            volume: if self.values.muted { 0 } else { self.values.volume },
            music_volume: self.values.music_volume,
            fullscreen: self.values.fullscreen,
        };
        let sent = self.sent_to_shell.replace(now);
        if sent.is_none_or(|sent| sent.language != now.language) {
            tick.request(Request::Title(texts.get("game-name").into_owned()));
        }
        if sent.is_none_or(|sent| sent.volume != now.volume) {
            // First, so that it applies to this tick's sounds.
            tick.requests().insert(0, Request::Volume(f32::from(now.volume) / 100.0));
        }
        if sent.is_none_or(|sent| sent.music_volume != now.music_volume) {
            tick.requests().insert(0, Request::MusicVolume(f32::from(now.music_volume) / 100.0));
        }
        if sent.is_some_and(|sent| sent.fullscreen) != now.fullscreen {
            tick.request(Request::Fullscreen(now.fullscreen));
        }
    }

    /// The changes to store now, if any. A slider is stored once, when it is released.
    pub(crate) fn take_unsaved(&mut self, input: &Input, is_exiting: bool) -> Option<Vec<Setting>> {
        let is_dragging = input.held(Mouse::Left) && !input.released(Mouse::Left);
        let is_due = !self.unsaved.is_empty() && (is_exiting || !is_dragging);
        is_due.then(|| std::mem::take(&mut self.unsaved))
    }
}
