//! The menu over a match. It is not a scene of its own, since the match and its connection go on under it.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP, MARGIN};
use parlor_engine::{Canvas, FILL, Frame, Next, NextFrame, Pad, STAGE, Scene, Session, Tick, Ui, View};

const WIDTH: f32 = 520.0;
const HEADING_HEIGHT: f32 = 52.0;
/// Two lines.
const NOTE_HEIGHT: f32 = 72.0;
const LINE_HEIGHT: f32 = 26.0;
const BUTTONS_HEIGHT: f32 = 4.0 * CONTROL_HEIGHT + 3.0 * GAP;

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

    /// `notes` say what leaving would cost.
    pub(super) fn update(
        &mut self,
        notes: &[String],
        session: &mut Session<V>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Option<Choice> {
        if let Some(sheet) = &mut self.sheet {
            if matches!(sheet.update(session, ui, tick), Next::Pop) {
                self.sheet = None;
            }
            return None;
        }
        let style = theme::BODY.size(18.0).color(theme::MUTED).centered();
        let height = |note: &String| {
            if style.width(note) > WIDTH - 2.0 * MARGIN { NOTE_HEIGHT } else { NOTE_HEIGHT - LINE_HEIGHT }
        };
        let notes_height: f32 = notes.iter().map(height).sum();
        let panel = STAGE.centered(WIDTH, HEADING_HEIGHT + notes_height + BUTTONS_HEIGHT + 2.0 * MARGIN);
        let [title, _, body, buttons] =
            panel.inset(MARGIN).rows_of([36.0, FILL, notes_height, BUTTONS_HEIGHT], 0.0);
        let [resume, help, settings, leave] = buttons.rows_of([CONTROL_HEIGHT; 4], GAP);

        let texts = &session.texts;
        ui.panel(panel);
        ui.label(title, &texts.get("menu-title"), theme::HEADING.size(28.0).centered());
        let mut body = body.down(0.0);
        for note in notes {
            ui.paragraph(body.take(height(note)), note, style);
        }
        let resumes =
            ui.primary_button(resume, &texts.get("resume")) || ui.back() || tick.input.pressed(Pad::Start);
        if ui.button(help, &texts.get("how-to-play")) {
            self.sheet = Some(session.help_screen());
        }
        if ui.button(settings, &texts.get("settings")) {
            self.sheet = Some(session.settings_screen());
        }
        if ui.button(leave, &texts.get("leave")) {
            Some(Choice::Leave)
        } else {
            resumes.then_some(Choice::Resume)
        }
    }

    pub(super) fn draw(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        canvas.rect(STAGE, theme::ROOM.darken(0.4).alpha(0.55));
        if let Some(sheet) = &self.sheet {
            sheet.draw(session, canvas, frame);
        }
    }

    pub(super) fn draw_over(&self, session: &Session<V>, canvas: &mut Canvas, frame: Frame) {
        if let Some(sheet) = &self.sheet {
            sheet.draw_over(session, canvas, frame);
        }
    }

    pub(super) fn next_frame(&self, session: &Session<V>) -> NextFrame {
        self.sheet.as_ref().map_or(NextFrame::OnEvent, |sheet| sheet.next_frame(session))
    }
}
