//! What the game's thread sends to the storage thread, and the report that comes back.

use super::{Claim, Contents, FileProblem, Finish, Record, Resource, Store};
use crate::date::Date;
use crate::documents::{DocumentError, Stamp};
use crate::view::ProfileChange;
use crate::{Setting, View};
use parlor_core::Log;
use parlor_runtime::Files;

pub(crate) type AddDocument = Box<dyn Fn(&mut dyn Files) -> Result<Stamp, DocumentError> + Send>;
pub(super) type Read = Box<dyn FnOnce(&mut Store) + Send>;

/// One change to a game's files, and the claim that it needs.
pub(super) struct Change<V: View> {
    pub(super) claim: Option<Claim>,
    pub(super) operation: Operation<V>,
}

pub(crate) enum Operation<V: View> {
    /// Only makes the claim, or checks that it is still valid.
    Hold,
    Release,
    Profile(ProfileChange<V::Profile>),
    Save {
        id: String,
        log: Log<V::Rules>,
    },
    /// Ends a match: its save goes, and its record is kept.
    Close {
        id: String,
        record: Option<Record>,
        replay: Option<Log<V::Rules>>,
        /// Called with whether the record is a new best.
        report_is_best: Option<Box<dyn FnOnce(bool) + Send>>,
    },
    /// Counts a try at that day's challenge.
    DailyTry(Date, Option<Finish>),
    /// Adds a document to its folder.
    AddDocument(AddDocument),
}

impl<V: View> Operation<V> {
    pub(super) fn holds_progress(&self) -> bool {
        !matches!(self, Self::Hold | Self::Release)
    }
}

/// What the game sends off in one tick.
pub(super) struct Batch<V: View> {
    pub(super) settings: Vec<Setting>,
    pub(super) changes: Vec<Change<V>>,
    /// Reads see the changes, whether or not those could be committed.
    pub(super) reads: Vec<Read>,
    /// What to take from the window that holds it. Unlike a change, this is tried only once.
    pub(super) take_over: Option<Resource>,
    pub(super) wants_contents: bool,
}

impl<V: View> Default for Batch<V> {
    fn default() -> Self {
        Self {
            settings: Vec::new(),
            changes: Vec::new(),
            reads: Vec::new(),
            take_over: None,
            wants_contents: false,
        }
    }
}

/// A claim that was refused, because another window has held its resource since.
pub(crate) struct LostClaim {
    pub(crate) resource: Resource,
    pub(crate) has_dropped_progress: bool,
}

/// How a batch went.
pub(crate) struct BatchReport<V: View> {
    pub(crate) problems: Vec<FileProblem>,
    pub(crate) lost_claims: Vec<LostClaim>,
    /// If the batch asked for them.
    pub(crate) contents: Option<Result<Contents<V>, FileProblem>>,
    /// Why progress is still unsaved, if some is.
    pub(super) unsaved: Option<FileProblem>,
    pub(super) needs_retry: bool,
}
