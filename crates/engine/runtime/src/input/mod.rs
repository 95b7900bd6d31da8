//! Events from outside, gathered into what a tick sees.

mod button;
mod controller;
mod device;
mod event;
mod gamepad;
mod queue;
mod seating;
mod touch;

use std::borrow::Cow;
use std::collections::VecDeque;

pub use button::{Button, Key, Mouse, Pad, Stick};
pub use controller::{Controller, ControllerInput};
pub use device::Device;
pub use event::{DroppedFile, Event};
pub use gamepad::{GamepadEvent, MAX_GAMEPADS};
pub use seating::Seating;
pub use touch::{Touch, TouchPhase};

use device::DeviceTracker;
use gamepad::{Gamepad, without_dead_zone};
use parlor_core::{Rect, Vec2, vec2};
use touch::Touches;

/// The keyboard, pointer, fingers and gamepads as one tick sees them.
///
/// Each press is seen in exactly one tick, however short it was and however many ticks a frame
/// runs. A second press of the same button within a tick waits for the next one.
///
/// Here all gamepads act as one. [`controller`](Self::controller) tells them apart.
#[derive(Debug, Default)]
pub struct Input {
    queue: VecDeque<Event>,
    /// This tick's events, in order.
    events: Vec<Event>,
    /// Buttons that are down, and for how many seconds they have been.
    held: Vec<(Button, f32)>,
    pressed: Vec<(Button, Option<Vec2>)>,
    released: Vec<Button>,
    repeated: Vec<Button>,
    pointer: Option<Vec2>,
    previous_pointer: Option<Vec2>,
    /// Of all gamepads as one.
    sticks: [Vec2; 2],
    gamepads: [Gamepad; MAX_GAMEPADS as usize],
    touches: Touches,
    /// The layout that positions are in.
    pub(crate) stage: Rect,
    device: DeviceTracker,
    text: String,
    composing: String,
    unfocused: bool,
    /// What the layout puts on the keys that have been pressed so far.
    key_caps: Vec<(Key, char)>,
}

impl Clone for Input {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    // A derived one would allocate in every tick in which a key is held.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            queue,
            events,
            held,
            pressed,
            released,
            repeated,
            pointer,
            previous_pointer,
            sticks,
            gamepads,
            touches,
            stage,
            device,
            text,
            composing,
            unfocused,
            key_caps,
        } = source;
        self.key_caps.clone_from(key_caps);
        self.queue.clone_from(queue);
        self.events.clone_from(events);
        self.held.clone_from(held);
        self.pressed.clone_from(pressed);
        self.released.clone_from(released);
        self.repeated.clone_from(repeated);
        self.text.clone_from(text);
        self.composing.clone_from(composing);
        self.previous_pointer = *previous_pointer;
        self.pointer = *pointer;
        self.sticks = *sticks;
        self.gamepads = *gamepads;
        self.touches = *touches;
        self.stage = *stage;
        self.device = *device;
        self.unfocused = *unfocused;
    }
}

impl Input {
    /// Whether a button is down, or was for any part of this tick since it was pressed.
    pub fn held(&self, button: impl Into<Button>) -> bool {
        let button = button.into();
        self.is_down(button) || self.pressed(button)
    }

