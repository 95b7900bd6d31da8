//! Best play over position, dice left and rolls left, computed exactly rather than sampled.

mod chain;
mod endless;
mod limited;

use std::ops::{Add, Mul};

use serde::Serialize;

use crate::board::{Cell, Destination, Draft, Finish, MAX_FACE_VALUE, Situation, Stocks};

/// How many rolls ahead a race is solved, or fewer if that would exceed `MAX_RACE_SITUATIONS`.
const MAX_RACE_ROLLS: usize = 80;
const MAX_RACE_SITUATIONS: usize = 4_000_000;
/// Chances that differ by less than this fraction are tied: rounding cannot tell them apart.
const TIE: f64 = 1e-12;

/// The exact odds of a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The chance to get home under best play. Ties go to the usual die, then to the order of the file.
    pub win: f64,
    /// The mean number of rolls under that play, in games won or lost.
    pub rolls: f64,
    /// The chance to get home when choosing evenly among the kinds of die left.
    pub win_random: f64,
}

/// Whether `chance` is better than `other`, and not merely tied with it.
pub(crate) fn is_better(chance: f64, other: f64) -> bool {
    chance > other * (1.0 + TIE)
}

/// The chance to get home from every situation on a board.
pub(crate) struct Solution {
    pub(crate) analysis: Analysis,
    model: Model,
    /// By rolls left if there is a limit, then by stock, then by cell.
    chances: Vec<f64>,
    /// The most rolls left that it covers.
    pub(crate) rolls: Option<u32>,
}

impl Solution {
    pub(crate) fn new(draft: &Draft, rolls: Option<u32>) -> Self {
        let model = Model::new(draft);
        let (chances, opening) = match rolls {
            Some(rolls) => limited::solve(&model, rolls as usize),
            None => endless::solve(&model),
        };
        let analysis =
            Analysis { win: opening.win.min(1.0), rolls: opening.rolls, win_random: opening.random.min(1.0) };
        Self { analysis, model, chances, rolls }
    }

    /// The chance to get home within each number of rolls, up to the horizon of a race.
    pub(crate) fn for_race(draft: &Draft) -> Self {
        let affordable = MAX_RACE_SITUATIONS / (Stocks::new(draft).count() * draft.home());
        let rolls = MAX_RACE_ROLLS.min(affordable) as u32;
        Self::new(draft, Some(draft.rolls.map_or(rolls, |limit| limit.min(rolls))))
    }

    /// The chance to get home under best play.
    pub(crate) fn chance(&self, situation: Situation) -> f64 {
        self.look_up(situation.cell, self.model.stocks.index(&situation.uses), situation.rolls_left)
    }

    /// The chance to get home by rolling `die`, which must be in stock, and playing best afterwards.
    pub(crate) fn chance_with(&self, situation: Situation, die: usize) -> f64 {
        if situation.rolls_left == Some(0) {
            return 0.0;
        }
        let stocks = &self.model.stocks;
        let stock = stocks.after(stocks.index(&situation.uses), die);
        let rolls_left = situation.rolls_left.map(|rolls| rolls - 1);
        let faces = &self.model.faces[die];
        let landed = |&face: &usize| self.landed(self.model.target(situation.cell, face), stock, rolls_left);
        faces.iter().map(landed).sum::<f64>() / faces.len() as f64
    }

    /// The chance to get home for a walker that has just landed on `cell`, with what `situation` has left.
    pub(crate) fn chance_on_landing(&self, cell: usize, situation: Situation) -> f64 {
        self.landed(cell, self.model.stocks.index(&situation.uses), situation.rolls_left)
    }

    fn landed(&self, target: usize, stock: usize, rolls_left: Option<u32>) -> f64 {
        match self.model.landings[target] {
            Landing::Home => 1.0,
            Landing::Lost => 0.0,
            Landing::At(cell) => self.look_up(cell, stock, rolls_left),
            Landing::Mud(cell) => self.look_up(cell, stock, rolls_left.map(|rolls| rolls.saturating_sub(1))),
            Landing::Crow(cell) => self.look_up(cell, Stocks::EMPTY, rolls_left),
        }
    }

