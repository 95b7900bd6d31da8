//! The form that asks for a player's name.

use parlor_engine::theme::{CONTROL_HEIGHT, GAP};
use parlor_engine::{FILL, Texts, Ui};
use parlor_net::Name;

use super::layout::Shape;

pub(super) enum Answer {
    Chosen(Name),
    Cancelled,
}

pub(super) struct NameForm {
    typed: String,
    has_focus: bool,
}

impl NameForm {
    pub(super) fn new(typed: String) -> Self {
        Self { typed, has_focus: false }
    }

    /// `otherwise` is the name of someone who types none, and `confirm` the message of the button.
    pub(super) fn update(
        &mut self,
        otherwise: &Name,
        confirm: &str,
        texts: &Texts,
        ui: &mut Ui,
    ) -> Option<Answer> {
        let content = Shape::of(ui).panel(ui, 480.0, 212.0);
        let [heading, about, field, _, buttons] =
            content.rows_of([36.0, 28.0, CONTROL_HEIGHT, FILL, CONTROL_HEIGHT], 8.0);
        ui.label(heading, &texts.get("lobby-name"), ui.theme().heading().size(28.0));
        ui.label(about, &texts.get("name-about"), ui.theme().caption());
        let edit = ui.text_field(field, otherwise.as_str(), &mut self.typed, Name::MAX_CHARS);
        if !std::mem::replace(&mut self.has_focus, true) {
            ui.focus_last();
        }
        let [cancel, done] = buttons.columns(GAP);
        let is_cancelled = ui.button(cancel, &texts.get("cancel")) || ui.back();
        if ui.primary_button(done, &texts.get(confirm)) || edit.submitted {
            let is_blank = self.typed.trim().is_empty();
            return Some(Answer::Chosen(if is_blank { otherwise.clone() } else { Name::tidy(&self.typed) }));
        }
        is_cancelled.then_some(Answer::Cancelled)
    }
}
