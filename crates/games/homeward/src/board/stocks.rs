//! A stock is how many uses of each spare die a walker has left.

use super::Draft;

/// Gives each stock an index, as a mixed-radix number with a digit per spare die. Spending a die always lowers it.
pub(crate) struct Stocks {
    /// What one use of each spare die adds to the index. The last entry is the number of stocks.
    strides: Vec<usize>,
}

impl Stocks {
    pub(crate) const EMPTY: usize = 0;

    pub(crate) fn new(draft: &Draft) -> Self {
        let mut strides = vec![1];
        for spare in &draft.spares {
            strides.push(strides[strides.len() - 1] * (usize::from(spare.uses) + 1));
        }
        Self { strides }
    }

    pub(crate) fn count(&self) -> usize {
        self.strides[self.strides.len() - 1]
    }

    pub(crate) fn full(&self) -> usize {
        self.count() - 1
    }

    pub(crate) fn index(&self, uses: &[u8]) -> usize {
        self.strides.iter().zip(uses).map(|(stride, &uses)| stride * usize::from(uses)).sum()
    }

    /// What is left of `stock` once `die` is rolled.
    pub(crate) fn after(&self, stock: usize, die: usize) -> usize {
        stock - die.checked_sub(1).map_or(0, |spare| self.strides[spare])
    }

    /// Each die that can be rolled, the usual one first, with the stock that it leaves.
    pub(crate) fn choices(&self, stock: usize) -> impl Iterator<Item = (usize, usize)> {
        let is_left = move |&die: &usize| die == 0 || stock % self.strides[die] >= self.strides[die - 1];
        (0..self.strides.len()).filter(is_left).map(move |die| (die, self.after(stock, die)))
    }
}
