//! From winit's events to the engine's.

use parlor_engine::{Event, Key, Mouse, Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

const PIXELS_PER_WHEEL_LINE: f32 = 48.0;

/// One winit event becomes at most three of the engine's.
type Events = [Option<Event>; 3];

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
    [Some(event), None, None]
}

impl Translator {
    pub(super) fn is_alt_down(&self) -> bool {
        self.modifiers.alt_key()
    }

    pub(super) fn translate(&mut self, event: WindowEvent) -> Events {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key_event(&event, is_synthetic),
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                self.is_composing = !text.is_empty();
                one(Event::Composing(text))
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                self.is_composing = false;
                [Some(Event::Composing(String::new())), Some(Event::Text(text)), None]
            }
            WindowEvent::Ime(Ime::Disabled) => {
                self.is_composing = false;
                one(Event::Composing(String::new()))
            }
            WindowEvent::Focused(has_focus) => {
                self.is_composing = false;
                // X11 reports a new window as unfocused first, which must not pause the game.
                self.has_had_focus |= has_focus;
                [self.has_had_focus.then_some(Event::Focus(has_focus)), None, None]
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
                one(Event::Scroll(-by.y as f32 / PIXELS_PER_WHEEL_LINE))
            }
            WindowEvent::Touch(touch) => self.touch(touch),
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
            return [keystroke.key.map(|key| Event::Up(key.into())), None, None];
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
        ]
    }

    fn touch(&mut self, Touch { phase, location, id, .. }: Touch) -> Events {
        let moved = Some(Event::PointerMoved(point(location)));
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(id);
                [moved, Some(Event::Touched), Some(Event::Down(Mouse::Left.into()))]
            }
            _ if self.finger != Some(id) => Events::default(),
            TouchPhase::Started | TouchPhase::Moved => [moved, None, None],
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                [moved, Some(Event::Up(Mouse::Left.into())), None]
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
        translator.translate(WindowEvent::Ime(Ime::Preedit("huo".into(), None)));
        assert_eq!(events(translator.keystroke(PRESS)), []);
        assert_eq!(
            events(translator.keystroke(Keystroke { is_down: false, ..PRESS })),
            [Event::Up(Key::Q.into())]
        );
        let committed = events(translator.translate(WindowEvent::Ime(Ime::Commit("火".into()))));
        assert_eq!(committed, [Event::Composing(String::new()), Event::Text("火".into())]);
        assert_eq!(events(translator.keystroke(PRESS)).len(), 3);
    }

    #[test]
    fn focus_is_not_lost_before_it_was_had() {
        let mut translator = Translator::default();
        let told = [false, true, false]
            .map(|has_focus| events(translator.translate(WindowEvent::Focused(has_focus))));
        assert_eq!(told, [vec![], vec![Event::Focus(true)], vec![Event::Focus(false)]]);
    }

    #[test]
    fn a_shortcut_types_nothing() {
        let translator = Translator { modifiers: ModifiersState::CONTROL, ..Translator::default() };
        assert!(!events(translator.keystroke(PRESS)).contains(&Event::Text("a".into())));
    }
}
