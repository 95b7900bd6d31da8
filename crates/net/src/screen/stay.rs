//! A connection, from the asking for a table to the leaving of it.

use parlor_engine::{Icon, Pad, Tick, Ui, theme};

use super::menu::{self, Menu};
use super::{Attention, SessionOf, Sitting, Stage};
use crate::Client;
use crate::kind::{Showing, is_real_time};

pub(super) struct Stay<S: Sitting> {
    pub(super) client: Client<S::Kind>,
    pub(super) sitting: S,
    pub(super) menu: Option<Menu<S::View>>,
    /// The latest round that the session was given as its finished match.
    adopted: Option<u32>,
}

impl<S: Sitting> Stay<S> {
    pub(super) fn new(client: Client<S::Kind>) -> Self {
        Self { client, sitting: S::default(), menu: None, adopted: None }
    }

    /// Hands a match that has just ended to the session, for `--json` and `--record`. True if it did.
    pub(super) fn adopt(&mut self, session: &mut SessionOf<S>) -> bool {
        let Some(table) = self.client.table() else { return false };
        let ended = table.deal.as_ref().filter(|deal| deal.has_ended()).map(|deal| deal.moment().0);
        let game = ended.filter(|_| ended != self.adopted).and_then(|_| self.sitting.finished(&self.client));
        let Some(game) = game else { return false };
        session.adopt(game, table.seat.unwrap_or_default());
        self.adopted = ended;
        true
    }

    /// Runs the match and the menu over it. True to leave the table.
    pub(super) fn play(
        &mut self,
        attention: Attention,
        is_host: bool,
        session: &mut SessionOf<S>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let is_playing = self.sitting.stage() == Stage::Playing;
        self.menu.take_if(|menu| !is_playing && !menu.shows_sheet());
        let is_in_menu = self.menu.is_some();
        if is_playing
            && !is_in_menu
            && !attention.is_headless
            && (ui.icon_button(theme::PAUSE_BUTTON, Icon::Pause)
                || ui.back()
                || tick.input.pressed(Pad::Start))
        {
            self.menu = Some(Menu::default());
        }
        let leaves =
            self.sitting.update(&mut self.client, Attention { is_in_menu, ..attention }, session, ui, tick);
        let Some(menu) = self.menu.as_mut().filter(|_| is_in_menu) else { return leaves };

        let texts = &session.texts;
        let has_seat = self.client.table().is_some_and(|table| table.seat.is_some());
        let mut notes =
            vec![if has_seat { self.sitting.stakes(texts) } else { texts.get("menu-watching").into() }];
        notes.extend((is_host && is_real_time::<S::Kind>()).then(|| texts.get("menu-hosting").into()));
        match menu.update(&notes, session, ui, tick) {
            Some(menu::Choice::Leave) => return true,
            Some(menu::Choice::Resume) => self.menu = None,
            None => {}
        }
        leaves
    }
}
