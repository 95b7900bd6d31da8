//! Without the feature, or on a system other than Linux, Windows and macOS, there are no gamepads.

use super::merger::Merger;

pub(super) fn watch(_: &Merger) {}
