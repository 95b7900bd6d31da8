//! A client with the game's view and the menu, from the request for a table until the player leaves it.

use parlor_engine::{Icon, Pad, Tick, Ui, theme};
use parlor_net::{Client, Kind};

use super::menu::{self, Menu};
use super::{ControlState, OnlineView, Phase, SessionOf};

pub(super) struct Connection<S: OnlineView> {
    pub(super) client: Client<S::Kind>,
    pub(super) view: S,
    pub(super) menu: Option<Menu<S::View>>,
    /// The latest round that the session was given as its finished match.
    adopted: Option<u32>,
}

impl<S: OnlineView> Connection<S> {
    pub(super) fn new(client: Client<S::Kind>) -> Self {
        Self { client, view: S::default(), menu: None, adopted: None }
    }

    /// Hands a match that has just ended to the session, for `--json` and `--record`. True if it did.
    pub(super) fn adopt_finished_match(&mut self, session: &mut SessionOf<S>) -> bool {
        let Some(table) = self.client.table() else { return false };
        let ended = table.finished_round();
        let game =
            ended.filter(|_| ended != self.adopted).and_then(|_| self.view.finished_match(&self.client));
        let Some(mut game) = game else { return false };
        // Its events are for the online view alone.
        game.take_events().for_each(drop);
        session.adopt(game, table.seat.unwrap_or_default());
        self.adopted = ended;
        true
    }

    /// Runs the match and the menu over it. True to leave the table.
    pub(super) fn update(
        &mut self,
        controls: ControlState,
        is_host: bool,
        session: &mut SessionOf<S>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let is_playing = self.view.phase() == Phase::Playing;
        if !is_playing && !self.menu.as_ref().is_some_and(Menu::shows_sheet) {
            self.menu = None;
        }
        let is_in_menu = self.menu.is_some();
        if is_playing
            && !is_in_menu
            && !controls.is_headless
            && (ui.icon_button(theme::PAUSE_BUTTON, Icon::Pause)
                || ui.back()
                || tick.input.pressed(Pad::Start))
        {
            self.menu = Some(Menu::default());
        }
        let leaves =
            self.view.update(&mut self.client, ControlState { is_in_menu, ..controls }, session, ui, tick);
        let Some(menu) = self.menu.as_mut().filter(|_| is_in_menu) else { return leaves };

        let texts = &session.texts;
        let has_seat = self.client.table().is_some_and(|table| table.seat.is_some());
        let mut notes =
            vec![if has_seat { self.view.leave_warning(texts) } else { texts.get("menu-watching").into() }];
        if is_host && S::Kind::IS_REAL_TIME {
            notes.push(texts.get("menu-hosting").into());
        }
        match menu.update(&notes, session, ui, tick) {
            Some(menu::Choice::Leave) => return true,
            Some(menu::Choice::Resume) => self.menu = None,
            None => {}
        }
        leaves
    }
}
