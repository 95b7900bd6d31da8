//! What a player has chosen, in memory.

use std::collections::BTreeMap;

use crate::{Button, Input, Key, Language, Pad, Texts};

/// Something that a player does with a key of their choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub(super) name: &'static str,
    key: Key,
    others: &'static [Button],
}

impl Control {
    /// Held to run the match backwards, for up to ten seconds. Records then mark it as assisted.
    pub const REWIND: Self = Self::new("rewind", Key::R).or(&[Button::Pad(Pad::LeftBumper)]);

    /// A control with a name, and the key that it has until a player rebinds it.
    pub const fn new(name: &'static str, key: Key) -> Self {
        Self { name, key, others: &[] }
    }

    /// With other buttons that do the same, unless a player binds them to something else.
    pub const fn or(self, others: &'static [Button]) -> Self {
        Self { others, ..self }
    }
}

/// A game's own setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub(super) name: &'static str,
    default: bool,
}

impl Switch {
    /// A switch with a name, and how it is set at first.
    pub const fn new(name: &'static str, default: bool) -> Self {
        Self { name, default }
    }
}

/// One setting and its new value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Setting {
    /// The language of all text.
    Language(Language),
    /// The loudness, in percent.
    Volume(u8),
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
    pub(super) language: Option<Language>,
    pub(super) volume: u8,
    pub(super) muted: bool,
    pub(super) fullscreen: bool,
    reduced_motion: bool,
    keys: BTreeMap<String, Key>,
    switches: BTreeMap<String, bool>,
    /// What this keyboard is known to show on its keys. It is learnt as they are pressed.
    pub(super) caps: BTreeMap<Key, char>,
}

impl Default for Settings {
    fn default() -> Self {
        let (keys, switches, caps) = Default::default();
        Self {
            language: None,
            volume: 80,
            muted: false,
            fullscreen: false,
            reduced_motion: false,
            keys,
            switches,
            caps,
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
        named(&self.switches, switch.name).unwrap_or(switch.default)
    }

    /// The key that a control is bound to.
    pub fn key(&self, control: Control) -> Key {
        named(&self.keys, control.name).unwrap_or(control.key)
    }

    /// What to call a control's key, for hints.
    pub fn key_label(&self, control: Control, texts: &Texts) -> String {
        let key = self.key(control);
        let message = format!("key-{}", key.name());
        match self.caps.get(&key) {
            Some(cap) => cap.to_string(),
            None if texts.has(&message) => texts.get(&message).into_owned(),
            None => key.label().to_owned(),
        }
    }

    /// Whether `button` works `control`.
    pub fn binds(&self, control: Control, button: Button) -> bool {
        let is_taken = || self.keys.values().any(|&key| button == key.into());
        button == self.key(control).into() || (control.others.contains(&button) && !is_taken())
    }

    pub(super) fn is_held(&self, control: Control, input: &Input) -> bool {
        let buttons = control.others.iter().copied().chain([self.key(control).into()]);
        buttons.into_iter().any(|button| input.held(button) && self.binds(control, button))
    }

    /// The changes that put all `controls` back on their first keys.
    pub(super) fn default_keys(controls: &[Control]) -> impl Iterator<Item = Setting> {
        controls.iter().map(|control| Setting::Key(control.name.to_owned(), control.key))
    }

    /// Changes this copy. [`Settings::store`] changes the file.
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Volume(volume) => self.volume = volume,
            Setting::Muted(muted) => self.muted = muted,
            Setting::Fullscreen(fullscreen) => self.fullscreen = fullscreen,
            Setting::ReducedMotion(reduced) => self.reduced_motion = reduced,
            Setting::Key(control, key) => _ = self.keys.insert(control.to_ascii_lowercase(), key),
            Setting::Switch(name, on) => _ = self.switches.insert(name.to_ascii_lowercase(), on),
        }
    }
}

/// Letter case makes no difference in the settings file, and so none here.
fn named<T: Copy>(values: &BTreeMap<String, T>, name: &str) -> Option<T> {
    values.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, &value)| value)
}
