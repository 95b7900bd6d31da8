//! The question that comes before a save replaces other work.

use super::Stamp;
use crate::{Texts, Ui};

/// A file that is in the way of a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The file as it is now.
    pub found: Stamp,
    /// Whether it is the file that was opened, rather than another of the same name.
    pub was_opened: bool,
    /// One that cannot be read is never replaced, since a person may still repair it.
    pub is_readable: bool,
}

/// The player's answer to a [`Conflict`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// [Add](super::Folder::add) the work as a new file.
    KeepBoth,
    /// [Save](super::Folder::save) it over this version of the file.
    Replace(Stamp),
    /// Leave it unsaved.
    Cancel,
}

impl Conflict {
    /// Declares the question as a [dialog](Ui::dialog). Enter keeps both.
    pub fn ask(&self, ui: &mut Ui, texts: &Texts) -> Option<Resolution> {
        let mut answers = vec![("document-keep-both", Resolution::KeepBoth)];
        if self.is_readable {
            answers.push(("document-replace", Resolution::Replace(self.found.clone())));
        }
        answers.push(("cancel", Resolution::Cancel));
        let labels: Vec<_> = answers.iter().map(|(label, _)| texts.get(label)).collect();
        let chosen = ui.dialog(&texts.get("document-conflict-title"), &self.describe(texts), &labels)?;
        Some(answers.swap_remove(chosen).1)
    }

    pub(super) fn describe(&self, texts: &Texts) -> String {
        let message = match (self.is_readable, self.was_opened) {
            (false, _) => "document-unreadable",
            (true, true) => "document-changed",
            (true, false) => "document-name-taken",
        };
        texts.with(message, &[("name", self.found.name().into())])
    }
}
