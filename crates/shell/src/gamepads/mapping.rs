//! Maps evdev codes to buttons and sticks: the kernel's standard layout, and common variants.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode, SynchronizationCode};
use parlor_engine::{Pad, Stick};

use super::roster::{PadState, TRIGGER_PRESS, TRIGGER_RELEASE};

/// Sony's and Nintendo's drivers name the face buttons by position. The others follow the letters of an
/// Xbox pad, whose X is on the left but has the code of "north".
const VENDORS_THAT_NAME_BY_POSITION: [u16; 2] = [0x054c, 0x057e];

#[derive(Clone, Copy)]
enum Role {
    StickX(Stick),
    StickY(Stick),
    /// One axis of the D-pad: the buttons at its low and high ends.
    Hat(Pad, Pad),
    Trigger(Pad),
}

struct Control {
    axis: Axis,
    range: RangeInclusive<i32>,
    role: Role,
    held: Option<Pad>,
}

/// One gamepad's controls, and their positions. All start at rest, since until its first report a
/// device may claim any position.
pub(super) struct Mapping {
    names_by_position: bool,
    has_hat: bool,
    controls: Vec<Control>,
    /// The sticks, and the buttons that come as keys.
    state: PadState,
}

impl Mapping {
    pub(super) fn new(vendor: u16, axes: impl IntoIterator<Item = (Axis, RangeInclusive<i32>)>) -> Self {
        let axes: Vec<_> = axes.into_iter().filter(|(_, range)| range.start() < range.end()).collect();
        let has = |wanted| axes.iter().any(|(axis, _)| *axis == wanted);
        // Bluetooth and generic pads have no RX, and put the right stick where others have the triggers.
        let has_rx = has(Axis::ABS_RX);
        let control = |(axis, range): &(Axis, RangeInclusive<i32>)| {
            let role = match *axis {
                Axis::ABS_X => Role::StickX(Stick::Left),
                Axis::ABS_Y => Role::StickY(Stick::Left),
                Axis::ABS_RX => Role::StickX(Stick::Right),
                Axis::ABS_RY => Role::StickY(Stick::Right),
                Axis::ABS_Z if !has_rx => Role::StickX(Stick::Right),
                Axis::ABS_RZ if !has_rx => Role::StickY(Stick::Right),
                Axis::ABS_Z | Axis::ABS_BRAKE | Axis::ABS_HAT2Y => Role::Trigger(Pad::LeftTrigger),
                Axis::ABS_RZ | Axis::ABS_GAS | Axis::ABS_HAT2X => Role::Trigger(Pad::RightTrigger),
                // A wider hat is a touch pad.
                Axis::ABS_HAT0X if *range == (-1..=1) => Role::Hat(Pad::Left, Pad::Right),
                Axis::ABS_HAT0Y if *range == (-1..=1) => Role::Hat(Pad::Up, Pad::Down),
                _ => return None,
            };
            Some(Control { axis: *axis, range: range.clone(), role, held: None })
        };
        Self {
            names_by_position: VENDORS_THAT_NAME_BY_POSITION.contains(&vendor),
            has_hat: has(Axis::ABS_HAT0X),
            controls: axes.iter().filter_map(control).collect(),
            state: PadState::default(),
        }
    }

    /// Returns the whole state at the end of each report, so that a stick's axes move together.
    pub(super) fn apply(&mut self, event: InputEvent) -> Option<PadState> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                let button = self.button(key)?;
                self.state.held.retain(|held| *held != button);
                self.state.held.extend((value != 0).then_some(button));
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let control = self.controls.iter_mut().find(|control| control.axis == axis)?;
                control.move_to(value, &mut self.state);
            }
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                let mut state = self.state.clone();
                state.held.extend(self.controls.iter().filter_map(|control| control.held));
                return Some(state);
            }
            _ => {}
        }
        None
    }

    fn button(&self, key: KeyCode) -> Option<Pad> {
        Some(match key {
            KeyCode::BTN_SOUTH => Pad::South,
            KeyCode::BTN_EAST => Pad::East,
            KeyCode::BTN_NORTH if self.names_by_position => Pad::North,
            KeyCode::BTN_WEST if self.names_by_position => Pad::West,
            KeyCode::BTN_NORTH => Pad::West,
            KeyCode::BTN_WEST => Pad::North,
            KeyCode::BTN_TL => Pad::LeftBumper,
            KeyCode::BTN_TR => Pad::RightBumper,
            KeyCode::BTN_TL2 => Pad::LeftTrigger,
            KeyCode::BTN_TR2 => Pad::RightTrigger,
            KeyCode::BTN_START => Pad::Start,
            KeyCode::BTN_SELECT | KeyCode::KEY_BACK => Pad::Select,
            KeyCode::BTN_DPAD_UP => Pad::Up,
            KeyCode::BTN_DPAD_DOWN => Pad::Down,
            KeyCode::BTN_DPAD_LEFT => Pad::Left,
            KeyCode::BTN_DPAD_RIGHT => Pad::Right,
            // The D-pad of a wireless Xbox 360 pad.
            KeyCode::BTN_TRIGGER_HAPPY1 if !self.has_hat => Pad::Left,
            KeyCode::BTN_TRIGGER_HAPPY2 if !self.has_hat => Pad::Right,
            KeyCode::BTN_TRIGGER_HAPPY3 if !self.has_hat => Pad::Up,
            KeyCode::BTN_TRIGGER_HAPPY4 if !self.has_hat => Pad::Down,
            _ => return None,
        })
    }
}

