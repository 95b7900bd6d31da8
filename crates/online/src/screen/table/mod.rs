//! A client at its table: the wait, the match and its result, and whatever lies over them.

mod leaving;
mod overlay;

use std::time::Duration;

use parlor_engine::{Canvas, Extra, Frame, Icon, Key, Next, NextFrame, Pad, Session, Tick, Ui, Vec2};
use parlor_net::{Client, ClientEvent, Code, Hosted, Kind, Link, Mirror, Name, Reason, Table};

use self::overlay::Overlay;
use super::banners::{self, Banners};
use super::chat::Chat;
use super::ornament::Ornaments;
use super::play::Play;
use super::result::{self, ResultPanel};
use super::trouble;
use super::waiting::{self, WaitingRoom};
use crate::OnlineView;

/// Who is at the controls.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    /// A bot is to play the seat, as for `--autoplay`.
    pub(super) is_autoplay: bool,
    /// Nobody is watching, so nothing should wait for an animation.
    pub(super) is_headless: bool,
    pub(super) move_delay: Duration,
}

pub(super) enum TableChoice<V: OnlineView> {
    Leave,
    /// One of the game's own screens leads away from online play.
    Exit(Next<Session<V>>),
    Rename(Name),
}

pub(super) struct AtTable<V: OnlineView> {
    pub(super) client: Client<V::Kind>,
    pub(super) play: Play<V>,
    /// Another table, which the player is asked whether to leave this one for.
    pub(super) invitation: Option<Code>,
    room: WaitingRoom,
    result: Option<ResultPanel>,
    overlay: Option<Overlay<V>>,
    /// Whether closing the overlay's scenes leads back to the menu.
    returns_to_menu: bool,
    chat: Chat,
    banners: Banners,
    ornaments: Ornaments,
}

impl<V: OnlineView> AtTable<V> {
    pub(super) fn new(client: Client<V::Kind>) -> Self {
        Self {
            client,
            play: Play::default(),
            invitation: None,
            room: WaitingRoom::default(),
            result: None,
            overlay: None,
            returns_to_menu: false,
            chat: Chat::default(),
            banners: Banners::default(),
            ornaments: Ornaments::default(),
        }
    }

    pub(super) fn handle(&mut self, event: ClientEvent<V::Kind>, session: &Session<V>, tick: &mut Tick) {
        let Some(table) = self.client.table() else { return };
        match event {
            ClientEvent::Table(events) => self.play.mirror.note_table(table, events),
            ClientEvent::Said(seat, phrase) => self.chat.hear(table, seat, phrase, session.theme(), tick),
            // The player sees the match corrected, and needs no words for that.
            ClientEvent::Refused(Reason::Illegal, _) if V::Kind::IS_REAL_TIME => {
                tick.play(session.theme().refusal.clone());
            }
            ClientEvent::Refused(reason, detail) => {
                let text = trouble::describe(Some(&(reason, detail)), self.client.server(), &session.texts);
                self.banners.warn(text, session.theme(), tick);
            }
            _ => {}
        }
    }

    /// Records a finished match that the player leaves without a look.
    pub(super) fn conclude_unseen(&mut self, session: &mut Session<V>) {
        self.play.receive(&mut self.client, session);
    }

    /// Whether there is no match to show: none has begun, or the latest ended before the player came.
    fn is_waiting(&self) -> bool {
        let sat_out =
            self.client.table().and_then(|table| table.own_player()).is_some_and(|player| player.sat_out);
        sat_out || self.play.shown().is_none()
    }

    fn is_in_play(&self) -> bool {
        !self.is_waiting() && self.result.is_none()
    }

    /// Whether nothing would be lost with the seat: its match has been recorded, and no other is asked for.
    pub(super) fn is_settled(&self) -> Option<bool> {
        let table = self.client.table()?;
        let is_over = table.finished_round().is_some() && self.play.has_concluded();
        Some(is_over && table.own_player().is_some_and(|player| !player.wants_rematch))
    }

