//! Without the feature, or on a system other than Linux, Windows and macOS, a game is silent.

use super::queue::SampleSource;

pub(super) fn play(_: &SampleSource) -> Option<()> {
    None
}
