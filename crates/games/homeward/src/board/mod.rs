//! Boards as they are written or drawn: their files, their limits, and whether they can be played.

mod check;
mod draft;
mod fields;
mod read;
mod situation;
mod stocks;
mod write;

pub(crate) use check::{Fault, format_ranges};
pub(crate) use draft::{Cell, Destination, Draft, Finish, RollResult, SpareDie, Square, USUAL_FACES};
pub use fields::BoardError;
pub(crate) use situation::Situation;
pub(crate) use stocks::Stocks;

/// The newest version of the file format. A file is written with the oldest that can hold it.
const VERSION: i64 = 2;
pub(crate) const MAX_FILE_BYTES: u64 = 1 << 20;
pub(crate) const MAX_CELLS: usize = 5000;
const MAX_SIDE: i32 = 5000;
pub(crate) const MAX_SPARES: usize = 8;
pub(crate) const MAX_USES: u8 = 99;
pub(crate) const MAX_FACES: usize = 100;
pub(crate) const MAX_FACE_VALUE: u8 = 100;
pub(crate) const MAX_ROLLS: u32 = 10_000;
pub(crate) const MAX_NAME_CHARS: usize = 200;
