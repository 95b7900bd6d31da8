//! Saving a match, and going on from a save.

use std::sync::{Arc, Mutex, PoisonError};

use super::log::SavedState;
use super::{Log, Match, Replay, ReplayError, Rules};
use crate::state::first_difference;

impl<R: Rules> Match<R> {
    /// The log so far and, if the rules [store their state](Rules::STATE), a copy of that.
    ///
    /// The state is serialised only by [`Log::to_bytes`], which another thread can call.
    pub fn save(&self) -> Log<R> {
        let copy = || SavedState::InMemory(Arc::new(Mutex::new(self.state.clone())));
        Log { state: R::STATE.is_serde().then(copy), ..self.log() }
    }

    /// Goes on from a [save](Self::save), or from any log.
    ///
    /// A save that holds its state resumes at once, even if the rules have changed since. Any other is played
    /// from its start, and so is one whose state can no longer be read.
    ///
    /// # Errors
    ///
    /// If it has to be played, and the rules no longer lead to where it ended.
    pub fn resume(mut log: Log<R>) -> Result<Self, ReplayError> {
        let json = match log.state.take() {
            Some(SavedState::Json(json)) if R::STATE.is_serde() => json,
            Some(SavedState::InMemory(state)) if R::STATE.is_serde() => {
                let state = state.lock().unwrap_or_else(PoisonError::into_inner).clone();
                return Ok(Self::from_parts(state, log));
            }
            _ => return Replay::new(log)?.finish(),
        };
        match R::STATE.read(&json) {
            Ok(state) => {
                log.add_resume_point(json);
                Ok(Self::from_parts(state, log))
            }
            Err(cause) => Replay::new(log.clone())
                .and_then(Replay::finish)
                .ok()
                .or_else(|| Self::rebuild(&log, &json))
                .ok_or_else(|| ReplayError::State(cause.to_string())),
        }
    }

    /// Plays a log whose hashes are of no use, because the state has gained or lost a field. What vouches for the
    /// result instead is that it agrees with the saved state in every field that both have.
    fn rebuild(log: &Log<R>, json: &str) -> Option<Self> {
        let mut game = Self::start(log.beginning()).ok()?;
        // As in a replay, a log of a few bytes must not demand days of simulation.
        let run_until = |game: &mut Self, tick| {
            while game.ticks() < tick && !game.is_over() && game.log.checks.len() <= log.checks.len() {
                game.step();
                game.take_events().for_each(drop);
            }
            (game.ticks() == tick).then_some(())
        };
        for entry in &log.entries {
            run_until(&mut game, entry.tick)?;
            game.act(entry.seat, entry.action.clone()).ok()?;
        }
        run_until(&mut game, log.ticks)?;
        game.take_events().for_each(drop);
        let difference = first_difference(json, &R::STATE.write(&game.state).ok()?).ok()?;
        difference.is_none().then_some(game)
    }
}
