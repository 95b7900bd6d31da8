//! A match at an online table. It does not pause, so its menu and its result lie over it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{
    ActionError, Canvas, Frame, Icon, Key, Pad, Rect, Rng, STAGE, Seat, Session, Tick, Ui, Vec2, View,
};
use parlor_net::{Link, Prediction, Presence, Progress, Upset};

use super::pilot::Pilot;
use super::{Connection, countdown, podium};
use crate::view::art::PLATE;
use crate::view::{Fireball, signs};
use crate::{Action, Arena, Event};

/// A spectator sees the match from a seat that nobody has.
const GALLERY: Seat = Seat(u16::MAX);
/// The end of a match stays in view this long before the result covers it, and has come to rest after that long.
const LINGER_SECONDS: f32 = 1.2;
const SETTLING_SECONDS: f32 = 2.0;
const MENU: Rect = STAGE.centered(620.0, 250.0);
const STATUS: Rect = Rect::new(16.0, STAGE.height - 44.0, 226.0, 28.0);

#[derive(Default)]
pub(super) struct Sitting {
    prediction: Prediction<Arena>,
    events: Vec<Event>,
    is_playing: bool,
    is_menu_open: bool,
    /// Whether the latest tick left the match where it was, so that there is nothing to draw between.
    has_stalled: bool,
    seconds_over: f32,
}

impl Sitting {
    pub(super) fn has_begun(&self) -> bool {
        self.prediction.game().is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.prediction.is_final()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.has_begun() && self.seconds_over < SETTLING_SECONDS
    }

    /// Corrects the match by what the server has said.
    pub(super) fn hear(&mut self, client: &mut Connection, session: &mut Session<Fireball>) {
        match (self.prediction.hear(client), self.prediction.game()) {
            (Some(Upset::Jumped), Some(game)) => {
                let rng = Rng::new(session.seed());
                session.view.show_afresh(game.state(), rng);
                (self.seconds_over, self.is_menu_open) = (0.0, false);
            }
            (Some(Upset::Differed(tick)), _) => {
                session
                    .view
                    .network
                    .iter_mut()
                    .for_each(|network| network.report(Progress::Resynchronising(tick)));
            }
            _ => {}
        }
        let (company, players) =
            (&mut session.view.company, client.table().map_or(&[][..], |table| &table.players));
        company.is_online = true;
        // Those who go when it is over stay on the podium.
        if self.seconds_over == 0.0 {
            let present = |player: &parlor_net::Player| {
                (player.presence == Presence::Here).then(|| player.name.to_string())
            };
            company.people = players.iter().map(present).collect();
        }
    }

