//! Guan Pai's rules in the lobby, and who sits at a server's table.

use parlor_engine::{Bot, Canvas, Rect, Seat, Session, Stage, Texts, Tick, Ui, Vec2, theme};
use parlor_online::{OnlineView, Table};

use super::art::{self, Face, Pose};
use super::table::Clock;
use super::{CardRoom, Preferences, options, words};
use crate::rules::{GuanPai, Setup, opponent};

/// The near player, then the far one.
#[derive(Debug)]
pub(super) struct OnlinePlayers {
    pub(super) names: [String; 2],
    pub(super) totals: [u32; 2],
    pub(super) clock: Option<Clock>,
    /// The highest reading of the turn clock so far, in seconds.
    full_clock: f32,
}

impl OnlineView for CardRoom {
    type Kind = GuanPai;
    const ONLINE_MODES: &[&str] = &["classic", "hidden"];
    const SHOWS_PLAYERS: bool = true;

    fn table_setup(&mut self, mode: &str, preferences: &Preferences) -> Setup {
        Setup { hidden: mode == "hidden", runs: self.runs(preferences), ..Setup::default() }
    }

    fn table_options(session: &mut Session<Self>, mode: &str, ui: &mut Ui, tick: &mut Tick, column: Rect) {
        let [about, runs] = column.rows_of([theme::CONTROL_HEIGHT; 2], theme::GAP);
        let text = session.texts.get(&format!("mode-{mode}-about"));
        if Stage::is_phone(tick.stage) {
            ui.paragraph(about.inset_by(16.0, 0.0), &text, theme::CAPTION);
        } else {
            ui.label(about.inset_by(16.0, 0.0), &text, theme::CAPTION);
        }
        options::runs_switch(session, ui, runs);
    }

    fn describe(setup: &Setup, texts: &Texts) -> Option<String> {
        Some(words::table_rules(*setup, texts))
    }

    fn at_table(&mut self, table: &Table<GuanPai>) {
        let near = table.seat.filter(|seat| seat.0 < 2).unwrap_or_default();
        let sides = [near, opponent(near)].map(|seat| table.players.get(seat.index()));
        let seconds_left =
            table.deal.as_ref().and_then(|deal| deal.turn_ms_left).map(|ms| ms as f32 / 1000.0);
        let before = self.online.as_ref().map_or(0.0, |online| online.full_clock);
        let full_clock = before.max(seconds_left.unwrap_or(0.0).ceil());
        self.online = Some(OnlinePlayers {
            names: sides.map(|player| player.map(|player| player.name.to_string()).unwrap_or_default()),
            totals: sides.map(|player| player.map_or(0, |player| player.score)),
            clock: seconds_left.map(|seconds_left| Clock { seconds_left, seconds_in_all: full_clock }),
            full_clock,
        });
    }

    fn pilot(&self, _: &Setup, _: Seat) -> Box<dyn Bot<GuanPai>> {
        self.opponent_override.unwrap_or_default().bot()
    }

    fn draw_backdrop(canvas: &mut Canvas, stage: Rect) {
        art::felt(canvas, stage);
        canvas.rect(stage, theme::ROOM.alpha(0.55));
    }

    fn draw_seat(table: &Table<GuanPai>, seat: Seat, canvas: &mut Canvas, area: Rect) -> bool {
        if seat.index() < table.players.len() {
            for place in [-1.0, 0.0, 1.0] {
                art::card(
                    canvas,
                    None,
                    Pose::face_down(area.at(0.5, 0.58) + Vec2::X * 18.0 * place, area.height / 214.0),
                    Face::Full,
                );
            }
        }
        true
    }
}
