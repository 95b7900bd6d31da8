//! What goes into a match, and what comes out of it.

use parlor_engine::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::levels::{Bonus, Brick, LevelSet};

/// What is played.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setup {
    /// One ball against sixty bricks.
    Classic,
    /// A set of levels, with lives and bonuses.
    Arcade(Campaign),
}

/// A run through a level set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Campaign {
    pub(crate) set: LevelSet,
    /// Where to start, counted from 0.
    pub(crate) first_level: usize,
    pub(crate) difficulty: Difficulty,
}

/// How many lives there are in Arcade, how wide the bat is and how fast the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Six lives.
    Easy,
    /// Five lives.
    #[default]
    Medium,
    /// Three lives.
    Hard,
}

/// Widths are in field units, and speeds in units a second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) lives: u32,
    pub(super) bat_width: f32,
    pub(super) widest_bat: f32,
    pub(super) first_speed: f32,
    pub(super) top_speed: f32,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn tuning(self) -> Tuning {
        let (lives, bat_width, widest_bat, first_speed, top_speed) = match self {
            Self::Easy => (6, 96.0, 176.0, 220.0, 340.0),
            Self::Medium => (5, 80.0, 144.0, 260.0, 410.0),
            Self::Hard => (3, 64.0, 112.0, 310.0, 490.0),
        };
        Tuning { lives, bat_width, widest_bat, first_speed, top_speed }
    }
}

/// What the player can do. Places are in field units from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Put the middle of the bat here, or as near as the walls allow.
    Move(i16),
    /// Send the middle of the bat here, at a steady speed.
    Glide(i16),
    /// Launch the waiting balls, shoot the gun, or cut short the pause between levels.
    Fire,
    /// Give up the rest of this level, and go on to the next.
    Skip,
}

/// Why a setup or action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The campaign starts past the end of its set.
    #[error("the set ends at level {last}")]
    NoSuchLevel {
        /// How many levels there are.
        last: usize,
    },
    /// Too much of the level is left.
    #[error("this level cannot be skipped yet")]
    CannotSkip,
}

/// Something that happened. Places are in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A ball set off from here.
    Launched(Vec2),
    /// A ball met a wall, the floor or the side of the bat here.
    Bounced(Vec2),
    /// The bat returned a ball from here.
    Batted(Vec2),
    /// A hit did nothing to a brick.
    Withstood {
        /// Where the brick is.
        area: Rect,
        /// What it is.
        brick: Brick,
    },
    /// A hit weakened a brick.
    Cracked {
        /// Where the brick is.
        area: Rect,
        /// What is left of it.
        brick: Brick,
    },
    /// A brick is gone.
    Broke {
        /// Where it was.
        area: Rect,
        /// What it was.
        brick: Brick,
        /// How many have broken since a ball last met the bat, with this one.
        combo: u32,
    },
    /// A blast went off here.
    Exploded(Vec2),
    /// A brick grew here.
    Grew(Rect),
    /// The brick here healed a step.
    Healed(Rect),
    /// The gun fired from here.
    Shot(Vec2),
    /// A bonus took effect.
    Collected {
        /// Which, and never the random one.
        bonus: Bonus,
        /// Where it was.
        at: Vec2,
    },
    /// A ball that was getting nowhere went back to the bat from here.
    Recalled(Vec2),
    /// A ball left the field here.
    BallLost(Vec2),
    /// The last ball is gone.
    LifeLost,
    /// The level with this index has nothing left to break.
    Cleared(usize),
    /// The player gave up the level with this index.
    Skipped(usize),
    /// The level with this index is set up. The first level of a match raises none.
    Began(usize),
}
