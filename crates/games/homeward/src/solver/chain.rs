//! Solves the equations of a walk that can loop, by sparse elimination.
//!
//! Cells are eliminated from home backwards, so that a row holds only the cells that jumps lead back
//! to. As in the method of Grassmann, Taksar and Heyman, the chance to leave a cell is summed rather
//! than found by subtraction, so no digits cancel however long a walker loops.

use std::ops::Range;

use super::Value;

/// A cell's value is `value` plus `share` times the mean value of its `links`, where `None` counts as zero.
pub(super) struct Equation<'a> {
    pub(super) value: Value,
    pub(super) share: f64,
    pub(super) links: &'a [Option<usize>],
}

/// A cell's value in terms of cells before it.
#[derive(Clone)]
struct Row {
    value: Value,
    /// The chance that none of those cells is reached.
    exit: f64,
    terms: Range<usize>,
}

/// The solver's buffers, reused from one set of equations to the next.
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
            rows: vec![Row { value: Value::LOST, exit: 1.0, terms: 0..0 }; cells],
            terms: Vec::new(),
            open,
        }
    }

    /// The value of every cell.
    pub(super) fn solve<'a>(&mut self, equation: impl Fn(usize) -> Equation<'a>) -> Vec<Value> {
        self.terms.clear();
        for cell in (0..self.rows.len()).rev() {
            self.rows[cell] = self.eliminate(cell, equation(cell));
        }
        let mut values: Vec<Value> = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let terms = self.terms[row.terms.clone()].iter();
            values.push(terms.fold(row.value, |sum, &(cell, weight)| sum + values[cell] * weight));
        }
        values
    }

    fn eliminate(&mut self, cell: usize, Equation { mut value, share, links }: Equation) -> Row {
        let mut exit = 1.0 - share;
        let each = share / links.len().max(1) as f64;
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
                value = value + row.value * weight;
                exit += row.exit * weight;
                for &(earlier, part) in &self.terms[row.terms.clone()] {
                    self.open.add(earlier, part * weight);
                }
            } else if next < cell {
                self.terms.push((next, weight));
            }
        }
        let range = first..self.terms.len();
        let terms = &mut self.terms[first..];
        let leaving = exit + terms.iter().map(|term| term.1).sum::<f64>();
        if leaving < f64::MIN_POSITIVE {
            // A trap that no walker reaches, or a loop whose chance of ending underflows.
            return Row { value: Value { rolls: f64::INFINITY, ..Value::LOST }, exit: 1.0, terms: 0..0 };
        }
        let scale = 1.0 / leaving;
        for (_, weight) in terms {
            *weight *= scale;
        }
        Row { value: value * scale, exit: exit * scale, terms: range }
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
