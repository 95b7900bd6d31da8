//! Which colour each seat has.

use parlor_engine::Seat;
use serde::{Deserialize, Serialize};

/// A fighter's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hue {
    White,
    Blue,
    Green,
    Red,
    Yellow,
    Pink,
    Violet,
    Teal,
}

impl Hue {
    pub(crate) const ALL: [Self; 8] =
        [Self::White, Self::Blue, Self::Green, Self::Red, Self::Yellow, Self::Pink, Self::Violet, Self::Teal];

    /// Only the first seat has the first of `hues`. In a crowd, the others repeat.
    pub(crate) fn for_seat(hues: &[Self; 8], seat: Seat) -> Self {
        hues[seat.index().checked_sub(1).map_or(0, |later| 1 + later % (hues.len() - 1))]
    }
}
