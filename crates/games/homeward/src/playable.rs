//! A board that has passed its checks, together with its solution.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{BoardError, Draft, Fault, MAX_FILE_BYTES};
use crate::solver::{Analysis, Solution};

/// A board that can be played: home can be reached, and play always ends.
///
/// Clones share the board and its solution, which is computed when first needed.
///
/// ```
/// use parlor_homeward::Board;
///
/// let board = Board::parse(b"version = 1\nstart = [0, 0]\npath = 'R'\nfinish = 'exact'")?;
/// assert!((board.analysis().win - 1.0 / 6.0).abs() < 1e-15);
/// # Ok::<(), parlor_homeward::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Board(Arc<Inner>);

struct Inner {
    draft: Draft,
    text: OnceLock<String>,
    solution: OnceLock<Solution>,
    race_solution: OnceLock<Solution>,
    footholds: OnceLock<Vec<bool>>,
}

impl Board {
    /// The size limit of a board file.
    pub const MAX_BYTES: u64 = MAX_FILE_BYTES;

    /// Reads and checks a board file.
    pub fn parse(bytes: &[u8]) -> Result<Self, BoardError> {
        Draft::parse_playable(bytes).map(Self::from_checked)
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
        draft.check()?;
        Ok(Self::from_checked(draft))
    }

    fn from_checked(draft: Draft) -> Self {
        Self(Arc::new(Inner {
            draft,
            text: OnceLock::new(),
            solution: OnceLock::new(),
            race_solution: OnceLock::new(),
            footholds: OnceLock::new(),
        }))
    }

    pub(crate) fn unnamed(&self) -> Self {
        Self::from_checked(Draft { name: String::new(), ..self.draft().clone() })
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.0.draft
    }

    fn text(&self) -> &str {
        self.0.text.get_or_init(|| self.draft().to_toml(b""))
    }

    /// The last cell up to `cell` on which a walker may be put: a plain one, or else the start.
    pub(crate) fn foothold(&self, cell: usize) -> usize {
        let footholds = self.0.footholds.get_or_init(|| self.draft().footholds());
        footholds.iter().take(cell + 1).rposition(|&is_foothold| is_foothold).unwrap_or(0)
    }

    /// Best play for a walker alone.
    pub(crate) fn solution(&self) -> &Solution {
        self.0.solution.get_or_init(|| Solution::new(self.draft(), self.draft().rolls))
    }

    /// Best play for getting home within each number of rolls, from which a race is estimated.
    pub(crate) fn race_solution(&self) -> &Solution {
        self.0.race_solution.get_or_init(|| Solution::for_race(self.draft()))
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
        serializer.serialize_str(self.text())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        thread_local! {
            /// A server sends the board with every move, and it should be checked and solved only once.
            static LATEST: RefCell<Option<Board>> = const { RefCell::new(None) };
        }

        let text = String::deserialize(deserializer)?;
        LATEST.with_borrow_mut(|latest| match latest {
            Some(board) if board.text() == text => Ok(board.clone()),
            _ => Self::parse(text.as_bytes())
                .map(|board| latest.insert(board).clone())
                .map_err(|error| serde::de::Error::custom(format!("its board, {error}"))),
        })
    }
}
