//! How a library such as `parlor-online` takes a view online.

use std::rc::Rc;

use crate::{Next, Session, View};

/// The screens behind "Play online". `parlor-online` has them for any game.
pub trait Lobby<V: View> {
    /// Where the button on the title screen leads.
    fn open(&self, session: &mut Session<V>) -> Next<Session<V>>;

    /// A screen to start at in place of the title, such as the table of an invitation.
    fn first_screen(&self, session: &mut Session<V>) -> Option<Next<Session<V>>>;
}

/// A view, and its [`Lobby`] if it has one. Whatever launches a view takes this too.
pub struct WithLobby<V: View> {
    pub(crate) view: V,
    pub(crate) lobby: Option<Rc<dyn Lobby<V>>>,
}

impl<V: View> WithLobby<V> {
    /// A view whose title screen offers `lobby`.
    pub fn new(view: V, lobby: impl Lobby<V> + 'static) -> Self {
        Self { view, lobby: Some(Rc::new(lobby)) }
    }
}

impl<V: View> From<V> for WithLobby<V> {
    fn from(view: V) -> Self {
        Self { view, lobby: None }
    }
}

impl<V: View> std::fmt::Debug for WithLobby<V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WithLobby").field("has_lobby", &self.lobby.is_some()).finish_non_exhaustive()
    }
}
