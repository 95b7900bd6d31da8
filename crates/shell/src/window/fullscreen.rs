//! Whether a window fills the screen, which both the game and the desktop can change.

pub(super) struct FullscreenState {
    pub(super) is_wanted: bool,
    /// What winit last reported. On Wayland that lags behind a request.
    was_reported: bool,
}

impl FullscreenState {
    pub(super) fn new(is_wanted: bool) -> Self {
        Self { is_wanted, was_reported: false }
    }

    /// Takes what winit reports. Returns it if it is a change that the game did not ask for.
    pub(super) fn observe(&mut self, reported: bool) -> Option<bool> {
        let has_changed = std::mem::replace(&mut self.was_reported, reported) != reported;
        if !has_changed || reported == self.is_wanted {
            return None;
        }
        self.is_wanted = reported;
        Some(reported)
    }
}

#[test]
fn the_desktops_changes_are_followed_and_a_late_answer_is_none() {
    let mut state = FullscreenState::new(true);
    let changes = [false, true, true, false, false, true].map(|reported| state.observe(reported));
    assert_eq!(changes, [None, None, None, Some(false), None, Some(true)]);
    state.is_wanted = false;
    assert_eq!([true, false].map(|reported| state.observe(reported)), [None, None]);
    assert!(!state.is_wanted);
}
