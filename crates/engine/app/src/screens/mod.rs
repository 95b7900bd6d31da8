//! The screens that every game has.
//!
//! Where it can, a screen lays itself out in code that is not generic, and so is compiled once for all games. That
//! code returns the player's choice, and the screen's `Scene` implementation applies it to the session.

mod countdown;
mod give_up;
mod help;
mod join;
mod pause;
mod play;
mod records;
mod replay;
mod result;
mod rewind;
mod saves;
mod settings;
mod sheet;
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

use crate::{Next, Session, Texts, View};
use parlor_runtime::{Event, Tick};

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
