//! The screens that every game has.

mod count_in;
mod give_up;
mod help;
mod pause;
mod play;
mod records;
mod replay;
mod result;
mod saves;
mod settings;
mod take_over;
mod title;
mod unsaved;

use std::borrow::Cow;

pub(super) use give_up::GiveUpScreen;
pub(super) use help::HelpScreen;
pub(super) use play::PlayScreen;
pub(super) use replay::ReplayScreen;
pub(super) use settings::SettingsScreen;
pub(super) use take_over::TakeOverScreen;
pub(super) use title::TitleScreen;
pub(super) use unsaved::UnsavedScreen;

use crate::theme::{self, GAP, MARGIN};
use crate::{Event, Icon, Next, Rect, STAGE, Session, Texts, Tick, Ui, View};

/// The panel of the help, settings and records screens.
const SHEET: Rect = STAGE.centered(1080.0, 620.0);
const SHEET_HEADING_HEIGHT: f32 = 44.0;
/// The part of a sheet below its heading.
const SHEET_CONTENT: Rect = {
    let mut content = SHEET.inset(MARGIN);
    content.cut_top(SHEET_HEADING_HEIGHT + 2.0 * GAP);
    content
};

/// Declares a sheet's heading and its close button, and tells whether it should close.
fn sheet_heading(ui: &mut Ui, heading: &str) -> bool {
    let mut row = SHEET.inset(MARGIN).cut_top(SHEET_HEADING_HEIGHT);
    let close = row.cut_right(SHEET_HEADING_HEIGHT);
    ui.label(row, heading, theme::HEADING);
    ui.pointer_button(close, Icon::Close) || ui.back()
}

/// Where a file that was dropped in this tick leads.
fn open_dropped_file<V: View>(session: &mut Session<V>, tick: &Tick) -> Option<Next<Session<V>>> {
    tick.input.events().iter().find_map(|event| match event {
        Event::FileDropped(file) => Some(V::open_file(session, file)),
        _ => None,
    })
}

/// The message `key` if there is one. Stored names may be ones that no message knows.
fn message_or<'a>(texts: &'a Texts, key: &str, otherwise: &'a str) -> Cow<'a, str> {
    if texts.has(key) { texts.get(key) } else { otherwise.into() }
}

fn mode_name<'a>(texts: &'a Texts, mode: &'a str) -> Cow<'a, str> {
    message_or(texts, &format!("mode-{mode}"), mode)
}
