//! Gamepads. All that are plugged in act as one, and may come and go at any time.

#[cfg(target_os = "linux")]
mod layout;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "absent.rs")]
mod source;
mod state;

use std::thread;

use parlor_engine::Event;
use state::Hub;

/// Posts gamepads' events, from other threads, until the program ends.
pub(crate) fn watch(post: impl Fn(Event) + Send + 'static) {
    let hub = Hub::new(post);
    thread::Builder::new().name("gamepads".into()).spawn(move || source::watch(&hub)).ok();
}
