//! Solves the equations of a walk that can come round, by sparse elimination.
//!
//! Cells are eliminated from home backwards, so that a row holds only the cells that jumps lead back
//! to. As in the method of Grassmann, Taksar and Heyman, the chance to leave a cell is summed rather
//! than found by subtraction, so no digits cancel however long a walker goes round.

use std::ops::Range;

use super::Worth;

/// A cell is worth `worth`, plus `share` times the mean of its `links`, of which an empty one counts for nothing.
pub(super) struct Equation<'a> {
    pub(super) worth: Worth,
    pub(super) share: f64,
    pub(super) links: &'a [Option<usize>],
}

/// A cell's worth in terms of cells before it.
#[derive(Clone)]
struct Row {
    worth: Worth,
    /// The chance that none of those cells is met.
    exit: f64,
    terms: Range<usize>,
}

/// Room to solve in, kept from one set of equations to the next.
pub(super) struct Chain {
    rows: Vec<Row>,
    /// The cells and weights of all rows, end to end.
    terms: Vec<(usize, f64)>,
    open: OpenRow,
}

impl Chain {
    pub(super) fn new(cells: usize) -> Self {
        let open = OpenRow { weights: vec![0.0; cells], present: vec![0; cells.div_ceil(64)], words: 0..0 };
        Self {
            rows: vec![Row { worth: Worth::LOST, exit: 1.0, terms: 0..0 }; cells],
            terms: Vec::new(),
            open,
        }
    }

    /// The worth of every cell.
    pub(super) fn solve<'a>(&mut self, equation: impl Fn(usize) -> Equation<'a>) -> Vec<Worth> {
        self.terms.clear();
        for cell in (0..self.rows.len()).rev() {
            self.rows[cell] = self.eliminate(cell, equation(cell));
        }
        let mut worths: Vec<Worth> = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let terms = self.terms[row.terms.clone()].iter();
            worths.push(terms.fold(row.worth, |sum, &(cell, weight)| sum + worths[cell] * weight));
        }
        worths
    }

    fn eliminate(&mut self, cell: usize, Equation { mut worth, share, links }: Equation) -> Row {
        let (mut exit, each) = (1.0 - share, share / links.len().max(1) as f64);
        for link in links {
            match *link {
                Some(next) => self.open.add(next, each),
                None => exit += each,
            }
        }
        let first = self.terms.len();
        while let Some((next, weight)) = self.open.take_highest() {
            if next > cell {
                let row = &self.rows[next];
                (worth, exit) = (worth + row.worth * weight, exit + row.exit * weight);
                for &(earlier, part) in &self.terms[row.terms.clone()] {
                    self.open.add(earlier, part * weight);
                }
            } else if next < cell {
                self.terms.push((next, weight));
            }
        }
        let (range, terms) = (first..self.terms.len(), &mut self.terms[first..]);
        let leaving = exit + terms.iter().map(|term| term.1).sum::<f64>();
        if leaving < f64::MIN_POSITIVE {
            // A trap, which a checked board has only where no walker comes, or as good as one.
            return Row { worth: Worth { rolls: f64::INFINITY, ..Worth::LOST }, exit: 1.0, terms: 0..0 };
        }
        let scale = 1.0 / leaving;
        terms.iter_mut().for_each(|term| term.1 *= scale);
        Row { worth: worth * scale, exit: exit * scale, terms: range }
    }
}

/// The row that is being eliminated: a weight for each cell, and a bit for each that has one.
struct OpenRow {
    weights: Vec<f64>,
    present: Vec<u64>,
    /// The part of `present` that may have bits set.
    words: Range<usize>,
}

impl OpenRow {
    fn add(&mut self, cell: usize, weight: f64) {
        let word = cell / 64;
        self.weights[cell] += weight;
        self.present[word] |= 1 << (cell % 64);
        self.words = match self.words.is_empty() {
            true => word..word + 1,
            false => self.words.start.min(word)..self.words.end.max(word + 1),
        };
    }

    fn take_highest(&mut self) -> Option<(usize, f64)> {
        while !self.words.is_empty() {
            let word = self.words.end - 1;
            if let Some(bit) = self.present[word].checked_ilog2() {
                self.present[word] ^= 1 << bit;
                let cell = word * 64 + bit as usize;
                return Some((cell, std::mem::take(&mut self.weights[cell])));
            }
            self.words.end = word;
        }
        None
    }
}
