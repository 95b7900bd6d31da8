//! A game's own part of the online screen.

use parlor_engine::{Canvas, Frame, Match, NextFrame, Rect, Seat, Session, Texts, Tick, Ui, View, theme};

use super::Habits;
use crate::{Client, Kind, Network, SetupOf, Table};

/// The session of a sitting's game.
pub type SessionOf<S> = Session<<S as Sitting>::View>;

/// A stay at one table, as a game shows it. [`OnlineScreen`](super::OnlineScreen) does all around it: the
/// lobby, the wait, the menu, the ticket and the connection. Each stay starts from the default.
#[allow(unused_variables)]
pub trait Sitting: Default + 'static {
    /// The game.
    type View: View;
    /// Its rules if they take turns, and [`Live`](crate::Live) of them otherwise.
    type Kind: Kind<Rules = <Self::View as View>::Rules>;

    /// The mode that the lobby offers at first.
    const USUAL_MODE: &str = <Self::View as View>::MODES[0];

    /// The network that the game was given, if any.
    fn network(view: &mut Self::View) -> &mut Option<Box<dyn Network>>;

    /// Where the profile keeps what was typed in the lobby.
    fn habits(profile: &<Self::View as View>::Profile) -> &Habits;

    /// The same, to change.
    fn habits_mut(profile: &mut <Self::View as View>::Profile) -> &mut Habits;

    /// The setup for a new table of `mode`.
    fn setup(session: &SessionOf<Self>, mode: &str) -> SetupOf<Self::Kind>;

    /// How many seats a setup has.
    fn seats(setup: &SetupOf<Self::Kind>) -> u16;

    /// A setup in one line.
    fn describe(setup: &SetupOf<Self::Kind>, texts: &Texts) -> String;

    /// Declares the controls for a new table of `mode`, down a column with room for four.
    fn options(session: &mut SessionOf<Self>, mode: &str, ui: &mut Ui, column: Rect) {}

    /// Draws what lies behind the lobby and the wait.
    fn draw_backdrop(canvas: &mut Canvas) {
        theme::room(canvas);
    }

    /// Draws a seat's picture during the wait, whether or not it is taken.
    fn draw_seat(table: &Table<Self::Kind>, seat: Seat, canvas: &mut Canvas, area: Rect) {}

    /// Takes in what the server has said. It runs first in each tick, from the asking for a table on.
    fn hear(&mut self, client: &mut Client<Self::Kind>, session: &mut SessionOf<Self>, tick: &mut Tick);

    /// How far the match that is shown has come.
    fn stage(&self) -> Stage;

    /// Runs a tick of the match or its result. True to leave the table.
    fn update(
        &mut self,
        client: &mut Client<Self::Kind>,
        attention: Attention,
        session: &mut SessionOf<Self>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool;

    /// Draws the match or its result.
    fn draw(&self, client: &Client<Self::Kind>, session: &SessionOf<Self>, canvas: &mut Canvas, frame: Frame);

    /// When the picture will next change by itself.
    fn next_frame(&self, session: &SessionOf<Self>) -> NextFrame;

    /// What comes of leaving a seat now, for the menu to say.
    fn stakes(&self, texts: &Texts) -> String;

    /// The whole match, once the server has ended it.
    fn finished(&self, client: &Client<Self::Kind>) -> Option<Match<<Self::View as View>::Rules>>;
}

/// How far a [`Sitting`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It has no match to show yet.
    Waiting,
    /// It shows a match, and the menu can be opened over it.
    Playing,
    /// It shows the result, with its own way out.
    Over,
}

/// Who is at the controls in this tick.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Attention {
    /// A bot is to play the seat, as for `--autoplay`.
    pub is_piloted: bool,
    /// Nobody is watching, so nothing should wait for an animation.
    pub is_headless: bool,
    /// The menu lies over the match, so the sitting must declare no controls and read no input.
    pub is_in_menu: bool,
}
