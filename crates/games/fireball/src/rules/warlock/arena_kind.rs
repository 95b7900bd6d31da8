//! The list of arenas.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Where a round of Warlock is fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ArenaKind {
    /// A disc of stone that shrinks into lava.
    #[default]
    Disc,
    /// A floe on which everyone slides, with crystals that projectiles bounce off.
    Ice,
    /// A ring round a hole, with portals that lead across it.
    Ring,
    /// Tiles that give way under whoever stays on them.
    Tiles,
}

impl ArenaKind {
    /// Every arena, in the order of a rotation.
    pub(crate) const ALL: [Self; 4] = [Self::Disc, Self::Ice, Self::Ring, Self::Tiles];

    /// Its name in flags, files and messages.
    pub(crate) fn name(self) -> &'static str {
        ["disc", "ice", "ring", "tiles"][self as usize]
    }
}

/// Where a match of Warlock is fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ArenaChoice {
    /// Each round in the next arena, from the disc on.
    #[default]
    Rotation,
    /// Every round in this one.
    Only(ArenaKind),
}

impl ArenaChoice {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Rotation].into_iter().chain(ArenaKind::ALL.map(Self::Only))
    }

    /// Its name in flags and messages.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rotation => "rotation",
            Self::Only(kind) => kind.name(),
        }
    }
}

impl FromStr for ArenaChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |choice: &Self| choice.name().eq_ignore_ascii_case(text.trim());
        Self::all()
            .find(is_named)
            .ok_or("the arenas are disc, ice, ring and tiles, or rotation for each in turn")
    }
}
