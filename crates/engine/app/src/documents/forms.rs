//! The controls of the rename and delete dialogs. They are not generic, so they are compiled once.

use super::names;
use crate::theme::{CONTROL_HEIGHT, GAP};
use crate::{Texts, Ui, page};
use parlor_core::{FILL, Rect};

pub(super) fn panel(page: Rect) -> Rect {
    page::panel(page, 600.0, 290.0)
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Confirm,
    Cancel,
}

fn answer(is_confirmed: bool, is_cancelled: bool) -> Option<Answer> {
    if is_cancelled { Some(Answer::Cancel) } else { is_confirmed.then_some(Answer::Confirm) }
}

pub(super) struct RenameForm {
    name: String,
    error: String,
    needs_focus: bool,
}

impl RenameForm {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), error: String::new(), needs_focus: true }
    }

    pub(super) fn name(&self) -> &str {
        self.name.trim()
    }

    /// Shows `error` until the name is edited.
    pub(super) fn set_error(&mut self, error: String) {
        self.error = error;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, texts: &Texts) -> Option<Answer> {
        let theme = ui.theme().clone();
        let page = ui.page();
        let [heading, body, buttons] =
            page::content(page, panel(page)).rows_of([36.0, FILL, CONTROL_HEIGHT], GAP);
        let [field, error] = body.rows_of([CONTROL_HEIGHT, FILL], GAP / 2.0);
        let [confirm, cancel] = buttons.columns(GAP);
        ui.label(heading, &texts.get("document-rename"), theme.heading().size(28.0));
        let edit = ui.text_field(field, "", &mut self.name, names::MAX_CHARACTERS);
        if std::mem::take(&mut self.needs_focus) {
            ui.focus_last();
        }
        if edit.changed {
            self.error.clear();
        }
        ui.paragraph(error, &self.error, theme.caption().color(theme.bad));

        let has_name = !self.name().is_empty();
        let is_confirmed =
            ui.enabled(has_name).primary_button(confirm, &texts.get("document-rename")) || edit.submitted;
        let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
        answer(is_confirmed && has_name, is_cancelled)
    }
}

pub(super) fn ask_to_delete(ui: &mut Ui, texts: &Texts, title: &str) -> Option<Answer> {
    let body = texts.with("document-delete-body", &[("name", title.into())]);
    let answers = [texts.get("document-delete"), texts.get("cancel")];
    let chosen = ui.warning(&texts.get("document-delete-title"), &body, &answers)?;
    Some(if chosen == 0 { Answer::Confirm } else { Answer::Cancel })
}
