//! The keys that a player can rebind.

use parlor_engine::{Button, Control, Key, Pad};

pub(super) const ROLL: Control = Control::new("roll", Key::R).or(&[Button::Pad(Pad::North)]);
pub(super) const LESS: Control = Control::new("less", Key::Q).or(&[Button::Pad(Pad::LeftBumper)]);
pub(super) const MORE: Control = Control::new("more", Key::E).or(&[Button::Pad(Pad::RightBumper)]);
pub(super) const REPEAT: Control = Control::new("repeat", Key::B).or(&[Button::Pad(Pad::RightTrigger)]);
pub(super) const CLEAR: Control = Control::new("clear", Key::C).or(&[Button::Pad(Pad::LeftTrigger)]);
pub(super) const STATISTICS: Control = Control::new("statistics", Key::T).or(&[Button::Pad(Pad::Select)]);
pub(super) const CALL: Control = Control::new("call", Key::O);
pub(super) const HOUSE: Control = Control::new("house", Key::H);

pub(super) const ALL: &[Control] = &[ROLL, LESS, MORE, REPEAT, CLEAR, CALL, HOUSE, STATISTICS];