    fn look_up(&self, cell: usize, stock: usize, rolls_left: Option<u32>) -> f64 {
        let layer = rolls_left.min(self.rolls).unwrap_or(0) as usize;
        self.chances[(layer * self.model.stocks.count() + stock) * self.model.cells + cell].min(1.0)
    }
}

/// The result of a roll, reduced to what affects the odds.
#[derive(Clone, Copy, Debug)]
enum Landing {
    Home,
    Lost,
    At(usize),
    Mud(usize),
    Crow(usize),
}

/// A board laid out for solving.
struct Model {
    /// How many cells a walker can rest on: all but home.
    cells: usize,
    /// By [`target`](Self::target).
    landings: Vec<Landing>,
    /// With the finish `stay`, where the landings of a walker that does not move begin. They go by its cell.
    first_stay: Option<usize>,
    /// By die.
    faces: Vec<Vec<usize>>,
    stocks: Stocks,
}

impl Model {
    fn new(draft: &Draft) -> Self {
        let faces: Vec<Vec<usize>> =
            (0..draft.dice()).map(|die| draft.faces(die).iter().map(|&face| face.into()).collect()).collect();
        let highest = faces.iter().flatten().copied().max().unwrap_or(MAX_FACE_VALUE.into());
        let landing = |target| {
            let result = draft.resolve_roll(0, target);
            match (result.destination, result.special_cell) {
                (Destination::Home, _) => Landing::Home,
                (Destination::PastHome | Destination::InPit, _) => Landing::Lost,
                (Destination::At(cell), Some((_, Cell::Mud))) => Landing::Mud(cell),
                (Destination::At(cell), Some((_, Cell::Crow))) => Landing::Crow(cell),
                (Destination::At(cell), _) => Landing::At(cell),
            }
        };
        let first_stay = (draft.finish == Finish::Stay).then_some(draft.home() + 1);
        let mut landings: Vec<_> = (0..first_stay.unwrap_or(draft.home() + highest)).map(landing).collect();
        if first_stay.is_some() {
            landings.extend((0..draft.home()).map(Landing::At));
        }
        Self { cells: draft.home(), landings, first_stay, faces, stocks: Stocks::new(draft) }
    }

    /// The index of the landing that `face` leads to from `cell`: their sum, unless the walker stays.
    #[inline]
    fn target(&self, cell: usize, face: usize) -> usize {
        match self.first_stay {
            Some(first) if cell + face >= first => first + cell,
            _ => cell + face,
        }
    }

    /// The value of rolling `die` on `cell`, given the value of each landing.
    #[inline]
    fn roll(&self, die: usize, cell: usize, landed: &[Value]) -> Value {
        let faces = &self.faces[die];
        let sum = faces.iter().fold(Value::LOST, |sum, &face| sum + landed[self.target(cell, face)]);
        sum * (1.0 / faces.len() as f64) + Value::ONE_ROLL
    }
}

/// The three figures of an [`Analysis`], for any situation.
#[derive(Clone, Copy, Debug)]
struct Value {
    win: f64,
    rolls: f64,
    random: f64,
}

impl Value {
    const LOST: Self = Self { win: 0.0, rolls: 0.0, random: 0.0 };
    const HOME: Self = Self { win: 1.0, rolls: 0.0, random: 1.0 };
    const ONE_ROLL: Self = Self { rolls: 1.0, ..Self::LOST };

    /// The better choice, or this one in a tie. `random` is summed, to be divided among the choices.
    #[inline]
    fn best_of(self, other: Self) -> Self {
        Self {
            random: self.random + other.random,
            ..if is_better(other.win, self.win) { other } else { self }
        }
    }
}

impl Add for Value {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            win: self.win + other.win,
            rolls: self.rolls + other.rolls,
            random: self.random + other.random,
        }
    }
}

impl Mul<f64> for Value {
    type Output = Self;

    #[inline]
    fn mul(self, share: f64) -> Self {
        Self { win: self.win * share, rolls: self.rolls * share, random: self.random * share }
    }
}
