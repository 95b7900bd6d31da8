//! Lends a view to a match that is run elsewhere, such as online.

use crate::driver::{self, MatchDriver};
use crate::storage::{self, Operation, Record};
use crate::view::{Action, Seen, Setup};
use crate::{Cause, Drawing, LobbyPrefs, Opening, Outcome, Play, Scene, Session, Ui, View};
use parlor_canvas::Canvas;
use parlor_core::{Match, Rng, Seat};
use parlor_runtime::{Frame, Pending, Tick};

/// The message that names the board of online matches in Records.
const ONLINE_BOARD: &str = "records-online";

/// A match that is run elsewhere, as it is to be shown now.
pub struct RemoteMatch<'a, V: View> {
    /// What the player may know.
    pub seen: &'a Seen<V>,
    /// The seat that it is shown from.
    pub seat: Seat,
    /// Whether a person here plays that seat.
    pub is_playing: bool,
}

/// What a view asked for while it was [lent](Session::lend).
#[non_exhaustive]
pub struct Asked<V: View> {
    /// Its actions, in order.
    pub actions: Vec<(Seat, Action<V>)>,
    /// A screen of its own.
    pub scene: Option<Box<dyn Scene<Session<V>>>>,
}

/// For a [`Lobby`](crate::Lobby).
impl<V: View> Session<V> {
    /// [Begins](View::begin) the view for a match that this session does not run.
    pub fn begin_remote(&mut self, seen: &Seen<V>, setup: &Setup<V>, cause: Cause) {
        self.soundtrack.stop_loops();
        let rng = Rng::stream(self.seed(), "decoration");
        self.view.begin(seen, Opening { setup, rng, cause, is_daily: false });
    }

    /// Gives `work` the view and a [`Play`] for one tick of a remote match. The profile stays as it is.
    pub fn lend(
        &mut self,
        shown: &RemoteMatch<V>,
        ui: &mut Ui,
        tick: &mut Tick,
        work: impl FnOnce(&mut V, &mut Play<V>),
    ) -> Asked<V> {
        self.profile.set_frozen(true);
        let mut play = Play {
            input: tick.input,
            dt: tick.dt,
            stage: tick.stage,
            tick: tick.reborrow(),
            ui,
            texts: &self.texts,
            settings: self.settings.get(),
            profile: &mut self.profile,
            seat: shown.seat,
            is_playing: shown.is_playing,
            people: [shown.seat].into_iter().collect(),
            seating: self.seating,
            commands: &mut self.commands,
        };
        work(&mut self.view, &mut play);
        self.profile.set_frozen(false);
        self.soundtrack.remote_music = Some(self.view.music(Some(shown.seen)));
        self.commands.end = None;
        Asked { actions: self.commands.actions.drain(..).collect(), scene: self.commands.scene.take() }
    }

    /// Draws a frame of a remote match.
    pub fn draw_remote(&self, shown: &RemoteMatch<V>, canvas: &mut Canvas, frame: Frame) {
        let drawing = Drawing {
            blend: frame.blend,
            pointer: frame.pointer.filter(|_| shown.is_playing),
            stage: frame.stage,
            theme: &self.theme,
            seat: shown.seat,
            is_playing: shown.is_playing,
            texts: &self.texts,
            settings: self.settings(),
        };
        driver::draw_view(&self.view, shown.seen, canvas, &drawing);
    }

    /// Takes a remote match, once it has ended, as the [current one](Self::current_match), which `--json` and
    /// `--record` report.
    pub fn adopt(&mut self, game: Match<V::Rules>, seat: Seat) {
        self.leave_match();
        self.in_play.show(MatchDriver::live(&self.view, game, true).shown_from(seat));
    }

    /// Adds a remote match to Records, unless one with this `id` is there. Given the whole `game`, its replay is kept.
    pub fn record_remote(
        &mut self,
        id: String,
        mode: &str,
        outcome: &Outcome,
        game: Option<&Match<V::Rules>>,
    ) {
        let record = Record {
            id: id.clone(),
            // The storage thread has the clock.
            time: 0,
            mode: mode.to_owned(),
            board: ONLINE_BOARD.to_owned(),
            verdict: outcome.verdict,
            score: outcome.score,
            ticks: outcome.ticks.or(game.map(Match::ticks)).unwrap_or(0),
            assisted: false,
        };
        let replay = game.map(Match::log);
        self.stored
            .enqueue(None, Operation::Close { id, record: Some(record), replay, report_is_best: None });
    }

    /// Reads what was last typed and chosen in the lobby.
    pub fn load_lobby_prefs(&mut self) -> Pending<LobbyPrefs> {
        self.stored.read(storage::lobby::load::<V>)
    }

    /// Stores what was typed and chosen in the lobby, for next time.
    pub fn save_lobby_prefs(&mut self, prefs: LobbyPrefs) {
        self.stored.read(move |store| storage::lobby::save::<V>(store, prefs));
    }
}

impl<V: View> std::fmt::Debug for RemoteMatch<'_, V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "RemoteMatch({:?})", self.seat)
    }
}

impl<V: View> std::fmt::Debug for Asked<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Asked").field("actions", &self.actions).finish_non_exhaustive()
    }
}