impl Control {
    fn move_to(&mut self, value: i32, state: &mut PadState) {
        let low = f64::from(*self.range.start());
        let high = f64::from(*self.range.end());
        let travel = ((f64::from(value) - low) / (high - low)).clamp(0.0, 1.0) as f32;
        match self.role {
            Role::StickX(stick) => state.sticks[stick as usize].x = travel * 2.0 - 1.0,
            Role::StickY(stick) => state.sticks[stick as usize].y = travel * 2.0 - 1.0,
            Role::Hat(low, high) => self.held = (value != 0).then_some(if value < 0 { low } else { high }),
            Role::Trigger(button) => {
                let threshold = if self.held.is_some() { TRIGGER_RELEASE } else { TRIGGER_PRESS };
                self.held = (travel > threshold).then_some(button);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;
    use parlor_engine::{Vec2, vec2};

    use super::*;

    const MICROSOFT: u16 = 0x045e;
    const SONY: u16 = 0x054c;

    fn xbox() -> Mapping {
        let sticks =
            [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_RX, Axis::ABS_RY].map(|axis| (axis, -32768..=32767));
        let triggers = [Axis::ABS_Z, Axis::ABS_RZ].map(|axis| (axis, 0..=1023));
        let hat = [Axis::ABS_HAT0X, Axis::ABS_HAT0Y].map(|axis| (axis, -1..=1));
        Mapping::new(MICROSOFT, sticks.into_iter().chain(triggers).chain(hat))
    }

    fn key(key: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, value)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn report(mapping: &mut Mapping, events: &[InputEvent]) -> PadState {
        for event in events {
            assert_eq!(mapping.apply(*event), None);
        }
        mapping.apply(InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0)).unwrap()
    }

    #[test]
    fn each_button_is_held_from_press_to_release() {
        let mut mapping = Mapping::new(SONY, []);
        for (code, button) in [
            (0x130, Pad::South),
            (0x131, Pad::East),
            (0x133, Pad::North),
            (0x134, Pad::West),
            (0x136, Pad::LeftBumper),
            (0x137, Pad::RightBumper),
            (0x138, Pad::LeftTrigger),
            (0x139, Pad::RightTrigger),
            (0x13a, Pad::Select),
            (0x13b, Pad::Start),
            (0x220, Pad::Up),
            (0x221, Pad::Down),
            (0x222, Pad::Left),
            (0x223, Pad::Right),
        ] {
            for (value, held) in [(1, &[button][..]), (2, &[button]), (0, &[])] {
                assert_eq!(report(&mut mapping, &[key(KeyCode(code), value)]).held, held);
            }
        }
    }

    #[test]
    fn x_and_y_of_an_xbox_pad_are_west_and_north() {
        let x = key(KeyCode(0x133), 1);
        let y = key(KeyCode(0x134), 1);
        assert_eq!(report(&mut xbox(), &[x, y]).held, [Pad::West, Pad::North]);
    }

    #[test]
    fn the_hat_is_the_d_pad() {
        let mut mapping = xbox();
        let across = |value| axis(Axis::ABS_HAT0X, value);
        let down = |value| axis(Axis::ABS_HAT0Y, value);
        assert_eq!(report(&mut mapping, &[across(-1), down(-1)]).held, [Pad::Left, Pad::Up]);
        assert_eq!(report(&mut mapping, &[across(1), down(1)]).held, [Pad::Right, Pad::Down]);
        assert_eq!(report(&mut mapping, &[across(0), down(0)]).held, []);
    }

    #[test]
    fn a_trigger_does_not_chatter() {
        let mut mapping = xbox();
        for (value, is_held) in [(500, false), (520, true), (500, true), (370, true), (350, false)] {
            let held = report(&mut mapping, &[axis(Axis::ABS_RZ, value)]).held;
            assert_eq!(held, Vec::from_iter(is_held.then_some(Pad::RightTrigger)), "at {value}");
        }
    }

    #[test]
    fn sticks_go_right_and_down_and_stop_at_one() {
        let moves = [(Axis::ABS_X, 32767), (Axis::ABS_Y, -32768), (Axis::ABS_RY, i32::MAX)];
        let state = report(&mut xbox(), &moves.map(|(code, value)| axis(code, value)));
        assert_eq!(state.sticks, [vec2(1.0, -1.0), Vec2::Y]);
    }

    #[test]
    fn a_bluetooth_pad_has_its_right_stick_on_z_and_pedals_for_triggers() {
        let axes = [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS];
        let mut mapping = Mapping::new(MICROSOFT, axes.map(|axis| (axis, 0..=200)));
        let events = [axis(Axis::ABS_Z, 0), axis(Axis::ABS_RZ, 150), axis(Axis::ABS_BRAKE, 200)];
        let expected = PadState { held: vec![Pad::LeftTrigger], sticks: [Vec2::ZERO, vec2(-1.0, 0.5)] };
        assert_eq!(report(&mut mapping, &events), expected);
    }

    #[test]
    fn unknown_controls_and_axes_with_no_range_are_ignored() {
        let mut mapping = Mapping::new(SONY, [(Axis::ABS_X, 0..=0), (Axis::ABS_HAT0X, -32767..=32767)]);
        let events = [axis(Axis::ABS_X, 9), axis(Axis::ABS_HAT0X, 900), key(KeyCode::BTN_MODE, 1)];
        assert_eq!(report(&mut mapping, &events), PadState::default());
    }
}
