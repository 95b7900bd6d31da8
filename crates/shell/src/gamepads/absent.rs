//! Systems other than Linux, Windows and macOS have no gamepads.

use super::state::Hub;

pub(super) fn watch(_: &Hub) {}
