//! One game's stored files: where they are, and how a running game's changes reach them.
//!
//! The game's thread adds [`Operation`]s to a [`StorageQueue`]. The storage thread keeps them in a backlog
//! until it can commit them all in one transaction. A change to a match or a draft carries a [`Claim`],
//! and is dropped if another window has had that match or draft since this one read it.

mod backlog;
mod backup;
mod batch;
mod contents;
mod daily;
pub(crate) mod lobby;
mod owners;
pub(crate) mod paths;
mod queue;
mod read_only;
mod records;
mod store;
mod transaction;

pub(crate) use backup::{Backup, ImportError, Imported, Undo};
pub(crate) use batch::{AddDocument, BatchReport, LostClaim, Operation};
pub use contents::Saved;
pub(crate) use contents::{Contents, read_log};
pub(crate) use daily::{DailyResults, Finish};
pub use lobby::LobbyPrefs;
pub(crate) use owners::{Claim, Ownership, Resource};
pub(crate) use queue::StorageQueue;
pub(crate) use records::{Record, Records};
pub(crate) use store::{FileProblem, Store};
