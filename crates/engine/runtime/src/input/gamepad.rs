//! The buttons and sticks of one gamepad.

use super::{Pad, Stick};
use parlor_core::Vec2;

/// How many gamepads are told apart. Their numbers start at 0.
pub const MAX_GAMEPADS: u8 = 8;

/// Sticks do not come to rest exactly in the middle.
const DEAD_ZONE: f32 = 0.2;
/// A tilt beyond this is a thumb's doing, not drift.
const DELIBERATE_TILT: f32 = 0.5;

/// Something that one gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GamepadEvent {
    /// It was plugged in. A press or a tilt implies this.
    Connected,
    /// It was unplugged, which releases its buttons and sticks.
    Disconnected,
    /// A button went down.
    Down(Pad),
    /// A button came up.
    Up(Pad),
    /// A stick moved. Each axis goes from −1 to 1.
    Stick(Stick, Vec2),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PadSet(u32);

impl PadSet {
    pub(super) fn contains(self, button: Pad) -> bool {
        self.0 & Self::bit(button) != 0
    }

    fn bit(button: Pad) -> u32 {
        1 << button as u32
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gamepad {
    pub(super) is_connected: bool,
    pub(super) down: PadSet,
    pub(super) pressed: PadSet,
    pub(super) released: PadSet,
    /// As reported, with no dead zone.
    pub(super) sticks: [Vec2; 2],
    /// Whether each stick has been tilted deliberately since it was last at rest.
    is_pushed: [bool; 2],
}

impl Gamepad {
    pub(super) fn begin_tick(&mut self) {
        self.pressed = PadSet::default();
        self.released = PadSet::default();
    }

    /// Whether a press would be this button's second in one tick.
    pub(super) fn must_wait(&self, button: Pad) -> bool {
        !self.down.contains(button) && self.released.contains(button)
    }

    /// Returns whether the event shows that someone is using the gamepad.
    pub(super) fn apply(&mut self, event: GamepadEvent) -> bool {
        match event {
            GamepadEvent::Connected => self.is_connected = true,
            GamepadEvent::Disconnected => {
                self.is_connected = false;
                self.release_all();
            }
            GamepadEvent::Down(button) => {
                self.is_connected = true;
                self.pressed.0 |= PadSet::bit(button) & !self.down.0;
                self.down.0 |= PadSet::bit(button);
                return true;
            }
            GamepadEvent::Up(button) => {
                self.released.0 |= PadSet::bit(button) & self.down.0;
                self.down.0 &= !PadSet::bit(button);
            }
            GamepadEvent::Stick(stick, tilt) => {
                self.is_connected = true;
                self.sticks[stick as usize] = tilt;
                // A push counts once, so a stick that is stuck or leant on cannot keep claiming to be in use.
                let was_pushed = self.is_pushed[stick as usize];
                let is_pushed = tilt.length() > if was_pushed { DEAD_ZONE } else { DELIBERATE_TILT };
                self.is_pushed[stick as usize] = is_pushed;
                return is_pushed && !was_pushed;
            }
        }
        false
    }

    pub(super) fn release_all(&mut self) {
        self.released.0 |= self.down.0;
        self.down = PadSet::default();
        self.sticks = Default::default();
    }
}

/// Zero within the dead zone, and growing from its edge to a length of 1.
pub(super) fn without_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.direction().unwrap_or_default() * ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
