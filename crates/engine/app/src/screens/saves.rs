//! The list of unfinished matches.

use super::give_up::GiveUpScreen;
use super::layout::{Layout, ROW_PADDING};
use super::mode_name;
use crate::driver::MatchDriver;
use crate::theme::{CONTROL_HEIGHT, GAP};
use crate::{Next, Scene, Session, Ui, View, page};
use parlor_core::FILL;
use parlor_runtime::Tick;

const ROW_MARGIN: f32 = 10.0;
const TWO_LINE_ROW_HEIGHT: f32 = 116.0;
const BUTTON_WIDTH: f32 = 170.0;

/// Every unfinished match, for when the title screen has no room for them all.
pub(super) struct SavesScreen;

impl<V: View> Scene<Session<V>> for SavesScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        session.stored.load_progress(tick);
        let texts = &session.texts;
        let theme = &session.theme;
        let layout = Layout::on(ui.page());
        let one_line = page::small_control(ui.page()) + 2.0 * ROW_MARGIN;
        let height = if layout.is_narrow { TWO_LINE_ROW_HEIGHT } else { one_line };
        ui.panel(layout.sheet.panel);
        let is_closed = layout.sheet.show_heading(ui, &texts.get("unfinished-matches"));
        let saves: Vec<_> = session.stored.saves().newest_first().collect();
        let mut given_up = None;
        let mut continued = None;
        let clicked_row = ui.list(
            layout.sheet.content.inset_by(-ROW_PADDING, 0.0),
            saves.len(),
            height,
            |ui, index, area| {
                let save = saves[index];
                let is_elsewhere = session.stored.is_save_elsewhere(save);
                let area = area.inset_by(ROW_PADDING, ROW_MARGIN);
                let [mode, progress, resume, give_up] = if layout.is_narrow {
                    let [words, buttons] = area.rows_of([FILL, CONTROL_HEIGHT], 0.0);
                    let [mode, progress] = words.columns_of([150.0, FILL], GAP);
                    let [resume, give_up] = buttons.columns(GAP);
                    [mode, progress, resume, give_up]
                } else {
                    let mode_width = if layout.is_short { 150.0 } else { 200.0 };
                    area.columns_of([mode_width, FILL, BUTTON_WIDTH, BUTTON_WIDTH], GAP)
                };
                ui.label(mode, &mode_name(texts, save.log.mode()), theme.strong());
                ui.label(
                    progress,
                    &session.stored.describe_save(save, &session.view, texts),
                    theme.body().color(theme.muted),
                );
                if ui.button(resume, &texts.get("continue")) {
                    continued = Some(index);
                }
                if ui.enabled(!is_elsewhere).button(give_up, &texts.get("give-up")) {
                    given_up = Some(save.id.clone());
                }
            },
        );
        if let Some(id) = given_up {
            let Some(game) = session.stored.restore(&id) else { return Next::Stay };
            Next::push(GiveUpScreen::new(id, MatchDriver::live(&session.view, game, false)))
        } else if let Some(id) = continued.or(clicked_row).map(|index| saves[index].id.clone()) {
            session.resume_save(&id)
        } else if is_closed || saves.is_empty() {
            Next::Pop
        } else {
            super::open_dropped_file(session, tick).unwrap_or(Next::Stay)
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
