//! Boards: their files, their limits, and whether they can be played.

mod check;
mod draft;
mod fields;
mod read;
mod write;

use std::sync::{Arc, OnceLock};

pub(crate) use check::{Fault, spans};
pub(crate) use draft::{Arrival, Cell, Draft, Finish, Spare, Square, Stop, USUAL_FACES};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::solver::{Analysis, Solution};

const VERSION: i64 = 1;
pub(crate) const MOST_CELLS: usize = 5000;
pub(crate) const LONGEST_SIDE: i32 = 5000;
pub(crate) const MOST_SPARES: usize = 8;
pub(crate) const MOST_USES: u8 = 99;
pub(crate) const MOST_FACES: usize = 100;
pub(crate) const HIGHEST_FACE: u8 = 100;
pub(crate) const MOST_ROLLS: u32 = 10_000;
pub(crate) const LONGEST_NAME: usize = 200;

/// A board that can be played: home can be reached, and play always ends.
///
/// Clones share the board and its solution, which is worked out when first needed.
///
/// ```
/// use parlor_homeward::Board;
///
/// let board = Board::parse(b"version = 1\nstart = [0, 0]\npath = 'R'\nfinish = 'exact'")?;
/// assert!((board.analysis().win - 1.0 / 6.0).abs() < 1e-15);
/// # Ok::<(), parlor_homeward::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Board(Arc<Shared>);

struct Shared {
    draft: Draft,
    solution: OnceLock<Solution>,
    sprint: OnceLock<Solution>,
}

/// What is wrong with a board file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BoardError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there, in English.
    pub cause: String,
}

impl Board {
    /// The size limit of a board file.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Reads and checks a board file.
    pub fn parse(bytes: &[u8]) -> Result<Self, BoardError> {
        let (draft, lines) = read::read(bytes)?;
        Self::new(draft).map_err(|fault| BoardError { line: lines.of(&fault), cause: fault.to_string() })
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.draft().name
    }

    /// Its exact odds.
    pub fn analysis(&self) -> Analysis {
        self.solution().analysis
    }

    pub(crate) fn new(draft: Draft) -> Result<Self, Fault> {
        check::check(&draft)?;
        Ok(Self(Arc::new(Shared { draft, solution: OnceLock::new(), sprint: OnceLock::new() })))
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.0.draft
    }

    /// Best play for one who only has to get home.
    pub(crate) fn solution(&self) -> &Solution {
        self.0.solution.get_or_init(|| Solution::new(self.draft(), self.draft().rolls))
    }

    /// Best play for one who has to get home within so many rolls, as in a race.
    pub(crate) fn sprint(&self) -> &Solution {
        self.0.sprint.get_or_init(|| Solution::sprint(self.draft()))
    }
}

impl Draft {
    /// Reads a board file that need not be playable yet.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, BoardError> {
        read::read(bytes).map(|(draft, _)| draft)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.draft() == other.draft()
    }
}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Board({:?}, {} cells)", self.name(), self.draft().path.len())
    }
}

/// In a log, a board is the text of its file.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.draft().written_over(b""))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(String::deserialize(deserializer)?.as_bytes())
            .map_err(|error| serde::de::Error::custom(format!("its board, {error}")))
    }
}
