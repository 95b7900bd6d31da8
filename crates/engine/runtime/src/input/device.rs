//! Which kind of device the player is using.

use parlor_core::Vec2;

/// The mouse takes over once it has gone this many stage units in one stroke.
const STROKE_DISTANCE: f32 = 16.0;
/// A stroke has at least this many moves. Fewer are a knock, or the stage moving under the pointer.
const STROKE_MOVES: u32 = 4;
/// A pause this long ends a stroke.
const STROKE_PAUSE_SECONDS: f32 = 0.25;

/// A kind of input device, for hints that name the right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    /// The keyboard.
    #[default]
    Keyboard,
    /// A mouse, a touchpad or a pen.
    Mouse,
    /// A touch screen.
    Touch,
    /// Any gamepad.
    Gamepad,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DeviceTracker {
    current: Device,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    start: Vec2,
    moves: u32,
    paused_seconds: f32,
}

impl DeviceTracker {
    pub(super) fn current(&self) -> Device {
        self.current
    }

    pub(super) fn switch_to(&mut self, device: Device) {
        self.current = device;
        self.stroke = None;
    }

    pub(super) fn pass_time(&mut self, dt: f32) {
        self.stroke.take_if(|stroke| stroke.paused_seconds > STROKE_PAUSE_SECONDS);
        if let Some(stroke) = &mut self.stroke {
            stroke.paused_seconds += dt;
        }
    }

    pub(super) fn move_mouse(&mut self, to: Vec2) {
        let stroke = self.stroke.get_or_insert(Stroke { start: to, moves: 0, paused_seconds: 0.0 });
        stroke.moves = stroke.moves.saturating_add(1);
        stroke.paused_seconds = 0.0;
        if stroke.moves >= STROKE_MOVES && stroke.start.distance(to) >= STROKE_DISTANCE {
            self.switch_to(Device::Mouse);
        }
    }
}
