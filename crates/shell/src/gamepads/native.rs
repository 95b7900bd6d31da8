//! Reads gamepads through gilrs on Windows and macOS.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};
use parlor_engine::{Pad, vec2};

use super::roster::{Identity, PadState, Roster, TRIGGER_PRESS, TRIGGER_RELEASE};

/// The pause after a wait that returns no event, so that a failed backend cannot spin.
const RETRY_DELAY: Duration = Duration::from_millis(4);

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

pub(super) fn watch(roster: &Roster) {
    let builder =
        GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(TRIGGER_PRESS, TRIGGER_RELEASE);
    let Ok(mut gilrs) = builder.build() else { return };
    // Those that are plugged in already may send no event until they are used.
    let mut connections: HashMap<_, _> =
        gilrs.gamepads().map(|(id, gamepad)| (id, roster.connect(identity(&gamepad)))).collect();
    loop {
        match gilrs.next_event_blocking(None) {
            Some(event) if event.event == EventType::Disconnected => drop(connections.remove(&event.id)),
            Some(event) => {
                if let Some(gamepad) = gilrs.connected_gamepad(event.id)
                    && let Some(connection) =
                        connections.entry(event.id).or_insert_with(|| roster.connect(identity(&gamepad)))
                {
                    connection.report(state(&gamepad));
                }
            }
            None => thread::sleep(RETRY_DELAY),
        }
    }
}

/// The UUID names only the model. Where gilrs knows a gamepad again, it gives it the same id.
fn identity(gamepad: &Gamepad) -> Identity {
    Identity { device: format!("{:?}", gamepad.uuid()), port: gamepad.id().to_string() }
}

fn state(gamepad: &Gamepad) -> PadState {
    // In gilrs y is up.
    let stick = |x, y| vec2(gamepad.value(x), -gamepad.value(y));
    PadState {
        held: BUTTONS.iter().filter(|(button, _)| gamepad.is_pressed(*button)).map(|(_, pad)| *pad).collect(),
        sticks: [stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY)],
    }
}
