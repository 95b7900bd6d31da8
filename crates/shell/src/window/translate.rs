//! From winit's events to the engine's.

use parlor_engine::{Event, Key, Mouse, TouchPhase, Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase as Phase, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// In logical pixels, as in a browser.
const PIXELS_PER_WHEEL_LINE: f32 = 48.0;

/// One winit event becomes at most four of the engine's.
type Events = [Option<Event>; 4];

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
    is_composing: bool,
    has_had_focus: bool,
    /// The finger that acts as the mouse.
    finger: Option<u64>,
}

/// A key event, without the parts of winit's that a test could not make.
struct Keystroke<'a> {
    key: Option<Key>,
    is_down: bool,
    is_repeat: bool,
    /// Made up by winit for a key that was already down as the focus changed.
    is_synthetic: bool,
    text: &'a str,
    /// What is printed on the key, in the player's layout.
    cap: &'a str,
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

fn one(event: Event) -> Events {
    [Some(event), None, None, None]
}

impl Translator {
    pub(super) fn is_alt_down(&self) -> bool {
        self.modifiers.alt_key()
    }

    pub(super) fn translate(&mut self, event: WindowEvent, scale_factor: f64) -> Events {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key_event(&event, is_synthetic),
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                self.is_composing = !text.is_empty();
                one(Event::Composing(text))
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                self.is_composing = false;
                [Some(Event::Composing(String::new())), Some(Event::Text(text)), None, None]
            }
            WindowEvent::Ime(Ime::Disabled) => {
                self.is_composing = false;
                one(Event::Composing(String::new()))
            }
            WindowEvent::Focused(has_focus) => {
                self.is_composing = false;
                // The engine cancels the touches, and their ends may never come.
                self.finger = self.finger.filter(|_| has_focus);
                // X11 reports a new window as unfocused first, which must not pause the game.
                self.has_had_focus |= has_focus;
                [self.has_had_focus.then_some(Event::Focus(has_focus)), None, None, None]
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Events::default()
            }
            WindowEvent::CursorMoved { position, .. } => one(Event::PointerMoved(point(position))),
            WindowEvent::CursorLeft { .. } => one(Event::PointerLeft),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Mouse::Left,
                    MouseButton::Right => Mouse::Right,
                    MouseButton::Middle => Mouse::Middle,
                    _ => return Events::default(),
                };
                one(if state.is_pressed() { Event::Down(button.into()) } else { Event::Up(button.into()) })
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                one(Event::Scroll(-lines))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                one(Event::Scroll(-by.to_logical::<f32>(scale_factor).y / PIXELS_PER_WHEEL_LINE))
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => self.touch(id, phase, point(location)),
            _ => Events::default(),
        }
    }

    fn key_event(&self, event: &KeyEvent, is_synthetic: bool) -> Events {
        let key = if let PhysicalKey::Code(code) = event.physical_key {
            super::keys::from_code(code)
        } else {
            None
        };
        let unmodified = event.key_without_modifiers();
        let text = event.text.as_deref().unwrap_or_default();
        let cap = unmodified.to_text().unwrap_or_default();
        self.keystroke(Keystroke {
            key,
            is_down: event.state.is_pressed(),
            is_repeat: event.repeat,
            is_synthetic,
            text,
            cap,
        })
    }

    fn keystroke(&self, keystroke: Keystroke) -> Events {
        if !keystroke.is_down {
            return [keystroke.key.map(|key| Event::Up(key.into())), None, None, None];
        } else if keystroke.is_synthetic || self.is_composing {
            return Events::default();
        }
        let key = keystroke.key.filter(|_| !keystroke.is_repeat);
        let cap = keystroke.cap.to_uppercase().parse::<char>().ok();
        let cap = key.filter(|key| key.label().len() == 1).zip(cap).map(|(key, cap)| Event::KeyCap(key, cap));
        // Ctrl with Alt is AltGr on Windows, which types characters.
        let is_shortcut =
            self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key());
        let is_typing =
            !keystroke.text.is_empty() && !is_shortcut && !keystroke.text.contains(char::is_control);
        [
            cap,
            key.map(|key| Event::Down(key.into())),
            is_typing.then(|| Event::Text(keystroke.text.to_owned())),
            None,
        ]
    }

    /// The mouse's events come while the finger is down, so that the engine knows them for a finger's.
    fn touch(&mut self, id: u64, phase: Phase, position: Vec2) -> Events {
        let phase = match phase {
            Phase::Started => TouchPhase::Began,
            Phase::Moved => TouchPhase::Moved,
            Phase::Ended => TouchPhase::Ended,
            Phase::Cancelled => TouchPhase::Cancelled,
        };
        let touch = Some(Event::Touch { id, phase, position });
        let moved = Some(Event::PointerMoved(position));
        match phase {
            TouchPhase::Began if self.finger.is_none() => {
                self.finger = Some(id);
                [touch, moved, Some(Event::Touched), Some(Event::Down(Mouse::Left.into()))]
            }
            _ if self.finger != Some(id) => [touch, None, None, None],
            TouchPhase::Began | TouchPhase::Moved => [touch, moved, None, None],
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                [moved, Some(Event::Up(Mouse::Left.into())), touch, None]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The key where a US keyboard has Q, on AZERTY.
    const PRESS: Keystroke = Keystroke {
        key: Some(Key::Q),
        is_down: true,
        is_repeat: false,
        is_synthetic: false,
        text: "a",
        cap: "a",
    };

    fn events(events: Events) -> Vec<Event> {
        events.into_iter().flatten().collect()
    }

    #[test]
    fn a_press_gives_the_place_the_cap_and_the_text() {
        let expected = [Event::KeyCap(Key::Q, 'A'), Event::Down(Key::Q.into()), Event::Text("a".into())];
        assert_eq!(events(Translator::default().keystroke(PRESS)), expected);
    }

    #[test]
    fn a_repeat_types_but_is_no_press() {
        assert_eq!(
            events(Translator::default().keystroke(Keystroke { is_repeat: true, ..PRESS })),
            [Event::Text("a".into())]
        );
    }

    #[test]
    fn gaining_focus_presses_nothing() {
        assert_eq!(events(Translator::default().keystroke(Keystroke { is_synthetic: true, ..PRESS })), []);
    }

    #[test]
    fn keys_do_not_leak_while_an_input_method_composes() {
        let mut translator = Translator::default();
        translator.translate(WindowEvent::Ime(Ime::Preedit("huo".into(), None)), 1.0);
        assert_eq!(events(translator.keystroke(PRESS)), []);
        assert_eq!(
            events(translator.keystroke(Keystroke { is_down: false, ..PRESS })),
            [Event::Up(Key::Q.into())]
        );
        let committed = events(translator.translate(WindowEvent::Ime(Ime::Commit("火".into())), 1.0));
        assert_eq!(committed, [Event::Composing(String::new()), Event::Text("火".into())]);
        assert_eq!(events(translator.keystroke(PRESS)).len(), 3);
    }

    #[test]
    fn focus_is_not_lost_before_it_was_had() {
        let mut translator = Translator::default();
        let told = [false, true, false]
            .map(|has_focus| events(translator.translate(WindowEvent::Focused(has_focus), 1.0)));
        assert_eq!(told, [vec![], vec![Event::Focus(true)], vec![Event::Focus(false)]]);
    }

    #[test]
    fn every_finger_is_reported_and_the_first_is_also_the_mouse() {
        let mut translator = Translator::default();
        let mut send = |id, phase| events(translator.touch(id, phase, Vec2::X));
        let touch = |id, phase| Event::Touch { id, phase, position: Vec2::X };
        let moved = || Event::PointerMoved(Vec2::X);
        let left = Mouse::Left.into();
        assert_eq!(
            send(7, Phase::Started),
            [touch(7, TouchPhase::Began), moved(), Event::Touched, Event::Down(left)]
        );
        assert_eq!(send(8, Phase::Started), [touch(8, TouchPhase::Began)]);
        assert_eq!(send(7, Phase::Ended), [moved(), Event::Up(left), touch(7, TouchPhase::Ended)]);
        assert_eq!(send(8, Phase::Cancelled), [touch(8, TouchPhase::Cancelled)]);
    }

    #[test]
    fn a_finger_that_was_down_as_the_focus_went_does_not_keep_the_mouse() {
        let mut translator = Translator::default();
        translator.touch(1, Phase::Started, Vec2::X);
        translator.translate(WindowEvent::Focused(false), 1.0);
        assert!(events(translator.touch(2, Phase::Started, Vec2::X)).contains(&Event::Touched));
    }

    #[test]
    fn a_trackpad_scrolls_as_far_on_a_dense_screen() {
        for scale_factor in [1.0, 2.0] {
            let by = winit::dpi::LogicalPosition::new(0.0, -96.0).to_physical(scale_factor);
            let swipe = WindowEvent::MouseWheel {
                device_id: winit::event::DeviceId::dummy(),
                delta: MouseScrollDelta::PixelDelta(by),
                phase: Phase::Moved,
            };
            assert_eq!(events(Translator::default().translate(swipe, scale_factor)), [Event::Scroll(2.0)]);
        }
    }

    #[test]
    fn a_shortcut_types_nothing() {
        let translator = Translator { modifiers: ModifiersState::CONTROL, ..Translator::default() };
        assert!(!events(translator.keystroke(PRESS)).contains(&Event::Text("a".into())));
    }
}