    pub(super) fn update(
        &mut self,
        controls: Controls,
        hosted: Option<&Hosted>,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<TableChoice<V>> {
        self.ornaments.clear();
        if let Some(result) = &mut self.result {
            result.animate(tick.dt);
        }
        let was_waiting = self.is_waiting();
        if self.play.receive(&mut self.client, session) && !self.play.has_concluded() {
            // A new match does not wait for anyone to finish reading about the last.
            if self.result.take().is_some() || was_waiting {
                self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Name(_)));
            }
        }
        self.chat.update(tick.dt);
        self.banners.update(&self.client, !self.is_waiting(), session, tick);
        let is_covered = self.overlay.is_some() || self.invitation.is_some();
        if !is_covered && !controls.is_headless {
            self.corner_buttons(ui, tick);
        }
        if !self.is_waiting() {
            let shows_result = self.result.is_some();
            let own_ui = (!is_covered && !shows_result).then_some(&mut *ui);
            if let Some(scene) =
                self.play.update(&mut self.client, controls, &mut self.banners, session, own_ui, tick)
            {
                self.overlay = Some(Overlay::Scenes(vec![scene]));
            }
            if !shows_result && self.play.is_ready_for_result() {
                self.result = self
                    .client
                    .table()
                    .map(|table| ResultPanel::new(table, self.play.finished_match(), session, tick));
                self.overlay.take_if(|overlay| matches!(overlay, Overlay::Menu));
            }
        }
        if self.invitation.is_some() {
            self.ask_about_invitation(session, ui)
        } else if is_covered {
            self.update_overlay(hosted, session, ui, tick)
        } else if self.is_waiting() {
            self.update_waiting(hosted, session, ui, tick)
        } else {
            self.update_result(session, ui)
        }
    }

    /// They come before the view's controls, so that a click on one does not reach the match.
    fn corner_buttons(&mut self, ui: &mut Ui, tick: &Tick) {
        let Some(table) = self.client.table().filter(|_| self.is_in_play()) else { return };
        let corner = ui.pause_button();
        let is_pressed = (tick.input.pressed(Key::Escape) && ui.back()) || tick.input.pressed(Pad::Start);
        if ui.pointer_button(corner, Icon::Pause) || is_pressed {
            self.overlay = Some(Overlay::Menu);
        }
        if table.seat.is_some()
            && ui.pointer_button(corner.offset(Vec2::X * -1.18 * corner.width), Icon::Speech)
        {
            self.overlay = Some(Overlay::Chat);
        }
    }

    fn update_waiting(
        &mut self,
        hosted: Option<&Hosted>,
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<TableChoice<V>> {
        let is_open = |table: &&Table<V::Kind>| {
            table.deal.is_none() || table.own_player().is_some_and(|player| player.sat_out)
        };
        let server = hosted.map_or(self.client.server(), |hosted| &hosted.friend);
        let Some(table) = self.client.table().filter(is_open).filter(|_| *self.client.link() == Link::Up)
        else {
            return waiting::connecting(&server.to_string(), self.client.link(), &session.texts, ui)
                .then_some(TableChoice::Leave);
        };
        let link = waiting::link(&self.client, hosted)?;
        match self.room.update(table, &link, hosted.is_some(), &mut self.ornaments, session, ui)? {
            waiting::Choice::Back if table.private && table.seat.is_some() => {
                self.overlay = Some(Overlay::ConfirmLeaving)
            }
            waiting::Choice::Back | waiting::Choice::Leave => return Some(TableChoice::Leave),
            waiting::Choice::Rename => self.overlay = Some(self.name_form()),
            waiting::Choice::Chat => self.overlay = Some(Overlay::Chat),
            waiting::Choice::CopyCode => waiting::copy(table.code.to_string(), session, tick),
            waiting::Choice::CopyLink => waiting::copy(link, session, tick),
            waiting::Choice::Start => self.client.start(),
            waiting::Choice::Ready => self.client.rematch(),
        }
        None
    }

    fn update_result(&mut self, session: &mut Session<V>, ui: &mut Ui) -> Option<TableChoice<V>> {
        let extras = Extra::after_match(session);
        let labels = Vec::from_iter(extras.iter().map(|extra| extra.label()));
        match self.result.as_mut()?.update(self.client.table()?, &labels, &session.texts, ui)? {
            result::Choice::Rematch => self.client.rematch(),
            result::Choice::Chat => self.overlay = Some(Overlay::Chat),
            result::Choice::Extra(index) => {
                let next = extras[index].open(session);
                return self.follow(next);
            }
            result::Choice::Leave => return Some(TableChoice::Leave),
        }
        None
    }

    pub(super) fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        let is_covered =
            self.overlay.is_some() || self.result.as_ref().is_some_and(|result| !result.is_hidden);
        if self.is_waiting() {
            canvas.scope(|canvas| V::draw_backdrop(canvas, frame.stage));
        } else {
            let mut match_frame = frame;
            match_frame.pointer = frame.pointer.filter(|_| !is_covered);
            self.play.draw(session, canvas, match_frame);
            if is_covered {
                canvas.rect(frame.stage, session.theme().background.darken(0.4).alpha(0.6));
            }
        }
        if let Some(scene) = self.top_scene() {
            scene.draw(session, canvas, frame);
        }
    }

    pub(super) fn draw_over(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        if let Some(scene) = self.top_scene() {
            canvas.scope(|canvas| scene.draw_over(session, canvas, frame));
        }
        let Some(table) = self.client.table() else { return };
        let theme = session.theme();
        theme.draw_on_page(canvas, frame.stage, |canvas, page| {
            if let Some((result, shown)) = self.result.as_ref().zip(self.play.shown()) {
                result.draw_over(session, shown.seen, canvas, page);
            }
            self.ornaments.draw::<V>(table, canvas, theme, &session.texts);
            if !V::SHOWS_PLAYERS && self.is_in_play() && self.overlay.is_none() && self.invitation.is_none() {
                banners::draw_players(table, canvas, page, theme);
            }
            self.banners.draw(canvas, page, theme);
            self.chat.draw(canvas, page, theme, &session.texts);
        });
    }

    pub(super) fn next_frame(&self, session: &Session<V>) -> NextFrame {
        let scene = self.top_scene().map_or(NextFrame::OnEvent, |scene| scene.next_frame(session));
        let result = self.result.as_ref().map_or(NextFrame::OnEvent, ResultPanel::next_frame);
        self.play.next_frame(session).or(scene).or(result).or(self.chat.next_frame())
    }
}
