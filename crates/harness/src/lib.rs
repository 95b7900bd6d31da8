//! Tests a Parlor game without a window. Add it as a dev-dependency.
//!
//! A [`Harness`] plays as a person would, by clicks and keys, and looks at what is drawn.
//! [`assert_deterministic`] and [`assert_messages_complete`] check rules and translations.
//! Like `assert!`, everything here panics to fail a test.
//!
//! ```
//! use parlor_engine::{Canvas, Frame, Game, Key, STAGE, Tick, theme};
//! use parlor_harness::Harness;
//!
//! struct Counter(u32);
//!
//! impl Game for Counter {
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.0 += u32::from(tick.input.pressed(Key::Space));
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas, _: Frame) {
//!         canvas.label(&format!("{} presses", self.0), STAGE, theme::BODY);
//!     }
//! }
//!
//! let mut harness = Harness::new(Counter(0));
//! harness.press(Key::Space).press(Key::Space);
//! assert_eq!(harness.game().0, 2);
//! harness.assert_shows("2 presses");
//! ```

#[cfg(feature = "app")]
mod app;
mod determinism;
mod harness;
mod input;
#[cfg(feature = "app")]
mod messages;
mod monkey;
#[cfg(feature = "app")]
mod phone;
mod reference;
mod screen;
#[cfg(feature = "app")]
mod stored;
#[cfg(feature = "app")]
mod two_windows;

pub use determinism::{assert_deterministic, random_match};
pub use harness::Harness;
#[cfg(feature = "app")]
pub use messages::{assert_messages_complete, assert_messages_complete_in};
pub use reference::assert_picture;
#[cfg(feature = "app")]
pub use stored::Stored;
#[cfg(feature = "app")]
pub use two_windows::shake_two_windows;
