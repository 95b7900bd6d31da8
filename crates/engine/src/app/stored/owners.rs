//! Which window has each unfinished match, and the editor's draft.
//!
//! A window starts playing from what it last read, without waiting for storage. Every change of owner
//! raises a serial number, so at the commit it can tell whether anyone else has played in between.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use crate::storage::sealed::{self, Format};
use crate::{Files, View};

const FORMAT: Format = Format { name: "parlor-owners", version: 1 };

/// What one window at a time may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Subject {
    /// A match, by its id.
    Match(String),
    /// Whichever match of this mode is unfinished. See [`View::ONE_MATCH_PER_MODE`].
    Mode(String),
    Draft,
}

impl Subject {
    pub(in crate::app) fn of_match<V: View>(id: &str, mode: &str) -> Self {
        if V::ONE_MATCH_PER_MODE { Self::Mode(mode.to_owned()) } else { Self::Match(id.to_owned()) }
    }

    fn key(&self) -> String {
        match self {
            Self::Match(id) => format!("match {id}"),
            Self::Mode(mode) => format!("mode {mode}"),
            Self::Draft => "draft".to_owned(),
        }
    }
}

/// A window's grounds for changing a subject.
#[derive(Clone, Debug)]
pub(in crate::app) struct Claim {
    pub(in crate::app) subject: Subject,
    /// The subject's serial number when this window read it, if no other window held it then.
    serial: Option<u64>,
    /// The save that the claim builds on. A finished match has no owner left, so only its absence shows it.
    pub(in crate::app) save_file: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Owner {
    window: u64,
    serial: u64,
    /// False once the window has let go.
    is_held: bool,
}

/// The stored owners.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Owners(BTreeMap<String, Owner>);

impl Owners {
    /// It holds nothing of the player's, so a damaged one counts as empty.
    pub(super) fn read(files: &mut dyn Files, game: &str) -> io::Result<Self> {
        let bytes = files.read(&Self::file(game), sealed::MAX_BYTES)?.unwrap_or_default();
        Ok(sealed::read(&bytes, FORMAT, |lines| lines.next()).unwrap_or_default())
    }

    pub(super) fn write(&self, files: &mut dyn Files, game: &str) -> io::Result<()> {
        files.write(&Self::file(game), &sealed::write(FORMAT, self).map_err(io::Error::other)?)
    }

    pub(super) fn file(game: &str) -> String {
        format!("{game}/owners.jsonl")
    }

    /// Whether what the claim was made on is still what is stored.
    pub(super) fn honours(&self, claim: &Claim, files: &mut dyn Files) -> bool {
        match (self.0.get(&claim.subject.key()), &claim.save_file) {
            (Some(owner), _) => owner.window == files.window() || Some(owner.serial) == claim.serial,
            (None, Some(file)) => !matches!(files.read(file, 0), Ok(None)),
            (None, None) => true,
        }
    }

    pub(super) fn hold(&mut self, subject: &Subject, window: u64) {
        let key = subject.key();
        if !self.0.get(&key).is_some_and(|owner| owner.window == window && owner.is_held) {
            let serial = self.0.values().map(|owner| owner.serial).max().unwrap_or(0).wrapping_add(1);
            self.0.insert(key, Owner { window, serial, is_held: true });
        }
    }

    pub(super) fn release(&mut self, subject: &Subject) {
        if let Some(owner) = self.0.get_mut(&subject.key()) {
            owner.is_held = false;
        }
    }

    /// Lets go of a match that has ended. A mode keeps its serial number for the next match.
    pub(super) fn close(&mut self, subject: &Subject) {
        match subject {
            Subject::Match(_) => _ = self.0.remove(&subject.key()),
            _ => self.release(subject),
        }
    }
}

/// The owners as one window saw them: each subject's serial number, and whether another window held it.
pub(in crate::app) struct Ownership(BTreeMap<String, (u64, bool)>);

impl Ownership {
    pub(super) fn read(files: &mut dyn Files, game: &str) -> Self {
        let Owners(owners) = Owners::read(files, game).unwrap_or_default();
        let seen = owners.into_iter().map(|(key, Owner { window, serial, is_held })| {
            (key, (serial, is_held && window != files.window() && files.is_open(window)))
        });
        Self(seen.collect())
    }

    pub(super) fn serial(&self, subject: &Subject) -> Option<u64> {
        self.0.get(&subject.key()).map(|&(serial, _)| serial)
    }

    pub(in crate::app) fn is_elsewhere(&self, subject: &Subject) -> bool {
        self.0.get(&subject.key()).is_some_and(|&(_, is_elsewhere)| is_elsewhere)
    }

    pub(in crate::app) fn claim(&self, subject: Subject) -> Claim {
        let serial = self.serial(&subject).filter(|_| !self.is_elsewhere(&subject));
        Claim { subject, serial, save_file: None }
    }
}
