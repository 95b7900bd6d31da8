//! The stars and second goes of Journey, who races, and the editor's unsaved work.

use std::collections::BTreeMap;

use parlor_engine::{Rng, Rules};
use serde::{Deserialize, Serialize};

use super::board_file::FileVersion;
use super::family::Family;
use crate::review::MAX_STARS;
use crate::rules::Walk;
use crate::setup::{Player, SecondGo, Setup};
use crate::shipped::JOURNEY;

/// What is kept from match to match.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most stars won on each level, by its id.
    stars: BTreeMap<String, u8>,
    /// Another go at each level that luck has lost, by its id. It stays until that go is finished or given up.
    second_goes: BTreeMap<String, SecondGo>,
    pub(super) family: Family,
    /// The text of a board that was in the editor, unsaved, when the game was closed.
    pub(super) unsaved_board: Option<String>,
    /// The version of the file that it came from or was last saved as.
    pub(super) unsaved_base: Option<FileVersion>,
}

impl Progress {
    pub(super) fn stars(&self, level: usize) -> u8 {
        self.stars.get(JOURNEY[level].id).map_or(0, |&stars| stars.min(MAX_STARS))
    }

    pub(super) fn total_stars(&self) -> usize {
        (0..JOURNEY.len()).map(|level| usize::from(self.stars(level))).sum()
    }

    pub(super) fn award(&mut self, level: usize, stars: u8) {
        self.stars.insert(JOURNEY[level].id.to_owned(), self.stars(level).max(stars));
    }

    pub(super) fn set_second_go(&mut self, level: usize, go: Option<SecondGo>) {
        let id = JOURNEY[level].id;
        match go {
            Some(go) => self.second_goes.insert(id.to_owned(), go),
            None => self.second_goes.remove(id),
        };
    }

    /// The next match on `level`: the second go that waits there, unless the board does not allow its rolls.
    pub(super) fn setup(&self, level: usize) -> Setup {
        let first = JOURNEY[level].setup(vec![Player::Person]);
        let second = Setup { second_go: self.second_goes.get(JOURNEY[level].id).cloned(), ..first.clone() };
        if Walk::new(&second, Rng::default(), Walk::REVISION).is_ok() { second } else { first }
    }

    /// The level after the furthest one won. All up to it are open.
    pub(super) fn next_level(&self) -> usize {
        (0..JOURNEY.len())
            .rfind(|&level| self.stars(level) > 0)
            .map_or(0, |won| (won + 1).min(JOURNEY.len() - 1))
    }
}
