//! A game's own part of the online screen.

use parlor_engine::{Canvas, Frame, Match, NextFrame, Rect, Seat, Session, Texts, Tick, Ui, View, theme};
use parlor_net::{Client, Kind, Network, SetupOf, Table};

use super::LobbyPrefs;

/// The session of an [`OnlineView`]'s game.
pub type SessionOf<S> = Session<<S as OnlineView>::View>;

/// How a game shows an online table. [`OnlineScreen`](super::OnlineScreen) does the rest: the lobby, the
/// waiting room, the menu, the ticket and the connection. Each table gets a new default value.
#[allow(unused_variables)]
pub trait OnlineView: Default + 'static {
    /// The game.
    type View: View;
    /// Its rules if they take turns, and [`Live`](parlor_net::Live) of them otherwise.
    type Kind: Kind<Rules = <Self::View as View>::Rules>;

    /// The mode that the lobby offers at first.
    const DEFAULT_MODE: &str = <Self::View as View>::MODES[0];

    /// The network that the game was given, if any.
    fn network(view: &mut Self::View) -> &mut Option<Box<dyn Network>>;

    /// Where the profile keeps what was typed in the lobby.
    fn lobby_prefs(profile: &<Self::View as View>::Profile) -> &LobbyPrefs;

    /// The same, to change.
    fn lobby_prefs_mut(profile: &mut <Self::View as View>::Profile) -> &mut LobbyPrefs;

    /// The setup for a new table of `mode`.
    fn setup(session: &SessionOf<Self>, mode: &str) -> SetupOf<Self::Kind>;

    /// How many seats a setup has.
    fn seats(setup: &SetupOf<Self::Kind>) -> u16;

    /// A setup in one line.
    fn describe(setup: &SetupOf<Self::Kind>, texts: &Texts) -> String;

    /// Declares the controls for a new table of `mode`, down a column with room for four.
    fn options(session: &mut SessionOf<Self>, mode: &str, ui: &mut Ui, column: Rect) {}

    /// Draws what lies behind the lobby and the waiting room.
    fn draw_backdrop(canvas: &mut Canvas) {
        theme::room(canvas);
    }

    /// Draws a seat's picture in the waiting room, whether or not it is taken.
    fn draw_seat(table: &Table<Self::Kind>, seat: Seat, canvas: &mut Canvas, area: Rect) {}

    /// Handles what the server has sent. It runs first in each tick, once a table has been requested.
    fn receive(&mut self, client: &mut Client<Self::Kind>, session: &mut SessionOf<Self>, tick: &mut Tick);

    /// How far the match that is shown has come.
    fn phase(&self) -> Phase;

    /// Runs a tick of the match or its result. True to leave the table.
    fn update(
        &mut self,
        client: &mut Client<Self::Kind>,
        controls: ControlState,
        session: &mut SessionOf<Self>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool;

    /// Draws the match or its result.
    fn draw(&self, client: &Client<Self::Kind>, session: &SessionOf<Self>, canvas: &mut Canvas, frame: Frame);

    /// When the picture will next change by itself.
    fn next_frame(&self, session: &SessionOf<Self>) -> NextFrame;

    /// What leaving the seat now would cost, for the menu to say.
    fn leave_warning(&self, texts: &Texts) -> String;

    /// The whole match, once the server has ended it.
    fn finished_match(&self, client: &Client<Self::Kind>) -> Option<Match<<Self::View as View>::Rules>>;
}

/// What an [`OnlineView`] is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It has no match to show yet.
    Waiting,
    /// It shows a match, and the menu can be opened over it.
    Playing,
    /// It shows the result, with its own button to leave.
    Over,
}

/// Who is at the controls in this tick.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ControlState {
    /// A bot is to play the seat, as for `--autoplay`.
    pub is_autoplay: bool,
    /// Nobody is watching, so nothing should wait for an animation.
    pub is_headless: bool,
    /// The menu lies over the match, so the view must declare no controls and read no input.
    pub is_in_menu: bool,
}
