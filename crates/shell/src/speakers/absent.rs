//! Systems other than Linux, Windows and macOS are silent.

use super::feed::Feed;

pub(super) fn play(_: &Feed) -> Option<()> {
    None
}
