//! With no limit on rolls a walker can come round to the same cell, so the odds are equations.
//!
//! Stocks of spare dice are solved from the empty one up. Within a stock, spending a die leads to a
//! worth that is already known, so the only question on each cell is whether to keep to the usual die.
//! That is optimal stopping: the cells on which to keep to it are found by growing their set until the
//! exact chances under it add no more.

use super::chain::{Chain, Equation};
use super::{Landing, Model, Stocks, Worth, beats};
use crate::board::USUAL_FACES;

const FACES: usize = USUAL_FACES.len();

/// The chance from every situation, and the worth of the opening one.
pub(super) fn solve(model: &Model) -> (Vec<f64>, Worth) {
    let mut chain = Chain::new(model.cells);
    let mut chances = Vec::with_capacity(model.stocks.count() * model.cells);
    // The worth of each landing, by stock.
    let mut landed: Vec<Vec<Worth>> = Vec::with_capacity(model.stocks.count());
    let mut opening = Worth::LOST;
    for stock in 0..model.stocks.count() {
        let worths = Layer::new(model, stock, &landed).solve(&mut chain, &chances);
        let worth = |aim| match within(model, stock, aim) {
            Some(cell) => worths[cell],
            None => beyond(model, aim, &landed),
        };
        landed.push((0..model.landings.len()).map(worth).collect());
        chances.extend(worths.iter().map(|worth| worth.win));
        opening = worths[0];
    }
    (chances, opening)
}

/// The cell that a landing leads to, if play goes on with the same stock.
fn within(model: &Model, stock: usize, aim: usize) -> Option<usize> {
    match model.landings[aim] {
        Landing::At(cell) | Landing::Mud(cell) => Some(cell),
        Landing::Crow(cell) if stock == Stocks::EMPTY => Some(cell),
        _ => None,
    }
}

/// The worth of a landing that is not [`within`] its stock.
fn beyond(model: &Model, aim: usize, landed: &[Vec<Worth>]) -> Worth {
    match model.landings[aim] {
        Landing::Home => Worth::HOME,
        Landing::Crow(_) => landed[Stocks::EMPTY][aim],
        _ => Worth::LOST,
    }
}

/// The choices on every cell, with one stock.
struct Layer {
    /// Where the usual die leads without changing the stock, by cell plus face.
    links: Vec<Option<usize>>,
    /// What the usual die's other faces are worth, by cell.
    leaving: Vec<Worth>,
    /// The best spare die by cell, with `random` summed over all of them. Empty if there is none.
    spending: Vec<Worth>,
    /// The stocks that are one die short of this one.
    lesser: Vec<usize>,
}

impl Layer {
    fn new(model: &Model, stock: usize, landed: &[Vec<Worth>]) -> Self {
        let links: Vec<_> = (0..model.landings.len()).map(|aim| within(model, stock, aim)).collect();
        let known = |(aim, link): (usize, &Option<usize>)| match link {
            Some(_) => Worth::LOST,
            None => beyond(model, aim, landed),
        };
        let known: Vec<Worth> = links.iter().enumerate().map(known).collect();
        let spares: Vec<_> = model.stocks.choices(stock).skip(1).collect();
        let spend =
            |cell| spares.iter().map(|&(die, left)| model.roll(die, cell, &landed[left])).reduce(Worth::or);
        Self {
            links,
            leaving: (0..model.cells).map(|cell| model.roll(0, cell, &known)).collect(),
            spending: (0..model.cells).filter_map(spend).collect(),
            lesser: spares.iter().map(|choice| choice.1).collect(),
        }
    }

    /// `chances` holds those of all lesser stocks.
    fn solve(&self, chain: &mut Chain, chances: &[f64]) -> Vec<Worth> {
        let cells = self.leaving.len();
        let usual =
            |cell: usize| Equation { worth: self.leaving[cell], share: 1.0, links: self.links_of(cell) };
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
        let mut keeps = vec![false; cells];
        self.grow(&mut keeps, (0..cells).map(bound).collect());
        let mut worths = loop {
            let worths = chain.solve(|cell| match keeps[cell] {
                true => usual(cell),
                false => Equation { worth: self.spending[cell], share: 0.0, links: &[] },
            });
            if !self.grow(&mut keeps, worths.iter().map(|worth| worth.win).collect()) {
                break worths;
            }
        };
        let share = 1.0 / (1 + self.lesser.len()) as f64;
        let at_random = chain.solve(|cell| Equation {
            worth: (self.leaving[cell] + self.spending[cell]) * share,
            share,
            links: self.links_of(cell),
        });
        worths.iter_mut().zip(at_random).for_each(|(worth, other)| worth.random = other.random);
        worths
    }

    fn links_of(&self, cell: usize) -> &[Option<usize>] {
        &self.links[cell + 1..][..FACES]
    }

    /// Adds the cells on which `bounds`, which are lower bounds, prove the usual die best. True if any.
    fn grow(&self, keeps: &mut [bool], mut bounds: Vec<f64>) -> bool {
        let mut has_grown = false;
        // From home backwards, so that a gain reaches the start in one sweep.
        for cell in (0..keeps.len()).rev() {
            let onward: f64 = self.links_of(cell).iter().flatten().map(|&next| bounds[next]).sum();
            let usual = self.leaving[cell].win + onward / FACES as f64;
            bounds[cell] = bounds[cell].max(usual);
            if !keeps[cell] && !beats(self.spending[cell].win, usual) {
                (keeps[cell], has_grown) = (true, true);
            }
        }
        has_grown
    }
}
