//! Gamepads. Each has a number, and may come and go at any time.
#![cfg_attr(not(feature = "gamepads"), allow(dead_code, reason = "there is no backend"))]

#[cfg_attr(all(feature = "gamepads", target_os = "linux"), path = "linux.rs")]
#[cfg_attr(all(feature = "gamepads", any(windows, target_os = "macos")), path = "native.rs")]
#[cfg_attr(
    not(all(feature = "gamepads", any(target_os = "linux", windows, target_os = "macos"))),
    path = "absent.rs"
)]
mod backend;
#[cfg(all(feature = "gamepads", target_os = "linux"))]
mod mapping;
mod roster;

use std::thread;

use parlor_engine::Event;
use roster::Roster;

/// Calls `send` with gamepad events, from other threads, until the program ends.
pub(crate) fn watch(send: impl Fn(Event) + Send + 'static) {
    let roster = Roster::new(send);
    thread::Builder::new().name("gamepads".into()).spawn(move || backend::watch(&roster)).ok();
}
