//! What `--json` prints, and a page's `parlor.report()` gives.

use serde::Serialize;

use crate::sealed::Hex;
use crate::{Match, Rules, Seat};

/// A summary of a run, to serialise.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    game: String,
    mode: Option<String>,
    seed: Option<u64>,
    ticks: u64,
    actions: usize,
    finished: bool,
    state_hash: Option<Hex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_hash: Option<Hex>,
}

impl Report {
    /// Of a match, counting the actions of `seat`.
    pub fn of_match<R: Rules>(game: &Match<R>, seat: Seat) -> Self {
        Self {
            mode: Some(game.mode().to_owned()),
            seed: Some(game.seed()),
            actions: game.entries().iter().filter(|entry| entry.seat == seat).count(),
            finished: game.state().is_over(),
            state_hash: Some(Hex(game.state_hash())),
            ..Self::without_match(R::GAME, game.ticks().into())
        }
    }

    /// Of a run in which no match was started.
    pub fn without_match(game: &str, ticks: u64) -> Self {
        Self { game: game.to_owned(), ticks, ..Self::default() }
    }

    /// With the hash of the last frame.
    pub fn with_frame_hash(self, hash: u64) -> Self {
        Self { frame_hash: Some(Hex(hash)), ..self }
    }
}
