//! What a player has chosen.

mod active;
mod controls;
pub(crate) mod file;

use std::collections::BTreeMap;

pub(crate) use active::ActiveSettings;
pub use controls::{Control, Steering, Switch};

use crate::{Language, Texts};
use parlor_runtime::{Button, Device, Input, Key};

/// One setting and its new value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Setting {
    /// The language of all text.
    Language(Language),
    /// The loudness, in percent.
    Volume(u8),
    /// The loudness of music, in percent of that.
    MusicVolume(u8),
    /// Silence, whatever the volume.
    Muted(bool),
    /// Full screen.
    Fullscreen(bool),
    /// See [`Settings::reduced_motion`].
    ReducedMotion(bool),
    /// The key of the [`Control`] with this name.
    Key(String, Key),
    /// The [`Switch`] with this name.
    Switch(String, bool),
}

/// A player's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the system.
    language: Option<Language>,
    volume: u8,
    music_volume: u8,
    muted: bool,
    fullscreen: bool,
    reduced_motion: bool,
    keys: BTreeMap<String, Key>,
    switches: BTreeMap<String, bool>,
    /// The characters on this keyboard's keys, learnt as they are pressed.
    key_caps: BTreeMap<Key, char>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 80,
            music_volume: 80,
            muted: false,
            fullscreen: false,
            reduced_motion: false,
            keys: BTreeMap::new(),
            switches: BTreeMap::new(),
            key_caps: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The language, if one was ever chosen.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The loudness in percent, when not muted.
    pub fn volume(&self) -> u8 {
        self.volume
    }

    /// The loudness of music, in percent of that.
    pub fn music_volume(&self) -> u8 {
        self.music_volume
    }

    /// Whether the player wants silence.
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// Whether the player wants the whole screen.
    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    /// Whether the player wants no shaking, flashing or other motion that play does not need.
    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// Whether a switch is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        find_ignoring_case(&self.switches, switch.name).unwrap_or(switch.default)
    }

    /// The key that a control is bound to.
    pub fn key(&self, control: Control) -> Key {
        find_ignoring_case(&self.keys, control.name).unwrap_or(control.key)
    }

    /// What to call a control's key, for hints. While the player uses a gamepad, it is the control's button there, if
    /// it has one.
    pub fn key_label(&self, control: Control, texts: &Texts) -> String {
        match control.named_pad_buttons().next().filter(|_| texts.device() == Device::Gamepad) {
            Some(button) => button.label().to_owned(),
            None => self.keyboard_label(control, texts),
        }
    }

    pub(crate) fn keyboard_label(&self, control: Control, texts: &Texts) -> String {
        let key = self.key(control);
        let message = format!("key-{}", key.name());
        match self.key_caps.get(&key) {
            Some(cap) => cap.to_string(),
            None if texts.has(&message) => texts.get(&message).into_owned(),
            None => key.label().to_owned(),
        }
    }

    /// Whether `button` is bound to `control`.
    pub fn binds(&self, control: Control, button: Button) -> bool {
        let is_taken = || self.keys.values().any(|&key| button == key.into());
        button == self.key(control).into() || (control.others.contains(&button) && !is_taken())
    }

    /// Whether any of a control's buttons went down in this tick, for a screen of the game's own. A view has
    /// [`Play::pressed`](crate::Play::pressed).
    pub fn is_pressed(&self, control: Control, input: &Input) -> bool {
        input.presses().any(|(button, _)| self.binds(control, button)) || control.is_newly_touched(input)
    }

    /// Whether any of a control's buttons is down.
    pub fn is_held(&self, control: Control, input: &Input) -> bool {
        let mut buttons = control.others.iter().copied().chain([self.key(control).into()]);
        buttons.any(|button| input.held(button) && self.binds(control, button)) || control.is_touched(input)
    }

    /// Changes this copy. [`Settings::store`] changes the file.
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Volume(volume) => self.volume = volume,
            Setting::MusicVolume(volume) => self.music_volume = volume,
            Setting::Muted(muted) => self.muted = muted,
            Setting::Fullscreen(fullscreen) => self.fullscreen = fullscreen,
            Setting::ReducedMotion(reduced) => self.reduced_motion = reduced,
            Setting::Key(control, key) => {
                self.keys.insert(control.to_ascii_lowercase(), key);
            }
            Setting::Switch(name, on) => {
                self.switches.insert(name.to_ascii_lowercase(), on);
            }
        }
    }
}

/// Letter case makes no difference in the settings file, and so none here.
fn find_ignoring_case<T: Copy>(values: &BTreeMap<String, T>, name: &str) -> Option<T> {
    values.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, &value)| value)
}

#[test]
fn a_hint_names_a_gamepads_button_only_while_one_is_in_use() {
    let settings = Settings::default();
    let mut texts = Texts::new(crate::Catalog::new(""), Language::ENGLISH);
    let labels = |texts: &Texts| {
        [Control::REWIND, Control::new("map", Key::M)].map(|it| settings.key_label(it, texts))
    };
    assert_eq!(labels(&texts), ["R", "M"]);
    texts.set_device(Device::Gamepad);
    assert_eq!(labels(&texts), ["LB", "M"]);
}
