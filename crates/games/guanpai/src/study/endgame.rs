//! A position to play out.

use crate::rules::{Card, GuanPai, Runs};

/// A position with its suits, for the learner to move in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Endgame {
    /// The learner's cards, then the other's, low to high.
    pub(crate) hands: [Vec<Card>; 2],
    /// Empty for a lead.
    pub(crate) to_beat: Vec<Card>,
    pub(crate) runs: Runs,
}

impl Endgame {
    /// The learner has the first seat.
    pub(crate) fn start(&self) -> GuanPai {
        GuanPai::endgame(self.hands.clone(), self.to_beat.clone(), self.runs)
    }
}
