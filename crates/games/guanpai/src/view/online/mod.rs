//! Guan Pai's part of online play: its rules in the lobby, and the deals at a server's table.

mod autoplay;
mod deal;

use autoplay::Autoplay;
use deal::DealView;
use parlor_engine::{
    Canvas, Frame, Match, NextFrame, Rect, Rng, STAGE, Seat, Session, Texts, Tick, Ui, Vec2, theme,
};
use parlor_net::{Client, Network, Table};
use parlor_online::{ControlState, LobbyPrefs, OnlineView, Phase};

use super::art::{self, Pose};
use super::{CardRoom, Preferences, options, words};
use crate::rules::{GuanPai, Setup};

#[derive(Default)]
pub(super) struct OnlineTable {
    deal: Option<DealView>,
    autoplay: Option<Autoplay>,
}

impl OnlineView for OnlineTable {
    type View = CardRoom;
    type Kind = GuanPai;

    fn network(view: &mut CardRoom) -> &mut Option<Box<dyn Network>> {
        &mut view.network
    }

    fn lobby_prefs(profile: &Preferences) -> &LobbyPrefs {
        &profile.lobby
    }

    fn lobby_prefs_mut(profile: &mut Preferences) -> &mut LobbyPrefs {
        &mut profile.lobby
    }

    fn setup(session: &Session<CardRoom>, mode: &str) -> Setup {
        Setup { hidden: mode == "hidden", runs: session.view.runs(&session.profile), bot: None }
    }

    fn seats(_: &Setup) -> u16 {
        2
    }

    fn describe(setup: &Setup, texts: &Texts) -> String {
        words::table_rules(*setup, texts)
    }

    fn options(session: &mut Session<CardRoom>, mode: &str, ui: &mut Ui, column: Rect) {
        let [about, runs] = column.rows_of([theme::CONTROL_HEIGHT; 2], theme::GAP);
        let about = about.inset_by(16.0, 0.0);
        ui.label(about, &session.texts.get(&format!("mode-{mode}-about")), theme::CAPTION);
        options::runs_switch(session, ui, runs);
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        art::felt(canvas);
        canvas.rect(STAGE, theme::ROOM.alpha(0.55));
    }

    fn draw_seat(table: &Table<GuanPai>, seat: Seat, canvas: &mut Canvas, area: Rect) {
        if seat.index() < table.players.len() {
            for place in [-1.0, 0.0, 1.0] {
                art::card(canvas, None, Pose::face_down(area.at(0.5, 0.58) + Vec2::X * 18.0 * place, 0.42));
            }
        }
    }

    fn receive(&mut self, client: &mut Client<GuanPai>, session: &mut Session<CardRoom>, tick: &mut Tick) {
        let deal = client.table().and_then(|table| table.deal.as_ref());
        let current = self.deal.take().filter(|view| deal.is_some_and(|deal| view.shows(deal)));
        self.deal = current.or_else(|| deal.map(|deal| DealView::new(deal, Rng::new(session.seed()), tick)));
    }

    fn phase(&self) -> Phase {
        self.deal
            .as_ref()
            .map_or(Phase::Waiting, |deal| if deal.shows_result() { Phase::Over } else { Phase::Playing })
    }

    fn update(
        &mut self,
        client: &mut Client<GuanPai>,
        controls: ControlState,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let Some(deal) = &mut self.deal else { return false };
        if controls.is_autoplay {
            let level = session.view.opponent_override.unwrap_or_default();
            let delay = session.view.move_delay;
            let autoplay = self.autoplay.get_or_insert_with(|| Autoplay::new(level, delay, session.seed()));
            if controls.is_headless || !deal.is_busy() {
                autoplay.update(client, tick.dt);
            }
        } else {
            self.autoplay = None;
        }
        deal.update(client, controls, session, ui, tick)
    }

    fn draw(&self, client: &Client<GuanPai>, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        if let Some(deal) = &self.deal {
            deal.draw(client, self.autoplay.is_some(), session, canvas, frame);
        }
    }

    fn next_frame(&self, session: &Session<CardRoom>) -> NextFrame {
        self.deal.as_ref().map_or(NextFrame::OnEvent, |deal| deal.next_frame(session))
    }

    fn leave_warning(&self, texts: &Texts) -> String {
        texts.with("leave-body", &[("points", self.deal.as_ref().map_or(0, DealView::forfeit_points).into())])
    }

    fn finished_match(&self, client: &Client<GuanPai>) -> Option<Match<GuanPai>> {
        client.table()?.finished_match()
    }
}
