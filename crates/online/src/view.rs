//! What a view adds in order to be played online.

use parlor_engine::{Bot, Canvas, Rect, Seat, Session, Texts, Tick, Ui, View, WithLobby, theme};
use parlor_net::{Kind, Network, SetupOf, Table};

use crate::entrance::Entrance;

/// A [`View`] that can be played online. Only [`Kind`](Self::Kind) has no default.
///
/// An online match goes through the view's ordinary `begin`, `control`, `update`, `draw` and `outcome`, from the
/// player's own seat. A spectator sees it from the first seat, and is not playing. The profile stays as it is, and
/// `conclude` is not called.
#[allow(unused_variables)]
pub trait OnlineView: View {
    /// Its rules if they take turns, and [`Live`](parlor_net::Live) of them in real time.
    type Kind: Kind<Rules = Self::Rules>;

    /// The modes that the lobby offers. The first is the default.
    const ONLINE_MODES: &[&str] = Self::MODES;

    /// Whether the view shows who plays, from [`at_table`](Self::at_table). If not, their names are put over its corner.
    const SHOWS_PLAYERS: bool = false;

    /// The setup for a new table of `mode`.
    fn table_setup(&mut self, mode: &str, profile: &Self::Profile) -> SetupOf<Self::Kind> {
        self.setup(mode, profile)
    }

    /// Declares the controls for a new table of `mode`, in page units, down a column with room for four.
    fn table_options(session: &mut Session<Self>, mode: &str, ui: &mut Ui, tick: &mut Tick, column: Rect) {}

    /// A setup in one line. Without it, the mode is named.
    fn describe(setup: &SetupOf<Self::Kind>, texts: &Texts) -> Option<String> {
        None
    }

    /// Tells the view who is at the table, for their names and scores. It runs after `begin`, and then in every tick.
    fn at_table(&mut self, table: &Table<Self::Kind>) {}

    /// The bot that plays the player's seat for `--autoplay`.
    fn pilot(&self, setup: &SetupOf<Self::Kind>, seat: Seat) -> Box<dyn Bot<Self::Rules>> {
        self.bot(setup, seat)
    }

    /// Draws what lies behind the lobby and the waiting room, on the stage.
    fn draw_backdrop(canvas: &mut Canvas, stage: Rect) {
        theme::room(canvas);
    }

    /// Draws a seat's picture in the waiting room, whether or not it is taken. False to have the player's initial.
    fn draw_seat(table: &Table<Self::Kind>, seat: Seat, canvas: &mut Canvas, area: Rect) -> bool {
        false
    }

    /// The game with "Play online" on its title screen. Nothing connects until the player, or a flag or link given
    /// to the network, asks.
    fn with_network(self, network: impl Network + 'static) -> WithLobby<Self> {
        WithLobby::new(self, Entrance::new(network))
    }
}
