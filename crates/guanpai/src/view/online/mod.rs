//! Guan Pai's part of online play: its rules in the lobby, and the deals at a server's table.

mod deal;
mod pilot;

use deal::DealView;
use parlor_engine::{
    Canvas, Frame, Match, NextFrame, Rect, Rng, STAGE, Seat, Session, Texts, Tick, Ui, Vec2, theme,
};
use parlor_net::{Attention, Client, Habits, Network, Sitting, Stage, Table};
use pilot::Pilot;

use super::art::{self, Pose};
use super::{CardRoom, Preferences, options, sheet, words};
use crate::{GuanPai, Setup};

#[derive(Default)]
pub(super) struct Tableside {
    deal: Option<DealView>,
    pilot: Option<Pilot>,
}

impl Sitting for Tableside {
    type View = CardRoom;
    type Kind = GuanPai;

    fn network(view: &mut CardRoom) -> &mut Option<Box<dyn Network>> {
        &mut view.network
    }

    fn habits(profile: &Preferences) -> &Habits {
        &profile.lobby
    }

    fn habits_mut(profile: &mut Preferences) -> &mut Habits {
        &mut profile.lobby
    }

    fn setup(session: &Session<CardRoom>, mode: &str) -> Setup {
        Setup { hidden: mode == "hidden", runs: session.view.chosen(&session.profile).1, bot: None }
    }

    fn seats(_: &Setup) -> u16 {
        2
    }

    fn describe(setup: &Setup, texts: &Texts) -> String {
        words::table_rules(*setup, texts)
    }

    fn options(session: &mut Session<CardRoom>, mode: &str, ui: &mut Ui, mut column: Rect) {
        let about = sheet::row(&mut column).inset_by(16.0, 0.0);
        ui.label(about, &session.texts.get(&format!("mode-{mode}-about")), theme::CAPTION);
        options::runs_switch(session, ui, sheet::row(&mut column));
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

    fn hear(&mut self, client: &mut Client<GuanPai>, session: &mut Session<CardRoom>, tick: &mut Tick) {
        let deal = client.table().and_then(|table| table.deal.as_ref());
        let shown = self.deal.take().filter(|shown| deal.is_some_and(|deal| shown.is_of(deal)));
        self.deal = shown.or_else(|| deal.map(|deal| DealView::new(deal, Rng::new(session.seed()), tick)));
    }

    fn stage(&self) -> Stage {
        self.deal
            .as_ref()
            .map_or(Stage::Waiting, |deal| if deal.shows_result() { Stage::Over } else { Stage::Playing })
    }

    fn update(
        &mut self,
        client: &mut Client<GuanPai>,
        attention: Attention,
        session: &mut Session<CardRoom>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let Some(deal) = &mut self.deal else { return false };
        self.pilot.take_if(|_| !attention.is_piloted);
        if attention.is_piloted {
            let (level, delay) = (session.view.overrides.0.unwrap_or_default(), session.view.move_delay);
            let pilot = self.pilot.get_or_insert_with(|| Pilot::new(level, delay, session.seed()));
            if attention.is_headless || !deal.is_busy() {
                pilot.steer(client, tick.dt);
            }
        }
        deal.update(client, attention, session, ui, tick)
    }

    fn draw(&self, client: &Client<GuanPai>, session: &Session<CardRoom>, canvas: &mut Canvas, frame: Frame) {
        self.deal.iter().for_each(|deal| deal.draw(client, self.pilot.is_some(), session, canvas, frame));
    }

    fn next_frame(&self, session: &Session<CardRoom>) -> NextFrame {
        self.deal.as_ref().map_or(NextFrame::OnEvent, |deal| deal.next_frame(session))
    }

    fn stakes(&self, texts: &Texts) -> String {
        texts.with("leave-body", &[("points", self.deal.as_ref().map_or(0, DealView::forfeit).into())])
    }

    fn finished(&self, client: &Client<GuanPai>) -> Option<Match<GuanPai>> {
        client.table()?.finished_match()
    }
}
