//! Where two players choose what to play.

use parlor_engine::theme::{self, CONTROL_HEIGHT, GAP};
use parlor_engine::{Canvas, FILL, Frame, Next, Rect, Scene, Session, Sheet, Texts, Tick, Ui};

use super::pictures;
use crate::rules::{Difficulty, Setup};
use crate::view::Breakout;
use crate::view::labels::difficulty_name;

const MODES: [&str; 2] = [Setup::TOGETHER, Setup::AGAINST];

pub(in crate::view) struct Chooser;

struct Layout {
    sheet: Sheet,
    choices: [Rect; 2],
    /// Each mode's picture, text and button.
    modes: [[Rect; 3]; 2],
}

impl Layout {
    fn of(stage: Rect) -> Self {
        let is_upright = stage.is_upright();
        let sheet = Sheet::new(stage, 960.0, if is_upright { 836.0 } else { 640.0 });
        let choices_height = if is_upright { 2.0 * CONTROL_HEIGHT } else { CONTROL_HEIGHT };
        let [choices, modes] = sheet.content.rows_of([choices_height, FILL], GAP);
        let choices = choices.inset_by(-GAP, 0.0);
        let choices = if is_upright { choices.rows(0.0) } else { choices.columns(GAP) };
        let modes = if is_upright { modes.rows(2.0 * GAP) } else { modes.columns(3.0 * GAP) };
        let modes = modes.map(|mode| mode.rows_of([FILL, 54.0, CONTROL_HEIGHT], GAP));
        Self { sheet, choices, modes }
    }
}

pub(super) fn choose_difficulty(difficulty: &mut Difficulty, ui: &mut Ui, area: Rect, texts: &Texts) {
    let name = |difficulty| difficulty_name(difficulty, texts);
    if let Some(chosen) =
        ui.choice_of(area, &texts.get("pair-difficulty"), Difficulty::ALL, name, *difficulty)
    {
        *difficulty = chosen;
    }
}

impl Scene<Session<Breakout>> for Chooser {
    fn update(
        &mut self,
        session: &mut Session<Breakout>,
        ui: &mut Ui,
        tick: &mut Tick,
    ) -> Next<Session<Breakout>> {
        let layout = Layout::of(tick.stage);
        let texts = &session.texts;
        let is_closed = layout.sheet.show_heading(ui, &texts.get("two-players"));

        let pair = &mut session.view.pair.next;
        let mut second = usize::from(pair.has_bot);
        let names = ["pair-friend", "pair-bot"].map(|key| texts.get(key));
        ui.choice(layout.choices[0], &texts.get("pair-second"), &names, &mut second);
        pair.has_bot = second == 1;
        choose_difficulty(&mut pair.difficulty, ui, layout.choices[1], texts);

        let mut chosen = None;
        for (mode, [_, about, button]) in MODES.into_iter().zip(layout.modes) {
            ui.paragraph(about, &texts.get(&format!("mode-{mode}-about")), theme::BODY.size(18.0).centered());
            let label = texts.get(&format!("mode-{mode}"));
            let is_clicked =
                if mode == MODES[0] { ui.primary_button(button, &label) } else { ui.button(button, &label) };
            if is_clicked {
                chosen = Some(mode);
            }
        }
        match chosen {
            Some(mode) => session.play(mode),
            None if is_closed => Next::Pop,
            None => Next::Stay,
        }
    }

    fn draw(&self, session: &Session<Breakout>, canvas: &mut Canvas, frame: Frame) {
        let layout = Layout::of(frame.stage);
        session.theme().draw_panel(canvas, layout.sheet.panel);
        let [[together, ..], [against, ..]] = layout.modes;
        pictures::together(canvas, together, &session.texts);
        pictures::against(canvas, against, &session.texts);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
