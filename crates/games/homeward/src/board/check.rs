//! Whether a draft can be played and solved.

use std::collections::{BTreeSet, VecDeque};

use super::{Cell, Destination, Draft, Stocks, USUAL_FACES};

/// The limit of cells × stocks of spare dice.
const MAX_POSITIONS: usize = 500_000;
/// The limit of positions × rolls. A solution takes eight bytes for each.
const MAX_SITUATIONS: usize = 30_000_000;
/// Long jumps tie distant cells together, and the solver's work grows with the square of their number.
const MAX_LONG_JUMPS: usize = 256;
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
        format_ranges(.cells)
    )]
    Trap { cells: Vec<usize>, is_home_cut_off: bool },
    #[error(
        "home is unreachable: no walker can rest beyond cell {furthest}, and no roll leads home from there"
    )]
    HomeUnreachable { furthest: usize },
    #[error("home is unreachable within `rolls`: the quickest way takes {needed}")]
    TooFewRolls { needed: u32 },
    #[error(
        "the board is too large to solve: cells × ways to have spent the spare dice may be {MAX_POSITIONS}, \
         and that × rolls {MAX_SITUATIONS}; use fewer dice, uses or rolls"
    )]
    TooLarge,
    #[error("at most {MAX_LONG_JUMPS} cells may send a walker more than {LONG_JUMP_CELLS} cells away")]
    TooManyJumps { first_extra: usize },
}

/// Writes sorted numbers as ranges, such as `0-4, 7`.
pub(crate) fn format_ranges(cells: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        few => few.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    };
    cells.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(", ")
}

impl Draft {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        if self.home() == 0 {
            return Err(Fault::NoPath);
        }
        check_size(self)?;
        let reach = Reach::explore(self);
        let cells = if self.rolls.is_some() { Vec::new() } else { trapped_cells(self, &reach.can_rest) };
        if !cells.is_empty() {
            return Err(Fault::Trap { cells, is_home_cut_off: reach.fewest_rolls.is_none() });
        }
        let furthest = reach.can_rest.iter().rposition(|&can| can).unwrap_or_default();
        match reach.fewest_rolls {
            None => Err(Fault::HomeUnreachable { furthest }),
            Some(needed) if self.rolls.is_some_and(|limit| limit < needed) => {
                Err(Fault::TooFewRolls { needed })
            }
            Some(_) => Ok(()),
        }
    }

    /// For each cell, whether a walker may be put there by a bump or a head start: it is plain, and leads to no trap.
    /// [`check`](Self::check) allows a trap that no walk from the start reaches.
    pub(crate) fn footholds(&self) -> Vec<bool> {
        let mut is_foothold = vec![true; self.home()];
        let mut risky = if self.rolls.is_some() { Vec::new() } else { trapped_cells(self, &is_foothold) };
        if !risky.is_empty() {
            let faces: BTreeSet<u8> = (0..self.dice()).flat_map(|die| self.faces(die)).copied().collect();
            let mut sources = vec![Vec::new(); self.home()];
            for cell in 0..self.home() {
                for &face in &faces {
                    if let Destination::At(next) = self.resolve_roll(cell, face.into()).destination {
                        sources[next].push(cell);
                    }
                }
            }
            while let Some(cell) = risky.pop() {
                is_foothold[cell] = false;
                risky.append(&mut sources[cell]);
            }
        }
        for &cell in self.cells.keys() {
            is_foothold[cell] = false;
        }
        is_foothold
    }
}

fn check_size(draft: &Draft) -> Result<(), Fault> {
    let ways = draft.spares.iter().map(|spare| usize::from(spare.uses) + 1);
    let positions = ways.fold(draft.home(), usize::saturating_mul);
    let situations = positions.saturating_mul(draft.rolls.unwrap_or(1) as usize);
    if positions > MAX_POSITIONS || situations > MAX_SITUATIONS {
        return Err(Fault::TooLarge);
    }
    let is_long = |&&cell: &&usize| match draft.resolve_roll(0, cell).destination {
        Destination::At(end) => end.abs_diff(cell) > LONG_JUMP_CELLS,
        _ => false,
    };
    match draft.cells.keys().filter(is_long).nth(MAX_LONG_JUMPS) {
        Some(&first_extra) => Err(Fault::TooManyJumps { first_extra }),
        None => Ok(()),
    }
}

/// Where a walker can get to with any dice and faces, ignoring the limit on rolls.
struct Reach {
    can_rest: Vec<bool>,
    fewest_rolls: Option<u32>,
}

impl Reach {
    fn explore(draft: &Draft) -> Self {
        let stocks = Stocks::new(draft);
        let cells = draft.home();
        let mut reach = Self { can_rest: vec![false; cells], fewest_rolls: None };
        let mut rolls_to = vec![u32::MAX; stocks.count() * cells];
        // Mud costs two rolls, so a position may be reached again in fewer rolls.
        let mut queue = VecDeque::from([(0, stocks.full(), 0)]);
        while let Some((cell, stock, rolls)) = queue.pop_front() {
            reach.can_rest[cell] = true;
            for (die, left) in stocks.choices(stock) {
                for &face in draft.faces(die) {
                    let result = draft.resolve_roll(cell, face.into());
                    let (left, rolls) = match result.special_cell {
                        Some((_, Cell::Crow)) => (Stocks::EMPTY, rolls + 1),
                        Some((_, Cell::Mud)) => (left, rolls + 2),
                        _ => (left, rolls + 1),
                    };
                    match result.destination {
                        Destination::Home => {
                            reach.fewest_rolls = Some(reach.fewest_rolls.unwrap_or(rolls).min(rolls))
                        }
                        Destination::At(next) if rolls < rolls_to[left * cells + next] => {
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
            match draft.resolve_roll(cell, face.into()).destination {
                Destination::At(next) => sources[next].push(cell),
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
