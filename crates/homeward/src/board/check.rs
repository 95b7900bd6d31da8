//! Whether a draft can be played and solved.

use std::collections::VecDeque;

use super::{Cell, Draft, Stop, USUAL_FACES};
use crate::solver::{MOST_POSITIONS, MOST_SITUATIONS, Stocks};

/// Long jumps tie distant cells together, and the solver's work grows with the square of their number.
const MOST_LONG_JUMPS: usize = 256;
const LONG_JUMP_CELLS: usize = 30;

/// Why a draft cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the path is empty; give it at least one step, such as \"R\"")]
    NoPath,
    #[error(
        "{}a walker on {} {} is in a trap from which play can never end; open a way out, or set `rolls`",
        if *.is_home_cut_off { "home is unreachable: " } else { "" },
        if .cells.len() == 1 { "cell" } else { "cells" },
        spans(.cells)
    )]
    Trap { cells: Vec<usize>, is_home_cut_off: bool },
    #[error(
        "home is unreachable: no walker can rest beyond cell {furthest}, and no roll leads home from there"
    )]
    HomeUnreachable { furthest: usize },
    #[error("home is unreachable within `rolls`: the quickest way takes {needed}")]
    TooFewRolls { needed: u32 },
    #[error(
        "the board is too large to solve: cells × ways to have spent the spare dice may be {MOST_POSITIONS}, \
         and that × rolls {MOST_SITUATIONS}; use fewer dice, uses or rolls"
    )]
    TooLarge,
    #[error("at most {MOST_LONG_JUMPS} cells may send a walker more than {LONG_JUMP_CELLS} cells away")]
    TooManyJumps { first_extra: usize },
}

/// Rising numbers in short, such as `0-4, 7`.
pub(crate) fn spans(cells: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        few => few.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    };
    cells.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(", ")
}

pub(super) fn check(draft: &Draft) -> Result<(), Fault> {
    if draft.home() == 0 {
        return Err(Fault::NoPath);
    }
    check_size(draft)?;
    let reach = Reach::explore(draft);
    let cells = if draft.rolls.is_some() { Vec::new() } else { trapped_cells(draft, &reach.can_rest) };
    if !cells.is_empty() {
        return Err(Fault::Trap { cells, is_home_cut_off: reach.fewest_rolls.is_none() });
    }
    let furthest = reach.can_rest.iter().rposition(|&can| can).unwrap_or_default();
    match reach.fewest_rolls {
        None => Err(Fault::HomeUnreachable { furthest }),
        Some(needed) if draft.rolls.is_some_and(|limit| limit < needed) => Err(Fault::TooFewRolls { needed }),
        Some(_) => Ok(()),
    }
}

fn check_size(draft: &Draft) -> Result<(), Fault> {
    let ways = draft.spares.iter().map(|spare| usize::from(spare.uses) + 1);
    let positions = ways.fold(draft.home(), usize::saturating_mul);
    let situations = positions.saturating_mul(draft.rolls.unwrap_or(1) as usize);
    if positions > MOST_POSITIONS || situations > MOST_SITUATIONS {
        return Err(Fault::TooLarge);
    }
    let is_long = |cell: &&usize| matches!(draft.arrive(**cell).stop, Stop::At(end) if end.abs_diff(**cell) > LONG_JUMP_CELLS);
    match draft.cells.keys().filter(is_long).nth(MOST_LONG_JUMPS) {
        Some(&first_extra) => Err(Fault::TooManyJumps { first_extra }),
        None => Ok(()),
    }
}

/// Where luck and the spare dice can take a walker, were there no limit on rolls.
struct Reach {
    can_rest: Vec<bool>,
    fewest_rolls: Option<u32>,
}

impl Reach {
    fn explore(draft: &Draft) -> Self {
        let (stocks, cells) = (Stocks::new(draft), draft.home());
        let mut reach = Self { can_rest: vec![false; cells], fewest_rolls: None };
        let mut rolls_to = vec![u32::MAX; stocks.count() * cells];
        // Mud costs two rolls, so a position can be met again by a quicker way.
        let mut queue = VecDeque::from([(0, stocks.full(), 0)]);
        while let Some((cell, stock, rolls)) = queue.pop_front() {
            reach.can_rest[cell] = true;
            for (die, left) in stocks.choices(stock) {
                for &face in draft.faces(die) {
                    let arrival = draft.arrive(cell + usize::from(face));
                    let (left, rolls) = match arrival.acted {
                        Some((_, Cell::Crow)) => (Stocks::EMPTY, rolls + 1),
                        Some((_, Cell::Mud)) => (left, rolls + 2),
                        _ => (left, rolls + 1),
                    };
                    match arrival.stop {
                        Stop::Home => {
                            reach.fewest_rolls = Some(reach.fewest_rolls.unwrap_or(rolls).min(rolls))
                        }
                        Stop::At(next) if rolls < rolls_to[left * cells + next] => {
                            rolls_to[left * cells + next] = rolls;
                            queue.push_back((next, left, rolls));
                        }
                        _ => {}
                    }
                }
            }
        }
        reach
    }
}

/// The cells from which the usual die never ends play. Spare dice are no way out, since they get used up.
fn trapped_cells(draft: &Draft, can_rest: &[bool]) -> Vec<usize> {
    let mut sources = vec![Vec::new(); draft.home()];
    let mut escapes = Vec::new();
    for cell in 0..draft.home() {
        for face in USUAL_FACES {
            match draft.arrive(cell + usize::from(face)).stop {
                Stop::At(next) => sources[next].push(cell),
                _ => escapes.push(cell),
            }
        }
    }
    let mut can_end = vec![false; draft.home()];
    while let Some(cell) = escapes.pop() {
        can_end[cell] = true;
        escapes.append(&mut sources[cell]);
    }
    (0..draft.home()).filter(|&cell| can_rest[cell] && !can_end[cell]).collect()
}
