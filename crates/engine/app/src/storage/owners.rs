//! Which window has each unfinished match, and the editor's draft.
//!
//! A window starts playing from what it last read, without waiting for storage. Every change of owner
//! raises a serial number, so at the commit it can tell whether anyone else has played in between.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::paths;
use crate::View;
use parlor_core::sealed::{self, Format};
use parlor_runtime::Files;

const FORMAT: Format = Format { name: "parlor-owners", version: 1 };

/// What one window at a time may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Resource {
    /// A match, by its id.
    Match(String),
    /// Whichever match of this mode is unfinished. See [`View::ONE_MATCH_PER_MODE`].
    Mode(String),
    Draft,
}

impl Resource {
    pub(crate) fn of_match<V: View>(id: &str, mode: &str) -> Self {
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

/// A window's right to change a resource, which is checked at each commit.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) resource: Resource,
    /// The resource's serial number when this window read it, if no other window held it then.
    serial: Option<u64>,
    /// The save that the claim builds on. A finished match has no owner left, so only its absence shows it.
    pub(crate) save_file: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Owner {
    window: u64,
    serial: u64,
    /// False once the window has released it.
    is_held: bool,
}

/// The stored owners.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Owners(BTreeMap<String, Owner>);

impl Owners {
    /// The file holds no progress, so a damaged one counts as empty.
    pub(super) fn read(files: &mut dyn Files, game: &str) -> io::Result<Self> {
        let bytes = files.read(&paths::owners(game), sealed::MAX_BYTES)?.unwrap_or_default();
        Ok(sealed::read(&bytes, FORMAT, |lines| lines.read()).unwrap_or_default())
    }

    pub(super) fn write(&self, files: &mut dyn Files, game: &str) -> io::Result<()> {
        files.write(&paths::owners(game), &sealed::write(FORMAT, self).map_err(io::Error::other)?)
    }

    /// Whether no other window has had the resource since the claim was made.
    pub(super) fn is_valid(&self, claim: &Claim, files: &mut dyn Files) -> bool {
        match (self.0.get(&claim.resource.key()), &claim.save_file) {
            (Some(owner), _) => owner.window == files.window() || Some(owner.serial) == claim.serial,
            (None, Some(file)) => !matches!(files.read(file, 0), Ok(None)),
            (None, None) => true,
        }
    }

    pub(super) fn hold(&mut self, resource: &Resource, window: u64) {
        let key = resource.key();
        if !self.0.get(&key).is_some_and(|owner| owner.window == window && owner.is_held) {
            let serial = self.0.values().map(|owner| owner.serial).max().unwrap_or(0).wrapping_add(1);
            self.0.insert(key, Owner { window, serial, is_held: true });
        }
    }

    pub(super) fn release(&mut self, resource: &Resource) {
        if let Some(owner) = self.0.get_mut(&resource.key()) {
            owner.is_held = false;
        }
    }

    /// Releases a match that has ended. A mode keeps its serial number for the next match.
    pub(super) fn close(&mut self, resource: &Resource) {
        match resource {
            Resource::Match(_) => {
                self.0.remove(&resource.key());
            }
            _ => self.release(resource),
        }
    }
}

/// The owners as this window last read them.
pub(crate) struct Ownership(BTreeMap<String, OwnerSnapshot>);

struct OwnerSnapshot {
    serial: u64,
    /// Whether another open window held the resource.
    is_elsewhere: bool,
}

impl Ownership {
    pub(super) fn read(files: &mut dyn Files, game: &str) -> Self {
        let Owners(owners) = Owners::read(files, game).unwrap_or_default();
        let seen = owners.into_iter().map(|(key, Owner { window, serial, is_held })| {
            let is_elsewhere = is_held && window != files.window() && files.is_open(window);
            (key, OwnerSnapshot { serial, is_elsewhere })
        });
        Self(seen.collect())
    }

    pub(super) fn serial(&self, resource: &Resource) -> Option<u64> {
        self.0.get(&resource.key()).map(|owner| owner.serial)
    }

    pub(crate) fn is_elsewhere(&self, resource: &Resource) -> bool {
        self.0.get(&resource.key()).is_some_and(|owner| owner.is_elsewhere)
    }

    pub(super) fn is_any_elsewhere(&self) -> bool {
        self.0.values().any(|owner| owner.is_elsewhere)
    }

    pub(crate) fn claim(&self, resource: Resource) -> Claim {
        let serial = self.serial(&resource).filter(|_| !self.is_elsewhere(&resource));
        Claim { resource, serial, save_file: None }
    }
}
