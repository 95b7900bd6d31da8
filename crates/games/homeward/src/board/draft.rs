//! A board as it is written or drawn, and what a roll does on it.

use std::collections::BTreeMap;
use std::fmt;

/// The faces of the die that never runs out.
pub(crate) const USUAL_FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];

/// A place on the grid, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub(crate) column: i32,
    pub(crate) row: i32,
}

impl Square {
    /// Each letter of a path, and the step that it takes.
    pub(crate) const STEPS: [(char, Self); 4] =
        [('R', Self::new(1, 0)), ('L', Self::new(-1, 0)), ('D', Self::new(0, 1)), ('U', Self::new(0, -1))];

    pub(crate) const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub(crate) fn plus(self, step: Self) -> Self {
        Self::new(self.column + step.column, self.row + step.row)
    }

    pub(crate) fn steps_to(self, other: Self) -> i32 {
        (self.column - other.column).abs() + (self.row - other.row).abs()
    }
}

/// What happens to a walker who would go past home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    /// It is lost.
    Exact,
    /// It walks back the excess.
    Bounce,
    /// It is home.
    Reach,
    /// It does not move.
    Stay,
}

impl Finish {
    pub(crate) const ALL: [Self; 4] = [Self::Exact, Self::Bounce, Self::Reach, Self::Stay];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Bounce => "bounce",
            Self::Reach => "reach",
            Self::Stay => "stay",
        }
    }

    /// The first version of the file format that has it.
    pub(super) fn first_version(self) -> i64 {
        if self == Self::Stay { 2 } else { 1 }
    }
}

/// What a cell does to a walker who lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Forward(usize),
    Back(usize),
    Goto(usize),
    Pit,
    /// Costs a roll of the limit, and a turn in a race.
    Mud,
    /// Takes all the walker's spare dice.
    Crow,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forward(cells) => write!(f, "+{cells}"),
            Self::Back(cells) => write!(f, "-{cells}"),
            Self::Goto(cell) => write!(f, "goto {cell}"),
            Self::Pit => f.write_str("pit"),
            Self::Mud => f.write_str("mud"),
            Self::Crow => f.write_str("crow"),
        }
    }
}

/// A die that may be rolled in place of the usual one, a few times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpareDie {
    pub(crate) faces: Vec<u8>,
    pub(crate) uses: u8,
}

/// Where a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    At(usize),
    Home,
    PastHome,
    InPit,
}

/// All that one roll does to a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RollResult {
    /// The number and kind of the special cell that the walker landed on.
    pub(crate) special_cell: Option<(usize, Cell)>,
    pub(crate) destination: Destination,
}

/// A well-formed board that may not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Draft {
    pub(crate) name: String,
    /// How many columns and rows there are.
    pub(crate) size: Square,
    /// The square of each cell from the start to home. There is at least one.
    pub(crate) path: Vec<Square>,
    pub(crate) finish: Finish,
    pub(crate) cells: BTreeMap<usize, Cell>,
    pub(crate) rolls: Option<u32>,
    pub(crate) spares: Vec<SpareDie>,
}

impl Draft {
    pub(crate) const DEFAULT_SIZE: Square = Square::new(10, 10);

    pub(crate) fn home(&self) -> usize {
        self.path.len() - 1
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        (0..self.size.column).contains(&square.column) && (0..self.size.row).contains(&square.row)
    }

    pub(crate) fn cell_on(&self, square: Square) -> Option<usize> {
        self.path.iter().position(|&on_path| on_path == square)
    }

    /// How many kinds of die there are. Die 0 is the usual one, and the spares follow in order.
    pub(crate) fn dice(&self) -> usize {
        1 + self.spares.len()
    }

    pub(crate) fn faces(&self, die: usize) -> &[u8] {
        die.checked_sub(1).map_or(&USUAL_FACES, |spare| &self.spares[spare].faces)
    }

    /// Whether a walk of `steps` from the cell `from` is not taken, since it would pass home.
    pub(crate) fn stays(&self, from: usize, steps: usize) -> bool {
        self.finish == Finish::Stay && from + steps > self.home()
    }

    /// Where a walk of `steps` from the cell `from` ends, before any special cell acts.
    pub(crate) fn walk(&self, from: usize, steps: usize) -> Destination {
        match ((from + steps).checked_sub(self.home()), self.finish) {
            (None, _) => Destination::At(from + steps),
            (Some(0), _) | (_, Finish::Reach) => Destination::Home,
            (_, Finish::Exact) => Destination::PastHome,
            (_, Finish::Stay) => Destination::At(from),
            (Some(excess), Finish::Bounce) => Destination::At(self.home().saturating_sub(excess)),
        }
    }

    /// The result of rolling `face` on the cell `from`.
    pub(crate) fn resolve_roll(&self, from: usize, face: usize) -> RollResult {
        let walked = self.walk(from, face);
        let special_cell = match walked {
            Destination::At(cell) if !self.stays(from, face) => {
                self.cells.get(&cell).map(|&kind| (cell, kind))
            }
            _ => None,
        };
        let destination = match special_cell {
            Some((cell, Cell::Forward(cells))) => self.walk(cell, cells),
            Some((cell, Cell::Back(cells))) => Destination::At(cell.saturating_sub(cells)),
            Some((_, Cell::Goto(cell))) => self.walk(0, cell),
            Some((_, Cell::Pit)) => Destination::InPit,
            Some((_, Cell::Mud | Cell::Crow)) | None => walked,
        };
        RollResult { special_cell, destination }
    }
}
