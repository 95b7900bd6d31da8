//! Solves the editor's board in the background as it changes.

use parlor_engine::{Ease, Pending, Tick, Tween};

use crate::board::{Draft, Fault};
use crate::playable::Board;

const METER_SECONDS: f32 = 0.3;

/// The odds of the draft, solved one version at a time.
#[derive(Debug, Default)]
pub(super) struct Odds {
    /// The latest version that was sent to be solved.
    submitted: Option<Draft>,
    solving: Option<Pending<Result<Board, Fault>>>,
    /// Of the latest version that has been solved.
    pub(super) answer: Option<Result<Board, Fault>>,
    pub(super) win: Tween<f64>,
    pub(super) win_random: Tween<f64>,
}

impl Odds {
    pub(super) fn update(&mut self, draft: &Draft, tick: &mut Tick) {
        if let Some(answer) = self.solving.as_ref().and_then(Pending::take) {
            let analysis = answer.as_ref().ok().map(Board::analysis);
            self.win.go_to(analysis.map_or(0.0, |found| found.win), METER_SECONDS, Ease::Out);
            self.win_random.go_to(analysis.map_or(0.0, |found| found.win_random), METER_SECONDS, Ease::Out);
            self.answer = Some(answer);
            self.solving = None;
        }
        if self.solving.is_none() && self.submitted.as_ref() != Some(draft) {
            let draft = self.submitted.insert(draft.clone()).clone();
            self.solving = Some(tick.background(move || {
                let board = Board::new(draft)?;
                // The board caches its solution, so the game's thread never has to solve it.
                board.solution();
                Ok(board)
            }));
        }
        self.win.update(tick.dt);
        self.win_random.update(tick.dt);
    }

    /// The solved board, if it is `draft` as that is now.
    pub(super) fn board(&self, draft: &Draft) -> Option<&Board> {
        self.answer.as_ref()?.as_ref().ok().filter(|board| board.draft() == draft)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.win.is_moving() || self.win_random.is_moving()
    }
}
