//! The ways from the engine's screens into the online ones.

use std::cell::RefCell;
use std::rc::Rc;

use parlor_engine::embed::Lobby;
use parlor_engine::{Next, Session};
use parlor_net::{Network, OnlineStart};

use crate::OnlineView;
use crate::screen::OnlineScreen;

/// It outlasts each visit to the online screens.
pub(crate) type SharedNetwork = Rc<RefCell<dyn Network>>;

pub(crate) struct Entrance(SharedNetwork);

impl Entrance {
    pub(crate) fn new(network: impl Network + 'static) -> Self {
        Self(Rc::new(RefCell::new(network)))
    }

    fn enter<V: OnlineView>(&self, start: OnlineStart, session: &mut Session<V>) -> Next<Session<V>> {
        if !session.texts.has("lobby-host-about") {
            session.texts.add(crate::MESSAGES);
        }
        Next::reset(OnlineScreen::new(Rc::clone(&self.0), start, session))
    }
}

impl<V: OnlineView> Lobby<V> for Entrance {
    fn open(&self, session: &mut Session<V>) -> Next<Session<V>> {
        self.enter(OnlineStart::default(), session)
    }

    fn first_screen(&self, session: &mut Session<V>) -> Option<Next<Session<V>>> {
        let start = self.0.borrow_mut().take_start()?;
        Some(self.enter(start, session))
    }
}
