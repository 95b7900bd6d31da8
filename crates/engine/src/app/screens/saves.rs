use super::give_up::GiveUpScreen;
use super::{SHEET, SHEET_CONTENT, mode_name, sheet_heading};
use crate::app::stored::Subject;
use crate::app::table::Table;
use crate::theme::{self, GAP};
use crate::{Next, Scene, Session, Tick, Ui, View};

const ROW_HEIGHT: f32 = 64.0;
const BUTTON_WIDTH: f32 = 170.0;

/// Every unfinished match, for when the title screen has no room for them all.
pub(super) struct SavesScreen;

impl<V: View> Scene<Session<V>> for SavesScreen {
    fn update(&mut self, session: &mut Session<V>, ui: &mut Ui, tick: &mut Tick) -> Next<Session<V>> {
        session.saves.seek_states(tick);
        let texts = &session.texts;
        ui.panel(SHEET);
        let is_closed = sheet_heading(ui, &texts.get("unfinished-matches"));
        let saves: Vec<_> = session.saves.newest_first().collect();
        let mut given_up = None;
        let continued =
            ui.list(SHEET_CONTENT.inset_by(-16.0, 0.0), saves.len(), ROW_HEIGHT, |ui, index, area| {
                let save = saves[index];
                let is_elsewhere =
                    session.ownership.is_elsewhere(&Subject::of_match::<V>(&save.id, save.log.mode()));
                let mut row = area.inset_by(16.0, 10.0);
                if ui.enabled(!is_elsewhere).button(row.cut_right(BUTTON_WIDTH), &texts.get("give-up")) {
                    given_up = Some(save.id.clone());
                }
                let action = theme::BODY.bold().color(theme::ACCENT).centered();
                ui.label(row.cut_right(BUTTON_WIDTH + GAP), &texts.get("continue"), action);
                ui.label(row.cut_left(200.0), &mode_name(texts, save.log.mode()), theme::STRONG);
                ui.label(row, &session.progress_of(save), theme::BODY.color(theme::MUTED));
            });
        if let Some(id) = given_up {
            let Some(game) = session.restore(&id) else { return Next::Stay };
            Next::push(GiveUpScreen::new(id, Table::live(&session.view, game, false)))
        } else if let Some(id) = continued.map(|index| saves[index].id.clone()) {
            session.resume_save(&id)
        } else if is_closed || saves.is_empty() {
            Next::Pop
        } else {
            Next::Stay
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
