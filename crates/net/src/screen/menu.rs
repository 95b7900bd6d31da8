//! The menu over a match. It is no scene of its own, since the match and its connection go on under it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, Frame, Next, NextFrame, Pad, STAGE, Scene, Session, Tick, Ui, View};

const WIDTH: f32 = 520.0;
const HEADING_HEIGHT: f32 = 52.0;
/// Two lines.
const NOTE_HEIGHT: f32 = 72.0;
const LINE_HEIGHT: f32 = 26.0;
const BUTTONS: f32 = 4.0;

pub(super) enum Choice {
    Resume,
    Leave,
}

#[derive(Default)]
pub(super) struct Menu<V: View> {
    /// How to play, or the settings.
    sheet: Option<Box<dyn Scene<Session<V>>>>,
}

impl<V: View> Menu<V> {
    pub(super) fn shows_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    /// `notes` say what would come of leaving.
    pub(super) fn update(
        &mut self,
        notes: &[String],
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<Choice> {
        if self.shows_sheet() {
            self.sheet.take_if(|sheet| matches!(sheet.update(session, ui, tick), Next::Pop));
            return None;
        }
        let style = theme::BODY.size(18.0).color(theme::MUTED).centered();
        let height = |note: &String| {
            if style.width(note) > WIDTH - 2.0 * MARGIN { NOTE_HEIGHT } else { NOTE_HEIGHT - LINE_HEIGHT }
        };
        let rows =
            HEADING_HEIGHT + notes.iter().map(height).sum::<f32>() + BUTTONS * (CONTROL_HEIGHT + GAP) - GAP;
        let (panel, texts) = (STAGE.centered(WIDTH, rows + 2.0 * MARGIN), &session.texts);
        ui.panel(panel);
        let mut column = panel.inset(MARGIN);
        let heading = theme::HEADING.size(28.0).centered();
        ui.label(column.cut_top(HEADING_HEIGHT).cut_top(36.0), &texts.get("menu-title"), heading);
        for note in notes {
            ui.paragraph(column.cut_top(height(note)), note, style);
        }
        let mut row = || super::row(&mut column);
        let resumes =
            ui.primary_button(row(), &texts.get("resume")) || ui.back() || tick.input.pressed(Pad::Start);
        if ui.button(row(), &texts.get("how-to-play")) {
            self.sheet = Some(session.help_screen());
        }
        if ui.button(row(), &texts.get("settings")) {
            self.sheet = Some(session.settings_screen());
        }
        ui.button(row(), &texts.get("leave")).then_some(Choice::Leave).or(resumes.then_some(Choice::Resume))
    }

    pub(super) fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        canvas.rect(STAGE, theme::ROOM.darken(0.4).alpha(0.55));
        self.sheet.iter().for_each(|sheet| sheet.draw(session, canvas, frame));
    }

    pub(super) fn draw_over(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        self.sheet.iter().for_each(|sheet| sheet.draw_over(session, canvas, frame));
    }

    pub(super) fn next_frame(&self, session: &Session<V>) -> NextFrame {
        self.sheet.as_ref().map_or(NextFrame::OnEvent, |sheet| sheet.next_frame(session))
    }
}
