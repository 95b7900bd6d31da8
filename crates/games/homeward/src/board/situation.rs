//! Where a walker stands, and what it has left.

use super::{Draft, MAX_SPARES};

/// All that a walker's future depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Situation {
    pub(crate) cell: usize,
    /// How many uses of each spare die are left.
    pub(crate) uses: [u8; MAX_SPARES],
    pub(crate) rolls_left: Option<u32>,
}

impl Situation {
    pub(crate) fn opening(draft: &Draft) -> Self {
        let uses = std::array::from_fn(|spare| draft.spares.get(spare).map_or(0, |spare| spare.uses));
        Self { cell: 0, uses, rolls_left: draft.rolls }
    }

    pub(crate) fn has(&self, die: usize) -> bool {
        die == 0 || self.uses.get(die - 1).is_some_and(|&uses| uses > 0)
    }

    /// The dice that can be rolled, the usual one first.
    pub(crate) fn dice(self) -> impl Iterator<Item = usize> {
        (0..=MAX_SPARES).filter(move |&die| self.has(die))
    }
}
