//! What is chosen before a match: the board, who walks it, and from where.

use serde::{Deserialize, Serialize};

use crate::playable::Board;

pub(crate) const MAX_WALKERS: usize = 4;
pub(crate) const MAX_RACER_NAME_CHARS: usize = 12;
/// A bump sends a walker at least this far back.
const BUMP_CELLS: usize = 3;

/// Who moves a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    /// Someone at this machine or, online, at any.
    Person,
    /// A bot that chooses its die at random.
    RandomBot,
    /// A bot that follows the solver.
    BestBot,
}

/// What a walker looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure {
    #[default]
    Child,
    Rabbit,
    Bear,
    Cat,
    Frog,
    Fox,
    Panda,
    Robot,
}

impl Figure {
    pub(crate) const ALL: [Self; 8] =
        [Self::Child, Self::Rabbit, Self::Bear, Self::Cat, Self::Frog, Self::Fox, Self::Panda, Self::Robot];

    /// That of a seat for which none was chosen.
    pub(crate) fn of_seat(seat: usize) -> Self {
        Self::ALL[seat % Self::ALL.len()]
    }
}

/// What was chosen for one walker of a race at one machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Racer {
    /// If it is empty, the walker goes by its figure's name.
    pub(crate) name: String,
    pub(crate) figure: Figure,
    /// How many cells it asks for. See [`head_start_cell`].
    pub(crate) head_start: u8,
}

/// `name` as a racer may have it: one short line.
pub(crate) fn tidy_name(name: &str) -> String {
    let line: String = name.trim().chars().filter(|c| !c.is_control()).take(MAX_RACER_NAME_CHARS).collect();
    line.trim().to_owned()
}

/// Where a head start of `cells` puts a walker: on a plain cell, and half way home at the most.
pub(crate) fn head_start_cell(board: &Board, cells: u8) -> usize {
    if cells == 0 { 0 } else { board.foothold(usize::from(cells).min(board.draft().home() / 2)) }
}

/// The part of a lost walk that another go keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SecondGo {
    /// The die and the face of each roll. The rules walk them again, which checks them.
    pub(crate) rolls: Vec<(usize, u8)>,
    pub(crate) hints: u16,
}

/// A board, and who walks it.
///
/// What is not chosen is not written, so a plain race is the same text in every release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub(crate) board: Board,
    pub(crate) players: Vec<Player>,
    /// Which of the game's own boards it is.
    pub(crate) id: Option<String>,
    /// One for each player, or none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) racers: Vec<Racer>,
    /// A walker that comes to rest on another sends it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_bumping: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) second_go: Option<SecondGo>,
}

impl Setup {
    /// One person alone.
    pub(crate) fn solo(board: Board) -> Self {
        Self::race(board, vec![Player::Person])
    }

    /// Up to four players, of whom the first one home wins. A random one starts.
    pub(crate) fn race(board: Board, players: Vec<Player>) -> Self {
        Self { board, players, id: None, racers: Vec::new(), has_bumping: false, second_go: None }
    }

    pub(crate) fn figure(&self, seat: usize) -> Figure {
        self.racers.get(seat).map_or(Figure::of_seat(seat), |racer| racer.figure)
    }

    pub(crate) fn first_cell(&self, seat: usize) -> usize {
        self.racers.get(seat).map_or(0, |racer| head_start_cell(&self.board, racer.head_start))
    }

    /// Where a walker that is bumped off `cell` ends up.
    pub(crate) fn bumped_to(&self, cell: usize) -> usize {
        self.board.foothold(cell.saturating_sub(BUMP_CELLS))
    }

    /// How many rolls were made before the match began.
    pub(crate) fn kept_rolls(&self) -> usize {
        self.second_go.as_ref().map_or(0, |go| go.rolls.len())
    }
}
