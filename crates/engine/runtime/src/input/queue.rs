//! Queues events, and applies a tick's share of them to the [`Input`].

use super::gamepad::without_dead_zone;
use super::{Button, Device, Event, GamepadEvent, Input, MAX_GAMEPADS, Mouse, Pad, Stick, TouchPhase};
use parlor_core::Vec2;

const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_INTERVAL_SECONDS: f32 = 0.05;
const MAX_QUEUED_EVENTS: usize = 1024;
/// Enough for the pointer, every stick and every finger to move at once.
const MAX_MOVES_SEARCHED: usize = 32;

/// Something of which only the latest position matters.
#[derive(PartialEq)]
enum Mover {
    Pointer,
    Stick(u8, Stick),
    Finger(u64),
}

fn mover(event: &Event) -> Option<Mover> {
    match *event {
        Event::PointerMoved(_) => Some(Mover::Pointer),
        Event::Gamepad(number, GamepadEvent::Stick(stick, _)) => Some(Mover::Stick(number, stick)),
        Event::Touch { id, phase: TouchPhase::Moved, .. } => Some(Mover::Finger(id)),
        _ => None,
    }
}

fn is_valid(event: &Event) -> bool {
    match *event {
        Event::Gamepad(number, _) if number >= MAX_GAMEPADS => false,
        Event::PointerMoved(at) | Event::Stick(_, at) | Event::Gamepad(_, GamepadEvent::Stick(_, at)) => {
            at.is_finite()
        }
        Event::Scroll(lines) => lines.is_finite(),
        _ => true,
    }
}

impl Input {
    pub(crate) fn push(&mut self, event: Event) {
        if !is_valid(&event) {
            return;
        }
        if let Some(superseded) = self.superseded_by(&event) {
            *superseded = event;
            return;
        }
        // In a flood the oldest event takes effect unseen. To drop it could leave a button down for good.
        if self.queue.len() == MAX_QUEUED_EVENTS
            && let Some(oldest) = self.queue.pop_front()
        {
            self.forget_tick();
            self.apply(oldest);
        }
        self.queue.push_back(event);
    }

    /// Whether the next tick will see anything that this one did not.
    pub(crate) fn has_pending(&self) -> bool {
        !self.queue.is_empty()
            || !self.held.is_empty()
            || self.sticks.iter().any(|&tilt| without_dead_zone(tilt) != Vec2::ZERO)
            || self.touches().iter().any(|touch| !touch.ended)
    }

    pub(crate) fn begin_tick(&mut self, dt: f32) {
        self.forget_tick();
        self.device.pass_time(dt);
        let repeats =
            |seconds: f32| ((seconds - REPEAT_DELAY_SECONDS) / REPEAT_INTERVAL_SECONDS).floor().max(-1.0);
        for (button, seconds) in &mut self.held {
            if repeats(*seconds + dt) > repeats(*seconds) {
                self.repeated.push(*button);
            }
            *seconds += dt;
        }
        while let Some(event) = self.queue.pop_front() {
            if self.must_wait(&event) {
                self.queue.push_front(event);
                break;
            }
            self.apply(event);
        }
        self.repeated.retain(|button| !self.released.contains(button));
    }

    /// An earlier move of the same thing, with nothing but other moves after it.
    fn superseded_by(&mut self, event: &Event) -> Option<&mut Event> {
        let moved = Some(mover(event)?);
        let latest = self.queue.iter_mut().rev().take(MAX_MOVES_SEARCHED);
        latest.take_while(|queued| mover(queued).is_some()).find(|queued| mover(queued) == moved)
    }

    /// Clears all that lasts for one tick.
    fn forget_tick(&mut self) {
        self.previous_pointer = self.pointer;
        self.events.clear();
        self.pressed.clear();
        self.released.clear();
        self.repeated.clear();
        self.text.clear();
        self.touches.begin_tick();
        for gamepad in &mut self.gamepads {
            gamepad.begin_tick();
        }
    }

