//! What people make or bring, such as boards and level sets: files that are listed by name, and are
//! never replaced or deleted unasked.
//!
//! Describe a [`Folder`], and call its methods inside [`Tick::storage`](parlor_runtime::Tick::storage). List it
//! again on [`Event::StorageChanged`](parlor_runtime::Event::StorageChanged), and after one of its dialogs.
//! [`Session::share`](crate::Session::share) and [`import`](crate::Session::import) take a document to another player.
//!
//! ```
//! use parlor_engine::MemoryFiles;
//! use parlor_engine::documents::{DocumentError, Folder};
//!
//! const NOTES: Folder<String> = Folder::new("game/notes", 1024, |_, bytes| {
//!     String::from_utf8(bytes.to_vec()).map_err(|error| error.to_string())
//! });
//! let files = &mut MemoryFiles::default();
//! let first = NOTES.add(files, "Plan", b"north")?;
//! assert_eq!(NOTES.add(files, "plan", b"south")?.name(), "plan-2");
//! NOTES.save(files, "Plan", b"east", Some(&first))?;
//! // The file is no longer as `first` knew it.
//! assert!(matches!(NOTES.save(files, "Plan", b"west", Some(&first)), Err(DocumentError::Conflict(_))));
//! # Ok::<(), DocumentError>(())
//! ```

mod code;
mod conflict;
mod dialogs;
mod folder;
mod forms;
pub(crate) mod names;
mod sharing;
#[cfg(test)]
mod tests;

pub use conflict::{Conflict, Resolution};
pub use folder::Folder;
use serde::{Deserialize, Serialize};
pub use sharing::Share;

use crate::Texts;

/// A file of a [`Folder`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document<T> {
    /// Its name, and which version of it this is.
    pub stamp: Stamp,
    /// What is in it; nothing if it could not be read.
    pub bytes: Vec<u8>,
    /// The parsed contents, or where the file is and why it cannot be used.
    pub value: Result<T, String>,
}

/// A file's name and a hash of its contents. Store it with a draft, to know later whether the file has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    name: String,
    /// In hex, because many JSON readers round large numbers.
    hash: String,
}

impl Stamp {
    /// Of the file `name` while it holds `contents`.
    pub fn new(name: &str, contents: &[u8]) -> Self {
        Self { name: name.to_owned(), hash: format!("{:016x}", xxhash_rust::xxh64::xxh64(contents, 0)) }
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Why a [`Folder`] was left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DocumentError {
    /// Saving would replace other work. [Ask](Conflict::ask) the player.
    Conflict(Conflict),
    /// Not every system allows a file this name.
    BadName,
    /// Windows or the game has its own use for this name.
    ReservedName(String),
    /// Another file has this name, in some letter case.
    NameTaken(String),
    /// The file of this name was changed, renamed or deleted since it was listed.
    Outdated(String),
    /// Reading or writing failed. This names the file and the cause.
    Failed(String),
}

impl DocumentError {
    /// A sentence for the player.
    pub fn describe(&self, texts: &Texts) -> String {
        let (message, name) = match self {
            Self::BadName => return texts.get("document-bad-name").into_owned(),
            Self::Failed(cause) => return texts.with("document-failed", &[("cause", cause.as_str().into())]),
            Self::Conflict(conflict) => return conflict.describe(texts),
            Self::ReservedName(name) => ("document-reserved-name", name),
            Self::NameTaken(name) => ("document-name-taken", name),
            Self::Outdated(name) => ("document-outdated", name),
        };
        texts.with(message, &[("name", name.as_str().into())])
    }
}