    /// One tick. True to leave the table.
    pub(super) fn update(
        &mut self,
        client: &mut Connection,
        is_host: bool,
        pilot: Option<&mut Pilot>,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> bool {
        let seat = client.table().and_then(|table| table.seat);
        let shows_result = self.seconds_over >= LINGER_SECONDS;
        if !shows_result {
            let is_clicked = !self.is_menu_open && ui.icon_button(theme::PAUSE_BUTTON, Icon::Close);
            self.is_menu_open ^=
                is_clicked || tick.input.pressed(Key::Escape) || tick.input.pressed(Pad::Start);
            if !self.is_menu_open && !session.view.warlock.is_shopping() {
                ui.ignore_keyboard();
            }
        }
        self.is_playing = seat.is_some() && pilot.is_none();
        self.play(client, seat.unwrap_or(GALLERY), pilot, session, ui, tick);
        let Some(game) = self.prediction.game() else { return false };
        if self.is_over() {
            if self.seconds_over == 0.0 {
                session.adopt(game.clone(), seat.unwrap_or_default());
            }
            self.seconds_over += tick.dt;
            if !shows_result && self.seconds_over >= LINGER_SECONDS {
                tick.play(if seat.is_none_or(|seat| game.state().has_won(seat)) {
                    theme::VICTORY
                } else {
                    theme::DEFEAT
                });
            }
        }
        if shows_result {
            return podium::update(client, &session.texts, ui);
        }
        self.is_menu_open && self.menu(seat.is_some(), is_host, session, ui)
    }

    fn play(
        &mut self,
        client: &mut Connection,
        seat: Seat,
        pilot: Option<&mut Pilot>,
        session: &mut Session<Fireball>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) {
        let Some(game) = self.prediction.game() else { return };
        let (before, is_playing) = (game.tick(), self.is_playing);
        let actions: Vec<Action> = match pilot {
            _ if game.is_over() => Vec::new(),
            Some(pilot) => pilot.decide(game, seat).into_iter().collect(),
            None if is_playing && !self.is_menu_open => {
                session.lend(seat, true, ui, tick, |view, play| view.control(game.state(), play))
            }
            None => Vec::new(),
        };
        let refusal = actions.into_iter().filter_map(|action| self.prediction.act(action).err()).last();
        self.prediction.step(client);
        self.events.clear();
        self.events.extend(self.prediction.take_events());
        let Some(game) = self.prediction.game() else { return };
        self.has_stalled = game.tick() == before;
        session.lend(seat, is_playing, ui, tick, |view, play| {
            if let Some(ActionError::Refused(refusal)) = refusal {
                view.refused(refusal, play);
            }
            view.update(game.state(), &self.events, play);
        });
    }

    fn menu(&mut self, has_seat: bool, is_host: bool, session: &Session<Fireball>, ui: &mut Ui) -> bool {
        let (texts, mut content) = (&session.texts, MENU.inset(MARGIN));
        ui.panel(MENU);
        ui.label(content.cut_top(48.0).cut_top(36.0), &texts.get("menu-title"), theme::HEADING.size(28.0));
        let [stay, leave] = content.cut_bottom(CONTROL_HEIGHT).columns(GAP);
        let about = match has_seat {
            _ if is_host => "menu-hosting",
            true => "menu-playing",
            false => "menu-watching",
        };
        ui.paragraph(content, &texts.get(about), theme::BODY.color(theme::MUTED));
        self.is_menu_open = !ui.primary_button(stay, &texts.get("resume"));
        ui.button(leave, &texts.get("leave"))
    }

    pub(super) fn draw(
        &self,
        client: &Connection,
        session: &Session<Fireball>,
        canvas: &mut Canvas,
        mut frame: Frame,
    ) {
        let (Some(game), Some(table), texts) = (self.prediction.game(), client.table(), &session.texts)
        else {
            return;
        };
        frame.blend = if self.has_stalled { 1.0 } else { frame.blend };
        let drawing = session.drawing(table.seat.unwrap_or(GALLERY), self.is_playing, frame);
        canvas.scope(|canvas| session.view.draw(game.state(), canvas, &drawing));
        if self.seconds_over >= LINGER_SECONDS {
            podium::draw(game.state(), table, &session.view.company, canvas, texts);
        } else if self.is_menu_open {
            canvas.rect(STAGE, theme::ROOM.alpha(0.5));
        } else if !session.view.warlock.is_shopping() {
            let watching = texts.with("status-watching", &[("count", table.spectators.into())]);
            let status = if table.spectators > 0 {
                format!("{} · {watching}", table.code)
            } else {
                table.code.to_string()
            };
            let style = theme::CAPTION.size(14.0);
            let pill = Rect { width: (canvas.text_width(&status, style) + 28.0).min(STATUS.width), ..STATUS };
            canvas.rounded_rect(pill, 14.0, PLATE);
            canvas.label(&status, pill.inset_by(12.0, 0.0), style.centered());
        }
        if let Link::Reconnecting { ms_left } = client.link() {
            let at = STAGE.at(0.5, 0.0) + Vec2::Y * 96.0;
            signs::banner(&countdown("alert-reconnecting", *ms_left, texts), at, 19.0, theme::ACCENT, canvas);
        }
    }
}