    /// Whether an event would hide one that this tick already has.
    fn must_wait(&self, event: &Event) -> bool {
        let is_second_press = |button: Button| !self.is_down(button) && self.released(button);
        match *event {
            Event::Down(button) => is_second_press(button),
            Event::Touched => is_second_press(Mouse::Left.into()),
            Event::Gamepad(number, GamepadEvent::Down(button)) => {
                self.gamepads[usize::from(number)].must_wait(button) || is_second_press(button.into())
            }
            Event::Touch { id, phase: TouchPhase::Began, .. } => self.touches.must_wait(id),
            _ => false,
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            // A game that hands its events to a runner of its own hands on the merged ones too.
            Event::Down(button @ Button::Pad(_)) if self.is_down(button) => return,
            Event::Up(button @ Button::Pad(_)) if !self.is_down(button) => return,
            Event::Stick(stick, tilt) if self.sticks[stick as usize] == tilt => return,
            // Every program receives gamepad input, but only the focused one should act on it.
            Event::Gamepad(_, GamepadEvent::Down(_) | GamepadEvent::Stick(..)) if self.unfocused => return,
            Event::Gamepad(number, change) => {
                if self.gamepads[usize::from(number)].apply(change) {
                    self.device.switch_to(Device::Gamepad);
                }
                self.events.push(event);
                return self.merge_gamepads();
            }
            Event::Down(button) if !self.is_down(button) => self.press(button),
            Event::Up(button) if self.is_down(button) => {
                self.held.retain(|&(held, _)| held != button);
                self.released.push(button);
            }
            Event::PointerMoved(at) => {
                self.pointer = Some(at);
                if self.touches().is_empty() {
                    self.device.move_mouse(at);
                }
            }
            // A drag goes on outside the window.
            Event::PointerLeft if !self.held.iter().any(|(held, _)| matches!(held, Button::Mouse(_))) => {
                self.pointer = None
            }
            Event::Touched => self.device.switch_to(Device::Touch),
            Event::Touch { id, phase, position } => {
                self.touches.apply(id, phase, position);
                if phase == TouchPhase::Began {
                    self.device.switch_to(Device::Touch);
                }
            }
            Event::Scroll(_) => self.device.switch_to(Device::Mouse),
            Event::Device(device) => self.device.switch_to(device),
            Event::Stick(stick, tilt) => self.sticks[stick as usize] = tilt,
            Event::KeyCap(key, cap) => {
                self.key_caps.retain(|&(known, _)| known != key);
                self.key_caps.push((key, cap));
            }
            Event::Text(ref text) => self.text.push_str(text),
            Event::Composing(ref text) => self.composing.clone_from(text),
            Event::Focus(true) => self.unfocused = false,
            Event::Focus(false) => self.lose_focus(),
            _ => {}
        }
        self.events.push(event);
    }

    fn press(&mut self, button: Button) {
        self.held.push((button, 0.0));
        self.pressed.push((button, self.pointer));
        self.device.switch_to(match button {
            Button::Key(_) => Device::Keyboard,
            Button::Mouse(_) if self.touched() || !self.touches().is_empty() => Device::Touch,
            Button::Mouse(_) => Device::Mouse,
            Button::Pad(_) => Device::Gamepad,
        });
    }

    /// Makes all gamepads act as one: a button is down while any holds it, and the stick that tilts furthest wins.
    fn merge_gamepads(&mut self) {
        for &button in Pad::ALL {
            let is_down = self.gamepads.iter().any(|gamepad| gamepad.down.contains(button));
            self.apply(if is_down { Event::Down(button.into()) } else { Event::Up(button.into()) });
        }
        for stick in [Stick::Left, Stick::Right] {
            let tilts = self.gamepads.iter().map(|gamepad| gamepad.sticks[stick as usize]);
            let furthest = tilts.max_by(|a, b| a.length().total_cmp(&b.length()));
            self.apply(Event::Stick(stick, furthest.unwrap_or_default()));
        }
    }

    /// The window that has the keyboard now will get the releases.
    fn lose_focus(&mut self) {
        self.unfocused = true;
        self.released.extend(self.held.drain(..).map(|(button, _)| button));
        self.sticks = Default::default();
        self.composing.clear();
        self.touches.cancel_all();
        for gamepad in &mut self.gamepads {
            gamepad.release_all();
        }
    }
}
