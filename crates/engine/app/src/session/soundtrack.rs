//! Keeps a view's music and loops in step with the screens.

use parlor_runtime::{Music, Request, Tick};

/// What the player is looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Showing {
    #[default]
    Menus,
    Match,
    PausedMatch,
}

#[derive(Debug, Default)]
pub(crate) struct Soundtrack {
    pub(crate) showing: Showing,
    /// The player is setting the music's volume, and should hear it even in a pause. It lasts for one tick.
    pub(crate) is_previewing: bool,
    /// Whether the game has asked for music, so that Settings should offer its volume.
    pub(crate) has_music: bool,
    /// The music of a match that is run elsewhere. It lasts for one tick.
    pub(super) remote_music: Option<Option<Music>>,
    was_remote: bool,
    must_stop_loops: bool,
    sent_music: Option<Music>,
    sent_pause: bool,
}

impl Soundtrack {
    /// A view outlives its match, and so would the loops whose handles it holds.
    pub(crate) fn stop_loops(&mut self) {
        self.must_stop_loops = true;
    }

    pub(crate) fn leave_match(&mut self) {
        self.must_stop_loops |= self.showing != Showing::Menus;
        self.showing = Showing::Menus;
    }

    /// Sends only changes, so that a view that plays music through its tick is not overruled.
    pub(super) fn update_shell(&mut self, music: Option<Music>, tick: &mut Tick) {
        let remote_music = self.remote_music.take();
        self.must_stop_loops |= self.was_remote && remote_music.is_none();
        self.was_remote = remote_music.is_some();
        let music = remote_music.unwrap_or(music);
        if std::mem::take(&mut self.must_stop_loops) {
            tick.request(Request::StopLoops);
        }
        if music != self.sent_music {
            self.sent_music.clone_from(&music);
            tick.request(Request::Music(music));
        }
        let is_paused = !std::mem::take(&mut self.is_previewing) && self.showing == Showing::PausedMatch;
        if std::mem::replace(&mut self.sent_pause, is_paused) != is_paused {
            tick.request(Request::PauseSound(is_paused));
        }
        self.has_music |= tick.requests().iter().any(|request| matches!(request, Request::Music(Some(_))));
    }
}
