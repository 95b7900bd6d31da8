//! Level sets, in the format of LBreakout2 and LBreakoutHD.

mod bonus;
mod brick;
mod reader;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub(crate) use bonus::{Bonus, BonusKind};
pub(crate) use brick::{Brick, FIRST_GROWN_HUE, HUES, MAX_HITS};
pub use reader::SetError;
use serde::{Deserialize, Serialize};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const CELLS: usize = COLUMNS * ROWS;
const EMPTY: char = '.';

/// One screen of bricks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(crate) author: String,
    pub(crate) name: String,
    /// Row by row.
    pub(crate) bricks: [Option<Brick>; CELLS],
    pub(crate) bonuses: [Option<Bonus>; CELLS],
}

impl Level {
    pub(crate) fn empty(author: &str, name: &str) -> Self {
        Self { author: author.into(), name: name.into(), bricks: [None; CELLS], bonuses: [None; CELLS] }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who made it, which may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// How many cells have a brick.
    pub fn brick_count(&self) -> usize {
        self.bricks.iter().flatten().count()
    }

    /// How many cells have a bonus, with or without a brick.
    pub fn bonus_count(&self) -> usize {
        self.bonuses.iter().flatten().count()
    }
}

/// One or more levels under a name. Clones share the levels.
///
/// ```
/// use parlor_breakout::LevelSet;
///
/// let set = LevelSet::built_in();
/// assert_eq!(LevelSet::read(set.name(), set.to_text().as_bytes()), Ok(set));
/// assert_eq!(LevelSet::read("Notes", b"\nhello").unwrap_err().line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredSet", into = "StoredSet")]
pub struct LevelSet {
    name: String,
    levels: Arc<[Level]>,
}

impl LevelSet {
    /// A file larger than this, which is room for about 7,000 levels, is refused unread.
    pub const MAX_BYTES: u64 = 4 << 20;

    /// `None` if there are no levels.
    pub(crate) fn new(name: &str, levels: impl IntoIterator<Item = Level>) -> Option<Self> {
        let levels: Arc<[Level]> = levels.into_iter().collect();
        (!levels.is_empty()).then(|| Self { name: name.to_owned(), levels })
    }

    /// Reads a file's contents. `name` is the file's name, which becomes the set's.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, SetError> {
        Ok(Self { name: name.to_owned(), levels: reader::read(bytes)?.into() })
    }

    /// The set that comes with the game.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<LevelSet> = LazyLock::new(|| {
            LevelSet::read("Parlor", include_bytes!("../../levels/Parlor"))
                .expect("the embedded set is valid")
        });
        BUILT_IN.clone()
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn renamed(&self, name: &str) -> Self {
        Self { name: name.to_owned(), levels: Arc::clone(&self.levels) }
    }

    /// Its levels, of which there is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The set as a file in the strict format, although [`read`](Self::read) accepts more.
    pub fn to_text(&self) -> String {
        fn push_grid(text: &mut String, symbols: [char; CELLS]) {
            text.extend(symbols.chunks(COLUMNS).flat_map(|row| row.iter().chain(&['\n'])));
        }
        let one_line = |text: &str| text.replace(char::is_control, " ");
        let mut text = String::from("Version: 1.00\n");
        for level in self.levels() {
            text += &format!("Level:\n{}\n{}\nBricks:\n", one_line(&level.author), one_line(&level.name));
            push_grid(&mut text, level.bricks.map(|brick| brick.map_or(EMPTY, Brick::symbol)));
            text += "Bonus:\n";
            push_grid(&mut text, level.bonuses.map(|bonus| bonus.map_or(EMPTY, Bonus::symbol)));
        }
        text
    }
}

/// Logs hold a set as its text, so that one reader checks every level that is ever played.
#[derive(Serialize, Deserialize)]
struct StoredSet {
    name: String,
    text: String,
}

impl From<LevelSet> for StoredSet {
    fn from(set: LevelSet) -> Self {
        Self { text: set.to_text(), name: set.name }
    }
}

impl TryFrom<StoredSet> for LevelSet {
    type Error = SetError;

    fn try_from(stored: StoredSet) -> Result<Self, SetError> {
        Ok(Self { levels: reader::parse(&stored.text)?.into(), name: stored.name })
    }
}
