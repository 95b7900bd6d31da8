//! Lends a view to a match that is run elsewhere, such as online.

use super::view::Action;
use super::{Drawing, Play, Session, View};
use crate::{Frame, Seat, Tick, Ui};

impl<V: View> Session<V> {
    /// Gives `work` the view and a [`Play`] for one tick of a match that this session does not run.
    ///
    /// It returns the actions that were asked for. A restart or a screen that was asked for is ignored.
    pub fn lend(
        &mut self,
        seat: Seat,
        is_playing: bool,
        ui: &mut Ui,
        tick: &mut Tick,
        work: impl FnOnce(&mut V, &mut Play<V>),
    ) -> Vec<Action<V>> {
        let Self { view, texts, profile, settings, wishes, .. } = self;
        let (input, dt) = (tick.input, tick.dt);
        let tick = Tick { input, dt, requests: tick.requests };
        work(view, &mut Play { input, dt, tick, ui, texts, settings, profile, seat, is_playing, wishes });
        (wishes.scene, wishes.command) = (None, None);
        wishes.actions.drain(..).map(|(_, action)| action).collect()
    }

    /// What [`View::draw`] needs for a frame of such a match.
    pub fn drawing(&self, seat: Seat, is_playing: bool, frame: Frame) -> Drawing<'_> {
        let (blend, pointer) = (frame.blend, frame.pointer.filter(|_| is_playing));
        Drawing { blend, pointer, seat, is_playing, texts: &self.texts, settings: &self.settings }
    }
}
