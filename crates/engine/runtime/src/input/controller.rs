//! What one person plays with, when several share a machine.

use super::gamepad::{Gamepad, without_dead_zone};
use super::{Input, Key, MAX_GAMEPADS, Pad, Stick, direction_of};
use parlor_core::Vec2;

/// A gamepad's button, and its keys on the left and right halves. Each half is within reach of one hand, and has no
/// modifier: Shift sets off Sticky Keys, and Ctrl with W closes a browser's tab.
const KEYS: [(Pad, Key, Key); 8] = [
    (Pad::Up, Key::W, Key::Up),
    (Pad::Left, Key::A, Key::Left),
    (Pad::Down, Key::S, Key::Down),
    (Pad::Right, Key::D, Key::Right),
    (Pad::South, Key::Space, Key::Enter),
    (Pad::East, Key::Q, Key::Slash),
    (Pad::West, Key::E, Key::Period),
    (Pad::North, Key::R, Key::Comma),
];

/// Half of the keyboard, or one gamepad. A half acts as a gamepad with a D-pad and four face buttons.
///
/// Read one with [`Input::controller`], and let people choose theirs with [`Seating`](crate::Seating).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Controller {
    /// WASD, with Space, Q, E and R for south, east, west and north.
    KeyboardLeft,
    /// The arrows, with Enter, `/`, `.` and `,` for south, east, west and north.
    KeyboardRight,
    /// The gamepad with this number. It gets the same one when it is plugged in again.
    Gamepad(u8),
}

impl Controller {
    /// The key that acts as a button on this half of the keyboard. [`Input::key_label`] names it.
    pub fn key(self, button: Pad) -> Option<Key> {
        let (_, left, right) = KEYS.into_iter().find(|&(known, ..)| known == button)?;
        match self {
            Self::KeyboardLeft => Some(left),
            Self::KeyboardRight => Some(right),
            Self::Gamepad(_) => None,
        }
    }
}

/// One [`Controller`] as a tick sees it. One that is unplugged is at rest.
#[derive(Clone, Copy, Debug)]
pub struct ControllerInput<'a> {
    input: &'a Input,
    controller: Controller,
}

impl Input {
    /// The buttons and sticks of one controller, apart from all others.
    pub fn controller(&self, controller: Controller) -> ControllerInput<'_> {
        ControllerInput { input: self, controller }
    }

    /// Both halves of the keyboard, then the gamepads that are plugged in.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        let halves = [Controller::KeyboardLeft, Controller::KeyboardRight];
        let all = halves.into_iter().chain((0..MAX_GAMEPADS).map(Controller::Gamepad));
        all.filter(|&controller| self.controller(controller).is_connected())
    }
}

impl ControllerInput<'_> {
    /// Whether a button is down, or was for any part of this tick since it was pressed.
    pub fn held(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.held(key),
            None => self.gamepad().is_some_and(|pad| pad.down.contains(button)) || self.pressed(button),
        }
    }

    /// Whether a button went down in this tick.
    pub fn pressed(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.pressed(key),
            None => self.gamepad().is_some_and(|pad| pad.pressed.contains(button)),
        }
    }

    /// Whether a button came up in this tick.
    pub fn released(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.released(key),
            None => self.gamepad().is_some_and(|pad| pad.released.contains(button)),
        }
    }

    /// How far a stick tilts, with a length of at most 1. The keyboard has none.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        self.gamepad().map_or(Vec2::ZERO, |pad| without_dead_zone(pad.sticks[stick as usize]))
    }

    /// Where the direction keys, the D-pad or the left stick point, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        let held = [Pad::Left, Pad::Right, Pad::Up, Pad::Down].map(|button| self.held(button));
        direction_of(held).unwrap_or_else(|| self.stick(Stick::Left))
    }

    /// Whether it is plugged in. The keyboard always is.
    pub fn is_connected(&self) -> bool {
        !matches!(self.controller, Controller::Gamepad(_))
            || self.gamepad().is_some_and(|pad| pad.is_connected)
    }

    fn gamepad(&self) -> Option<&Gamepad> {
        let Controller::Gamepad(number) = self.controller else { return None };
        self.input.gamepads.get(usize::from(number))
    }
}
