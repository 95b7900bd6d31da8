//! The menu over a match, which does not pause it.

use parlor_engine::theme::GAP;
use parlor_engine::{FILL, Input, Pad, Texts, Ui};
use parlor_net::{Kind, Table};

use super::layout::{Shape, stack_height};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    Chat,
    Rename,
    CopyLink,
    Help,
    Settings,
    Leave,
}

const BUTTONS: [(Choice, &str); 6] = [
    (Choice::Chat, "chat"),
    (Choice::Rename, "rename"),
    (Choice::Help, "how-to-play"),
    (Choice::Settings, "settings"),
    (Choice::CopyLink, "waiting-copy-link"),
    (Choice::Leave, "leave"),
];

/// `note` says what leaving would cost.
pub(super) fn update<K: Kind>(
    table: &Table<K>,
    note: &str,
    texts: &Texts,
    ui: &mut Ui,
    input: &Input,
) -> Option<Choice> {
    let is_offered = |choice| table.seat.is_some() || !matches!(choice, Choice::Chat | Choice::Rename);
    let buttons = Vec::from_iter(BUTTONS.into_iter().filter(|button| is_offered(button.0)));
    let shape = Shape::of(ui);
    let note_height = if shape == Shape::Narrow { 110.0 } else { 80.0 };
    let buttons_height = stack_height(1 + buttons.len() / 2);
    let content = shape.panel(ui, 560.0, 84.0 + note_height + buttons_height);
    let [title, status, _, body, area] =
        content.rows_of([38.0, 28.0, FILL, note_height, buttons_height], 0.0);

    let theme = ui.theme().clone();
    ui.label(title, &texts.get("menu-title"), theme.heading().size(28.0).centered());
    let facts = [("code", table.code.as_str().into()), ("count", table.spectators.into())];
    ui.label(status, &texts.with("table-note", &facts), theme.caption().centered());
    ui.paragraph(body, note, theme.body().size(18.0).color(theme.muted).centered());
    let rows = 1 + buttons.len() / 2;
    let resumes = ui.primary_button(area.row(0, rows, GAP), &texts.get("resume"));
    let mut choice = (resumes || ui.back() || input.pressed(Pad::Start)).then_some(Choice::Resume);
    for (index, (button, label)) in buttons.into_iter().enumerate() {
        if ui.button(area.cell(2 + index, 2 * rows, 2, GAP), &texts.get(label)) {
            choice = Some(button);
        }
    }
    choice
}
