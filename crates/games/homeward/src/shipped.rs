//! The boards that come with the game.

use crate::playable::Board;
use crate::setup::{Player, Setup};

/// An embedded board. Its messages are `board-ID` and `board-ID-tip`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shipped {
    /// Profiles and logs hold it, so it never changes.
    pub(crate) id: &'static str,
    text: &'static str,
}

macro_rules! boards {
    ($folder:literal: $($id:literal)*) => {
        [$(Shipped { id: $id, text: include_str!(concat!("../boards/", $folder, $id, ".toml")) }),*]
    };
}

pub(crate) const CLASSIC: Shipped = boards!("": "classic")[0];
pub(crate) const JOURNEY: [Shipped; 15] = boards!("journey/":
    "first-steps" "doorstep" "potholes" "small-steps" "sunset"
    "ladders" "slides" "knock-knock" "stepping-stones" "marsh"
    "crows" "ravine" "portals" "night" "long-way"
);
pub(crate) const RACES: [Shipped; 3] = boards!("race/": "meadow" "hills" "wilds");

impl Shipped {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [CLASSIC].into_iter().chain(JOURNEY).chain(RACES)
    }

    pub(crate) fn board(self) -> Board {
        Board::parse(self.text.as_bytes()).expect("the tests read every shipped board")
    }

    pub(crate) fn setup(self, players: Vec<Player>) -> Setup {
        Setup { id: Some(self.id.to_owned()), ..Setup::race(self.board(), players) }
    }
}

impl Board {
    /// The board of Classic.
    pub fn classic() -> Self {
        CLASSIC.board()
    }
}

impl Setup {
    /// Which level of Journey it is, counted from 0.
    pub(crate) fn level(&self) -> Option<usize> {
        JOURNEY.iter().position(|level| Some(level.id) == self.id.as_deref())
    }
}
