//! Without the feature, or on a system other than Linux, Windows and macOS, there are no gamepads.

use super::roster::Roster;

pub(super) fn watch(_: &Roster) {}
