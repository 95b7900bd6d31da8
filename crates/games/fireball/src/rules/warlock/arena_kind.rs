//! The list of arenas.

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
