//! Lends a view to a match that is run elsewhere, such as online.

use crate::driver::MatchDriver;
use crate::view::Action;
use crate::{Drawing, Play, Session, Ui, View};
use parlor_core::{Match, Seat};
use parlor_runtime::{Frame, Tick};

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
        let mut play = Play {
            input: tick.input,
            dt: tick.dt,
            stage: tick.stage,
            tick: tick.reborrow(),
            ui,
            texts: &self.texts,
            settings: self.settings.get(),
            profile: &mut self.profile,
            seat,
            is_playing,
            people: [seat].into_iter().collect(),
            seating: self.seating,
            commands: &mut self.commands,
        };
        work(&mut self.view, &mut play);
        self.commands.scene = None;
        self.commands.end = None;
        self.commands.actions.drain(..).map(|(_, action)| action).collect()
    }

    /// What [`View::draw`] needs for a frame of such a match.
    pub fn drawing(&self, seat: Seat, is_playing: bool, frame: Frame) -> Drawing<'_> {
        let pointer = frame.pointer.filter(|_| is_playing);
        Drawing {
            blend: frame.blend,
            pointer,
            stage: frame.stage,
            theme: &self.theme,
            seat,
            is_playing,
            texts: &self.texts,
            settings: self.settings(),
        }
    }

    /// Takes a match that was played elsewhere, such as online, as the one that `--json` and `--record` report.
    pub fn adopt(&mut self, game: Match<V::Rules>, seat: Seat) {
        self.leave_match();
        self.in_play.show(MatchDriver::live(&self.view, game, true).shown_from(seat));
    }
}
