//! A board for each day: generated at random, and kept only if the solver finds it fair.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use parlor_engine::Rng;

use crate::board::{Cell, Draft, Finish, Situation, SpareDie, Square};
use crate::playable::Board;
use crate::setup::Setup;
use crate::solver::Solution;

const ID: &str = "daily";
const SIZE: Square = Square::new(13, 10);
/// The chance to get home under best play.
pub(crate) const FAIR_CHANCE: RangeInclusive<f64> = 0.7..=0.9;
/// How much more that must be than the chance when guessing.
pub(crate) const MIN_SKILL: f64 = 0.3;
/// The roll limit. With fewer the walk would be over too soon.
const ROLLS: RangeInclusive<u32> = 13..=20;
/// A board has one die of each group.
const DICE: [[&[u8]; 3]; 4] = [
    [&[1], &[2], &[1, 2]],
    [&[1, 2, 3], &[2, 3], &[3, 4]],
    [&[1, 3, 5], &[2, 4, 6], &[4, 5, 6]],
    [&[5, 6, 7], &[6, 7, 8], &[7, 8, 9]],
];

impl Setup {
    /// It has no pits and cannot be lost by passing home, so everyone gets the whole walk.
    pub(crate) fn daily(rng: &mut Rng) -> Self {
        loop {
            if let Some(board) = fair_board(random_draft(rng)) {
                return Self { id: Some(ID.to_owned()), ..Self::solo(board) };
            }
        }
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.id.as_deref() == Some(ID)
    }
}

/// `draft` with the lowest roll limit that is fair, unless no such limit rewards choosing well.
fn fair_board(draft: Draft) -> Option<Board> {
    let solution = Solution::new(&draft, Some(*ROLLS.end()));
    let is_fair = |&rolls: &u32| {
        FAIR_CHANCE
            .contains(&solution.chance(Situation { rolls_left: Some(rolls), ..Situation::opening(&draft) }))
    };
    let rolls = ROLLS.into_iter().find(is_fair)?;
    let board = Board::new(Draft { rolls: Some(rolls), ..draft }).ok()?;
    let analysis = board.analysis();
    (analysis.win - analysis.win_random >= MIN_SKILL).then_some(board)
}

fn random_draft(rng: &mut Rng) -> Draft {
    let path = winding_path(rng);
    let spare = |group: &[&[u8]; 3]| SpareDie {
        faces: group[rng.int(0..=2) as usize].to_vec(),
        uses: rng.int(1..=2) as u8,
    };
    let spares = DICE.iter().map(spare).collect();
    Draft {
        name: String::new(),
        size: SIZE,
        cells: special_cells(&path, rng),
        path,
        finish: if rng.chance(0.5) { Finish::Stay } else { Finish::Bounce },
        rolls: None,
        spares,
    }
}

/// To and fro in lanes, with a lane of scenery between. The top row is left to the sky.
fn winding_path(rng: &mut Rng) -> Vec<Square> {
    let is_upright = rng.chance(0.5);
    let (lanes, length) = if is_upright { (7, SIZE.row - 1) } else { (5, SIZE.column) };
    let flips_across = rng.chance(0.5);
    let flips_down = rng.chance(0.5);
    let square = |along: i32, lane: i32| {
        let (column, row) = if is_upright { (lane, along) } else { (along, lane) };
        Square::new(
            if flips_across { SIZE.column - 1 - column } else { column },
            if flips_down { SIZE.row - 1 - row } else { row + 1 },
        )
    };
    let mut path = Vec::new();
    let mut along = rng.int(0..=1);
    for lane in 0..lanes {
        let short_by = rng.int(0..=2);
        let end = if lane % 2 == 0 { length - 1 - short_by } else { short_by };
        while along != end {
            path.push(square(along, 2 * lane));
            along += (end - along).signum();
        }
        path.push(square(along, 2 * lane));
        if lane + 1 < lanes {
            path.push(square(along, 2 * lane + 1));
        }
    }
    path
}

fn special_cells(path: &[Square], rng: &mut Rng) -> BTreeMap<usize, Cell> {
    let home = path.len() - 1;
    let mut cells = BTreeMap::new();
    // Where jumps end. Those cells stay plain, since they would not act.
    let mut ends = Vec::new();
    let mut cell = rng.int(3..=4) as usize;
    while cell + 2 < home {
        let next_lane = |other: &usize| {
            let here = path[cell];
            let there = path[*other];
            here.steps_to(there) == 2
                && (here.column == there.column || here.row == there.row)
                && cell.abs_diff(*other) > 4
        };
        let hop = rng.int(2..=4) as usize;
        let (kind, end) = match rng.int(0..=11) {
            0 => ((cell..home).find(next_lane).map(Cell::Goto), None),
            1..=3 => ((0..cell).find(next_lane).map(Cell::Goto), None),
            4 | 5 => (Some(Cell::Forward(hop)), Some(cell + hop)),
            6 | 7 => (Some(Cell::Back(hop)), Some(cell.saturating_sub(hop))),
            8 => (Some(Cell::Crow), None),
            _ => (Some(Cell::Mud), None),
        };
        let end = if let Some(Cell::Goto(target)) = kind { Some(target) } else { end };
        let is_clear = !ends.contains(&cell) && end.is_none_or(|end| end < home && !cells.contains_key(&end));
        if let Some(kind) = kind.filter(|_| is_clear) {
            cells.insert(cell, kind);
            ends.extend(end);
        }
        cell += rng.int(1..=4) as usize;
    }
    cells
}
