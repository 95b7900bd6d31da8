//! What a match is started with.

use serde::{Deserialize, Serialize};

use super::Route;
use super::pair::Pair;
use crate::levels::LevelSet;

/// What is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setup {
    /// One ball against sixty bricks.
    Classic,
    /// Two bats in one field.
    Together(Pair),
    /// A field each.
    Against(Pair),
    /// A set of levels, with lives and bonuses.
    Arcade(SetRun),
    /// Levels or bosses of the campaign's worlds.
    Campaign(Route),
}

impl Setup {
    pub(crate) const TOGETHER: &str = "together";
    pub(crate) const AGAINST: &str = "against";

    /// `None` in the modes for one.
    pub(crate) fn pair(&self) -> Option<Pair> {
        match self {
            Self::Together(pair) | Self::Against(pair) => Some(*pair),
            _ => None,
        }
    }
}

/// A run through a level set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetRun {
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

/// Widths are in field units, and speeds in units per second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub(super) lives: u32,
    pub(super) bat_width: f32,
    pub(super) max_bat_width: f32,
    pub(super) serve_speed: f32,
    pub(super) top_speed: f32,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn tuning(self) -> Tuning {
        match self {
            Self::Easy => Tuning {
                lives: 6,
                bat_width: 96.0,
                max_bat_width: 176.0,
                serve_speed: 220.0,
                top_speed: 340.0,
            },
            Self::Medium => Tuning {
                lives: 5,
                bat_width: 80.0,
                max_bat_width: 144.0,
                serve_speed: 260.0,
                top_speed: 410.0,
            },
            Self::Hard => Tuning {
                lives: 3,
                bat_width: 64.0,
                max_bat_width: 112.0,
                serve_speed: 310.0,
                top_speed: 490.0,
            },
        }
    }
}
