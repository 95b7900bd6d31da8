//! The campaign: four worlds, each of six built-in levels and a boss.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::levels::{Level, LevelSet};

const LEVELS_PER_WORLD: usize = 6;
pub(crate) const MISSIONS_PER_WORLD: usize = LEVELS_PER_WORLD + 1;
/// The levels of each world, as indices into the built-in set.
const LEVELS: [[usize; LEVELS_PER_WORLD]; 4] =
    [[0, 1, 2, 3, 8, 5], [4, 9, 10, 11, 15, 22], [12, 13, 14, 16, 17, 20], [6, 7, 18, 19, 21, 23]];

/// It decides how a level looks, what moves in it, and who the boss is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum World {
    Bay,
    Wood,
    Sky,
    Forge,
}

impl World {
    pub(crate) const ALL: [Self; 4] = [Self::Bay, Self::Wood, Self::Sky, Self::Forge];

    /// Its levels and then its boss.
    pub(crate) fn missions(self) -> impl Iterator<Item = Mission> {
        Mission::all().filter(move |mission| mission.world == self)
    }
}

/// A level or a boss, in a world. A daily challenge takes a level out of its own world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mission {
    pub(crate) world: World,
    /// An index into the built-in set, or `None` for the world's boss.
    pub(crate) level: Option<usize>,
}

impl Mission {
    pub(crate) const FIRST: Self = Self { world: World::Bay, level: Some(0) };

    /// In the order of the campaign.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let of_world = |world: World| {
            LEVELS[world as usize].into_iter().map(Some).chain([None]).map(move |level| Self { world, level })
        };
        World::ALL.into_iter().flat_map(of_world)
    }

    pub(crate) fn is_boss(self) -> bool {
        self.level.is_none()
    }

    /// Its place among the levels of its own world, from 0. The boss comes last.
    pub(crate) fn step(self) -> usize {
        let place = LEVELS.as_flattened().iter().position(|level| Some(*level) == self.level);
        place.map_or(LEVELS_PER_WORLD, |place| place % LEVELS_PER_WORLD)
    }

    /// Its place in the campaign, from 0.
    pub(crate) fn index(self) -> usize {
        self.world as usize * MISSIONS_PER_WORLD + self.step()
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().nth(self.index() + 1)
    }

    /// `None` only if a file names a level that does not exist.
    pub(crate) fn bricks(self) -> Option<&'static Level> {
        static BUILT_IN: LazyLock<LevelSet> = LazyLock::new(LevelSet::built_in);
        static ARENAS: LazyLock<LevelSet> = LazyLock::new(|| {
            LevelSet::read("Bosses", include_bytes!("../levels/Bosses")).expect("the embedded set is valid")
        });
        match self.level {
            Some(level) => BUILT_IN.levels().get(level),
            None => ARENAS.levels().get(self.world as usize),
        }
    }

    /// The time to beat on Medium, in seconds.
    pub(crate) fn par_seconds(self) -> u32 {
        const PARS: [[u32; MISSIONS_PER_WORLD]; 4] = [
            [120, 130, 155, 130, 170, 90, 90],
            [170, 120, 180, 85, 110, 100, 130],
            [100, 120, 95, 120, 140, 140, 115],
            [130, 140, 175, 190, 125, 155, 110],
        ];
        let is_same =
            |other: &Self| other.level == self.level && (!self.is_boss() || other.world == self.world);
        Self::all().find(is_same).map_or(0, |home| PARS[home.world as usize][home.step()])
    }
}