    /// Whether a button went down in this tick.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        let button = button.into();
        self.pressed.iter().any(|&(pressed, _)| pressed == button)
    }

    /// Whether a button came up in this tick.
    pub fn released(&self, button: impl Into<Button>) -> bool {
        self.released.contains(&button.into())
    }

    /// Like [`pressed`](Self::pressed), and again and again while the button stays down.
    pub fn repeated(&self, button: impl Into<Button>) -> bool {
        let button = button.into();
        self.pressed(button) || self.repeated.contains(&button)
    }

    /// This tick's presses in order, each with where the pointer was at that moment.
    pub fn presses(&self) -> impl Iterator<Item = (Button, Option<Vec2>)> {
        self.pressed.iter().copied()
    }

    /// Where a mouse button went down in this tick, in stage units.
    pub fn click(&self, button: Mouse) -> Option<Vec2> {
        self.presses().find(|&(pressed, _)| pressed == button.into())?.1
    }

    /// Where the pointer is, in stage units. Over the letterbox it is outside the stage.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Where the pointer was when this tick began.
    pub fn previous_pointer(&self) -> Option<Vec2> {
        self.previous_pointer
    }

    /// Whether the pointer moved in this tick.
    pub fn pointer_moved(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::PointerMoved(_)))
    }

    /// Whether this tick's [`click`](Self::click) was a finger's, which cannot hover or right-click.
    pub fn touched(&self) -> bool {
        self.events.contains(&Event::Touched)
    }

    /// The fingers on the screen, oldest first, with those that lifted in this tick. There are at most ten.
    pub fn touches(&self) -> &[Touch] {
        self.touches.as_slice()
    }

    /// The fingers that landed in an area, which `area` works out from the stage's layout.
    pub fn touches_from(&self, area: impl FnOnce(Rect) -> Rect) -> impl Iterator<Item = &Touch> {
        let area = area(self.stage);
        self.touches().iter().filter(move |touch| area.contains(touch.start))
    }

    /// The device that was last used on purpose. A knocked mouse or a drifting stick does not count.
    pub fn device(&self) -> Device {
        self.device.current()
    }

    /// How many lines the wheel turned in this tick; positive scrolls down.
    pub fn scroll(&self) -> f32 {
        self.events.iter().map(|event| if let Event::Scroll(lines) = event { *lines } else { 0.0 }).sum()
    }

    /// How far a stick tilts, with a length of at most 1.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        without_dead_zone(self.sticks[stick as usize])
    }

    /// Where the arrows, WASD, the gamepad's D-pad or its left stick point, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        let buttons = [
            (Key::Left, Key::A, Pad::Left),
            (Key::Right, Key::D, Pad::Right),
            (Key::Up, Key::W, Pad::Up),
            (Key::Down, Key::S, Pad::Down),
        ];
        self.steer(
            buttons.map(|(arrow, letter, pad)| self.held(arrow) || self.held(letter) || self.held(pad)),
        )
    }

    /// Like [`direction`](Self::direction), given whether buttons of your own for left, right, up and down are held.
    pub fn steer(&self, held: [bool; 4]) -> Vec2 {
        direction_of(held).unwrap_or_else(|| self.stick(Stick::Left))
    }

    /// Whether either Shift is down.
    pub fn shift(&self) -> bool {
        self.was_down(Key::ShiftLeft) || self.was_down(Key::ShiftRight)
    }

    /// Whether Ctrl, or Command on a Mac, is down.
    pub fn command(&self) -> bool {
        // Windows reports AltGr, which types characters, as Ctrl with the right Alt.
        let keys = [Key::ControlLeft, Key::ControlRight, Key::SuperLeft, Key::SuperRight];
        keys.into_iter().any(|key| self.was_down(key)) && !self.was_down(Key::AltRight)
    }

    /// Whether Ctrl, or Command on a Mac, and `letter` were pressed or repeat in this tick.
    ///
    /// It goes by the [letter](Self::letter), so Ctrl+Z is on the Z of German and French keyboards too.
    pub fn shortcut(&self, letter: char) -> bool {
        let is_letter = |key: &&Key| self.letter(**key) == Some(letter.to_ascii_uppercase());
        self.command() && Key::ALL.iter().filter(is_letter).any(|&key| self.repeated(key))
    }

    /// The capital A to Z that the person's layout puts on a key. Layouts of other scripts give the US letter.
    pub fn letter(&self, key: Key) -> Option<char> {
        let cap = self.key_cap(key).filter(char::is_ascii);
        cap.or_else(|| key.label().parse().ok()).filter(char::is_ascii_uppercase)
    }

    /// What to call a key on screen. It is the US [label](Key::label) until a press has shown that the person's
    /// layout has another ASCII character there.
    pub fn key_label(&self, key: Key) -> Cow<'static, str> {
        match self.key_cap(key).filter(char::is_ascii_graphic) {
            Some(cap) if !key.label().chars().eq([cap]) => cap.to_string().into(),
            _ => key.label().into(),
        }
    }

    fn key_cap(&self, key: Key) -> Option<char> {
        self.key_caps.iter().find(|&&(known, _)| known == key).map(|&(_, cap)| cap)
    }

    /// At any time in this tick, since a whole shortcut can fit into one.
    fn was_down(&self, key: Key) -> bool {
        self.held(key) || self.released(key)
    }

    /// The text typed or pasted in this tick, in the person's own layout.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What an input method is composing, and has not yet committed.
    pub fn composing(&self) -> &str {
        &self.composing
    }

    /// Whether the window has the keyboard.
    pub fn has_focus(&self) -> bool {
        !self.unfocused
    }

    /// This tick's events, in order, for what the other methods do not tell.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|&(held, _)| held == button)
    }
}

/// The unit vector for buttons held left, right, up and down, unless they cancel out.
fn direction_of(held: [bool; 4]) -> Option<Vec2> {
    let [left, right, up, down] = held.map(f32::from);
    vec2(right - left, down - up).direction()
}
