//! The controls and switches that a game declares.

use super::Setting;
use parlor_core::Rect;
use parlor_runtime::{Button, Controller, Input, Key, Pad};

/// Something that a player does with a key of their choice.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub(crate) name: &'static str,
    pub(super) key: Key,
    pub(super) others: &'static [Button],
    pub(crate) touch_area: Option<fn(Rect) -> Rect>,
}

// A function's address does not identify it, so the touch area is left out.
impl PartialEq for Control {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.key, self.others) == (other.name, other.key, other.others)
    }
}

impl Eq for Control {}

impl Control {
    /// Held to run the match backwards, for up to ten seconds. Records then mark it as assisted.
    pub const REWIND: Self = Self::new("rewind", Key::R).or(&[Button::Pad(Pad::LeftBumper)]);

    /// The left arrow, A or the D-pad. Like the next three, it has its name in the common messages.
    pub const LEFT: Self = Self::new("left", Key::Left).or(&[Button::Key(Key::A), Button::Pad(Pad::Left)]);
    /// The right arrow, D or the D-pad.
    pub const RIGHT: Self =
        Self::new("right", Key::Right).or(&[Button::Key(Key::D), Button::Pad(Pad::Right)]);
    /// The up arrow, W or the D-pad.
    pub const UP: Self = Self::new("up", Key::Up).or(&[Button::Key(Key::W), Button::Pad(Pad::Up)]);
    /// The down arrow, S or the D-pad.
    pub const DOWN: Self = Self::new("down", Key::Down).or(&[Button::Key(Key::S), Button::Pad(Pad::Down)]);

    /// A control with a name, and the key that it has until a player rebinds it.
    pub const fn new(name: &'static str, key: Key) -> Self {
        Self { name, key, others: &[], touch_area: None }
    }

    /// With other buttons that do the same, unless a player binds them to something else.
    pub const fn or(self, others: &'static [Button]) -> Self {
        Self { others, ..self }
    }

    /// Also [pressed](crate::Play::pressed) and [held](crate::Play::held) by any finger that lands in an area, which `area`
    /// works out from the stage. The view draws the button.
    pub const fn or_touch(self, area: fn(Rect) -> Rect) -> Self {
        Self { touch_area: Some(area), ..self }
    }

    pub(super) fn is_touched(self, input: &Input) -> bool {
        self.touch_area.is_some_and(|area| input.touches_from(area).next().is_some())
    }

    pub(super) fn is_newly_touched(self, input: &Input) -> bool {
        self.touch_area.is_some_and(|area| input.touches_from(area).any(|touch| touch.began))
    }

    /// Its buttons on a [`Controller`]: those that it names, and the one that its default key stands for.
    pub(crate) fn pad_buttons(self) -> impl Iterator<Item = Pad> {
        let halves = [Controller::KeyboardLeft, Controller::KeyboardRight];
        let on_halves =
            [Pad::Up, Pad::Down, Pad::Left, Pad::Right, Pad::South, Pad::East, Pad::West, Pad::North];
        let by_key = on_halves
            .into_iter()
            .filter(move |&pad| halves.iter().any(|half| half.key(pad) == Some(self.key)));
        let named = self.named_pad_buttons();
        // A key means nothing on a gamepad if the control has buttons of its own there.
        let has_named = named.clone().next().is_some();
        named.chain(by_key.filter(move |_| !has_named))
    }

    pub(super) fn named_pad_buttons(self) -> impl Iterator<Item = Pad> + Clone {
        self.others.iter().filter_map(|button| if let Button::Pad(pad) = button { Some(*pad) } else { None })
    }

    /// The setting that restores its default key.
    pub(crate) fn default_binding(self) -> Setting {
        Setting::Key(self.name.to_owned(), self.key)
    }
}

/// The controls that steer, for [`Play::direction`](crate::Play::direction).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering(pub(crate) [Option<Control>; 4]);

impl Steering {
    /// By [`Control::LEFT`], [`RIGHT`](Control::RIGHT), [`UP`](Control::UP) and [`DOWN`](Control::DOWN).
    pub const ARROWS: Self = Self::new(Control::LEFT, Control::RIGHT, Control::UP, Control::DOWN);

    /// In any direction.
    pub const fn new(left: Control, right: Control, up: Control, down: Control) -> Self {
        Self([Some(left), Some(right), Some(up), Some(down)])
    }

    /// With keys only for left and right.
    pub const fn horizontal(left: Control, right: Control) -> Self {
        Self([Some(left), Some(right), None, None])
    }
}

/// A game's own setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub(crate) name: &'static str,
    pub(super) default: bool,
}

impl Switch {
    /// A switch with a name, and how it is set at first.
    pub const fn new(name: &'static str, default: bool) -> Self {
        Self { name, default }
    }
}
