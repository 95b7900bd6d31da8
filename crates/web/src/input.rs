//! From the browser's events to the engine's.

use parlor_engine::{
    Button, Device, DroppedFile, Event, GamepadEvent, Key, Mouse, Pad, Rect, Stick, TouchPhase, vec2,
};
use wasm_bindgen::prelude::*;

use crate::page::Shell;

/// In the order of the Gamepad API's standard mapping, which has the sticks' own buttons at 10 and 11.
#[rustfmt::skip]
const PAD_BUTTONS: [Option<Pad>; 16] = [
    Some(Pad::South), Some(Pad::East), Some(Pad::West), Some(Pad::North),
    Some(Pad::LeftBumper), Some(Pad::RightBumper), Some(Pad::LeftTrigger), Some(Pad::RightTrigger),
    Some(Pad::Select), Some(Pad::Start), None, None,
    Some(Pad::Up), Some(Pad::Down), Some(Pad::Left), Some(Pad::Right),
];

#[wasm_bindgen(module = "/js/input.js")]
extern "C" {
    /// In fractions of the stage's width and height.
    #[wasm_bindgen(js_name = startTyping)]
    fn start_typing_in(x: f32, y: f32, width: f32, height: f32);
    #[wasm_bindgen(js_name = stopTyping)]
    pub(crate) fn stop_typing();
    pub(crate) fn copy(text: &str);
}

/// Offers input methods and a phone's keyboard, for a field at `area`.
pub(crate) fn start_typing(area: Rect, stage: Rect) {
    let Rect { width, height, .. } = stage;
    start_typing_in(area.x / width, area.y / height, area.width / width, area.height / height);
}

/// The key of a `KeyboardEvent.code`.
fn key_from_code(code: &str) -> Option<Key> {
    let name = match code {
        "NumpadEnter" => "Enter",
        "MetaLeft" => "SuperLeft",
        "MetaRight" => "SuperRight",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Arrow")).unwrap_or(code),
    };
    Key::ALL.iter().copied().find(|key| key.name() == name)
}

impl Shell {
    fn button(&mut self, button: Option<impl Into<Button>>, is_down: bool) {
        if let Some(button) = button.map(Into::into) {
            self.handle(if is_down { Event::Down(button) } else { Event::Up(button) });
        }
    }
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
impl Shell {
    /// `cap` is what the key types with no modifier, if that is known.
    pub fn key(&mut self, code: &str, is_down: bool, cap: &str) {
        let key = key_from_code(code);
        if let Some((key, cap)) =
            key.filter(|key| key.label().len() == 1).zip(cap.to_uppercase().parse().ok())
        {
            self.handle(Event::KeyCap(key, cap));
        }
        self.button(key, is_down);
    }

    /// The buttons are numbered as the bits of `MouseEvent.buttons`.
    pub fn mouse(&mut self, index: usize, is_down: bool) {
        self.button([Mouse::Left, Mouse::Right, Mouse::Middle].get(index).copied(), is_down);
    }

    pub fn plug(&mut self, gamepad: u8, is_connected: bool) {
        let change = if is_connected { GamepadEvent::Connected } else { GamepadEvent::Disconnected };
        self.handle(Event::Gamepad(gamepad, change));
    }

    pub fn pad(&mut self, gamepad: u8, index: usize, is_down: bool) {
        if let Some(&Some(button)) = PAD_BUTTONS.get(index) {
            let change = if is_down { GamepadEvent::Down(button) } else { GamepadEvent::Up(button) };
            self.handle(Event::Gamepad(gamepad, change));
        }
    }

    pub fn stick(&mut self, gamepad: u8, is_right: bool, x: f32, y: f32) {
        let stick = if is_right { Stick::Right } else { Stick::Left };
        self.handle(Event::Gamepad(gamepad, GamepadEvent::Stick(stick, vec2(x, y))));
    }

    #[wasm_bindgen(js_name = pointerMoved)]
    pub fn pointer_moved(&mut self, x: f32, y: f32) {
        self.handle(Event::PointerMoved(vec2(x, y)));
    }

    #[wasm_bindgen(js_name = pointerLeft)]
    pub fn pointer_left(&mut self) {
        self.handle(Event::PointerLeft);
    }

    pub fn touch(&mut self) {
        self.handle(Event::Touched);
    }

    /// `kind` is the type of a `PointerEvent`.
    pub fn finger(&mut self, id: u32, kind: &str, x: f32, y: f32) {
        let phase = match kind {
            "pointerdown" => TouchPhase::Began,
            "pointerup" => TouchPhase::Ended,
            "pointercancel" => TouchPhase::Cancelled,
            _ => TouchPhase::Moved,
        };
        self.handle(Event::Touch { id: id.into(), phase, position: vec2(x, y) });
    }

    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.handle(Event::Device(Device::Touch));
    }

    pub fn scroll(&mut self, lines: f32) {
        self.handle(Event::Scroll(lines));
    }

    pub fn text(&mut self, text: String) {
        self.handle(Event::Text(text));
    }

    pub fn compose(&mut self, text: String) {
        self.handle(Event::Composing(text));
    }

    pub fn focus(&mut self, has_focus: bool) {
        self.handle(Event::Focus(has_focus));
    }

    pub fn fullscreen(&mut self, on: bool) {
        self.handle(Event::Fullscreen(on));
    }

    /// With no contents, `error` says why the file could not be read.
    #[wasm_bindgen(js_name = dropFile)]
    pub fn drop_file(&mut self, name: String, contents: Option<Vec<u8>>, error: Option<String>) {
        let contents = contents.map(Into::into).ok_or(error.unwrap_or_default());
        self.handle(Event::FileDropped(DroppedFile::new(name, contents)));
    }

    /// Makes a sleeping game run a tick.
    pub fn wake(&mut self) {
        self.handle(Event::Answered);
    }
}

#[test]
fn keys_are_known_by_their_place() {
    let codes =
        ["KeyW", "Digit1", "Numpad1", "ArrowLeft", "NumpadEnter", "MetaLeft", "F1", "Key", "AudioVolumeUp"];
    let keys = [Key::W, Key::Digit1, Key::Numpad1, Key::Left, Key::Enter, Key::SuperLeft, Key::F1];
    assert_eq!(codes.into_iter().filter_map(key_from_code).collect::<Vec<_>>(), keys);
}
