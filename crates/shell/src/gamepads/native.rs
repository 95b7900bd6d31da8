//! Reads gamepads through gilrs on Windows and macOS.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};
use parlor_engine::{Pad, vec2};

use super::state::{Hub, State, TRIGGER_TRAVEL};

/// A wait that ends with no event is followed by this pause, so that a failed backend cannot spin.
const PAUSE: Duration = Duration::from_millis(4);

const BUTTONS: [(Button, Pad); 14] = [
    (Button::South, Pad::South),
    (Button::East, Pad::East),
    (Button::West, Pad::West),
    (Button::North, Pad::North),
    (Button::DPadUp, Pad::Up),
    (Button::DPadDown, Pad::Down),
    (Button::DPadLeft, Pad::Left),
    (Button::DPadRight, Pad::Right),
    (Button::LeftTrigger, Pad::LeftBumper),
    (Button::RightTrigger, Pad::RightBumper),
    (Button::LeftTrigger2, Pad::LeftTrigger),
    (Button::RightTrigger2, Pad::RightTrigger),
    (Button::Start, Pad::Start),
    (Button::Select, Pad::Select),
];

pub(super) fn watch(hub: &Hub) {
    let (press, release) = TRIGGER_TRAVEL;
    let builder = GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(press, release);
    let Ok(mut gilrs) = builder.build() else { return };
    let mut plugs = HashMap::new();
    loop {
        match gilrs.next_event_blocking(None) {
            Some(event) if event.event == EventType::Disconnected => drop(plugs.remove(&event.id)),
            Some(event) => {
                if let Some(gamepad) = gilrs.connected_gamepad(event.id) {
                    plugs.entry(event.id).or_insert_with(|| hub.plug_in()).report(state(&gamepad));
                }
            }
            None => thread::sleep(PAUSE),
        }
    }
}

fn state(gamepad: &Gamepad) -> State {
    // In gilrs y is up.
    let stick = |x, y| vec2(gamepad.value(x), -gamepad.value(y));
    State {
        held: BUTTONS.iter().filter(|(button, _)| gamepad.is_pressed(*button)).map(|(_, pad)| *pad).collect(),
        sticks: [stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY)],
    }
}
