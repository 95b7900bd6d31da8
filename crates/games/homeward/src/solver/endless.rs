//! With no limit on rolls a walker can return to the same cell, so the odds are a system of equations.
//!
//! Stocks of spare dice are solved from the empty one up. Within a stock, spending a die leads to a
//! value that is already known, so the only question on each cell is whether to keep to the usual die.
//! That is optimal stopping: the cells on which to keep to it are found by growing their set until the
//! exact chances under it add no more.

use super::chain::{Chain, Equation};
use super::{Landing, Model, Value, is_better};
use crate::board::{Stocks, USUAL_FACES};

const FACES: usize = USUAL_FACES.len();

/// The chance from every situation, and the value of the opening one.
pub(super) fn solve(model: &Model) -> (Vec<f64>, Value) {
    let mut chain = Chain::new(model.cells);
    let mut chances = Vec::with_capacity(model.stocks.count() * model.cells);
    // The value of each landing, by stock.
    let mut landed: Vec<Vec<Value>> = Vec::with_capacity(model.stocks.count());
    let mut opening = Value::LOST;
    for stock in 0..model.stocks.count() {
        let values = Layer::new(model, stock, &landed).solve(&mut chain, &chances);
        let value = |target| match cell_in_stock(model, stock, target) {
            Some(cell) => values[cell],
            None => known_value(model, target, &landed),
        };
        landed.push((0..model.landings.len()).map(value).collect());
        chances.extend(values.iter().map(|value| value.win));
        opening = values[0];
    }
    (chances, opening)
}

/// The cell that a landing leads to, if play goes on with the same stock.
fn cell_in_stock(model: &Model, stock: usize, target: usize) -> Option<usize> {
    match model.landings[target] {
        Landing::At(cell) | Landing::Mud(cell) => Some(cell),
        Landing::Crow(cell) if stock == Stocks::EMPTY => Some(cell),
        _ => None,
    }
}

/// The value of a landing that ends play or changes the stock.
fn known_value(model: &Model, target: usize, landed: &[Vec<Value>]) -> Value {
    match model.landings[target] {
        Landing::Home => Value::HOME,
        Landing::Crow(_) => landed[Stocks::EMPTY][target],
        _ => Value::LOST,
    }
}

/// The choices on every cell, with one stock.
struct Layer {
    /// Where the usual die leads without changing the stock, by cell and then by face.
    links: Vec<[Option<usize>; FACES]>,
    /// The value of the usual die's other faces, by cell.
    leaving: Vec<Value>,
    /// The best spare die by cell, with `random` summed over all of them. Empty if there is none.
    spending: Vec<Value>,
    /// The stocks that are one die short of this one.
    lesser: Vec<usize>,
}

impl Layer {
    fn new(model: &Model, stock: usize, landed: &[Vec<Value>]) -> Self {
        let links: Vec<_> =
            (0..model.landings.len()).map(|target| cell_in_stock(model, stock, target)).collect();
        let known = |(target, link): (usize, &Option<usize>)| match link {
            Some(_) => Value::LOST,
            None => known_value(model, target, landed),
        };
        let known: Vec<Value> = links.iter().enumerate().map(known).collect();
        let spares: Vec<_> = model.stocks.choices(stock).skip(1).collect();
        let spend = |cell| {
            spares.iter().map(|&(die, left)| model.roll(die, cell, &landed[left])).reduce(Value::best_of)
        };
        Self {
            links: (0..model.cells)
                .map(|cell| USUAL_FACES.map(|face| links[model.target(cell, face.into())]))
                .collect(),
            leaving: (0..model.cells).map(|cell| model.roll(0, cell, &known)).collect(),
            spending: (0..model.cells).filter_map(spend).collect(),
            lesser: spares.iter().map(|choice| choice.1).collect(),
        }
    }

    /// `chances` holds those of all lesser stocks.
    fn solve(&self, chain: &mut Chain, chances: &[f64]) -> Vec<Value> {
        let cells = self.leaving.len();
        let usual =
            |cell: usize| Equation { value: self.leaving[cell], share: 1.0, links: self.links_of(cell) };
        if self.lesser.is_empty() {
            return chain.solve(usual);
        }
        // One more die never hurts, so these are lower bounds, and close ones.
        let bound = |cell: usize| {
            self.lesser
                .iter()
                .map(|stock| chances[stock * cells + cell])
                .fold(self.spending[cell].win, f64::max)
        };
        let mut rolls_usual = vec![false; cells];
        self.grow(&mut rolls_usual, (0..cells).map(bound).collect());
        let mut values = loop {
            let values = chain.solve(|cell| match rolls_usual[cell] {
                true => usual(cell),
                false => Equation { value: self.spending[cell], share: 0.0, links: &[] },
            });
            if !self.grow(&mut rolls_usual, values.iter().map(|value| value.win).collect()) {
                break values;
            }
        };
        let share = 1.0 / (1 + self.lesser.len()) as f64;
        let at_random = chain.solve(|cell| Equation {
            value: (self.leaving[cell] + self.spending[cell]) * share,
            share,
            links: self.links_of(cell),
        });
        for (value, other) in values.iter_mut().zip(at_random) {
            value.random = other.random;
        }
        values
    }

    fn links_of(&self, cell: usize) -> &[Option<usize>] {
        &self.links[cell]
    }

    /// Adds the cells on which `bounds`, which are lower bounds, prove the usual die best. True if any.
    fn grow(&self, rolls_usual: &mut [bool], mut bounds: Vec<f64>) -> bool {
        let mut has_grown = false;
        // From home backwards, so that a gain reaches the start in one sweep.
        for cell in (0..rolls_usual.len()).rev() {
            let onward: f64 = self.links_of(cell).iter().flatten().map(|&next| bounds[next]).sum();
            let usual = self.leaving[cell].win + onward / FACES as f64;
            bounds[cell] = bounds[cell].max(usual);
            if !rolls_usual[cell] && !is_better(self.spending[cell].win, usual) {
                rolls_usual[cell] = true;
                has_grown = true;
            }
        }
        has_grown
    }
}
