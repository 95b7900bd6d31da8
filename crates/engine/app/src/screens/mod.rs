//! The screens that every game has.
//!
//! Where it can, a screen lays itself out in code that is not generic, and so is compiled once for all games. That
//! code returns the player's choice, and the screen's `Scene` implementation applies it to the session.

mod countdown;
mod daily;
mod data;
mod files;
mod give_up;
mod help;
mod join;
mod layout;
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

use files::open_dropped_file;
pub(crate) use files::{open_own_format, refuse_unknown_file};
pub(crate) use give_up::GiveUpScreen;
pub(crate) use help::HelpScreen;
pub(crate) use play::PlayScreen;
pub(crate) use replay::ReplayScreen;
pub(crate) use settings::SettingsScreen;
pub(crate) use take_over::TakeOverScreen;
pub(crate) use title::TitleScreen;
pub(crate) use unsaved::UnsavedScreen;

use crate::Texts;

/// The message `key` if there is one. Stored names may be ones that no message knows.
fn message_or<'a>(texts: &'a Texts, key: &str, otherwise: &'a str) -> Cow<'a, str> {
    if texts.has(key) { texts.get(key) } else { otherwise.into() }
}

pub(crate) fn mode_name<'a>(texts: &'a Texts, mode: &'a str) -> Cow<'a, str> {
    message_or(texts, &format!("mode-{mode}"), mode)
}
