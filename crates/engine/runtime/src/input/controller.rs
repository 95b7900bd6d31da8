//! What one person plays with, when several share a machine.

use super::gamepad::{Gamepad, without_dead_zone};
use super::{Device, Input, Key, MAX_GAMEPADS, Pad, Stick, Touch, direction_of};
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

/// How far a finger slides to tilt its stick fully, as a share of the stage's shorter side.
const FINGER_TRAVEL: f32 = 0.1;

/// Half of the keyboard, one gamepad, or half of a touch screen. Each is read as a gamepad: half of the keyboard has a
/// D-pad and four face buttons, and half of the screen has the left stick and south.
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
    /// The fingers that land on the left of the stage. The first slides to steer. A tap, or another finger, is south.
    ScreenLeft,
    /// The same on the right.
    ScreenRight,
}

impl Controller {
    /// The key that acts as a button on this half of the keyboard. [`Input::key_label`] names it.
    pub fn key(self, button: Pad) -> Option<Key> {
        let (_, left, right) = KEYS.into_iter().find(|&(known, ..)| known == button)?;
        match self {
            Self::KeyboardLeft => Some(left),
            Self::KeyboardRight => Some(right),
            Self::Gamepad(_) | Self::ScreenLeft | Self::ScreenRight => None,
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

    /// Both halves of the keyboard, the gamepads that are plugged in, and both halves of the screen while that is the
    /// [device](Self::device) in use.
    pub fn controllers(&self) -> impl Iterator<Item = Controller> {
        let halves = [Controller::KeyboardLeft, Controller::KeyboardRight];
        let all = halves.into_iter().chain((0..MAX_GAMEPADS).map(Controller::Gamepad));
        let sides = [Controller::ScreenLeft, Controller::ScreenRight];
        all.filter(|&controller| self.controller(controller).is_connected())
            .chain(sides.into_iter().filter(|_| self.device() == Device::Touch))
    }
}

impl ControllerInput<'_> {
    /// Whether a button is down, or was for any part of this tick since it was pressed.
    pub fn held(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.held(key),
            None => {
                self.gamepad().is_some_and(|pad| pad.down.contains(button))
                    || self.pressed(button)
                    || self.is_touched(button, |touch| !touch.ended)
            }
        }
    }

    /// Whether a button went down in this tick.
    pub fn pressed(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.pressed(key),
            None => {
                self.gamepad().is_some_and(|pad| pad.pressed.contains(button))
                    || self.is_touched(button, |touch| touch.began)
            }
        }
    }

    /// Whether a button came up in this tick.
    pub fn released(&self, button: Pad) -> bool {
        match self.controller.key(button) {
            Some(key) => self.input.released(key),
            None => {
                self.gamepad().is_some_and(|pad| pad.released.contains(button))
                    || self.is_touched(button, |touch| touch.ended)
            }
        }
    }

    /// How far a stick tilts, with a length of at most 1. The keyboard has none.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        match self.fingers().next() {
            Some(first) if stick == Stick::Left && !first.ended => self.tilt_of(first),
            _ => self.gamepad().map_or(Vec2::ZERO, |pad| without_dead_zone(pad.sticks[stick as usize])),
        }
    }

    /// Where the direction keys, the D-pad or the left stick point, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        let held = [Pad::Left, Pad::Right, Pad::Up, Pad::Down].map(|button| self.held(button));
        direction_of(held).unwrap_or_else(|| self.stick(Stick::Left))
    }

    /// Whether it is plugged in. The keyboard and the screen always are.
    pub fn is_connected(&self) -> bool {
        !matches!(self.controller, Controller::Gamepad(_))
            || self.gamepad().is_some_and(|pad| pad.is_connected)
    }

    /// Those on its half of the screen, oldest first.
    fn fingers(&self) -> impl Iterator<Item = &Touch> {
        let middle = self.input.stage.center().x;
        self.input.touches().iter().filter(move |touch| {
            self.controller
                == if touch.start.x < middle { Controller::ScreenLeft } else { Controller::ScreenRight }
        })
    }

    fn tilt_of(&self, touch: &Touch) -> Vec2 {
        let travel = FINGER_TRAVEL * self.input.stage.width.min(self.input.stage.height);
        without_dead_zone(Vec2::ZERO.move_toward((touch.position - touch.start) / travel, 1.0))
    }

    /// Whether `button` is south, and its first finger has just tapped or a later one passes `test`.
    fn is_touched(&self, button: Pad, test: fn(&Touch) -> bool) -> bool {
        let is_tap = |touch: &Touch| touch.ended && !touch.cancelled && self.tilt_of(touch) == Vec2::ZERO;
        let mut fingers = self.fingers();
        button == Pad::South && (fingers.next().is_some_and(is_tap) || fingers.any(test))
    }

    fn gamepad(&self) -> Option<&Gamepad> {
        let Controller::Gamepad(number) = self.controller else { return None };
        self.input.gamepads.get(usize::from(number))
    }
}
