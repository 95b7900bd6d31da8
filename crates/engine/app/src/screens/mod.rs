//! The screens that every game has.
//!
//! Where it can, a screen lays itself out in code that is not generic, and so is compiled once for all games. That
//! code returns the player's choice, and the screen's `Scene` implementation applies it to the session.

mod countdown;
mod give_up;
mod help;
mod pause;
mod play;
mod records;
mod replay;
mod result;
mod rewind;
mod saves;
mod settings;
mod take_over;
mod title;
mod unsaved;

use std::borrow::Cow;

pub(crate) use give_up::GiveUpScreen;
pub(crate) use help::HelpScreen;
pub(crate) use play::PlayScreen;
pub(crate) use replay::ReplayScreen;
pub(crate) use settings::SettingsScreen;
pub(crate) use take_over::TakeOverScreen;
pub(crate) use title::TitleScreen;
pub(crate) use unsaved::UnsavedScreen;

use crate::theme::{self, GAP, MARGIN};
use crate::{Icon, Next, Session, Texts, Ui, View};
use parlor_core::{FILL, Rect};
use parlor_runtime::{Event, STAGE, Tick};

/// The panel of the help, settings and records screens.
const SHEET: Rect = STAGE.centered(1080.0, 620.0);
const SHEET_HEADING_HEIGHT: f32 = 44.0;
const SHEET_ROWS: [Rect; 2] = SHEET.inset(MARGIN).rows_of([SHEET_HEADING_HEIGHT, FILL], 2.0 * GAP);
/// The part of a sheet below its heading.
const SHEET_CONTENT: Rect = SHEET_ROWS[1];
/// A list's rows reach this far beyond their text, for their highlight.
const ROW_PADDING: f32 = 16.0;

/// Declares a sheet's heading and its close button, and returns whether it should close.
fn sheet_heading(ui: &mut Ui, heading: &str) -> bool {
    let [title, close] = SHEET_ROWS[0].columns_of([FILL, SHEET_HEADING_HEIGHT], 0.0);
    ui.label(title, heading, theme::HEADING);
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
